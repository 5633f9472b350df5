"""The paper sizes and page options that sheets and class sets share."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

from printables.errors import InputError
from printables.game import SEATS, Board
from printables.paper.model.geometry import MM, Rect
from printables.text import quote

MARGIN = 12.7 * MM  # Office printers cannot reach the last 12 mm.


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def area(self) -> Rect:
        return Rect(0, 0, self.width, self.height).inset(MARGIN)


PAPERS = {
    "a4": Paper("A4", 210 * MM, 297 * MM),
    "letter": Paper("Letter", 612, 792),
    "legal": Paper("Legal", 612, 1008),
    "a3": Paper("A3", 297 * MM, 420 * MM),
    "a5": Paper("A5", 148 * MM, 210 * MM),
}


def paper_named(name: str) -> Paper:
    if name.lower() not in PAPERS:
        raise InputError(f"There is no paper called {quote(name)}. Choose {', '.join(PAPERS)}.")
    return PAPERS[name.lower()]


STANDARD_BOARDS = (Board(3, 3), Board(6, 6))
PER_PAGE = (1, 2, 4, 6)
WHOLE_PAGE: Final = "page"  # A size: as many boxes as fill the page.

BoardChoice = Board | Literal["page"]


def parse_size(text: str) -> BoardChoice:
    return WHOLE_PAGE if text.strip().lower() == WHOLE_PAGE else Board.parse(text)


@dataclass(frozen=True)
class PageOptions:
    """What a board's page has on it. Other documents take only the title."""

    title: str = ""
    junior: bool = False  # For children who cannot read yet.
    rules: bool = True
    record: bool = False
    per_page: int = 1
    one_page: bool = False  # All of a pair's boards together.
    number_lines: bool = False  # A place beside each line for its move's number.
    scannable: bool = False  # Only a class set can be: the page's code is that of a game.


class Selection(NamedTuple):
    """Which of a round's pages to print. None means all."""

    teacher: bool = True
    tables: Collection[str] | None = None  # By stem.
    byes: Collection[int] | None = None  # By pupil.


def player_count(names: Sequence[str], stated: int | None = None) -> int:
    """How many play: the number that was stated, or else as many as there are names."""
    most = stated or len(SEATS)
    if len(names) > most:
        limit = f"this game is for {stated}" if stated else f"{most} can play at most"
        raise InputError(f"There are {len(names)} names, but {limit}. Give fewer names.")
    return stated or max(2, len(names))
