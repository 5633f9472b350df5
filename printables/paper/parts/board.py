"""A board on the page: empty, to be played on, or as a picture of a game in progress."""

from collections.abc import Mapping

from printables.game import Player, Position
from printables.paper.model.geometry import MM, Rect, place_board
from printables.paper.model.marks import Diagram, Tagged, TextStyle
from printables.paper.style import Style


def dot_size(style: Style, spacing: float) -> float:
    return style.sizes.dot * min(1, 0.35 + spacing / (40 * MM))


def tagged_board(style: Style, diagram: Diagram) -> Tagged:
    board = diagram.position.board
    description = style.wording(
        "sheet.board_description", rows=board.rows + 1, columns=board.columns + 1
    )
    return Tagged("Figure", [diagram], description)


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
