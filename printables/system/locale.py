"""Which paper is usual where the user lives."""

import os
import re
import sys

# The countries for which the Unicode CLDR gives US Letter.
_LETTER_COUNTRIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


def local_paper() -> str:
    country = re.search(r"[_-]([A-Z]{2})(?![A-Za-z])", _locale_name())
    return "letter" if country and country[1] in _LETTER_COUNTRIES.split() else "a4"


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
