"""All of a pair's boards on one page, with their dots the same distance apart."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from printables.errors import LayoutError
from printables.paper.board_page.arrangements import (
    ABOVE,
    BESIDE,
    BETWEEN,
    LOGGED_SPACING,
    at_foot,
    board_room,
    names_room,
)
from printables.paper.board_page.following import following_pages
from printables.paper.board_page.spec import (
    BoardPageSpec,
    board_marks,
    empty_board,
    size_of,
    stamp_slot,
    table_masthead,
)
from printables.paper.model.geometry import MM, Rect, gutter
from printables.paper.model.marks import Mark, Page, card, extent
from printables.paper.parts.how_to_play import rules_panel
from printables.paper.parts.interim import bodies, headed
from printables.paper.parts.move_log import row_heights, whole_log
from printables.paper.parts.players import players_panel
from printables.paper.style import GAP, Style

_LEAST, _LEAST_LARGE = 7 * MM, 16 * MM  # Between dots.
_PADDING = GAP * 0.6
_CLEAR = 2 * MM  # A frame close to the dots would look like a line.


class OnePagePlan(NamedTuple):
    spacing: float
    area: Rect
    columns: int
    share: float
    panel: float  # The height of the names, with their heading and stamp.
    rules: list[Mark]
    logs: Sequence[float]  # The height that each board's log takes in its frame, or 0.


def lay_out_together(style: Style, specs: Sequence[BoardPageSpec]) -> list[Page]:
    """The boards' page, then any logs that it has no room for, and in large print the rules."""
    boards = [spec.board for spec in specs]
    top, area = table_masthead(style, specs[0])
    rules = None if style.large_print else specs[0].rules
    rooms: list[tuple[list[Mark], Rect]] = [] if rules else [([], area)]
    if rules:
        for body in bodies(style):
            with suppress(LayoutError):
                rooms.append(at_foot(partial(rules_panel, style, rules, size=body), area))
    logged = list(_plans(style, specs, rooms, logged=True)) if specs[0].record else []
    plans = logged or list(_plans(style, specs, rooms, logged=False))
    if not plans:
        raise LayoutError(f"one page has no room for {len(boards)} boards with their names")
    widest = max(plan.spacing for plan in plans)
    plan = next(plan for plan in plans if plan.spacing >= 0.92 * widest)
    logs = specs[0].record and not logged
    after = following_pages(style, specs, top, area, logs=logs, rules=not plan.rules)
    return [[*top, *_games(style, specs, plan), *plan.rules], *after]


def _plans(
    style: Style,
    specs: Sequence[BoardPageSpec],
    rooms: Sequence[tuple[list[Mark], Rect]],
    *,
    logged: bool,
) -> Iterator[OnePagePlan]:
    """Those that fit, from the one with the largest rules and the most room for names."""

    @cache
    def panel(width: float) -> float:
        room = Rect(0, 0, width, 0)
        return max(
            extent(_panel(style, spec, room, 0)).bottom
            for spec in {spec.board: spec for spec in specs}.values()
        )

    @cache
    def logs(width: float) -> list[float]:
        room = Rect(0, 0, width, style.paper.height)
        return [extent(_log(style, spec, room)).bottom + GAP if logged else 0 for spec in specs]

    least = _LEAST_LARGE if style.large_print else LOGGED_SPACING if logged else _LEAST
    for (rules, area), columns, share in product(rooms, (1, 2), (*BESIDE, ABOVE)):
        inside = area.cells(columns, 1, BETWEEN)[0].inset(_PADDING)
        try:
            depth, feet = panel(names_room(style, inside, share).width), logs(inside.width)
        except LayoutError:
            continue
        across = board_room(inside, share, depth).width - _edges(style, specs[0])
        spacing = min(
            specs[0].most_spacing, across / max(spec.margins.span(spec.board)[0] for spec in specs)
        )
        while spacing >= least:
            plan = OnePagePlan(spacing, area, columns, share, depth, rules, feet)
            if _spare(plan, _heights(style, specs, plan)) >= 0:
                yield plan
                break
            spacing -= 0.1 * MM


def _edges(style: Style, spec: BoardPageSpec) -> float:
    """What a board takes up beyond its outermost dots' centres, on two sides together."""
    coordinates = style.sizes.caption if spec.record else 0
    return 2 * (_CLEAR + max(style.sizes.dot, coordinates / 2)) + gutter(coordinates)


def _heights(style: Style, specs: Sequence[BoardPageSpec], plan: OnePagePlan) -> list[float]:
    """Of each row of frames."""
    heights = []
    for start in range(0, len(specs), plan.columns):
        rows = max(spec.margins.span(spec.board)[1] for spec in specs[start : start + plan.columns])
        board = rows * plan.spacing + _edges(style, specs[0])
        inside = board + plan.panel if plan.share == ABOVE else max(board, plan.panel)
        heights.append(inside + max(plan.logs[start : start + plan.columns]) + 2 * _PADDING)
    return heights


def _spare(plan: OnePagePlan, heights: Sequence[float]) -> float:
    return plan.area.height - sum(heights) - BETWEEN * (len(heights) - 1)


def _games(style: Style, specs: Sequence[BoardPageSpec], plan: OnePagePlan) -> Iterator[Mark]:
    heights = _heights(style, specs, plan)
    extra, y = _spare(plan, heights) / len(heights), plan.area.y
    frames: list[Rect] = []
    for height in heights:
        frames += plan.area._replace(y=y, height=height + extra).cells(plan.columns, 1, BETWEEN)
        y = frames[-1].bottom + BETWEEN
    for cell, (spec, frame) in enumerate(zip(specs, frames, strict=False)):
        inside = frame.inset(_PADDING)
        foot = inside.bottom - plan.logs[cell]
        room = board_room(inside.above(foot), plan.share, plan.panel)
        yield card(frame, style.sizes.line)
        yield from _panel(style, spec, names_room(style, inside, plan.share), cell)
        yield from board_marks(style, spec, empty_board(style, spec, room, plan.spacing))
        if plan.logs[cell]:
            yield from _log(style, spec, inside.below(foot + GAP - 0.01))


def _panel(style: Style, spec: BoardPageSpec, area: Rect, cell: int) -> list[Mark]:
    """The board's size, the stamp that says which game it is for, and the names."""
    heading = headed(style, size_of(style, spec.board), area)
    stamp, _ = stamp_slot(style, spec, area.below(heading.rect.bottom), cell)
    label = [heading, *stamp]
    below = area.below(extent(label).bottom + 1 * MM)
    writing = style.sizes.writing * 0.75
    return label + players_panel(style, spec.seats, below, cell, writing, brief=True)


def _log(style: Style, spec: BoardPageSpec, area: Rect) -> list[Mark]:
    return whole_log(style, spec.board, area, min(row_heights(style)))
