"""A class and its games. These fields, by these names, are the tournament file's format."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Literal, NamedTuple

from printables.classroom.names import Named, Person, shorten, without_clashes
from printables.game import Board, Score
from printables.practice import Topic
from printables.records.record import Forfeit
from printables.text import caseless

Pairing = Literal["swiss", "round-robin", "knockout"]
Labels = dict[int, str]  # By pupil's ID: the name that is shown.


@dataclass(slots=True)
class Settings:
    sizes: list[Board]
    pairing: Pairing = "swiss"
    seed: int = 0
    title: str = ""
    record: bool = False
    number_lines: bool = False
    per_page: int = 1
    one_page: bool = False
    large_print: bool = False
    scannable: bool = False
    no_rules: bool = False
    junior: bool = False
    short_names: bool = False
    duplex: bool = False
    paper: str = "a4"
    language: str = ""
    wording: str = ""  # The text of the teacher's own wording file.
    fonts: list[str] = field(default_factory=list)  # Where they were found.
    # How the roster was read, so that a newer export is read alike.
    name_columns: list[str] = field(default_factory=list)
    group_by: str = ""
    sheets: list[str] = field(default_factory=list)

    @property
    def boards(self) -> list[Board]:
        """The board of each of a pair's games."""
        return [board for board in self.sizes for _ in range(self.per_page)]


@dataclass(slots=True, eq=False)
class Pupil(Named):
    """Somebody in a tournament. The ID never changes, and is never anybody else's."""

    id: int
    given: str
    family: str = ""
    number: int = 1  # Among namesakes.
    group: str = ""
    key: str = ""  # A digest of their ID in the school's export.
    aliases: list[str] = field(default_factory=list)  # Earlier names, which old paper may bear.
    listed: bool = False  # In the latest roster, unlike a guest.
    left: bool = False
    large_print: bool = False

    def take_free_name(self, taken: set[str]) -> None:
        """Count on past any namesakes, and add the result to these caseless names."""
        while (name := caseless(self.name)) in taken:
            self.number += 1
        taken.add(name)


@dataclass(slots=True)
class Game:
    id: str
    size: Board
    first: int
    second: int
    score: Score | None = None
    forfeit: Forfeit | None = None
    moves: str = ""
    boxes: list[int] = field(default_factory=list)  # Places in its topic's deck, in reading order.

    @property
    def has_result(self) -> bool:
        return bool(self.score or self.forfeit)

    @property
    def result(self) -> tuple[str, str] | None:
        """What is written for each player: their boxes, or F and W after a forfeit."""
        if self.forfeit:
            return "WF"[self.forfeit[0]], "WF"[self.forfeit[1]]
        return self.score and (str(self.score[0]), str(self.score[1]))


@dataclass(slots=True)
class Table:
    """One pair's games in one round."""

    number: int
    games: list[Game]
    group: str = ""
    friendly: bool = False  # Played beside a knockout, and never counted.
    third: int = 0  # A third pupil, in a lesson or a class set.

    @property
    def pair(self) -> tuple[int, int]:
        return self.games[0].first, self.games[0].second

    @property
    def seated(self) -> tuple[int, ...]:
        return (*self.pair, self.third) if self.third else self.pair

    @property
    def begun(self) -> bool:
        return any(game.has_result for game in self.games)

    @property
    def finished(self) -> bool:
        return all(game.has_result for game in self.games)

    @property
    def stem(self) -> str:
        """What its games' IDs share."""
        return self.games[0].id.rpartition("-")[0]


@dataclass(slots=True)
class Bye:
    pupil: int
    group: str = ""
    friendly: bool = False  # The odd one out of the friendlies, who gets no points.
    boards: list[Board] = field(default_factory=list)  # Where they are not the round's.


@dataclass(slots=True)
class Round:
    number: int
    boards: list[Board]  # A pair's games, and so what a bye is worth.
    per_page: int = 1
    tables: list[Table] = field(default_factory=list)
    byes: list[Bye] = field(default_factory=list)
    absent: list[int] = field(default_factory=list)
    knockout: bool = False
    mark: str = ""  # That of the tournament which printed it.
    topic: Topic | None = None

    @property
    def games(self) -> Iterator[Game]:
        """The games that count."""
        for table in self.tables:
            if not table.friendly:
                yield from table.games

    @property
    def open_games(self) -> list[Game]:
        return [game for game in self.games if not game.has_result]

    @property
    def has_friendlies(self) -> bool:
        return any(t.friendly for t in self.tables) or any(bye.friendly for bye in self.byes)

    def table_of(self, pupil: int) -> Table | None:
        """Where they play. After a win by forfeit, that may be a friendly."""
        tables = [table for table in self.tables if pupil in table.seated]
        return max(tables, key=lambda table: table.friendly, default=None)

    def bye_of(self, pupil: int) -> Bye | None:
        return next((bye for bye in self.byes if bye.pupil == pupil), None)

    def sections(self) -> "list[Section]":
        """The round, group by group."""
        groups = [*(table.group for table in self.tables), *(bye.group for bye in self.byes)]
        found = {group: Section(self, group, [], []) for group in dict.fromkeys(groups)}
        for table in self.tables:
            found[table.group].tables.append(table)
        for bye in self.byes:
            found[bye.group].byes.append(bye)
        return list(found.values())


class Section(NamedTuple):
    """One group's part of a round."""

    round: Round
    group: str
    tables: list[Table]
    byes: list[Bye]


@dataclass(slots=True)
class Seeding:
    """Who is in one group's knockout, best first."""

    pupils: list[int]
    group: str = ""


@dataclass(slots=True)
class Issued:
    """What has been given out. Undoing a step does not take paper off the desks."""

    last_pupil: int = 0
    # By a table's stem: its two pupils and then its boards, with spaces between.
    withdrawn: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class Tournament:
    settings: Settings
    pupils: list[Pupil]
    issued: Issued
    apart: list[tuple[int, int]] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)
    seedings: list[Seeding] = field(default_factory=list)
    mark: str = ""  # Tells its paper and results files from another tournament's.
    crossed_out: list[str] = field(default_factory=list)  # Digests of rows that are no pupils.
    lesson: str = ""  # The app's last choices for a lesson, as its own JSON.

    @classmethod
    def empty(cls, settings: Settings) -> "Tournament":
        return cls(settings, [], Issued())

    @property
    def round_number(self) -> int:
        return self.rounds[-1].number if self.rounds else 0

    @property
    def round_in_hand(self) -> Round | None:
        """The latest round, while it still waits for a result."""
        return next((round for round in self.rounds[-1:] if round.open_games), None)

    @property
    def active(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if not pupil.left]

    def names(self) -> Labels:
        return {pupil.id: pupil.name for pupil in self.pupils}

    def labels(self) -> Labels:
        """What is printed for each pupil."""
        if not self.settings.short_names:
            return self.names()
        return {pupil.id: label for pupil, label in without_clashes(shorten(self.pupils)).items()}

    def new_round(self, number: int, absent: Iterable[int] = ()) -> Round:
        """An empty round with today's boards, which is not yet one of ``rounds``."""
        boards, per_page = self.settings.boards, self.settings.per_page
        return Round(number, boards, per_page, absent=sorted(absent), mark=self.mark)

    def enrol(self, people: Iterable[Person], *, listed: bool) -> list[Pupil]:
        """Add pupils. A namesake of anybody, even of a leaver, gets the next number."""
        taken = {caseless(pupil.name) for pupil in self.pupils}
        groups = {caseless(pupil.group): pupil.group for pupil in self.pupils}
        added = []
        for person in people:
            self.issued.last_pupil += 1
            pupil = Pupil(
                self.issued.last_pupil,
                person.given,
                person.family,
                person.number,
                groups.setdefault(caseless(person.group), person.group),
                key_of(person),
                list(map(person.numbered, person.aliases)),
                listed,
            )
            pupil.take_free_name(taken)
            added.append(pupil)
        self.pupils += added
        return added


def key_of(person: Person) -> str:
    """A digest of the school's ID, which finds the pupil again but gives nothing away."""
    return sha256(person.school_id.encode()).hexdigest()[:16] if person.school_id else ""


def name_digest(person: Person) -> str:
    """Finds a row of the list again, without keeping what it said."""
    return sha256(caseless(person.name).encode(errors="replace")).hexdigest()[:16]


def board_letters(index: int) -> str:
    """A, B, ... Z, AA. No spreadsheet takes an ID such as R1-T2-A for a date or a number."""
    return (board_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
