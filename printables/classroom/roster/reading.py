"""Reads a class list, and accounts for every row of it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from printables.classroom.damage import damage_warning
from printables.classroom.names import Person, name_order_note
from printables.classroom.roster import identity, rows
from printables.classroom.roster.choosing import choose_names, column_called, column_titles
from printables.classroom.roster.columns import SAMPLE, Columns, find_header
from printables.classroom.roster.extent import find_extent
from printables.classroom.roster.leaving import find_planned_dates
from printables.classroom.roster.model import Entry, Place, Roster, UnclearColumnError
from printables.classroom.roster.sheets import as_list, choose_sheets, sheet_notes
from printables.classroom.roster.vocabulary import kind_of
from printables.errors import InputError, LimitError
from printables.formats.file import File
from printables.formats.tables import Row, Table, is_error, is_long_text, read_tables
from printables.notes import Message, Option
from printables.text import caseless, located, quote, tidy_name

__all__ = ["Roster", "check_pupil_count", "read_roster"]

MAX_PUPILS = 20_000
_START = MAX_PUPILS + 2 * SAMPLE  # Rows enough to refuse a huge list, without reading on.


class _NoPupilsError(InputError):
    pass


def read_roster(
    file: File,
    name_columns: Sequence[str] = (),
    group_by: str | None = None,
    sheet: str | Sequence[str] | None = None,
) -> Roster:
    """With several sheets, each is a group."""
    wanted = [sheet] if isinstance(sheet, str) else sheet or ()
    if is_long_text(file):
        with suppress(_NoPupilsError):
            _read(file, read_tables(file, first=_START), name_columns, group_by, wanted)
    return _read(file, read_tables(file), name_columns, group_by, wanted)


def _read(
    file: File,
    tables: list[Table],
    name_columns: Sequence[str],
    group_by: str | None,
    wanted: Sequence[str],
) -> Roster:
    tables = [table for table in tables if table.rows]
    roster, place = Roster(), file.name
    entries: list[Entry] = []
    try:
        chosen = choose_sheets(tables, wanted, name_columns)
        roster.notes += sheet_notes(tables, chosen)
        for table in chosen:
            tab = table.sheet if len(chosen) > 1 else ""
            place = f"{file.name}, sheet {quote(tab)}" if tab else file.name
            entries += _read_sheet(as_list(table), tab, name_columns, group_by, roster)
            check_pupil_count(len(entries))
    except InputError as error:
        placed = located(place, error)
        if isinstance(error, UnclearColumnError) and isinstance(placed, UnclearColumnError):
            placed.columns = error.columns
        raise placed from None
    identity.enrol(_grouped_by_sheet(entries) if len(chosen) > 1 else entries, roster)
    if len(chosen) == 1:
        roster.skipped.sort()
    roster.notes += damage_warning((pupil.name for pupil in roster.pupils), file.name)
    return roster


def check_pupil_count(pupils: int) -> None:
    if pupils > MAX_PUPILS:
        raise LimitError(
            f"there are over {MAX_PUPILS:,} pupils. Split the list into several files."
        )


def _read_sheet(
    table: Table, tab: str, named: Sequence[str], group_by: str | None, roster: Roster
) -> list[Entry]:
    if len(table.rows) > 2 * MAX_PUPILS:
        start = table._replace(rows=table.rows[:_START])
        with suppress(_NoPupilsError):
            _read_sheet(start, tab, named, group_by, Roster())
    columns = find_header(table, [*named, group_by or ""])
    body, outside, notes = find_extent(table, columns)
    choose_names(body, columns, named, table.prose_commas)
    if group_by:
        columns.group = column_called(columns, group_by, Option("group-by"), body)
    columns.code = identity.best_id_column(columns, body[:SAMPLE])
    already = len(roster.skipped)
    roster.skipped += (Place(row.number, tab).skipped(why) for row, why in outside)
    roster.notes += (f"Row {Place(row.number, tab)} {text}" for row, text in notes)
    roster.notes += find_planned_dates(body, columns)
    entries = list(_entries(body, columns, tab, roster))
    if not entries:
        reasons = "".join(f" Row {row} is {why}." for row, why in roster.skipped[already:][:5])
        raise _NoPupilsError(f"there are no pupils in it.{reasons} Put one name on each row.")
    roster.notes += _doubts(body, columns, [entry.pupil for entry in entries])
    origin = " and ".join(map(columns.title, columns.names))
    origin += "" if columns.header else " (there is no header)"
    origin += f" in {quote(tab)}" if tab else ""
    roster.origin = ", ".join(filter(None, (roster.origin, origin)))
    if not roster.columns:
        roster.columns, roster.name_columns = column_titles(columns, body), columns.names
    return entries


def _entries(body: list[Row], columns: Columns, tab: str, roster: Roster) -> Iterator[Entry]:
    jobs = rows.lists_jobs(body, columns)
    if jobs and columns.role is not None:
        roster.notes.append(f"{columns.title(columns.role)} is taken to list class jobs.")
    personal, found = identity.is_personal(columns, columns.code), 0
    for row in body:
        place = Place(row.number, tab)
        try:
            pupil = registered = rows.name_in(row, columns)
            if columns.preferred:
                pupil = rows.as_preferred(pupil, row, columns)
            if reason := rows.not_a_pupil(row, columns, pupil.whole, jobs):
                roster.skipped.append(place.skipped(reason))
                continue
            group = tidy_name(row.cell(columns.group), "group")
        except InputError as error:
            raise located(f"row {row.number}", error) from None
        group = "" if is_error(group) else group
        roster.notes += (f"Row {place} {t}" for t in rows.doubts(row, columns, pupil.whole, jobs))
        if columns.group is not None and not group:
            roster.notes.append(f"Row {place} has no group, and plays others without one.")
        pupil = Person(
            pupil.given, pupil.family, group, row.cell(columns.id), aliases=pupil.aliases
        )
        code = rows.value(row, columns.code)
        code = code if code.strip("0") else ""
        yield Entry(place, pupil, code, personal, identity.login_in(row, columns), registered)
        check_pupil_count(found := found + 1)


def _grouped_by_sheet(entries: list[Entry]) -> list[Entry]:
    """Two sheets never share a group: their "Red" tables become "5A Red" and "5B Red"."""
    pairs = {(entry.place.sheet, caseless(entry.pupil.group)) for entry in entries}
    groups = [group for _, group in pairs if group]
    shared = len(set(groups)) < len(groups)

    def label(sheet: str, group: str) -> str:
        return tidy_name(f"{sheet} {group}" if shared else group or sheet, "group")

    return [
        entry._replace(
            pupil=replace(entry.pupil, group=label(entry.place.sheet, entry.pupil.group))
        )
        for entry in entries
    ]


def _doubts(body: list[Row], columns: Columns, pupils: list[Person]) -> Iterator[str]:
    numbered = [pupil.whole for pupil in pupils if re.search(r"\d", pupil.whole)]
    if numbered and 2 * len(numbered) < len(pupils):
        yield f"{quote(numbered[0])} has a digit in it. If it is no pupil, remove its row."
    if len(columns.names) == 1 or not columns.header:
        texts = (", ".join(filter(None, map(row.cell, sorted(columns.names)))) for row in body)
        yield from islice((note for text in texts for note in name_order_note(text)), 1)
    if not columns.header and kind_of(pupils[0].whole)[0]:
        yield f"{quote(pupils[0].whole)} plays. If it is the column's title, remove its row."
    for column in columns.of_kind("nickname"):
        if column not in columns.names and any(row.cell(column) for row in body):
            yield Message(
                f"{columns.title(column)} is not printed. Choose it with ",
                Option("name-column"),
                ".",
            )
