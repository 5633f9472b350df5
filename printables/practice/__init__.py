"""What is written in the boxes of a practice board. Nothing here knows about paper."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Game = Literal["questions", "words", "add", "multiply"]  # The last two are played with dice.


class Question(NamedTuple):
    """One box's fact, word or number. In its text, a gap is ? and a fraction is like 3/4."""

    text: str
    answer: str | None = None
    clock: bool = False  # Whether a clock's face, which shows the answer, stands for the text.

    def json(self) -> dict[str, str | None]:
        return {"text": self.text, "answer": self.answer}


@dataclass(eq=False)
class Topic:
    """What is in the boxes, and how it is played. A tournament file keeps these fields."""

    title: str  # The key of its wording.
    game: Game
    deck: list[Question]
    trivial: int = 0  # How many at the end of the deck are, such as 1 × 7.
    detail: str = ""  # Tells an adult which tables or words these are.
    ask: str = ""  # The task, in the teacher's words.
    sides: int = 0  # Of any dice.
    keys: bool = False  # Whether each board has a key of its own, too.
