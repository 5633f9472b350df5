"""The ways to divide the room round a board, in order of preference."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import Literal, NamedTuple

from printables.errors import LayoutError
from printables.game import Board
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Mark, extent
from printables.paper.parts.interim import bodies
from printables.paper.parts.move_log import row_heights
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


LEAST_SPACING = 6 * MM
LOGGED_SPACING = 10 * MM  # Dots this close are worth it, to keep a log and the rules with them.
EASY_SPACING = 20 * MM  # Dots this far apart are worth smaller type and tighter rows.
_ALWAYS_LOGGED = len(Board(6, 6).lines)

Place = Literal["below", "beside", "apart", "nowhere"]
Places = list[tuple[Place, Place]]  # For the rules, and for the log.
Shares = tuple[float, ...]
_ABOVE, _EITHER = (ABOVE,), (ABOVE, *BESIDE)
_EITHER_LARGE = (ABOVE, 0.55, *BESIDE)  # Half of A4 is too narrow for names in large print.


class Arrangement(NamedTuple):
    rules: Place
    log: Place
    body: float  # The rules' type size.
    row: float  # The height of the log's rows.
    tight: bool  # Whether the spaces for names give up some height too.
    columns: int  # Of boards on the page.
    least: float  # The spacing of dots that it must leave.
    one_line: bool  # Whether the names must take no more.
    share: float = ABOVE  # Of a game's width, for the names.


def tiers(
    style: Style, board: Board, record: bool, with_rules: bool
) -> Iterator[tuple[list[Arrangement], Shares]]:
    """Groups of arrangements, each with the shares of the width that its names may take."""
    roomy, least = row_heights(style)
    rows = (roomy, (roomy + least) / 2, least) if record else (roomy, least)
    columns = {
        1: (1,),
        2: (1, 2) if record or board.rows > board.columns else (1,),
        4: (2,),
        6: (2, 3),
    }[style.page.per_page]
    for places, spacing, shares in _places(style, board, record):
        if not with_rules:
            places = list(dict.fromkeys(("nowhere", log) for _, log in places))
        one_line = style.page.per_page > 1 and shares == _ABOVE
        arrangements = [
            Arrangement(rules, log, body, row, row == least, across, spacing, one_line)
            for row, body, (rules, log), across in product(rows, bodies(style), places, columns)
            if rules in ("below", "beside") or body == bodies(style)[0]
        ]
        yield arrangements, shares


def _places(style: Style, board: Board, record: bool) -> Iterator[tuple[Places, float, Shares]]:
    logs: list[Place] = ["below", "beside"] if record else ["nowhere"]
    together: Places = [("below", log) for log in logs]
    rules_apart: Places = [("apart", log) for log in logs]
    if style.page.per_page > 1:
        shares = _EITHER_LARGE if style.large_print else _EITHER
        if not style.large_print and not record:  # The names take one line if they possibly can.
            yield together, 7 * MM, _ABOVE
        yield together, EASY_SPACING if style.large_print else 7 * MM, shares
        no_rules: Places = [("nowhere", log) for log in logs]
        yield rules_apart if style.large_print else no_rules, LEAST_SPACING, shares
        return
    if record:
        together.insert(1, ("beside", "below"))
    if style.large_print:
        # Large print that left a small board would defeat itself.
        yield together, max(EASY_SPACING, 105 * MM / max(board.rows, board.columns)), _ABOVE
        if record:
            yield rules_apart, EASY_SPACING, _ABOVE
            yield rules_apart, EASY_SPACING, BESIDE
        yield [("apart", "apart" if record else "nowhere")], LEAST_SPACING, _ABOVE
    elif not record:
        yield together, LEAST_SPACING, _ABOVE
    elif len(board.lines) <= _ALWAYS_LOGGED:
        yield together, LOGGED_SPACING, _ABOVE
        yield together, LOGGED_SPACING, BESIDE
        yield together + rules_apart, LEAST_SPACING, _EITHER
        yield [("below", "apart")], LEAST_SPACING, _ABOVE
    else:
        yield together, 14 * MM, _ABOVE
        yield [("below", "apart")], LEAST_SPACING, _ABOVE
