"""A table over as many pages as it needs, with its titles on each and every name whole."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from printables.errors import LayoutError
from printables.paper.layout.blocks import SLACK, Block, Laid
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import (
    Align,
    Mark,
    Slot,
    SlotKey,
    Stroke,
    Tagged,
    Text,
    TextStyle,
    card,
    rule,
)
from printables.paper.style import Style, TextName

_GUTTER = 2.5 * MM
_PAD = 2 * MM  # Inside the frame.
_LEAST_NAME = 16 * MM

Cell = str | SlotKey  # A slot is for what is not known until every page has been laid out.
Rows = Sequence[Sequence[Cell]]
Listing = tuple["Column", Sequence[str]]  # A column, and its cells from the top.


class Column(NamedTuple):
    title: str
    widest: str = ""  # Sets the width. Columns without it hold names, and share what is left.
    align: Align = "left"
    bold: bool = False
    ruled: bool = False  # Whether a line down the page parts it from the next.
    draw: Callable[[str, Rect, TextStyle], list[Mark]] | None = None  # For more than plain text.


@dataclass(frozen=True, eq=False)
class Table(Block):
    """``groups`` are rows that belong together. A line parts each group from the next."""

    columns: Sequence[Column]
    groups: Sequence[Rows]
    size: TextName = "caption"
    air: float = 1.44  # The least height of a row, in lines of its text.

    def measure(self, style: Style, width: float) -> float:
        ruler = _Ruler(self, style, Rect(0, 0, width, 0))
        return ruler.top + sum(ruler.height(row) for group in self.groups for row in group)

    def split(self, style: Style, width: float, room: float) -> tuple[Block | None, Block | None]:
        ruler = _Ruler(self, style, Rect(0, 0, width, 0))
        room += SLACK - ruler.top
        for index, group in enumerate(self.groups):
            for count, row in enumerate(group):
                if (room := room - ruler.height(row)) >= 0:
                    continue
                kept = 0 if index and len(group) <= 4 else count  # A short group stays whole.
                here = [*self.groups[:index], *[group[:kept]] * bool(kept)]
                rest = replace(self, groups=[group[kept:], *self.groups[index + 1 :]])
                return replace(self, groups=here) if here else None, rest
        return (self, None) if room >= 0 else (None, self)

    def place(self, style: Style, area: Rect) -> Laid:
        ruler = _Ruler(self, style, area)
        y = top = ruler.top
        rows: list[Mark] = [Tagged("TR", [Tagged("TH", [title]) for title in ruler.titles])]
        lines: list[Mark] = [rule(area.inset(1), y, 0.9)]
        for group in self.groups:
            lines += [rule(area.inset(1), y, 0.4)] * (y > top)
            for row in group:
                rows.append(Tagged("TR", ruler.cells(row, y)))
                y += ruler.height(row)
        for column, strip in zip(self.columns, ruler.strips, strict=True):
            if column.ruled and y > top:
                x = strip.right + _GUTTER / 2
                lines.append(Stroke([(x, top), (x, y - 1)], 0.9))
        return Laid([card(area.above(y)), *lines, Tagged("Table", rows)], y)


def side_by_side(
    style: Style,
    before: Sequence[Listing],
    names: Listing,
    after: Sequence[Listing],
    size: TextName = "caption",
) -> Iterator[Table]:
    """As many tables as the columns ``after`` need to fit across a page. Each has the names."""
    room, lettering = style.paper.area.width - 2 * _PAD, style.lettering

    def fitted(column: Column, cells: Sequence[str]) -> tuple[Listing, float]:
        type = style.text(size, column.bold)
        widest = max(set(cells), key=lambda cell: (lettering.width(cell, type), cell), default="")
        widest += " "
        while lettering.width(widest, type) > room / 3:  # The rest goes on further lines.
            widest = widest[:-1]
        column = column._replace(widest=widest)
        return (column, cells), _width(style, column, type) + _GUTTER

    first, rest = ([fitted(*each) for each in some] for some in (before, after))
    spare = room - max(fitted(*names)[1], _LEAST_NAME) - sum(width for _, width in first)
    while rest:
        fit = max(1, sum(end <= spare for end in accumulate(width for _, width in rest)))
        shown = [*(each for each, _ in first), names, *(each for each, _ in rest[:fit])]
        *columns, last = (column for column, _ in shown)
        rows = zip(*(cells for _, cells in shown), strict=True)
        yield Table([*columns, last._replace(ruled=False)], [[row] for row in rows], size)
        del rest[:fit]


def _width(style: Style, column: Column, type: TextStyle) -> float:
    title = style.lettering.widest(column.title.split(" "), style.text("small", True))
    return max(style.lettering.width(column.widest, type), title) * bool(column.widest)


class _Ruler:
    """A table's columns and type, worked out for one area."""

    def __init__(self, table: Table, style: Style, area: Rect) -> None:
        self._columns, self._style = table.columns, style
        self._types = [style.text(table.size, each.bold, each.align) for each in table.columns]
        self._leading = self._types[0].leading
        self._least = self._leading * table.air
        self.strips = self._strips(area.below(area.y + 1 * MM))
        self.titles = [
            style.lettering.set(column.title, strip, style.text("small", True, column.align))
            for column, strip in zip(table.columns, self.strips, strict=True)
        ]
        self.top = max(title.rect.bottom for title in self.titles) + 0.5 * MM

    def _strips(self, area: Rect) -> list[Rect]:
        columns = zip(self._columns, self._types, strict=True)
        widths = [_width(self._style, each, type) for each, type in columns]
        spare = area.width - 2 * _PAD - sum(widths) - _GUTTER * (len(widths) - 1)
        if spare < _LEAST_NAME * widths.count(0):
            raise LayoutError("a table has no room for the names")
        strips, x = [], area.x + _PAD
        for width in widths:  # With no column of names, they all share what is spare.
            width = (
                (width or spare / widths.count(0)) if 0 in widths else width + spare / len(widths)
            )
            strips.append(Rect(x, area.y, width, 0))
            x += width + _GUTTER
        return strips

    def _shrunk(self, text: str, line: Rect, type: TextStyle) -> Text:
        return self._style.lettering.shrink(text, line, type, self._style.sizes.small)

    def height(self, row: Sequence[Cell]) -> float:
        width, deepest = self._style.lettering.width, self._leading
        for cell, (_, _, room, _), type in zip(row, self.strips, self._types, strict=True):
            if isinstance(cell, str) and width(cell, type) > room:
                line = Rect(0, 0, room, self._leading)
                deepest = max(deepest, self._shrunk(cell, line, type).rect.height)
        return deepest + self._least - self._leading

    def cells(self, row: Sequence[Cell], y: float) -> list[Mark]:
        width, top = self._style.lettering.width, y + (self._least - self._leading) / 2
        cells: list[Mark] = []
        for cell, column, (x, _, room, _), type in zip(
            row, self._columns, self.strips, self._types, strict=True
        ):
            line = Rect(x, top, room, self._leading)
            marks: list[Mark]
            if not isinstance(cell, str):
                marks = [Slot(line, cell, type, type.size)]
            elif column.draw:
                marks = column.draw(cell, Rect(x, y, room, self._least), type)
            elif width(cell, type) > room:
                marks = [self._shrunk(cell, line, type)]
            else:
                marks = [Text(line, (cell,), type)] if cell else []
            cells.append(Tagged("TD", marks))
        return cells
