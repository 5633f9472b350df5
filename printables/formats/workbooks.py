"""Excel and OpenDocument workbooks to rows of text."""

import io
import posixpath
import zipfile
from itertools import product
from xml.etree import ElementTree

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from printables.errors import InputError, LimitError
from printables.formats.sheet_xml import Details, Survey
from printables.formats.sheets import Sheet, cell_text

MAX_UNPACKED = 200_000_000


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
        details = surveyed.get(about.name, Details())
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


def _survey(data: bytes, name: str) -> dict[str, Details]:
    """The Rust reader ends the process when memory runs out, so sizes are checked first."""
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        parts = package.infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise LimitError(
                f"{name} unpacks to over {MAX_UNPACKED // 10**6} MB. Save just the sheet that "
                "you need as CSV."
            )
        survey, titles = Survey(name), _sheet_titles(package)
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
