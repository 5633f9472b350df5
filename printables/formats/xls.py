"""Excel 97-2003 workbooks. Calamine would lay out every cell before any size could be checked."""

import io
from typing import Any

import xlrd

from printables.formats.cells import Merge, Sheet, cell_text, check_spread


def read_xls(data: bytes, name: str) -> list[Sheet]:
    sheets, cells = [], 0
    with xlrd.open_workbook(
        file_contents=data,
        logfile=io.StringIO(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,  # Some exporters chain their sectors carelessly.
    ) as book:
        for index in range(book.nsheets):
            source = book.sheet_by_index(index)
            sheet = Sheet(source.name, hidden=bool(source.visibility))
            width = 0
            for row in range(source.nrows):
                kinds, values = source.row_types(row), source.row_values(row)
                width = max(width, len(values))
                check_spread(name, cells, row + 1, width)
                sheet.rows.append(
                    [_text(*cell, book.datemode) for cell in zip(kinds, values, strict=True)]
                )
            cells += source.nrows * width
            sheet.hidden_rows = {row for row, info in source.rowinfo_map.items() if info.hidden}
            sheet.merges = [Merge(range(top, end), at) for top, end, at, _ in source.merged_cells]
            sheets.append(sheet)
            book.unload_sheet(index)
    return sheets


def _text(kind: int, value: Any, datemode: int) -> str:
    if kind == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code.get(value, "#VALUE!"))
    if kind == xlrd.XL_CELL_BOOLEAN:
        return str(bool(value))
    if kind == xlrd.XL_CELL_DATE and 0 <= value < 2_900_000:  # Later years have five digits.
        moment = xlrd.xldate_as_datetime(value, datemode)
        return str(moment.time() if value < 1 else moment.date() if value % 1 == 0 else moment)
    return cell_text(value)
