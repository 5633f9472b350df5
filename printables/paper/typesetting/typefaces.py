"""Fonts as outlines: the built-in one, and others for the letters that it lacks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from typing import Any

import uharfbuzz

from printables.errors import InputError
from printables.formats.file import File
from printables.notes import Option
from printables.paper.typesetting.text_fonts import fira_go


class Typeface:
    """A font as HarfBuzz sees it, which covers CFF, collections and variable fonts too."""

    def __init__(self, blob: Any) -> None:
        face = uharfbuzz.Face(blob)
        self.font = uharfbuzz.Font(face)
        self.font.set_variations({"wght": 400})  # A variable font's default may be hairline.
        self.units: int = face.upem
        self.is_empty: bool = not face.glyph_count

    def has(self, letter: str) -> bool:
        # Colour emoji fonts claim characters and have no outline for them.
        glyph = self.font.get_nominal_glyph(ord(letter))
        return bool(glyph) and (letter == " " or bool(self.outline(glyph)))

    def outline(self, glyph: int) -> str:
        """The glyph as a PDF path, in the font's own units."""
        pen = _PathPen()
        self.font.draw_glyph_with_pen(glyph, pen)
        return " ".join(pen.path)


_Point = tuple[float, float]


class _PathPen:
    """The pen protocol that HarfBuzz draws on."""

    def __init__(self) -> None:
        self.path: list[str] = []
        self._at: _Point = (0, 0)

    def _add(self, operator: str, *points: _Point) -> None:
        self.path += [f"{x:.0f} {y:.0f}" for x, y in points] + [operator]
        self._at = points[-1]

    def moveTo(self, point: _Point) -> None:
        self._add("m", point)

    def lineTo(self, point: _Point) -> None:
        self._add("l", point)

    def curveTo(self, *points: _Point) -> None:
        self._add("c", *points)

    def qCurveTo(self, control: _Point, end: _Point) -> None:
        # PDF has only cubic curves.
        near = [((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, end)]
        self._add("c", *near, end)

    def closePath(self) -> None:
        self.path.append("h")


@cache
def built_in_face(bold: bool) -> Typeface:
    return Typeface(uharfbuzz.Blob(fira_go(bold)))


class Fallbacks:
    """The user's fonts and then the system's, which are opened only when a letter needs them."""

    def __init__(self, given: Sequence[File], installed: Callable[[], Iterable[Any]]) -> None:
        self._given = [_open_given(file) for file in given]
        self._installed = installed
        self._by_letter: dict[str, list[Typeface]] = {}

    @cached_property
    def _system(self) -> list[Typeface]:
        return list(map(Typeface, self._installed()))

    def having(self, letter: str) -> list[Typeface]:
        """The fonts that can draw a letter, best first."""
        if letter not in self._by_letter:
            given = [face for face in self._given if face.has(letter)]
            self._by_letter[letter] = given or [face for face in self._system if face.has(letter)]
        return self._by_letter[letter]


def _open_given(file: File) -> Typeface:
    face = Typeface(uharfbuzz.Blob(file.data))
    if face.is_empty:
        raise InputError(
            f"{file.name} is not a font. Give ", Option("font"), " a .ttf, .otf or .ttc file."
        )
    return face
