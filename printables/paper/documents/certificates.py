"""A certificate for each pupil, to take home."""

from collections.abc import Mapping, Sequence
from functools import partial

from printables.classroom.awards import Award
from printables.errors import LayoutError
from printables.paper.documents.advice import lay_out_or_advise
from printables.paper.documents.printed import Printed
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import Page, Slot, SlotKey, Texts, TextStyle, rule
from printables.paper.parts.ornaments import CUP, ROSETTE, SECOND, THIRD, border, emblem
from printables.paper.pdf.document import Document, check_page_count
from printables.paper.style import Style
from printables.progress import OnProgress, tracked, unwatched
from printables.text import tidy_name

_NAME, _GROUP, _PRAISE = SlotKey("name", 0), SlotKey("stamp", "group"), SlotKey("stamp", "praise")
_PLACES = {1: "first", 2: "second", 3: "third"}
_EMBLEMS = {"champion": CUP, "first": CUP, "second": SECOND, "third": THIRD}


def certificates_pdf(
    style: Style,
    awards: Sequence[Award],
    title: str | None,
    printed: Mapping[int, str],
    on_progress: OnProgress = unwatched,
    *,
    duplex: bool = False,
) -> Printed:
    """A certificate for each award. ``printed`` has each pupil's name, by ID."""
    check_page_count(len(awards), "Split the tournament into smaller ones.")
    title = tidy_name(title or "", "title")
    labels = [printed[award.pupil] for award in awards]
    lay_out = partial(_lay_out, awards=awards, labels=labels, title=title)
    pages, texts = lay_out_or_advise(style, lay_out, "Shorten the names or the title.")
    document = Document(style, title or style.wording("certificate.heading"), duplex=duplex)
    templates = {kind: document.template(page) for kind, page in pages.items()}
    copies = zip(awards, labels, texts, strict=True)
    for award, label, own in tracked(copies, len(awards), "Printing", on_progress):
        document.bookmark(label)
        document.add_copy(templates[_kind(award)], own)
        document.end_leaf()
    names = [*labels, *(award.group for award in awards), title]
    return Printed(document.finish(), style.lettering.blank_warnings(names))


def _kind(award: Award) -> str:
    if award.champion:
        return "champion"
    return _PLACES.get(award.place or 0, "member" if award.feat.kind == "welcome" else "played")


def _lay_out(
    style: Style, awards: Sequence[Award], labels: Sequence[str], title: str
) -> tuple[dict[str, Page], list[Texts]]:
    or_blank = style.lettering.or_blank
    pages = {k: _page(style, k, or_blank(title)) for k in dict.fromkeys(map(_kind, awards))}
    texts: list[Texts] = []
    for award, label in zip(awards, labels, strict=True):
        kind, number, other, _ = award.feat
        praise = style.wording(f"praise.{kind}", number=number, other=other, total=number + other)
        texts.append({_NAME: or_blank(label), _GROUP: or_blank(award.group), _PRAISE: praise})
    # Every kind of page has its slots in the same places.
    for slot in (mark for mark in next(iter(pages.values()), []) if isinstance(mark, Slot)):
        for text in {each[slot.key] for each in texts}:
            if style.lettering.fill(slot, text).rect.height > slot.rect.height + 1:
                raise LayoutError("a name or a sentence is too long for a certificate")
    return pages, texts


def _page(style: Style, kind: str, title: str) -> Page:
    say, grand = style.wording, kind in ("champion", "first")
    page, inside = border(style.paper.area, grand)
    unit = min(inside.width / 460, inside.height / 660)  # About a point, on A4.
    area = inside.inset(24 * unit)
    smallest = 7.0

    def band(top: float, bottom: float) -> Rect:
        """Between two depths, in hundredths of the area."""
        step = area.height / 100
        return Rect(area.x, area.y + top * step, area.width, (bottom - top) * step)

    def centred(size: float, bold: bool = False) -> TextStyle:
        return TextStyle(max(round(size * unit), 9), bold, "centre")

    def write(text: str, rect: Rect, type: TextStyle) -> None:
        words = style.lettering.shrink(text, rect, type, smallest)
        spare = rect.height - words.rect.height
        if spare < -1:
            raise LayoutError("the title or a heading is too long for a certificate")
        page.append(words._replace(rect=words.rect._replace(y=rect.y + spare / 2)))

    game = say("sheet.title")
    over = say("certificate.heading")
    write(f"{over}  ·  {game}" if title else over, band(0, 4), centred(15))
    write(title or game, band(4, 12), centred(24, True))
    page += emblem(_EMBLEMS.get(kind, ROSETTE), band(15, 39) if grand else band(17, 37))
    write(say(f"certificate.{kind}"), band(40.5, 53.5), centred(56 if grand else 42, True))
    write(say("certificate.awarded"), band(54, 58), centred(15))
    page.append(Slot(band(59, 69), _NAME, centred(36, True), smallest))
    page.append(rule(area, band(59, 69.5).bottom, 1.2 * unit))
    page.append(Slot(band(70, 74), _GROUP, centred(14), smallest))
    page.append(Slot(band(74.5, 83.5), _PRAISE, centred(19), smallest))
    lines = band(96, 100).cells(2, 1, 40 * unit)
    for key, rect in zip(("date", "signature"), lines, strict=True):
        page.append(rule(rect, rect.y))
        write(say(f"certificate.{key}"), rect, centred(11))
    return page
