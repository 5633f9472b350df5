"""Tells a game page that is just as it was written from one that somebody has edited."""

import re
from hashlib import sha256

_SEAL = b"<!-- printables sha256:%s -->\n"
_SEAL_LENGTH = len(_SEAL % bytes(64))

# The first release wrote no seal. This is its page, without the parts that options filled in.
_FIRST_RELEASE = "676dd19c5aeff292fba5b7177a44aa2cf162f0d192b751c8b4cab5a3967dc870"
_FILLED_IN = re.compile(rb'(id="settings">|>Online play contacts )[^<\n]*')


def sealed(page: bytes) -> bytes:
    return page + _SEAL % sha256(page).hexdigest().encode()


def is_untouched_page(page: bytes) -> bool:
    page = page.replace(b"\r\n", b"\n")  # As version control may store it.
    return (
        sealed(page[:-_SEAL_LENGTH]) == page
        or sha256(_FILLED_IN.sub(rb"\1", page)).hexdigest() == _FIRST_RELEASE
    )
