"""What a topic adds to the board page, and the pages of its answers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from printables.errors import LayoutError
from printables.game import MAX_SIDE, Board
from printables.notes import Message, Note, Option, Phrase
from printables.paper.board_page.spec import InBoxes
from printables.paper.layout.blocks import Block, Heading
from printables.paper.layout.flow import Section, first_fit
from printables.paper.layout.publication import Document, Handout
from printables.paper.model.options import BoardChoice
from printables.paper.parts.answer_keys import Key, key_section
from printables.paper.parts.box_contents import BoxContents
from printables.paper.parts.masthead import Masthead
from printables.paper.parts.practice_rules import practice_rules
from printables.paper.parts.sorted_key import sorted_key
from printables.paper.style import GAP, Style
from printables.practice import Topic

SQUARES = [Board(side, side) for side in range(6, 1, -1)]
# Half a page is twice as wide as it is deep. These run from 4x9 down to 2x2.
_WIDE = [
    Board(rows, columns)
    for rows, widths in {4: (9, 8, 7), 3: (8, 7, 6, 5), 2: (5, 4, 3, 2)}.items()
    for columns in widths
]


class TopicPages:
    """A topic in one style: its boxes' contents, and what they need of a page."""

    def __init__(self, style: Style, topic: Topic) -> None:
        say, self._style = style.wording, style
        self.contents = BoxContents(style, topic.deck)
        aside = say("dice.needed", sides=topic.sides) if topic.sides else ""
        rules = partial(practice_rules, style, topic.game, topic.ask)
        self.needs = InBoxes(self.contents.least_spacing, rules, say(topic.title), aside, topic.ask)

    def blamed(self, error: LayoutError) -> LayoutError:
        return LayoutError(error.message, f", with {self.contents.longest} in a box")

    def largest(self, lay_out: Callable[[Board], object]) -> tuple[Board, str]:
        """The largest usual board that can be laid out, and why, if that is not the first."""
        sizes = _WIDE if self._style.page.per_page == 2 else SQUARES
        room = self._style.paper.area.width / self.needs.least_spacing
        likely = [board for board in sizes if board.columns <= room] or sizes[-1:]
        board = first_fit([*likely, Board(1, 2)], lambda board: (board, lay_out(board)))[0]
        why = f"{board}, to leave room for {self.contents.longest}"
        return board, why * (board != sizes[0])


def most_boxes(choices: Sequence[BoardChoice]) -> int:
    """How many boxes these boards may have between them, or the usual one if there are none."""
    return sum(b.boxes if isinstance(b, Board) else MAX_SIDE**2 for b in choices or SQUARES[:1])


def on_one_square(
    document: Callable[..., Iterable[Handout | Note]], choices: Sequence[BoardChoice]
) -> Iterator[tuple[Phrase, Document]]:
    """What to suggest where chosen boards do not fit. ``document`` takes other ``choices``."""
    for board in SQUARES if choices else ():
        only = Message(Option("size", str(board)), " as the only board")
        yield only, partial(document, choices=[board])


def key_sections(
    style: Style, topics: Sequence[tuple[Topic, str, Sequence[Key]]]
) -> Iterator[Section]:
    """One key for each topic, after its heading, and then any keys to cut out."""
    blocks: list[Block] = []
    for _, heading, keys in topics:
        if questions := [each for key in keys for each in key.hand if each.answer]:
            blocks += Heading(heading, any_word=True), sorted_key(style, questions)
    if blocks:
        head = Masthead(style.wording("puzzles.key"), [style.title("")], "cheering")
        yield Section(head, blocks, gap=GAP, what="an answer")
    if cut := [
        key for topic, _, keys in topics if topic.keys and topic.game == "questions" for key in keys
    ]:
        yield key_section(style, cut)


def topic_name(style: Style, topic: Topic) -> str:
    """Such as "Times tables (2, 5, 10)"."""
    return style.wording(topic.title) + f" ({topic.detail})" * bool(topic.detail)
