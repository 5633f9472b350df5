"""Where each game's board is on the paper, for whatever reads a page back."""

from typing import NamedTuple

from printables.paper.model.geometry import MM
from printables.paper.model.marks import Diagram, Page, Point, leaves


class BoardMap(NamedTuple):
    """Points are in millimetres from the page's top left corner."""

    dots: list[Point]  # Row by row.


class Placed(NamedTuple):
    page: int  # From 1.
    map: BoardMap


def board_maps(page: Page) -> list[BoardMap]:
    """Of a page's empty boards, in reading order."""
    return [
        BoardMap([(round(x / MM, 2), round(y / MM, 2)) for x, y in mark.centres])
        for mark in empty_boards(page)
    ]


def empty_boards(page: Page) -> list[Diagram]:
    return [mark for mark in leaves(page) if isinstance(mark, Diagram) and not mark.position.moves]
