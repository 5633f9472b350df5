"""A knockout's tree, with lines to write on for the matches still to come."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from printables.classroom.knockout import Bracket, Contender
from printables.classroom.standings import half_points
from printables.errors import LayoutError
from printables.paper.documents.advice import lay_out_or_advise
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Mark, Page, Stroke, Text, TextStyle, extent
from printables.paper.parts.masthead import masthead
from printables.paper.parts.ornaments import CUP, emblem
from printables.paper.style import GAP, Style

_NAMED_ROUNDS = {1: "champion", 2: "final", 4: "semi_final", 8: "quarter_final"}
_MOST_ROUNDS = 5  # On one page.
_LEAST_PITCH = 6.5 * MM  # From one line to the next, to leave room for handwriting.
_MOST_PITCH = 45 * MM
_LEAST_WIDTH = 19 * MM
_PAD = 1.2 * MM


class _Part(NamedTuple):
    """The branch of the tree that is on one page."""

    column: int  # Its first.
    rounds: int
    top: int  # Its first place in that column.
    fed_by: int = 0  # The number of the part that fills its first line, if any,
    feeds: int = 0  # and of the part that its winner goes on to.


def bracket_pages(style: Style, bracket: Bracket, title: str) -> list[Page]:
    """A name that no font has is left blank, and the caller warns of it."""
    lay_out = partial(_fewest_pages, bracket=bracket, title=title)
    return lay_out_or_advise(style, lay_out, "Shorten the names.")


def _fewest_pages(style: Style, bracket: Bracket, title: str) -> list[Page]:
    def pages(most: int) -> list[Page]:
        parts = list(_parts(len(bracket.columns) - 1, most))
        return [
            _page(style, bracket, title, part, number, len(parts))
            for number, part in enumerate(parts, 1)
        ]

    for most in range(min(_MOST_ROUNDS, len(bracket.columns) - 1), 1, -1):
        with suppress(LayoutError):  # Smaller branches may yet fit.
            return pages(most)
    return pages(1)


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


def _page(style: Style, bracket: Bracket, title: str, part: _Part, number: int, of: int) -> Page:
    say, lettering = style.wording, style.lettering
    asides = [say("knockout.heading")] + [say("knockout.part", part=number, parts=of)] * (of > 1)
    page, area = masthead(style, lettering.or_blank(title) or say("sheet.title"), *asides)
    if group := lettering.or_blank(bracket.group):
        type = TextStyle(style.sizes.heading, True)
        page.append(lettering.set(group, area.below(area.y - GAP / 2), type, split_words=True))
        area = area.below(page[-1].rect.bottom + 1 * MM)
    key = " ".join(say(f"knockout.{each}") for each in ("ties", "seeds", "scores"))
    foot = lettering.set(key, area, TextStyle(style.sizes.small))
    page.append(foot._replace(rect=foot.rect._replace(y=area.bottom - foot.rect.height)))
    area = area.above(page[-1].rect.y - GAP)

    # The first column holds the seeds too, and has no height to spare for a second line.
    shares = [2 if part.rounds > 3 else 1.2] + [1.0] * part.rounds
    widths = [area.width * share / sum(shares) for share in shares]
    strips = [Rect(area.x + sum(widths[:n]), area.y, w, area.height) for n, w in enumerate(widths)]
    titles = []
    for column, strip in zip(bracket.columns[part.column :], strips, strict=False):
        name = say(f"knockout.{_NAMED_ROUNDS.get(len(column), 'last')}", pupils=len(column))
        if strip is strips[-1] and part.feeds:
            name = say("knockout.to_part", part=part.feeds)
        type = TextStyle(style.sizes.bodies[0], True, "centre")
        room = strip.inset(_PAD)._replace(y=area.y, height=2 * type.leading)
        titles.append(lettering.shrink(name, room, type, _smallest(style)))
    area = area.below(extent(titles).bottom + _PAD)
    pitch = min(area.height / 2**part.rounds, _MOST_PITCH)
    if pitch < _LEAST_PITCH or widths[-1] < _LEAST_WIDTH:
        raise LayoutError("there is no room to write in the bracket")
    page += titles
    for step, strip in enumerate(strips):
        page += _column(style, bracket, part, step, strip.below(area.y), pitch)
    return page


def _column(
    style: Style, bracket: Bracket, part: _Part, step: int, strip: Rect, pitch: float
) -> Iterator[Mark]:
    """``pitch`` is that of the part's first column, and this one is ``step`` to the right."""
    say, last = style.wording, step == part.rounds
    start, apart = part.top >> step, pitch * 2**step
    places = bracket.columns[part.column + step][start : start + 2 ** (part.rounds - step)]
    small = TextStyle(max(style.sizes.small - 1, _smallest(style)))
    roomy = apart > 4 * small.leading
    drop = pitch - (1.5 * small.leading if pitch > 4 * small.leading else 0)
    drop = min(drop, 18 * MM + pitch / 4)
    crowned = last and not part.feeds
    for index, place in enumerate(places):
        y = strip.y + drop + (apart - pitch) / 2 + index * apart
        corner = [] if last else [(strip.right, y + apart / (-2 if index % 2 else 2))]
        yield Stroke([(strip.x, y), (strip.right, y), *corner], 2.4 if crowned else 0.9)
        height = min(apart - (small.leading + 2 if roomy else 1), y - strip.y, 24 * MM)
        above = Rect(strip.x + _PAD, y - 1 - height, strip.width - 2 * _PAD, height)
        notes = []
        if part.fed_by and not step and not place:
            notes.append(say("knockout.from_part", part=part.fed_by + index))
        if place and not last and (score := _score(place)):
            notes.append(f"{score} {say('knockout.by_seed')}" if place.by_seed else score)
        for note in notes:
            type = small._replace(align="right")
            if roomy:
                yield style.lettering.set(note, above.below(y + 1), type)
            else:
                edge = above.right - style.lettering.width(note, type) - _PAD
                yield _resting(style, note, above.right_of(edge), type)
                above = above.left_of(edge)
        if place:
            if not step:
                width = style.lettering.width("0" * len(str(len(bracket.columns[0]))), small)
                seed = above.left_of(above.x + width + 1)
                yield _resting(style, str(place.seed), seed, small._replace(align="right"))
                above = above.right_of(seed.right + _PAD)
            onward = None if last else bracket.columns[part.column + step + 1][(start + index) // 2]
            won = crowned or bool(onward and onward.seed == place.seed)
            size = style.sizes.name + 3 - 1.5 * part.rounds + 3 * crowned
            type = TextStyle(max(round(size), small.size), won, "centre" if crowned else "left")
            if name := style.lettering.or_blank(place.name):
                yield _resting(style, name, above, type)
        elif not part.column + step:
            yield _resting(style, say("knockout.bye"), above, small)
        if crowned:
            side = min(strip.width * 0.7, 30 * MM)
            yield from emblem(CUP, Rect(strip.x, y + GAP, strip.width, side * 6 / 7))


def _score(place: Contender) -> str:
    if place.points is None:
        return ""
    return half_points(place.points) + ("" if place.boxes is None else f" ({place.boxes})")


def _smallest(style: Style) -> float:
    return style.sizes.small if style.large_print else 6


def _resting(style: Style, text: str, room: Rect, type: TextStyle) -> Text:
    """On the lower edge of its room, as handwriting would be."""
    fits = int(type.size * room.width / (style.lettering.width(text, type) or 1))
    if style.sizes.bodies[0] <= fits < type.size:  # One line is neater than two in larger type.
        type = type._replace(size=fits)
    words = style.lettering.shrink(text, room, type, _smallest(style))
    if words.rect.height > room.height + 0.5:
        raise LayoutError("a name is too long for its line in the bracket")
    return words._replace(rect=words.rect._replace(y=room.bottom - words.rect.height))
