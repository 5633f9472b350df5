"""The page options that sheets and class sets share."""

from dataclasses import dataclass

from printables.game import Board

STANDARD_BOARDS = (Board(3, 3), Board(6, 6))
PER_PAGE = (1, 2, 4, 6)


@dataclass(frozen=True)
class PageOptions:
    boards: tuple[Board, ...] = STANDARD_BOARDS
    title: str | None = None
    record: bool = False
    one_page: bool = False  # All of a pair's boards together.
    scannable: bool = False  # Only a class set can be: the page's code is that of a game.
