"""Boards that explain themselves: a snake along each chain, and a sign on a line to skip."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from printables.errors import LayoutError
from printables.game import Line
from printables.paper.layout.blocks import Block, Drawn, Figure, Heading, Laid, Row, Stack
from printables.paper.model.curves import sketch
from printables.paper.model.geometry import MM, Rect, place_board
from printables.paper.model.marks import (
    CORNER,
    Circles,
    Diagram,
    Emphasis,
    Mark,
    Point,
    Tagged,
    extent,
)
from printables.paper.parts.board import example_initials, position_description, scoreboard
from printables.paper.parts.icons import arrow, centred, cross, tick
from printables.paper.style import Style
from printables.strategy.lessons.chains import Chain
from printables.strategy.lessons.examples import Step

_WIDEST_SPACING = 19 * MM
_TALLEST = 62 * MM
_GAP = 2.2 * MM


def step_figure(
    style: Style, step: Step, least: float, most: float = _TALLEST, *, lettered: bool = False
) -> Block:
    position, names = step.position, example_initials(style, step.hero)
    emphasis: dict[Line, Emphasis] = dict.fromkeys(step.new, "heavy")
    emphasis.update(dict.fromkeys(step.safe, "dashed"))

    def draw(style: Style, area: Rect) -> list[Mark]:
        board, small = position.board, style.sizes.small
        dot = 3.6 if style.large_print else min(2.8, max(1.7, area.height / 40))
        if not lettered:  # Clear of the arrows and the frame.
            area = area.right_of(area.x + _GAP).left_of(area.right - _GAP)
        rect = place_board(board, area, dot, small * lettered, most=_WIDEST_SPACING)
        size = max(small, min(22, rect.width / board.columns * 0.5))
        weight = 2 if style.large_print else 1.2
        diagram = Diagram(rect, position, dot, weight, names, size, emphasis, small * lettered)
        marks = [
            diagram,
            *(mark for chain in step.snakes for mark in _snake(style, diagram, chain)),
        ]
        for start, end in (line for line in position.free_lines if str(line) == step.skipped):
            marks += _barred(diagram.at(*start), diagram.at(*end), diagram.spacing * 0.5)
        return marks

    return Figure(draw, position_description(style, position, names), least, most)


def score(step: Step, *, centre: bool = False) -> Block:
    """The scoreboard, at the right or in the centre."""

    def draw(style: Style, area: Rect) -> list[Mark]:
        def ending(x: float) -> list[Mark]:
            names, size = example_initials(style, step.hero), style.text("body").size
            return scoreboard(style, step.position, names, (x, area.y), size)

        if (spare := area.width - extent(ending(0)).width) < 0:
            raise LayoutError("there is no room for a score")
        return [Tagged("P", ending(area.right - spare / 2 * centre))]

    return Drawn(draw)


@dataclass(frozen=True, eq=False)
class PictureStrip(Block):
    """Pictures of one height over their captions, in a frame whose top edge has a sign on it."""

    kind: str  # look, wrong or right.
    steps: Sequence[Step]
    captions: Sequence[Block]
    least: float  # A picture's height.
    arrows: bool

    @property
    def stretches(self) -> bool:
        return True

    def place(self, style: Style, area: Rect) -> Laid:
        size = style.text("body").size * 1.9
        x, y = area.x + _GAP * 2, area.y + size / 2
        label = Heading(style.wording(f"lessons.{self.kind}"))
        room = area.right_of(x + size + _GAP).below(y - style.text("heading").leading / 2)
        title, top = label.place(style, room)
        inner = area.inset(_GAP).below(max(top, area.y + size) + 2)
        cells = inner.cells(len(self.steps), 1, _GAP * 2)
        words = max(each.height(style, cells[0].width) for each in self.captions) + _GAP * 0.7
        height = min(max(inner.height - words, self.least), _TALLEST)
        pictures = [
            Stack([step_figure(style, step, height, height), caption], _GAP * 0.7)
            for step, caption in zip(self.steps, self.captions, strict=True)
        ]
        marks, bottom = Row(pictures, gap=_GAP * 2).place(style, inner)
        for cell in cells[1:] if self.arrows else ():
            marks += arrow((cell.x - _GAP, inner.y + height / 2), _GAP * 1.8)
        frame, end = area.below(y).above(bottom + _GAP), room.x + label.width(style) + _GAP
        sign = {"look": _eye, "wrong": cross, "right": tick}[self.kind]
        outline = _open_frame(frame, x - _GAP / 2, end, 1.8 if sign is tick else 0.9)
        return Laid([outline, *sign((x + size / 2, y), size), *title, *marks], frame.bottom)


def _eye(centre: Point, size: float) -> list[Mark]:
    lids = sketch("M-.52 0 Q0 -.62 .52 0 Q0 .62 -.52 0 Z", centre, size, size * 0.06, "white")
    return [lids, sketch("O0 0 .14", centre, size, size * 0.06, "black")]


def _open_frame(rect: Rect, start: float, end: float, weight: float) -> Mark:
    """A card's outline, with a break in its top edge."""
    w, h, r = rect.width, rect.height, CORNER
    path = (
        f"M{min(end - rect.x, w - r)} 0 L{w - r} 0 Q{w} 0 {w} {r} L{w} {h - r} Q{w} {h} {w - r} {h}"
        f" L{r} {h} Q0 {h} 0 {h - r} L0 {r} Q0 0 {r} 0 L{start - rect.x} 0"
    )
    return sketch(path, (rect.x, rect.y), 1, weight)


def _between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _path(*steps: tuple[str, Sequence[Point]]) -> str:
    return " ".join(op + " ".join(f"{x:.2f} {y:.2f}" for x, y in points) for op, points in steps)


def _barred(start: Point, end: Point, size: float) -> list[Mark]:
    return [
        sketch(_path(("M", [start]), ("L", [end])), (0, 0), 1, 0.8, dotted=True),
        sketch("O0 0 .5 M-.35 .35 L.35 -.35", _between(start, end), size, size * 0.11, "white"),
    ]


def _snake(style: Style, diagram: Diagram, chain: Chain) -> list[Mark]:
    """A dotted body through every box, a face in the first, and the count in the last."""
    board, unit = diagram.position.board, diagram.spacing
    places = (divmod(box, board.columns) for box in chain.boxes)
    centres = [diagram.at(row + 0.5, column + 0.5) for row, column in places]
    route = centres + centres[:1] * chain.loop
    type = max(style.sizes.small, unit * 0.3)
    count: list[Mark] = [
        sketch("O0 0 .68", centres[-1], type, 0.7, "white"),
        centred(str(len(centres)), centres[-1], type),
    ]
    if len(centres) == 1:  # There is no room for a snake.
        return count
    middles = [_between(*pair) for pair in pairwise(route)]
    bends = (("Q", pair) for pair in zip(route[1:-1], middles[1:], strict=True))
    body = _path(("M", route[:1]), ("L", middles[:1]), *bends, ("L", route[-1:]))
    return [
        sketch(body, (0, 0), 1, max(1.3, unit * 0.06), dotted=True),
        *_face(_between(route[0], route[1], 0.06), route[1], unit * 0.48),
        *count,
    ]


def _face(centre: Point, neck: Point, size: float) -> list[Mark]:
    """A snake's head from above, with its forked tongue pointing away from its neck."""
    ahead = complex(*centre) - complex(*neck)
    ahead *= size / abs(ahead)

    def at(*places: complex) -> list[Point]:
        return [(centre[0] + (p * ahead).real, centre[1] + (p * ahead).imag) for p in places]

    tongue = _path(("M", at(0.4)), ("L", at(0.68)), ("L", at(0.84 + 0.13j)))
    tongue += _path(("M", at(0.68)), ("L", at(0.84 - 0.13j)))
    outline = _path(
        ("M", at(-0.5)),
        ("C", at(-0.5 + 0.6j, 0.46 + 0.42j, 0.46)),
        ("C", at(0.46 - 0.42j, -0.5 - 0.6j, -0.5)),
    )
    weight = max(0.6, size * 0.055)
    return [
        sketch(tongue, (0, 0), 1, weight),
        sketch(outline, (0, 0), 1, weight, "white"),
        Circles(at(0.05 + 0.16j, 0.05 - 0.16j), size * 0.08),
    ]
