"""Rectangles, in points, measured down from the top left of the page."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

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
        """Equal parts, in reading order."""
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
