"""Reads a class list, and accounts for every row of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from printables.classroom.names import (
    Pupil,
    damage_warning,
    name_order_note,
    number_namesakes,
    split_name,
)
from printables.classroom.roster import vocabulary
from printables.classroom.roster.columns import (
    Columns,
    choose_names,
    column_called,
    find_header,
    is_wordy,
)
from printables.errors import InputError, LimitError
from printables.formats.file import File
from printables.formats.tables import Row, Table, heading, read_tables
from printables.notes import Message, Option
from printables.text import fold, located, quote, tidy_name

MAX_PUPILS = 20_000

_ADDRESS = re.compile(r"[<(]?[^\s<(@]{1,64}@[\w.-]+\.\w+[>)]?")
_BULLET = re.compile(r"^(?:[0-9]{1,5}[.) ]\s*|[-*•–]\s+)(?=[^\W\d])")


class Skipped(NamedTuple):
    row: int
    reason: str


@dataclass
class Roster:
    pupils: list[Pupil] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    origin: str = ""  # Which columns the names came from, in words.
    notes: list[str] = field(default_factory=list)


def read_roster(
    file: File,
    name_columns: Sequence[str] = (),
    group_by: str | None = None,
    sheet: str | None = None,
) -> Roster:
    source = file.name
    tables = [table for table in read_tables(file) if table.rows]
    roster = Roster()
    try:
        table = _as_list(_choose_sheet(tables, sheet, name_columns, roster))
        columns = find_header(table, [*name_columns, group_by or ""])
        columns.names = choose_names(table, columns, name_columns)
        body = table.rows[columns.start :]
        group = column_called(columns, group_by, Option("group-by"), body) if group_by else None
        _read_rows(table, columns, group, roster)
        if not roster.pupils:
            reasons = "".join(f" Row {row} is {why}." for row, why in roster.skipped[:5])
            raise InputError(f"there are no pupils in it.{reasons} Put one name on each row.")
    except InputError as error:
        raise located(source, error) from None
    roster.pupils = number_namesakes(roster.pupils)
    roster.origin = " and ".join(map(columns.title, columns.names))
    roster.origin += "" if columns.header else " (there is no header)"
    roster.notes += _doubts(body, columns, roster.pupils)
    roster.notes += damage_warning((pupil.name for pupil in roster.pupils), source)
    return roster


def _choose_sheet(
    tables: list[Table], sheet: str | None, named: Sequence[str], roster: Roster
) -> Table:
    if not tables:
        raise InputError("it is empty. Put one name on each row.")
    titles = ", ".join(quote(table.sheet) for table in tables)
    if sheet is not None:
        for table in tables:
            if table.sheet.casefold() == sheet.casefold():
                return table
        drop = Message("It is no workbook: drop ", Option("sheet"), ".")
        fix = f"Choose from {titles}." if tables[0].sheet else drop
        raise InputError(f"there is no sheet called {quote(sheet)}. ", fix)
    if len(tables) == 1:
        return tables[0]
    table = max(
        tables, key=lambda each: bool(find_header(each, named).of_kind(*vocabulary.NAME_KINDS))
    )
    roster.notes.append(
        Message(
            f"Read the sheet {quote(table.sheet)}. ", Option("sheet"), f" chooses from {titles}."
        )
    )
    return table


def _as_list(table: Table) -> Table:
    """Undo what reading as CSV does to a typed list."""
    first = table.rows[0]
    if len(table.rows) == 1 and len(first.cells) > 2:
        names = [cell for cell in first.cells if cell.strip()]
        if all(is_wordy(cell) and not vocabulary.kind_of(cell)[0] for cell in names):
            return Table(table.sheet, [Row(first.number, [cell]) for cell in names])
    if table.prose_commas and len(find_header(table).titles) == 1:
        rejoined = (
            Row(n, [", ".join(cells)]) if all(map(is_wordy, cells)) else Row(n, cells)
            for n, cells, _ in table.rows
        )
        return Table(table.sheet, list(rejoined))
    return table


def _read_rows(table: Table, columns: Columns, group: int | None, roster: Roster) -> None:
    titles = table.rows[: columns.start - bool(columns.header)]
    roster.skipped += (Skipped(row.number, "a title above the list") for row in titles)
    for row in table.rows[columns.start :]:
        try:
            given, family = _name(row, columns)
            if reason := _not_a_pupil(row, columns, f"{given} {family}".strip()):
                roster.skipped.append(Skipped(row.number, reason))
                continue
            label = tidy_name(row.cell(group), "group")
        except InputError as error:
            raise located(f"row {row.number}", error) from None
        if columns.header and "".join(row.cells[len(columns.titles) :]).strip():
            roster.notes.append(
                f"Row {row.number} has more cells than the header. Check that its name is "
                f"{quote(f'{given} {family}'.strip())}; a name with a comma needs quotes round it."
            )
        if (role := heading(row.cell(columns.role))) and not vocabulary.PUPIL_ROLE.search(role):
            roster.notes.append(f"Row {row.number} is kept as a pupil, though its role is unknown.")
        if group is not None and not label:
            roster.notes.append(f"Row {row.number} has no group, and plays others without one.")
        roster.pupils.append(Pupil(given, family, label, row.cell(columns.id)))
        check_pupil_count(len(roster.pupils))


def _doubts(rows: list[Row], columns: Columns, pupils: list[Pupil]) -> Iterator[str]:
    numbered = [pupil.whole for pupil in pupils if re.search(r"\d", pupil.whole)]
    if numbered and 2 * len(numbered) < len(pupils):
        yield f"{quote(numbered[0])} has a digit in it. If it is no pupil, remove its row."
    if len(columns.names) == 1 or not columns.header:
        texts = (", ".join(filter(None, map(row.cell, sorted(columns.names)))) for row in rows)
        yield from islice((note for text in texts for note in name_order_note(text)), 1)


def check_pupil_count(pupils: int) -> None:
    if pupils > MAX_PUPILS:
        raise LimitError(
            f"there are over {MAX_PUPILS:,} pupils. Split the list into several files."
        )


def _name(row: Row, columns: Columns) -> tuple[str, str]:
    cells = [row.cell(column) for column in columns.names]
    if "@" in "".join(cells):
        cells = [_ADDRESS.sub("", cell).strip() for cell in cells]
    if any(
        row.cells[column].strip().count("\n") > 1
        for column in columns.names
        if column < len(row.cells)
    ):
        raise InputError('the name runs over several lines. Look for a " with no partner.')
    parts = [_BULLET.sub("", cell) for cell in cells if cell]
    tidy_name(" ".join(parts))
    if len(parts) == 1:
        return split_name(parts[0])
    return (parts[0], " ".join(parts[1:])) if parts else ("", "")


def _not_a_pupil(row: Row, columns: Columns, name: str) -> str | None:
    word = heading(name)
    if not name:
        return "a row with no name"
    if row.cells[0].lstrip().startswith("# ") or name.startswith("#"):
        return "a comment"
    if vocabulary.SUMMARY.fullmatch(word) or not re.search(r"[^\W\d_]|[^\x00-\u2bff]", name):
        return "a row of points, dates or totals"
    if vocabulary.MARGINAL.search(fold(name)):
        return "a heading or a footer"
    if columns.header and all(row.cell(n) == columns.header.cell(n) for n in columns.names):
        return "the header again"
    if columns.header and vocabulary.kind_of(name)[0] in vocabulary.NAME_KINDS:
        return "another header"
    if vocabulary.TEST_USER.search(word):
        return "a test or preview user"
    role = heading(row.cell(columns.role))
    if role == "studentviewenrollment":
        return "a test or preview user"
    if vocabulary.ADULT_ROLE.search(role):
        return f"not a pupil: the role is {row.cell(columns.role)[:40]}"
    return None
