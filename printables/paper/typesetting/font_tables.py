"""What a font says about itself: whether it may be embedded, and whose Han forms it has."""

import re
from typing import Any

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
    """The family's name comes first, since each face of Noto CJK claims several code pages."""
    family = face.get_name(_FAMILY_NAME) or ""
    named = [language for language, mark in _FAMILY_SUFFIXES.items() if re.search(mark, family)]
    pages = _os2_field(face, 78, 4)
    return frozenset(named or (each for each, bit in _CODE_PAGE_BITS.items() if pages >> bit & 1))


def _os2_field(face: Any, offset: int, length: int) -> int:
    """Zero if the table is missing or too old to have the field."""
    table = face.reference_table("OS/2").data or b""
    return int.from_bytes(table[offset : offset + length])
