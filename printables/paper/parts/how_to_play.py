"""The rules, as a strip of cards: each has a number, a heading, a picture and a short caption."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from printables.errors import LayoutError
from printables.paper.layout.blocks import SLACK, Block, Laid
from printables.paper.layout.flow import first_fit
from printables.paper.model.curves import SYMBOLS
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import BASELINE, Mark, Tagged, Text, TextStyle, extent
from printables.paper.model.marks import card as framed
from printables.paper.parts import icons
from printables.paper.parts.rule_pictures import BOX, LINE, TWO_BOXES, Pad, Picture, count_up
from printables.paper.style import GAP, Style
from printables.paper.typesetting.characters import runs_backwards

_BETWEEN = 2 * MM


class Rule(NamedTuple):
    heading: str
    picture: Picture
    caption: str
    description: str = ""  # Of the picture, where the caption will not do for a screen reader.


class Rules(NamedTuple):
    start: str  # What to do before the first move.
    steps: Sequence[Rule]
    signs: Sequence[str]  # What the players put in their boxes, in the pictures.
    junior: bool = False  # Pictures and headings alone.
    bubbles: bool = False

    @property
    def backwards(self) -> bool:
        """Whether they are read from right to left."""
        return runs_backwards(self.steps[0].caption)


def game_rules(
    style: Style,
    totals: Sequence[int],
    *,
    named: bool = False,
    junior: bool = False,
    bubbles: bool = False,
    players: int = 2,
) -> Rules:
    """The ordinary game, on boards with these totals. ``named`` is if both names are printed."""
    say, section = style.wording, "scan" if bubbles else "rules"
    totals = list(dict.fromkeys(totals))
    end = say(f"{section}.end", total=_either(style, totals))
    if players > 2:
        end = say("rules.end_several", total=_either(style, totals))
    elif halves := [total // 2 for total in totals if total % 2 == 0]:
        end += " " + say("rules.tie", half=_either(style, halves))
    if bubbles and max(totals) >= 10:
        end += " " + say("scan.ten")

    def heading(step: str) -> str:
        """Nothing, for a wording file that is older than the headings, so that all is its own."""
        key = f"rules.{step}_heading"
        return say(key) if say.newer(key, f"rules.{step}") == key else ""

    initial, example = say("example.initial"), "scan" if bubbles else "example"
    caption = say(f"{example}.caption", initial=initial)
    described = say(f"{example}.description", initial=initial)
    steps = [
        Rule(heading("line"), LINE, say("rules.line" if players == 2 else "rules.line_several")),
        Rule(heading("box"), BOX, say(f"{section}.box")),
        Rule(say("example.heading"), TWO_BOXES, caption, described),
        Rule(heading("end"), count_up(players), end),
    ]
    start = say.newer("rules.start_named", "rules.start") if named else f"{section}.start"
    letters = dict.fromkeys([initial, say("puzzles.other_initial"), *"CDEF"])
    signs = [*(SYMBOLS if junior else letters)][:players]
    return Rules(say(start), steps, signs, junior, bubbles)


def _either(style: Style, numbers: Sequence[int]) -> str:
    *others, last = map(str, numbers)
    return f"{', '.join(others)} {style.wording('puzzles.or')} {last}" if others else last


@dataclass(frozen=True, eq=False)
class HowToPlay(Block):
    """The rules in a row, or else in rows. A page may end between any two."""

    rules: Rules
    size: float = 0  # Of the headings, if not the body's. The captions and pictures follow it.
    shown: range | None = None  # Which of the steps, if not all.

    def place(self, style: Style, area: Rect) -> Laid:
        rules, size = self.rules, self.size or style.text("body").size
        numbers = self.shown or range(len(rules.steps))
        title, hint = (
            style.wording("rules.heading"),
            rules.start * (0 in numbers and not rules.junior),
        )
        top = heading_and_hint(style, area, title, hint, size + 2, _caption_type(style, size).size)

        def in_rows(across: int) -> Laid:
            items: list[Mark] = []
            bottom = extent(top).bottom - 1 * MM
            for start in range(0, len(numbers), across):
                room = area.below(bottom + _BETWEEN)
                items += _row(style, rules, numbers[start : start + across], room, size)
                bottom = extent(items).bottom
            return Laid([*top, Tagged("L", items)], bottom)

        # Two large pictures to a junior row, unless the page is crowded.
        least = 8.4 * size * (1.5 if rules.junior and size == style.sizes.body else 1)
        return first_fit(
            (n for n in (len(numbers), 2, 1) if n == 1 or area.width / n >= least), in_rows
        )

    def split(self, style: Style, width: float, room: float) -> tuple[Block | None, Block | None]:
        left = self.shown or range(len(self.rules.steps))
        for most in range(len(left), 0, -1):
            if (here := replace(self, shown=left[:most])).height(style, width) <= room + SLACK:
                return here, replace(self, shown=left[most:]) if left[most:] else None
        return None, self


def _caption_type(style: Style, size: float) -> TextStyle:
    return TextStyle(min(size, max(style.sizes.small, size - 1)))


def heading_and_hint(
    style: Style, area: Rect, title: str, hint: str, size: float, hint_size: float
) -> list[Mark]:
    """A heading, with an instruction beside it if that fits on the line, or else under it."""
    lettering, bold, type = style.lettering, TextStyle(size, bold=True), TextStyle(hint_size)
    end = area.x + lettering.width(title, bold)
    beside = end + GAP + lettering.width(hint, type) <= area.right and not runs_backwards(title)
    heading = lettering.set(title, area.left_of(end) if beside else area, bold)
    room = area.below(heading.rect.bottom)
    if beside:
        room = area.right_of(end + GAP).below(area.y + (size - hint_size) * BASELINE)
    after = [Tagged("P", [lettering.set(hint, room, type)])] if hint else []
    return [Tagged("H2", [heading]), *after]


def _row(style: Style, rules: Rules, numbers: range, area: Rect, size: float) -> list[Mark]:
    """Cards side by side, as wide as their pictures and words need, with their parts in line."""
    steps, lettering = [rules.steps[number] for number in numbers], style.lettering
    padding, type, smallest = size * 0.45, _caption_type(style, size), min(size, style.sizes.small)
    cards = _card_rects(steps, area, rules.junior, rules.backwards)
    insides = [card.inset(padding) for card in cards]
    labels, headings = [], []
    for number, step, inside in zip(numbers, steps, insides, strict=True):
        label, heading = _heading(style, number + 1, step.heading, inside, size, rules.backwards)
        labels.append(label)
        headings.append(heading)
    top = extent([*headings, *(mark for label in labels for mark in label)]).bottom + size * 0.3
    # Pictures give way faster than type does, so that a crowded page keeps a large board.
    tallest = max(smallest * 3.3, (size - 5.5) * (4.2 if rules.junior else 3.3) * MM)
    fitting = (room.width / step.picture.shape for step, room in zip(steps, insides, strict=True))
    height = min(tallest, 26 * MM, *fitting)
    sign = rules.signs[0]
    if sign not in SYMBOLS and lettering.width(sign, TextStyle(smallest, True)) > height / 2:
        raise LayoutError("the worked example's initial is wider than its box")
    rows: list[list[Mark]] = []
    for step, inside, heading in zip(steps, insides, headings, strict=True):
        width = height * step.picture.shape
        rect = Rect(inside.x + (inside.width - width) / 2, top, width, height)
        drawn = step.picture.draw(Pad(rect, rules.signs, smallest, rules.bubbles))
        body: list[Mark] = [Tagged("P", [heading])] * bool(step.heading)
        body.append(Tagged("Figure", drawn, step.description or step.caption or step.heading))
        if not rules.junior:
            under = inside.below(rect.bottom + size * 0.3)
            body.append(Tagged("P", [lettering.set(step.caption, under, type)]))
        rows.append(body)
    bottom = max(top + height, *(extent(body).bottom for body in rows)) + padding
    items: list[Mark] = []
    for card, label, body in zip(cards, labels, rows, strict=True):
        frame = framed(card.above(bottom), style.sizes.line * 1.2)
        parts = [frame, *label[:-1], Tagged("Lbl", label[-1:]), Tagged("LBody", body)]
        items.append(Tagged("LI", parts))
    return items


def _card_rects(steps: Sequence[Rule], area: Rect, junior: bool, backwards: bool) -> list[Rect]:
    if len(steps) < 3:  # They are in line with those of the next row.
        return area.cells(len(steps), 1, _BETWEEN)[:: -1 if backwards else 1]
    shapes = [step.picture.shape for step in steps]
    words = shapes if junior else [len(step.caption) + 30.0 for step in steps]
    room, x, cards = area.width - _BETWEEN * (len(steps) - 1), area.x, []
    for shape, length in zip(shapes, words, strict=True):
        width = room * (0.45 * shape / sum(shapes) + 0.55 * length / sum(words))
        left = area.x + area.right - x - width if backwards else x
        cards.append(Rect(left, area.y, width, area.height))
        x += width + _BETWEEN
    return cards


def _heading(
    style: Style, number: int, text: str, inside: Rect, size: float, backwards: bool
) -> tuple[list[Mark], Text]:
    """A card's number, and the heading beside it."""
    smallest = min(size, style.sizes.small)
    digit = max(smallest, size - 2)
    side, type = digit * 1.7, TextStyle(size, bold=True)
    if backwards:
        x, room = inside.right - side / 2, inside.left_of(inside.right - side * 1.15)
    else:
        x, room = inside.x + side / 2, inside.right_of(inside.x + side * 1.15)
    words = style.lettering.shrink(text, room._replace(height=type.leading), type, smallest)
    if len(words.lines) > 1:  # Refuses a word that had to be broken.
        words = style.lettering.set(text, room, words.type)
    y = inside.y + max(0, side - words.rect.height) / 2
    label = icons.step_box(number, (x, inside.y + side / 2), digit)
    return label, words._replace(rect=words.rect._replace(y=y))
