"""The value of every position of a small board, worked out at once with NumPy."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from printables.game import Board, grid

Margins = NDArray[np.int8]


@lru_cache(maxsize=4)
def whole_table(board: Board) -> bytes:
    """The mover's best margin over the remaining boxes, as a signed byte for each set of lines.

    A set is split into a high and a low half, which index rows and columns. Every step then copies
    whole rows, which is many times faster than picking out single positions.
    """
    lines = len(board.lines)
    low = lines // 2
    high_sets, low_sets = np.arange(1 << lines - low) << low, np.arange(1 << low)
    table = np.empty((len(high_sets), len(low_sets)), np.int8)
    low_layers = _layers(low_sets)
    for layer, rows in enumerate(_layers(high_sets)):
        best = np.full((len(rows), len(low_sets)), -100, np.int8)
        for line in range(low, lines):
            free = np.flatnonzero(~high_sets[rows] >> line & 1)
            after = rows[free] | 1 << line - low
            gain = _gain(board, line, table[after], high_sets[after], low_sets, ~low_sets[-1])
            best[free] = np.maximum(best[free], gain)
        best = np.ascontiguousarray(best.T)
        if layer == 0:
            best[-1] = 0  # The full board.
        for columns in low_layers:
            for line in range(low):
                before = columns[~columns >> line & 1 == 1]
                after = before | 1 << line
                gain = _gain(board, line, best[after], after, high_sets[rows], low_sets[-1])
                best[before] = np.maximum(best[before], gain)
        table[rows] = best.T
    return table.tobytes()


def _layers(sets: NDArray[np.int64]) -> list[NDArray[np.intp]]:
    """The indexes of sets with the same number of lines, fullest first."""
    sizes = np.bitwise_count(sets)
    return [np.flatnonzero(sizes == size) for size in range(sizes.max(), -1, -1)]


def _gain(
    board: Board,
    line: int,
    later: Margins,
    rows: NDArray[np.int64],
    columns: NDArray[np.int64],
    row_lines: int,
) -> Margins:
    """What drawing a line is worth, given the values ``later`` of the positions after it."""
    closed = np.zeros_like(later)
    for box in grid(board).beside[line]:
        sides = grid(board).sides[box]
        by_row, by_column = ~rows & sides & row_lines == 0, ~columns & sides & ~row_lines == 0
        closed[by_row] += by_column
    gain: Margins = closed + later * (2 * np.minimum(closed, 1) - 1)
    return gain
