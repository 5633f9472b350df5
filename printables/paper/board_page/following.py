"""The logs and rules that follow a board's page, each marked with whose it is."""

from collections.abc import Iterator, Sequence

from printables.errors import LayoutError
from printables.paper.board_page.arrangements import within
from printables.paper.board_page.spec import BoardPageSpec, size_of, stamp_slot
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Mark, Page, extent
from printables.paper.parts.how_to_play import rules_panel
from printables.paper.parts.interim import bodies, headed
from printables.paper.parts.move_log import log_panel, row_heights
from printables.paper.parts.players import name_lines
from printables.paper.style import GAP, Style

Specs = Sequence[BoardPageSpec]  # One for each game on the board's page.


def following_pages(
    style: Style, specs: Specs, top: Page, area: Rect, *, logs: bool, rules: bool
) -> list[Page]:
    """``top`` heads each page. It gives the board's size, unless the page holds several sizes."""
    pages: list[Page] = []
    if logs:
        roomy, tight = (list(_log_pages(style, specs, top, area, h)) for h in row_heights(style))
        pages = tight if len(tight) < len(roomy) else roomy
    if not rules or not (steps := specs[0].rules):
        return pages

    def panel(room: Rect, shown: range | None = None) -> list[Mark]:
        return rules_panel(style, steps, room, bodies(style)[0], shown)

    for page in (roomy, tight) if logs else ():
        last = panel(area.below(extent(page[-1]).bottom + 2 * GAP))
        if len(page) == len(pages) and extent(last).bottom <= area.bottom:
            return [*page[:-1], page[-1] + last]
    if specs[0].record:
        label = _whose(style, specs, range(len(specs)), area)
        top, area = top + label, area.below(extent(label).bottom + GAP)
    left = range(len(steps.steps))
    while left:  # As many to a page as will fit.
        tries = (left[:most] for most in range(len(left), 1, -1))
        shown = next((n for n in tries if extent(panel(area, n)).bottom <= area.bottom), left[:1])
        pages.append(top + within(area, panel(area, shown), "rules"))
        left = left[len(shown) :]
    return pages


def _whose(style: Style, specs: Specs, cells: range, area: Rect) -> list[Mark]:
    """Says which of the games a page belongs to, and who plays them."""
    marks: list[Mark] = []
    spec = specs[cells[0]]
    if len(specs) > style.page.per_page:
        sizes = dict.fromkeys(size_of(style, specs[cell].board) for cell in cells)
        marks.append(headed(style, "  ·  ".join(sizes), area))
        area = area.below(extent(marks).bottom)
    for cell in cells:
        stamp, area = stamp_slot(style, spec, area, cell, alone=len(specs) == 1)
        marks += stamp
    # Over several games they take turns to start, so neither is the first player.
    return marks + name_lines(style, area, spec.seats, cells[0], seated=len(cells) == 1)


def _log_pages(style: Style, specs: Specs, top: Page, whole: Rect, row: float) -> Iterator[Page]:
    page, area = list(top), whole
    for cell, spec in enumerate(specs):
        moves = range(1, len(spec.board.lines) + 1)
        while moves:
            label = _whose(style, specs, range(cell, cell + 1), area)
            try:
                log, moves = log_panel(style, moves, area.below(extent(label).bottom + 3 * MM), row)
            except LayoutError:
                if area == whole:
                    raise
                yield page
                page, area = list(top), whole
                continue
            page += label + log
            area = area.below(extent(log).bottom + 2 * GAP)
    yield page
