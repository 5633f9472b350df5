"""A certificate for each pupil, to take home."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from printables.classroom.awards import Award
from printables.classroom.names import without_number
from printables.notes import Note, first_few, note
from printables.paper.layout.blocks import Block, Drawn, Figure, Row, Space, Stack
from printables.paper.layout.flow import place_within
from printables.paper.layout.publication import Handout
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import Filled, Page, Slot, SlotKey, Tagged, Texts, TextStyle, rule
from printables.paper.parts.icons import star
from printables.paper.parts.ornaments import CUP, ROSETTE, SECOND, THIRD, border, emblem, winner
from printables.paper.style import Style
from printables.text import caseless

_NAME, _GROUP, _PRAISE = SlotKey("name", 0), SlotKey("stamp", "group"), SlotKey("stamp", "praise")
_PLACES = {1: "first", 2: "second", 3: "third"}
_EMBLEMS = {"champion": CUP, "first": CUP, "second": SECOND, "third": THIRD}
_GRAND = "champion", "first"


def certificates(
    style: Style,
    awards: Sequence[Award],
    printed: Mapping[int, str],
    large_print: Collection[int] = (),
) -> Iterator[Handout | Note]:
    """``printed`` has each pupil's name by ID, and ``large_print`` the IDs of those who need it."""
    designs = [(_kind(each), style.large_print or each.pupil in large_print) for each in awards]
    labels = [printed[award.pupil] for award in awards]
    texts = [_texts(style, award, label) for award, label in zip(awards, labels, strict=True)]
    pages = {}
    for kind, large in dict.fromkeys(designs):
        own = [each for each, design in zip(texts, designs, strict=True) if design == (kind, large)]
        pages[kind, large] = _page(replace(style, large_print=large), kind, own)
    namesakes = defaultdict(list)
    for index, label in enumerate(labels):  # A namesake's number is only in the bookmark.
        yield Handout([Filled(pages[designs[index]], texts[index])], [label])
        number = index * (1 + style.duplex) + 1
        namesakes[caseless(without_number(label))].append(f"page {number} is for {label}")
    alike = (", and ".join(each) for each in namesakes.values() if len(each) > 1)
    yield from first_few([note(f"Certificates share a name: {each}.") for each in alike], 10)


def _kind(award: Award) -> str:
    usual = "member" if award.feat.kind == "welcome" else "played"
    return "champion" if award.champion else _PLACES.get(award.place or 0, usual)


def _texts(style: Style, award: Award, label: str) -> Texts:
    (kind, number, other, _), or_blank = award.feat, style.lettering.or_blank
    praise = style.wording(f"praise.{kind}", number=number, other=other, total=number + other)
    return {_NAME: or_blank(without_number(label)), _GROUP: or_blank(award.group), _PRAISE: praise}


def _page(style: Style, kind: str, texts: Sequence[Texts]) -> Page:
    """The words take the room that they need, and the picture has the rest."""
    say, lettering, title = style.wording, style.lettering, style.title("")
    ring, inside = border(style.paper.area, kind in _GRAND)
    unit = min(inside.width / 460, inside.height / 660)  # About a point, on A4.
    area, air = inside.inset(22 * unit), (1 if style.large_print else 8) * unit

    def centred(size: float, bold: bool = False) -> TextStyle:
        return TextStyle(style.at_least_small(round(size * unit)), bold, "centre")

    def words(text: str, type: TextStyle, role: str = "P") -> Block:
        def draw(style: Style, room: Rect) -> Page:
            line = room._replace(height=type.leading * 1.3)
            return [Tagged(role, [lettering.shrink(text, line, type, style.sizes.small)])]

        return Drawn(draw)

    def slot(key: SlotKey, type: TextStyle, smallest: float) -> Block:
        own, least = {each[key] for each in texts}, centred(smallest, type.bold)
        depth = max(lettering.depth(own, area.width, least), type.leading)
        depth *= any(own) or key == _NAME
        return Figure(lambda _, room: [Slot(room, key, type, least.size)], "", depth, depth)

    line = Drawn(lambda _, room: [rule(room, room.y + 1, unit)])
    game, over = say("sheet.title"), say("certificate.heading")
    to_sign = [words(say(f"certificate.{key}"), centred(12)) for key in ("date", "signature")]
    blocks = [
        words(f"{over}  ·  {game}" if title else over, centred(15)),
        words(title or game, centred(28, True), "H1"),
        Figure(partial(_picture, kind=kind), "", 0),
        words(say(f"certificate.{kind}"), centred(58 if kind in _GRAND else 48, True), "H2"),
        words(say("certificate.awarded"), centred(15)),
        Stack([slot(_NAME, centred(44, True), 22), line, slot(_GROUP, centred(15), 0)], 2 * unit),
        slot(_PRAISE, centred(20), 20),
        Space(28 * unit + air, 28 * unit + air),
        Row([Stack([line, each], 1) for each in to_sign], gap=30 * unit),
    ]
    return ring + place_within(style, Stack(blocks, air), area, "a certificate's words").marks


def _picture(style: Style, room: Rect, kind: str) -> Page:
    """An emblem between two mascots, or nothing where large print has left no room."""
    height = min(room.height - 12, room.width * 0.42)
    if height < 30:
        return []
    middle, top = room.middle[0], room.middle[1] - height / 2
    marks = emblem(_EMBLEMS.get(kind, ROSETTE), Rect(middle - height / 2, top, height, height))
    for side in -1, 1:
        x = middle + side * height * 0.88
        marks += winner((x, top + height * 0.92), height * 0.44, kind in _GRAND)
        marks.append(star((x + side * height * 0.12, top + height * 0.16), height * 0.1, "white"))
        marks.append(star((x - side * height * 0.16, top + height * 0.26), height * 0.06, "white"))
    return marks
