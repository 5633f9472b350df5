"""What was seen on one sheet. These are plain values, which need no NumPy."""

from typing import NamedTuple

from printables.game import Player, Score
from printables.paper.model.sheet_code import SheetCode


class Drawing(NamedTuple):
    """A grey picture: a byte for each pixel, row by row, packed with zlib."""

    width: int
    height: int
    data: bytes


class Reading(NamedTuple):
    code: SheetCode | None  # None for what looks like one of our sheets, but cannot be told.
    problems: tuple[str, ...] = ()  # Each is a clause, such as "box c3 has both bubbles coloured".
    owners: tuple[Player | None, ...] = ()  # By box. None where it is not clear.
    totals: tuple[int | None, int | None] = (None, None)  # As coloured, where that is clear.
    drawing: Drawing | None = None  # The page flattened, with what was read drawn over it.

    @property
    def score(self) -> Score | None:
        """Only if every box is clear and both totals agree with the count."""
        if self.problems or not self.owners:
            return None
        return self.owners.count("first"), self.owners.count("second")
