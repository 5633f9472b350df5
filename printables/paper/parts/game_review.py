"""The pictures in a game's review: a move, the numbered board, and the chart of the margin."""

from collections.abc import Mapping
from dataclasses import replace

from printables.errors import LayoutError
from printables.game import Line, Player, Position
from printables.paper.layout.blocks import Block, Figure, Paragraph
from printables.paper.model.geometry import MM, Rect, number_radius
from printables.paper.model.marks import Diagram, Emphasis, Mark, Stroke, Tagged, TextStyle, rule
from printables.paper.parts.board import position_description, position_diagram, ticks_and_crosses
from printables.paper.style import Style
from printables.strategy.review import JudgedMove, Review

Initials = Mapping[Player, str]


def _diagram(style: Style, position: Position, initials: Initials, area: Rect) -> Diagram:
    diagram = position_diagram(position, area, initials, style.sizes.small)
    if diagram.spacing < 2:
        raise LayoutError("there is no room for the boards")
    return diagram


def move_figure(
    style: Style,
    review: Review,
    initials: Initials,
    move: JudgedMove,
    line: Line,
    better: Line | None = None,
) -> Block:
    """The board with ``line`` as this move, ticked or crossed, and any better line dashed."""
    position = review.before(move).play(line)
    emphasis: dict[Line, Emphasis] = {line: "heavy"}
    if better:
        emphasis[better] = "dashed"
    wrong = {move.line} if move.loss else set()

    def draw(style: Style, area: Rect) -> list[Mark]:
        diagram = _diagram(style, position, initials, area.inset(1 * MM))
        signs = ticks_and_crosses(diagram, sorted(emphasis.keys() - wrong), emphasis.keys() & wrong)
        return [replace(diagram, emphasis=emphasis, weight=max(0.8, diagram.weight)), *signs]

    least = style.sizes.small * 8 if style.large_print else style.paper.area.height * 0.13
    return Figure(draw, position_description(style, position, initials), least, least * 1.9)


def numbered_board(style: Style, position: Position, initials: Initials) -> Block:
    """The board with each line's move number, or with a note that they would not fit."""
    small, description = style.sizes.small, position_description(style, position, initials)
    description += " " + " ".join(f"{n}. {line}" for n, line in enumerate(position.moves, 1))

    def draw(style: Style, area: Rect) -> list[Mark]:
        diagram = _diagram(style, position, initials, area.inset(small * 0.6))
        note: list[Mark] = []
        if diagram.spacing >= 2 * number_radius(position.board, small) + small * 0.9:
            size = min(diagram.initial_size, max(small, diagram.spacing / 3))
            diagram = replace(diagram, numbers=small, initial_size=size)
        else:
            note, y = Paragraph(style.wording("review.unnumbered"), "small").place(style, area)
            diagram = _diagram(style, position, initials, area.below(y))
        return [*note, Tagged("Figure", [diagram], description)]

    width = style.paper.area.width
    return Figure(draw, "", width * (0.7 if style.large_print else 0.5), width * 0.75)


def margin_chart(review: Review, initials: Initials, style: Style, area: Rect) -> list[Mark]:
    """A step at each mistake. Above the middle line the first player is winning."""
    moves, lettering = review.moves, style.lettering
    small = TextStyle(style.sizes.small, align="right")
    reach = max(2, *(abs(value) for move in moves for value in (move.value, move.after)))
    labels = {
        reach: f"{style.quoted(initials['first'])} +{reach}",
        0: "0",
        -reach: f"{style.quoted(initials['second'])} +{reach}",
    }
    gutter = area._replace(width=lettering.widest(labels.values(), small))
    number = TextStyle(small.size, align="centre")
    room = lettering.width("00000", number)
    plot = area.right_of(gutter.right + 3 * MM).left_of(area.right - room / 2)
    plot = plot.below(area.y + small.leading / 2).above(area.bottom - small.leading * 1.7)

    def x(move: float) -> float:
        return plot.x + plot.width * (move - moves[0].number + 0.5) / len(moves)

    def y(value: int) -> float:
        return plot.y + plot.height * (reach - value) / (2 * reach)

    marks: list[Mark] = []
    for value, label in labels.items():
        marks.append(lettering.set(label, gutter.below(y(value) - small.leading / 2), small))
        marks.append(rule(plot, y(value), 0.25 if value else 0.8))
    step = next(n for n in (1, 2, 5, 10, 20, 50, 100, 500) if plot.width * n / len(moves) >= room)
    for move in moves:
        if move.number % step == 0:
            under = Rect(x(move.number) - room / 2, area.bottom - small.leading, room, 0)
            marks.append(lettering.set(str(move.number), under, number))
            marks.append(Stroke([(x(move.number), plot.bottom), (x(move.number), plot.bottom + 3)]))
    steps = [(x(move.number), y(value)) for move in moves for value in (move.value, move.after)]
    marks.append(Stroke([(plot.x, steps[0][1]), *steps, (plot.right, steps[-1][1])], 2.2))
    if turning := review.turning_point:
        marks.append(
            Stroke([(x(turning.number), plot.y), (x(turning.number), plot.bottom)], dashed=True)
        )
    return marks
