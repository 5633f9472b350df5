"""A page for each sheet that is in doubt. It is in English, as the problems are."""

from collections.abc import Sequence
from typing import NamedTuple

from printables.paper.documents.printed import Printed
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import TextStyle
from printables.paper.parts.icons import card, step_box
from printables.paper.parts.masthead import masthead
from printables.paper.pdf.document import Document, check_page_count
from printables.paper.style import GAP, Style
from printables.text import printable

_KEY = "A square is round each bubble that was read as coloured. Dashes are round what is unclear."
_PADDING = 2.5 * MM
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
        page, area = masthead(
            style, "Sheet to check", f"{number} of {len(doubts)}", mood="thinking"
        )
        lines = [
            (doubt.game or "The game cannot be told", TextStyle(13, bold=True), 0),
            (doubt.players, TextStyle(11), 0),
            (doubt.source[-_LONGEST:], TextStyle(9), 0),
            *(
                (f"{text[0].upper()}{text[1:]}.", TextStyle(11, True), step)
                for step, text in enumerate(doubt.problems, 1)
            ),
            (_KEY * bool(doubt.game and doubt.picture), TextStyle(9), 0),
        ]
        room = area.inset(_PADDING)
        for text, type, step in (line for line in lines if line[0]):
            if step:
                room = room.below(room.y + 3)
                page += step_box(step, (room.x + 8, room.y + type.leading / 2), 9)
            words, beside = (
                _printable(style, text[:_LONGEST]),
                room.right_of(room.x + 22 * bool(step)),
            )
            page.append(style.lettering.set(words, beside, type, split_words=True))
            room = room.below(page[-1].rect.bottom + 3)
        page.append(card(area.above(room.y + _PADDING / 2)))
        area = area.below(page[-1].rect.bottom + GAP * 0.75).inset(_PADDING)
        if doubt.picture and area.height > 0:
            width, height, _ = doubt.picture
            scale = min(area.width / width, area.height / height)
            left = area.x + (area.width - width * scale) / 2
            rect = Rect(left, area.y, width * scale, height * scale)
            document.place_picture(rect, *doubt.picture)
            page.append(card(rect.inset(-_PADDING)))
        document.add(page)
    return Printed(document.finish(), ())


def _printable(style: Style, text: str) -> str:
    """A letter that no font has, in a name or a file's name, must not cost the page."""
    text = printable(text)
    missing = style.lettering.missing(text)
    return "".join("?" if letter in missing else letter for letter in text)
