"""The parts of a game's review: pictures of its highlights, and the chart of its margin."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from printables.errors import LayoutError
from printables.game import Line, Player, Position
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Emphasis, Mark, Stroke, TextStyle, extent, rule
from printables.paper.parts.board import position_diagram, ticks_and_crosses
from printables.paper.parts.icons import card, mascot, star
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
    played: Line
    better: Line | None  # None for a good move.


def highlights(
    style: Style,
    review: Review,
    good: Sequence[GoodMove],
    names: Mapping[Player, str],
    initials: Mapping[Player, str],
    area: Rect,
) -> list[Mark]:
    """The good moves side by side, and under them the moments that mattered."""
    say = style.wording
    # The heading has the whole name, and a card has little room.
    names = {
        p: name if len(name) <= _LONG_NAME else style.quoted(initials[p])
        for p, name in names.items()
    }

    def shown(move: JudgedMove, sentence: str, better: Line | None = None) -> HighlightCard:
        title = say("review.move", move=move.number, name=names[move.player])
        return HighlightCard(
            title, sentence, review.before(move).play(move.line), move.line, better
        )

    praised = [shown(each.move, praise(each, names[each.move.player], say)) for each in good]
    mattered = [
        shown(each.move, describe(each, names[each.move.player], say), each.move.best)
        for each in moments(review)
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
        room = room._replace(height=room.height * (0.44 if mattered else 0.55))
        marks += _row(style, praised, initials, room)
        area = area.below(extent(marks).bottom + GAP)
    if mattered:
        marks.append(style.heading(say("review.moments"), area))
        marks.append(
            style.lettering.set(say("review.key"), area.below(marks[-1].rect.bottom), TextStyle(10))
        )
        room = area.below(marks[-1].rect.bottom + 1.5 * MM)
        marks += _row(
            style, mattered, initials, room._replace(height=min(room.height, room.width * 0.7))
        )
    return marks


def _row(
    style: Style, cards: list[HighlightCard], initials: Mapping[Player, str], area: Rect
) -> list[Mark]:
    """Cards side by side. The mascot keeps a single one company."""
    cells = area.cells(max(2, len(cards)), 1, GAP * 0.75)
    marks = [
        m
        for each, cell in zip(cards, cells, strict=False)
        for m in _card(style, each, initials, cell)
    ]
    depth = extent(marks).bottom + _PADDING - area.y
    cells = [cell._replace(height=depth) for cell in cells]
    marks += map(card, cells[: len(cards)])
    if len(cards) == 1:
        x, y, width, height = cells[1]
        centre, size = (x + width / 2, y + height / 2), min(width, height) * 0.45
        marks += mascot(centre, size, "thinking" if cards[0].better else "cheering")
    return marks


def _card(
    style: Style, shown: HighlightCard, initials: Mapping[Player, str], cell: Rect
) -> list[Mark]:
    """A title, a picture and a sentence, in the largest type that leaves the picture its room."""
    inner, lettering = cell.inset(_PADDING), style.lettering
    for size in _SIZES:
        beside = inner if shown.better else inner.right_of(inner.x + size * 1.8)
        title = lettering.set(shown.title, beside, TextStyle(size + 1, True), split_words=True)
        text = lettering.set(shown.sentence, inner, TextStyle(size), split_words=True)
        picture = inner.below(title.rect.bottom + 1 * MM).above(
            inner.bottom - text.rect.height - 2 * MM
        )
        if picture.height >= min(inner.width, inner.height * 0.62):
            break
    if min(picture.width, picture.height) < _LEAST_PICTURE:
        raise LayoutError("there is no room for the highlights")
    picture = picture._replace(height=min(picture.height, picture.width))
    text = text._replace(rect=text.rect._replace(y=picture.bottom + 2 * MM))
    diagram = position_diagram(shown.position, picture.inset(1 * MM), initials, style.sizes.small)
    emphasis: dict[Line, Emphasis] = {shown.played: "heavy"}
    if shown.better:
        emphasis[shown.better] = "dashed"
        signs = ticks_and_crosses(diagram, [shown.better], [shown.played])
    else:
        signs = ticks_and_crosses(diagram, [shown.played], [])
        signs.append(star((inner.x + size * 0.7, inner.y + size * 0.7), size * 0.75))
    diagram = replace(diagram, emphasis=emphasis, weight=max(0.8, diagram.weight))
    return [title, diagram, *signs, text]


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
