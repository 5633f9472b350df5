"""What a document is asked for, and what comes back from making it."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from printables.notes import Note
from printables.paper.model.page_map import Placed


class Selection(NamedTuple):
    """Which of a round's pages to print. None means all."""

    teacher: bool = True
    tables: Collection[str] | None = None  # By stem.
    byes: Collection[int] | None = None  # By pupil.


class Printed(NamedTuple):
    pdf: bytes
    notes: Sequence[Note]
    boards: Sequence[Placed] = ()  # The page map: each board that is there to be played on.
    games: Mapping[str, Placed] = {}  # The same by game ID, in a class set.
