"""Tells a game page that is just as it was written from one that somebody has edited."""

from hashlib import sha256

_SEAL = b"<!-- printables sha256:%s -->\n"
_SEAL_LENGTH = len(_SEAL % bytes(64))


def sealed(page: bytes) -> bytes:
    return page + _SEAL % sha256(page).hexdigest().encode()


def is_untouched_page(page: bytes) -> bool:
    page = page.replace(b"\r\n", b"\n")  # As version control may store it.
    return sealed(page[:-_SEAL_LENGTH]) == page
