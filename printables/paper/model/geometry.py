"""Rectangles, and a board's place in one, in points down from the top left of the page."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from printables.game import Board

MM = 72 / 25.4


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> Rect:
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def below(self, y: float) -> Rect:
        return Rect(self.x, y, self.width, self.bottom - y)

    def above(self, y: float) -> Rect:
        return Rect(self.x, self.y, self.width, y - self.y)

    def left_of(self, x: float) -> Rect:
        return Rect(self.x, self.y, x - self.x, self.height)

    def right_of(self, x: float) -> Rect:
        return Rect(x, self.y, self.right - x, self.height)

    def cells(self, columns: int, rows: int, gap: float) -> list[Rect]:
        """The rectangle cut into equal parts, in reading order."""
        width = (self.width - gap * (columns - 1)) / columns
        height = (self.height - gap * (rows - 1)) / rows
        return [
            Rect(self.x + column * (width + gap), self.y + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]


def in_points(millimetres: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
    return [(x * MM, y * MM) for x, y in millimetres]


def around(rects: Iterable[Rect]) -> Rect:
    """The smallest rectangle that holds them all."""
    lefts, tops, rights, bottoms = zip(*((r.x, r.y, r.right, r.bottom) for r in rects), strict=True)
    return Rect(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def gutter(coordinates: float) -> float:
    """The room that coordinates of this type size take, above and to the left of the dots."""
    return coordinates * 1.6


class Margins(NamedTuple):
    """Room round a board's outermost dots, in boxes."""

    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0

    def span(self, board: Board) -> tuple[float, float]:
        """The width and the height of a board with these margins."""
        return self.left + board.columns + self.right, self.top + board.rows + self.bottom


def place_board(
    board: Board,
    area: Rect,
    dot: float,
    coordinates: float = 0,
    margins: Margins = Margins(),
    most: float = float("inf"),
) -> Rect:
    """The largest even grid in the middle of an area, from its first dot's centre to its last.

    Its dots are at ``most`` this far apart.
    """
    labels, (across, down) = gutter(coordinates), margins.span(board)
    room = area.inset(max(dot, coordinates / 2))
    room = room.right_of(room.x + labels).below(room.y + labels)
    spacing = min(room.width / across, room.height / down, most)
    x = room.x + (room.width - spacing * across) / 2 + spacing * margins.left
    y = room.y + (room.height - spacing * down) / 2 + spacing * margins.top
    return Rect(x, y, spacing * board.columns, spacing * board.rows)


def number_radius(board: Board, size: float) -> float:
    """The radius of the disc that holds the board's highest move number."""
    return size * (0.26 + 0.27 * max(2, len(str(len(board.lines)))))
