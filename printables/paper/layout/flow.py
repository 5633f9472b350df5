"""Blocks to pages: the one paginator, and the one search for an arrangement that fits."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import chain, repeat
from math import inf
from typing import TypeVar

from printables.errors import LayoutError
from printables.paper.layout.blocks import SLACK, Block, Laid, Stack
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Page
from printables.paper.style import GAP, Style

Way = TypeVar("Way")
T = TypeVar("T")


def first_fit(
    ways: Iterable[Way],
    lay_out: Callable[[Way], T],
    merit: Callable[[T], float] = lambda laid: inf,
    enough: float = inf,
    near: float = 0,
) -> T:
    """Lay out each way in turn, and keep the first that raises no LayoutError.

    With a ``merit``, keep the first that has ``enough``, or else the first that is within the
    share ``near`` of the best. If no way fits, the last one's error is raised.
    """
    failure = LayoutError("there is no room")
    fitting: list[tuple[float, T]] = []
    for way in ways:
        try:
            laid = lay_out(way)
        except LayoutError as error:
            failure = error
            continue
        if (worth := merit(laid)) >= enough:
            return laid
        fitting.append((worth, laid))
    if not fitting:
        raise failure
    best = max(worth for worth, _ in fitting)
    return next(laid for worth, laid in fitting if worth >= best - near * abs(best))


def place_within(style: Style, block: Block, area: Rect, what: str) -> Laid:
    """Place a block, or raise LayoutError to say that there is no room for ``what``."""
    if block.height(style, area.width) > area.height + SLACK:
        raise LayoutError(f"there is no room for {what}")
    return block.place(style, area)


@dataclass(frozen=True, eq=False)
class FirstFit(Block):
    """The first of some blocks that can be set in the width that there is."""

    ways: Sequence[Block]

    @property
    def stretches(self) -> bool:
        return self.ways[0].stretches

    def measure(self, style: Style, width: float) -> float:
        return self._chosen(style, width).height(style, width)

    def place(self, style: Style, area: Rect) -> Laid:
        return self._chosen(style, area.width).place(style, area)

    def split(self, style: Style, width: float, room: float) -> tuple[Block | None, Block | None]:
        return self._chosen(style, width).split(style, width, room)

    def _chosen(self, style: Style, width: float) -> Block:
        return first_fit(self.ways, lambda way: (way, way.height(style, width)))[0]


@dataclass(frozen=True, eq=False)
class Paged(FirstFit):
    """The first of some blocks of which every part fits on a page. It starts a section."""

    def split(self, style: Style, width: float, room: float) -> tuple[Block | None, Block | None]:
        area = Rect(0, 0, width, room)

        def tried(way: Block) -> Block:
            for part, _ in _parts(style, way, area, area, "part of it"):
                part.place(style, area)
            return way

        return first_fit(self.ways, tried).split(style, width, room)


@dataclass(frozen=True, eq=False)
class Section:
    """Blocks that start a page, and flow over as many as they need."""

    head: Block | None  # At the top of each page.
    blocks: Sequence[Block]
    _: KW_ONLY
    later_head: Block | None = None  # In place of the head, after the first page.
    foot: Block | None = None  # At the bottom of each page.
    gap: float = GAP * 0.75
    zooms: Sequence[float] = (1,)  # Of the type, from the largest. The fewest pages win.
    what: str = "part of it"  # Names the blocks, if one is taller than a page.


def paginate(style: Style, section: Section) -> list[Page]:
    """A section's pages. Raises LayoutError if a block fits on no page."""
    return fewest_pages(
        section.zooms, lambda zoom: list(_pages(style, style.zoomed(zoom), section))
    )


def fewest_pages(ways: Iterable[Way], lay_out: Callable[[Way], list[Page]]) -> list[Page]:
    """The pages of the first way that needs no more of them than any other."""
    return first_fit(ways, lay_out, merit=lambda pages: -len(pages), enough=-1)


def _pages(style: Style, zoomed: Style, section: Section) -> Iterator[Page]:
    area, foot = style.paper.area, Page()
    if section.foot:
        top = area.bottom - section.foot.height(style, area.width)
        foot, area = section.foot.place(style, area.below(top)).marks, area.above(top - GAP / 2)

    def headed(head: Block | None) -> tuple[Page, Rect]:
        if not head:
            return [], area
        marks, bottom = head.place(style, area._replace(height=0))
        return marks, area.below(bottom + GAP - 1 * MM)

    first = headed(section.head)
    later = headed(section.later_head) if section.later_head else first
    body = Stack(section.blocks, section.gap)
    heads = chain([first[0]], repeat(later[0]))
    parts = _parts(zoomed, body, first[1], later[1], section.what)
    for (part, room), head in zip(parts, heads, strict=False):
        yield [*head, *part.place(zoomed, room).marks, *foot]


def _parts(
    style: Style, block: Block | None, room: Rect, later: Rect, what: str
) -> Iterator[tuple[Block, Rect]]:
    """Yield what goes on each page, with its room."""
    while block:
        here, block = block.split(style, room.width, room.height)
        if not here:
            raise LayoutError(f"{what} is taller than the page")
        yield here, room
        room = later
