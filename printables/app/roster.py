"""The screen on which a teacher checks the names that were found."""

from typing import Any

from printables.app.request import Reply, Request
from printables.classroom.roster.reading import Roster, UnclearColumnError
from printables.errors import InputError
from printables.formats.tables import Table, read_tables
from printables.jobs.roster import RosterOptions, given_roster
from printables.notes import Note, note

_LISTED = 200


def read(request: Request) -> Reply:
    """Read a roster.

    One that cannot be read yet still gives its sheets and columns to choose from.
    """
    file = request.file("roster")
    tables = [table for table in read_tables(file) if table.rows]
    options = RosterOptions(
        request.get("name_columns", []), request.get("group_by"), request.get("sheets", [])
    )
    try:
        roster = given_roster(file, options)
        notes = list(map(note, roster.notes))
    except InputError as error:
        roster = Roster(columns=error.columns if isinstance(error, UnclearColumnError) else [])
        notes = [Note("error", error.message)]
    data = {
        "pupils": [{"name": pupil.name, "group": pupil.group} for pupil in roster.pupils],
        "skipped": _skipped(roster, tables),
        "columns": roster.columns,
        "name_columns": roster.name_columns,
        "sheets": [table.sheet for table in tables] if len(tables) > 1 else [],
    }
    return Reply(data, notes=notes[:_LISTED])


def _skipped(roster: Roster, tables: list[Table]) -> list[dict[str, Any]]:
    """The skipped rows, with what each has where a name would be. Other cells may be private."""
    rows = {row.number: row for row in tables[0].rows} if len(tables) == 1 else {}
    return [
        {
            "row": number,
            "reason": reason,
            "text": " ".join(map(rows[number].cell, roster.name_columns)).strip()
            if number in rows
            else "",
        }
        for number, reason in roster.skipped[:_LISTED]
    ]
