"""Excel and OpenDocument workbooks to rows of text."""

import io
import zipfile
from collections.abc import Iterator
from typing import IO
from xml.parsers import expat

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from printables.errors import InputError, LimitError

MAX_UNPACKED = 200_000_000
MAX_CELLS = 10_000_000  # From A1 to the last cell in use, which the reader holds all at once.


def read_workbook(data: bytes, name: str) -> Iterator[tuple[str, list[list[str]]]]:
    """Each visible sheet's name and rows."""
    try:
        if data.startswith(b"PK"):
            _check_package(data, name)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [
            (sheet.name, book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False))
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        ]
    except (InputError, KeyboardInterrupt, MemoryError):
        raise
    except BaseException as error:  # A panic in the Rust reader is not an Exception.
        raise InputError(
            f"{name} is not a workbook that can be read ({error}). If it opens in your "
            "spreadsheet program, remove any password and save it as .xlsx or CSV."
        ) from None
    for title, rows in sheets:
        yield title, [[_text(cell) for cell in row] for row in rows]


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _check_package(data: bytes, name: str) -> None:
    """The Rust reader ends the process when memory runs out, so sizes are checked first."""
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        parts = package.infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise LimitError(
                f"{name} unpacks to over {MAX_UNPACKED // 10**6} MB. Save just the sheet that "
                "you need as CSV."
            )
        extent = _Extent(name)
        for part in parts:
            # Reading to the end fails on a part that is longer than it says.
            with package.open(part) as stream:
                path = part.filename.lower()
                if path == "content.xml" or ("sheet" in path and path.endswith(".xml")):
                    extent.measure(stream)
                while stream.read(1 << 20):
                    pass


class _Extent:
    """Follows a workbook's XML to add up how far its sheets' cells reach."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._earlier = self._rows = self._columns = self._row = self._column = 0

    def measure(self, stream: IO[bytes]) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._element
        parser.ParseFile(stream)

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag in ("sheetData", "table"):
            self._earlier += self._rows * self._columns
            self._rows = self._columns = self._row = 0
        elif tag in ("row", "table-row"):
            repeats = int(attributes.get("table:number-rows-repeated", 1))
            self._row, self._column = int(attributes.get("r", self._row + repeats)), 0
        elif tag in ("c", "table-cell", "covered-table-cell"):
            self._column += int(attributes.get("table:number-columns-repeated", 1))
            if address := attributes.get("r"):
                letters = address.rstrip("0123456789")
                self._row, self._column = int(address[len(letters) :]), 0
                for letter in letters.upper():
                    self._column = self._column * 26 + ord(letter) - 64
            if "office:value-type" in attributes:
                self._used()
        elif tag in ("v", "is"):
            self._used()

    def _used(self) -> None:
        self._rows, self._columns = max(self._rows, self._row), max(self._columns, self._column)
        if self._earlier + self._rows * self._columns > MAX_CELLS:
            raise LimitError(
                f"{self._name} spreads over more than {MAX_CELLS:,} cells, as far as row "
                f"{self._rows:,} and column {self._columns:,}. Copy the part that you need to "
                "a new workbook."
            )
