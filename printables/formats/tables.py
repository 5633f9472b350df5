"""CSV, TSV and workbooks to rows, and rows to CSV that a spreadsheet will not run."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from printables.errors import InputError, LimitError
from printables.formats.cells import UNCALCULATED, Sheet
from printables.formats.code_pages import decode
from printables.formats.file import File
from printables.text import fold, tidy

MAX_ROWS = 1_000_000  # About as many as a spreadsheet can hold.
MAX_COLUMNS = 16_384
_LONG = 10_000_000  # Bytes, from which a look at the start is worth its time.
HEADER_WITHIN = 40  # Rows that are not empty.

_ERROR = re.compile(
    r"#(?:[¡¿]?[^\W\d_a-z][^\sa-z]{1,20}[!?]|N[./]?[ADVB]\.?|Н/Д|#{2,})|Err(?:eur|or)? ?:\d{3}"
)
_NOT_A_TITLE = re.compile(r"\([^()]*\)|[\W_]")
_FORMULA = re.compile(r"'*[=+\-@]")


class Row(NamedTuple):
    number: int  # As a spreadsheet would show it.
    cells: list[str]
    hidden: bool = False

    def cell(self, column: int | None) -> str:
        """A cell as one tidy line, without the apostrophe that keeps it from being a formula."""
        if column is None or column >= len(self.cells):
            return ""
        text = tidy(self.cells[column])
        return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


class Table(NamedTuple):
    sheet: str  # Empty for a text file.
    rows: list[Row]  # Without the empty ones.
    prose_commas: bool = False  # Split at commas that all had a space after them.
    hidden: bool = False
    notes: tuple[str, ...] = ()  # About how it was read, for whoever uses it to pass on.


def is_error(cell: str) -> bool:
    """Whether a cell shows a formula's failure, as a spreadsheet does in any of its languages.

    >>> is_error("#REF!"), is_error("#N/A"), is_error("#1"), is_error("Err:502")
    (True, True, False, True)
    """
    return bool(_ERROR.fullmatch(cell.strip()))


def heading(text: str) -> str:
    """A column's title without case, accents, spaces or punctuation.

    >>> heading("Prénom(s)"), heading(" First_Name ")
    ('prenom', 'firstname')
    """
    word = fold(text[:200])
    return word if word.isalnum() else _NOT_A_TITLE.sub("", word)


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def is_long_text(file: File) -> bool:
    return len(file.data) > _LONG and not is_workbook(file.data)


def read_tables(
    file: File, first: int | None = None, *, any_script: bool = True, as_shown: bool = False
) -> list[Table]:
    """A workbook's sheets, hidden ones too, or a text file's table or its ``first`` rows.

    Most tables list names. For any other, turn off ``any_script``, which is as for ``decode``.
    """
    name, data = file.name, file.data
    if not is_workbook(data):
        text, notes = decode(file, any_script=any_script)
        return [text_table(text, name, first)._replace(notes=notes)]
    from printables.formats.workbooks import read_workbook

    return [_sheet_table(sheet, name) for sheet in read_workbook(data, name, as_shown)]


def _sheet_table(sheet: Sheet, name: str) -> Table:
    rows = [
        row._replace(hidden=True) if row.number - 1 in sheet.hidden_rows else row
        for row in _numbered(sheet.rows, name)
    ]
    notes = []
    if first := next((row for row in rows if UNCALCULATED in row.cells), None):
        notes.append(
            f"{name} [{sheet.name}] has formulas that were saved without their values, from row "
            f"{first.number}. They read as {UNCALCULATED} Open it in a spreadsheet program and "
            "save it again."
        )
    return Table(sheet.name, rows, hidden=sheet.hidden, notes=tuple(notes))


def check_plain_text(text: str, name: str) -> None:
    if re.match(r"\s*(<[?!]|<html|<table|\{(?!\{)|\[\s*[{\"])", text, re.IGNORECASE):
        raise InputError(
            f"{name} is a web page, XML or JSON, and not a table. Open it in a spreadsheet "
            "program and save it as CSV."
        )


def text_table(text: str, name: str, first: int | None = None) -> Table:
    check_plain_text(text, name)
    if stated := re.match(r'"?sep=(.)"?[,;\t ]*\n', text, re.IGNORECASE):
        delimiter, text = stated[1], text[stated.end() :]
    else:
        delimiter = max("\t;,|", key=lambda each: _regularity(text[:100_000], each))
    if delimiter in '" ':
        raise InputError(f"{name}, line 1: {delimiter!r} cannot part columns. Remove that line.")
    rows = _numbered(islice(_split(text, delimiter, name), first), name)
    return Table("", rows, delimiter == "," and not re.search(r",[^\s,]", text))


def _split(text: str, delimiter: str, name: str) -> Iterator[list[str]]:
    # A last line of our own shows whether a quote left open has swallowed the rest of the file.
    reader = csv.reader(_lines(text + "\n\n"), delimiter=delimiter, skipinitialspace=True)
    start, cells = 0, [""]
    try:
        while True:
            line = reader.line_num + 1
            if (following := next(reader, None)) is None:
                break
            start, cells = line, following
            yield cells
    except csv.Error:
        start, cells = line, [""]
    if cells:
        raise InputError(
            f'{name}, line {start}: a cell never ends, or is very long. Look for a " with no '
            "partner, and remove it."
        )


def _lines(text: str) -> Iterator[str]:
    """Yield the lines. It takes a piece at a time, as StringIO needs four bytes for a letter."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + 100_000) + 1 or len(text)
        yield from io.StringIO(text[start:end])
        start = end


def _regularity(sample: str, delimiter: str) -> tuple[int, bool]:
    """How many rows this delimiter cuts into the same number of cells."""
    rows = csv.reader(io.StringIO(sample), delimiter=delimiter, skipinitialspace=True)
    widths = Counter(len(cells) for cells in islice(rows, 200) if len(cells) > 1)
    # A comma inside a cell, as in "Lee, Ann" or 8,5, is far likelier than the others.
    return max(widths.values(), default=0) + widths.total(), delimiter != ","


def _numbered(rows: Iterable[list[str]], name: str) -> list[Row]:
    kept = []
    for number, cells in enumerate(rows, 1):
        if len(cells) > MAX_COLUMNS:
            raise LimitError(
                f"{name}, row {number}: it has over {MAX_COLUMNS:,} cells. Remove the extra ones."
            )
        if "".join(cells).strip():
            kept.append(Row(number, cells))
            if len(kept) > MAX_ROWS:
                raise LimitError(f"{name} has over {MAX_ROWS:,} rows. Split it into smaller files.")
    return kept


def to_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """The rows as CSV, with a byte-order mark, without which Excel garbles accents."""
    out = io.StringIO()
    csv.writer(out).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return out.getvalue().encode("utf-8-sig")
