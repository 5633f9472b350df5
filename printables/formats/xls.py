"""Excel 97-2003 workbooks, through xlrd."""

import io
from collections.abc import Iterator
from typing import Any

import xlrd

from printables.formats.cells import Merge, Sheet, cell_text, raised, shown


def read_xls(data: bytes, as_shown: bool) -> Iterator[Sheet]:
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
            for row in range(source.nrows):
                for column, cell in enumerate(source.row(row)):
                    if text := _text(cell.ctype, cell.value, book.datemode):
                        sheet.put(
                            row, column, _shown(book, source, row, column) if as_shown else text
                        )
            sheet.hidden_rows = {row for row, info in source.rowinfo_map.items() if info.hidden}
            sheet.merges = [Merge(range(top, end), at) for top, end, at, _ in source.merged_cells]
            yield sheet
            book.unload_sheet(index)


def _shown(book: Any, source: Any, row: int, column: int) -> str:
    cell = source.cell(row, column)
    if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
        code = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
        return shown(cell.value, code or "General", bool(book.datemode))
    text = _text(cell.ctype, cell.value, book.datemode)
    for start, font in reversed(source.rich_text_runlist_map.get((row, column), ())):
        position = {1: "superscript", 2: "subscript"}.get(book.font_list[font].escapement)
        end = min(
            (at for at, _ in source.rich_text_runlist_map[row, column] if at > start),
            default=len(text),
        )
        text = text[:start] + raised(text[start:end], position) + text[end:]
    return text


def _text(kind: int, value: Any, datemode: int) -> str:
    if kind == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code.get(value, "#VALUE!"))
    if kind == xlrd.XL_CELL_BOOLEAN:
        return str(bool(value))
    if kind == xlrd.XL_CELL_DATE and 0 <= value < 2_900_000:  # Later years have five digits.
        moment = xlrd.xldate_as_datetime(value, datemode)
        return str(moment.time() if value < 1 else moment.date() if value % 1 == 0 else moment)
    return cell_text(value)
