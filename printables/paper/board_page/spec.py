"""What a board's pages must hold, and the heading that they share."""

from collections.abc import Collection
from dataclasses import dataclass

from printables.game import Board
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Mark, Slot, SlotKey, TextStyle
from printables.paper.parts.masthead import masthead
from printables.paper.style import GAP, Style


@dataclass(frozen=True)
class BoardPageSpec:
    board: Board
    title: str
    record: bool = False
    names: Collection[str] = ()  # Every name that may be filled in.
    stamps: Collection[str] = ()  # The longest lines that say which game a page is for.
    named: bool = False  # Whether both names are printed, so that there are none to write.


def size_of(style: Style, board: Board) -> str:
    return style.wording("sheet.size", rows=board.rows, columns=board.columns)


def board_masthead(style: Style, spec: BoardPageSpec) -> tuple[list[Mark], Rect]:
    board = spec.board
    dots = style.wording("sheet.dots", rows=board.rows + 1, columns=board.columns + 1)
    return masthead(style, spec.title, size_of(style, board), dots)


def stamp_slot(
    style: Style, spec: BoardPageSpec, area: Rect, cell: int, *, alone: bool = False
) -> tuple[list[Mark], Rect]:
    """Room to say which game it is, and what is left. ``alone`` is for a page of one game."""
    if not spec.stamps:
        return [], area
    small = TextStyle(style.sizes.small)
    type = TextStyle(style.sizes.bodies[0]) if alone else small
    # The samples are the longest stamps but, digit for digit, perhaps not quite the widest.
    depth = max(type.leading, style.lettering.depth(spec.stamps, area.width * 0.92, small))
    rect = Rect(area.x, area.y - GAP / 2 * alone, area.width, depth)
    return [Slot(rect, SlotKey("stamp", cell), type, small.size)], area.below(rect.bottom + 1 * MM)
