"""The pictures of the rules, which a child can follow without reading."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from printables.game import Board, Position, replay
from printables.paper.model.curves import SYMBOLS, symbol
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import Circles, Diagram, Mark, Point, Stroke
from printables.paper.parts import icons

BEFORE = replay("1x2", "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2")
AFTER = BEFORE.play("b1-b2")
_THREE_SIDES = replay("1x1", "a1-b1 a1-a2 a2-b2")


class Pad(NamedTuple):
    """Where a picture goes. Places in it are given in its height, from its top left corner."""

    rect: Rect
    signs: Sequence[str]  # What the players put in their boxes.
    smallest: float  # Type size.
    bubbles: bool = False  # Whether they colour a bubble, and write nothing.

    @property
    def unit(self) -> float:
        return self.rect.height

    @property
    def dot(self) -> float:
        return max(1.5, self.unit * 0.045)

    def dots(self, *places: tuple[float, float]) -> Circles:
        return Circles([self.at(*place) for place in places], self.dot)

    def at(self, x: float, y: float) -> Point:
        return self.rect.x + x * self.unit, self.rect.y + y * self.unit

    def text(self, text: str, x: float, y: float, size: float) -> Mark:
        size = max(self.smallest, size * self.unit)
        if text in SYMBOLS:
            return symbol(text, self.at(x, y), size * 0.9)
        return icons.centred(text, self.at(x, y), size)

    def board(self, x: float, y: float, side: float, position: Position, heavy: int = 0) -> Diagram:
        """A position, with its last ``heavy`` lines drawn thick."""
        board = position.board
        width, height = (side * self.unit * n for n in (board.columns, board.rows))
        last = position.moves[len(position.moves) - heavy :]
        return Diagram(
            Rect(*self.at(x, y), width, height),
            position,
            self.dot,
            max(0.6, self.unit * 0.019),
            emphasis=dict.fromkeys(last, "heavy"),
        )

    def won(self, player: int, x: float, y: float, side: float) -> list[Mark]:
        """A player's mark in the box that has this centre."""
        if not self.bubbles:
            return [self.text(self.signs[player], x, y, side * 0.62)]
        labelled = side * self.unit > 2.6 * self.smallest
        across = x - side * 0.21, x + side * 0.21
        centres = [self.at(a, y + side * 0.19 * labelled) for a in across]
        radius = side * self.unit * 0.13
        marks: list[Mark] = [Circles(centres, radius, 0.6), Circles([centres[player]], radius)]
        if labelled:
            for sign, a in zip(self.signs, across, strict=False):
                marks.append(self.text(sign, a, y - side * 0.2, 0))
        return marks

    def missing(self, *ends: tuple[float, float]) -> Stroke:
        """A line that is not there."""
        return Stroke([self.at(*end) for end in ends], max(0.6, self.unit * 0.018), dashed=True)


class Picture(NamedTuple):
    shape: float  # Its width over its height.
    draw: Callable[[Pad], list[Mark]]


def _line(pad: Pad) -> list[Mark]:
    return [
        pad.board(0.06, 0.3, 0.64, replay("1x1", "a1-a2 a1-b1"), heavy=1),
        *icons.pencil(pad.at(0.87, 0.15), pad.unit * 0.3),
        *icons.tick(pad.at(0.42, 0.66), pad.unit * 0.38),
        pad.dots(*((x, y) for x in (1.34, 1.98) for y in (0.3, 0.94))),
        pad.missing((1.34, 0.94), (1.98, 0.3)),
        *icons.cross(pad.at(1.66, 0.62), pad.unit * 0.38),
    ]


def _box(pad: Pad) -> list[Mark]:
    return [
        pad.board(0.05, 0.2, 0.6, _THREE_SIDES),
        *icons.arrow(pad.at(0.84, 0.5), pad.unit * 0.2),
        pad.board(1.04, 0.2, 0.6, _THREE_SIDES.play("b1-b2"), heavy=1),
        *pad.won(0, 1.34, 0.5, 0.6),
        *icons.again(pad.at(2.03, 0.5), pad.unit * 0.5),
    ]


def _two_boxes(pad: Pad) -> list[Mark]:
    return [
        pad.board(0.05, 0.26, 0.48, BEFORE),
        *icons.arrow(pad.at(1.2, 0.5), pad.unit * 0.2),
        pad.board(1.39, 0.26, 0.48, AFTER, heavy=1),
        *pad.won(0, 1.63, 0.5, 0.48),
        *pad.won(0, 2.11, 0.5, 0.48),
        *icons.again(pad.at(2.72, 0.5), pad.unit * 0.5),
    ]


def _count(pad: Pad) -> list[Mark]:
    """A finished board, and what each player has won."""
    side, board, players = 0.45, Board(2, 2), len(pad.signs)
    owners = (0, 0, 1, 0) if players == 2 else (0, 2, 1, 0)
    marks: list[Mark] = [pad.board(0.05, 0.05, side, Position(board).play(*board.lines))]
    for box, player in enumerate(owners):
        row, column = divmod(box, 2)
        marks += pad.won(player, 0.05 + (column + 0.5) * side, 0.05 + (row + 0.5) * side, side)
    for player, sign in enumerate(pad.signs):
        x, y = 1.24 + 0.36 * player, 0.28 + 0.45 * player
        name, boxes = ((1.24, y), (1.55, y)) if players == 2 else ((x, 0.45), (x, 0.84))
        marks += [pad.text(sign, *name, 0.28), pad.text(str(owners.count(player)), *boxes, 0.28)]
    x, y, width = (1.9, 0.26, 0.34) if players == 2 else (1.24, 0.12, 0.28)
    return [*marks, *icons.crown(pad.at(x, y), pad.unit * width)]


def count_up(players: int) -> Picture:
    return Picture(max(2.1, 1.06 + 0.36 * players), _count)


LINE, BOX, TWO_BOXES = Picture(2.04, _line), Picture(2.32, _box), Picture(3.0, _two_boxes)
