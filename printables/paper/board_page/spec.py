"""What a board's pages must hold, and the heading that they share."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from printables.game import Board
from printables.paper.layout.blocks import Block, Drawn, Heading, Row, Stack
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Mark, Slot, SlotKey, Tagged, TextStyle, card
from printables.paper.parts.how_to_play import Rules
from printables.paper.parts.masthead import Masthead
from printables.paper.parts.players import Seats
from printables.paper.style import Style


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
    task: str = ""  # Under the title.


class PageSpec(NamedTuple):
    """One page: the board of each game that it has room for, and all that goes with them."""

    boards: list[Board]
    title: str
    rules: Rules | None
    players: Players
    stamps: Stamps
    in_boxes: InBoxes

    def seats(self, style: Style, cell: int) -> Seats:
        players = self.players
        return Seats(self.boards[cell].boxes, players.names, style.page.junior, players.count)


def size_of(style: Style, board: Board) -> str:
    if board.gaps:
        return style.wording("boxes.many", number=board.boxes)
    return style.wording("sheet.size", rows=board.rows, columns=board.columns)


def page_head(style: Style, spec: PageSpec, grow: float = 1.45) -> Block:
    head, task = _masthead(style, spec, grow), style.lettering.printable(spec.in_boxes.task)
    return Stack([head, Heading(task, role="P", any_word=True)], 1 * MM) if task else head


def _masthead(style: Style, spec: PageSpec, grow: float) -> Block:
    """The masthead. On a pair's sheet it ends with the table's number, in the largest type."""
    board, aside = spec.boards[0], spec.in_boxes.aside
    asides = [aside or size_of(style, board)]
    if style.page.one_page and len(spec.boards) > 1:
        asides = [aside]
    elif not (aside or board.gaps or style.page.scannable):
        asides.append(style.wording("sheet.dots", rows=board.rows + 1, columns=board.columns + 1))
    if not spec.stamps.numbers:
        return Masthead(spec.title, asides)
    type = TextStyle(round(style.sizes.title * grow), True, "centre")
    width = style.lettering.width("0" * max(map(len, spec.stamps.numbers)), type) + type.size * 0.55

    def number(style: Style, area: Rect) -> list[Mark]:
        slot = Slot(area._replace(height=type.leading), SlotKey("table", 0), type, type.size)
        return [card(slot.rect, style.sizes.line * 2.5), Tagged("P", [slot])]

    masthead = Masthead(spec.title, [asides[0], style.wording(spec.stamps.label)])
    return Row([masthead, Drawn(number)], [0, width], 2 * MM)
