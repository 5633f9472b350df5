"""Dividing the room round a board: the names beside it, and panels at its foot."""

from collections.abc import Callable

from printables.errors import LayoutError
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Mark, extent
from printables.paper.style import GAP, Style

# The share of the width that the names take, with the roomiest first.
ABOVE, BESIDE = 1.0, (0.5, 0.43, 0.37)
BETWEEN = GAP * 0.6
_LARGE_NAMES = 95 * MM  # Whoever reads large print writes large too.


def names_room(style: Style, area: Rect, share: float) -> Rect:
    if style.large_print and area.width * share < _LARGE_NAMES:
        raise LayoutError("there is no room for the names")
    return area._replace(width=area.width * share)


def board_room(area: Rect, share: float, depth: float) -> Rect:
    """What is left by names that take this share of the width, and this depth."""
    if share == ABOVE:
        return area.below(area.y + depth)
    return area.right_of(area.x + area.width * share + BETWEEN)


def at_foot(panel: Callable[[Rect], list[Mark]], area: Rect) -> tuple[list[Mark], Rect]:
    """A panel's height is known only once it has been set, so it is set twice."""
    top = area.bottom - (extent(panel(area)).bottom - area.y)
    if top < area.y:
        raise LayoutError("there is no room for the board")
    return panel(area.below(top - 0.01)), area.above(top - GAP)


def within(area: Rect, marks: list[Mark], what: str) -> list[Mark]:
    if extent(marks).bottom > area.bottom:
        raise LayoutError(f"there is no room for the {what}")
    return marks
