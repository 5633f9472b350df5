"""A page for each sheet that is in doubt. It is in English, as the problems are."""

from collections.abc import Sequence
from typing import NamedTuple

from printables.paper.documents.printed import Printed
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import Frame, TextStyle
from printables.paper.parts.masthead import masthead
from printables.paper.pdf.document import Document, check_page_count
from printables.paper.style import GAP, Style
from printables.text import printable

_KEY = "A square is round each bubble that was read as coloured. Dashes are round what is unclear."
_LONGEST = 300  # Characters of a line, so that the picture always has room.


class Doubt(NamedTuple):
    game: str  # Empty if it cannot be told.
    players: str
    source: str
    problems: Sequence[str]
    picture: tuple[int, int, bytes] | None  # Its width, its height and its packed greys.


def doubts_pdf(style: Style, doubts: Sequence[Doubt]) -> Printed:
    check_page_count(len(doubts), "Scan fewer sheets at a time.")
    document = Document(style, "Sheets to check")
    for number, doubt in enumerate(doubts, 1):
        page, area = masthead(style, "Sheet to check", f"{number} of {len(doubts)}")
        lines = [
            (doubt.game or "The game cannot be told", TextStyle(13, bold=True)),
            (doubt.players, TextStyle(11)),
            (doubt.source[-_LONGEST:], TextStyle(9)),
            *((f"{text[0].upper()}{text[1:]}.", TextStyle(11, True)) for text in doubt.problems),
            (_KEY * bool(doubt.game and doubt.picture), TextStyle(9)),
        ]
        for text, type in (line for line in lines if line[0]):
            words = _printable(style, text[:_LONGEST])
            page.append(style.lettering.set(words, area, type, split_words=True))
            area = area.below(page[-1].rect.bottom + 2)
        area = area.below(area.y + GAP / 2)
        if doubt.picture and area.height > 0:
            width, height, _ = doubt.picture
            scale = min(area.width / width, area.height / height)
            left = area.x + (area.width - width * scale) / 2
            rect = Rect(left, area.y, width * scale, height * scale)
            document.place_picture(rect, *doubt.picture)
            page.append(Frame(rect, corner=0))
        document.add(page)
    return Printed(document.finish(), ())


def _printable(style: Style, text: str) -> str:
    """A letter that no font has, in a name or a file's name, must not cost the page."""
    text = printable(text)
    missing = style.lettering.missing(text)
    return "".join("?" if letter in missing else letter for letter in text)
