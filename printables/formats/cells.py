"""A workbook's sheet as it shows on the screen, whichever format it came in."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field
from datetime import datetime, time
from typing import NamedTuple

MAX_CELLS = 10_000_000  # From A1 to the last cell in use, which the readers hold all at once.
UNCALCULATED = "#UNCALCULATED!"  # A formula saved without its value. It passes for an error.
UNSHOWN = "#UNSHOWN!"  # Stands for what cannot be written as the spreadsheet shows it.

_RAISED = {
    "superscript": dict(zip("0123456789+-−n() ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ⁽⁾ ", strict=True)),
    "subscript": dict(zip("0123456789+-− ", "₀₁₂₃₄₅₆₇₈₉₊₋₋ ", strict=True)),
}
_ORDINAL = re.compile("st|nd|rd|th|e|er|re|ère|ème|[oa]")  # These read the same on the line.
# Excel's own date formats follow the computer, and a date may name another language.
_LOCAL_DATE = re.compile(
    r"mm-dd-yy|m/d/yy(?: h:mm)?|d-mmm(?:-yy)?|mmm-yy|\[\$-(?![0-9A-F]*09\]|en).*[dy].*|.*\[DBNum.*"
)


class SpreadError(Exception):
    """A workbook's cells reach too far. Its text follows the workbook's name."""


class Merge(NamedTuple):
    rows: range
    column: int  # The leftmost, which holds the text.


@dataclass(slots=True)
class Sheet:
    """A sheet's cells, as they show on the screen. Rows and columns count from 0."""

    name: str = ""
    hidden: bool = False
    rows: list[list[str]] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    merges: list[Merge] = field(default_factory=list)
    width: int = 0

    def put(self, row: int, column: int, text: str) -> None:
        if row >= len(self.rows) or column >= self.width:
            self.width = max(self.width, column + 1)
            check_spread(0, max(len(self.rows), row + 1), self.width)
            self.rows += ([] for _ in range(row + 1 - len(self.rows)))
        cells = self.rows[row]
        cells += [""] * (column + 1 - len(cells))
        cells[column] = text

    def square_off(self) -> None:
        """Give every row that has cells the same number, as a CSV export would."""
        for cells in filter(None, self.rows):
            cells += [""] * (self.width - len(cells))

    def fill_merges(self) -> None:
        """Repeat each merged cell down its rows. An empty row only makes the cell taller."""
        if not self.merges:
            return
        used = [row for row, cells in enumerate(self.rows) if "".join(cells).strip()]
        filled_to: dict[int, int] = {}  # So that merges which overlap cost no more than one.
        for rows, column in sorted(self.merges, key=lambda merge: merge.rows.start):
            top = self.rows[rows.start] if rows.start < len(self.rows) else []
            if column < len(top) and top[column] and rows.start >= filled_to.get(column, 0):
                filled_to[column] = rows.stop
                for row in used[bisect_left(used, rows.start) : bisect_left(used, rows.stop)]:
                    self.put(row, column, top[column])


def cell_text(value: object) -> str:
    """A cell's value, whatever its format."""
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def shown(value: object, number_format: str, from_1904: bool = False) -> str:
    """A number as the spreadsheet shows it.

    >>> shown(0.25, "0%"), shown(0.25, "# ?/?"), shown(1.5, '"£"0.00')
    ('25%', '1/4', '£1.50')
    """
    from xlfmt import format_value

    try:
        text = " ".join(format_value(value, number_format, from_1904).split())
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return UNSHOWN
    return UNSHOWN if _LOCAL_DATE.fullmatch(number_format) or "##" in text else text


def raised(text: str, position: str | None) -> str:
    """Part of a cell that may be raised or lowered, in the characters for that.

    >>> raised("2", "superscript"), raised("2", "subscript"), raised("2", None)
    ('²', '₂', '2')
    """
    if not (small := _RAISED.get(position or "")) or _ORDINAL.fullmatch(text.strip()):
        return text
    return "".join(small.get(letter, UNSHOWN) for letter in text)


def address(row: int, column: int) -> str:
    """
    >>> address(2, 26)
    'AA3'
    """
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return f"{letters}{row + 1}"


def check_spread(earlier: int, rows: int, columns: int) -> None:
    """Refuse a sheet that takes the workbook, with its earlier cells, over the limit."""
    if earlier + rows * columns > MAX_CELLS:
        raise SpreadError(
            f"spreads over more than {MAX_CELLS:,} cells, as far as row {rows:,} and "
            f"column {columns:,}. Copy the part that you need to a new workbook."
        )
