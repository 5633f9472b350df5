"""One board, with everything that is written on for it."""

from functools import partial

from printables.errors import LayoutError
from printables.game import Position
from printables.paper.board_page.arrangements import EASY_SPACING, Arrangement
from printables.paper.board_page.rooms import ABOVE, at_foot, board_room, names_room, within
from printables.paper.board_page.spec import BoardPageSpec, stamp_slot
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.grid import place_board
from printables.paper.model.marks import Diagram, Mark, TextStyle, extent
from printables.paper.parts.empty_board import dot_size, tagged_board
from printables.paper.parts.how_to_play import rules_panel
from printables.paper.parts.move_log import whole_log
from printables.paper.parts.players import players_panel
from printables.paper.style import GAP, Style

_LEAST_BESIDE = 55 * MM  # Any less leaves too short a line for a child to write a name on.


def game_marks(
    style: Style, spec: BoardPageSpec, arrangement: Arrangement, area: Rect, cell: int
) -> tuple[list[Mark], float]:
    """The marks, and the spacing of the board's dots."""
    names = _names_above if arrangement.share == ABOVE else _names_beside
    before, room, after = names(style, spec, arrangement, area, cell)
    diagram = _grid(style, spec, room, arrangement.least)
    return [*before, tagged_board(style, diagram), *after], diagram.spacing


def _names_above(
    style: Style, spec: BoardPageSpec, arrangement: Arrangement, area: Rect, cell: int
) -> tuple[list[Mark], Rect, list[Mark]]:
    """What is read before the board, the board's room, and what is read after it."""
    board, alone = spec.board, style.per_page == 1
    log = partial(whole_log, style, board, row=arrangement.row)
    stamp, area = stamp_slot(style, spec, area, cell, alone=alone)
    writing = style.sizes.writing * (0.75 if arrangement.tight or not alone else 1)
    players = players_panel(style, area, spec.names, cell, writing)
    area = area.below(extent(players).bottom + (GAP if alone else GAP / 2))
    around: list[Mark] = []
    if arrangement.log == "below":
        around, area = at_foot(log, area)
    elif arrangement.log == "beside":
        split = area.x + area.width * (0.52 if len(board.lines) < 60 else 0.42)
        around, area = log(area.right_of(split)), area.left_of(split - GAP)
    if arrangement.rules == "beside":
        split = area.right - arrangement.body * 15.5
        rules = rules_panel(
            style, [board], area.right_of(split), arrangement.body, named=spec.named
        )
        around += within(area, rules, "rules")
        area = area.left_of(split - GAP * 1.35)
    return stamp + players, area, around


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
    players = players_panel(style, side, spec.names, cell, style.sizes.writing * 0.8, whole=True)
    within(side, players, "names")
    if arrangement.log == "beside":
        around = log(side.below(extent(players).bottom + GAP / 2))
    return stamp + players, board_room(area, arrangement.share, 0), around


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
