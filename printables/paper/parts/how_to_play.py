"""The rules, and the worked example of one line closing two boxes."""

from collections.abc import Sequence

from printables.errors import LayoutError
from printables.game import Board, Position, replay
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import (
    Circles,
    Diagram,
    Frame,
    Mark,
    Stroke,
    Tagged,
    Text,
    TextStyle,
    extent,
)
from printables.paper.style import GAP, Style

BEFORE = replay("1x2", "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2")
AFTER = BEFORE.play("b1-b2")


def rules_panel(
    style: Style,
    boards: Sequence[Board],
    area: Rect,
    size: float,
    bubbles: bool = False,
    *,
    named: bool = False,
) -> list[Mark]:
    """From the top of the area down: side by side where it is wide, and otherwise stacked."""
    if area.width < 37 * size:
        steps = rule_steps(style, boards, area, size, bubbles, named=named)
        return [
            *steps,
            *worked_example(style, area.below(extent(steps).bottom + GAP / 2), size, bubbles),
        ]
    split = area.right - max(area.width * 0.34, 14.5 * size)
    steps = rule_steps(style, boards, area.left_of(split - GAP), size, bubbles, named=named)
    return [*steps, *worked_example(style, area.right_of(split), size, bubbles)]


def _heading(style: Style, key: str, area: Rect, size: float) -> Tagged:
    return style.paragraph(style.wording(key), area, TextStyle(size + 2, bold=True), "H2")


def _either(style: Style, numbers: Sequence[int]) -> str:
    *others, last = map(str, numbers)
    return f"{', '.join(others)} {style.wording('puzzles.or')} {last}" if others else last


def rule_steps(
    style: Style,
    boards: Sequence[Board],
    area: Rect,
    size: float,
    bubbles: bool = False,
    *,
    named: bool = False,
    shown: range = range(1, 5),
) -> list[Mark]:
    """``named`` is for a page with both names printed. ``shown`` are the steps' numbers."""
    say, section = style.wording, "scan" if bubbles else "rules"
    totals = list(dict.fromkeys(board.boxes for board in boards))
    end = say(f"{section}.end", total=_either(style, totals))
    if halves := [total // 2 for total in totals if total % 2 == 0]:
        end += " " + say("rules.tie", half=_either(style, halves))
    if bubbles and max(totals) >= 10:
        end += " " + say("scan.ten")
    heading = _heading(style, "rules.heading", area, size)
    y, indent = heading.rect.bottom, area.x + size * 1.25
    items = []
    start = say.newer("rules.start_named", "rules.start") if named else f"{section}.start"
    steps = say(start), say("rules.line"), say(f"{section}.box"), end
    for number in shown:
        row = area.below(y + size * 0.3)
        label = style.paragraph(str(number), row.left_of(indent), TextStyle(size, bold=True), "Lbl")
        body = style.paragraph(steps[number - 1], row.right_of(indent), TextStyle(size), "LBody")
        items.append(Tagged("LI", [label, body]))
        y = body.rect.bottom
    return [heading, Tagged("L", items)]


def worked_example(style: Style, area: Rect, size: float, bubbles: bool = False) -> list[Mark]:
    say, sizes, section = style.wording, style.sizes, "scan" if bubbles else "example"
    padding = size * 0.6
    inner = area.inset(padding)
    initial = say("example.initial")
    heading = _heading(style, "example.heading", inner, size)
    arrow, dot = size * 2.2, sizes.dot * 0.62
    halves = inner.below(heading.rect.bottom + size * 0.5).cells(2, 1, arrow)
    spacing = min(halves[0].width / 2 - dot, size * 3.4)
    if style.lettering.width(initial, TextStyle(size * 1.2, bold=True)) > spacing * 0.8:
        raise LayoutError("the worked example's initial is wider than its box")
    picture: list[Mark] = []
    steps: tuple[tuple[str, Position], ...] = (("example.before", BEFORE), ("example.after", AFTER))
    for half, (key, position) in zip(halves, steps, strict=True):
        rect = Rect(half.x + half.width / 2 - spacing, half.y + dot, 2 * spacing, spacing)
        picture.append(
            Diagram(
                rect,
                position,
                dot,
                weight=sizes.line * 1.5,
                initials={} if bubbles else {BEFORE.to_move: initial},
                initial_size=size * 1.2,
                emphasis=dict.fromkeys(position.moves[len(BEFORE.moves) :], "heavy"),
            )
        )
        if bubbles:
            picture += _example_bubbles(style, rect, won=position is AFTER)
        under = half.below(rect.bottom + dot + 0.5 * MM)
        picture.append(style.lettering.set(say(key), under, TextStyle(sizes.small, align="centre")))
    tip, y, barb = halves[1].x - size * 0.4, halves[0].y + dot + spacing / 2, size * 0.35
    picture.append(Stroke([(halves[0].right + size * 0.4, y), (tip, y)], sizes.line * 1.3))
    picture.append(
        Stroke([(tip - barb, y - barb), (tip, y), (tip - barb, y + barb)], sizes.line * 1.3)
    )
    figure = Tagged("Figure", picture, say(f"{section}.description", initial=initial))
    below = inner.below(figure.rect.bottom + size * 0.3)
    caption = style.paragraph(say(f"{section}.caption", initial=initial), below, TextStyle(size))
    return [Frame(area.above(caption.rect.bottom + padding), sizes.line), heading, figure, caption]


def _example_bubbles(style: Style, boxes: Rect, *, won: bool) -> list[Mark]:
    side = boxes.height
    type, radius = TextStyle(side * 0.27, align="centre"), side * 0.13
    marks: list[Mark] = []
    for key, across in (("example.initial", 0.31), ("puzzles.other_initial", 0.69)):
        centres = [(boxes.x + (box + across) * side, boxes.y + side * 0.64) for box in (0, 1)]
        marks.append(Circles(centres, radius, style.sizes.line))
        if won and key == "example.initial":
            marks.append(Circles(centres, radius))
        for x, y in centres:
            rect = Rect(x - radius, y - radius - type.leading, 2 * radius, type.leading)
            marks.append(Text(rect, (style.wording(key),), type))
    return marks
