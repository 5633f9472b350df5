"""What comes back from making a document."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printables.notes import Note
from printables.paper.model.page_map import Placed


class Printed(NamedTuple):
    pdf: bytes
    notes: Sequence[Note]
    boards: Sequence[Placed] = ()  # The page map: each board that is there to be played on.
    games: Mapping[str, Placed] = {}  # The same by game ID, in a class set.
