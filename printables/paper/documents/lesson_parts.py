"""The rows that a lesson's pages are made of, and how they run from page to page."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from printables.errors import LayoutError
from printables.game import PLAYERS, Line, Player, Position
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.grid import place_board
from printables.paper.model.marks import (
    Diagram,
    Emphasis,
    Frame,
    Mark,
    Page,
    Text,
    TextStyle,
    extent,
)
from printables.paper.style import Style
from printables.strategy.lessons.chains import chains
from printables.strategy.lessons.course import initials
from printables.strategy.lessons.examples import Step

Row = Callable[[Rect], list[Mark]]  # It starts at the top of the area, and takes what it needs.
_WIDEST_SPACING = 18 * MM


class Scale(NamedTuple):
    type: float
    step: float  # The height of a picture in the worked example.
    puzzle: float  # The height of a puzzle's board.

    @property
    def gap(self) -> float:
        return self.type * 0.45


class Card(NamedTuple):
    picture: Row  # This one fills its area.
    title: str
    texts: Sequence[str]


def words(style: Style, scale: Scale, text: str, *, bold: bool = False) -> Row:
    return lambda area: [style.lettering.set(text, area, TextStyle(scale.type, bold))]


def headed(style: Style, scale: Scale, heading: str, row: Row) -> Row:
    """One row, so that a heading is never left at the foot of a page."""

    def marks(area: Rect) -> list[Mark]:
        type = TextStyle(scale.type + 1, bold=True)
        title = style.lettering.set(heading, area.below(area.y + scale.gap), type)
        return [title, *row(area.below(title.rect.bottom + scale.gap * 0.75))]

    return marks


def board(
    style: Style, position: Position, hero: Player, area: Rect, coordinates: float = 0
) -> Diagram:
    dot = 3.6 if style.large_print else min(2.5, area.height / 32)
    size = position.board
    spare = area.width - size.columns * _WIDEST_SPACING - 3 * coordinates
    if spare > 0 and not style.large_print:
        area = area._replace(x=area.x + spare / 2, width=area.width - spare)
    rect = place_board(size, area, dot, coordinates)
    names = initials(style.wording)
    return Diagram(
        rect,
        position,
        dot=dot,
        weight=2 if style.large_print else 1.1,
        initials={player: names["a" if player == hero else "b"] for player in PLAYERS},
        initial_size=max(style.sizes.small, min(16, rect.width / size.columns * 0.45)),
        coordinates=coordinates,
    )


def step_picture(style: Style, step: Step, hero: Player) -> Row:
    def marks(area: Rect) -> list[Mark]:
        diagram = board(style, step.position, hero, area)
        emphasis: dict[Line, Emphasis] = dict.fromkeys(step.new, "heavy")
        emphasis.update(dict.fromkeys(step.choices, "dashed"))
        found: list[Mark] = [replace(diagram, emphasis=emphasis)]
        type = TextStyle(style.sizes.small, align="centre")
        for chain in chains(step.position) if step.counted else ():
            for count, box in enumerate(chain.boxes, 1):
                row, column = divmod(box, step.position.board.columns)
                x, y = diagram.at(row + 0.5, column)
                rect = Rect(x, y - type.leading / 2, diagram.spacing, type.leading)
                found.append(Text(rect, (str(count),), type))
        return found

    return marks


def strip(style: Style, scale: Scale, cards: Sequence[Card]) -> Row:
    """Pictures side by side, each over its caption."""

    def marks(area: Rect) -> list[Mark]:
        found: list[Mark] = []
        for card, cell in zip(cards, area.cells(len(cards), 1, scale.gap * 2), strict=True):
            # Narrower than its caption, or the boards would seem to join up.
            picture = cell._replace(width=cell.width * 0.88, height=scale.step)
            caption = " ".join((card.title, *card.texts))
            under = cell.below(picture.bottom + scale.gap / 2)
            type = TextStyle(max(8, scale.type - 1))
            found += [*card.picture(picture), style.lettering.set(caption, under, type)]
        return found

    return marks


def framed(
    style: Style, scale: Scale, cards: Sequence[Card], height: float, share: float = 0.5
) -> list[Row]:
    """Each picture beside its words: two to a row, or one in large print.

    ``share`` is the part of a frame's width that its picture may take.
    """
    across = 1 if style.large_print else 2

    def row(some: Sequence[Card]) -> Row:
        def marks(area: Rect) -> list[Mark]:
            cells = area.cells(across, 1, scale.gap)
            found: list[Mark] = []
            for card, cell in zip(some, cells, strict=True):
                inner = cell.inset(scale.gap)
                picture = inner._replace(
                    width=min(inner.width * share, height * 1.3), height=height
                )
                room = inner.right_of(picture.right + scale.gap * 1.5)
                found += card.picture(picture.inset(scale.gap / 4))
                found += words(style, scale, card.title, bold=True)(room)
                for text in card.texts:
                    found += words(style, scale, text)(room.below(found[-1].rect.bottom + 2))
            bottom = max(extent(found).bottom, area.y + scale.gap + height) + scale.gap
            return [*(Frame(cell.above(bottom), 0.6) for cell in cells), *found]

        return marks

    return [row(cards[start : start + across]) for start in range(0, len(cards), across)]


def flow(top: Page, area: Rect, rows: Sequence[Row], gap: float) -> list[Page]:
    pages, room = [list(top)], area
    for row in rows:
        marks = row(room)
        if extent(marks).bottom > area.bottom:
            pages.append(list(top))
            marks = row(area)
            if extent(marks).bottom > area.bottom:
                raise LayoutError("part of a lesson is taller than the page")
        pages[-1] += marks
        room = area.below(extent(marks).bottom + gap)
    return pages
