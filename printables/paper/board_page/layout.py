"""Arranges a board's page so that it plays best, and flows on whatever must follow it."""

from bisect import bisect
from typing import NamedTuple

from printables.errors import LayoutError
from printables.paper.board_page.arrangements import (
    EASY_SPACING,
    Arrangement,
    Tier,
    arrangements,
    tiers,
)
from printables.paper.board_page.games import Games, too_close
from printables.paper.board_page.spec import PageSpec, page_head
from printables.paper.layout.blocks import SLACK, Block, Drawn, Stack
from printables.paper.layout.flow import Section, fewest_pages, first_fit, paginate
from printables.paper.model.geometry import MM
from printables.paper.model.marks import Page
from printables.paper.parts.how_to_play import HowToPlay
from printables.paper.parts.line_numbers import least_spacing
from printables.paper.parts.move_log import MoveLog
from printables.paper.parts.players import name_lines
from printables.paper.style import GAP, Style

_STEP = 0.25 * MM  # Between the spacings that are tried.


class Plan(NamedTuple):
    way: Arrangement
    spacing: float  # The widest that it allows between dots.


class BoardLayout:
    """The best plan for a page. Raises LayoutError if there is none."""

    def __init__(self, style: Style, spec: PageSpec) -> None:
        self.style, self.spec, self.games = style, spec, Games(style, spec)
        self.head = page_head(style, spec)
        self.top, bottom = self.head.place(style, style.paper.area._replace(height=0))
        self.area = style.paper.area.below(bottom + GAP - 1 * MM)
        self.least = max(
            spec.in_boxes.least_spacing, least_spacing(style) * style.page.number_lines
        )
        # The longest line that its players can be expected to draw straight.
        self.most = max(self.least, (25 if style.page.junior else 40) * MM)
        self.plan = first_fit(tiers(style, spec), self._best)

    def pages(self, count: int | None) -> list[Page]:
        """The page with its first ``count`` games, and any logs and rules that follow it."""
        way, spacing = self.plan
        # Boards of several sizes keep their dots the same distance apart.
        least, most = (spacing, spacing) if self.games.mixed else (self._least(way), self.most)
        body = self.games.page(way, least, most, count).place(self.style, self.area)
        cells = range(len(self.spec.boards))[:count]
        after = fewest_pages((False, True), lambda tight: self._following(cells, tight))
        return [self.top + body.marks, *after]

    def _best(self, tier: Tier) -> Plan:
        """Type and names give up room only for a board that is plainly larger."""

        def roomiest(way: Arrangement) -> Plan:
            ways = (way._replace(share=share) for share in tier.shares)
            return first_fit(ways, self._widest, lambda plan: plan.spacing, near=0.05)

        enough = EASY_SPACING * (1.5 if self.style.page.record or self.games.mixed else 1)
        ways = arrangements(self.style, self.spec, tier)
        return first_fit(ways, roomiest, lambda plan: plan.spacing, enough, near=0.06)

    def _least(self, way: Arrangement) -> float:
        coordinates = self.style.text("caption").leading * self.style.page.record
        return max(way.least, self.least, coordinates)

    def _widest(self, way: Arrangement) -> Plan:
        least = self._least(way)

        def overflows(spacing: float) -> bool:
            count = None if self.games.mixed else 1  # Where games are alike, one stands for all.
            page = self.games.page(way, spacing, spacing, count)
            return page.height(self.style, self.area.width) > self.area.height + SLACK

        def fails(step: int) -> bool:
            try:
                return overflows(least + step * _STEP)
            except LayoutError:
                return True

        if overflows(least):
            raise too_close(least)
        steps = range(1, int((self.most - least) / _STEP + SLACK) + 1)
        return Plan(way, least + bisect(steps, False, key=fails) * _STEP)

    def _following(self, cells: range, tight: bool) -> list[Page]:
        """Any logs, and then any rules, which share the last log's page if they can."""
        style, spec, way = self.style, self.spec, self.plan.way
        logs: list[Block] = [
            MoveLog.of(style, spec.boards[cell], tight, self._whose(range(cell, cell + 1)))
            for cell in cells
            if way.log == "apart"
        ]
        pages = (
            paginate(style, Section(self.head, logs, gap=2 * GAP, what="the log")) if logs else []
        )
        if way.rules != "apart" or not spec.rules:
            return pages
        rules = HowToPlay(spec.rules)
        both = Section(self.head, [*logs, rules], gap=2 * GAP, what="a rule")
        if logs and len(shared := paginate(style, both)) == len(pages):
            return shared
        head = Stack([self.head, self._whose(cells)]) if style.page.record else self.head
        return pages + paginate(style, Section(head, [rules], what="a rule"))

    def _whose(self, cells: range) -> Block:
        """Says which of the games a page belongs to, and who plays them."""
        labels = [block for cell in cells for block in self.games.label(cell)]
        # Over several games they take turns to start, so neither is the first player.
        seats, seated = self.spec.seats(self.style, cells[0]), len(cells) == 1
        names = Drawn(lambda style, area: name_lines(style, area, seats, cells[0], seated=seated))
        return Stack([*labels, names], 1 * MM)
