"""What the reader looks for on a scannable page: targets, anchors, code and bubbles."""

from collections.abc import Sequence

from printables.game import PLAYERS, Board, Position
from printables.paper.model.geometry import MM, Rect, around, in_points
from printables.paper.model.marks import (
    Blocks,
    Circles,
    Diagram,
    Mark,
    Point,
    Repeated,
    Slot,
    SlotKey,
    Strip,
    Text,
    TextStyle,
)
from printables.paper.model.scan_layout import (
    BUBBLE,
    BUBBLE_LINE,
    CELL_LENGTH,
    CELL_WIDTH,
    CELLS,
    DOT,
    STRIPS,
    TARGET_RADII,
    ScanLayout,
)
from printables.paper.parts.board import tagged_board
from printables.paper.style import Style


def scan_marks(layout: ScanLayout) -> list[Mark]:
    targets = in_points(layout.targets)
    outer, inner, centre = (radius * MM for radius in TARGET_RADII)
    side = DOT * MM
    marks: list[Mark] = [
        Circles(targets, (outer + inner) / 2, outer - inner),
        Circles(targets, centre),
        Blocks(
            [Rect(x - side / 2, y - side / 2, side, side) for x, y in in_points(layout.anchors)]
        ),
    ]
    start, end = CELLS[0][1] - CELL_LENGTH / 2, CELLS[-1][1] + CELL_LENGTH / 2
    for number, (above, below) in enumerate(STRIPS):
        x, y = targets[above]
        way, width = targets[below][1] - y, CELL_WIDTH * MM
        rect = Rect(x - width, y + start * way, 2 * width, (end - start) * way)
        marks.append(Strip(rect, SlotKey("code", number)))
    return marks


_OUTSIDE = (BUBBLE + BUBBLE_LINE) / 2 * MM


def bubble_board(style: Style, board: Board, layout: ScanLayout) -> list[Mark]:
    rect = around(Rect(x, y, 0, 0) for x, y in in_points(layout.dots))
    marks: list[Mark] = [tagged_board(style, Diagram(rect, Position(board), DOT / 2 * MM))]
    type = TextStyle(max(9, min(13, layout.spacing // 2.4)), align="centre")
    for player, bubbles in zip(PLAYERS, zip(*layout.boxes, strict=True), strict=True):
        key = SlotKey("initial", 0, player)
        # With room for a letter that is taller or deeper than Latin ones.
        rects = [_above(each, 0.4 * MM, type.size * 1.5) for each in in_points(bubbles)]
        marks += [_rings(bubbles), Repeated(tuple(Slot(each, key, type, 7) for each in rects))]
    return marks


def bubble_tracks(layout: ScanLayout) -> list[Mark]:
    type = TextStyle(9, align="centre")
    marks: list[Mark] = []
    for tens, units in layout.tracks:
        marks.append(_rings([*tens, *units]))
        numbers = [*range(10, 10 * len(tens) + 1, 10), *range(len(units))]
        for number, centre in zip(numbers, in_points([*tens, *units]), strict=True):
            # Digits have no tails, so the foot of their line may overlap the ring.
            marks.append(Text(_above(centre, -0.2 * MM, type.leading), (str(number),), type))
    return marks


def _rings(centres: Sequence[Point]) -> Circles:
    return Circles(in_points(centres), BUBBLE / 2 * MM, BUBBLE_LINE * MM)


def _above(centre: Point, gap: float, height: float) -> Rect:
    x, y = centre
    return Rect(x - _OUTSIDE, y - _OUTSIDE - gap - height, 2 * _OUTSIDE, height)
