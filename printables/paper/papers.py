"""Paper sizes, and which one is usual where the user lives."""

import os
import re
import sys
from typing import NamedTuple

from printables.errors import InputError
from printables.paper.geometry import MM, Rect
from printables.text import quote

MARGIN = 12.7 * MM  # Office printers cannot reach the last 12 mm.


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def area(self) -> Rect:
        return Rect(0, 0, self.width, self.height).inset(MARGIN)


PAPERS = {
    "a4": Paper("A4", 210 * MM, 297 * MM),
    "letter": Paper("Letter", 612, 792),
    "legal": Paper("Legal", 612, 1008),
    "a3": Paper("A3", 297 * MM, 420 * MM),
    "a5": Paper("A5", 148 * MM, 210 * MM),
}

# The countries for which the Unicode CLDR gives US Letter.
_LETTER_COUNTRIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


def paper_named(name: str) -> Paper:
    if name.lower() not in PAPERS:
        raise InputError(f"There is no paper called {quote(name)}. Choose {', '.join(PAPERS)}.")
    return PAPERS[name.lower()]


def local_paper() -> Paper:
    country = re.search(r"[_-]([A-Z]{2})(?![A-Za-z])", _locale_name())
    return PAPERS["letter" if country and country[1] in _LETTER_COUNTRIES.split() else "a4"]


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        import ctypes

        buffer = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(buffer, len(buffer))
        return buffer.value
    return ""
