"""What documents are made of. A block measures, places and tags itself."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from math import ceil, inf
from typing import NamedTuple

from printables.errors import LayoutError
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Align, Mark, Slot, SlotKey, Tagged, card, extent, rule
from printables.paper.style import GAP, Style, TextName

Draw = Callable[[Style, Rect], list[Mark]]
SLACK = 0.01  # An area that was cut to fit a block must not lose it to rounding.


class Laid(NamedTuple):
    marks: list[Mark]
    bottom: float


class Block(ABC):
    """Part of a page. It takes its area's width, and starts at the top."""

    keeps_with_next = False

    @property
    def stretches(self) -> bool:
        """Whether it grows into spare height. Its measured height is then its least."""
        return False

    @abstractmethod
    def place(self, style: Style, area: Rect) -> Laid:
        """The whole block, even if it runs past the bottom of the area."""

    def height(self, style: Style, width: float) -> float:
        key = style, round(width, 4)
        if key not in self._heights:
            self._heights[key] = self.measure(style, width)
        return self._heights[key]

    def measure(self, style: Style, width: float) -> float:
        return self.place(style, Rect(0, 0, width, 0)).bottom

    def split(self, style: Style, width: float, room: float) -> tuple[Block | None, Block | None]:
        """What fits in this much height, and what is left for the next page."""
        return (self, None) if self.height(style, width) <= room + SLACK else (None, self)

    @cached_property
    def _heights(self) -> dict[tuple[Style, float], float]:
        return {}


@dataclass(frozen=True, eq=False)
class Paragraph(Block):
    """Text in balanced lines. With no text, it takes no room."""

    text: str
    size: TextName = "body"
    _: KW_ONLY
    bold: bool = False
    align: Align = "left"
    role: str = "P"
    shrinks: bool = False  # For a name or a title: smaller type comes before a second line.
    any_word: bool = False  # For users' text: a word that is wider than the area is broken.

    def place(self, style: Style, area: Rect) -> Laid:
        if not self.text:
            return Laid([], area.y)
        type = style.text(self.size, self.bold, self.align)
        if self.shrinks:
            line = area._replace(height=type.leading)
            words = style.lettering.shrink(self.text, line, type, style.sizes.small)
        else:
            words = style.lettering.set(self.text, area, type, split_words=self.any_word)
        return Laid([Tagged(self.role, [words])], words.rect.bottom)

    def width(self, style: Style) -> float:
        """Its width on one line."""
        return style.lettering.width(self.text, style.text(self.size, self.bold))


@dataclass(frozen=True, eq=False)
class Heading(Paragraph):
    size: TextName = "heading"
    _: KW_ONLY
    bold: bool = True
    role: str = "H2"
    keeps_with_next = True


@dataclass(frozen=True, eq=False)
class Field(Block):
    """Room for text that differs from copy to copy. ``samples`` are the longest that may come."""

    key: SlotKey
    samples: Collection[str]
    size: TextName = "body"
    _: KW_ONLY
    bold: bool = False
    align: Align = "left"

    def place(self, style: Style, area: Rect) -> Laid:
        type, small = style.text(self.size, self.bold, self.align), style.text("small", self.bold)
        # Digit for digit, the longest may not quite be the widest.
        depth = max(type.leading, style.lettering.depth(self.samples, area.width * 0.92, small))
        slot = Slot(area._replace(height=depth), self.key, type, small.size)
        return Laid([Tagged("P", [slot])], slot.rect.bottom)


@dataclass(frozen=True, eq=False)
class WriteOn(Block):
    """A label, and a line to write on that runs to the edge."""

    label: str
    size: TextName = "body"

    def place(self, style: Style, area: Rect) -> Laid:
        label = Paragraph(self.label, self.size)
        end = area.x + label.width(style)
        if end > area.right - 15 * MM:
            raise LayoutError("there is no room for the line to write on")
        marks, bottom = label.place(style, area.left_of(end))
        return Laid([*marks, rule(area.right_of(end + 2 * MM), bottom)], bottom)


@dataclass(frozen=True, eq=False)
class Figure(Block):
    """A drawing that fills a rectangle from ``least`` to ``most`` high.

    A screen reader says its description. With none, the marks keep any tags of their own.
    """

    draw: Draw
    description: str
    least: float
    most: float = inf

    @property
    def stretches(self) -> bool:
        return self.most > self.least

    def measure(self, style: Style, width: float) -> float:
        return self.least

    def place(self, style: Style, area: Rect) -> Laid:
        rect = area._replace(height=min(max(area.height, self.least), self.most))
        marks = self.draw(style, rect)
        tagged: list[Mark] = [Tagged("Figure", marks, self.description)]
        return Laid(tagged if self.description else marks, rect.bottom)


@dataclass(frozen=True, eq=False)
class Drawn(Block):
    """Marks from a function, which starts at the top of the area and takes the height it needs."""

    draw: Draw

    def place(self, style: Style, area: Rect) -> Laid:
        marks = self.draw(style, area)
        return Laid(marks, extent(marks).bottom if marks else area.y)


@dataclass(frozen=True, eq=False)
class Space(Block):
    """Clear paper. Space that stretches sends what follows it to the foot of the area."""

    least: float = 0
    most: float = inf

    @property
    def stretches(self) -> bool:
        return self.most > self.least

    def place(self, style: Style, area: Rect) -> Laid:
        return Laid([], area.y + min(max(area.height, self.least), self.most))


@dataclass(frozen=True, eq=False)
class Stack(Block):
    """Blocks one under another. Those that stretch share the spare height equally."""

    blocks: Sequence[Block]
    gap: float = GAP / 2
    together: bool = False  # Whether a page may not end between them.

    @cached_property
    def stretches(self) -> bool:
        return any(block.stretches for block in self.blocks)

    def measure(self, style: Style, width: float) -> float:
        taken = [
            height + self.gap
            for block in self.blocks
            if (height := block.height(style, width)) or block.stretches
        ]
        return sum(taken) - self.gap * bool(taken)

    def place(self, style: Style, area: Rect) -> Laid:
        sharing = sum(block.stretches for block in self.blocks)
        spare = max(0, area.height - self.height(style, area.width)) if sharing else 0
        marks: list[Mark] = []
        y = bottom = area.y
        for block in self.blocks:
            room = area.below(y)
            if block.stretches:
                least = block.height(style, area.width)
                room = room._replace(height=least + spare / sharing)
            laid = block.place(style, room)
            marks += laid.marks
            if block.stretches:  # What one leaves, the later ones may have.
                spare, sharing = spare - (laid.bottom - y - least), sharing - 1
            if laid.bottom > y or block.stretches:
                y, bottom = laid.bottom + self.gap, laid.bottom
        return Laid(marks, bottom)

    def split(self, style: Style, width: float, room: float) -> tuple[Block | None, Block | None]:
        if self.together:
            return super().split(style, width, room)
        here: list[Block] = []
        for index, block in enumerate(self.blocks):
            first, rest = block.split(style, width, room)
            here += [first] if first else []
            if rest:
                later = [rest, *self.blocks[index + 1 :]]
                while here and here[-1].keeps_with_next:
                    later.insert(0, here.pop())
                return replace(self, blocks=here) if here else None, replace(self, blocks=later)
            if first and ((height := first.height(style, width)) or first.stretches):
                room -= height + self.gap
        return replace(self, blocks=here), None


@dataclass(frozen=True, eq=False)
class Row(Block):
    """Blocks side by side. Those that stretch, and cards, end level with each other.

    Each of ``widths`` is in points if it is over 1, a share of the row if it is not, and an equal
    part of the rest if it is 0 or missing.
    """

    blocks: Sequence[Block]
    widths: Sequence[float] = ()
    gap: float = GAP
    _: KW_ONLY
    middle: bool = False  # Whether the shorter ones are centred on the tallest.
    backwards: bool = False  # Whether the first is at the right.

    @cached_property
    def stretches(self) -> bool:
        return any(block.stretches for block in self.blocks)

    def measure(self, style: Style, width: float) -> float:
        cells = zip(self.blocks, self._cells(Rect(0, 0, width, 0)), strict=False)
        return max((block.height(style, cell.width) for block, cell in cells), default=0)

    def place(self, style: Style, area: Rect) -> Laid:
        least = self.height(style, area.width)
        area = area._replace(height=max(least, area.height * self.stretches))
        cells = list(zip(self.blocks, self._cells(area), strict=False))
        grown = {block: block.place(style, cell) for block, cell in cells if block.stretches}
        bottom = max([area.y + least, *(laid.bottom for laid in grown.values())])
        marks: list[Mark] = []
        for block, cell in cells:
            room = cell.above(bottom)
            if isinstance(block, Card):
                marks += block.framed(room, grown.get(block) or block.place(style, room))
                continue
            if self.middle and not block.stretches:
                room = room.below(room.y + (room.height - block.height(style, room.width)) / 2)
            marks += (grown.get(block) or block.place(style, room)).marks
        return Laid(marks, bottom)

    def _cells(self, area: Rect) -> list[Rect]:
        asked = [*self.widths, *[0] * (len(self.blocks) - len(self.widths))]
        room = area.width - self.gap * (len(asked) - 1)
        widths = [width if width > 1 else width * room for width in asked]
        share = (room - sum(widths)) / (asked.count(0) or 1)
        if share < -SLACK:
            raise LayoutError("the page is too narrow")
        cells, x = [], area.x
        for width in (width or share for width in widths):
            left = area.x + area.right - x - width if self.backwards else x
            cells.append(Rect(left, area.y, width, area.height))
            x += width + self.gap
        return cells


@dataclass(frozen=True, eq=False)
class Card(Block):
    """A frame round a block."""

    block: Block
    padding: float = 2.5 * MM
    weight: float = 0.9

    @property
    def stretches(self) -> bool:
        return self.block.stretches

    def measure(self, style: Style, width: float) -> float:
        return self.block.height(style, width - 2 * self.padding) + 2 * self.padding

    def place(self, style: Style, area: Rect) -> Laid:
        marks, bottom = self.block.place(style, area.inset(self.padding))
        frame = card(area.above(bottom + self.padding), self.weight)
        return Laid([frame, *marks], frame.rect.bottom)

    def framed(self, rect: Rect, laid: Laid) -> list[Mark]:
        """Its marks as they were laid, in a frame of this size."""
        return [card(rect, self.weight), *laid.marks[1:]]


@dataclass(frozen=True, eq=False)
class Grid(Block):
    """Cells in rows, in reading order. A page may end between any two rows.

    A row has fewer than ``across`` cells where they would be under ``least`` letters wide, so that
    one grid serves any paper and any type. With ``down``, a page has that many rows' room, each
    the same, however few cells are left for it.
    """

    cells: Sequence[Block]
    across: int
    down: int = 0
    gap: float = GAP
    least: float = 0  # In sizes of the body type.

    @cached_property
    def stretches(self) -> bool:
        return bool(self.down) or any(cell.stretches for cell in self.cells)

    def measure(self, style: Style, width: float) -> float:
        rows = self._rows(style, width)
        if not self.down:
            return Stack(rows, self.gap).height(style, width)
        tallest = max((row.height(style, width) for row in rows), default=0)
        return (tallest + self.gap) * max(self.down, len(rows)) - self.gap

    def place(self, style: Style, area: Rect) -> Laid:
        rows = self._rows(style, area.width)
        if not self.down:
            return Stack(rows, self.gap).place(style, area)
        area = area._replace(height=max(area.height, self.height(style, area.width)))
        places = area.cells(1, max(self.down, len(rows)), self.gap)
        laid = (row.place(style, place) for row, place in zip(rows, places, strict=False))
        return Laid([mark for each in laid for mark in each.marks], area.bottom)

    def split(self, style: Style, width: float, room: float) -> tuple[Block | None, Block | None]:
        across = self._across(style, width)
        taken = self.down * across
        while not self.down and taken < len(self.cells):
            row = Row(self.cells[taken : taken + across], [0] * across, self.gap)
            if (room := room - row.height(style, width) - self.gap) < -self.gap - SLACK:
                break
            taken += across
        first, rest = (replace(self, cells=c) for c in (self.cells[:taken], self.cells[taken:]))
        if self.cells and (not taken or (self.down and first.height(style, width) > room + SLACK)):
            return None, self
        return first, rest if rest.cells else None

    def _across(self, style: Style, width: float) -> int:
        each = self.least * style.text("body").size + self.gap
        return max(1, min(self.across, int((width + self.gap) / max(each, 1))))

    def _rows(self, style: Style, width: float) -> list[Row]:
        across = self._across(style, width)
        return [
            Row(self.cells[row * across : (row + 1) * across], [0] * across, self.gap)
            for row in range(ceil(len(self.cells) / across))
        ]
