"""Results files, in and out: checking their rows, importing them, and listing a tournament's."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from printables.classroom.entry import with_result
from printables.classroom.matching import look_alikes
from printables.classroom.model import (
    Bye,
    Game,
    Pupil,
    Round,
    Table,
    Tournament,
    board_letters,
)
from printables.classroom.names import Person, damage_warning
from printables.formats.tables import to_csv
from printables.game import Board
from printables.records.moves import add_moves
from printables.records.record import Problem, Record
from printables.records.result_row import GAME_ID
from printables.records.results import COLUMNS, GROUP, MARK
from printables.records.verdict import Verdict
from printables.text import caseless, quote

_DATE = re.compile(
    r"\d{1,2}[-. /]+[^\W\d]{3,5}\.?|[^\W\d]{3,5}\.?-\d\d|\d+([-./])\d+\1\d+( [\d:]+)?"
)


@dataclass
class Results:
    """The rows of some results files, with each game once. Here a pupil is only a spelling."""

    rows: list[Verdict] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    groups: dict[str, str] = field(default_factory=dict)  # Labels that stand for another.

    @property
    def faulty(self) -> list[Verdict]:
        return [row for row in self.rows if not row.ok]

    @property
    def unplayed(self) -> list[Verdict]:
        return [row for row in self.rows if row.verdict == "unplayed" and not row.bye]

    def appearances(self) -> dict[str, set[object]]:
        """The rounds that each name is in, under the first way that it is capitalised."""
        spelt: dict[str, str] = {}
        rounds: dict[str, set[object]] = defaultdict(set)
        for row in self.rows:
            for name in filter(None, row.players):
                rounds[spelt.setdefault(caseless(name), name)].add(round_of(row) or row.source)
        return rounds


def round_of(row: Verdict) -> int:
    text = row.labels.get("round", "")
    return int(text) if text.isdecimal() else 0


def compare_rows(verdicts: Iterable[Verdict]) -> Results:
    """Count each game once. A row that contradicts an earlier one is marked as a mismatch."""
    rows: list[Verdict] = []
    notes: list[str] = []
    seen: dict[object, int] = {}  # By game and player, as other classes use the same IDs.
    repeats = 0
    for row in verdicts:
        game = caseless(row.labels.get("game", "")), round_of(row), row.size
        keys = [(game, name) for name in _players(row)] if game[0] and row.ok else []
        index = next((seen[key] for key in keys if key in seen), None)
        if index is None:
            seen |= dict.fromkeys(keys, len(rows))
            rows.append(row)
            continue
        kept = rows[index]
        if kept.verdict == "unplayed" and row.verdict != "unplayed":
            kept, row = row, kept
            rows[index] = kept
            seen |= dict.fromkeys(keys, index)
        if difference := _difference(kept, row):
            message = (
                f"This game is also in {kept.source}, {kept.place}, with {difference}. "
                "Remove the wrong row or, if both were played, change its game ID."
            )
            row.verdict, row.winner, row.problems = "mismatch", None, [Problem(None, message)]
            rows.append(row)
        else:
            repeats += 1
    if repeats:
        notes.append(f"Rows that repeat an earlier game are counted once: {repeats:,}.")
    names = dict.fromkeys(name for row in rows for name in row.players if name)
    groups, group_notes = _renamed_groups(rows)
    notes += (*damage_warning(names, "The results"), *_misspelt_names(rows), *group_notes)
    return Results(rows, notes, groups)


def _players(row: Verdict) -> list[str]:
    return [caseless(name) for name in row.players if name]


def _difference(one: Verdict, other: Verdict) -> str | None:
    """How two rows for one game disagree, whichever way round their seats are."""

    def result(row: Verdict) -> dict[str, object]:
        won = row.winner == "first", row.winner == "second"
        return dict(zip(_players(row), row.score or map(str, won), strict=False))

    if set(_players(one)) != set(_players(other)):
        return "another opponent"
    if other.verdict != "unplayed" and result(one) != result(other):
        return "another score"
    return None


def _misspelt_names(rows: Sequence[Verdict]) -> Iterator[str]:
    """Name any two like names that never play at the same time, as they may be one pupil."""
    times: dict[str, set[object]] = defaultdict(set)
    written: dict[str, str] = {}
    for number, row in enumerate(rows):
        when = (row.labels["round"], row.size) if "round" in row.labels else number
        for name in filter(None, row.players):
            times[written.setdefault(caseless(name), name)].add(when)
    every_time = len(set().union(*times.values()))
    for one, other in look_alikes([name for name in times if len(times[name]) < every_time]):
        if times[one].isdisjoint(times[other]):
            usual, rare = (other, one) if len(times[other]) > len(times[one]) else (one, other)
            yield (
                f"{quote(rare)} and {quote(usual)} are counted as two pupils. If they are one, "
                "spell both alike."
            )


def _renamed_groups(rows: Sequence[Verdict]) -> tuple[dict[str, str], list[str]]:
    """Labels that stand for another, as when a spreadsheet turns class 5-1 into 01-May."""
    members: dict[str, set[str]] = defaultdict(set)
    rounds: dict[str, set[str]] = defaultdict(set)
    latest: dict[str, str] = {}
    for row in rows:
        if label := row.labels.get("group"):
            rounds[label].add(row.labels.get("round", ""))
            for name in map(caseless, filter(None, row.players)):
                members[label].add(name)
                if not _DATE.fullmatch(label) or _DATE.fullmatch(latest.get(name, label)):
                    latest[name] = label
    renamed, notes = {}, []
    for label, names in members.items():
        moved = Counter(latest[name] for name in sorted(names) if latest[name] != label)
        other, pupils = max(moved.items(), key=lambda item: item[1], default=(label, 0))
        apart = rounds[label].isdisjoint(rounds[other]) or _DATE.fullmatch(label)
        if 2 * pupils >= len(names) and apart and other not in renamed:
            renamed[label] = other
            notes.append(f"The group {quote(label)} is taken to be {quote(other)}, by its pupils.")
        elif re.search(r"[-./]", label) and _DATE.fullmatch(label):
            notes.append(
                f"The group {quote(label)} looks like a date. If a spreadsheet made it one, type "
                "it again with an apostrophe in front."
            )
    for label in reversed(renamed):
        renamed[label] = renamed.get(renamed[label], renamed[label])
    return renamed, notes


def import_results(
    tournament: Tournament, results: Results, known: Mapping[str, Pupil]
) -> list[Pupil]:
    """Add the rounds of some results, and return the pupils who were enrolled for them.

    ``known`` says whom some of their names mean. A faulty row is a game still to be played.
    """
    pupils = {caseless(name): pupil for name, pupil in known.items()}
    strangers: dict[str, tuple[str, str]] = {}  # By caseless name: as first spelt, and last group.
    sources = {name: n for n, name in enumerate(dict.fromkeys(r.source for r in results.rows), 1)}
    by_round = defaultdict(list)
    for row in results.rows:
        label = row.labels.get("group", "")
        for name in filter(None, row.players):
            if (key := caseless(name)) not in pupils:
                name, group = strangers.get(key, (name, ""))
                strangers[key] = name, results.groups.get(label, label) or group
        if row.players[0] and (row.ok or all(row.players)):
            by_round[round_of(row) or sources[row.source]].append(row)
    people = (Person(*name.partition(" ")[::2], group) for name, group in strangers.values())
    added = tournament.enrol(people, listed=False)
    pupils.update(zip(strangers, added, strict=True))
    ids: set[str] = set()
    for number, rows in sorted(by_round.items()):
        tournament.rounds.append(_round(number, rows, pupils, ids, tournament.settings.boards))
    return added


def _round(
    number: int, rows: list[Verdict], pupils: Mapping[str, Pupil], ids: set[str], usual: list[Board]
) -> Round:
    """One round's rows as tables and byes. ``ids`` holds the game IDs that are taken."""
    tables: dict[frozenset[Pupil], tuple[int, Table]] = {}
    numbers: Counter[str] = Counter()
    byes = defaultdict(list)
    # By ID, so that a table's first board comes first however the sheet has been sorted.
    for row in sorted(rows, key=lambda row: (len(id := row.labels.get("game", "")), id)):
        one, *others = (pupils[caseless(name)] for name in row.players if name)
        id = row.labels.get("game", "")
        if not others:
            byes[one].append(row.size or usual[0])
        elif one is not others[0] and (row.ok or id.upper() not in ids):
            if (pair := frozenset((one, *others))) not in tables:
                numbers[one.group] += 1
                tables[pair] = len(tables) + 1, Table(numbers[one.group], [], one.group)
            place, table = tables[pair]
            if not GAME_ID.fullmatch(id) or id.upper() in ids:
                id = f"R{number}-OLD-T{place}-{board_letters(len(table.games))}"
            ids.add(id.upper())
            game = Game(id, row.size or usual[len(table.games) % len(usual)], one.id, others[0].id)
            table.games.append(with_result(game, row) if row.ok else game)
    seated = [table for _, table in tables.values()]
    boards = next(iter(byes.values()), [g.size for t in seated[:1] for g in t.games] or usual)
    resting = [Bye(p.id, p.group, boards=[] if own == boards else own) for p, own in byes.items()]
    return Round(number, boards, 1, seated, resting, mark=max(row.mark for row in rows))


def as_records(
    tournament: Tournament, rounds: Iterable[Round], source: str = ""
) -> Iterator[tuple[Record, Game | None]]:
    """The rows that these rounds would have in a results file, each with its game or none."""
    names = tournament.names()
    for round in rounds:
        place = f"round {round.number}"
        byes = {bye.pupil: n for n, bye in enumerate((b for b in round.byes if not b.friendly), 1)}
        for _, group, tables, resting in round.sections():
            shared = {"round": str(round.number)} | ({GROUP: group} if group else {})
            for game in (game for table in tables if not table.friendly for game in table.games):
                labels = {"game": game.id, **shared}
                record = Record(source, place, game.size, [names[game.first], names[game.second]])
                record.labels, record.mark, record.forfeit = labels, round.mark, game.forfeit
                record.claims = [game.score] if game.score else []
                if game.moves:
                    add_moves(record, game.moves, place)
                yield record, game
            for bye in (bye for bye in resting if not bye.friendly):
                for index, board in enumerate(bye.boards or round.boards):
                    labels = {
                        "game": f"R{round.number}-BYE{byes[bye.pupil]}-{board_letters(index)}"
                    }
                    record = Record(source, place, board, [names[bye.pupil], None], labels | shared)
                    record.bye, record.mark = True, round.mark
                    yield record, None


def results_csv(
    tournament: Tournament,
    rounds: Sequence[Round],
    *,
    only: Collection[str] | None = None,
    filled: bool = False,
) -> bytes:
    """A results file for these rounds, or ``only`` some game IDs. It is blank unless ``filled``."""
    grouped = any(each.group for round in rounds for each in round.sections())
    marked = any(round.mark for round in rounds)
    rows: list[Sequence[object]] = [COLUMNS + (GROUP,) * grouped + (MARK,) * marked]
    for record, game in as_records(tournament, rounds):
        labels, (first, second) = record.labels, record.players
        if only is None or labels["game"] in only:
            result = (*game.result, game.moves) if filled and game and game.result else ("",) * 3
            seats = labels["game"], labels["round"], record.board, first, second or ""
            rows.append(
                seats + result + (labels.get(GROUP, ""),) * grouped + (record.mark,) * marked
            )
    return to_csv(rows)
