"""Boards that explain themselves: a snake along each chain, and a sign on a line to skip."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from printables.game import PLAYERS, Line, Player, Position
from printables.paper.model.curves import sketch
from printables.paper.model.geometry import MM, Rect, place_board
from printables.paper.model.marks import Circles, Diagram, Emphasis, Mark, Point
from printables.paper.parts.icons import centred
from printables.paper.style import Style
from printables.strategy.lessons.chains import Chain
from printables.strategy.lessons.course import initials
from printables.strategy.lessons.examples import Step

_WIDEST_SPACING = 19 * MM


def signs(style: Style, hero: Player) -> dict[Player, str]:
    """The players' initials. The hero comes first, and is always A."""
    other = PLAYERS[hero == "first"]
    return dict(zip((hero, other), initials(style.wording).values(), strict=True))


def lesson_board(
    style: Style, position: Position, hero: Player, area: Rect, coordinates: float = 0
) -> Diagram:
    board = position.board
    spare = max(0, area.width - board.columns * _WIDEST_SPACING - 3 * coordinates)
    area = area._replace(x=area.x + spare / 2, width=area.width - spare)
    dot = 3.6 if style.large_print else min(2.8, max(1.7, area.height / 40))
    rect = place_board(board, area, dot, coordinates)
    return Diagram(
        rect,
        position,
        dot=dot,
        weight=2 if style.large_print else 1.2,
        initials=signs(style, hero),
        initial_size=max(style.sizes.small, min(22, rect.width / board.columns * 0.5)),
        coordinates=coordinates,
    )


def step_picture(style: Style, step: Step, area: Rect) -> list[Mark]:
    emphasis: dict[Line, Emphasis] = dict.fromkeys(step.new, "heavy")
    emphasis.update(dict.fromkeys(step.safe, "dashed"))
    diagram = replace(lesson_board(style, step.position, step.hero, area), emphasis=emphasis)
    marks: list[Mark] = [diagram]
    for chain in step.snakes:
        marks += _snake(style, diagram, chain)
    for line in step.position.free_lines:
        if str(line) == step.skipped:
            marks += _barred(diagram.at(*line.start), diagram.at(*line.end), diagram.spacing * 0.5)
    return marks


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
