"""The first three places, as mascots on steps under their names."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from printables.paper.layout.blocks import Block, Drawn, Figure, Row, Space, Stack
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import Page, TextStyle
from printables.paper.parts.icons import centred, star
from printables.paper.parts.ornaments import winner, won_box
from printables.paper.style import Style

ON_A_STEP = 3  # The most names that a step has room for.
_STEPS = {2: ("second", 73), 1: ("first", 95), 3: ("third", 57)}  # From the left, with heights.


class Step(NamedTuple):
    names: Sequence[str]
    caption: str


def podium(steps: Mapping[int, Step]) -> Block:
    """A step for each of these places. It grows with the type."""

    def draw(style: Style, area: Rect) -> Page:
        area = area.inset(max(6 * style.zoom, area.width * 0.2 * (len(steps) == 1)))._replace(
            y=area.y, height=0
        )
        row = Row([_column(style, at, steps[at]) for at in _STEPS if at in steps], gap=0)
        return row.place(style, area).marks

    return Drawn(draw)


def _column(style: Style, place: int, step: Step) -> Block:
    (key, least), names, size = _STEPS[place], step.names, style.text("title").size
    if len(names) > ON_A_STEP:
        names, size = [style.wording("standings.shared", pupils=len(names))], size * 0.7
    size = style.at_least_small(round(size * (1.2 if place == 1 else 1) / len(names) ** 0.4))
    # Those who share a step have a line each, so that two names do not read as four.
    words = [Drawn(partial(_name, name, size, 2.1 if len(names) == 1 else 1.1)) for name in names]
    rise = max(least * style.zoom, style.sizes.small * (4.2 - place * 0.4))
    height = rise + (92 if place == 1 else 63) * style.zoom
    spoken = f"{style.wording(f'certificate.{key}')}. {step.caption}"
    figure = Figure(partial(_step, place, step, rise), spoken, height, height)
    return Stack([Space(), *words, figure], 2)


def _name(name: str, size: float, lines: float, style: Style, area: Rect) -> Page:
    type = TextStyle(size, True, "centre")
    room = area.inset(5)._replace(y=area.y, height=type.leading * lines)
    return [style.lettering.shrink(name, room, type, style.at_least_small(round(size * 0.5)))]


def _step(place: int, step: Step, rise: float, style: Style, area: Rect) -> Page:
    box, middle, type = area.below(area.bottom - rise), area.middle[0], style.text("body")
    marks, below = won_box(box, 2.6 * style.zoom), box.bottom
    line = box.below(box.bottom - type.leading - 4 * style.zoom)
    if step.caption and style.lettering.width(step.caption, type) < box.width - 8:
        marks.append(style.lettering.set(step.caption, line, type._replace(align="centre")))
        below = line.y + 2
    size = style.at_least_small((below - box.y) * 0.8)
    marks.append(centred(str(place), (middle, (box.y + below) / 2), size))
    crowd = min(len(step.names), ON_A_STEP)
    tall = min((66 if place == 1 else 56) * style.zoom, box.width / crowd / 1.45)
    for n in range(crowd):
        marks += winner((middle + (n - (crowd - 1) / 2) * tall * 1.35, box.y - 2), tall, place == 1)
    for side in (-1, 1) if place == crowd == 1 else ():
        x = middle + side * min(tall * 0.9, box.width * 0.38)
        marks.append(star((x, box.y - tall * 1.1), tall / 6, "white"))
    return marks
