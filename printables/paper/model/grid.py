"""Where a board's dots and labels go."""

from printables.game import Board
from printables.paper.model.geometry import Rect


def gutter(coordinates: float) -> float:
    """The room that coordinates of this type size take, above and to the left of the dots."""
    return coordinates * 1.6


def place_board(board: Board, area: Rect, dot: float, coordinates: float = 0) -> Rect:
    """The largest even grid in the middle of an area, from its first dot's centre to its last."""
    labels = gutter(coordinates)
    room = area.inset(max(dot, coordinates / 2))
    room = room.right_of(room.x + labels).below(room.y + labels)
    spacing = min(room.width / board.columns, room.height / board.rows)
    width, height = spacing * board.columns, spacing * board.rows
    return Rect(
        room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height
    )


def number_radius(board: Board, size: float) -> float:
    """Of the disc that holds the board's highest move number."""
    return size * (0.26 + 0.27 * max(2, len(str(len(board.lines)))))
