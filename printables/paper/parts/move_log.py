"""The numbered log in which players write their moves."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from printables.errors import LayoutError
from printables.game import Board
from printables.paper.layout.blocks import SLACK, Block, Drawn, Laid, Stack
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Mark, Stroke, Tagged, rule
from printables.paper.parts.how_to_play import heading_and_hint
from printables.paper.style import Style


@dataclass(frozen=True, eq=False)
class MoveLog(Block):
    """A cell for each move, in reading order. A page may end between any two rows."""

    board: Board
    moves: range
    row: float  # A cell's height.
    label: Block | None  # Says whose log it is, on each page.

    @classmethod
    def of(cls, style: Style, board: Board, tight: bool, label: Block | None = None) -> MoveLog:
        row = style.sizes.writing * (0.64 if tight else 0.82) + style.large_print * MM
        return cls(board, range(1, len(board.lines) + 1), row, label)

    @cached_property
    def _head(self) -> Block:
        def heading(style: Style, area: Rect) -> list[Mark]:
            line = min(each for each in self.board.lines if each.start.row == each.end.row)
            words = style.wording("log.heading"), style.wording("log.example", line=line)
            return heading_and_hint(style, area, *words, style.sizes.heading, style.sizes.small)

        return Stack([self.label, Drawn(heading)] if self.label else [Drawn(heading)])

    def measure(self, style: Style, width: float) -> float:
        rows = ceil(len(self.moves) / self._across(style, width))
        return self._head.height(style, width) + MM + rows * self.row

    def place(self, style: Style, area: Rect) -> Laid:
        marks, top = self._head.place(style, area)
        across, number = self._across(style, area.width), style.text("small")
        rows, weight = ceil(len(self.moves) / across), style.sizes.line * 0.7
        table = Rect(area.x, top + MM, area.width, rows * self.row)
        cells = table.cells(across, rows, 0)[: len(self.moves)]
        ruled: list[Mark] = [rule(table.left_of(cells[:across][-1].right), table.y, weight)]
        ruled.append(Stroke([(table.x, table.y), (table.x, table.bottom)], weight))
        for move, cell in zip(self.moves, cells, strict=True):
            corner = cell.right_of(cell.x + 2).below(cell.y + 0.5)
            edges = [(cell.x, cell.bottom), (cell.right, cell.bottom), (cell.right, cell.y)]
            ruled += [style.lettering.set(str(move), corner, number), Stroke(edges, weight)]
        description = style.wording("log.description", first=self.moves[0], last=self.moves[-1])
        return Laid([*marks, Tagged("Figure", ruled, description)], table.bottom)

    def split(self, style: Style, width: float, room: float) -> tuple[Block | None, Block | None]:
        rows = int((room + SLACK - self._head.height(style, width) - MM) // self.row)
        taken = max(0, rows) * self._across(style, width)
        here, rest = (
            replace(self, moves=moves) if moves else None
            for moves in (self.moves[:taken], self.moves[taken:])
        )
        return here, rest

    def _across(self, style: Style, width: float) -> int:
        """As many cells as leave room for a number and a move such as a1-b1."""
        number = style.lettering.width("0" * len(str(len(self.board.lines))), style.text("small"))
        if not (across := int(width // (number + self.row * 2.0))):
            raise LayoutError("there is no room for the log of moves")
        return across
