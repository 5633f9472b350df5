"""What a pen can draw, and where it puts each line of text. The y axis runs down the page."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from printables.paper.model.geometry import Rect
from printables.paper.model.marks import BASELINE, Frame, Point, Stroke, Text, TextStyle
from printables.paper.typesetting.lettering import Lettering

_CAPITALS = 0.69  # Their height in FiraGO.
_INDENT = {"left": 0, "centre": 0.5, "right": 1}
DISC_WEIGHT = 0.7


def dash_length(stroke: Stroke) -> float:
    return stroke.weight + 1.5


class Pen(ABC):
    def __init__(self, lettering: Lettering) -> None:
        self.lettering = lettering

    @abstractmethod
    def stroke(self, stroke: Stroke) -> None: ...

    @abstractmethod
    def frame(self, frame: Frame) -> None: ...

    @abstractmethod
    def dots(self, centres: Sequence[Point], radius: float) -> None: ...

    @abstractmethod
    def rings(self, centres: Sequence[Point], radius: float, weight: float) -> None: ...

    @abstractmethod
    def blocks(self, rects: Sequence[Rect]) -> None:
        """Filled as one shape, so that no seam shows between them."""

    @abstractmethod
    def disc(self, centre: Point, radius: float, *, dark: bool) -> None:
        """An outlined circle that hides what is under it."""

    @abstractmethod
    def _line(self, text: str, x: float, baseline: float, type: TextStyle) -> None: ...

    @abstractmethod
    def _inked(self, text: str, x: float, baseline: float, type: TextStyle, white: bool) -> None:
        """A line in black or white."""

    def label(self, text: str, centre: Point, type: TextStyle, *, white: bool = False) -> None:
        """A few letters, centred on a point."""
        x = centre[0] - self.lettering.width(text, type) / 2
        self._inked(text, x, centre[1] + type.size * _CAPITALS / 2, type, white)

    def text(self, text: Text) -> None:
        (x, y, width, _), lines, type = text
        indent = _INDENT[type.align]
        y += (BASELINE + type.above) * type.size
        for line in lines:
            spare = width - self.lettering.width(line, type) if indent else 0
            self._line(line, x + spare * indent, y, type)
            y += type.leading
