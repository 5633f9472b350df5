"""What is printed in a board's boxes: one size of type, clear of the lines and of an initial."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import filterfalse

from printables.errors import LayoutError
from printables.game import Board, grid
from printables.paper.layout.blocks import SLACK
from printables.paper.layout.flow import first_fit
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Diagram, Mark, Tagged, Text, TextStyle
from printables.paper.parts.line_numbers import reach
from printables.paper.style import Style
from printables.practice import Question
from printables.text import quote

_SMALLEST, _LARGEST = 12, 22  # Type sizes.
_EDGE = 1.8 * MM  # Kept clear inside a box, for the lines that children draw.
_INITIAL = 7 * MM  # The least height that is left under the text.
_SIDES = [half * MM / 2 for half in range(24, 181)]  # No page has room for larger boxes.
# A sum is one line of figures, so only its width tells it from another.
_SUM = re.compile(r"[0-9]{1,5} [-+−×÷·:] [0-9]{1,5}")


class BoxContents:
    """Sets any of these questions in boxes whose dots are ``least_spacing`` apart, or more."""

    def __init__(self, style: Style, questions: Iterable[Question]) -> None:
        self._style, self._smallest = style, round(style.at_least_small(_SMALLEST))
        texts, type = dict.fromkeys(each.text for each in questions), TextStyle(_SMALLEST)
        sums = sorted(filter(_SUM.fullmatch, texts), key=lambda t: style.lettering.width(t, type))
        self._hardest = [*filterfalse(_SUM.fullmatch, texts), *sums[-1:]]
        self._setter = cache(self._setter_for)
        side, self.longest = 0.0, ""
        for text in self._hardest:
            if (needed := self._least_side(text, side)) > side:
                side, self.longest = needed, text
        self._inset = reach(style)
        self.least_spacing = (
            side + self._inset + 2 * SLACK
        )  # A board may fall short of it by rounding.

    def _least_side(self, text: str, start: float) -> float:
        sides = (side for side in _SIDES if side >= start)
        return first_fit(sides, lambda side: (side, self._set(text, side, self._smallest)))[0]

    def marks(self, diagram: Diagram, hand: Sequence[Question]) -> Tagged:
        """A question for each of the board's boxes, in reading order."""
        board, words = diagram.position.board, self._setter(diagram.spacing - self._inset)
        diagram = replace(
            diagram,
            rect=diagram.rect._replace(
                x=diagram.rect.x + self._inset, y=diagram.rect.y + self._inset
            ),
        )
        return box_table(
            board,
            (
                [moved(words(question.text), *diagram.at(*corner))]
                for corner, question in zip(grid(board).corners, hand, strict=True)
            ),
        )

    def _setter_for(self, side: float) -> Callable[[str], Text]:
        """The largest type that all can have, and as much air above as the deepest leaves."""
        fitted = first_fit(
            range(max(_LARGEST, self._smallest + 6), self._smallest - 1, -1),
            lambda size: [self._set(text, side, size) for text in self._hardest],
        )
        spare = side - _under(side) - max(each.rect.bottom for each in fitted)
        room, size = fitted[0].rect, fitted[0].type.size
        room = room.below(min(room.y + spare / 2, side * 0.23))
        return cache(
            lambda text: self._style.lettering.set(text, room, TextStyle(size, False, "centre"))
        )

    def _set(self, text: str, side: float, size: float) -> Text:
        """The text as high as it may go, in a box whose corner is at 0."""
        # Larger type must leave clear paper between neighbours, or a row reads as one long sum.
        edge = max(_EDGE, side * 0.17) if size > self._smallest else _EDGE
        room = Rect(edge, max(_EDGE, side * 0.1), side - 2 * edge, 0)
        words = self._style.lettering.set(text, room, TextStyle(size, align="centre"))
        broken_sum = len(words.lines) > 1 and len(text) < 15 and not any(map(str.isalpha, text))
        if broken_sum or words.rect.bottom > side - _under(side):
            raise LayoutError(f"{quote(text)} is too long for a box")
        return words


def _under(side: float) -> float:
    return max(_INITIAL, side * 0.38)


def moved(text: Text, across: float, down: float) -> Text:
    x, y, width, height = text.rect
    return Text(Rect(x + across, y + down, width, height), text.lines, text.type)


def box_table(board: Board, boxes: Iterable[Sequence[Mark]]) -> Tagged:
    """Each box's marks, as a table for a screen reader. A picture's gaps are empty cells."""
    at = dict(zip(grid(board).corners, boxes, strict=True))
    rows = (
        [Tagged("TD", at.get((row, column), ())) for column in range(board.columns)]  # type: ignore[call-overload]
        for row in range(board.rows)
    )
    return Tagged("Table", [Tagged("TR", cells) for cells in rows])
