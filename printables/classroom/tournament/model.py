"""What a tournament holds. These fields, by these names, are its stored format."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from printables.classroom.names import Person
from printables.game import Board, Score
from printables.records.record import Forfeit

Pairing = Literal["swiss", "round-robin", "knockout"]


@dataclass(slots=True)
class Settings:
    sizes: list[Board]
    pairing: Pairing = "swiss"
    seed: int = 0
    title: str = ""
    record: bool = False
    per_page: int = 1
    one_page: bool = False
    large_print: bool = False
    scannable: bool = False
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
        """One for each of a pair's games."""
        return [board for board in self.sizes for _ in range(self.per_page)]


@dataclass(slots=True)
class Member:
    """A pupil. The ID never changes, and is never anybody else's."""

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

    @property
    def pupil(self) -> Person:
        return Person(self.given, self.family, self.group, number=self.number)

    @property
    def name(self) -> str:
        return self.pupil.name


@dataclass(slots=True)
class Game:
    id: str
    size: Board
    first: int
    second: int
    score: Score | None = None
    forfeit: Forfeit | None = None
    moves: str = ""

    @property
    def has_result(self) -> bool:
        return bool(self.score or self.forfeit)


@dataclass(slots=True)
class Table:
    number: int  # Within its group.
    games: list[Game]
    group: str = ""

    @property
    def pair(self) -> tuple[int, int]:
        return self.games[0].first, self.games[0].second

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


@dataclass(slots=True)
class Round:
    number: int
    boards: list[Board]  # A pair's games, and so what a bye is worth.
    per_page: int = 1
    tables: list[Table] = field(default_factory=list)
    byes: list[Bye] = field(default_factory=list)
    absent: list[int] = field(default_factory=list)
    knockout: bool = False

    @property
    def games(self) -> Iterator[Game]:
        for table in self.tables:
            yield from table.games

    @property
    def open_games(self) -> list[Game]:
        return [game for game in self.games if not game.has_result]

    def table_of(self, pupil: int) -> Table | None:
        return next((table for table in self.tables if pupil in table.pair), None)


@dataclass(slots=True)
class Seeding:
    """Who is in one group's knockout, best first."""

    pupils: list[int]
    group: str = ""


@dataclass(slots=True)
class Issued:
    """What has been given out. Undoing a step does not take paper off the desks."""

    last_pupil: int = 0
    withdrawn: dict[str, str] = field(default_factory=dict)  # By a table's stem: who, and what.


@dataclass(slots=True)
class Tournament:
    settings: Settings
    pupils: list[Member]
    issued: Issued
    apart: list[tuple[int, int]] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)
    seedings: list[Seeding] = field(default_factory=list)

    @property
    def round_number(self) -> int:
        return self.rounds[-1].number if self.rounds else 0

    @property
    def active(self) -> list[Member]:
        return [member for member in self.pupils if not member.left]

    def names(self) -> dict[int, str]:
        return {member.id: member.name for member in self.pupils}
