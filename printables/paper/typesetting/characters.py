"""Unicode properties that ``re`` lacks, and which way text runs.

The ``regex`` package has the properties, but not for browsers. A name set apart in a sentence has
no say in the sentence's direction.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator

DIRECTIONS = re.compile(r"[\u061c\u200e-\u200f\u202a-\u202e\u2066-\u2069]")


OPEN, CLOSE = "\u2068", "\u2069"  # Unicode's first-strong isolate.
MARKS = "\u200e\u200f"  # Invisible letters: left to right, and right to left.
SET_APART = re.compile(f"{OPEN}([^{CLOSE}]*){CLOSE}?")


def has_backwards(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)


def runs_backwards(text: str) -> bool:
    """Whether the text runs right to left, judged by its first strong letter.

    >>> runs_backwards("1. אב Bo"), runs_backwards("Bo אברהם")
    (True, False)
    """
    kinds = map(unicodedata.bidirectional, SET_APART.sub("", text))
    return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), False)


def keep_direction(text: str, lines: Iterable[str]) -> Iterator[str]:
    """Mark wrapped lines, so that each runs as it did in the whole text."""
    backwards = runs_backwards(text)
    names = iter(SET_APART.findall(text))
    name = ""
    carried = False
    for line in lines:
        opened = line.count(OPEN)
        if carried:
            line = OPEN + MARKS[runs_backwards(name)] + line
        for _ in range(opened):
            name = next(names, "")
        carried = line.rfind(OPEN) > line.rfind(CLOSE)
        yield line if runs_backwards(line) == backwards else MARKS[backwards] + line
