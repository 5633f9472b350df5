"""Adds up results into a ranking."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby

from printables.classroom.names import damage_warning, nearest
from printables.records.record import Problem, Record
from printables.records.verdict import Verdict, judge
from printables.text import caseless, quote

_NAMES_CHECKED = 30


@dataclass(slots=True)
class Standing:
    pupil: str
    group: str = ""
    rank: int = 0
    wins: int = 0
    ties: int = 0
    losses: int = 0
    byes: int = 0
    opponents_points: float = 0
    box_difference: int = 0

    @property
    def points(self) -> float:
        return self.wins + self.byes + self.ties / 2

    @property
    def merit(self) -> tuple[float, float, int]:
        return self.points, self.opponents_points, self.box_difference


@dataclass
class Results:
    """Every row of some results files, each game once."""

    rows: list[Verdict] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def faulty(self) -> list[Verdict]:
        return [row for row in self.rows if not row.ok]

    @property
    def unplayed(self) -> list[Verdict]:
        return [row for row in self.rows if row.verdict == "unplayed" and not row.bye]

    @property
    def last_round(self) -> int:
        return max(map(round_of, self.rows), default=0)


def round_of(row: Verdict) -> int:
    text = row.labels.get("round", "")
    return int(text) if text.isdecimal() else 0


def gather(records: Iterable[Record]) -> Results:
    """Judge the rows. A game that is in two files, as with a saved copy, counts once."""
    results = Results()
    seen: dict[object, int] = {}
    repeats = 0
    for row in map(judge, records):
        players = tuple(caseless(name or "") for name in row.players)
        key = row.labels.get("game"), round_of(row), row.size, players
        if "game" not in row.labels or not row.ok or key not in seen:
            if row.ok:
                seen[key] = len(results.rows)
            results.rows.append(row)
            continue
        before = results.rows[seen[key]]
        if before.score and row.score and before.score != row.score:
            message = (
                f"This game is also in {before.source}, {before.place}, with another score. "
                "Remove the wrong row or, if it was played twice, change its game ID."
            )
            row.verdict, row.problems = "mismatch", [Problem(None, message)]
            results.rows.append(row)
        else:
            repeats += 1
            results.rows[seen[key]] = before if before.score else row
    if repeats:
        results.notes.append(f"Rows that repeat an earlier game are counted once: {repeats:,}.")
    results.notes += _doubtful_names(results.rows)
    return results


def _doubtful_names(rows: list[Verdict]) -> list[str]:
    """A name that appears once, beside a very like one that appears more, may be a slip."""
    games = Counter(name for row in rows for name in row.players if name)
    notes = damage_warning(games, "The results")
    rare = [name for name, times in games.items() if times == 1]
    usual = [name for name, times in games.items() if times > 1 or len(rare) <= 2]
    for name in rare if len(rare) <= _NAMES_CHECKED else ():
        others = (other for other in usual if caseless(other) != caseless(name))
        for other in nearest(name, others, 0.9)[:1]:
            notes.append(f"{quote(name)} and {quote(other)} are counted as two pupils.")
    return notes


def rank(results: Results) -> list[Standing]:
    """Best first within each group. Pupils who are level on everything share a rank."""
    table: dict[str, Standing] = {}
    meetings = []
    to_come = _rounds_to_come(results)
    for row in results.rows:
        pair = [table.setdefault(caseless(name), Standing(name)) for name in row.players if name]
        for standing in pair:
            standing.group = row.labels.get("group", standing.group)
        if row.bye and row.ok and round_of(row) not in to_come:
            pair[0].byes += 1
        elif row.ok and row.score:
            margin = row.score[0] - row.score[1]
            for standing, lead in zip(pair, (margin, -margin), strict=True):
                standing.wins += lead > 0
                standing.ties += lead == 0
                standing.losses += lead < 0
                standing.box_difference += lead
            meetings.append(pair)
    for one, other in meetings:
        one.opponents_points += other.points
        other.opponents_points += one.points
    order = sorted(table.values(), key=lambda s: (s.group, [-n for n in s.merit], s.pupil))
    for _, group in groupby(order, key=lambda standing: standing.group):
        above = None
        for place, standing in enumerate(group, 1):
            standing.rank = above.rank if above and above.merit == standing.merit else place
            above = standing
    return order


def _rounds_to_come(results: Results) -> set[int]:
    """Later rounds that are printed but not begun. Their byes are not yet earned."""
    begun = {round_of(row) for row in results.rows if row.verdict != "unplayed"}
    first = min(map(round_of, results.rows), default=0)
    return set(map(round_of, results.unplayed)) - begun - {first}


def half_points(points: float) -> str:
    """
    >>> half_points(0.5), half_points(2.5), half_points(3.0)
    ('½', '2½', '3')
    """
    whole, half = divmod(round(points * 2), 2)
    return f"{whole or ''}½" if half else str(whole)
