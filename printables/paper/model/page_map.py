"""Where each game's board is on the paper, for whatever reads a page back."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from printables.game import Board
from printables.paper.model.geometry import MM
from printables.paper.model.marks import Diagram, Page, Point, Strip, leaves
from printables.paper.model.options import Paper
from printables.paper.model.scan_layout import BUBBLE, scan_layout


class BoardMap(NamedTuple):
    """Where a board is on its page, in millimetres from the top left corner."""

    dots: list[Point]  # Row by row.
    # The rest are those of a scannable page.
    bubble: float = 0  # Its diameter.
    boxes: Sequence[tuple[Point, Point]] = ()  # The first player's bubble, then the second's.
    totals: Sequence[Sequence[list[Point]]] = ()  # By player, then by total: what to colour.


class Placed(NamedTuple):
    page: int  # From 1.
    map: BoardMap

    def json(self) -> dict[str, Any]:
        """The page's number as JSON, with its map if the page is scannable."""
        return {"page": self.page} | ({"map": self.map._asdict()} if self.map.bubble else {})


def board_maps(page: Page, paper: Paper) -> list[BoardMap]:
    """The maps of a page's empty boards, in reading order."""
    scannable = any(isinstance(mark, Strip) for mark in page)
    return [
        scannable_map(paper.name.lower(), mark.position.board)
        if scannable
        else BoardMap([(round(x / MM, 2), round(y / MM, 2)) for x, y in mark.centres])
        for mark in empty_boards(page)
    ]


def scannable_map(paper: str, board: Board) -> BoardMap:
    layout = scan_layout(paper, board)
    totals = [list(map(track.bubbles_for, range(board.boxes + 1))) for track in layout.tracks]
    return BoardMap(layout.dots, BUBBLE, layout.boxes, totals)


def empty_boards(page: Page) -> list[Diagram]:
    return [mark for mark in leaves(page) if isinstance(mark, Diagram) and not mark.position.moves]
