"""The parts of a game's review: pictures of its highlights, and the chart of its margin."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from printables.errors import LayoutError
from printables.game import Line, Player, Position
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Emphasis, Frame, Mark, Stroke, TextStyle, rule
from printables.paper.parts.board import position_diagram
from printables.paper.style import GAP, Style
from printables.strategy.commentary import describe, praise
from printables.strategy.highlights import GoodMove, moments
from printables.strategy.review import JudgedMove, Review

_PADDING = 2.5 * MM
_LEAST_PICTURE = 18 * MM
_LONG_NAME = 24
_SIZES = (12, 11, 10, 9)


class HighlightCard(NamedTuple):
    title: str
    sentence: str
    position: Position
    emphasis: Mapping[Line, Emphasis]


def highlights(
    style: Style,
    review: Review,
    good: Sequence[GoodMove],
    names: Mapping[Player, str],
    initials: Mapping[Player, str],
    area: Rect,
) -> list[Mark]:
    """The good moves side by side, and under them a row for each moment."""
    say = style.wording
    # The heading has the whole name, and a card has little room.
    names = {
        p: name if len(name) <= _LONG_NAME else style.quoted(initials[p])
        for p, name in names.items()
    }

    def card(move: JudgedMove, sentence: str) -> HighlightCard:
        title = say("review.move", move=move.number, name=names[move.player])
        emphasis: dict[Line, Emphasis] = {move.best: "dashed", move.line: "heavy"}
        return HighlightCard(title, sentence, review.before(move).play(move.line), emphasis)

    praised = [card(each.move, praise(each, names[each.move.player], say)) for each in good]
    mattered = [
        card(each.move, describe(each, names[each.move.player], say)) for each in moments(review)
    ]
    for fewer in range(len(mattered)):
        with suppress(LayoutError):
            return _cards(style, praised, mattered[fewer:], initials, area)
    return _cards(style, praised, [], initials, area)


def _cards(
    style: Style,
    praised: list[HighlightCard],
    mattered: list[HighlightCard],
    initials: Mapping[Player, str],
    area: Rect,
) -> list[Mark]:
    say = style.wording
    marks: list[Mark] = []
    if praised:
        marks.append(style.heading(say("review.good"), area))
        room = area.below(marks[-1].rect.bottom + 1 * MM)
        room = room._replace(
            height=room.height * (0.3 if len(mattered) > 2 else 0.4 if mattered else 0.6)
        )
        for each, cell in zip(praised, room.cells(len(praised), 1, GAP), strict=True):
            marks += _card(style, each, initials, cell)
        area = area.below(room.bottom + GAP)
    if mattered:
        marks.append(style.heading(say("review.moments"), area))
        marks.append(
            style.lettering.set(say("review.key"), area.below(marks[-1].rect.bottom), TextStyle(10))
        )
        rows = area.below(marks[-1].rect.bottom + 1 * MM).cells(1, max(2, len(mattered)), GAP / 2)
        for each, cell in zip(mattered, rows, strict=False):
            marks += _card(style, each, initials, cell)
    return marks


def _card(
    style: Style, card: HighlightCard, initials: Mapping[Player, str], cell: Rect
) -> list[Mark]:
    """The picture is on the left, and gives up width only to words that would not fit."""
    inner = cell.inset(_PADDING)
    for share in (0.55, 0.45, 0.35):
        picture = inner._replace(width=min(inner.height * 1.1, inner.width * share))
        words = inner.right_of(picture.right + GAP)
        for size in _SIZES:
            title = style.lettering.set(
                card.title, words, TextStyle(size + 1, True), split_words=True
            )
            below = words.below(title.rect.bottom + 1 * MM)
            text = style.lettering.set(card.sentence, below, TextStyle(size), split_words=True)
            if text.rect.bottom <= inner.bottom and picture.width >= _LEAST_PICTURE:
                diagram = position_diagram(card.position, picture, initials, style.sizes.small)
                shown = replace(diagram, emphasis=card.emphasis, weight=max(0.8, diagram.weight))
                return [Frame(cell, 0.6), shown, title, text]
    raise LayoutError("there is no room for the highlights")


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
