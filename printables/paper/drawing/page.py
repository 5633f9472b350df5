"""Draws a page's marks with any pen."""

import re
from collections.abc import Iterable, Iterator

from printables.paper.drawing.diagram import draw_board
from printables.paper.drawing.pen import Pen
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import (
    Blocks,
    Circles,
    Diagram,
    Frame,
    Mark,
    Repeated,
    Slot,
    Strip,
    Stroke,
    Text,
    Texts,
)


def draw(pen: Pen, marks: Iterable[Mark], texts: Texts) -> None:
    for mark in marks:
        if isinstance(mark, Slot):
            if text := texts.get(mark.key):
                pen.text(pen.lettering.fill(mark, text))
        elif isinstance(mark, Text):
            pen.text(mark)
        elif isinstance(mark, Frame):
            pen.frame(mark)
        elif isinstance(mark, Stroke):
            pen.stroke(mark)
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
        else:
            draw(pen, mark.slots if isinstance(mark, Repeated) else mark.marks, texts)


def _runs(strip: Rect, cells: str) -> Iterator[Rect]:
    """Black cells that follow one another down a column are one rectangle."""
    width, length = strip.width / 2, strip.height / (len(cells) // 2)
    for column in (0, 1):
        for run in re.finditer("1+", cells[column::2]):
            top = strip.y + run.start() * length
            yield Rect(strip.x + column * width, top, width, len(run[0]) * length)
