"""What comes back from making a document."""

from collections.abc import Sequence
from typing import NamedTuple

from printables.notes import Note
from printables.paper.model.page_map import Placed


class Printed(NamedTuple):
    pdf: bytes
    notes: Sequence[Note]
    boards: Sequence[Placed] = ()  # The page map: each board that is there to be played on.
