"""Practice boards, with a fact or a word in every box, and then their keys."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import count
from typing import NamedTuple

from printables.errors import LayoutError
from printables.game import Board
from printables.notes import Note, note
from printables.paper.board_page.pages import (
    BoardPages,
    InBoxes,
    Players,
    Stamps,
    board_pages,
    resolved,
    seat_texts,
    seated_names,
)
from printables.paper.layout.flow import Section, first_fit
from printables.paper.layout.publication import Handout
from printables.paper.model.marks import Filled, SlotKey
from printables.paper.model.options import BoardChoice
from printables.paper.parts.answer_keys import Key, key_section
from printables.paper.parts.box_contents import BoxContents
from printables.paper.parts.how_to_play import HowToPlay, game_rules
from printables.paper.parts.masthead import Masthead
from printables.paper.parts.practice_rules import PracticeGame, practice_rules
from printables.paper.style import Style
from printables.practice import Question
from printables.text import quote

SQUARES = [Board(side, side) for side in range(6, 1, -1)]
# Half a page is twice as wide as it is deep. These run from 4x9 down to 2x2.
_WIDE = [
    Board(rows, columns)
    for rows, widths in {4: (9, 8, 7), 3: (8, 7, 6, 5), 2: (5, 4, 3, 2)}.items()
    for columns in widths
]


class Topic(NamedTuple):
    """What is in the boxes, and how it is played."""

    title: str
    game: PracticeGame
    aside: str  # Beside the title, in place of the board's size.
    deck: Sequence[Question]
    deal: Callable[[tuple[Board, ...]], Sequence[Sequence[Question]]]  # A hand for each board.


def practice(
    style: Style,
    topic: Topic,
    choices: Sequence[BoardChoice],
    given: Sequence[str],
    seats: int,
    copies: int,
    answers: bool,
) -> Iterator[Handout | Note]:
    """So many copies of each board. With no choices, it is the largest that holds the text."""
    say, step = style.wording, style.page.per_page
    names, contents = seated_names(style, given, seats), BoxContents(style, topic.deck)
    players, total = Players(seats, names, named=all(names)), copies * (len(choices) or 1)
    stamps = _stamps(style, total, shared=step > 1 or (style.page.one_page and len(choices) > 1))
    rules = partial(practice_rules, style, topic.game)
    needs = InBoxes(contents.least_spacing, rules, topic.title, topic.aside)

    @cache
    def pages(boards: tuple[Board, ...], games: int) -> BoardPages:
        try:
            return board_pages(
                style, boards, players, stamps, needs, games if games < step else None
            )
        except LayoutError as error:
            raise LayoutError(error.message, f", with {quote(contents.longest)} in a box") from None

    boards = tuple(resolved(style, choices, players, stamps, needs))
    if not boards:
        sizes = _WIDE if step == 2 else SQUARES
        boards = first_fit(sizes, lambda board: ((board,), pages((board,), min(step, copies))))[0]
        if boards[0] != sizes[0]:
            yield note(f"The board is {boards[0]}, to leave room for {quote(contents.longest)}.")
    sets = [pages(boards, min(step, copies - start)) for start in range(0, copies, step)]
    order = tuple(each.position.board for laid in sets for page in laid.diagrams for each in page)
    hands, numbers = topic.deal(order), count(1)
    seated = seat_texts(style, names, sets[0].games)[0]
    for laid in sets:
        filled: list[Filled] = []
        for index, diagrams in enumerate(laid.diagrams):
            texts, marks = dict(seated), []
            for cell, (diagram, number) in enumerate(zip(diagrams, numbers, strict=False)):
                texts[SlotKey("table", cell)] = str(number)
                texts[SlotKey("stamp", cell)] = say("practice.numbered", number=number)
                marks.append(contents.marks(diagram, hands[number - 1]))
            filled += laid.filled(index, texts, marks)
        yield Handout(filled)
    if sets[0].notes:  # The game is new to the players, so its rules must be somewhere.
        totals = [board.boxes for board in boards]
        ordinary = game_rules(style, totals, junior=style.page.junior, players=seats)
        yield Handout([Section(Masthead(style.title(topic.title)), [HowToPlay(rules(ordinary))])])
        yield note("The rules follow the boards, whose pages have no room for them.")
    if answers:
        titles = (
            say("practice.answers", number=n) if total > 1 else say("puzzles.key") for n in count(1)
        )
        yield Handout([key_section(style, map(Key, titles, order, hands))], [say("puzzles.key")])


def _stamps(style: Style, total: int, shared: bool) -> Stamps:
    """Room for each board's number, which leads to its key. A single board needs none."""
    widest = "8" * len(str(total))
    if total == 1:
        return Stamps()
    if shared:
        return Stamps([style.wording("practice.numbered", number=widest)])
    return Stamps(numbers=[widest], label="practice.board")
