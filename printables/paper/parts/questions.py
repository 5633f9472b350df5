"""One question as it is printed: words, stacked fractions, an empty box for a gap, or a clock."""

import re
from collections.abc import Iterable
from itertools import pairwise
from math import cos, sin, tau
from typing import NamedTuple

from printables.errors import LayoutError
from printables.paper.layout.blocks import SLACK
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Circles, Curve, Frame, Mark, Point, Stroke, Text, TextStyle
from printables.paper.parts.icons import centred
from printables.paper.style import Style

_FRACTION = re.compile(r"(?<![\w/.,:])([0-9]{1,4})/([0-9]{1,4})(?![\w/]|[.,:]\d)")
_GAP = re.compile(r"(?<!\S)\?(?!\S)")
_STACKED = 2.1  # The height of a line that has a fraction, in type sizes.


class Drawing(NamedTuple):
    marks: list[Mark]
    height: float
    lines: int = 1


def is_plain(text: str) -> bool:
    """Whether text is only words. A question mark is a gap only where it stands alone in a sum."""
    return not _FRACTION.search(text) and not _has_gap(text)


def _has_gap(text: str) -> bool:
    return "=" in text and bool(_GAP.search(text)) and not re.search(r"[^\W\d]{2} \?$", text)


def set_text(
    style: Style, text: str, room: Rect, type: TextStyle, any_word: bool = False
) -> Drawing:
    """Set a question or an answer from the top of its room."""
    if is_plain(text):
        words = style.lettering.set(text, room, type, split_words=any_word)
        return Drawing([words], words.rect.height, len(words.lines))
    space, lines = style.lettering.width(" ", type), [list[list[str]]()]
    for typed in text.split(" "):
        pieces = _pieces(typed, _has_gap(text))
        if _width(style, pieces, type) > room.width + SLACK:
            raise LayoutError(f'"{typed}" is too wide for its place')
        if (
            sum(_width(style, each, type) + space for each in (*lines[-1], pieces)) - space
            > room.width + SLACK
        ):
            lines.append([])
        lines[-1].append(pieces)
    marks: list[Mark] = []
    y = room.y
    for line in lines:
        stacked = any(_FRACTION.fullmatch(piece) for word in line for piece in word)
        height = type.size * (_STACKED if stacked else 1.45)
        spare = room.width + space - sum(_width(style, word, type) + space for word in line)
        x = room.x + spare * (type.align == "centre") / 2
        for word in line:
            for piece in word:
                place = Rect(x, y, _width(style, [piece], type), height)
                marks += _draw(piece, place, type)
                x = place.right
            x += space
        y += height
    return Drawing(marks, y - room.y, len(lines))


def line_width(style: Style, text: str, type: TextStyle) -> float:
    """Its width on one line."""
    if is_plain(text):
        return style.lettering.width(text, type)
    words = [_width(style, _pieces(word, _has_gap(text)), type) for word in text.split(" ")]
    return sum(words) + style.lettering.width(" ", type) * (len(words) - 1)


def _pieces(word: str, gaps: bool) -> list[str]:
    """A word's plain text and fractions. A gap is an empty piece."""
    cuts = [0, *(at for found in _FRACTION.finditer(word) for at in found.span()), len(word)]
    pieces = [word[start:end] for start, end in pairwise(cuts) if start < end]
    return [""] if gaps and word == "?" else pieces


def _width(style: Style, pieces: Iterable[str], type: TextStyle) -> float:
    def of(piece: str) -> float:
        if found := _FRACTION.fullmatch(piece):
            return style.lettering.widest(found.groups(), type) + type.size * 0.3
        return style.lettering.width(piece, type) if piece else type.size * 1.15

    return sum(map(of, pieces))


def _draw(piece: str, place: Rect, type: TextStyle) -> list[Mark]:
    (_, middle), size = place.middle, type.size

    def at(text: str, y: float) -> Text:
        line = place._replace(y=y - size * 0.615, height=type.leading)
        return Text(line, (text,), type._replace(align="centre"))

    if not piece:
        return [
            Frame(Rect(place.x, middle - place.width / 2, place.width, place.width), size / 16, 0)
        ]
    if not (found := _FRACTION.fullmatch(piece)):
        return [at(piece, middle)]
    bar = Stroke([(place.x + size * 0.05, middle), (place.right - size * 0.05, middle)], size / 15)
    return [at(found[1], middle - size * 0.56), bar, at(found[2], middle + size * 0.58)]


def least_clock(style: Style) -> float:
    """The width of the smallest face whose numbers fit, and that can be read to five minutes."""
    return max(28 * MM, style.sizes.small * 7.6)


def clock_face(style: Style, time: str, face: Rect) -> list[Mark]:
    """A clock that shows a time such as 3:30. One too small for its numbers has only marks."""
    hours, minutes = map(int, time.split(":"))
    (x, y), radius = face.middle, face.width / 2 - 0.6
    numbered = face.width >= least_clock(style) - SLACK

    def at(turns: float, out: float) -> Point:
        return x + radius * out * sin(turns * tau), y - radius * out * cos(turns * tau)

    def strokes(ends: Iterable[tuple[float, float, float]], weight: float) -> Curve:
        steps = [
            (op, [at(t, out)]) for t, *outs in ends for op, out in zip("ml", outs, strict=True)
        ]
        return Curve(steps, weight)

    marks: list[Mark] = [Circles([(x, y)], radius, radius / 36), Circles([(x, y)], radius / 18)]
    marks.append(strokes(((n / 12, 0.91 if numbered else 0.8, 1) for n in range(12)), radius / 40))
    if numbered:
        size = max(style.sizes.small, radius * 0.22)
        marks.append(strokes(((n / 60, 0.955, 1) for n in range(60) if n % 5), radius / 110))
        marks += (centred(str(n), at(n / 12, 0.75), size) for n in range(1, 13))
    marks.append(strokes([((hours + minutes / 60) / 12, 0, 0.4)], radius / 11))
    return [*marks, strokes([(minutes / 60, 0, 0.63 if numbered else 0.74)], radius / 26)]
