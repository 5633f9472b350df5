"""Practice boards, with a fact or a word in every box, and then their key."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import count

from printables.errors import LayoutError
from printables.game import Board
from printables.notes import Note, note
from printables.paper.board_page.pages import (
    BoardPages,
    Players,
    Stamps,
    board_pages,
    resolved,
    seat_texts,
    seated_names,
)
from printables.paper.board_page.topics import TopicPages, key_sections, topic_name
from printables.paper.layout.flow import Section
from printables.paper.layout.publication import Handout
from printables.paper.model.marks import Filled, SlotKey
from printables.paper.model.options import BoardChoice
from printables.paper.parts.answer_keys import Key
from printables.paper.parts.how_to_play import HowToPlay, game_rules
from printables.paper.parts.masthead import Masthead
from printables.paper.style import Style
from printables.practice import Question, Topic


def practice(
    style: Style,
    topic: Topic,
    deal: Callable[[tuple[Board, ...]], Sequence[Sequence[Question]]],
    choices: Sequence[BoardChoice],
    given: Sequence[str],
    seats: int,
    copies: int,
    answers: bool,
) -> Iterator[Handout | Note]:
    """So many copies of each board. With no choices, it is the largest that holds the text."""
    say, step = style.wording, style.page.per_page
    names, shown = seated_names(style, given, seats), TopicPages(style, topic)
    players, total = Players(seats, names, named=all(names)), copies * (len(choices) or 1)
    stamps = _stamps(style, total, shared=step > 1 or (style.page.one_page and len(choices) > 1))
    needs, contents = shown.needs, shown.contents

    @cache
    def pages(boards: tuple[Board, ...], games: int) -> BoardPages:
        try:
            return board_pages(
                style, boards, players, stamps, needs, games if games < step else None
            )
        except LayoutError as error:
            raise shown.blamed(error) from None

    boards = tuple(resolved(style, choices, players, stamps, needs))
    if not boards:
        board, why = shown.largest(lambda board: pages((board,), min(step, copies)))
        boards = (board,)
        yield from [note(f"The board is {why}.")] * bool(why)
    sets = [pages(boards, min(step, copies - start)) for start in range(0, copies, step)]
    order = tuple(each.position.board for laid in sets for page in laid.diagrams for each in page)
    hands, numbers = deal(order), count(1)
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
        yield Handout(
            [Section(Masthead(style.title(needs.title)), [HowToPlay(needs.rules(ordinary))])]
        )
        yield note("The rules follow the boards, whose pages have no room for them.")
    if answers:
        titles = (
            say("practice.answers", number=n) if total > 1 else say("puzzles.key") for n in count(1)
        )
        keys = [(topic, topic_name(style, topic), [*map(Key, titles, order, hands)])]
        yield Handout(key_sections(style, keys), [say("puzzles.key")])


def _stamps(style: Style, total: int, shared: bool) -> Stamps:
    """Room for each board's number, which leads to its key. A single board needs none."""
    widest = "8" * len(str(total))
    if total == 1:
        return Stamps()
    if shared:
        return Stamps([style.wording("practice.numbered", number=widest)])
    return Stamps(numbers=[widest], label="practice.board")
