"""The built-in typeface, and other fonts for the letters that it lacks."""

from __future__ import annotations

import copy
import io
import os
import re
import sys
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import pymupdf_fonts
import uharfbuzz
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from printables.errors import InputError
from printables.files import read_bytes

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")


@cache
def _fira(bold: bool) -> bytes:
    return bytes(pymupdf_fonts.myfont("figbo" if bold else "figo"))


@cache
def text_font(bold: bool) -> Any:
    """FiraGO, registered with reportlab, for text that needs no shaping."""
    font = TTFont("FiraGO-Bold" if bold else "FiraGO", io.BytesIO(_fira(bold)), shapable=False)
    pdfmetrics.registerFont(font)
    return font


@cache
def search_font() -> Any:
    """A font with a blank for every character, which makes outlined text searchable."""
    font = copy.copy(text_font(False))
    face = font.face = copy.copy(font.face)
    font.fontName, face.name = "FiraGO-Blank", b"FiraGO-Blank"
    font.state = type(font.state)()
    face.charToGlyph = dict.fromkeys(range(32, 0x10000), face.charToGlyph[32])
    face.defaultWidth, face.charWidths = face.charWidths[32], {}
    pdfmetrics.registerFont(font)
    return font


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
    return Typeface(uharfbuzz.Blob(_fira(bold)))


class Fallbacks:
    """The user's fonts and then the system's, which are opened only when a letter needs them."""

    def __init__(self, paths: Sequence[Path] = ()) -> None:
        self._given = [_open_given(path) for path in paths]
        self._by_letter: dict[str, list[Typeface]] = {}

    @cached_property
    def _system(self) -> list[Typeface]:
        return list(_system_faces())

    def having(self, letter: str) -> list[Typeface]:
        """The fonts that can draw a letter, best first."""
        if letter not in self._by_letter:
            given = [face for face in self._given if face.has(letter)]
            self._by_letter[letter] = given or [face for face in self._system if face.has(letter)]
        return self._by_letter[letter]


def _open_given(path: Path) -> Typeface:
    face = Typeface(uharfbuzz.Blob(read_bytes(path)))
    if face.is_empty:
        raise InputError(f"{path} is not a font. Give --font a .ttf, .otf or .ttc file.")
    return face


def font_folders() -> list[Path]:
    """Where this system keeps its fonts."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises if there is none)
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA", home / "AppData/Local"))
        windows = Path(os.environ.get("WINDIR", "C:/Windows"))
        return [windows / "Fonts", local / "Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    own = os.environ.get("XDG_DATA_HOME") or home / ".local/share"
    return [*(Path(folder) / "fonts" for folder in (*shared, own)), home / ".fonts"]


def _system_faces() -> Iterator[Typeface]:
    paths = [
        Path(folder, name)
        for top in font_folders()
        for folder, _, names in os.walk(top)
        for name in names
        # Apple's LastResort has a placeholder box for every character.
        if name.lower().endswith(_SUFFIXES) and "lastresort" not in name.lower()
    ]
    for path in sorted(paths, key=_unlike_ours):
        try:
            yield Typeface(uharfbuzz.Blob.from_file_path(path))
        except (OSError, UnicodeError, uharfbuzz.HarfBuzzError):
            continue  # Not ours to mend. If it held a needed letter, that is reported.


def _unlike_ours(path: Path) -> tuple[bool, bool, str]:
    """Sorts regular sans-serif fonts first."""
    name = path.stem.lower()
    styled = re.search("bold|bd$|italic|oblique|light|thin|black|medium|condensed|mono", name)
    return bool(styled), not re.search("sans|goth|hei|msyh|malgun|nirmala", name), str(path)
