"""A game's good moves and the moments that mattered, each a picture with a plain sentence."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from printables.errors import LayoutError
from printables.game import Line, Player, Position
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Emphasis, Frame, Mark, TextStyle
from printables.paper.parts.board import position_diagram
from printables.paper.style import GAP, Style
from printables.strategy.commentary import describe, praise
from printables.strategy.highlights import GoodMove, moments
from printables.strategy.review import Judged, Review

_PADDING = 2.5 * MM
_LEAST_PICTURE = 18 * MM
_LONG_NAME = 24
_SIZES = (12, 11, 10, 9)


class Card(NamedTuple):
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

    def card(move: Judged, sentence: str) -> Card:
        title = say("review.move", move=move.number, name=names[move.player])
        emphasis: dict[Line, Emphasis] = {move.best: "dashed", move.line: "heavy"}
        return Card(title, sentence, review.before(move).play(move.line), emphasis)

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
    praised: list[Card],
    mattered: list[Card],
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


def _card(style: Style, card: Card, initials: Mapping[Player, str], cell: Rect) -> list[Mark]:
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
