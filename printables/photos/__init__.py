"""Reads finished sheets from pictures, with NumPy on grey arrays.

This file has what needs neither NumPy nor Pillow: the limits on what goes in, and what comes out.
"""

from typing import NamedTuple

from printables.errors import InputError, LimitError
from printables.game import Player, Score
from printables.paper.model.sheet_code import SheetCode

# Each is checked before anything is decoded.
MAX_BYTES = 1_000_000_000
MAX_PIXELS = 120_000_000
MAX_PAGES = 2_000

USUAL_SIDE = 2_200  # Pixels on a picture's longer side that suit the reader best.

DAMAGED = "it is damaged or cut short: copy it or take it again"
TOO_MANY_PIXELS = (
    f"it has over {MAX_PIXELS // 10**6} megapixels: use a smaller size, or scan at 200 or 300 dpi"
)


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise LimitError(f"it is over {MAX_BYTES // 10**6:,} MB: scan fewer sheets at a time")


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise LimitError(TOO_MANY_PIXELS)


def check_pages(pages: int) -> int:
    if pages > MAX_PAGES:
        raise LimitError(f"it has over {MAX_PAGES:,} pages: scan fewer sheets at a time")
    if not pages:
        raise InputError("it has no pages: scan the sheets again")
    return pages


class Drawing(NamedTuple):
    """A grey picture: a byte for each pixel, row by row, packed with zlib."""

    width: int
    height: int
    data: bytes


class Reading(NamedTuple):
    """What was seen on one sheet."""

    code: SheetCode | None  # None for what looks like one of our sheets, but cannot be told.
    problems: tuple[str, ...] = ()  # Each is a clause, such as "box c3 has both bubbles coloured".
    owners: tuple[Player | None, ...] = ()  # By box. None where it is not clear.
    totals: tuple[int | None, int | None] = (None, None)  # As coloured, where that is clear.
    drawing: Drawing | None = None  # The page flattened, with what was read drawn over it.

    @property
    def score(self) -> Score | None:
        """Returns the score, if every box is clear and both totals agree with the count."""
        if self.problems or not self.owners:
            return None
        return self.owners.count("first"), self.owners.count("second")
