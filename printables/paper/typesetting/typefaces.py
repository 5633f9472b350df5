"""Fonts as outlines: the built-in one, and others for the letters that it lacks.

HarfBuzz is imported where it is used, as it is slow to load in the app and few pages need it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from threading import Lock
from typing import Any

from printables.errors import InputError
from printables.formats.file import File
from printables.notes import Advice, Option
from printables.paper.typesetting.text_fonts import fira_go

_LOADING = Lock()
_DRAWING = Lock()  # uharfbuzz does not promise that threads may draw at the same time.


class Typeface:
    """A font as HarfBuzz sees it, which covers CFF, collections and variable fonts too."""

    def __init__(self, blob: Any, index: int = 0) -> None:
        import uharfbuzz

        face = self._face = uharfbuzz.Face(blob, index)
        self.font = uharfbuzz.Font(face)
        self.font.set_variations({"wght": 400})  # A variable font's default may be hairline.
        self.units: int = face.upem
        self.is_empty: bool = not face.glyph_count
        self.may_embed = may_embed(face)

    @cached_property
    def han_languages(self) -> frozenset[str]:
        return han_languages(self._face)

    def has(self, letter: str) -> bool:
        # Colour emoji fonts claim characters and have no outline for them.
        glyph = self.font.get_nominal_glyph(ord(letter))
        return bool(glyph) and (letter == " " or bool(self.outline(glyph)))

    def outline(self, glyph: int) -> str:
        """The glyph as a PDF path, in the font's own units."""
        pen = _PathPen()
        with _DRAWING:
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


def built_in_face(bold: bool) -> Typeface:
    """The built-in typeface. Even a race gets one object, as a PDF stores glyphs by typeface."""
    with _LOADING:
        return _load_built_in(bold)


@cache
def _load_built_in(bold: bool) -> Typeface:
    import uharfbuzz

    return Typeface(uharfbuzz.Blob(fira_go(bold)))


class Fallbacks:
    """The user's fonts and then the system's, which are opened only when a letter needs them."""

    def __init__(self, given: Sequence[File], installed: Callable[[], Iterable[Any]]) -> None:
        self._given = [face for file in given for face in _open_given(file)]
        self._installed = installed
        self._by_letter: dict[str, list[Typeface]] = {}

    @cached_property
    def _system(self) -> list[Typeface]:
        return [face for blob in self._installed() for face in _faces(blob) if face.may_embed]

    def having(self, letter: str) -> list[Typeface]:
        """The fonts that can draw a letter, best first."""
        if letter not in self._by_letter:
            given = [face for face in self._given if face.has(letter)]
            self._by_letter[letter] = given or [face for face in self._system if face.has(letter)]
        return self._by_letter[letter]


def _faces(blob: Any) -> list[Typeface]:
    """Every face of a collection, the one of a plain font, or none of any other file."""
    import uharfbuzz

    faces = (Typeface(blob, index) for index in range(uharfbuzz.Face(blob).count))
    return [face for face in faces if not face.is_empty]


def _open_given(file: File) -> list[Typeface]:
    import uharfbuzz

    faces = _faces(uharfbuzz.Blob(file.data)) if file.data else []
    if not faces:
        raise InputError(
            f"{file.name} is not a font.",
            Advice(" Give ", Option("font"), " a .ttf, .otf or .ttc file."),
        )
    if not (allowed := [face for face in faces if face.may_embed]):
        raise InputError(
            f"The licence of {file.name} forbids embedding its letters in a PDF.",
            Advice(" Give ", Option("font"), " another font, such as one from the Noto family."),
        )
    return allowed


JAPANESE, KOREAN, SIMPLIFIED, TRADITIONAL = "ja", "ko", "zh-Hans", "zh-Hant"

_FAMILY_SUFFIXES = {
    JAPANESE: r"\bJP?\b",
    KOREAN: r"\bKR?\b",
    SIMPLIFIED: r"\b(SC|CN|GB)\b",
    TRADITIONAL: r"\b(TC|TW|HK|HC|MO)\b",
}
_CODE_PAGE_BITS = {JAPANESE: 17, SIMPLIFIED: 18, KOREAN: 19, TRADITIONAL: 20}
_RESTRICTED, _ONLY_WHOLE, _ONLY_BITMAPS = 0x2, 0x100, 0x200
_FAMILY_NAME = 1


def may_embed(face: Any) -> bool:
    """Whether its ``fsType`` lets a PDF hold the outlines of a few of its glyphs."""
    rights = _os2_field(face, 8, 2)
    # An old font may set several of the low bits, and then the most generous one counts.
    return rights & 0xE != _RESTRICTED and not rights & (_ONLY_WHOLE | _ONLY_BITMAPS)


def han_languages(face: Any) -> frozenset[str]:
    """The languages whose Han forms a font has.

    The family's name comes first, since each face of Noto CJK claims several code pages.
    """
    family = face.get_name(_FAMILY_NAME) or ""
    named = [language for language, mark in _FAMILY_SUFFIXES.items() if re.search(mark, family)]
    pages = _os2_field(face, 78, 4)
    return frozenset(named or (each for each, bit in _CODE_PAGE_BITS.items() if pages >> bit & 1))


def _os2_field(face: Any, offset: int, length: int) -> int:
    """A field of the OS/2 table, or zero if the table is missing or too old to have it."""
    table = face.reference_table("OS/2").data or b""
    return int.from_bytes(table[offset : offset + length])
