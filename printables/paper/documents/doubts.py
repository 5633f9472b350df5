"""A page for each sheet that is in doubt. It is in English, as the problems are."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from printables.paper.layout.blocks import Block, Card, Figure, Heading, Paragraph, Stack
from printables.paper.layout.flow import Section
from printables.paper.layout.publication import Handout
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Mark, Photo, card
from printables.paper.parts.masthead import Masthead
from printables.paper.parts.puzzle_cards import numbered
from printables.paper.style import Style
from printables.text import printable

_KEY = "A square is round each bubble that was read as coloured. Dashes are round what is unclear."
_PADDING = 2.5 * MM
_LONGEST = 300  # Characters of a line, so that the words fit on a page.

Picture = tuple[int, int, bytes]  # Its width, its height and its packed greys.


class Doubt(NamedTuple):
    game: str  # Empty if it cannot be told.
    players: str
    source: str
    problems: Sequence[str]
    picture: Picture | None


def sheets_to_check(style: Style, doubts: Sequence[Doubt]) -> Iterator[Handout]:
    def safe(text: str) -> str:
        """A letter that no font has, in a name or a file's name, must not cost the page."""
        text = printable(text[:_LONGEST])
        missing = style.lettering.missing(text)
        return "".join("?" if letter in missing else letter for letter in text)

    words = partial(Paragraph, any_word=True)
    for number, doubt in enumerate(doubts, 1):
        title = safe(doubt.game) or "The game cannot be told"
        about = [
            Heading(title, any_word=True),
            words(safe(doubt.players)),
            words(safe(doubt.source[-_LONGEST:]), "small"),
        ]
        blocks: list[Block] = [Card(Stack(about, 3))]
        for step, text in enumerate(doubt.problems, 1):
            blocks.append(numbered(step, words(safe(f"{text[0].upper()}{text[1:]}."), bold=True)))
        if doubt.picture:
            photo = Figure(
                partial(_photo, doubt.picture), f"A photo of the sheet. {title}.", 80 * MM
            )
            blocks += [words(_KEY * bool(doubt.game), "small"), photo]
        head = Masthead("Sheet to check", [f"{number} of {len(doubts)}"], "thinking")
        yield Handout([Section(head, blocks)], [title], "teacher")


def _photo(picture: Picture, style: Style, area: Rect) -> list[Mark]:
    (width, height, _), area = picture, area.inset(_PADDING)
    scale = min(area.width / width, area.height / height)
    rect = Rect(area.middle[0] - width * scale / 2, area.y, width * scale, height * scale)
    return [Photo(rect, *picture), card(rect.inset(-_PADDING))]
