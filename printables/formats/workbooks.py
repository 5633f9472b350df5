"""Excel and OpenDocument workbooks to rows of text."""

import io
import zipfile
from collections.abc import Iterable

from printables.errors import InputError, LimitError
from printables.formats.cells import Sheet, SpreadError, check_spread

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


def read_workbook(data: bytes, name: str, as_shown: bool = False) -> list[Sheet]:
    """Every sheet of cells, hidden or not. Numbers have their formats only ``as_shown``."""
    sheets, cells = [], 0
    try:
        for sheet in _sheets(data, name, as_shown):
            check_spread(cells, len(sheet.rows), sheet.width)
            cells += len(sheet.rows) * sheet.width
            sheets.append(sheet)
    except SpreadError as error:
        raise LimitError(f"{name} {error}") from None
    except (InputError, MemoryError):
        raise
    except Exception as error:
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


def _sheets(data: bytes, name: str, as_shown: bool) -> Iterable[Sheet]:
    if not data.startswith(b"PK"):
        from printables.formats.xls import read_xls

        return read_xls(data, as_shown)
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        if sum(part.file_size for part in package.infolist()) > MAX_UNPACKED:
            raise LimitError(
                f"{name} unpacks to over {MAX_UNPACKED // 10**6} MB. Save just the sheet that "
                "you need as CSV."
            )
        if "mimetype" in package.namelist() and b"spreadsheet" in package.read("mimetype"):
            from printables.formats.ods import OdsReader

            return OdsReader(as_shown).read(package.open("content.xml"))
    from printables.formats.xlsx import read_xlsx

    return read_xlsx(data, as_shown)
