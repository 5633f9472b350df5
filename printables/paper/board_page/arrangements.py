"""The ways to divide the room round a board, in order of preference."""

from collections.abc import Iterator
from itertools import product
from typing import Literal, NamedTuple

from printables.game import Board
from printables.paper.board_page.spec import PageSpec
from printables.paper.model.geometry import MM
from printables.paper.style import Style

LEAST_SPACING = 6 * MM
EASY_SPACING = 20 * MM  # Dots this far apart are worth smaller type and tighter rows.
_FRAMED_SPACING = 7 * MM  # Where several boards share a page.
_LOGGED_SPACING = 10 * MM  # Dots this close are worth it, to keep a log and the rules with them.
_ALWAYS_LOGGED = len(Board(6, 6).lines)

# The share of a game's width that the names take, with the roomiest first.
ABOVE = 1.0
_BESIDE = (0.55, 0.5, 0.43, 0.37)
_EITHER = (ABOVE, *_BESIDE)

Place = Literal["below", "beside", "apart", "nowhere"]
Places = list[tuple[Place, Place]]  # For the rules, and for the log.


class Tier(NamedTuple):
    """Arrangements that are as good as each other, so that the board's size decides."""

    places: Places
    least: float  # The spacing of dots that they must leave.
    shares: tuple[float, ...] = (ABOVE,)
    one_line: bool = False  # Whether the names must take no more.


class Arrangement(NamedTuple):
    rules: Place
    log: Place
    body: float  # The rules' type size.
    tight: bool  # Whether the spaces to write in give up some height.
    columns: int  # Of boards on the page.
    least: float
    one_line: bool
    share: float = ABOVE


def arrangements(style: Style, spec: PageSpec, tier: Tier) -> Iterator[Arrangement]:
    """A tier's arrangements, from the one with the most room to write and the largest type."""
    board, page = spec.boards[0], style.page
    wide = page.one_page or page.record or board.rows > board.columns
    columns = {4: (2,), 6: (2, 3)}.get(page.per_page, (1, 2)[: len(spec.boards) if wide else 1])
    bodies = (18,) if style.large_print else (11, 10, 9)
    places = dict.fromkeys((rules if spec.rules else "nowhere", log) for rules, log in tier.places)
    for tight, body, (rules, log), across in product((False, True), bodies, places, columns):
        if rules in ("below", "beside") or body == bodies[0]:
            yield Arrangement(rules, log, body, tight, across, tier.least, tier.one_line)


def tiers(style: Style, spec: PageSpec) -> Iterator[Tier]:
    """From the best. The last has the names above, so its failure is the board's own."""
    board, record, large = spec.boards[0], style.page.record, style.large_print
    logs: list[Place] = ["below", "beside"] if record else ["nowhere"]
    later: Place = "apart" if record else "nowhere"
    together: Places = [("below", log) for log in logs]
    rules_apart: Places = [("apart", log) for log in logs]
    if style.page.one_page and len(spec.boards) > 1:
        rules: Place = "apart" if large else "below"
        least, shares = 16 * MM if large else _FRAMED_SPACING, (*_BESIDE, ABOVE)
        if record:
            yield Tier([(rules, "below")], max(least, _LOGGED_SPACING), shares)
        yield Tier([(rules, later)], least, shares)
    elif len(spec.boards) > 1:
        if not (large or record or spec.in_boxes.least_spacing):
            yield Tier(together, _FRAMED_SPACING, one_line=True)
        yield Tier(together, EASY_SPACING if large else _FRAMED_SPACING, _EITHER)
        rules = "apart" if large else "nowhere"
        yield Tier([(rules, log) for log in logs], LEAST_SPACING, _EITHER)
        yield Tier([("apart" if record else rules, later)], LEAST_SPACING, (*_BESIDE, ABOVE))
    elif large:  # Large print that left a small board would defeat itself.
        yield Tier(together, max(EASY_SPACING, 105 * MM / max(board.rows, board.columns)))
        if record:
            yield Tier(rules_apart, EASY_SPACING, _EITHER)
        yield Tier([("apart", later)], LEAST_SPACING)
    else:
        if record:
            together.insert(1, ("beside", "below"))
            if len(board.lines) <= _ALWAYS_LOGGED:
                yield Tier(together, _LOGGED_SPACING)
                yield Tier(together, _LOGGED_SPACING, _BESIDE)
            else:
                yield Tier(together, 14 * MM)
        yield Tier([("below", later)], LEAST_SPACING)
        if record or style.page.number_lines:
            yield Tier([("apart", later)], LEAST_SPACING)
