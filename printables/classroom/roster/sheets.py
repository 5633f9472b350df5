"""Chooses the sheets to read, and names the rest."""

from collections.abc import Iterator, Sequence

from printables.classroom.roster.columns import find_header, is_wordy
from printables.classroom.roster.vocabulary import NAME_KINDS, kind_of
from printables.errors import InputError
from printables.formats.tables import Row, Table
from printables.notes import Message, Option
from printables.text import quote


def choose_sheets(tables: list[Table], wanted: Sequence[str], named: Sequence[str]) -> list[Table]:
    """In the workbook's order, so that the order of the options changes no pairing."""
    if not tables:
        raise InputError("it is empty. Put one name on each row.")
    if not wanted:
        shown = [table for table in tables if not table.hidden] or tables
        if len(shown) == 1:
            return shown
        return [max(shown, key=lambda each: bool(find_header(each, named).of_kind(*NAME_KINDS)))]
    for sheet in wanted:
        if not any(table.sheet.casefold() == sheet.casefold() for table in tables):
            drop = Message("It is no workbook: drop ", Option("sheet"), ".")
            fix = f"Choose from {_titles(tables)}." if tables[0].sheet else drop
            raise InputError(f"there is no sheet called {quote(sheet)}. ", fix)
    return [table for table in tables if table.sheet.casefold() in map(str.casefold, wanted)]


def sheet_notes(tables: list[Table], chosen: list[Table]) -> Iterator[str]:
    read = {table.sheet for table in chosen}
    rest = [table for table in tables if table.sheet not in read]
    if rest:
        yield Message(
            f"Read the sheet{'s' * (len(chosen) > 1)} {_titles(chosen)}, and left out "
            f"{_titles(rest)}. Choose with ",
            Option("sheet"),
            ", once for each sheet.",
        )
    elif hidden := [table for table in chosen if table.hidden]:
        yield f"Read {_titles(hidden)}."
    yield from dict.fromkeys(note for table in chosen for note in table.notes)


def _titles(tables: list[Table]) -> str:
    return ", ".join(quote(table.sheet) + " (hidden)" * table.hidden for table in tables)


def as_list(table: Table) -> Table:
    """Undo what reading as CSV does to a typed list."""
    first = table.rows[0]
    if len(table.rows) == 1 and len(first.cells) > 2:
        names = [cell for cell in first.cells if cell.strip()]
        if all(is_wordy(cell) and not kind_of(cell)[0] for cell in names):
            return Table(table.sheet, [Row(first.number, [cell]) for cell in names])
    if table.prose_commas and len(find_header(table).titles) == 1:
        rejoined = (
            row._replace(cells=[", ".join(row.cells)]) if all(map(is_wordy, row.cells)) else row
            for row in table.rows
        )
        return Table(table.sheet, list(rejoined))
    return table
