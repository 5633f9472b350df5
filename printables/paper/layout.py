"""Arranges one board's pages: tries each sensible plan, and keeps the one that plays best."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple

from printables.errors import LayoutError
from printables.game import Board, Position
from printables.paper.board import place_board
from printables.paper.geometry import MM, Rect
from printables.paper.log import log_panel, row_heights
from printables.paper.marks import Diagram, Mark, Page, Slot, Tagged, Type, extent, rule
from printables.paper.players import players_panel
from printables.paper.rules import rules_panel
from printables.paper.style import GAP, Style

LEAST_SPACING = 6 * MM
_EASY_SPACING = 20 * MM  # Dots this far apart are worth smaller type and tighter rows.
_ALWAYS_LOGGED = len(Board(6, 6).lines)

Place = Literal["below", "beside", "apart", "nowhere"]


@dataclass(frozen=True)
class Brief:
    """What a board's pages must hold."""

    board: Board
    title: str
    record: bool = False
    names: Collection[str] = ()  # Every name that may be filled in.
    stamps: Collection[str] = ()  # The longest lines that say which game a page is for.


class Plan(NamedTuple):
    rules: Place
    log: Place
    body: float
    row: float


class Arranged(NamedTuple):
    plan: Plan
    page: Page
    spacing: float


def lay_out(style: Style, brief: Brief) -> list[Page]:
    """The board's page, and any that follow it. Raises LayoutError if nothing fits."""
    best = _best(style, brief)
    pages = [best.page]
    if best.plan.log == "apart":
        pages += _log_pages(style, brief)
    if best.plan.rules == "apart":
        pages.append(_rules_page(style, brief))
    return pages


def _choices(style: Style, brief: Brief) -> Iterator[tuple[list[tuple[Place, Place]], float]]:
    """Places for the rules and the log, best first, with the spacing that each must leave."""
    if not brief.record:
        yield [("below", "nowhere")], LEAST_SPACING
        return
    together: list[tuple[Place, Place]] = [
        ("below", "below"),
        ("beside", "below"),
        ("below", "beside"),
    ]
    if len(brief.board.lines) <= _ALWAYS_LOGGED:
        yield together, 10 * MM
        yield [*together, ("apart", "below"), ("apart", "beside")], LEAST_SPACING
    else:
        yield together, 14 * MM
    yield [("below", "apart")], LEAST_SPACING


def _best(style: Style, brief: Brief) -> Arranged:
    failure = LayoutError()
    for places, least in _choices(style, brief):
        fitting = []
        rows = row_heights(style)
        rows_to_try = (rows[0], sum(rows) / 2, rows[1]) if brief.record else rows
        for row, body, (rules, log) in product(rows_to_try, style.sizes.bodies, places):
            try:
                fitting.append(_arrange(style, brief, Plan(rules, log, body, row), least))
                if fitting[0].spacing >= _EASY_SPACING and not brief.record:
                    break  # It has the largest type, and nothing needs to give.
            except LayoutError as error:
                failure = error
        if fitting:
            widest = max(each.spacing for each in fitting)
            enough = max(0.85 * widest, min(widest, _EASY_SPACING))
            return next(each for each in fitting if each.spacing >= enough)
    raise failure


def _top(style: Style, brief: Brief) -> tuple[list[Mark], Rect]:
    rows, columns = brief.board.rows, brief.board.columns
    return style.masthead(
        brief.title,
        style.wording("sheet.size", rows=rows, columns=columns),
        style.wording("sheet.dots", rows=rows + 1, columns=columns + 1),
    )


def _stamp(style: Style, brief: Brief, area: Rect, cell: int) -> tuple[list[Mark], Rect]:
    if not brief.stamps:
        return [], area
    small = Type(style.sizes.small)
    type = Type(style.sizes.bodies[0])
    # The samples are the longest stamps but, digit for digit, perhaps not quite the widest.
    depth = max(type.leading, style.lettering.depth(brief.stamps, area.width * 0.92, small))
    rect = Rect(area.x, area.y - GAP / 2, area.width, depth)
    return [Slot(rect, f"stamp {cell}", type, small.size)], area.below(rect.bottom + 1 * MM)


def _at_foot(panel: Callable[[Rect], list[Mark]], area: Rect) -> tuple[list[Mark], Rect]:
    """A panel's height is known only once it has been set, so it is set twice."""
    top = area.bottom - (extent(panel(area)).bottom - area.y)
    if top < area.y:
        raise LayoutError("there is no room for the board")
    return panel(area.below(top - 0.01)), area.above(top - GAP)


def _arrange(style: Style, brief: Brief, plan: Plan, least: float) -> Arranged:
    board = brief.board

    def rules_in(room: Rect) -> list[Mark]:
        return rules_panel(style, board, room, plan.body)

    def log_in(room: Rect) -> list[Mark]:
        marks, left_over = log_panel(style, range(1, len(board.lines) + 1), room, plan.row)
        if left_over:
            raise LayoutError("there is no room for the log of moves")
        return marks

    page, area = _top(style, brief)
    rules: list[Mark] = []
    log: list[Mark] = []
    if plan.rules == "below":
        rules, area = _at_foot(rules_in, area)
        if plan.log != "below":
            rules.append(rule(area, area.bottom + GAP * 0.4))
    stamp, area = _stamp(style, brief, area, 0)
    tight = plan.row == row_heights(style)[1]
    players = players_panel(
        style, area, brief.names, 0, style.sizes.writing * (0.75 if tight else 1)
    )
    area = area.below(extent(players).bottom + GAP)
    if plan.log == "below":
        log, area = _at_foot(log_in, area)
    elif plan.log == "beside":
        split = area.x + area.width * 0.52
        log, area = log_in(area.right_of(split)), area.left_of(split - GAP)
    if plan.rules == "beside":
        split = area.right - plan.body * 15.5
        rules = rules_in(area.right_of(split))
        if extent(rules).bottom > area.bottom:
            raise LayoutError("there is no room for the rules")
        area = area.left_of(split - GAP * 1.35)
    diagram = _grid(style, brief, area, least)
    description = style.wording(
        "sheet.board_description", rows=board.rows + 1, columns=board.columns + 1
    )
    page += [*stamp, *players, Tagged("Figure", [diagram], description), *log, *rules]
    return Arranged(plan, page, diagram.spacing)


def _grid(style: Style, brief: Brief, area: Rect, least: float) -> Diagram:
    board, sizes = brief.board, style.sizes
    coordinates = sizes.coordinate if brief.record else 0
    rect = place_board(board, area, sizes.dot, coordinates)
    # Where it can be spared, clear paper round the grid keeps it apart from the writing.
    for margin in (GAP / 2, GAP, GAP * 1.5):
        airy = place_board(board, area.inset(margin), sizes.dot, coordinates)
        if airy.width / board.columns >= _EASY_SPACING:
            rect = airy
    spacing = rect.width / board.columns
    least = max(least, Type(coordinates).leading)
    if spacing < least:
        raise LayoutError(f"its dots would be under {least / MM:.0f} mm apart")
    dot = sizes.dot * min(1, 0.35 + spacing / (40 * MM))
    return Diagram(rect, Position(board), dot, coordinates=coordinates)


def _log_pages(style: Style, brief: Brief) -> Iterator[Page]:
    moves = range(1, len(brief.board.lines) + 1)
    while moves:
        top, area = _top(style, brief)
        stamp, area = _stamp(style, brief, area, 0)
        log, moves = log_panel(style, moves, area, row_heights(style)[0])
        yield [*top, *stamp, *log]


def _rules_page(style: Style, brief: Brief) -> Page:
    top, area = _top(style, brief)
    rules = rules_panel(style, brief.board, area, style.sizes.bodies[0])
    if extent(rules).bottom > area.bottom:
        raise LayoutError("there is no room for the rules")
    return [*top, *rules]
