"""A certificate for each pupil, to take home."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from printables.classroom.awards import Award
from printables.classroom.names import without_number
from printables.errors import LayoutError
from printables.notes import first_few, note
from printables.paper.documents.advice import lay_out_or_advise
from printables.paper.documents.printed import Printed
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import Page, Slot, SlotKey, Text, Texts, TextStyle, rule
from printables.paper.parts.icons import star
from printables.paper.parts.ornaments import CUP, ROSETTE, SECOND, THIRD, border, emblem, winner
from printables.paper.pdf.document import Document, check_page_count
from printables.paper.style import Style
from printables.progress import OnProgress, tracked, unwatched
from printables.text import caseless, tidy_name

_NAME, _GROUP, _PRAISE = SlotKey("name", 0), SlotKey("stamp", "group"), SlotKey("stamp", "praise")
_PLACES = {1: "first", 2: "second", 3: "third"}
_EMBLEMS = {"champion": CUP, "first": CUP, "second": SECOND, "third": THIRD}
_LISTED = 10

_Design = tuple[str, bool]  # A kind of certificate, and whether it is in large print.


def certificates_pdf(
    style: Style,
    awards: Sequence[Award],
    title: str | None,
    printed: Mapping[int, str],
    on_progress: OnProgress = unwatched,
    *,
    duplex: bool = False,
    large_print: Collection[int] = (),
) -> Printed:
    """A certificate for each award. ``printed`` has each pupil's name, by ID.

    ``large_print`` has the IDs of those who need it. A namesake's number is only in the bookmark.
    """
    check_page_count(len(awards), "Split the tournament into smaller ones.")
    title, lettering = tidy_name(title or "", "title"), style.lettering
    labels = [printed[award.pupil] for award in awards]
    names = list(map(without_number, labels))
    designs = [(_kind(award), award.pupil in large_print) for award in awards]
    texts = [_texts(style, award, name) for award, name in zip(awards, names, strict=True)]
    lay_out = partial(_pages, designs=designs, texts=texts, title=lettering.printable(title))
    pages = lay_out_or_advise(style, lay_out, "Shorten the names or the title.")
    document = Document(style, title or style.wording("certificate.heading"), duplex=duplex)
    templates = {design: document.template(page) for design, page in pages.items()}
    copies = zip(designs, labels, texts, strict=True)
    for design, label, own in tracked(copies, len(awards), "Printing", on_progress):
        document.bookmark(label)
        document.add_copy(templates[design], own)
        document.end_leaf()
    notes = lettering.blank_warnings([*names, *(award.group for award in awards)])
    notes += lettering.title_warnings(title)
    namesakes = defaultdict(list)
    for index, (name, label) in enumerate(zip(names, labels, strict=True)):
        namesakes[caseless(name)].append(f"page {index * (1 + duplex) + 1} is for {label}")
    alike = (", and ".join(each) for each in namesakes.values() if len(each) > 1)
    notes += first_few([note(f"Certificates share a name: {each}.") for each in alike], _LISTED)
    return Printed(document.finish(), notes)


def _kind(award: Award) -> str:
    if award.champion:
        return "champion"
    return _PLACES.get(award.place or 0, "member" if award.feat.kind == "welcome" else "played")


def _texts(style: Style, award: Award, name: str) -> Texts:
    (kind, number, other, _), or_blank = award.feat, style.lettering.or_blank
    praise = style.wording(f"praise.{kind}", number=number, other=other, total=number + other)
    return {_NAME: or_blank(name), _GROUP: or_blank(award.group), _PRAISE: praise}


def _pages(
    style: Style, designs: Sequence[_Design], texts: Sequence[Texts], title: str
) -> dict[_Design, Page]:
    sharing = defaultdict(list)
    for design, own in zip(designs, texts, strict=True):
        sharing[design].append(own)
    return {
        (kind, large): _page(
            replace(style, large_print=large or style.large_print), kind, title, own
        )
        for (kind, large), own in sharing.items()
    }


def _page(style: Style, kind: str, title: str, texts: Sequence[Texts]) -> Page:
    """The words take the room that they need, from both ends, and the picture has the rest."""
    say, lettering, grand = style.wording, style.lettering, kind in ("champion", "first")
    page, inside = border(style.paper.area, grand)
    unit = min(inside.width / 460, inside.height / 660)  # About a point, on A4.
    area, least = inside.inset(22 * unit), style.sizes.small
    air = 6 * unit if style.large_print else 14 * unit

    def centred(size: float, bold: bool = False) -> TextStyle:
        return TextStyle(max(round(size * unit), least), bold, "centre")

    def words(text: str, type: TextStyle, room: Rect = area) -> Text:
        return lettering.shrink(text, room._replace(height=type.leading * 1.3), type, least)

    def put(text: Text, y: float) -> Rect:
        page.append(text._replace(rect=text.rect._replace(y=y)))
        return page[-1].rect

    def slot(key: SlotKey, type: TextStyle, smallest: float, bottom: float) -> float:
        own = {each[key] for each in texts}
        depth = lettering.depth(own, area.width, type._replace(size=smallest))
        height = max(depth, type.leading) * any(own) or type.leading * (key == _NAME)
        if any(own):
            page.append(Slot(area.below(bottom - height).above(bottom), key, type, smallest))
        return bottom - height

    game, over = say("sheet.title"), say("certificate.heading")
    top = put(words(f"{over}  ·  {game}" if title else over, centred(15)), area.y).bottom
    top = put(words(title or game, centred(28, True)), top + air / 3).bottom + air

    lines = zip(("date", "signature"), area.cells(2, 1, 30 * unit), strict=True)
    captions = [words(say(f"certificate.{key}"), centred(12), rect) for key, rect in lines]
    y = area.bottom - max(each.rect.height for each in captions)
    page += [rule(put(each, y), y - 1) for each in captions]
    praise = centred(25 if style.large_print else 20)
    y = slot(_PRAISE, praise, praise.size, y - 28 * unit - 2 * air) - air
    y = slot(_GROUP, centred(15), least, y) - 3 * unit
    page.append(rule(area, y, 1.2 * unit))
    y = slot(_NAME, centred(44, True), centred(22).size, y - 2 * unit) - air
    for text, type in ("awarded", centred(15)), (kind, centred(58 if grand else 48, True)):
        line = words(say(f"certificate.{text}"), type)
        y = put(line, y - line.rect.height).y - air / 2
    if y < top - air:
        raise LayoutError("a name, a sentence or the title is too long for a certificate")
    return page + _picture(kind, area.below(top).above(y - air / 2), grand)


def _picture(kind: str, room: Rect, grand: bool) -> Page:
    """An emblem between two mascots, or nothing where large print has left no room."""
    height = min(room.height, room.width * 0.42)
    if height < 30:
        return []
    middle, top = room.x + room.width / 2, room.y + (room.height - height) / 2
    marks = emblem(_EMBLEMS.get(kind, ROSETTE), Rect(middle - height / 2, top, height, height))
    for side in -1, 1:
        x = middle + side * height * 0.88
        marks += winner((x, top + height * 0.92), height * 0.44, grand)
        marks.append(star((x + side * height * 0.12, top + height * 0.16), height * 0.1, "white"))
        marks.append(star((x - side * height * 0.16, top + height * 0.26), height * 0.06, "white"))
    return marks
