"""A knockout's bracket, as it is shown."""

from typing import NamedTuple


class Place(NamedTuple):
    """One pupil in one column, with what they scored in that round once it has a result."""

    name: str
    seed: int
    points: float | None = None
    boxes: int | None = None


class Bracket(NamedTuple):
    """Neighbours meet, and the winner is in the next column. The last holds the champion.

    None is a bye in the first column, and a match still to be won in the others.
    """

    group: str
    columns: list[list[Place | None]]
