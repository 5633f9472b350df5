"""The games of some results files, each once."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from printables.classroom.damage import damage_warning
from printables.classroom.slips import misspelt_names, renamed_groups
from printables.records.record import Problem
from printables.records.verdict import Verdict
from printables.text import caseless


@dataclass
class Results:
    """Every row of some results files, each game once."""

    rows: list[Verdict] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    groups: dict[str, str] = field(default_factory=dict)  # Labels that stand for another.
    # A tournament also knows each pupil's group, whether they have played or not, and who has left.
    pupils: dict[str, str] = field(default_factory=dict)
    left: set[str] = field(default_factory=set)

    def group_of(self, row: Verdict) -> str:
        label = row.labels.get("group", "")
        return self.groups.get(label, label)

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


def gather(verdicts: Iterable[Verdict]) -> Results:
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
    groups, group_notes = renamed_groups(rows)
    notes += (*damage_warning(names, "The results"), *misspelt_names(rows), *group_notes)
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
