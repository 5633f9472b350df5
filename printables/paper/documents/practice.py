"""Practice boards, with a fact or a word in every box, and then their keys."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count, filterfalse

from printables.errors import LayoutError
from printables.game import Board, grid
from printables.notes import Advice, Note, Option
from printables.paper.board_page.layout import BoardPages, lay_out
from printables.paper.board_page.pages import seat_texts
from printables.paper.board_page.spec import BoardPageSpec
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import (
    Diagram,
    Frame,
    Mark,
    Page,
    SlotKey,
    Stroke,
    Text,
    TextStyle,
)
from printables.paper.model.options import PageOptions
from printables.paper.model.page_map import empty_boards
from printables.paper.parts.how_to_play import game_rules
from printables.paper.parts.practice_rules import PracticeGame, practice_rules
from printables.paper.pdf.document import Document, check_page_count
from printables.paper.style import GAP, Style
from printables.practice import Question
from printables.progress import OnProgress, tracked
from printables.text import quote

_SMALLEST, _LARGEST = 12, 22  # Type sizes in a box.
_EDGE = 1.8 * MM  # Kept clear inside a box, for the lines that children draw.
_INITIAL = 7 * MM  # The least height that is left under the text.
_WIDEST = 90 * MM  # No page has room for boxes larger than this.
# A sum is one line of figures, so only its width tells it from another.
_SUM = re.compile(r"[0-9]{1,5} [-+−×÷·:] [0-9]{1,5}")


def _in_box(style: Style, text: str, side: float, size: float) -> Text | None:
    """The text at the top of a box whose corner is at 0, if it leaves room for an initial."""
    # Larger type must leave clear paper between neighbours, or a row reads as one long sum.
    edge = max(_EDGE, side * 0.17) if size > max(_SMALLEST, style.sizes.small) else _EDGE
    room = Rect(edge, max(_EDGE * 0.7, side * 0.1), side - 2 * edge, 0)
    if not any(map(str.isalpha, text)):  # A sum stays on one line.
        text = text.replace(" ", "\N{NO-BREAK SPACE}") if len(text) < 15 else text
    type = TextStyle(size, align="centre")
    try:
        words = style.lettering.set(text, room, type)
    except LayoutError:
        return None
    if "\N{NO-BREAK SPACE}" in text:
        words = words._replace(lines=(text.replace("\N{NO-BREAK SPACE}", " "),))
    return words if words.rect.bottom <= side - max(_INITIAL, side * 0.4) else None


def hardest_to_fit(style: Style, texts: Iterable[str]) -> list[str]:
    """The texts that decide the size of a box: the widest of the sums, and all the others."""
    all_texts, type = dict.fromkeys(texts), TextStyle(_SMALLEST)
    sums = list(filter(_SUM.fullmatch, all_texts))
    widest = [max(sums, key=lambda text: style.lettering.width(text, type))] if sums else []
    return [*filterfalse(_SUM.fullmatch, all_texts), *widest]


def least_spacing(style: Style, texts: Collection[str]) -> float:
    """The smallest box that holds each of these, in the smallest type that is allowed."""
    side, size = 12 * MM, max(_SMALLEST, style.sizes.small)
    for text in texts:
        while not _in_box(style, text, side, size):
            side += 0.5 * MM
            if side > _WIDEST:
                raise LayoutError(f"{quote(text)} is too long for any box. Shorten it.")
    return side


@dataclass(frozen=True)
class PracticePages:
    """What every copy of a practice board shares."""

    style: Style
    title: str
    game: PracticeGame
    aside: str  # Beside the title, in place of the board's size.
    names: Sequence[str]
    copies: int
    texts: Sequence[str]  # From ``hardest_to_fit``.

    def lay_out(self, board: Board, least: float, games: int | None = None) -> BoardPages:
        """The pages for this many boards, or a page's worth. Raises LayoutError if too small."""
        style, number = self.style, "8" * len(str(self.copies))
        alone = style.per_page == 1
        spec = BoardPageSpec(
            board,
            self.title,
            names=self.names,
            stamps=[] if alone else [style.wording("practice.numbered", number=number)],
            rules=practice_rules(
                style, self.game, game_rules(style, [board.boxes], players=len(self.names))
            ),
            tables=[number] * alone,
            players=len(self.names),
            number_label="practice.board",
            aside=self.aside,
            least_spacing=least,
            games=games,
        )
        return lay_out(style, spec)

    def pdf(
        self,
        board: Board,
        least: float,
        dealt: Sequence[Sequence[Question]],
        with_keys: bool,
        on_progress: OnProgress,
    ) -> tuple[bytes, list[int], list[Note]]:
        """The PDF, the page that each board is on, and any notes."""
        style, step = self.style, self.style.per_page
        starts = range(0, len(dealt), step)
        counts = dict.fromkeys(min(step, len(dealt) - start) for start in starts)
        laid = {games: self.lay_out(board, least, games) for games in counts}
        first = next(iter(laid.values()))
        fewer = Advice(" Ask for fewer ", Option("copies"), ".")
        check_page_count(len(starts) * len(first.pages) + len(dealt) * with_keys, fewer)
        document = Document(style, self.title)
        templates = {
            games: list(map(document.template, each.pages)) for games, each in laid.items()
        }
        diagrams = empty_boards(first.pages[0])
        side = diagrams[0].spacing
        sizes = range(max(_LARGEST, int(style.sizes.small) + 6), 0, -1)
        size = next(n for n in sizes if all(_in_box(style, t, side, n) for t in self.texts))
        words = {text: _in_box(style, text, side, size) for text in self.texts}
        for text in {question.text for hand in dealt for question in hand} - words.keys():
            widest_sum = words[self.texts[-1]]
            words[text] = widest_sum and widest_sum._replace(lines=(text,))
        seats = seat_texts(self.names, step, PageOptions())[0]
        pages = []
        for start in tracked(starts, len(starts), "Printing", on_progress):
            hands = dealt[start : start + step]
            texts = seats | {SlotKey("table", 0): str(start + 1)}
            marks: Page = []
            for cell, (diagram, hand) in enumerate(zip(diagrams, hands, strict=False)):
                number = style.wording("practice.numbered", number=start + cell + 1)
                texts[SlotKey("stamp", cell)] = number
                marks += _filled(diagram, [words[question.text] for question in hand])
                pages.append(start // step * len(first.pages) + 1)
            for template in templates[len(hands)]:
                document.add_copy(template, texts, marks)
                marks = []
        for page in _key_pages(style, board, dealt) if with_keys else ():
            document.add(page)
        return document.finish(), pages, first.notes


def _filled(diagram: Diagram, texts: Sequence[Text | None]) -> Iterator[Mark]:
    for corner, text in zip(grid(diagram.position.board).corners, texts, strict=True):
        if text:
            x, y = diagram.at(*corner)
            left, top, width, height = text.rect
            yield Text(Rect(x + left, y + top, width, height), text.lines, text.type)


def _key_pages(style: Style, board: Board, dealt: Sequence[Sequence[Question]]) -> Iterator[Page]:
    """Each board's answers in a grid of the same shape, with dashes to cut along."""
    area, lettering = style.paper.area, style.lettering
    asked = TextStyle(style.sizes.small, align="centre")
    said = TextStyle(style.sizes.small + 2, True, "centre")
    heading = TextStyle(style.sizes.bodies[0], True)
    questions = {question for hand in dealt for question in hand}
    pieces = {word for each in questions for word in (each.answer or each.text).split()}
    needed = max(lettering.widest(pieces, said) + 2 * MM, 12.5 * MM)
    across = max(1, int(area.width / (needed * board.columns + 2 * GAP)))
    width = (area.width / across - 2 * GAP) / board.columns
    # The questions help to find the place, but are not worth a larger key.
    with_questions = all(lettering.width(each.text, asked) < width - 1 * MM for each in questions)

    room = Rect(0.5 * MM, 0.8 * MM, width - 1 * MM, 0)

    @cache
    def answer(text: str, top: float) -> Text:
        type = said if needed <= width else said._replace(size=style.sizes.small)
        return lettering.set(text, room.below(top), type, split_words=True)

    a_sum = lettering.set("1 + 1", room._replace(width=area.width), asked).rect._replace(
        width=room.width
    )

    @cache
    def cell(question: Question) -> list[Text]:
        text = question.text
        if not (with_questions and question.answer):
            return [answer(question.answer or text, room.y)]
        top = (
            Text(a_sum, (text,), asked)
            if _SUM.fullmatch(text)
            else lettering.set(text, room, asked)
        )
        return [top, answer(question.answer, top.rect.bottom)]

    height = max(cell(question)[-1].rect.bottom for question in questions) + 0.8 * MM
    down = int(area.height / (board.rows * height + heading.leading + 2.3 * GAP))
    if not down:
        longest = max((each.answer or "" for each in questions), key=len)
        raise LayoutError(
            f"The answers do not fit on a key. Shorten the longest, such as {quote(longest)}.",
            Advice(" Or use ", Option("no-answers"), "."),
        )
    places, numbers = area.cells(across, down, 0), count(1)
    for start in range(0, len(dealt), len(places)):
        page: Page = []
        for place, hand in zip(places, dealt[start : start + len(places)], strict=False):
            inside = place.inset(GAP)
            title = style.wording("practice.answers", number=next(numbers))
            page += _cuts(place, area)
            line = inside._replace(height=heading.leading)
            page.append(lettering.shrink(title, line, heading, asked.size))
            top = page[-1].rect.bottom + 0.2 * GAP
            for (row, column), question in zip(grid(board).corners, hand, strict=True):
                rect = Rect(inside.x + column * width, top + row * height, width, height)
                page.append(Frame(rect.inset(-0.2), 0.4, 0))
                for (x, y, *size), lines, type in cell(question):
                    page.append(Text(Rect(rect.x + x, rect.y + y, *size), lines, type))
        yield page


def _cuts(place: Rect, area: Rect) -> Iterator[Stroke]:
    """Dashes to the right of a key and below it, but not along the edge of the page."""
    corner = place.right, place.bottom
    if place.right < area.right - 1:
        yield Stroke([(place.right, place.y), corner], 0.5, dashed=True)
    if place.bottom < area.bottom - 1:
        yield Stroke([(place.x, place.bottom), corner], 0.5, dashed=True)
