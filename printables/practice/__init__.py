"""What is written in the boxes of a practice board. Nothing here knows about paper."""

from typing import NamedTuple


class Question(NamedTuple):
    """One box's fact, word or number, as it is printed."""

    text: str
    answer: str | None = None
