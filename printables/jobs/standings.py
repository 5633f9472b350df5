"""Rank the pupils in filled-in results files."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from printables.classroom.standings import Standing, rank
from printables.formats.file import File
from printables.formats.tables import to_csv
from printables.jobs.games import verdict_json
from printables.jobs.outcome import Outcome, gathering_notes, versioned
from printables.jobs.printing import PrintOptions
from printables.jobs.replacing import Existing, nothing_there, safe_to_write
from printables.jobs.results import given_results, results_notes

_FIELDS = (
    "rank",
    "pupil",
    "points",
    "wins",
    "ties",
    "losses",
    "byes",
    "opponents_points",
    "box_difference",
)


def rank_pupils(
    results: Sequence[File],
    *,
    output: str | None = None,
    printing: PrintOptions = PrintOptions(),
    existing: Existing = nothing_there,
) -> Outcome[list[Standing]]:
    """An output that ends with .pdf is a wall chart, and any other is CSV."""
    with gathering_notes() as notes:
        found = given_results(results)
        notes += results_notes(found)
        table, files = rank(found), {}
        if output and is_chart(output):
            from printables.paper.documents.wall_chart import wall_chart_pdf

            notes += printing.notes
            printed = wall_chart_pdf(printing.style(), table)
            files[output] = printed.pdf
            notes += printed.notes
        elif output:
            files[output] = standings_csv(table)
        data = versioned(
            standings=standings_json(table),
            faults=list(map(verdict_json, found.faulty)),
            unplayed=list(map(verdict_json, found.unplayed)),
        )
        return Outcome(table, safe_to_write(files, existing), data, notes, int(bool(found.faulty)))


def is_chart(output: str | None) -> bool:
    return (output or "").lower().endswith(".pdf")


def standings_json(table: Sequence[Standing]) -> list[dict[str, Any]]:
    return [{**asdict(each), "points": each.points} for each in table]


def standings_csv(table: Sequence[Standing]) -> bytes:
    fields = _FIELDS + ("group",) * any(each.group for each in table)
    return to_csv([fields, *(standing_cells(each, fields) for each in table)])


def standing_cells(standing: Standing, fields: Sequence[str] = _FIELDS) -> list[object]:
    values = (getattr(standing, field) for field in fields)
    return [int(each) if isinstance(each, float) and each.is_integer() else each for each in values]
