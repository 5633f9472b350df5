"""Arranges one board's pages: tries each sensible plan, and keeps the one that plays best."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from printables.errors import LayoutError
from printables.game import Board, Position
from printables.paper.board import place_board
from printables.paper.geometry import MM, Rect
from printables.paper.log import log_panel, row_heights
from printables.paper.marks import Diagram, Frame, Mark, Page, Slot, Tagged, Type, extent, rule
from printables.paper.plans import EASY_SPACING, Plan, tiers
from printables.paper.players import players_panel
from printables.paper.rules import rule_steps, rules_panel, worked_example
from printables.paper.style import GAP, Style


@dataclass(frozen=True)
class Brief:
    """What a board's pages must hold."""

    board: Board
    title: str
    record: bool = False
    names: Collection[str] = ()  # Every name that may be filled in.
    stamps: Collection[str] = ()  # The longest lines that say which game a page is for.


class Arranged(NamedTuple):
    plan: Plan
    page: Page
    spacing: float


def lay_out(style: Style, brief: Brief) -> list[Page]:
    """The board's page, and any that follow it. Raises LayoutError if nothing fits."""
    try:
        best = _best(style, brief)
        pages = [best.page]
        if best.plan.log == "apart":
            roomy, tight = (list(_log_pages(style, brief, row)) for row in row_heights(style))
            pages += tight if len(tight) < len(roomy) else roomy
        if best.plan.rules == "apart":
            pages += _rules_pages(style, brief)
    except LayoutError as error:
        raise LayoutError(f"for the {brief.board} board, {error}") from None
    if best.plan.rules == "nowhere":
        style.notes[f"There is no room for the rules on the page of {brief.board} boards."] = None
    return pages


def _best(style: Style, brief: Brief) -> Arranged:
    failure = LayoutError()
    for plans, least in tiers(style, brief.board, brief.record):
        fitting = []
        for plan in plans:
            try:
                fitting.append(_arrange(style, brief, plan, least))
            except LayoutError as error:
                failure = error
            if fitting and fitting[0].spacing >= EASY_SPACING and not brief.record:
                break  # It has the largest type, and nothing needs to give.
        if fitting:
            widest = max(each.spacing for each in fitting)
            enough = max(0.85 * widest, min(widest, EASY_SPACING))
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
    type = Type(style.sizes.bodies[0]) if style.per_page == 1 else small
    # The samples are the longest stamps but, digit for digit, perhaps not quite the widest.
    depth = max(type.leading, style.lettering.depth(brief.stamps, area.width * 0.92, small))
    rect = Rect(area.x, area.y - GAP / 2 * (style.per_page == 1), area.width, depth)
    return [Slot(rect, f"stamp {cell}", type, small.size)], area.below(rect.bottom + 1 * MM)


def _at_foot(panel: Callable[[Rect], list[Mark]], area: Rect) -> tuple[list[Mark], Rect]:
    """A panel's height is known only once it has been set, so it is set twice."""
    top = area.bottom - (extent(panel(area)).bottom - area.y)
    if top < area.y:
        raise LayoutError("there is no room for the board")
    return panel(area.below(top - 0.01)), area.above(top - GAP)


def _arrange(style: Style, brief: Brief, plan: Plan, least: float) -> Arranged:
    page, area = _top(style, brief)
    rules: list[Mark] = []
    if plan.rules == "below":
        rules, area = _at_foot(lambda room: rules_panel(style, brief.board, room, plan.body), area)
        if plan.log != "below" and style.per_page == 1:
            rules.append(rule(area, area.bottom + GAP * 0.4))
    for number, cell in enumerate(
        area.cells(plan.columns, style.per_page // plan.columns, GAP * 0.6)
    ):
        if style.per_page > 1:
            page.append(Frame(cell, style.sizes.line * 0.7))
            cell = cell.inset(GAP / 2)
        marks, spacing = _game(style, brief, plan, least, cell, number)
        page += marks
    return Arranged(plan, page + rules, spacing)


def _game(
    style: Style, brief: Brief, plan: Plan, least: float, area: Rect, cell: int
) -> tuple[list[Mark], float]:
    """One board with everything that is written on for it, and the spacing of its dots."""
    board = brief.board

    def log_in(room: Rect) -> list[Mark]:
        marks, left_over = log_panel(style, range(1, len(board.lines) + 1), room, plan.row)
        if left_over:
            raise LayoutError("there is no room for the log of moves")
        return marks

    stamp, area = _stamp(style, brief, area, cell)
    writing = style.sizes.writing * (0.75 if plan.tight or style.per_page > 1 else 1)
    players = players_panel(style, area, brief.names, cell, writing)
    area = area.below(extent(players).bottom + (GAP if style.per_page == 1 else GAP / 2))
    around: list[Mark] = []
    if plan.log == "below":
        around, area = _at_foot(log_in, area)
    elif plan.log == "beside":
        split = area.x + area.width * (0.52 if len(board.lines) < 60 else 0.42)
        around, area = log_in(area.right_of(split)), area.left_of(split - GAP)
    if plan.rules == "beside":
        split = area.right - plan.body * 15.5
        around += _within(area, rules_panel(style, board, area.right_of(split), plan.body))
        area = area.left_of(split - GAP * 1.35)
    diagram = _grid(style, brief, area, least)
    description = style.wording(
        "sheet.board_description", rows=board.rows + 1, columns=board.columns + 1
    )
    return [*stamp, *players, Tagged("Figure", [diagram], description), *around], diagram.spacing


def _within(area: Rect, rules: list[Mark]) -> list[Mark]:
    if extent(rules).bottom > area.bottom:
        raise LayoutError("there is no room for the rules")
    return rules


def _grid(style: Style, brief: Brief, area: Rect, least: float) -> Diagram:
    board, sizes = brief.board, style.sizes
    coordinates = sizes.coordinate if brief.record else 0
    rect = place_board(board, area, sizes.dot, coordinates)
    # Where it can be spared, clear paper round the grid keeps it apart from the writing.
    least, widest = max(least, Type(coordinates).leading), rect.width / board.columns
    enough = EASY_SPACING
    if style.per_page > 1 or widest < enough:  # A rule close to the dots would look like a line.
        enough = max(least, min(enough, 0.9 * widest))
    for margin in (GAP / 2, GAP, GAP * 1.5):
        airy = place_board(board, area.inset(margin), sizes.dot, coordinates)
        if airy.width / board.columns >= enough:
            rect = airy
    spacing = rect.width / board.columns
    if spacing < least:
        raise LayoutError(f"the dots would be under {least / MM:.0f} mm apart")
    dot = sizes.dot * min(1, 0.35 + spacing / (40 * MM))
    return Diagram(rect, Position(board), dot, coordinates=coordinates)


def _log_pages(style: Style, brief: Brief, row: float) -> Iterator[Page]:
    moves = range(1, len(brief.board.lines) + 1)
    while moves:
        top, area = _top(style, brief)
        stamp, area = _stamp(style, brief, area, 0)
        log, moves = log_panel(style, moves, area, row)
        yield [*top, *stamp, *log]


def _rules_pages(style: Style, brief: Brief) -> list[Page]:
    top, area = _top(style, brief)
    size = style.sizes.bodies[0]
    rules = rules_panel(style, brief.board, area, size)
    if extent(rules).bottom <= area.bottom:
        return [top + rules]
    parts = rule_steps(style, brief.board, area, size), worked_example(style, area, size)
    return [top + _within(area, part) for part in parts]
