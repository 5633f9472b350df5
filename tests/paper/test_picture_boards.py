from itertools import product

import numpy as np
import pytest

from printables.game import Board, Position
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import Diagram
from printables.paper.parts.picture_boards import art_margins, artwork
from printables.shapes import SHAPES

# Stored games name these boards, so a row here is never edited.
RELEASED = {
    "fish": ".XX./XXXX/XXXX/.XX.",
    "icecream": ".XXX./XXXXX/XXXXX",
    "rocket": ".XXX./.XXX./.XXX./XXXXX",
    "cat": ".XX./XXXX/XXXX/XXXX",
    "car": "..XX../XXXXXX/XXXXXX",
    "crown": "X..X..X/XXXXXXX/XXXXXXX",
    "boat": "..XXX../..XXX../XXXXXXX/.XXXXX.",
    "heart": "XX..XX/XXXXXX/XXXXXX/.XXXX./..XX..",
    "robot": "XXXXXX/XX..XX/XX..XX/XXXXXX/XX..XX",
    "house": "..XX../.XXXX./XXXXXX/XXXXXX/XX..XX/XX..XX",
    "train": "XXXX..../X..X..../X..XXXXX/XXXXXXXX/XXXXXXXX",
    "tree": ".XXXX./XXXXXX/XXXXXX/XXXXXX/.XXXX./..XX../..XX..",
    "butterfly": "XXX..XXX/XXX..XXX/XXXXXXXX/.XXXXXX./.XX..XX./.XX..XX.",
    "castle": "XX....XX/XX....XX/XXXXXXXX/XXXXXXXX/XXXXXXXX/XXX..XXX/XXX..XXX",
    "balloon": "..XXXX../.XXXXXX./XXXXXXXX/XXXXXXXX/XXXXXXXX/XXXXXXXX/.XXXXXX./..XXXX..",
}


def boxes_of(rows):
    return {(x, y) for y, row in enumerate(rows.split("/")) for x, c in enumerate(row) if c == "X"}


def corners(x, y):
    return set(product((x, x + 1), (y, y + 1)))


def ink(board, decorated=True):
    """Points along every stroke, in boxes."""
    diagram = Diagram(Rect(0, 0, board.columns, board.rows), Position(board), 0.05)
    t, found, last, start = np.linspace(0, 1, 40)[:, None], [np.empty((0, 2))], None, None
    for curve in artwork(diagram, decorated=decorated):
        for op, points in curve.steps:
            points = np.array(points or [start])
            if op == "m":
                start = points[0]
            elif op == "c":
                a, b, c = points
                u = 1 - t
                found.append(u**3 * last + 3 * u * u * t * a + 3 * u * t * t * b + t**3 * c)
            else:
                found.append(last + t * (points[0] - last))
            last = points[-1]
    return np.concatenate(found)


def test_a_name_keeps_its_boxes():
    assert SHAPES == RELEASED
    assert len({Board.shaped(name) for name in SHAPES}) == len(SHAPES)


@pytest.mark.parametrize("name", SHAPES)
def test_the_dots_promise_nothing_that_is_not_there(name):
    boxes = boxes_of(SHAPES[name])
    dots = set().union(*(corners(*box) for box in boxes))
    neighbours = {(a, b) for a in dots for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)) if b in dots}
    assert neighbours == {(a[::-1], b[::-1]) for a, b in Board.shaped(name).lines}
    assert {dot for dot in dots if corners(*dot) <= dots} == boxes


@pytest.mark.parametrize("name", SHAPES)
def test_a_drawing_keeps_off_the_boxes_and_within_its_margins(name):
    board = Board.shaped(name)
    points, (left, top, right, bottom) = ink(board), art_margins(board)
    middles = np.array(list(boxes_of(SHAPES[name]))) + 0.5
    apart = np.linalg.norm(np.maximum(abs(points[:, None] - middles) - 0.5, 0), axis=2).min(axis=1)
    assert apart.min() >= 0.2, points[apart.argmin()]
    assert points.min(axis=0) == pytest.approx((0.15 - left, 0.15 - top), abs=0.15)
    far = board.columns + right - 0.15, board.rows + bottom - 0.15
    assert points.max(axis=0) == pytest.approx(far, abs=0.15)
    assert not len(ink(board, decorated=False))


@pytest.mark.parametrize("decorated", [True, False])
@pytest.mark.parametrize(
    ("rows", "hatched"),
    [
        ("XXX/X.X/XXX", {(1, 1)}),
        ("X.X/X.X/XXX", {(1, 0), (1, 1)}),
        ("XXX/X../XXX", {(1, 1), (2, 1)}),
        ("X../..X", {(1, 0), (1, 1)}),
        (".X./XXX", set()),
        ("XXXX/X..X/X..X/XXXX", set()),
        ("XX/XX", set()),
    ],
)
def test_misleading_gaps_are_hatched(rows, hatched, decorated):
    assert {(int(x), int(y)) for x, y in ink(Board.shaped(rows), decorated)} == hatched
