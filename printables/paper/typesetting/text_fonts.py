"""The built-in typeface, FiraGO, as the PDF's own text."""

import copy
import io
from functools import cache
from typing import Any

import pymupdf_fonts
from reportlab.pdfbase.ttfonts import TTFont

SCHOOL_FORMS = {"a": "a.ss04", "g": "g.ss05"}  # The font has none for their accented kin.


@cache
def fira_go(bold: bool) -> bytes:
    return bytes(pymupdf_fonts.myfont("figbo" if bold else "figo"))


@cache
def text_font(bold: bool) -> Any:
    """FiraGO, for text that needs no shaping."""
    return TTFont("FiraGO-Bold" if bold else "FiraGO", io.BytesIO(fira_go(bold)), shapable=False)


@cache
def school_font(bold: bool) -> Any:
    """FiraGO with the a and g that children are taught to write."""
    import uharfbuzz

    font, glyphs = own_copy(text_font(bold)), uharfbuzz.Font(uharfbuzz.Face(fira_go(bold)))
    face = font.face
    font.fontName, face.name = f"{font.fontName}-School", face.name + b"-School"
    face.charToGlyph, face.charWidths = dict(face.charToGlyph), dict(face.charWidths)
    for letter, name in SCHOOL_FORMS.items():
        face.charToGlyph[ord(letter)] = glyph = glyphs.get_glyph_from_name(name)
        face.charWidths[ord(letter)] = glyphs.get_glyph_h_advance(glyph) * 1000 / face.unitsPerEm
    return font


def own_copy(font: Any) -> Any:
    """A copy of the font for one thread, as embedding changes its read position and state."""
    font = copy.copy(font)
    font.face, font.state = copy.copy(font.face), {}
    return font


@cache
def search_font() -> Any:
    """A font with a blank for every character, which makes outlined text searchable."""
    font = own_copy(text_font(False))
    face = font.face
    font.fontName, face.name = "FiraGO-Blank", b"FiraGO-Blank"
    face.charToGlyph = dict.fromkeys(range(32, 0x10000), face.charToGlyph[32])
    face.defaultWidth, face.charWidths = face.charWidths[32], {}
    return font
