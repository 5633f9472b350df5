"""What the reader finds a scannable page by: its targets, anchors and code."""

from printables.paper.model.geometry import MM, Rect, in_points
from printables.paper.model.marks import Blocks, Circles, Mark, SlotKey, Strip
from printables.paper.model.scan_layout import (
    CELL_LENGTH,
    CELL_WIDTH,
    CELLS,
    DOT,
    STRIPS,
    TARGET_RADII,
    ScanLayout,
)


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
