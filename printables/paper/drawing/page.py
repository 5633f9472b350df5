"""Draws a page's marks with any pen."""

from collections.abc import Iterable

from printables.paper.drawing.diagram import draw_board
from printables.paper.drawing.pen import Pen
from printables.paper.model.marks import Diagram, Frame, Mark, Slot, Stroke, Text, Texts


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
        else:
            draw(pen, mark.marks, texts)
