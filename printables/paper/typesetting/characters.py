"""Unicode properties that ``re`` lacks, and which way text runs.

The ``regex`` package has the properties, but not for browsers. A name set apart in a sentence has
no say in the sentence's direction.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator

IGNORABLE = re.compile(
    r"[\u00ad\u034f\u061c\u115f-\u1160\u17b4-\u17b5\u180b-\u180f\u200b-\u200f"
    r"\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8"
    r"\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
DIRECTIONS = re.compile(r"[\u061c\u200e-\u200f\u202a-\u202e\u2066-\u2069]")
KANA = re.compile(
    r"[\u3041-\u3096\u309d-\u309f\u30a1-\u30fa\u30fd-\u30ff\u31f0-\u31ff\u32d0-\u32fe"
    r"\u3300-\u3357\uff66-\uff6f\uff71-\uff9d\U0001aff0-\U0001aff3\U0001aff5-\U0001affb"
    r"\U0001affd-\U0001affe\U0001b000-\U0001b128\U0001b132\U0001b150-\U0001b152\U0001b155"
    r"\U0001b164-\U0001b168\U0001f200]"
)
HANGUL = re.compile(
    r"[\u1100-\u11ff\u302e-\u302f\u3131-\u318e\u3200-\u321e\u3260-\u327e\ua960-\ua97c"
    r"\uac00-\ud7a3\ud7b0-\ud7c6\ud7cb-\ud7fb\uffa0-\uffbe\uffc2-\uffc7\uffca-\uffcf"
    r"\uffd2-\uffd7\uffda-\uffdc]"
)
HAN = re.compile(
    r"[\u2e80-\u2e99\u2e9b-\u2ef3\u2f00-\u2fd5\u3005\u3007\u3021-\u3029\u3038-\u303b"
    r"\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufa6d\ufa70-\ufad9\U00016fe2-\U00016fe3"
    r"\U00016ff0-\U00016ff6\U00020000-\U0002a6df\U0002a700-\U0002b81e\U0002b820-\U0002cead"
    r"\U0002ceb0-\U0002ebe0\U0002ebf0-\U0002ee5d\U0002f800-\U0002fa1d\U00030000-\U0003134a"
    r"\U00031350-\U00033479]"
)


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
