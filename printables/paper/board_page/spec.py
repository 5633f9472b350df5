"""What a board's pages must hold, and the heading that they share."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from printables.game import Board, Position
from printables.paper.model.geometry import MM, Margins, Rect, place_board
from printables.paper.model.marks import Diagram, Mark, Slot, SlotKey, TextStyle, card
from printables.paper.parts.board import dot_size, tagged_board
from printables.paper.parts.how_to_play import Rules
from printables.paper.parts.interim import bodies, masthead
from printables.paper.parts.picture_boards import art_margins, artwork
from printables.paper.parts.players import Seats
from printables.paper.style import GAP, Style


class Players(NamedTuple):
    """Whom a page is for."""

    count: int = 2  # type: ignore[assignment]
    names: Collection[str] = ()  # Every name that may be filled in.
    named: bool = False  # Whether every player's name will be printed.
    brief: bool = False  # Whether their spaces go without labels, to leave a small page its board.


class Stamps(NamedTuple):
    """The longest texts that may say which game a page is for. With none, there is no slot."""

    lines: Collection[str] = ()  # For each game's ``stamp`` slot.
    numbers: Collection[str] = ()  # For the page's ``table`` slot, in the largest type.
    label: str = "teacher.table"  # The key of the word beside that number.


class InBoxes(NamedTuple):
    """What a page needs if something is printed in its boxes."""

    least_spacing: float = 0
    rules: Callable[[Rules], Rules] = lambda ordinary: ordinary
    title: str = ""  # Unless the user gave one.
    aside: str = ""  # Beside the title, in place of the board's size.


@dataclass(frozen=True)
class BoardPageSpec:
    board: Board
    title: str
    record: bool = False
    names: Collection[str] = ()  # Every name that may be filled in.
    stamps: Collection[str] = ()  # The longest lines that say which game a page is for.
    rules: Rules | None = None
    junior: bool = False
    tables: Collection[str] = ()  # The longest numbers of the tables that it may be for.
    players: int = 2
    number_label: str = "teacher.table"  # The key of the word beside that number.
    aside: str = ""  # Beside the title, in place of the board's size.
    least_spacing: float = 0  # What the text in its boxes needs.
    games: int | None = None  # On a last page that is not full.

    @property
    def seats(self) -> Seats:
        return Seats(self.board.boxes, self.names, self.junior, self.players)

    @property
    def margins(self) -> Margins:
        """The room for a picture's outline, which gives way to the coordinates of a log."""
        return Margins() if self.record else art_margins(self.board)

    @property
    def most_spacing(self) -> float:
        """The longest line that its players can be expected to draw straight."""
        return max(self.least_spacing, (25 if self.junior else 40) * MM)


def size_of(style: Style, board: Board) -> str:
    if board.gaps:
        return style.wording("boxes.many", number=board.boxes)
    return style.wording("sheet.size", rows=board.rows, columns=board.columns)


def board_masthead(style: Style, spec: BoardPageSpec) -> tuple[list[Mark], Rect]:
    board = spec.board
    if spec.aside or board.gaps:
        return table_masthead(style, spec, spec.aside or size_of(style, board))
    dots = style.wording("sheet.dots", rows=board.rows + 1, columns=board.columns + 1)
    return table_masthead(style, spec, size_of(style, board), dots)


def table_masthead(
    style: Style, spec: BoardPageSpec, *asides: str, area: Rect | None = None, grow: float = 1.45
) -> tuple[list[Mark], Rect]:
    """The masthead. On a pair's sheet it ends with the table's number, in the largest type."""
    area = area or style.paper.area
    if not spec.tables:
        return masthead(style, spec.title, *asides, area=area)
    type = TextStyle(round(style.sizes.title * grow), True, "centre")
    digits = max(map(len, spec.tables))
    width = style.lettering.width("0" * digits, type) + type.size * 0.55
    frame = Rect(area.right - width, area.y, width, type.leading)
    slot = Slot(frame, SlotKey("table", 0), type, type.size)
    words = *asides[:1], style.wording(spec.number_label)
    marks, below = masthead(style, spec.title, *words, area=area.left_of(frame.x - 2 * MM))
    bottom = max(below.y, frame.bottom + GAP * 0.6)
    return [*marks, card(frame, style.sizes.line * 2.5), slot], area.below(bottom)


def stamp_slot(
    style: Style, spec: BoardPageSpec, area: Rect, cell: int, *, alone: bool = False
) -> tuple[list[Mark], Rect]:
    """Room to say which game it is, and what is left. ``alone`` is for a page of one game."""
    if not spec.stamps:
        return [], area
    small = TextStyle(style.sizes.small)
    type = TextStyle(bodies(style)[0]) if alone else small
    # The samples are the longest stamps but, digit for digit, perhaps not quite the widest.
    depth = max(type.leading, style.lettering.depth(spec.stamps, area.width * 0.92, small))
    rect = Rect(area.x, area.y - GAP / 4 * alone, area.width, depth)
    return [Slot(rect, SlotKey("stamp", cell), type, small.size)], area.below(rect.bottom + 1 * MM)


def empty_board(style: Style, spec: BoardPageSpec, room: Rect, most: float) -> Diagram:
    """The board to play on, in the middle of its room, with its dots at most this far apart."""
    board, coordinates = spec.board, style.sizes.caption if spec.record else 0
    rect = place_board(board, room, style.sizes.dot, coordinates, spec.margins, most)
    dot = dot_size(style, rect.width / board.columns)
    return Diagram(rect, Position(board), dot, coordinates=coordinates, traced=spec.junior)


def board_marks(style: Style, spec: BoardPageSpec, diagram: Diagram) -> list[Mark]:
    """A board, over any picture that goes with it."""
    return [*artwork(diagram, decorated=not spec.record), tagged_board(style, diagram)]
