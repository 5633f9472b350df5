"""The spaces for two names, two initials and two scores."""

import re
from collections.abc import Collection

from printables.errors import LayoutError
from printables.game import PLAYERS, Player
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Frame, Mark, Slot, SlotKey, Tagged, TextStyle, extent, rule
from printables.paper.style import GAP, Style

_ROOMY_NAME, _LEAST_NAME = 40 * MM, 22 * MM


def players_panel(
    style: Style,
    area: Rect,
    names: Collection[str],
    cell: int,
    writing: float,
    *,
    whole: bool = False,
) -> list[Mark]:
    """Side by side if a name has room, and otherwise stacked. Deep enough for the longest name.

    With ``whole``, it is refused where a name would have to be broken inside a word.
    """
    small = TextStyle(style.sizes.small)
    initial, score = (
        max(least, style.lettering.width(style.wording(key), small))
        for key, least in (("sheet.initial", writing * 0.9), ("sheet.score", writing * 1.45))
    )
    space = max(2 * MM, small.size * 0.75)
    fixed = initial + score + 2 * space
    label = style.lettering.widest((style.wording(f"sheet.{p}") for p in PLAYERS), small)
    seats = area.cells(2, 1, 2 * GAP)
    stacked = seats[0].width - fixed < max(_ROOMY_NAME, 9 * small.size, label)
    name = (area if stacked else seats[0]).width - fixed
    if name < _LEAST_NAME:
        raise LayoutError("there is no room for the names")
    bold = small._replace(bold=True)
    depth = max(writing, style.lettering.depth(names, name, bold))
    if whole:
        long = (each for each in names if style.lettering.width(each, bold) > name)
        words = (word for each in long for word in re.split("(?<=-)| ", each))
        if any(style.lettering.width(word, bold) > name for word in words):
            raise LayoutError("there is no room for the names")
    marks: list[Mark] = []
    for player, seat in zip(PLAYERS, seats, strict=True):
        if stacked:
            seat = area.below(extent(marks).bottom + 1 * MM) if marks else area
        row = seat._replace(height=depth)
        spaces = (
            row._replace(width=name),
            row._replace(x=row.x + name + space, width=initial),
            row.right_of(row.right - score).below(row.bottom - writing),
        )
        marks += _seat(style, player, cell, *spaces)
    return marks


def name_lines(
    style: Style, area: Rect, names: Collection[str], cell: int, *, seated: bool
) -> list[Mark]:
    """The two names alone, each after its label. ``seated`` labels say who goes first."""
    sizes, small = style.sizes, TextStyle(style.sizes.small)
    labels = [style.wording(f"sheet.{p}" if seated else "standings.pupil") for p in PLAYERS]
    indent = min(style.lettering.widest(labels, small), area.width * 0.4) + 2 * MM
    seats = area.cells(2, 1, 2 * GAP)
    stacked = seats[0].width - indent < max(_ROOMY_NAME, 9 * small.size)
    width = (area if stacked else seats[0]).width - indent
    words = [style.lettering.set(label, Rect(0, 0, indent - 2 * MM, 0), small) for label in labels]
    depth = max(
        sizes.writing * 0.75,
        style.lettering.depth(names, width, small._replace(bold=True)),
        *(each.rect.height for each in words),
    )
    marks: list[Mark] = []
    for player, seat, label in zip(PLAYERS, seats, words, strict=True):
        if stacked:
            seat = area.below(extent(marks).bottom + 1 * MM) if marks else area
        name = Rect(seat.x + indent, seat.y, width, depth)
        corner = label.rect._replace(x=seat.x, y=name.bottom - label.rect.height)
        slot = Slot(name, SlotKey("name", cell, player), TextStyle(sizes.name, True), sizes.small)
        marks += [Tagged("P", [label._replace(rect=corner)]), Tagged("P", [slot])]
        marks.append(rule(name, name.bottom, sizes.line))
    return marks


def _seat(
    style: Style, player: Player, cell: int, name: Rect, initial: Rect, score: Rect
) -> list[Mark]:
    sizes, say = style.sizes, style.wording
    small, centred = TextStyle(sizes.small), TextStyle(sizes.small, align="centre")
    y = name.bottom + 0.7 * MM
    return [
        style.paragraph(say(f"sheet.{player}"), name.below(y), small),
        Tagged(
            "P",
            [Slot(name, SlotKey("name", cell, player), TextStyle(sizes.name, True), sizes.small)],
        ),
        rule(name, name.bottom, sizes.line),
        style.paragraph(say("sheet.initial"), initial.below(y), centred),
        Tagged(
            "P",
            [
                Slot(
                    initial,
                    SlotKey("initial", cell, player),
                    TextStyle(sizes.name, True, "centre"),
                    sizes.small,
                )
            ],
        ),
        rule(initial, initial.bottom, sizes.line),
        style.paragraph(say("sheet.score"), score.below(y), centred),
        Frame(score, sizes.line * 2),
    ]
