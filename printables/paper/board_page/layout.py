"""Arranges one board's pages: tries each sensible way, and keeps the one that plays best."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printables.errors import LayoutError
from printables.game import Board, Position
from printables.notes import Note, note
from printables.paper.board_page.arrangements import EASY_SPACING, Arrangement, tiers
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.grid import place_board
from printables.paper.model.marks import (
    Diagram,
    Frame,
    Mark,
    Page,
    Slot,
    SlotKey,
    TextStyle,
    extent,
    rule,
)
from printables.paper.parts.empty_board import dot_size, tagged_board
from printables.paper.parts.how_to_play import rule_steps, rules_panel, worked_example
from printables.paper.parts.masthead import masthead
from printables.paper.parts.move_log import log_panel, row_heights
from printables.paper.parts.players import players_panel
from printables.paper.style import GAP, Style


@dataclass(frozen=True)
class BoardPageSpec:
    """What a board's pages must hold."""

    board: Board
    title: str
    record: bool = False
    names: Collection[str] = ()  # Every name that may be filled in.
    stamps: Collection[str] = ()  # The longest lines that say which game a page is for.


class Arranged(NamedTuple):
    arrangement: Arrangement
    page: Page
    spacing: float


class BoardPages(NamedTuple):
    pages: list[Page]  # The board's own, and any that follow it.
    notes: list[Note]


def lay_out(style: Style, spec: BoardPageSpec) -> BoardPages:
    """Raises LayoutError if nothing fits."""
    try:
        best = _best(style, spec)
        pages = [best.page]
        if best.arrangement.log == "apart":
            roomy, tight = (list(_log_pages(style, spec, row)) for row in row_heights(style))
            pages += tight if len(tight) < len(roomy) else roomy
        if best.arrangement.rules == "apart":
            pages += rules_pages(style, [spec.board], *_top(style, spec))
    except LayoutError as error:
        raise LayoutError(f"for the {spec.board} board, {error}") from None
    if best.arrangement.rules == "nowhere":
        lost = note(f"There is no room for the rules on the page of {spec.board} boards.")
        return BoardPages(pages, [lost])
    return BoardPages(pages, [])


def _best(style: Style, spec: BoardPageSpec) -> Arranged:
    failure = LayoutError()
    for arrangements, least in tiers(style, spec.board, spec.record):
        fitting = []
        for arrangement in arrangements:
            try:
                fitting.append(_arrange(style, spec, arrangement, least))
            except LayoutError as error:
                failure = error
            if fitting and fitting[0].spacing >= EASY_SPACING and not spec.record:
                break  # It has the largest type, and nothing needs to give.
        if fitting:
            widest = max(each.spacing for each in fitting)
            enough = max(0.85 * widest, min(widest, EASY_SPACING))
            return next(each for each in fitting if each.spacing >= enough)
    raise failure


def _top(style: Style, spec: BoardPageSpec) -> tuple[list[Mark], Rect]:
    rows, columns = spec.board.rows, spec.board.columns
    return masthead(
        style,
        spec.title,
        style.wording("sheet.size", rows=rows, columns=columns),
        style.wording("sheet.dots", rows=rows + 1, columns=columns + 1),
    )


def _stamp(style: Style, spec: BoardPageSpec, area: Rect, cell: int) -> tuple[list[Mark], Rect]:
    if not spec.stamps:
        return [], area
    small = TextStyle(style.sizes.small)
    type = TextStyle(style.sizes.bodies[0]) if style.per_page == 1 else small
    # The samples are the longest stamps but, digit for digit, perhaps not quite the widest.
    depth = max(type.leading, style.lettering.depth(spec.stamps, area.width * 0.92, small))
    rect = Rect(area.x, area.y - GAP / 2 * (style.per_page == 1), area.width, depth)
    return [Slot(rect, SlotKey("stamp", cell), type, small.size)], area.below(rect.bottom + 1 * MM)


def at_foot(panel: Callable[[Rect], list[Mark]], area: Rect) -> tuple[list[Mark], Rect]:
    """A panel's height is known only once it has been set, so it is set twice."""
    top = area.bottom - (extent(panel(area)).bottom - area.y)
    if top < area.y:
        raise LayoutError("there is no room for the board")
    return panel(area.below(top - 0.01)), area.above(top - GAP)


def _arrange(style: Style, spec: BoardPageSpec, arrangement: Arrangement, least: float) -> Arranged:
    page, area = _top(style, spec)
    rules: list[Mark] = []
    if arrangement.rules == "below":
        rules, area = at_foot(
            lambda room: rules_panel(style, [spec.board], room, arrangement.body), area
        )
        if arrangement.log != "below" and style.per_page == 1:
            rules.append(rule(area, area.bottom + GAP * 0.4))
    for number, cell in enumerate(
        area.cells(arrangement.columns, style.per_page // arrangement.columns, GAP * 0.6)
    ):
        if style.per_page > 1:
            page.append(Frame(cell, style.sizes.line * 0.7))
            cell = cell.inset(GAP / 2)
        marks, spacing = _game(style, spec, arrangement, least, cell, number)
        page += marks
    return Arranged(arrangement, page + rules, spacing)


def _game(
    style: Style, spec: BoardPageSpec, arrangement: Arrangement, least: float, area: Rect, cell: int
) -> tuple[list[Mark], float]:
    """One board with everything that is written on for it, and the spacing of its dots."""
    board = spec.board

    def log_in(room: Rect) -> list[Mark]:
        marks, left_over = log_panel(style, range(1, len(board.lines) + 1), room, arrangement.row)
        if left_over:
            raise LayoutError("there is no room for the log of moves")
        return marks

    stamp, area = _stamp(style, spec, area, cell)
    writing = style.sizes.writing * (0.75 if arrangement.tight or style.per_page > 1 else 1)
    players = players_panel(style, area, spec.names, cell, writing)
    area = area.below(extent(players).bottom + (GAP if style.per_page == 1 else GAP / 2))
    around: list[Mark] = []
    if arrangement.log == "below":
        around, area = at_foot(log_in, area)
    elif arrangement.log == "beside":
        split = area.x + area.width * (0.52 if len(board.lines) < 60 else 0.42)
        around, area = log_in(area.right_of(split)), area.left_of(split - GAP)
    if arrangement.rules == "beside":
        split = area.right - arrangement.body * 15.5
        around += _within(area, rules_panel(style, [board], area.right_of(split), arrangement.body))
        area = area.left_of(split - GAP * 1.35)
    diagram = _grid(style, spec, area, least)
    return [*stamp, *players, tagged_board(style, diagram), *around], diagram.spacing


def _within(area: Rect, rules: list[Mark]) -> list[Mark]:
    if extent(rules).bottom > area.bottom:
        raise LayoutError("there is no room for the rules")
    return rules


def _grid(style: Style, spec: BoardPageSpec, area: Rect, least: float) -> Diagram:
    board, sizes = spec.board, style.sizes
    coordinates = sizes.coordinate if spec.record else 0
    rect = place_board(board, area, sizes.dot, coordinates)
    # Where it can be spared, clear paper round the grid keeps it apart from the writing.
    least, widest = max(least, TextStyle(coordinates).leading), rect.width / board.columns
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
    return Diagram(rect, Position(board), dot_size(style, spacing), coordinates=coordinates)


def _log_pages(style: Style, spec: BoardPageSpec, row: float) -> Iterator[Page]:
    moves = range(1, len(spec.board.lines) + 1)
    while moves:
        top, area = _top(style, spec)
        stamp, area = _stamp(style, spec, area, 0)
        log, moves = log_panel(style, moves, area, row)
        yield [*top, *stamp, *log]


def rules_pages(style: Style, boards: Sequence[Board], top: Page, area: Rect) -> list[Page]:
    size = style.sizes.bodies[0]
    rules = rules_panel(style, boards, area, size)
    if extent(rules).bottom <= area.bottom:
        return [top + rules]
    parts = rule_steps(style, boards, area, size), worked_example(style, area, size)
    return [top + _within(area, part) for part in parts]
