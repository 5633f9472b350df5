"""Rank the pupils in filled-in results files."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from itertools import groupby
from typing import Any

from printables.classroom.bracket import Bracket
from printables.classroom.results import Results, round_of
from printables.classroom.standings import Standing, rank
from printables.errors import InputError
from printables.formats.file import File
from printables.formats.tables import to_csv
from printables.jobs.games import verdict_json
from printables.jobs.outcome import Outcome, gathering_notes, versioned
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.jobs.results import given_results, results_notes
from printables.notes import Note, Option
from printables.text import tidy_name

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
    title: str | None = None,
    top: int | None = None,
    teacher: bool = False,
    existing: Existing = nothing_there,
) -> Outcome[list[Standing]]:
    """An output that ends with .pdf is a wall chart, and any other is CSV.

    ``top`` shortens that file and the result. The data stays whole.
    """
    with gathering_notes() as notes:
        found = given_results(results)
        notes += results_notes(found)
        table, files = rank(found), {}
        if output:
            files[output], more = standings_file(
                found, output, printing, title=title, top=top, teacher=teacher
            )
            notes += more
        data = versioned(
            standings=standings_json(table),
            faults=list(map(verdict_json, found.faulty)),
            unplayed=list(map(verdict_json, found.unplayed)),
        )
        shown = leaders(table, top)
        return Outcome(shown, safe_to_write(files, existing), data, notes, int(bool(found.faulty)))


def standings_file(
    results: Results,
    output: str,
    printing: PrintOptions,
    *,
    title: str | None = None,
    top: int | None = None,
    teacher: bool = False,
    brackets: Sequence[Bracket] = (),
) -> tuple[bytes, list[Note]]:
    """A wall chart behind any brackets, or CSV. Neither lists those who have left."""
    table = shown_standings(results, top)
    if not is_chart(output):
        return standings_csv(table), []
    from printables.paper.documents.wall_chart import wall_chart_pdf

    decided = (row for row in results.rows if row.ok and row.verdict != "unplayed")
    printed = wall_chart_pdf(
        printing.style(),
        table,
        title=tidy_name(title or "", "title"),
        after=max(map(round_of, decided), default=0),
        teacher=teacher,
        brackets=brackets,
    )
    return printed.pdf, [*printing.notes, *printed.notes]


def shown_standings(results: Results, top: int | None = None) -> list[Standing]:
    """Ranked again without the leavers. Games against them still count."""
    staying = (each for each in rank(results) if each.pupil not in results.left)
    table: list[Standing] = []
    for _, members in groupby(staying, key=lambda each: each.group):
        for place, each in enumerate(members, 1):
            level = place > 1 and table[-1].merit == each.merit
            table.append(replace(each, rank=table[-1].rank if level else place))
    return leaders(table, top)


def leaders(table: Sequence[Standing], top: int | None) -> list[Standing]:
    """The top of each group, with everybody who is level at the cut."""
    if top is not None and top < 1:
        raise InputError(Option("top", str(top)), " would show nobody. Give 1 or more.")
    return [each for each in table if top is None or each.rank <= top]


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
