"""A card for each player, with a name, an initial and a score, set out as the sum to check."""

import re
from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from printables.errors import LayoutError
from printables.game import SEATS, Player
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import (
    Circles,
    Frame,
    Mark,
    Slot,
    SlotKey,
    Tagged,
    TextStyle,
    card,
    extent,
    rule,
)
from printables.paper.parts.icons import centred
from printables.paper.style import GAP, Style

_ROOMY_NAME, _LEAST_NAME, _LEAST_BRIEF_NAME = 27 * MM, 22 * MM, 15 * MM
_LEAST_SIDE = 55 * MM, 95 * MM  # Beside a board. Whoever reads large print writes large too.


class Seats(NamedTuple):
    """What the players' cards must hold."""

    total: int  # Of the boxes.
    names: Collection[str] = ()  # Every name that may be filled in.
    junior: bool = False  # Whether a symbol stands for the initial.
    players: int = 2


class _Measures(NamedTuple):
    """Of one player's card."""

    writing: float  # The height of a score box.
    initial: float  # Widths.
    score: float
    space: float
    padding: float  # Inside its frame, or 0 for a card with no frame and no labels.

    @property
    def fixed(self) -> float:
        """The width of all but the name."""
        spaces = 2 if self.initial else 1
        return self.initial + self.score + spaces * self.space + 2 * self.padding


def players_panel(
    style: Style,
    seats: Seats,
    area: Rect,
    cell: int,
    writing: float,
    *,
    brief: bool = False,
    whole: bool = False,
    one_line: bool = False,
) -> list[Mark]:
    """The cards in a row if the names have room, or else in rows, as a column sum.

    ``brief`` ones have no frames or labels. With ``whole``, for the side of a board, a name is
    never broken inside a word.
    """
    small, lettering, players = (
        TextStyle(style.sizes.small),
        style.lettering,
        SEATS[: seats.players],
    )
    writing *= 1 if brief or seats.players == 2 else 0.8
    size = max(small.size, writing * 0.62)  # Of the sum's signs and total.
    sign, total = size * (0.85 if brief else 1.05), f"= {seats.total}"
    end = lettering.width(total, TextStyle(size, True)) + sign * 0.3
    label = lettering.widest((style.wording(f"sheet.{p}") for p in players if not brief), small)
    roomy = max(
        label,
        small.size * 4.5,
        _LEAST_BRIEF_NAME if brief else _ROOMY_NAME if seats.players == 2 else _LEAST_NAME,
    )
    bold = small._replace(bold=True)
    long = (each for each in seats.names if lettering.width(each, bold) > roomy)
    word = lettering.widest((word for each in long for word in re.split("(?<=-)| ", each)), bold)
    for across, measures in product((len(players), 2, 1), _ways(style, seats, writing, brief)):
        width = (area.width - end - sign * (across - 1)) / across
        if (name := width - measures.fixed) >= max(roomy, word, 7 * small.size * (not brief)):
            break
    cramped = whole and (word > name or area.width < _LEAST_SIDE[style.large_print])
    if name < min(roomy, _LEAST_NAME) or cramped or (one_line and across < len(players)):
        raise LayoutError("there is no room for the names")
    depth, y = max(writing, lettering.depth(seats.names, name, bold)), area.y
    marks: list[Mark] = []
    for number, player in enumerate(players):
        if number and not number % across:
            y = extent(marks).bottom + 1.2 * MM
        room = Rect(area.x + number % across * (width + sign), y, width, depth)
        marks += _card(style, seats, player, cell, room, measures)
        middle = y + measures.padding + depth - writing / 2
        if player == players[-1]:
            gap = sign * 0.3
            text = centred(total, (room.right + (end + gap) / 2, middle), size, end - gap)
        else:
            text = centred("+", (room.right + sign / 2, middle), size, sign)
        marks.append(Tagged("P", [text]))
    return marks


def _ways(style: Style, seats: Seats, writing: float, brief: bool) -> list[_Measures]:
    """The measures that a card may have. A narrow one has an initial only if it is printed."""
    small, printed = (
        TextStyle(style.sizes.small),
        seats.junior or any(seats.names) or seats.players > 2,
    )
    if brief:
        return [_Measures(writing, writing * 0.85 * printed, writing * 1.15, 1.2 * MM, 0)]
    initial, score = (
        style.lettering.width(style.wording(f"sheet.{key}"), small) for key in ("initial", "score")
    )
    initial = max(writing * 0.9, 0 if seats.junior else initial)
    ways = [_Measures(writing, initial, max(writing * 1.3, score), 2 * MM, 2.2 * MM)]
    narrow = _Measures(writing, initial * printed, max(writing * 1.15, score), 1.5 * MM, 1.6 * MM)
    return ways if style.large_print else [*ways, narrow]


def _card(
    style: Style, seats: Seats, player: Player, cell: int, room: Rect, measures: _Measures
) -> list[Mark]:
    """One player's spaces, in a row as deep as ``room``, with any labels under them."""
    sizes, say = style.sizes, style.wording
    writing, initial_width, score_width, space, padding = measures
    row = Rect(room.x + padding, room.y + padding, room.width - 2 * padding, room.height)
    name = row._replace(width=room.width - measures.fixed)
    foot = row.below(row.bottom - writing)
    initial = foot._replace(x=name.right + space, width=initial_width)
    score = foot.right_of(foot.right - score_width)

    def label(key: str, above: Rect, type: TextStyle) -> list[Mark]:
        under = above.below(row.bottom + 0.6 * MM)
        return [Tagged("P", [style.lettering.set(say(key), under, type)])] if padding else []

    small, centre = TextStyle(sizes.small), TextStyle(sizes.small, align="centre")
    type = TextStyle(min(sizes.name, max(sizes.small, writing * 0.6)), True)
    marks = [
        *label(f"sheet.{player}", name, small),
        Tagged("P", [Slot(name, SlotKey("name", cell, player), type, sizes.small)]),
        rule(name, name.bottom, sizes.line),
    ]
    if initial_width:
        x, y = initial.x + initial_width / 2, foot.y + writing / 2
        radius = min(initial_width, writing * 0.9) / 2
        inside = centred("", (x, y), type.size, 2 * radius - 2).rect
        key = SlotKey("initial", cell, player)
        slot = Slot(inside, key, type._replace(align="centre"), sizes.small)
        if seats.junior:
            marks.append(slot._replace(rect=Rect(x - radius, y - radius, 2 * radius, 2 * radius)))
        else:
            ring = Circles([(x, y)], radius - 0.5, sizes.line)
            marks += [*label("sheet.initial", initial, centre), ring, Tagged("P", [slot])]
    marks += [*label("sheet.score", score, centre), Frame(score, sizes.line * 2.2, writing * 0.2)]
    if padding:
        marks.append(card(room.above(extent(marks).bottom + padding * 0.55), sizes.line * 1.2))
    return marks


def name_lines(style: Style, area: Rect, seats: Seats, cell: int, *, seated: bool) -> list[Mark]:
    """The names alone, each after its label. ``seated`` labels say who goes first."""
    sizes, small = style.sizes, TextStyle(style.sizes.small)
    names, players = seats.names, SEATS[: seats.players]
    labels = [style.wording(f"sheet.{p}" if seated else "standings.pupil") for p in players]
    indent = min(style.lettering.widest(labels, small), area.width * 0.4) + 2 * MM
    places = area.cells(len(players), 1, 2 * GAP)
    stacked = places[0].width - indent < max(_ROOMY_NAME, 9 * small.size)
    width = (area if stacked else places[0]).width - indent
    words = [style.lettering.set(label, Rect(0, 0, indent - 2 * MM, 0), small) for label in labels]
    depth = max(
        sizes.writing * 0.75,
        style.lettering.depth(names, width, small._replace(bold=True)),
        *(each.rect.height for each in words),
    )
    marks: list[Mark] = []
    for player, seat, label in zip(players, places, words, strict=True):
        if stacked:
            seat = area.below(extent(marks).bottom + 1 * MM) if marks else area
        name = Rect(seat.x + indent, seat.y, width, depth)
        corner = label.rect._replace(x=seat.x, y=name.bottom - label.rect.height)
        slot = Slot(name, SlotKey("name", cell, player), TextStyle(sizes.name, True), sizes.small)
        marks += [Tagged("P", [label._replace(rect=corner)]), Tagged("P", [slot])]
        marks.append(rule(name, name.bottom, sizes.line))
    return marks
