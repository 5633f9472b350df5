"""Draws what was read over the flattened page, in black alone, for any printer."""

import zlib

import numpy as np

from printables.paper.model.scan_layout import BUBBLE, Point, ScanLayout
from printables.photos.counting import Count
from printables.photos.flatten import PER_MM
from printables.photos.pixels import Floats, square
from printables.photos.reading import Drawing

_SHADES = 16  # Few enough that a pile of drawings packs small.


def drawn(ink: Floats, layout: ScanLayout, count: Count | None) -> Drawing:
    """A square goes round each bubble that was read as coloured, and dashes round each doubt."""
    page = np.clip(1.08 - 1.3 * ink, 0.25, 1)  # The pencil is made plainer, and the print paler.
    for point, state in count.states.items() if count else ():
        if state == "coloured":
            _frame(page, point, BUBBLE / 2 + 0.7, 0.4, dashed=False)
        elif state != "empty":
            _frame(page, point, BUBBLE / 2 + 0.7, 0.7, dashed=True)
    for (one, other), owner in zip(layout.boxes, count.owners if count else (), strict=False):
        if not owner:
            middle = (one[0] + other[0]) / 2, one[1] - 1.5
            _frame(page, middle, layout.spacing / 2 - 1, 1.0, dashed=True)
    return as_drawing(page)


def as_drawing(page: Floats) -> Drawing:
    """From 0 for black to 1 for white."""
    shades = np.round(page * (_SHADES - 1)).astype(np.uint8) * np.uint8(255 // (_SHADES - 1))
    return Drawing(page.shape[1], page.shape[0], zlib.compress(shades.tobytes(), 3))


def _frame(page: Floats, centre: Point, reach: float, weight: float, *, dashed: bool) -> None:
    offsets = square(reach, 1 / PER_MM)
    line = abs(offsets).max(axis=-1) > reach - weight
    if dashed:
        line &= abs(offsets).min(axis=-1) % 2.5 < 1.5
    left, top = (round(each * PER_MM) - len(line) // 2 for each in centre)
    page[top : top + len(line), left : left + len(line)][line] = 0
