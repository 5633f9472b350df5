"""Tables and lists of names that run over as many pages as they need, with every name whole."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from printables.errors import LayoutError
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import (
    Align,
    Frame,
    Mark,
    Page,
    Point,
    Slot,
    SlotKey,
    Stroke,
    Text,
    TextStyle,
    extent,
    rule,
)
from printables.paper.parts.icons import card, centred
from printables.paper.parts.masthead import masthead
from printables.paper.parts.ornaments import won_box
from printables.paper.style import GAP, Style

_GUTTER = 2.5 * MM
_PAD = 2 * MM  # Inside a table's frame.
_LEAST_NAME = 16 * MM


class Column(NamedTuple):
    title: str
    widest: str = ""  # Sets the width. Columns without it hold names, and share what is left.
    align: Align = "left"
    bold: bool = False
    ruled: bool = False  # Whether a line down the page parts it from the next.
    boxed: bool = False  # Whether each cell is a number in a box that has been won.


class DeferredCell(NamedTuple):
    """A cell whose text is not known until the table has been laid out."""

    key: SlotKey


Cell = str | DeferredCell | None  # None is a box to write in.
Block = Sequence[Sequence[Cell]]  # Rows that belong together.


class Listed(NamedTuple):
    """One name in a list."""

    name: str
    figure: str = ""  # Follows a row of dots.
    place: str = ""  # Stands in a box before the name, in place of a dot.


def footnote(style: Style, text: str, area: Rect, size: float) -> tuple[Page, Rect]:
    """Text at the foot of an area, and the area that is left above it."""
    words = style.lettering.set(text, area, TextStyle(max(style.sizes.small, size)))
    y = area.bottom - words.rect.height
    return [words._replace(rect=words.rect._replace(y=y))], area.above(y - GAP / 2)


def table_pages(
    style: Style,
    heading: tuple[str, ...],
    notes: Sequence[str],
    columns: Sequence[Column],
    blocks: Iterable[Block],
    size: float,
    key: str = "",
) -> list[Page]:
    """``heading`` is the title and the words beside it. Only the first note is on every page.

    ``key`` explains the table, at the foot of every page.
    """
    top, area = masthead(style, *heading)
    foot, area = footnote(style, key, area, min(size - 2, 11)) if key else ([], area)
    strips = _strips(style, columns, area.inset(_PAD), size)
    types = [TextStyle(size, column.bold, column.align) for column in columns]
    small = TextStyle(style.sizes.small)
    aside = TextStyle(min(size, style.sizes.name))

    def start(notes: Sequence[str]) -> tuple[Page, float, float]:
        page, y = list(top), area.y - 0.5 * MM
        for index, note in enumerate(notes):
            type = aside._replace(bold=not index)
            page.append(style.lettering.set(note, area.below(y), type, split_words=True))
            y = page[-1].rect.bottom + 1 * MM
        frame_top, y = y, y + 1 * MM
        titles = [
            style.lettering.set(
                column.title, strip.below(y), TextStyle(small.size, True, column.align)
            )
            for column, strip in zip(columns, strips, strict=True)
        ]
        y = extent(titles).bottom + 0.5 * MM
        return [*page, *titles, rule(area.inset(1), y, 0.9)], frame_top, y

    def frame(bottom: float) -> Page:
        edges = (s.right + _GUTTER / 2 for c, s in zip(columns, strips, strict=True) if c.ruled)
        lines = [Stroke([(x, first), (x, bottom - 1)], 0.9) for x in edges if bottom > first]
        return [*lines, card(area.below(frame_top).above(bottom + 0.5))]

    page, frame_top, y = start(notes)
    if y > area.bottom:
        raise LayoutError("there is no room for the notes above the table")
    first, pages = y, [page]
    least = TextStyle(size).leading * 1.44
    for block in blocks:
        for index, row in enumerate(block):
            marks, height = _row(style, row, columns, strips, types, y, least)
            together = least * len(block) if not index and len(block) <= 4 else 0
            if y + max(height, together) > area.bottom:
                page += frame(y)
                page, frame_top, y = start(notes[:1])
                first = y
                pages.append(page)
                marks, height = _row(style, row, columns, strips, types, y, least)
            if not index and y > first:
                page.append(rule(area.inset(1), y, 0.4))
            y += height
            if y > area.bottom:
                raise LayoutError("a name is too long for its row")
            page += marks
    page += frame(y)
    return [page + foot for page in pages]


def _strips(style: Style, columns: Sequence[Column], area: Rect, size: float) -> list[Rect]:
    lettering, title = style.lettering, TextStyle(style.sizes.small, bold=True)
    widths = [
        max(
            lettering.width(c.widest, TextStyle(size, c.bold)),
            lettering.widest(c.title.split(" "), title),
        )
        if c.widest
        else 0
        for c in columns
    ]
    spare = area.width - sum(widths) - _GUTTER * (len(columns) - 1)
    if spare < _LEAST_NAME * widths.count(0):
        raise LayoutError("a table has no room for the names")
    share = spare / (widths.count(0) or 1)
    strips, x = [], area.x
    for width in widths:
        strips.append(Rect(x, area.y, width or share, area.height))
        x = strips[-1].right + _GUTTER
    return strips


def _row(
    style: Style,
    row: Sequence[Cell],
    columns: Sequence[Column],
    strips: list[Rect],
    types: list[TextStyle],
    y: float,
    least: float,
) -> tuple[list[Mark], float]:
    marks: list[Mark] = []
    height = least
    leading = types[0].leading
    padding = (least - leading) / 2
    for cell, column, (x, _, width, _), type in zip(row, columns, strips, types, strict=True):
        rect = Rect(x, y + padding, width, leading)
        if cell is None:
            marks.append(Frame(Rect(x, y + 1.5, width, least - 3), style.sizes.line, 0))
        elif isinstance(cell, DeferredCell):
            marks.append(Slot(rect, cell.key, type, type.size))
        elif cell and column.boxed:
            marks += _boxed(cell, (x + width / 2, y + least / 2), type.size)
        elif style.lettering.width(cell, type) > width:
            text = style.lettering.shrink(cell, rect, type, style.sizes.small)
            height = max(height, text.rect.height + 2 * padding)
            marks.append(text)
        elif cell:
            marks.append(Text(rect, (cell,), type))
    return marks, height


def _boxed(number: str, centre: Point, size: float) -> Page:
    width, height = size * max(1.25, 0.58 * len(number) + 0.3), size * 1.2
    rect = Rect(centre[0] - width / 2, centre[1] - height / 2, width, height)
    # Dots for hundreds of tables would swell the file.
    box = won_box(rect, size * 0.06) if len(number) < 3 else [Frame(rect, size * 0.06, 0)]
    return [*box, centred(number, centre, size, width)]


def name_list(
    style: Style,
    entries: Sequence[Listed],
    type: TextStyle,
    first: Rect,
    later: Rect,
    air: float = 0.12,
) -> list[Page]:
    """Names in even columns: the marks for the first area, and for each later one that is needed.

    Each name starts at a dot or a box, so that one which takes two lines still reads as one.
    ``air`` is the room between names, in type sizes.
    """
    lettering, size, bold = style.lettering, type.size, type._replace(bold=True)
    indent = size * (2.2 if any(each.place for each in entries) else 0.8)
    figures = lettering.widest({f" .. {each.figure}" for each in entries if each.figure}, bold)
    widths = sorted(lettering.width(each.name, type) for each in entries)
    usual = max(widths[len(widths) * 9 // 10], 5 * size)  # A few long names may shrink or wrap.
    gap, padding = max(GAP, size), size * air
    across = max(1, int((first.width + gap) / (indent + usual + figures + gap)))
    across = min(across, ceil(len(entries) / 3))
    width = first.cells(across, 1, gap)[0].width
    line = Rect(0, 0, width - indent - figures, type.leading)
    smallest = min(size, max(style.sizes.small, round(size * 0.7)))
    names = [
        lettering.set(each.name, line, type)
        if lettering.width(each.name, type) <= line.width
        else lettering.shrink(each.name, line, type, smallest)
        for each in entries
    ]
    heights = [max(name.rect.height, type.leading) + padding for name in names]
    full_stop = lettering.width(".", TextStyle(size))

    def entry(index: int, x: float, y: float) -> Page:
        (_, figure, place), (rect, lines, own) = entries[index], names[index]
        middle, drop = y + size * 0.615, (size - own.size) * 0.8
        marks: Page = [Text(Rect(x, y, indent, type.leading), ("•",), bold)]
        if place:
            marks = _boxed(place, (x + size * 0.8, middle), size * 0.9)
        marks.append(Text(Rect(x + indent, y + drop, rect.width, rect.height), lines, own))
        if figure:
            last = Rect(x, y + rect.height - own.leading, width, type.leading)
            end = last.right - lettering.width(f" {figure}", bold)
            dots = int((end - x - indent - lettering.width(f"{lines[-1]} ", own)) / full_stop)
            if lettering.right_to_left:  # The name may then be at the right of its room.
                dots = 2
            marks.append(Text(last.left_of(end), ("." * dots,), TextStyle(size, align="right")))
            marks.append(Text(last, (figure,), bold._replace(align="right")))
        return marks

    pages: list[Page] = []
    done = 0
    while done < len(entries):
        room, page = later if pages else first, []
        for column, cell in enumerate(room.cells(across, 1, gap)):
            y, even = cell.y, cell.y + sum(heights[done:]) / (across - column)
            while done < len(entries) and y + heights[done] <= min(
                cell.bottom, even + heights[done] * 0.6
            ):
                page += entry(done, cell.x, y)
                y += heights[done]
                done += 1
        if pages and not page:
            raise LayoutError("a name is too long for a list")
        pages.append(page)
    return pages
