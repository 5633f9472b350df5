"""Arranges one board's pages: tries each sensible way, and keeps the one that plays best."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import NamedTuple

from printables.errors import LayoutError
from printables.notes import Note, note
from printables.paper.board_page.arrangements import (
    ABOVE,
    BETWEEN,
    EASY_SPACING,
    Arrangement,
    at_foot,
    board_room,
    names_room,
    tiers,
    within,
)
from printables.paper.board_page.following import following_pages
from printables.paper.board_page.spec import (
    BoardPageSpec,
    board_marks,
    board_masthead,
    empty_board,
    stamp_slot,
)
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Diagram, Mark, Page, TextStyle, card, extent
from printables.paper.parts.how_to_play import Rules, rules_panel
from printables.paper.parts.icons import Mood, mascot, star
from printables.paper.parts.move_log import whole_log
from printables.paper.parts.picture_boards import shape_name
from printables.paper.parts.players import on_one_line, players_panel
from printables.paper.style import GAP, Style


class LayoutFit(NamedTuple):
    arrangement: Arrangement
    spacing: float


class BoardPages(NamedTuple):
    pages: list[Page]  # The board's own, and any that follow it.
    notes: list[Note]


def lay_out(style: Style, spec: BoardPageSpec) -> BoardPages:
    """Raises LayoutError if nothing fits."""
    kind = (shape_name(spec.board) or "picture") if spec.board.gaps else spec.board
    try:
        top, area = board_masthead(style, spec)
        best, marks = _arrange(style, spec, area)
        logs, rules = best.log == "apart", best.rules == "apart"
        after = following_pages(
            style, [spec] * style.page.per_page, top, area, logs=logs, rules=rules
        )
    except LayoutError as error:
        raise LayoutError(f"for the {kind} board, {error}") from None
    lost = note(f"There is no room for the rules on the page of {kind} boards.")
    notes = [lost] if spec.rules and best.rules == "nowhere" else []
    return BoardPages([top + marks, *after], notes)


def _arrange(style: Style, spec: BoardPageSpec, area: Rect) -> tuple[Arrangement, list[Mark]]:
    """The best arrangement, and what it puts under the masthead."""
    inset = GAP / 2 if style.page.per_page > 1 else 0

    @cache
    def rules_below(body: float) -> tuple[list[Mark], Rect]:
        if not spec.rules:
            return [], area
        return at_foot(partial(rules_panel, style, spec.rules, size=body), area)

    def cells(way: Arrangement) -> list[Rect]:
        room = rules_below(way.body)[1] if way.rules == "below" else area
        return room.cells(way.columns, style.page.per_page // way.columns, BETWEEN)

    def spacing(way: Arrangement) -> float:
        """The cells are alike, so the first stands for them all."""
        return game_marks(style, spec, way, cells(way)[0].inset(inset), 0)[1]

    best = _best(style, spec, spacing)
    marks: list[Mark] = []
    for number, cell in enumerate(cells(best)[: spec.games]):
        if style.page.per_page > 1:
            marks.append(card(cell, style.sizes.line))
        marks += game_marks(style, spec, best, cell.inset(inset), number)[0]
    if best.rules == "below":
        marks += rules_below(best.body)[0]
    return best, marks


def _best(
    style: Style, spec: BoardPageSpec, spacing: Callable[[Arrangement], float]
) -> Arrangement:
    failure = LayoutError()
    for arrangements, shares in tiers(style, spec.board, spec.record, bool(spec.rules)):
        fitting = []
        for arrangement in arrangements:
            try:
                fitting.append(_roomiest((arrangement._replace(share=s) for s in shares), spacing))
            except LayoutError as error:
                failure = error
            if fitting and fitting[0].spacing >= EASY_SPACING - 0.01 and not spec.record:
                break  # It has the largest type, and nothing needs to give.
        if fitting:
            widest = max(each.spacing for each in fitting)
            enough = max(0.9 * widest, min(widest, EASY_SPACING))
            return next(each.arrangement for each in fitting if each.spacing >= enough)
    raise failure


def _roomiest(ways: Iterable[Arrangement], spacing: Callable[[Arrangement], float]) -> LayoutFit:
    """The names give up room only for a board that is plainly larger."""
    fitting, failures = [], []
    for way in ways:
        try:
            fitting.append(LayoutFit(way, spacing(way)))
        except LayoutError as error:
            failures.append(error)
    if not fitting:
        raise failures[0]
    widest = max(each.spacing for each in fitting)
    return next(each for each in fitting if each.spacing >= 0.95 * widest)


_LEAST_BESIDE = 55 * MM  # Any less leaves too short a line for a child to write a name on.


def game_marks(
    style: Style, spec: BoardPageSpec, arrangement: Arrangement, area: Rect, cell: int
) -> tuple[list[Mark], float]:
    """The marks, and the spacing of the board's dots."""
    names = _names_above if arrangement.share == ABOVE else _names_beside
    before, room, after = names(style, spec, arrangement, area, cell)
    diagram = _grid(style, spec, room, arrangement.least)
    company = (
        _company(diagram, room)
        if spec.junior and style.page.per_page == 1 and not spec.board.gaps
        else []
    )
    return [*before, *board_marks(style, spec, diagram), *company, *after], diagram.spacing


def _company(board: Diagram, room: Rect) -> list[Mark]:
    """Two friends and some stars to colour, where a small board leaves room well clear of it."""
    x, y, _, height = board.rect
    side = min(x - room.x - 12 * MM, 42 * MM, height)
    if side < 25 * MM:
        return []
    marks: list[Mark] = []
    moods: tuple[Mood, ...] = "thinking", "cheering"
    for middle, mood in zip((room.x + side / 2, room.right - side / 2), moods, strict=True):
        marks += mascot((middle, y + height - side * 0.35), side * 0.66, mood)
        for across, up, size in (-0.2, 1.0, 0.13), (0.22, 1.25, 0.18):
            if (level := y + height - side * up) - side * size > room.y:
                marks.append(star((middle + side * across, level), side * size, None))
    return marks


def _names_above(
    style: Style, spec: BoardPageSpec, arrangement: Arrangement, area: Rect, cell: int
) -> tuple[list[Mark], Rect, list[Mark]]:
    """What is read before the board, the board's room, and what is read after it."""
    board, alone = spec.board, style.page.per_page == 1
    log = partial(whole_log, style, board, row=arrangement.row)
    stamp, area = stamp_slot(style, spec, area, cell, alone=alone)
    writing = style.sizes.writing * (0.65 if not alone else 0.75 if arrangement.tight else 1)
    players = players_panel(style, spec.seats, area, cell, writing, brief=not alone)
    if not on_one_line(players):
        if arrangement.one_line:
            raise LayoutError("there is no room for the names")
        if arrangement.tight and spec.stamps and all(spec.names):
            # A pair's names are printed, so on a crowded page they can do without their labels.
            players = players_panel(style, spec.seats, area, cell, writing, brief=True)
    area = area.below(extent(players).bottom + (GAP if alone else GAP / 2))
    around: list[Mark] = []
    if arrangement.log == "below":
        around, area = at_foot(log, area)
    elif arrangement.log == "beside":
        split = area.x + area.width * (0.52 if len(board.lines) < 60 else 0.42)
        around, area = log(area.right_of(split)), area.left_of(split - GAP)
    if arrangement.rules == "beside" and spec.rules:
        rules, area = _rules_beside(style, spec.rules, arrangement.body, area)
        around += rules
    return stamp + players, area, around


def _rules_beside(style: Style, rules: Rules, size: float, area: Rect) -> tuple[list[Mark], Rect]:
    """The rules in the narrowest column that holds them, and what is left."""
    for width in 15.5 * size, 17.5 * size:
        marks = rules_panel(style, rules, area.right_of(area.right - width), size)
        if extent(marks).bottom <= area.bottom:
            return marks, area.left_of(area.right - width - GAP * 1.35)
    raise LayoutError("there is no room for the rules")


def _names_beside(
    style: Style, spec: BoardPageSpec, arrangement: Arrangement, area: Rect, cell: int
) -> tuple[list[Mark], Rect, list[Mark]]:
    """The same. A log that is beside the board goes under the names."""
    side = names_room(style, area, arrangement.share)
    if side.width < _LEAST_BESIDE or arrangement.rules == "beside":
        raise LayoutError("there is no room for the names")
    log = partial(whole_log, style, spec.board, row=arrangement.row)
    around: list[Mark] = []
    if arrangement.log == "below":
        around, area = at_foot(log, area)
    stamp, side = stamp_slot(style, spec, side.above(area.bottom), cell)
    writing = style.sizes.writing * 0.75
    players = players_panel(style, spec.seats, side, cell, writing, brief=True, whole=True)
    within(side, players, "names")
    if arrangement.log == "beside":
        around = log(side.below(extent(players).bottom + GAP / 2))
    return stamp + players, board_room(area, arrangement.share, 0), around


def _grid(style: Style, spec: BoardPageSpec, area: Rect, least: float) -> Diagram:
    diagram = empty_board(style, spec, area, spec.most_spacing)
    least = max(least, spec.least_spacing, TextStyle(diagram.coordinates).leading)
    if diagram.spacing < least - 0.01:
        raise LayoutError(f"the dots would be under {least / MM:.0f} mm apart")
    # Where it can be spared, clear paper round the grid keeps it apart from the writing.
    enough = EASY_SPACING
    if style.page.per_page > 1 or diagram.spacing < enough:  # A rule by the dots looks like a line.
        enough = min(enough, 0.9 * diagram.spacing)
    for margin in (GAP / 2, GAP, GAP * 1.5):
        airy = empty_board(style, spec, area.inset(margin), spec.most_spacing)
        if airy.spacing >= max(least, enough):
            diagram = airy
    return diagram
