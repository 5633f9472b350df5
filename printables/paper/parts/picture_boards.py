"""What is drawn round a picture board: an outline and details to colour, or hatched gaps."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from printables.game import Board, Dot, Line, grid
from printables.paper.model.curves import sketch
from printables.paper.model.geometry import Margins
from printables.paper.model.marks import Curve, Diagram, Mark, Point, extent
from printables.paper.parts.drawings import DRAWINGS
from printables.shapes import SHAPES

_NAMES = {Board.shaped(name): name for name in SHAPES}
_SPARE = 0.15  # In boxes: for the pen's width, and for curves that bulge past their extent.
_HATCHING = (
    "M.1 .3 L.3 .1 M.1 .5 L.5 .1 M.1 .7 L.7 .1 M.1 .9 L.9 .1"
    " M.3 .9 L.9 .3 M.5 .9 L.9 .5 M.7 .9 L.9 .7"
)


def shape_name(board: Board) -> str | None:
    """The name of a built-in picture board, however its boxes were given."""
    return _NAMES.get(board)


@cache
def art_margins(board: Board) -> Margins:
    """How far the drawing reaches beyond the outermost dots, in boxes."""
    curves = list(_drawing(board, (0, 0), 1))
    if not curves:
        return Margins()
    reach = extent(curves).inset(-_SPARE)
    return Margins(-reach.x, -reach.y, reach.right - board.columns, reach.bottom - board.rows)


def artwork(diagram: Diagram, *, decorated: bool) -> list[Mark]:
    """The marks that go under a board. Without ``decorated``, they keep within its dots."""
    board, spacing = diagram.position.board, diagram.spacing
    hatching = [sketch(_HATCHING, diagram.at(*gap), spacing, 0.6) for gap in false_boxes(board)]
    return [*hatching, *(_drawing(board, diagram.at(0, 0), spacing) if decorated else ())]


def false_boxes(board: Board) -> list[Dot]:
    """The gaps, by their top left, whose dots suggest a box or a line that is not there."""
    dots, found = set(grid(board).dots), []
    for row, column in (divmod(gap, board.columns) for gap in board.gaps):
        a, b, c, d = (Dot(row + down, column + across) for down, across in product((0, 1), (0, 1)))
        sides = [side for side in map(Line, (a, c, a, b), (b, d, c, d)) if dots.issuperset(side)]
        if len(sides) == 4 or any(side not in board for side in sides):
            found.append(a)
    return found


def _drawing(board: Board, corner: Point, spacing: float) -> Iterator[Curve]:
    (left, top), pen = corner, min(2.4, 0.5 + spacing / 32)
    twice_middle = 2 * left + board.columns * spacing
    for part in DRAWINGS.get(shape_name(board) or "", ()):
        origin = left + part.origin[0] * spacing, top + part.origin[1] * spacing
        weight = pen if part.heavy else pen * 0.6
        curve = sketch(part.path, origin, part.size * spacing, weight, part.fill)
        yield curve
        if part.paired:
            steps = [(op, [(twice_middle - x, y) for x, y in points]) for op, points in curve.steps]
            yield curve._replace(steps=steps)
