"""Excel workbooks, through openpyxl."""

import io
import warnings
from collections.abc import Iterator
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from printables.formats.cells import UNCALCULATED, Merge, Sheet, cell_text, raised, shown


class _Parser(WorkSheetParser):  # type: ignore[misc]
    """openpyxl's own stream of rows.

    Its read-only sheets drop hidden rows and merges, and its others fill in every merged cell.
    """

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        # A formula may rightly come to an empty text, but never to an empty number.
        empty = cell["value"] is None and element.get("t") != "str"
        if empty and element.find(FORMULA_TAG) is not None:
            cell["value"] = UNCALCULATED
        return cell


def read_xlsx(data: bytes, as_shown: bool) -> Iterator[Sheet]:
    with warnings.catch_warnings(action="ignore"):  # They are about what it could not save again.
        book = load_workbook(io.BytesIO(data), read_only=True, rich_text=as_shown, keep_links=False)
        for source in book.worksheets:
            yield _sheet(book, source, as_shown)


def _sheet(book: Any, source: Any, as_shown: bool) -> Sheet:
    sheet = Sheet(source.title, source.sheet_state != "visible")
    dates = set() if as_shown else book._date_formats
    with source._get_source() as stream:
        parser = _Parser(
            stream, source._shared_strings, True, book.epoch, dates, rich_text=as_shown
        )
        for _, cells in parser.parse():
            for cell in cells:
                if isinstance(value := cell["value"], CellRichText):
                    text = "".join(
                        run if isinstance(run, str) else raised(run.text, run.font.vertAlign)
                        for run in value
                    )
                elif value is None or value == "":
                    continue
                elif as_shown and not isinstance(value, str):
                    code = ReadOnlyCell(source, **cell).number_format
                    text = shown(value, code, book.epoch == CALENDAR_MAC_1904)
                else:
                    text = cell_text(value)
                sheet.put(cell["row"] - 1, cell["column"] - 1, text)
    rows = parser.row_dimensions.items()
    sheet.hidden_rows = {int(n) - 1 for n, row in rows if row.get("hidden") in ("1", "true")}
    merges = parser.merged_cells.mergeCell if parser.merged_cells else ()
    sheet.merges = [Merge(range(m.min_row - 1, m.max_row), m.min_col - 1) for m in merges]
    return sheet
