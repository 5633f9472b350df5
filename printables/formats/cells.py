"""A workbook's sheet as it shows on the screen, whichever format it came in."""

from bisect import bisect_left
from dataclasses import dataclass, field
from typing import NamedTuple

from printables.errors import LimitError

MAX_CELLS = 10_000_000  # From A1 to the last cell in use, which the readers hold all at once.
UNCALCULATED = "#UNCALCULATED!"  # A formula saved without its value. It passes for an error.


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

    def put(self, row: int, column: int, text: str) -> None:
        self.rows += ([] for _ in range(row + 1 - len(self.rows)))
        cells = self.rows[row]
        cells += [""] * (column + 1 - len(cells))
        cells[column] = text

    def square_off(self) -> None:
        """Give every row that has cells the same number, as a CSV export would."""
        width = max(map(len, self.rows), default=0)
        for cells in filter(None, self.rows):
            cells += [""] * (width - len(cells))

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
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def check_spread(name: str, earlier: int, rows: int, columns: int) -> None:
    """Refuse a sheet that takes the workbook, with its earlier cells, over the limit."""
    if earlier + rows * columns > MAX_CELLS:
        raise LimitError(
            f"{name} spreads over more than {MAX_CELLS:,} cells, as far as row {rows:,} and "
            f"column {columns:,}. Copy the part that you need to a new workbook."
        )
