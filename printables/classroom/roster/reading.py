"""Reads a class list, taking each table through its header, extent, columns and pupils."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from printables.classroom.names import damage_warning, name_order_note
from printables.classroom.roster.columns import UnclearColumnError, choose_columns, column_titles
from printables.classroom.roster.extent import find_extent
from printables.classroom.roster.header import SAMPLE, Columns, find_header, with_header
from printables.classroom.roster.pupils import (
    Listing,
    Roster,
    RowNumber,
    enrol,
    grouped_by_sheet,
    read_rows,
)
from printables.classroom.roster.rows import find_planned_dates
from printables.classroom.roster.vocabulary import NAME_KINDS, kind_of
from printables.errors import InputError, LimitError
from printables.formats.file import File
from printables.formats.tables import Table, is_long_text, read_tables
from printables.notes import Advice, Message, Option
from printables.text import count, listed, located, quote

__all__ = ["Roster", "UnclearColumnError", "check_pupil_count", "read_roster"]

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
    """Reads the pupils in a file, and accounts for every other row. Several sheets are groups."""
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
    listings: list[Listing] = []
    try:
        chosen = _choose_sheets(tables, wanted, name_columns)
        roster.notes += _sheet_notes(tables, chosen)
        for table in chosen:
            tab = table.sheet if len(chosen) > 1 else ""
            place = f"{file.name}, sheet {quote(tab)}" if tab else file.name
            listings += _read_sheet(table, tab, name_columns, group_by, roster)
            check_pupil_count(len(listings))
    except InputError as error:
        placed = located(place, error)
        if isinstance(error, UnclearColumnError) and isinstance(placed, UnclearColumnError):
            placed.columns = error.columns
        raise placed from None
    if noted := [str(listing.place) for listing in listings if listing.note]:
        places = noted[:10] + ["others"] * (len(noted) > 10)
        roster.notes.append(
            f"Left out {count(len(noted), 'note')} after {'names' if noted[1:] else 'a name'}, in "
            f"row{'s' * (len(noted) > 1)} {listed(places)}. Notes are never printed or saved."
        )
    enrol(grouped_by_sheet(listings) if len(chosen) > 1 else listings, roster)
    if len(chosen) == 1:
        roster.skipped.sort()
    roster.notes += damage_warning((pupil.name for pupil in roster.pupils), file.name)
    return roster


def check_pupil_count(pupils: int) -> None:
    """Refuses a class that is over the limit."""
    if pupils > MAX_PUPILS:
        raise LimitError(
            f"there are over {MAX_PUPILS:,} pupils. Split the list into several files."
        )


def _read_sheet(
    table: Table, tab: str, named: Sequence[str], group_by: str | None, roster: Roster
) -> list[Listing]:
    """Reads one table's pupils, and adds its notes and skipped rows to the roster."""
    if len(table.rows) > 2 * MAX_PUPILS:
        start = table._replace(rows=table.rows[:_START])
        with suppress(_NoPupilsError):
            _read_sheet(start, tab, named, group_by, Roster())
    table, columns = with_header(table, [*named, group_by or ""])
    body, outside, notes = find_extent(table, columns)
    unused = choose_columns(body, columns, named, group_by, table.prose_commas)
    already = len(roster.skipped)
    roster.skipped += (RowNumber(row.number, tab).skipped(why) for row, why in outside)
    roster.notes += (f"Row {RowNumber(row.number, tab)} {text}" for row, text in notes)
    roster.notes += find_planned_dates(body, columns)
    listings = list(islice(read_rows(body, columns, tab, roster), MAX_PUPILS + 1))
    check_pupil_count(len(listings))
    if not listings:
        reasons = "".join(f" Row {row} is {why}." for row, why in roster.skipped[already:][:5])
        raise _NoPupilsError(f"there are no pupils in it.{reasons} Put one name on each row.")
    roster.notes += _doubts(columns, listings)
    roster.notes += unused
    origin = " and ".join(map(columns.title, columns.names))
    origin += "" if columns.header else " (there is no header)"
    origin += f" in {quote(tab)}" if tab else ""
    roster.origin = ", ".join(filter(None, (roster.origin, origin)))
    if not roster.columns:
        roster.columns, roster.name_columns = column_titles(columns, body), columns.names
    return listings


def _doubts(columns: Columns, listings: list[Listing]) -> Iterator[str]:
    """What to check about the list as a whole."""
    pupils = [listing.pupil for listing in listings]
    numbered = [pupil.whole for pupil in pupils if re.search(r"\d", pupil.whole)]
    if numbered and 2 * len(numbered) < len(pupils):
        yield f"{quote(numbered[0])} has a digit in it. If it is no pupil, remove its row."
    yield from islice((note for each in listings for note in name_order_note(each.typed)), 1)
    if not columns.header and kind_of(pupils[0].whole)[0]:
        yield f"{quote(pupils[0].whole)} plays. If it is the column's title, remove its row."


def _choose_sheets(tables: list[Table], wanted: Sequence[str], named: Sequence[str]) -> list[Table]:
    """The sheets to read, in the workbook's order so that the options' order changes no draw."""
    if not tables:
        raise InputError("it is empty. Put one name on each row.")
    if not wanted:
        shown = [table for table in tables if not table.hidden] or tables
        if len(shown) == 1:
            return shown
        return [max(shown, key=lambda each: bool(find_header(each, named).of_kind(*NAME_KINDS)))]
    for sheet in wanted:
        if not any(table.sheet.casefold() == sheet.casefold() for table in tables):
            drop = Advice(" It is no workbook: drop ", Option("sheet"), ".")
            fix = f" Choose from {_sheet_names(tables)}." if tables[0].sheet else drop
            raise InputError(f"there is no sheet called {quote(sheet)}.", fix)
    return [table for table in tables if table.sheet.casefold() in map(str.casefold, wanted)]


def _sheet_notes(tables: list[Table], chosen: list[Table]) -> Iterator[str]:
    read = {table.sheet for table in chosen}
    rest = [table for table in tables if table.sheet not in read]
    if rest:
        yield Message(
            f"Read the sheet{'s' * (len(chosen) > 1)} {_sheet_names(chosen)}, and left out "
            f"{_sheet_names(rest)}.",
            Advice(" Choose with ", Option("sheet"), ", once for each sheet."),
        )
    elif hidden := [table for table in chosen if table.hidden]:
        yield f"Read {_sheet_names(hidden)}."
    yield from dict.fromkeys(note for table in chosen for note in table.notes)


def _sheet_names(tables: list[Table]) -> str:
    return ", ".join(quote(table.sheet) + " (hidden)" * table.hidden for table in tables)
