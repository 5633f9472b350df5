"""A picture board from a text file or a workbook."""

from printables.errors import InputError, LimitError
from printables.formats.code_pages import decode
from printables.formats.file import File
from printables.formats.tables import is_workbook, read_tables
from printables.game import MAX_SIDE, Board
from printables.text import located, tidy

_MAX_BYTES = 1_000_000


def read_shape(file: File) -> Board:
    if len(file.data) > _MAX_BYTES:
        raise LimitError(
            f"{file.name} is over {_MAX_BYTES // 10**6} MB, which is too large for a shape. "
            f"Keep only its rows, and make each side {MAX_SIDE} boxes at most."
        )
    text = _sheet_as_text(file) if is_workbook(file.data) else decode(file).text
    try:
        return Board.shaped(text)
    except InputError as error:
        raise located(file.name, error) from None


def _sheet_as_text(file: File) -> str:
    """The workbook's one visible sheet, with a tab after each cell."""
    tables = [table for table in read_tables(file) if table.rows and not table.hidden]
    if len(tables) > 1:
        raise InputError(
            f"{file.name} has {len(tables)} sheets with something on them. Save the one with the "
            "shape as a file of its own."
        )
    rows = {row.number: row for table in tables for row in table.rows}
    shown = (rows.get(number) for number in range(1, max(rows, default=0) + 1))
    return "\n".join(
        "\t".join(map(tidy, row.cells if row else ())) + "\t"
        for row in shown
        if not (row and row.hidden)
    )
