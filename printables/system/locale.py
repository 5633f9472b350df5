"""Which paper and which code page are usual where the user lives."""

import locale
import os
import re
import sys
from functools import cache

from printables.formats.code_pages import code_page_of

# The countries for which the Unicode CLDR gives US Letter.
_LETTER_COUNTRIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


def local_paper() -> str:
    name = _locale_name("LC_ALL", "LC_PAPER")
    # macOS writes a region that is not the language's own as in en_US@rg=gbzzzz.
    country = re.search(r"\brg=([a-z]{2})", name) or re.search(r"[_-]([A-Z]{2})(?![A-Za-z])", name)
    return "letter" if country and country[1].upper() in _LETTER_COUNTRIES.split() else "a4"


def local_code_page() -> str:
    """The code page in which this computer's programs save text that is not Unicode.

    In the app it follows the browser's language, which Pyodide puts in LANG.
    """
    own = locale.getencoding() if sys.platform == "win32" else ""
    return code_page_of(own, _locale_name("LC_ALL"))


def _locale_name(*overrides: str) -> str:
    for variable in overrides:
        if name := os.environ.get(variable):
            return name
    if sys.platform == "darwin" and (name := _apple_locale()):  # LANG there is only the terminal's.
        return name
    if name := os.environ.get("LANG"):
        return name
    if sys.platform == "win32":
        import ctypes

        buffer = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(buffer, len(buffer))
        return buffer.value
    return ""


@cache
def _apple_locale() -> str:
    import subprocess

    command = ["defaults", "read", "-g", "AppleLocale"]
    try:
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()
    except OSError:
        return ""
