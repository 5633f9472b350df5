"""The app's small pictures, drawn with the parts of the printed pages."""

from collections.abc import Iterable
from itertools import product

from printables.game import Board, Position, replay
from printables.jobs.printing import PrintOptions
from printables.paper.drawing import draw
from printables.paper.model.curves import sketch
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import Curve, Diagram, Mark, extent
from printables.paper.parts.icons import centred, mascot, pencil, star, step_box, tick
from printables.paper.parts.picture_boards import artwork
from printables.paper.svg import SvgPen

_OPEN_BOOK = (
    "M0 6 C-14 -2 -32 -2 -50 2 L-50 66 C-32 62 -14 62 0 70 C14 62 32 62 50 66 L50 2 "
    "C32 -2 14 -2 0 6 L0 70"
)


def picture(marks: Iterable[Mark]) -> str:
    """An SVG with no paper, just large enough for the marks."""
    marks = list(marks)
    pen = SvgPen(PrintOptions().style().lettering)
    draw(pen, marks, {})
    return pen.picture(extent(marks).inset(-4), paper=False)


def shape_picture(name: str, *, dots: bool = False) -> str:
    board = Board.shaped(name)
    spacing = 56 / max(board.rows, board.columns)
    rect = Rect(0, 0, board.columns * spacing, board.rows * spacing)
    diagram = Diagram(rect, Position(board), 2.2)
    # The page's own lines would fade away at this size.
    curves = (mark for mark in artwork(diagram, decorated=True) if isinstance(mark, Curve))
    return picture([*(c._replace(weight=c.weight * 3) for c in curves), *[diagram] * dots])


def gallery() -> dict[str, str]:
    """A picture for each kind of thing to print, and one for playing."""
    facts = zip(product((20, 60), (16, 48)), ("3×4", "6×2", "7×8", "5×9"), strict=True)
    stars = [star((x, 50), 7) for x in (12, 25, 38)]
    return {
        "sheet": picture([_game("a1-b1 a1-a2 a2-b2 b1-b2 b3-c3"), *pencil((86, 42), 40)]),
        "practice": picture(
            [
                Diagram(Rect(0, 0, 80, 80), replay("2x2", "a1-b1 a1-a2 b2-c2"), 3.4, weight=2),
                *(centred(text, (x, y * 1.25), 16) for (x, y), text in facts),
            ]
        ),
        "pictures": shape_picture("fish", dots=True),
        "booklet": picture(
            [
                sketch(_OPEN_BOOK, (0, 0), 1, 2),
                *mascot((-25, 32), 29),
                Diagram(Rect(13, 12, 24, 24), Position(Board(2, 2)), 2),
                *stars,
            ]
        ),
        "puzzles": picture(
            [_game("a1-b1 b1-c1 a1-a2 a3-b3 c2-c3 a2-b2"), centred("?", (88, 32), 56)]
        ),
        "lessons": picture(
            [
                *mascot((40, 32), 60, "thinking"),
                *step_box(1, (100, 12), 13),
                *step_box(2, (100, 37), 13),
                *tick((100, 62), 20),
            ]
        ),
        "play": picture(
            [
                *mascot((-56, 36), 56, "cheering"),
                _game("a1-b1 a1-a2 a2-b2 b1-b2 b3-c3 c2-c3 b2-b3 b2-c2 b1-c1"),
                *mascot((120, 36), 56, "thinking"),
            ]
        ),
    }


def _game(moves: str) -> Diagram:
    return Diagram(
        Rect(0, 0, 64, 64),
        replay("2x2", moves),
        3.2,
        weight=2,
        initials={"first": "A", "second": "B"},
        initial_size=20,
    )
