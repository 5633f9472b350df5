"""The chart of the perfect-play margin, move by move."""

from collections.abc import Mapping

from printables.game import Player
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Mark, Stroke, TextStyle, rule
from printables.paper.style import Style
from printables.strategy.review import Review


def margin_chart(
    style: Style, review: Review, initials: Mapping[Player, str], area: Rect
) -> list[Mark]:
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
