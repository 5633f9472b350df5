"""A page as a picture for the screen. Text is outlines, so it looks the same with no font."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from printables.paper.drawing import DISC_WEIGHT, Pen, dash_length, dot_pattern, draw
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import (
    Curve,
    Filled,
    Frame,
    Moved,
    Photo,
    Point,
    Stroke,
    TextStyle,
)
from printables.paper.style import Style
from printables.paper.typesetting.lettering import Lettering
from printables.paper.typesetting.typefaces import Typeface, built_in_face

_EM = 1000  # Glyphs are placed in thousandths of the type size, which keeps the numbers short.
_PDF_STEP = re.compile(r" ?([-\d ]*?) ?([mlch])")
_COMMANDS = {"m": "M", "l": "L", "c": "C", "h": "Z"}


def page_svg(style: Style, filled: Filled) -> str:
    pen = SvgPen(style.lettering)
    draw(pen, [*filled.page, *filled.extra], filled.texts)
    return pen.picture(Rect(0, 0, style.paper.width, style.paper.height))


class SvgPen(Pen):
    def __init__(self, lettering: Lettering) -> None:
        super().__init__(lettering)
        self._shapes: list[str] = []
        self._glyphs: dict[tuple[Typeface, int], str] = {}
        self._outlines: list[str] = []

    def picture(self, area: Rect, paper: bool = True) -> str:
        """What has been drawn in an area, on white ``paper`` or on nothing."""
        x, y, width, height = (f"{each:.2f}" for each in area)
        size = f'width="{width}" height="{height}"'
        white = f'<rect x="{x}" y="{y}" {size} fill="#fff"/>' * paper
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{x} {y} {width} {height}"'
            f"><defs>{''.join(self._outlines)}</defs>{white}"
            f"{''.join(self._shapes)}</svg>"
        )

    def stroke(self, stroke: Stroke) -> None:
        points = " ".join(f"{x:.2f} {y:.2f}" for x, y in stroke.points)
        dash = f' stroke-dasharray="{dash_length(stroke):.2f}"' if stroke.dashed else ""
        self._shapes.append(
            f'<path d="M{points}" {_outlined(stroke.weight)} stroke-linejoin="round"{dash}/>'
        )

    def curve(self, curve: Curve) -> None:
        path = "".join(
            _COMMANDS[op] + " ".join(f"{x:.2f} {y:.2f}" for x, y in points)
            for op, points in curve.steps
        )
        dash = f' stroke-dasharray="{dot_pattern(curve)}"' if curve.dotted else ""
        paint = _outlined(
            curve.weight, {"black": "#000", "white": "#fff", None: "none"}[curve.fill]
        )
        self._shapes.append(
            f'<path d="{path}" {paint} stroke-linejoin="round" stroke-linecap="round"{dash}/>'
        )

    def frame(self, frame: Frame) -> None:
        x, y, width, height = frame.rect.inset(frame.weight / 2)
        self._shapes.append(
            f'<rect x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}" '
            f'rx="{frame.corner:g}" {_outlined(frame.weight)}/>'
        )

    def dots(self, centres: Sequence[Point], radius: float) -> None:
        self._shapes += [f"<{_circle(centre, radius)}/>" for centre in centres]

    def rings(self, centres: Sequence[Point], radius: float, weight: float) -> None:
        self._shapes += [f"<{_circle(centre, radius)} {_outlined(weight)}/>" for centre in centres]

    def blocks(self, rects: Sequence[Rect]) -> None:
        path = "".join(f"M{x:.2f} {y:.2f}h{w:.2f}v{h:.2f}h{-w:.2f}z" for x, y, w, h in rects)
        self._shapes.append(f'<path d="{path}"/>')

    def disc(self, centre: Point, radius: float, *, dark: bool) -> None:
        paint = _outlined(DISC_WEIGHT, "#000" if dark else "#fff")
        self._shapes.append(f"<{_circle(centre, radius)} {paint}/>")

    def photo(self, photo: Photo) -> None:
        """Draw its outline alone, as no preview has a photo."""
        self.frame(Frame(photo.rect, corner=0))

    @contextmanager
    def moved(self, moved: Moved) -> Iterator[None]:
        x, y, width, height = moved.rect
        turn = f" rotate(180 {width / 2:.2f} {height / 2:.2f})" * moved.turned
        self._shapes.append(f'<g transform="translate({x:.2f} {y:.2f}){turn}">')
        yield
        self._shapes.append("</g>")

    def _line(self, text: str, x: float, baseline: float, type: TextStyle) -> None:
        self._inked(text, x, baseline, type, False)

    def _inked(self, text: str, x: float, baseline: float, type: TextStyle, white: bool) -> None:
        uses = "".join(
            f'<use href="#{name}" x="{across * _EM:.0f}"'
            + (f' y="{up * _EM:.0f}"/>' if up else "/>")
            for face, number, across, up in self._placed(text, type.bold)
            if (name := self._glyph(face, number))
        )
        scale, ink = type.size / _EM, ' fill="#fff"' * white
        matrix = f"matrix({scale:g} 0 0 {-scale:g} {x:.2f} {baseline:.2f})"
        self._shapes.append(f'<g transform="{matrix}"{ink}>{uses}</g>')

    def _placed(self, text: str, bold: bool) -> Iterator[tuple[Typeface, int, float, float]]:
        if shaped := self.lettering.shaped(text, bold):
            yield from shaped.glyphs
            return
        # Letter by letter, with no kerning or ligatures, as the PDF sets plain text.
        face, across = built_in_face(bold), 0.0
        for letter in text:
            yield face, self.lettering.font(bold).face.charToGlyph[ord(letter)], across, 0
            across += self.lettering.width(letter, TextStyle(1, bold))

    def _glyph(self, face: Typeface, number: int) -> str:
        """The name of its outline, or nothing for a space."""
        if (face, number) not in self._glyphs:
            path = _PDF_STEP.sub(lambda step: _COMMANDS[step[2]] + step[1], face.outline(number))
            name = self._glyphs[face, number] = path and f"g{len(self._outlines)}"
            scale = f' transform="scale({_EM / face.units:g})"' * (face.units != _EM)
            if path:
                self._outlines.append(f'<path id="{name}" d="{path}"{scale}/>')
        return self._glyphs[face, number]


def _circle(centre: Point, radius: float) -> str:
    return f'circle cx="{centre[0]:.2f}" cy="{centre[1]:.2f}" r="{radius:.2f}"'


def _outlined(weight: float, fill: str = "none") -> str:
    return f'fill="{fill}" stroke="#000" stroke-width="{weight:.2f}"'
