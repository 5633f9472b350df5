"""Turns lines, dots and text into a PDF's drawing operators, whose y axis runs the other way."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from printables.paper.drawing import DISC_WEIGHT, Pen, dash_length, dot_pattern, draw
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import (
    BASELINE,
    Curve,
    Frame,
    Mark,
    Moved,
    Photo,
    Point,
    Stroke,
    Text,
    Texts,
    TextStyle,
)
from printables.paper.model.options import Paper
from printables.paper.pdf.fonts import EmbeddedFont
from printables.paper.pdf.objects import PdfObjects
from printables.paper.typesetting.lettering import Lettering
from printables.paper.typesetting.text_fonts import search_font

if TYPE_CHECKING:
    from printables.paper.typesetting.shaping import ShapedLine
    from printables.paper.typesetting.typefaces import Typeface

_HANDLE = 0.4477  # From a square's corner to a Bézier handle of the circle inside it, in radii.


Form = int  # The number of a drawing that is stored once, and used by name.


class PdfPen(Pen):
    def __init__(self, objects: PdfObjects, paper: Paper, lettering: Lettering) -> None:
        super().__init__(lettering)
        self._objects, self._width, self._height = objects, paper.width, paper.height
        self._operators: list[str] = []
        self._forms: dict[Form, None] = {}
        self._fonts: dict[Any, EmbeddedFont] = {}
        self._font_list = objects.reserve()
        self._resources: dict[tuple[Form, ...], int] = {}
        self._glyphs: dict[tuple[Typeface, int], Form] = {}
        self._show = cache(self._showing)

    def write(self, operators: str) -> None:
        self._operators.append(operators)

    def use(self, form: Form) -> None:
        self._forms[form] = None
        self.write(f"/X{form} Do")

    def lift(self) -> tuple[str, tuple[Form, ...]]:
        """Take what has been drawn, and the forms that it uses. The next drawing starts empty."""
        drawn = "\n".join([*self._operators, ""]), tuple(self._forms)
        self._operators, self._forms = [], {}
        return drawn

    def resources(self, forms: tuple[Form, ...]) -> int:
        if forms not in self._resources:
            named = "".join(f"/X{form} {form} 0 R" for form in dict.fromkeys(forms))
            body = f"<</Font {self._font_list} 0 R/XObject<<{named}>>>>"
            self._resources[forms] = self._objects.add(body)
        return self._resources[forms]

    def form_of(self, marks: Sequence[Mark], texts: Texts) -> Form:
        """Store some marks, apart from whatever else is being drawn."""
        before = self._operators, self._forms
        self._operators, self._forms = [], {}
        draw(self, marks, texts)
        content, forms = self.lift()
        self._operators, self._forms = before
        box = f"0 0 {self._width:.2f} {self._height:.2f}"
        return self._form(content, f"{self.resources(forms)} 0 R", box)

    def _form(self, content: str, resources: str, box: str) -> Form:
        entries = f"/Type/XObject/Subtype/Form/BBox[{box}]/Resources {resources}"
        return self._objects.stream(content.encode(), entries)

    def embed_fonts(self) -> None:
        entries = "".join(font.write(self._objects) for font in self._fonts.values())
        self._objects.put(self._font_list, f"<<{entries}>>")

    def _font(self, font: Any) -> EmbeddedFont:
        if font not in self._fonts:
            self._fonts[font] = EmbeddedFont(font, chr(ord("F") + len(self._fonts)))
        return self._fonts[font]

    @contextmanager
    def moved(self, moved: Moved) -> Iterator[None]:
        x, y, width, height = moved.rect
        turned = f"-1 0 0 -1 {x + width:.2f} {2 * self._height - y - height:.2f}"
        self.write(f"q {turned if moved.turned else f'1 0 0 1 {x:.2f} {-y:.2f}'} cm")
        yield
        self.write("Q")

    def photo(self, photo: Photo) -> None:
        (x, y, width, height), across, down, packed = photo
        entries = (
            f"/Type/XObject/Subtype/Image/Width {across}/Height {down}/ColorSpace/DeviceGray"
            "/BitsPerComponent 8/Filter/FlateDecode"
        )
        self.write(f"q {width:.2f} 0 0 {height:.2f} {x:.2f} {self._height - y - height:.2f} cm")
        self.use(self._objects.stream(packed, entries, may_pack=False))
        self.write("Q")

    def stroke(self, stroke: Stroke) -> None:
        first, *rest = [f"{x:.2f} {self._height - y:.2f}" for x, y in stroke.points]
        path = f"{first} m {' l '.join(rest)} l"
        dash = f"[{dash_length(stroke):.2f}] 0 d" if stroke.dashed else ""
        self.write(f"q {stroke.weight:.2f} w 1 j {dash} {path} S Q")

    def curve(self, curve: Curve) -> None:
        path = " ".join(
            "".join(f"{x:.2f} {self._height - y:.2f} " for x, y in points) + op
            for op, points in curve.steps
        )
        dash = f"[{dot_pattern(curve)}] 0 d " if curve.dotted else ""
        paint = f"{int(curve.fill == 'white')} g {path} B" if curve.fill else f"{path} S"
        self.write(f"q {curve.weight:.2f} w 1 j 1 J {dash}{paint} Q")

    def frame(self, frame: Frame) -> None:
        self.write(_framed(frame, self._height))

    def dots(self, centres: Sequence[Point], radius: float) -> None:
        for centre in centres:
            self.write(f"{self._circle(centre, radius)} f")

    def rings(self, centres: Sequence[Point], radius: float, weight: float) -> None:
        path = " ".join(self._circle(centre, radius) for centre in centres)
        self.write(f"q {weight:.2f} w {path} S Q")

    def blocks(self, rects: Sequence[Rect]) -> None:
        path = (f"{x:.2f} {self._height - y - h:.2f} {w:.2f} {h:.2f} re" for x, y, w, h in rects)
        self.write(f"{' '.join(path)} f")

    def disc(self, centre: Point, radius: float, *, dark: bool) -> None:
        self.write(f"q {DISC_WEIGHT} w {0 if dark else 1} g {self._circle(centre, radius)} B Q")

    def _circle(self, centre: Point, radius: float) -> str:
        x, y = centre[0], self._height - centre[1]
        return _rounded(x - radius, y - radius, x + radius, y + radius, radius)

    def _inked(self, text: str, x: float, baseline: float, type: TextStyle, white: bool) -> None:
        self.write(f"q {int(white)} g")
        self._line(text, x, baseline, type)
        self.write("Q")

    def piece(self, opening: str, text: Text) -> None:
        """Draw text as a marked piece. One plain line, which is most of it, goes quickly."""
        (x, y, width, _), lines, type = text
        line, size = lines[0], type.size
        if lines[1:] or not line or self.lettering.shaped(line, type.bold):
            self.write(opening)
            self.text(text)
            return self.write("EMC")
        if type.align != "left":
            x += (width - self.lettering.width(line, type)) / (1 if type.align == "right" else 2)
        at = _text_at(x, self._height - y - (BASELINE + type.above) * size)
        return self.write(f"{opening} {at}{self._show(line, type.bold, size)} EMC")

    def _showing(self, text: str, bold: bool, size: float) -> str:
        return f"{self._font(self.lettering.font(bold)).shown(text, size)} ET"

    def _line(self, text: str, x: float, baseline: float, type: TextStyle) -> None:
        if shaped := self.lettering.shaped(text, type.bold):
            self._outlines(shaped, x, self._height - baseline, type.size)
        elif text:
            self.write(
                _text_at(x, self._height - baseline) + self._show(text, type.bold, type.size)
            )

    def _outlines(self, shaped: "ShapedLine", x: float, y: float, size: float) -> None:
        """Draw shaped glyphs as outlines, as reportlab may not be able to embed their fonts."""
        for face, number, across, up in shaped.glyphs:
            scale = f"{size / face.units:.6f}"
            self.write(f"q {scale} 0 0 {scale} {x + across * size:.2f} {y + up * size:.2f} cm")
            self.use(self._glyph(face, number))
            self.write("Q")
        # reportlab's character maps stop at U+FFFF.
        letters = "".join(min(letter, "\ufffd") for letter in shaped.visual)
        if letters:
            font = search_font()
            stretch = 100 * shaped.width / font.stringWidth(letters, 1)
            shown = self._font(font).shown(letters, size)
            self.write(f"q 3 Tr {stretch:.1f} Tz BT {x:.2f} {y:.2f} Td{shown} ET Q")

    def _glyph(self, face: "Typeface", number: int) -> Form:
        if (face, number) not in self._glyphs:
            outline, reach = face.outline(number), 4 * face.units
            box = f"{-reach} {-reach} {reach} {reach}"
            self._glyphs[face, number] = self._form(outline and f"{outline} f", "<<>>", box)
        return self._glyphs[face, number]


@lru_cache(maxsize=1024)  # Page after page has text in the same places.
def _text_at(x: float, y: float) -> str:
    return f"BT {x:.2f} {y:.2f} Td"


@lru_cache(maxsize=1024)
def _framed(frame: Frame, page_height: float) -> str:
    x, y, width, height = frame.rect.inset(frame.weight / 2)
    y = page_height - y - height
    if frame.corner:
        path = _rounded(x, y, x + width, y + height, frame.corner)
    else:
        path = f"{x:.2f} {y:.2f} {width:.2f} {height:.2f} re"
    return f"{frame.weight:g} w {path} S"


def _rounded(left: float, low: float, right: float, high: float, radius: float) -> str:
    """The path of a rectangle with round corners, which at their largest make a circle."""
    steps = (0, radius * _HANDLE, radius)
    x0, x1, x2, x5, x4, x3 = (
        f"{x:.2f}" for x in (*(left + s for s in steps), *(right - s for s in steps))
    )
    y0, y1, y2, y5, y4, y3 = (
        f"{y:.2f}" for y in (*(low + s for s in steps), *(high - s for s in steps))
    )
    return (
        f"{x3} {y0} m {x4} {y0} {x5} {y1} {x5} {y2} c {x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
        f"{x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c {x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
    )
