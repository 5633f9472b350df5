"""Draws a page's marks with any pen. The y axis runs down the page."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager

from printables.game import Dot, Line, grid
from printables.paper.model.curves import SYMBOLS, symbol
from printables.paper.model.geometry import Rect, gutter, number_radius
from printables.paper.model.marks import (
    BASELINE,
    Blocks,
    Circles,
    Curve,
    Diagram,
    Frame,
    Mark,
    Moved,
    Photo,
    Point,
    Repeated,
    Slot,
    Strip,
    Stroke,
    Text,
    Texts,
    TextStyle,
)
from printables.paper.typesetting.characters import has_backwards
from printables.paper.typesetting.lettering import Lettering

_CAPITALS = 0.69  # Their height in FiraGO.
_INDENT = {"left": 0, "centre": 0.5, "right": 1}
DISC_WEIGHT = 0.7


def dash_length(stroke: Stroke) -> float:
    return stroke.weight + 1.5


def dot_pattern(curve: Curve) -> str:
    """A dotted curve's dash and gap. Viewers disagree about a dash that has no length at all."""
    return f"0.01 {curve.weight * 1.8 + 1.8:.2f}"


class Pen(ABC):
    def __init__(self, lettering: Lettering) -> None:
        self.lettering = lettering

    @abstractmethod
    def stroke(self, stroke: Stroke) -> None: ...

    @abstractmethod
    def curve(self, curve: Curve) -> None: ...

    @abstractmethod
    def frame(self, frame: Frame) -> None: ...

    @abstractmethod
    def dots(self, centres: Sequence[Point], radius: float) -> None: ...

    @abstractmethod
    def rings(self, centres: Sequence[Point], radius: float, weight: float) -> None: ...

    @abstractmethod
    def blocks(self, rects: Sequence[Rect]) -> None:
        """Fill rectangles as one shape, so that no seam shows between them."""

    @abstractmethod
    def disc(self, centre: Point, radius: float, *, dark: bool) -> None:
        """Draw an outlined circle that hides what is under it."""

    @abstractmethod
    def photo(self, photo: Photo) -> None: ...

    @abstractmethod
    def moved(self, moved: Moved) -> AbstractContextManager[None]:
        """Meanwhile, draw in the moved page's place."""

    @abstractmethod
    def _line(self, text: str, x: float, baseline: float, type: TextStyle) -> None: ...

    @abstractmethod
    def _inked(self, text: str, x: float, baseline: float, type: TextStyle, white: bool) -> None:
        """Draw a line in black or white."""

    def label(self, text: str, centre: Point, type: TextStyle, *, white: bool = False) -> None:
        """Draw a few letters, centred on a point."""
        if text in SYMBOLS:
            return self.curve(symbol(text, centre, type.size))
        x = centre[0] - self.lettering.width(text, type) / 2
        return self._inked(text, x, centre[1] + type.size * _CAPITALS / 2, type, white)

    def text(self, text: Text) -> None:
        (x, y, width, _), lines, type = text
        indent = _INDENT[type.align]
        if not indent and self.lettering.right_to_left and any(map(has_backwards, lines)):
            indent = _INDENT["right"]
        y += (BASELINE + type.above) * type.size
        for line in lines:
            spare = width - self.lettering.width(line, type) if indent else 0
            self._line(line, x + spare * indent, y, type)
            y += type.leading


def draw_board(pen: Pen, diagram: Diagram) -> None:
    position, spacing, at = diagram.position, diagram.spacing, diagram.at
    board = position.board

    def middle(line: Line) -> Point:
        return at((line.start.row + line.end.row) / 2, (line.start.column + line.end.column) / 2)

    if diagram.traced:
        ends = [
            (op, [at(*dot)])
            for line in position.free_lines
            for op, dot in zip("ml", line, strict=True)
        ]
        pen.curve(Curve(ends, diagram.dot * 0.22, dotted=True))
    for line in dict.fromkeys((*position.moves, *diagram.emphasis)):
        emphasis = diagram.emphasis.get(line)
        weight = diagram.weight * (3.2 if emphasis == "heavy" else 2 if emphasis else 1)
        pen.stroke(Stroke([at(*line.start), at(*line.end)], weight, emphasis == "dashed"))
    rows, columns = range(board.rows + 1), range(board.columns + 1)
    pen.dots(diagram.centres, diagram.dot)
    for (row, column), owner in zip(grid(board).corners, position.owners, strict=True):
        if owner and diagram.initials:
            type = TextStyle(diagram.initial_size, bold=True)
            pen.label(diagram.initials[owner], at(row + 0.5, column + 0.5), type)
    if diagram.numbers:
        radius = number_radius(board, diagram.numbers)
        for number, (line, mover) in enumerate(
            zip(position.moves, position.movers, strict=True), 1
        ):
            pen.disc(middle(line), radius, dark=mover == "first")
            pen.label(
                str(number), middle(line), TextStyle(diagram.numbers, True), white=mover == "first"
            )
    if diagram.coordinates:
        type = TextStyle(diagram.coordinates, bold=True)
        out = -(max(diagram.dot, type.size / 2) + gutter(type.size) * 0.55) / spacing
        for column in columns:
            pen.label(str(Dot(0, column))[0], at(out, column), type)
        for row in rows:
            pen.label(str(row + 1), at(row, out), type)


def draw(pen: Pen, marks: Iterable[Mark], texts: Texts) -> None:
    for mark in marks:
        if isinstance(mark, Slot):
            text = texts.get(mark.key)
            if text in SYMBOLS and mark.key.holds == "initial":
                x, y, width, height = mark.rect
                pen.curve(symbol(text, (x + width / 2, y + height / 2), height * 0.8))
            elif text:
                pen.text(pen.lettering.fill(mark, text))
        elif isinstance(mark, Text):
            pen.text(mark)
        elif isinstance(mark, Frame):
            pen.frame(mark)
        elif isinstance(mark, Stroke):
            pen.stroke(mark)
        elif isinstance(mark, Curve):
            pen.curve(mark)
        elif isinstance(mark, Diagram):
            draw_board(pen, mark)
        elif isinstance(mark, Circles):
            if mark.weight:
                pen.rings(mark.centres, mark.radius, mark.weight)
            else:
                pen.dots(mark.centres, mark.radius)
        elif isinstance(mark, Blocks):
            pen.blocks(mark.rects)
        elif isinstance(mark, Strip):
            if cells := texts.get(mark.key):
                pen.blocks(list(_runs(mark.rect, cells)))
        elif isinstance(mark, Photo):
            pen.photo(mark)
        elif isinstance(mark, Moved):
            with pen.moved(mark):
                draw(pen, mark.marks, mark.texts)
        else:
            draw(pen, mark.slots if isinstance(mark, Repeated) else mark.marks, texts)


def _runs(strip: Rect, cells: str) -> Iterator[Rect]:
    """Yield a rectangle for each run of black cells down a column."""
    width, length = strip.width / 2, strip.height / (len(cells) // 2)
    for column in (0, 1):
        for run in re.finditer("1+", cells[column::2]):
            top = strip.y + run.start() * length
            yield Rect(strip.x + column * width, top, width, len(run[0]) * length)
