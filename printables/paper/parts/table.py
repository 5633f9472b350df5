"""Tables that run over as many pages as they need, with every name whole."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printables.errors import LayoutError
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import (
    Align,
    Frame,
    Mark,
    Page,
    Slot,
    SlotKey,
    Stroke,
    Text,
    TextStyle,
    extent,
    rule,
)
from printables.paper.parts.masthead import masthead
from printables.paper.style import GAP, Style

_GUTTER = 2.5 * MM
_LEAST_NAME = 20 * MM


class Column(NamedTuple):
    title: str
    widest: str = ""  # Sets the width. Columns without it hold names, and share what is left.
    align: Align = "left"
    bold: bool = False
    ruled: bool = False  # Whether a line down the page parts it from the next.


class DeferredCell(NamedTuple):
    """A cell whose text is not known until the table has been laid out."""

    key: SlotKey


Cell = str | DeferredCell | None  # None is a box to write in.
Block = Sequence[Sequence[Cell]]  # Rows that belong together.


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
    foot: Page = []
    if key:
        words = style.lettering.set(key, area, TextStyle(max(style.sizes.small, min(size - 2, 11))))
        foot.append(words._replace(rect=words.rect._replace(y=area.bottom - words.rect.height)))
        area = area.above(foot[0].rect.y - GAP / 2)
    strips = _strips(style, columns, area, size)
    types = [TextStyle(size, column.bold, column.align) for column in columns]
    small = TextStyle(style.sizes.small)
    aside = TextStyle(min(size, style.sizes.name))

    def start(notes: Sequence[str]) -> tuple[Page, float]:
        page, y = list(top), area.y - GAP / 2
        for note in notes:
            page.append(style.lettering.set(note, area.below(y), aside, split_words=True))
            y = page[-1].rect.bottom + 2 * MM
        titles = [
            style.lettering.set(
                column.title, strip.below(y), TextStyle(small.size, True, column.align)
            )
            for column, strip in zip(columns, strips, strict=True)
        ]
        y = extent(titles).bottom + 0.5 * MM
        return [*page, *titles, rule(area, y, 1)], y

    def dividers(top: float, bottom: float) -> Page:
        edges = (s.right + _GUTTER / 2 for c, s in zip(columns, strips, strict=True) if c.ruled)
        return [Stroke([(x, top), (x, bottom)], 1) for x in edges if bottom > top]

    page, y = start(notes)
    first = y
    pages = [page]
    least = TextStyle(size).leading * 1.5
    for block in blocks:
        for index, row in enumerate(block):
            marks, height = _row(style, row, strips, types, y, least)
            together = least * len(block) if not index and len(block) <= 4 else 0
            if y + max(height, together) > area.bottom:
                page += dividers(first, y)
                page, y = start(notes[:1])
                first = y
                pages.append(page)
                marks, height = _row(style, row, strips, types, y, least)
            y += height
            if y > area.bottom:
                raise LayoutError("a name is too long for its row")
            page += marks
        page.append(rule(area, y, 0.4))
    page += dividers(first, y)
    if extent(pages[0][: len(top) + len(notes) + len(columns)]).bottom > area.bottom:
        raise LayoutError("there is no room for the notes above the table")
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
    share = (area.width - sum(widths) - _GUTTER * (len(columns) - 1)) / widths.count(0)
    if share < _LEAST_NAME:
        raise LayoutError("a table has no room for the names")
    strips, x = [], area.x
    for width in widths:
        strips.append(Rect(x, area.y, width or share, area.height))
        x = strips[-1].right + _GUTTER
    return strips


def _row(
    style: Style,
    row: Sequence[Cell],
    strips: list[Rect],
    types: list[TextStyle],
    y: float,
    least: float,
) -> tuple[list[Mark], float]:
    marks: list[Mark] = []
    height = least
    leading = types[0].leading
    padding = (least - leading) / 2
    for cell, (x, _, width, _), type in zip(row, strips, types, strict=True):
        rect = Rect(x, y + padding, width, leading)
        if cell is None:
            marks.append(Frame(Rect(x, y + 1.5, width, least - 3), style.sizes.line, 0))
        elif isinstance(cell, DeferredCell):
            marks.append(Slot(rect, cell.key, type, type.size))
        elif style.lettering.width(cell, type) > width:
            text = style.lettering.shrink(cell, rect, type, style.sizes.small)
            height = max(height, text.rect.height + 2 * padding)
            marks.append(text)
        elif cell:
            marks.append(Text(rect, (cell,), type))
    return marks, height
