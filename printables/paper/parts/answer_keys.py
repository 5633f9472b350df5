"""Keys to cut out: each board's answers, in a grid of the same shape."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printables.game import Board, grid
from printables.paper.layout.blocks import Block, Grid, Heading, Laid
from printables.paper.layout.flow import Section
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Frame, Mark, Stroke, rule
from printables.paper.parts.box_contents import box_table, spoken
from printables.paper.parts.questions import Drawing, line_width
from printables.paper.style import GAP, Style
from printables.practice import Question

_PADDING = 0.7 * MM  # Inside a cell.
_NARROWEST = 12.5 * MM


class Key(NamedTuple):
    title: str
    board: Board
    hand: Sequence[Question]


def key_section(style: Style, keys: Iterable[Key]) -> Section:
    """Keys of one shape come together, as many abreast as their answers allow."""
    by_board: dict[Board, list[Key]] = {}
    for key in keys:
        by_board.setdefault(key.board, []).append(key)
    return Section(None, [_alike(style, each) for each in by_board.values()], what="a key")


def _alike(style: Style, keys: Sequence[Key]) -> Grid:
    lettering, page, columns = style.lettering, style.paper.area, keys[0].board.columns
    asked, said = style.text("small", align="centre"), style.text("body", True, "centre")
    questions = dict.fromkeys(question for key in keys for question in key.hand)
    words = {word for each in questions for word in (each.answer or each.text).split()}
    needed = max(lettering.widest(words, said) + 2 * MM, _NARROWEST)
    title = lettering.width(keys[-1].title, said)
    across = max(1, int(page.width / (max(needed * columns, title) + 2 * GAP)))
    width = (page.width / across - 2 * GAP) / columns
    room = Rect(_PADDING, _PADDING, width - 2 * _PADDING, 0)
    said = said if needed <= width else said._replace(size=asked.size)
    # The questions help to find the place, but are not worth a larger key.
    with_questions = all(line_width(style, each.text, asked) <= room.width for each in questions)

    def cell(question: Question, x: float, y: float) -> Drawing:
        at, marks, height = room._replace(x=room.x + x, y=room.y + y), list[Mark](), 0.0
        if with_questions and question.answer and not question.clock:
            marks, height, _ = spoken(style, question.text, at, asked)
        answer = spoken(
            style, question.answer or question.text, at.below(at.y + height), said, True
        )
        return Drawing([*marks, *answer.marks], height + answer.height)

    height = max(cell(each, 0, 0).height for each in questions) + 2 * _PADDING
    return Grid([_CutOut(key, cell, width, height) for key in keys], across, gap=0)


@dataclass(frozen=True, eq=False)
class _CutOut(Block):
    """A key inside its own dashes, which therefore never cross an answer."""

    key: Key
    cell: Callable[[Question, float, float], Drawing]  # From its corner.
    cell_width: float
    cell_height: float

    def measure(self, style: Style, width: float) -> float:
        title = Heading(self.key.title, "body").height(style, width - 2 * GAP)
        return title + self.key.board.rows * self.cell_height + 2 * GAP

    def place(self, style: Style, area: Rect) -> Laid:
        title, board, hand = self.key
        edge = area._replace(height=self.height(style, area.width))
        inside, width, height = edge.inset(GAP), self.cell_width, self.cell_height
        heading, top = Heading(title, "body").place(style, inside.below(inside.y - GAP / 4))
        cells = [
            Rect(inside.x + column * width, top + GAP / 4 + row * height, width, height)
            for row, column in grid(board).corners
        ]
        answers = (
            self.cell(question, rect.x, rect.y).marks
            for rect, question in zip(cells, hand, strict=True)
        )
        # Neighbours draw a shared edge the same way, so that their dashes fall on each other.
        cuts: list[Mark] = [
            *(rule(edge, y, 0.5)._replace(dashed=True) for y in (edge.y, edge.bottom)),
            *(Stroke([(x, edge.y), (x, edge.bottom)], 0.5, True) for x in (edge.x, edge.right)),
        ]
        frames = (Frame(rect.inset(-0.2), 0.4, 0) for rect in cells)
        return Laid([*cuts, *frames, *heading, box_table(board, answers)], edge.bottom)
