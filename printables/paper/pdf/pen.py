"""Puts lines, dots and text on a reportlab canvas, whose y axis runs the other way."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from printables.paper.model.marks import Frame, Point, Stroke, Text, TextStyle
from printables.paper.pdf.canvas import QuickCanvas
from printables.paper.typesetting.lettering import Lettering
from printables.paper.typesetting.text_fonts import search_font, text_font
from printables.paper.typesetting.typefaces import Typeface

if TYPE_CHECKING:
    from printables.paper.typesetting.shaping import Shaped

_BASELINE = 0.96  # Below the top of a line of text, in type sizes.
_CAPITALS = 0.69  # Their height in FiraGO.
_INDENT = {"left": 0, "centre": 0.5, "right": 1}


class Pen:
    def __init__(self, canvas: QuickCanvas, height: float, lettering: Lettering) -> None:
        self._canvas = canvas
        self._height = height
        self._lettering = lettering
        self._glyphs: dict[tuple[Typeface, int], str] = {}

    def stroke(self, stroke: Stroke) -> None:
        first, *rest = (f"{x:.2f} {self._height - y:.2f}" for x, y in stroke.points)
        path = f"{first} m {' l '.join(rest)} l"
        dash = f"[{stroke.weight + 1.5:.2f}] 0 d" if stroke.dashed else ""
        self._canvas.addLiteral(f"q {stroke.weight:.2f} w 1 j {dash} {path} S Q")

    def frame(self, frame: Frame) -> None:
        x, y, width, height = frame.rect.inset(frame.weight / 2)
        y = self._height - y - height
        if frame.corner:
            self._canvas.setLineWidth(frame.weight)
            self._canvas.roundRect(x, y, width, height, frame.corner)
        else:
            self._canvas.addLiteral(
                f"{frame.weight} w {x:.2f} {y:.2f} {width:.2f} {height:.2f} re S"
            )

    def dots(self, centres: Sequence[Point], radius: float) -> None:
        for x, y in centres:
            self._canvas.circle(x, self._height - y, radius, stroke=0, fill=1)

    def disc(self, centre: Point, radius: float, *, dark: bool) -> None:
        """An outlined circle that hides what is under it."""
        self._canvas.addLiteral(f"q 0.7 w {0 if dark else 1} g")
        self._canvas.circle(centre[0], self._height - centre[1], radius, stroke=1, fill=1)
        self._canvas.addLiteral("Q")

    def label(self, text: str, centre: Point, type: TextStyle, *, white: bool = False) -> None:
        """A few letters, centred on a point."""
        x = centre[0] - self._lettering.width(text, type) / 2
        self._canvas.addLiteral(f"q {int(white)} g")
        self._line(text, x, centre[1] + type.size * _CAPITALS / 2, type)
        self._canvas.addLiteral("Q")

    def text(self, text: Text) -> None:
        x, y, width, _ = text.rect
        type = text.type
        indent = _INDENT[type.align]
        for row, line in enumerate(text.lines):
            spare = width - self._lettering.width(line, type) if indent else 0
            self._line(
                line, x + spare * indent, y + row * type.leading + _BASELINE * type.size, type
            )

    def _line(self, text: str, x: float, baseline: float, type: TextStyle) -> None:
        y = self._height - baseline
        if shaped := self._lettering.shaped(text, type.bold):
            self._outlines(shaped, x, y, type.size)
        elif text:
            self._canvas.show(text, text_font(type.bold), type.size, x, y)

    def _outlines(self, shaped: "Shaped", x: float, y: float, size: float) -> None:
        """reportlab cannot shape these scripts or embed every font, so they are drawn."""
        canvas = self._canvas
        for face, number, across, up in shaped.glyphs:
            scale = f"{size / face.units:.6f}"
            canvas.addLiteral(
                f"q {scale} 0 0 {scale} {x + across * size:.2f} {y + up * size:.2f} cm"
            )
            canvas.doForm(self._glyphs.setdefault((face, number), f"g{len(self._glyphs)}"))
            canvas.addLiteral("Q")
        # reportlab's character maps stop at U+FFFF.
        letters = "".join(min(letter, "\ufffd") for letter in shaped.visual if letter != "\u200e")
        font = search_font()
        if letters:
            canvas.addLiteral(f"q 3 Tr {100 * shaped.width / font.stringWidth(letters, 1):.1f} Tz")
            canvas.show(letters, font, size, x, y)
            canvas.addLiteral("Q")

    def finish(self) -> None:
        """Store each outlined glyph once, however often it was drawn."""
        for (face, number), name in self._glyphs.items():
            reach = 4 * face.units
            self._canvas.beginForm(name, -reach, -reach, reach, reach)
            if outline := face.outline(number):
                self._canvas.addLiteral(f"{outline} f")
            self._canvas.endForm()
