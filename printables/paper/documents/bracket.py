"""A knockout's tree, with lines to write on for the matches still to come."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from printables.classroom.knockout import Bracket, Contender
from printables.classroom.standings import half_points
from printables.errors import LayoutError
from printables.paper.layout.blocks import Figure, Heading, Paragraph
from printables.paper.layout.flow import Section, first_fit, paginate
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import (
    Circles,
    Filled,
    Mark,
    Page,
    Stroke,
    Tagged,
    Text,
    TextStyle,
    card,
    extent,
    rule,
)
from printables.paper.parts.masthead import Masthead
from printables.paper.parts.ornaments import winner
from printables.paper.style import GAP, Style

_NAMED_ROUNDS = {1: "champion", 2: "final", 4: "semi_final", 8: "quarter_final"}
_MOST_ROUNDS = 5  # On one page.
_LEAST_PITCH = 6.5 * MM  # From one line to the next, to leave room for handwriting.
_LEAST_WIDTH = 19 * MM
_PAD = 1.6 * MM
_LINE, _WINNING_LINE = 1.6, 3.6
_LARGEST = 48  # Type size.


class _Part(NamedTuple):
    """The branch of the tree that is on one page."""

    column: int  # Its first.
    rounds: int
    top: int  # Its first place in that column.
    fed_by: int = 0  # The number of the part that fills its first line, if any,
    feeds: int = 0  # and of the part that its winner goes on to.


def bracket_pages(style: Style, bracket: Bracket) -> list[Filled]:
    """The tree, in the largest branches that fit on a page."""
    say, rounds = style.wording, len(bracket.columns) - 1
    group = Heading(style.lettering.or_blank(bracket.group), any_word=True)
    key = Paragraph(" ".join(say(f"knockout.{k}") for k in ("ties", "seeds", "scores")), "small")

    def pages(most: int) -> Iterator[Page]:
        for number, part in enumerate(parts := list(_parts(rounds, most)), 1):
            which = say("knockout.part", part=number, parts=len(parts)) * (len(parts) > 1)
            head = Masthead(style.title(say("sheet.title")), [say("knockout.heading"), which])
            tree = Figure(partial(_branch, bracket, part), "", 0)
            yield from paginate(style, Section(head.over(group), [tree], foot=key))

    depths = range(min(_MOST_ROUNDS, rounds), 0, -1)
    return first_fit(depths, lambda most: list(map(Filled, pages(most))))


def _parts(rounds: int, most: int) -> Iterator[_Part]:
    depths, left = [], rounds
    while left > most:
        depths.append(max(1, min(most, left - 2)))  # The semi-finals stay with the final.
        left -= depths[-1]
    depths.append(left)
    column, first, before = 0, 1, 0
    for depth, following in zip(depths, [*depths[1:], 0], strict=True):
        count = 1 << rounds - column - depth
        for n in range(count):
            feeds = following and first + count + (n >> following)
            yield _Part(column, depth, n << depth, before and before + (n << depth), feeds)
        column, first, before = column + depth, first + count, first


def _branch(bracket: Bracket, part: _Part, style: Style, area: Rect) -> Page:
    say, lettering, page = style.wording, style.lettering, Page()
    # The winner stands between the last two lines, which leaves the whole width to the rounds.
    # The first column holds the seeds too, and may have no height to spare for a second line.
    shares = [1.8 if part.rounds > 3 else 1.15] + [1.0] * (part.rounds - 1)
    widths = [(area.width - _WINNING_LINE) * share / sum(shares) for share in shares]
    strips = [Rect(area.x + sum(widths[:n]), area.y, w, area.height) for n, w in enumerate(widths)]
    titles = []
    for column, strip in zip(bracket.columns[part.column :], strips, strict=False):
        name = say(f"knockout.{_NAMED_ROUNDS.get(len(column), 'last')}", pupils=len(column))
        type = TextStyle(max(style.sizes.heading, min(20, widths[-1] // 8)), True, "centre")
        room = strip.inset(_PAD)._replace(y=area.y, height=type.leading)
        titles.append(lettering.shrink(name, room, type, style.sizes.small))
    area = area.below(extent(titles).bottom + _PAD)
    pitch = area.height / 2**part.rounds
    if pitch < _LEAST_PITCH or widths[-1] < _LEAST_WIDTH:
        raise LayoutError("there is no room to write in the bracket")
    for step, strip in enumerate(strips):
        page.append(Tagged("H2", [titles[step]]))
        page += _column(style, bracket, part, step, strip.below(area.y), pitch)
    return page


def _column(
    style: Style, bracket: Bracket, part: _Part, step: int, strip: Rect, pitch: float
) -> Iterator[Mark]:
    """``pitch`` is that of the part's first column, and this one is ``step`` to the right."""
    say, lettering = style.wording, style.lettering
    start, apart = part.top >> step, pitch * 2**step
    places = bracket.columns[part.column + step][start : start + 2 ** (part.rounds - step)]
    following = bracket.columns[part.column + step + 1][start // 2 :]
    small = TextStyle(max(style.sizes.small, min(14, strip.width // 13, apart // 7)))
    roomy = apart > (3.4 if step else 5) * small.leading
    drop = min(
        pitch - (1.5 * small.leading if pitch > 5 * small.leading else 2),
        pitch / 2 + 2 * small.leading,
    )
    top = strip.y + drop + (apart - pitch) / 2
    height = min(apart - (small.leading + 6 if roomy else 3), top - strip.y, 5.1 * small.leading)
    size = max(small.size, int(min(_LARGEST, height / 1.25, strip.width / 5.5)))
    for index, place in enumerate(places):
        y, onward = top + index * apart, following[index // 2]
        won = bool(place and onward and onward.seed == place.seed)
        joint = strip.right, y + apart / (-2 if index % 2 else 2)
        yield Stroke([(strip.x, y), (strip.right, y), joint], _WINNING_LINE if won else _LINE)
        yield Circles([(strip.right, y), joint], _WINNING_LINE)
        above = Rect(strip.x, y - 2 - height, strip.width - _PAD, height)
        above = above.right_of(strip.x + max(_PAD, size / 3) * bool(step))
        note = ""
        if part.fed_by and not step and not place:
            note = say("knockout.from_part", part=part.fed_by + index)
        elif place and (score := _score(place)):
            note = f"{score} {say('knockout.by_seed')}" if place.by_seed else score
        if note and roomy:
            yield lettering.set(note, above.below(y + 3), small._replace(align="right"))
        elif note:
            edge = above.right - lettering.width(note, small) - _PAD
            yield _resting(style, note, above.right_of(edge), small._replace(align="right"))
            above = above.left_of(edge)
        if place:
            if not step:
                width = lettering.width("0" * len(str(len(bracket.columns[0]))), small)
                seed = above.left_of(above.x + width + 1)
                yield _resting(style, str(place.seed), seed, small._replace(align="right"))
                above = above.right_of(seed.right + _PAD)
            if name := lettering.or_blank(place.name):
                yield _resting(style, name, above, TextStyle(size, won))
        elif not part.column + step:
            yield _resting(style, say("knockout.bye"), above, small)
    if len(places) == 2:
        names = (lettering.or_blank(each.name) for each in places[1:] if each)
        taken = min(height, lettering.depth(names, above.width, TextStyle(size, True)))
        between = strip.below(top + 2 * small.leading).above(top + apart - taken - GAP)
        wide = strip.right_of(strip.x - strip.width).below(top + apart / 4 + 2 * small.leading)
        wide = wide.above(top + apart * 3 / 4 - height - GAP)
        if part.rounds > 3 and wide.height > 20 * MM:  # A narrow column borrows from the last.
            between = wide
        yield from _winner(style, following[0], part, between, top + apart / 2)


def _winner(style: Style, place: Contender | None, part: _Part, room: Rect, y: float) -> Page:
    """A card for whoever wins the page's last match, whose lines meet at the depth ``y``."""
    say, height = style.wording, min(room.height, max(room.width * 1.3, 150))
    top = min(max(room.y, y - height / 2), room.bottom - height)
    rect = Rect(room.x + 2 * _PAD, top, room.width - 4 * _PAD, height)
    marks: Page = [card(rect, 2.4), Stroke([(rect.right, y), (room.right, y)], _WINNING_LINE)]
    inside = rect.inset(_PAD)
    size = max(style.sizes.small, int(min(_LARGEST, inside.width / 4.5, height / 4)))
    label = say("knockout.to_part", part=part.feeds) if part.feeds else say("knockout.champion")
    type = TextStyle(max(style.sizes.small, round(size * 0.6)), True, "centre")
    marks.append(
        style.lettering.shrink(label, inside.above(inside.y + height / 5), type, _smallest(style))
    )
    inside = inside.below(marks[-1].rect.bottom)
    name = style.lettering.or_blank(place.name) if place else ""
    needed = style.lettering.depth([name], inside.width, TextStyle(style.sizes.small, True))
    tall = min(inside.height * 0.36, inside.width * 0.55, (inside.height - needed) / 1.45)
    if not part.feeds and tall > 15:
        marks += winner((inside.x + inside.width / 2, inside.y + tall * 1.4), tall, crowned=True)
        inside = inside.below(inside.y + tall * 1.45)
    if name:
        words = _resting(style, name, inside, TextStyle(size, True, "centre"))
        marks.append(words._replace(rect=words.rect._replace(y=(inside.y + words.rect.y) / 2)))
    else:
        marks.append(rule(inside.inset(_PAD), inside.bottom - 2 * _PAD, 0.9))
    return marks


def _score(place: Contender) -> str:
    if place.points is None:
        return ""
    return half_points(place.points) + ("" if place.boxes is None else f" ({place.boxes})")


def _smallest(style: Style) -> float:
    return style.sizes.small if style.large_print else 6


def _resting(style: Style, text: str, room: Rect, type: TextStyle) -> Text:
    """On the lower edge of its room, as handwriting would be."""
    fits = int(type.size * room.width / (style.lettering.width(text, type) or 1))
    if style.at_least_small(type.size * 0.8) <= fits < type.size:  # One line is neater than two.
        type = type._replace(size=fits)
    words = style.lettering.shrink(text, room, type, _smallest(style))
    if words.rect.height > room.height + 0.5:
        raise LayoutError("a name is too long for its line in the bracket")
    return words._replace(rect=words.rect._replace(y=room.bottom - words.rect.height))
