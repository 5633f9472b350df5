"""Where everything that is read back stands on a scannable page, in version 1 of its code.

Printed paper is a stored format, so none of this may change, or depend on names, wording or fonts.
Lengths are millimetres, and points are measured from the page's top left corner.
"""

from functools import cache
from typing import NamedTuple

from printables.game import Board

Point = tuple[float, float]

_PAGES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}

TARGET_RADII = (4.5, 3.0, 1.5)  # A black ring, a white ring and a black centre.
STRIPS = ((0, 1), (1, 2), (3, 4), (4, 5))  # The targets above and below each strip of the code.
CELL_WIDTH, CELL_LENGTH = 4.0, 0.0265  # The length is a part of the way between the targets.
# Each cell's centre: how far right of the line between the targets, and how far along it.
CELLS = [
    (side * CELL_WIDTH, 0.5 + (row - 15.5) * CELL_LENGTH)
    for row in range(32)
    for side in (-0.5, 0.5)
]
DOT = 3.0  # The diameter of a board's dots, and the side of an anchor's square.
BUBBLE, BUBBLE_LINE = 6.0, 0.35  # The diameter of the middle of its line, and that line's width.

# Words stay within these, and clear of every bubble's inside and every dot.
SIDE_MARGIN = 25.0
NAMES_END = 49.0  # The title, the stamp and the names are above this.
RULES_DEPTH = 58.0  # The rules start this far above the page's lower edge.

_TARGET_INSET = 12.7 + TARGET_RADII[0]
_TENS_Y, _UNITS_Y, _PITCH = 56.5, 67.5, 7.4
_BOARD_TOP, _BOARD_INSET, _WIDEST = 78.0, 30.0, 45.0


class Track(NamedTuple):
    """The bubbles in which one player colours their total."""

    tens: list[Point]  # For 10, 20 and so on. A total under 10 has none coloured.
    units: list[Point]  # From 0.

    def bubbles_for(self, total: int) -> list[Point]:
        tens, units = divmod(total, 10)
        return [*self.tens[tens - 1 : tens] * bool(tens), self.units[units]]


class ScanLayout(NamedTuple):
    page: tuple[float, float]
    targets: list[Point]  # Down the left side, and then down the right.
    anchors: list[Point]  # Black squares that fix the tracks as the dots fix the boxes.
    dots: list[Point]  # Row by row.
    spacing: float
    boxes: list[tuple[Point, Point]]  # Row by row: the first player's bubble, then the second's.
    tracks: tuple[Track, Track]


@cache
def scan_layout(paper: str, board: Board) -> ScanLayout:
    width, height = _PAGES[paper]
    depth = height - RULES_DEPTH - 4 - _BOARD_TOP
    spacing = min((width - 2 * _BOARD_INSET) / board.columns, depth / board.rows, _WIDEST)
    left = (width - spacing * board.columns) / 2
    top = _BOARD_TOP + (depth - spacing * board.rows) / 2
    apart = min(max(7.0, spacing * 0.38), 13.0)

    def at(row: float, column: float, right: float = 0, down: float = 0) -> Point:
        return round(left + column * spacing + right, 2), round(top + row * spacing + down, 2)

    def track(start: float) -> Track:
        xs = [round(start + n * _PITCH, 2) for n in range(10)]
        return Track(
            [(x, _TENS_Y) for x in xs[: board.boxes // 10]],
            [(x, _UNITS_Y) for x in xs[: board.boxes + 1]],
        )

    starts = width / 2 - 7 - 9 * _PITCH, width / 2 + 7
    return ScanLayout(
        (width, height),
        [
            (x, y)
            for x in (_TARGET_INSET, width - _TARGET_INSET)
            for y in (_TARGET_INSET, height / 2, height - _TARGET_INSET)
        ],
        [
            (round(x, 2), _TENS_Y)
            for x in (starts[0] + 7 * _PITCH, width / 2, starts[1] + 7 * _PITCH)
        ],
        [at(row, column) for row in range(board.rows + 1) for column in range(board.columns + 1)],
        spacing,
        [
            # A little low, as each has its initial above it.
            (
                at(row + 0.5, column + 0.5, -apart / 2, 1.5),
                at(row + 0.5, column + 0.5, apart / 2, 1.5),
            )
            for row in range(board.rows)
            for column in range(board.columns)
        ],
        (track(starts[0]), track(starts[1])),
    )
