"""A game in progress, as a picture."""

from collections.abc import Mapping

from printables.game import Player, Position
from printables.paper.model.geometry import Rect
from printables.paper.model.grid import place_board
from printables.paper.model.marks import Diagram, TextStyle


def position_diagram(
    position: Position, area: Rect, initials: Mapping[Player, str], smallest: float
) -> Diagram:
    """A game in progress, filling an area. Letters are left off where they would not fit."""
    board = position.board
    rect = place_board(board, area, 3, smallest)
    spacing = rect.width / board.columns
    lettered = spacing >= TextStyle(smallest).leading
    if not lettered:
        rect = place_board(board, area, 3)
    return Diagram(
        rect,
        position,
        dot=min(3, spacing / 10),
        weight=min(1.4, spacing / 16),
        initials=initials if lettered else {},
        initial_size=max(smallest, min(20, spacing * 0.45)),
        coordinates=smallest if lettered else 0,
    )
