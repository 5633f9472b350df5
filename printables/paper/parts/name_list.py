"""Names in even columns, over as many pages as they need."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from typing import NamedTuple

from printables.paper.layout.blocks import SLACK, Block, Laid
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import Mark, Tagged, Text, TextStyle
from printables.paper.parts.ornaments import boxed_number
from printables.paper.style import GAP, Style, TextName


class Listed(NamedTuple):
    name: str
    figure: str = ""  # Follows a row of dots.
    place: str = ""  # Stands in a box before the name, in place of a dot.


class _Columns(NamedTuple):
    across: int
    gap: float
    indent: float
    line: Rect  # A name's room.


@dataclass(frozen=True, eq=False)
class NameList(Block):
    """Each name starts at a dot or a box, so that one which takes two lines still reads as one."""

    entries: Sequence[Listed]
    size: TextName = "body"
    bold: bool = False
    air: float = 0.12  # Between names, in type sizes.
    columns: _Columns | None = None  # Those of the list that this is part of.

    def split(self, style: Style, width: float, room: float) -> tuple[Block | None, Block | None]:
        whole = replace(self, columns=(columns := self._columns(style, width)))
        done, used, column = 0, 0.0, 1
        for entry in self.entries:
            height = whole._name(style, entry, columns)[1]
            if used + height > room + SLACK:
                used, column = 0, column + 1
            if column > columns.across or height > room + SLACK:
                here, rest = self.entries[:done], self.entries[done:]
                return replace(whole, entries=here) if here else None, replace(whole, entries=rest)
            done, used = done + 1, used + height
        return whole, None

    def measure(self, style: Style, width: float) -> float:
        columns = self._columns(style, width)
        heights = [self._name(style, each, columns)[1] for each in self.entries]
        return max(map(sum, in_columns(heights, columns.across)), default=0)

    def place(self, style: Style, area: Rect) -> Laid:
        columns = self._columns(style, area.width)
        heights = [self._name(style, each, columns)[1] for each in self.entries]
        cells, entries = area.cells(columns.across, 1, columns.gap), iter(self.entries)
        marks: list[Mark] = []
        bottom = area.y
        for cell, column in zip(cells, in_columns(heights, columns.across), strict=False):
            for height, entry in zip(column, entries, strict=False):
                marks += self._entry(style, entry, columns, cell)
                cell = cell.below(cell.y + height)
            bottom = max(bottom, cell.y)
        return Laid(marks, bottom)

    def _columns(self, style: Style, width: float) -> _Columns:
        if self.columns:
            return self.columns
        lettering, type, entries = style.lettering, style.text(self.size, self.bold), self.entries
        indent = type.size * (2.2 if any(each.place for each in entries) else 0.8)
        figures = {f" .. {each.figure}" for each in entries if each.figure}
        around = indent + lettering.widest(figures, type._replace(bold=True))
        widths = sorted(lettering.width(each.name, type) for each in entries) or [0]
        usual = max(widths[len(widths) * 9 // 10], 5 * type.size)  # A few may shrink or wrap.
        gap = max(GAP, type.size)
        across = max(1, min(int((width + gap) / (usual + around + gap)), ceil(len(entries) / 3)))
        room = (width + gap) / across - gap - around
        return _Columns(across, gap, indent, Rect(0, 0, room, type.leading))

    @cached_property
    def _names(self) -> dict[tuple[Style, str, _Columns], tuple[Text, float]]:
        return {}

    def _name(self, style: Style, entry: Listed, columns: _Columns) -> tuple[Text, float]:
        """A name as it is set, and the height that it takes."""
        if (key := (style, entry.name, columns)) not in self._names:
            type = style.text(self.size, self.bold)
            smallest = style.at_least_small(round(type.size * 0.7))
            name = style.lettering.shrink(entry.name, columns.line, type, smallest)
            self._names[key] = name, max(name.rect.height, type.leading) + type.size * self.air
        return self._names[key]

    def _entry(self, style: Style, entry: Listed, columns: _Columns, cell: Rect) -> list[Mark]:
        (x, y, width, _), lettering = cell, style.lettering
        bold = style.text(self.size, True)
        size, (rect, lines, own) = bold.size, self._name(style, entry, columns)[0]
        top = y + (size - own.size) * 0.8
        marks: list[Mark] = [Text(Rect(x, y, columns.indent, bold.leading), ("•",), bold)]
        if entry.place:
            marks = boxed_number(entry.place, (x + size * 0.8, y + size * 0.615), size)
        marks.append(Text(Rect(x + columns.indent, top, rect.width, rect.height), lines, own))
        if entry.figure:
            last = Rect(x, y + rect.height - own.leading, width, bold.leading)
            end = last.right - lettering.width(f" {entry.figure}", bold)
            start = x + columns.indent + lettering.width(f"{lines[-1]} ", own)
            dots = TextStyle(size, align="right")
            # From right to left, the name may be at the right of its room.
            many = 2 if lettering.right_to_left else int((end - start) / lettering.width(".", dots))
            marks.append(Text(last.left_of(end), ("." * many,), dots))
            marks.append(Text(last, (entry.figure,), bold._replace(align="right")))
        return [Tagged("P", marks)]


def in_columns(heights: Sequence[float], across: int) -> list[list[float]]:
    """The heights in order, in columns whose deepest is as shallow as it can be."""
    depth = max([sum(heights) / across, *heights])
    while True:
        columns: list[list[float]] = [[]]
        used, overflows = 0.0, []
        for height in heights:
            if used + height > depth + SLACK:
                overflows.append(used + height)
                columns.append([])
                used = 0
            columns[-1].append(height)
            used += height
        if len(columns) <= across:
            return columns
        depth = min(overflows)
