"""Excel and OpenDocument workbooks to rows of text.

Calamine reads the cells. It does not tell a sheet's size, errors or hidden rows, so those are
read from the XML.
"""

import io
import posixpath
import zipfile
from dataclasses import dataclass, field
from itertools import product
from typing import IO
from xml.etree import ElementTree
from xml.parsers import expat

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from printables.errors import InputError, LimitError
from printables.formats.cells import UNCALCULATED, Merge, Sheet, cell_text, check_spread

_LAST_ROW = 1 << 20
_CELLS = ("c", "table-cell", "covered-table-cell")


@dataclass(slots=True)
class SheetDetails:
    """What a sheet's XML tells that calamine does not. Rows and columns count from 0."""

    errors: list[tuple[range, range, str]] = field(default_factory=list)  # Rows, columns, text.
    hidden_rows: set[int] = field(default_factory=set)
    merges: list[Merge] = field(default_factory=list)


class SheetSurvey:
    """Follows a workbook's XML, and stops when its cells reach too far."""

    def __init__(self, name: str) -> None:
        self.sheets: dict[str, SheetDetails] = {}  # By the part's path in .xlsx, by name in .ods.
        self._name, self._path = name, ""
        self._details = SheetDetails()
        self._earlier = self._height = self._width = 0
        self._rows = self._columns = range(0)
        self._cell: dict[str, str] = {}
        self._formula = self._in_comment = False
        self._value: list[str] | None = None

    def read(self, path: str, stream: IO[bytes]) -> None:
        self._path = path
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler = self._start
        self._parser.ParseFile(stream)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag in _CELLS:
            self._start_cell(attributes)
        elif tag in ("v", "is", "p"):
            if tag != "p":
                self._used()
            if self._parser.EndElementHandler and not self._in_comment:
                self._value = self._value or []
                self._parser.CharacterDataHandler = self._value.append
        elif tag in ("row", "table-row"):
            self._start_row(attributes)
        elif tag == "f":
            self._formula = True
            self._parser.EndElementHandler = self._end
        elif tag == "annotation":
            self._in_comment = True
        elif tag == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            (top, column), (bottom, _) = _place(first), _place(last or first)
            self._details.merges.append(Merge(range(top, bottom + 1), column))
        elif tag in ("sheetData", "table"):
            self._earlier += self._height * self._width
            self._height, self._width, self._rows = 0, 0, range(0)
            self._details = self.sheets[attributes.get("table:name", self._path)] = SheetDetails()

    def _start_row(self, attributes: dict[str, str]) -> None:
        top = int(attributes.get("r", self._rows.stop + 1)) - 1
        self._rows = range(top, top + int(attributes.get("table:number-rows-repeated", 1)))
        self._columns = range(0)
        shown = attributes.get("table:visibility", "visible") == "visible"
        if not shown or attributes.get("hidden") in ("1", "true"):
            self._details.hidden_rows.update(range(top, min(self._rows.stop, _LAST_ROW)))

    def _start_cell(self, attributes: dict[str, str]) -> None:
        left = self._columns.stop
        if address := attributes.get("r"):
            top, left = _place(address)
            self._rows = range(top, top + 1)
        self._columns = range(left, left + int(attributes.get("table:number-columns-repeated", 1)))
        self._cell, self._value, self._in_comment = attributes, None, False
        self._formula = "table:formula" in attributes
        if "office:value-type" in attributes:
            self._used()
        if span := attributes.get("table:number-rows-spanned"):
            top = self._rows.start
            self._details.merges.append(Merge(range(top, top + int(span)), left))
        # Only these few cells are followed to their end, which keeps the rest quick.
        if self._formula or self._is_error():
            self._parser.EndElementHandler = self._end

    def _is_error(self) -> bool:
        return self._cell.get("t") == "e" or self._cell.get("calcext:value-type") == "error"

    def _end(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        if tag in ("v", "is", "p"):
            self._parser.CharacterDataHandler = None
        elif tag == "annotation":
            self._in_comment = False
        elif tag in _CELLS:
            self._parser.EndElementHandler = None
            if text := self._lost_text():
                self._used()
                self._details.errors.append((self._rows, self._columns, text))

    def _lost_text(self) -> str:
        """What the cell shows, where calamine would give nothing."""
        cell, text = self._cell, "".join(self._value or ())
        if self._is_error():
            return text or "#VALUE!"
        if "office:value-type" in cell:
            return ""
        if "table:formula" in cell:
            return UNCALCULATED if self._value is None else text
        # A formula may rightly come to an empty text, but never to an empty number.
        is_text = self._value is not None and cell.get("t") in ("str", "inlineStr")
        return "" if text or is_text else UNCALCULATED

    def _used(self) -> None:
        if self._rows.stop > self._height or self._columns.stop > self._width:
            self._height = max(self._height, self._rows.stop)
            self._width = max(self._width, self._columns.stop)
            check_spread(self._name, self._earlier, self._height, self._width)


def _place(address: str) -> tuple[int, int]:
    """The row and column of a cell's address, from 0.

    >>> _place("AA3")
    (2, 26)
    """
    letters, column = address.rstrip("0123456789"), 0
    for letter in letters.upper():
        column = column * 26 + ord(letter) - 64
    return int(address[len(letters) :]) - 1, column - 1


MAX_UNPACKED = 200_000_000
_COPY = ", not a spreadsheet. Copy the list from it, and paste it as plain text."
# Both containers list their parts' names uncompressed.
_OTHER_KINDS = (
    (b"word/document.xml", f"a Word document{_COPY}"),
    ("WordDocument".encode("utf-16-le"), f"a Word document{_COPY}"),
    (b"ppt/presentation.xml", f"a PowerPoint presentation{_COPY}"),
    ("PowerPoint Document".encode("utf-16-le"), f"a PowerPoint presentation{_COPY}"),
    (b"vnd.oasis.opendocument.text", f"a text document{_COPY}"),
    (b"vnd.oasis.opendocument.presentation", f"a presentation{_COPY}"),
    (b"Index/Document.iwa", "a Numbers or Pages file. Export it as Excel, CSV or plain text."),
)


def read_workbook(data: bytes, name: str) -> list[Sheet]:
    """Every sheet of cells, hidden or not."""
    try:
        if data.startswith(b"PK"):
            sheets = _read_package(data, name)
        else:
            from printables.formats.xls import read_xls

            sheets = read_xls(data, name)
    except (InputError, KeyboardInterrupt, SystemExit, MemoryError):
        raise
    except BaseException as error:  # A panic in the Rust reader is not an Exception.
        if kind := next((kind for sign, kind in _OTHER_KINDS if sign in data), None):
            raise InputError(f"{name} is {kind}") from None
        raise InputError(
            f"{name} is not a workbook that can be read ({error}). If it opens in your "
            "spreadsheet program, remove any password and save it as .xlsx or CSV."
        ) from None
    for sheet in sheets:
        sheet.fill_merges()
        sheet.square_off()
    return sheets


def _read_package(data: bytes, name: str) -> list[Sheet]:
    surveyed = _survey(data, name)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = []
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        values = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
        details = surveyed.get(about.name, SheetDetails())
        sheet = Sheet(
            about.name,
            about.visible != SheetVisibleEnum.Visible,
            [[cell_text(value) for value in row] for row in values],
            details.hidden_rows,
            details.merges,
        )
        for rows, columns, text in details.errors:
            for row, column in product(rows, columns):
                sheet.put(row, column, text)
        sheets.append(sheet)
    return sheets


def _survey(data: bytes, name: str) -> dict[str, SheetDetails]:
    """Each sheet's details. Sizes are checked first, as calamine aborts when memory runs out."""
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        parts = package.infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise LimitError(
                f"{name} unpacks to over {MAX_UNPACKED // 10**6} MB. Save just the sheet that "
                "you need as CSV."
            )
        survey, titles = SheetSurvey(name), _sheet_titles(package)
        for part in parts:
            # Reading to the end fails on a part that is longer than it says.
            with package.open(part) as stream:
                path = part.filename.lower()
                like_a_sheet = "sheet" in path and path.endswith(".xml")
                if like_a_sheet or path in titles or path == "content.xml":
                    survey.read(path, stream)
                while stream.read(1 << 20):
                    pass
    return {titles.get(key, key): details for key, details in survey.sheets.items()}


def _sheet_titles(package: zipfile.ZipFile) -> dict[str, str]:
    """An .xlsx file's sheet names, by the paths of their parts."""
    parts = {path.lower(): path for path in package.namelist()}
    book, links = parts.get("xl/workbook.xml"), parts.get("xl/_rels/workbook.xml.rels")
    if not book or not links:
        return {}
    paths = {
        link.get("Id"): posixpath.normpath(posixpath.join("/xl", link.get("Target", "")))
        for link in ElementTree.fromstring(package.read(links))
    }
    return {
        paths[link].lower().lstrip("/"): sheet.get("name", "")
        for sheet in ElementTree.fromstring(package.read(book)).iterfind(".//{*}sheet")
        for key, link in sheet.items()
        if key.endswith("}id") and link in paths
    }
