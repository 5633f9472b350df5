"""A topic's key: each question beside its answer, in order, down even columns."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from printables.paper.layout.blocks import SLACK, Block, Laid
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Mark, Tagged, rule
from printables.paper.parts.box_contents import spoken
from printables.paper.parts.name_list import in_columns
from printables.paper.parts.questions import clock_face, line_width
from printables.paper.style import GAP, Style
from printables.practice import Question
from printables.text import fold

_AIR, _BETWEEN = 0.8 * MM, 3 * MM


def sorted_key(style: Style, questions: Iterable[Question]) -> SortedKey:
    """Words run from A to Z, and sums by their first number."""

    def order(question: Question) -> tuple[list[str | int], Question]:
        parts = re.split("([0-9]{1,9})", fold(question.text))
        return [int(part) if n % 2 else part for n, part in enumerate(parts)], question

    rows = sorted({each for each in questions if each.answer}, key=order)
    body, bold, width = style.text("body"), style.text("body", True), style.paper.area.width
    asked = max(_clock(style) if q.clock else line_width(style, q.text, body) for q in rows)
    said = max(line_width(style, each.answer or "", bold) for each in rows)
    across = max(
        1, min(int((width + 2 * GAP) / (asked + said + _BETWEEN + 2 * GAP)), -(-len(rows) // 6))
    )
    room = (width + 2 * GAP) / across - 2 * GAP - _BETWEEN
    return SortedKey(rows, across, min(asked, max(room - said, room * 0.4)))


def _clock(style: Style) -> float:
    return style.sizes.body * 3.6


@dataclass(frozen=True, eq=False)
class SortedKey(Block):
    rows: Sequence[Question]
    across: int
    asked: float  # The width of the questions.

    def split(self, style: Style, width: float, room: float) -> tuple[Block | None, Block | None]:
        used, column = 0.0, 1
        for done, question in enumerate(self.rows):
            height = self._row(style, question, self._cells(Rect(0, 0, width, 0))[0]).bottom
            if used + height > room + SLACK:
                used, column = 0, column + 1
            if column > self.across or height > room + SLACK:
                here, rest = (replace(self, rows=r) for r in (self.rows[:done], self.rows[done:]))
                return here if done else None, rest
            used += height
        return self, None

    def place(self, style: Style, area: Rect) -> Laid:
        cells, questions = self._cells(area), iter(self.rows)
        heights = [self._row(style, each, cells[0]._replace(y=0)).bottom for each in self.rows]
        rows: list[Mark] = []
        bottom = area.y
        for cell, column in zip(cells, in_columns(heights, self.across), strict=False):
            for _, question in zip(column, questions, strict=False):
                marks, end = self._row(style, question, cell)
                rows.append(Tagged("TR", marks))
                cell = cell.below(end)
            bottom = max(bottom, cell.y)
        return Laid([Tagged("Table", rows)], bottom)

    def _cells(self, area: Rect) -> list[Rect]:
        return area.cells(self.across, 1, 2 * GAP)

    def _row(self, style: Style, question: Question, cell: Rect) -> Laid:
        text, answer = question.text, question.answer or ""
        room = cell.below(cell.y + _AIR)
        left, right = room._replace(width=self.asked), room.right_of(room.x + self.asked + _BETWEEN)
        if question.clock:
            height = _clock(style)
            face = clock_face(style, answer, left._replace(width=height, height=height))
            marks: list[Mark] = [Tagged("Figure", face, text)]
        else:
            marks, height, _ = spoken(style, text, left, style.text("body"), True)
        bold = style.text("body", True)
        said = spoken(style, answer, right, bold, True)
        if said.height < height:
            said = spoken(
                style, answer, right.below(room.y + (height - said.height) / 2), bold, True
            )
        bottom = room.y + max(height, said.height) + _AIR
        return Laid(
            [Tagged("TD", marks), Tagged("TD", said.marks), rule(cell, bottom, 0.25)], bottom
        )
