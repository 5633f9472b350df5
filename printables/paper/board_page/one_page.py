"""All of a pair's boards on one page, with their dots the same distance apart."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from printables.errors import LayoutError
from printables.game import Position
from printables.paper.board_page.layout import BoardPageSpec, at_foot, rules_pages
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.grid import gutter, place_board
from printables.paper.model.marks import (
    Diagram,
    Frame,
    Mark,
    Page,
    Slot,
    SlotKey,
    TextStyle,
    extent,
)
from printables.paper.parts.empty_board import dot_size, tagged_board
from printables.paper.parts.how_to_play import rules_panel
from printables.paper.parts.masthead import masthead
from printables.paper.parts.move_log import log_panel, row_heights
from printables.paper.parts.players import players_panel
from printables.paper.style import GAP, Style

_LEAST, _LEAST_LARGE, _MOST = 7 * MM, 16 * MM, 35 * MM  # Between dots.
_PADDING, _BETWEEN = GAP * 0.6, GAP * 0.6
_CLEAR = 2 * MM  # A frame close to the dots would look like a line.
_LARGE_NAMES = 95 * MM  # Whoever reads large print writes large too.
_SHARES = (0.5, 0.43, 0.37, 1)  # Of a frame's width, for the names. At 1 they are above the board.


class Plan(NamedTuple):
    spacing: float
    area: Rect
    columns: int
    share: float
    panel: float  # The height of the names, with their heading and stamp.
    rules: list[Mark]


def lay_out_together(style: Style, specs: Sequence[BoardPageSpec]) -> list[Page]:
    """The boards' page, then any logs, and in large print the rules."""
    boards = [spec.board for spec in specs]
    top, area = masthead(style, specs[0].title)
    rooms: list[tuple[list[Mark], Rect]] = [([], area)] if style.large_print else []
    for body in () if style.large_print else style.sizes.bodies:
        with suppress(LayoutError):
            rooms.append(at_foot(partial(rules_panel, style, boards, size=body), area))
    plans = list(_plans(style, specs, rooms))
    if not plans:
        raise LayoutError(f"one page has no room for {len(boards)} boards with their names")
    widest = max(plan.spacing for plan in plans)
    plan = next(plan for plan in plans if plan.spacing >= 0.92 * widest)
    pages = [[*top, *_games(style, specs, plan), *plan.rules]]
    if specs[0].record:
        roomy, tight = (list(_log_pages(style, specs, row)) for row in row_heights(style))
        pages += tight if len(tight) < len(roomy) else roomy
    return pages if plan.rules else pages + rules_pages(style, boards, top, area)


def _plans(
    style: Style, specs: Sequence[BoardPageSpec], rooms: Sequence[tuple[list[Mark], Rect]]
) -> Iterator[Plan]:
    """Those that fit, from the one with the largest rules and the most room for names."""

    @cache
    def panel(width: float) -> float:
        room = Rect(0, 0, width, 0)
        return max(
            extent(_panel(style, spec, room, 0)).bottom
            for spec in {spec.board: spec for spec in specs}.values()
        )

    least, edges = _LEAST_LARGE if style.large_print else _LEAST, _edges(style, specs[0])
    for (rules, area), columns, share in product(rooms, (1, 2), _SHARES):
        width = area.cells(columns, 1, _BETWEEN)[0].inset(_PADDING).width
        if style.large_print and width * share < _LARGE_NAMES:
            continue
        try:
            depth = panel(width * share)
        except LayoutError:
            continue
        across = (width if share == 1 else width * (1 - share) - _BETWEEN) - edges
        spacing = min(_MOST, across / max(spec.board.columns for spec in specs))
        while spacing >= least:
            plan = Plan(spacing, area, columns, share, depth, rules)
            if _spare(plan, _heights(style, specs, plan)) >= 0:
                yield plan
                break
            spacing -= 0.1 * MM


def _edges(style: Style, spec: BoardPageSpec) -> float:
    """What a board takes up beyond its outermost dots' centres, on two sides together."""
    coordinates = style.sizes.coordinate if spec.record else 0
    return 2 * (_CLEAR + max(style.sizes.dot, coordinates / 2)) + gutter(coordinates)


def _heights(style: Style, specs: Sequence[BoardPageSpec], plan: Plan) -> list[float]:
    """Of each row of frames."""
    heights = []
    for start in range(0, len(specs), plan.columns):
        rows = max(spec.board.rows for spec in specs[start : start + plan.columns])
        board = rows * plan.spacing + _edges(style, specs[0])
        inside = board + plan.panel if plan.share == 1 else max(board, plan.panel)
        heights.append(inside + 2 * _PADDING)
    return heights


def _spare(plan: Plan, heights: Sequence[float]) -> float:
    return plan.area.height - sum(heights) - _BETWEEN * (len(heights) - 1)


def _games(style: Style, specs: Sequence[BoardPageSpec], plan: Plan) -> Iterator[Mark]:
    heights = _heights(style, specs, plan)
    extra, y = _spare(plan, heights) / len(heights), plan.area.y
    frames: list[Rect] = []
    for height in heights:
        frames += plan.area._replace(y=y, height=height + extra).cells(plan.columns, 1, _BETWEEN)
        y = frames[-1].bottom + _BETWEEN
    for cell, (spec, frame) in enumerate(zip(specs, frames, strict=False)):
        inside = frame.inset(_PADDING)
        names = inside._replace(width=inside.width * plan.share)
        yield Frame(frame, style.sizes.line * 0.7)
        yield from _panel(style, spec, names, cell)
        if plan.share == 1:
            room = inside.below(inside.y + plan.panel)
        else:
            room = inside.right_of(names.right + _BETWEEN)
        yield tagged_board(style, _diagram(style, spec, room, plan.spacing))


def _diagram(style: Style, spec: BoardPageSpec, room: Rect, spacing: float) -> Diagram:
    board, coordinates = spec.board, style.sizes.coordinate if spec.record else 0
    most = place_board(board, room, style.sizes.dot, coordinates)
    width, height = board.columns * spacing, board.rows * spacing
    x, y = most.x + (most.width - width) / 2, most.y + (most.height - height) / 2
    dot = dot_size(style, spacing)
    return Diagram(Rect(x, y, width, height), Position(board), dot, coordinates=coordinates)


def _label(style: Style, spec: BoardPageSpec, area: Rect, cell: int) -> list[Mark]:
    """The board's size, and the stamp that says which game it is for."""
    size = style.wording("sheet.size", rows=spec.board.rows, columns=spec.board.columns)
    heading = style.heading(size, area)
    if not spec.stamps:
        return [heading]
    small = TextStyle(style.sizes.small)
    # The samples are the longest stamps but, digit for digit, perhaps not quite the widest.
    depth = style.lettering.depth(spec.stamps, area.width * 0.92, small)
    rect = area._replace(y=heading.rect.bottom, height=depth)
    return [heading, Slot(rect, SlotKey("stamp", cell), small, small.size)]


def _panel(style: Style, spec: BoardPageSpec, area: Rect, cell: int) -> list[Mark]:
    label = _label(style, spec, area, cell)
    below = area.below(extent(label).bottom + 1 * MM)
    return label + players_panel(style, below, spec.names, cell, style.sizes.writing * 0.8)


def _log_pages(style: Style, specs: Sequence[BoardPageSpec], row: float) -> Iterator[Page]:
    top, whole = masthead(style, specs[0].title)
    page, area = list(top), whole
    for cell, spec in enumerate(specs):
        moves = range(1, len(spec.board.lines) + 1)
        while moves:
            label = _label(style, spec, area, cell)
            try:
                log, moves = log_panel(style, moves, area.below(extent(label).bottom + 1 * MM), row)
            except LayoutError:
                if area == whole:
                    raise
                yield page
                page, area = list(top), whole
                continue
            page += label + log
            area = area.below(extent(log).bottom + 2 * GAP)
    yield page
