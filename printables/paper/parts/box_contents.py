"""What is printed in a board's boxes: one size of type, clear of the lines and of an initial."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from printables.errors import LayoutError
from printables.game import Board, grid
from printables.paper.layout.blocks import SLACK
from printables.paper.layout.flow import first_fit
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Diagram, Mark, Tagged, TextStyle
from printables.paper.parts.line_numbers import reach
from printables.paper.parts.questions import Drawing, clock_face, is_plain, least_clock, set_text
from printables.paper.style import Style
from printables.practice import Question
from printables.text import quote

_SMALLEST, _LARGEST = 12, 22  # Type sizes.
_EDGE = 1.8 * MM  # Kept clear inside a box, for the lines that children draw.
_INITIAL = 7 * MM  # The least height that is left under the text.
_SIDES = [half * MM / 2 for half in range(24, 181)]  # No page has room for larger boxes.


class BoxContents:
    """Sets any of these questions in boxes whose dots are ``least_spacing`` apart, or more."""

    def __init__(self, style: Style, questions: Iterable[Question]) -> None:
        self._style, self._smallest = style, round(style.at_least_small(_SMALLEST))
        self._inset, self._drawer = reach(style), cache(self._drawer_for)
        side, self.longest = 0.0, ""
        # Sums that differ only in their figures take the same room, so the widest stands for all.
        alike: dict[str, str] = {}
        type = TextStyle(_SMALLEST)
        for text, _, clock in sorted(
            questions, key=lambda q: (style.lettering.width(q.text, type), q.text)
        ):
            if clock:
                side, self.longest = least_clock(style) + _EDGE + _INITIAL, "a clock"
            else:
                alike[re.sub("[0-9]", "0", text)] = text
        self._hardest = list(alike.values())
        for text in reversed(self._hardest):
            if (needed := self._least_side(text, side)) > side + SLACK:
                side, self.longest = needed, quote(text)
        self.least_spacing = side + self._inset + 2 * SLACK  # A board may fall short by rounding.

    def _least_side(self, text: str, start: float) -> float:
        sides = [start] * bool(start) + [side for side in _SIDES if side > start]
        return first_fit(sides, lambda side: (side, self._set(text, side, self._smallest)))[0]

    def marks(self, diagram: Diagram, hand: Sequence[Question]) -> Tagged:
        """A question for each of the board's boxes, in reading order."""
        board, inset = diagram.position.board, self._inset
        draw = self._drawer(diagram.spacing - inset)
        corners = (diagram.at(*corner) for corner in grid(board).corners)
        places = zip(corners, hand, strict=True)
        return box_table(board, (draw(each, x + inset, y + inset) for (x, y), each in places))

    def _drawer_for(self, side: float) -> Callable[[Question, float, float], list[Mark]]:
        """The largest type that all can have, and as much air above as the deepest leaves."""
        style = self._style
        size, fitted = first_fit(
            range(max(_LARGEST, self._smallest + 6), self._smallest - 1, -1),
            lambda size: (size, [self._set(text, side, size) for text in self._hardest]),
        )
        room, type = self._room(side, size), TextStyle(size, False, "centre")
        spare = side - _under(side) - room.y - max((each.height for each in fitted), default=0)
        top = min(room.y + spare / 2, side * 0.23)

        @cache  # Many boards have the same question in the same box.
        def draw(question: Question, x: float, y: float) -> list[Mark]:
            if question.clock:
                width = side - _EDGE - _INITIAL
                face = Rect(x + (side - width) / 2, y + _EDGE, width, width)
                said = style.wording("practice.clock_description", time=question.answer)
                return [Tagged("Figure", clock_face(style, question.answer or "", face), said)]
            return spoken(
                style, question.text, Rect(x + room.x, y + top, room.width, 0), type
            ).marks

        return draw

    def _room(self, side: float, size: float) -> Rect:
        # Larger type must leave clear paper between neighbours, or a row reads as one long sum.
        edge = max(_EDGE, side * 0.17) if size > self._smallest else _EDGE
        return Rect(edge, max(_EDGE, side * 0.1), side - 2 * edge, 0)

    def _set(self, text: str, side: float, size: float) -> Drawing:
        room = self._room(side, size)
        words = set_text(self._style, text, room, TextStyle(size, align="centre"))
        broken_sum = words.lines > 1 and len(text) < 18 and not any(map(str.isalpha, text))
        if broken_sum or room.y + words.height > side - _under(side):
            raise LayoutError(f"{quote(text)} is too long for a box")
        return words


def _under(side: float) -> float:
    return max(_INITIAL, side * (0.38 if side < 45 * MM else 0.2))


def spoken(style: Style, text: str, room: Rect, type: TextStyle, any_word: bool = False) -> Drawing:
    """Text as it is set, with what a screen reader says for any fractions or gaps."""
    drawing = set_text(style, text, room, type, any_word)
    return (
        drawing
        if is_plain(text)
        else drawing._replace(marks=[Tagged("Figure", drawing.marks, text)])
    )


def box_table(board: Board, boxes: Iterable[Sequence[Mark]]) -> Tagged:
    """Each box's marks, as a table for a screen reader. A picture's gaps are empty cells."""
    at: dict[tuple[int, int], Sequence[Mark]] = dict(zip(grid(board).corners, boxes, strict=True))
    rows = (
        [Tagged("TD", at.get((row, column), ())) for column in range(board.columns)]
        for row in range(board.rows)
    )
    return Tagged("Table", [Tagged("TR", cells) for cells in rows])
