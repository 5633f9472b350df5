"""A class set: the teacher's pages, then each pair's sheet, then the spares."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from printables.classroom.model import Labels, Section, Tournament
from printables.game import Board
from printables.notes import Advice, Note, Option
from printables.paper.board_page import pages
from printables.paper.board_page.pages import Players, board_pages
from printables.paper.board_page.topics import TopicPages, key_sections
from printables.paper.documents.table_sheets import TableSheets, contest_stamps
from printables.paper.documents.teacher_page import round_name, teacher_pages
from printables.paper.layout.publication import Handout
from printables.paper.model.marks import Filled, Page, SlotKey
from printables.paper.model.options import BoardChoice, Selection
from printables.paper.style import Style
from printables.practice import Topic

if TYPE_CHECKING:
    from printables.strategy.themes import Puzzle

TOO_MANY = Advice(
    " Print fewer ", Option("rounds"), ", ", Option("spares"), " or sizes, or split the roster."
)


def class_set(
    style: Style,
    tournament: Tournament,
    sections: Sequence[Section],
    labels: Labels,
    *,
    spares: int = 0,
    by_group: bool = False,
    selection: Selection = Selection(),
    puzzles: "Sequence[Puzzle]" = (),
) -> Iterator[Handout | Note]:
    """With ``by_group``, each group's sheets follow its teacher's page. Byes get ``puzzles``."""
    topics = {each.group: each.round.topic for each in sections if each.round.topic}
    say, sheets = style.wording, TableSheets(style, tournament, sections, labels, topics)
    piles, keys = defaultdict(list), list(key_sections(style, sheets.keys(named_groups=False)))
    for section in sections:
        piles[section.group * by_group].append((section, round_name(style, tournament, section)))
    greetings = {
        bye.pupil: say("class.bye", name=style.quoted(sheets.labels[bye.pupil]))
        for section in (sections if puzzles else ())
        for bye in section.byes
    }
    bye_page, answers = Page(), ""
    if greetings:
        from printables.paper.documents.puzzles import bye_puzzles

        rounds = {name for pile in piles.values() for _, name in pile}
        bye_page, answers = bye_puzzles(style, puzzles, greetings.values(), rounds)
    for group, pile in piles.items():
        heading = "  ·  ".join(filter(None, (group, say("teacher.heading"))))
        for section, name in pile if selection.teacher else ():
            own, *to_pin_up = teacher_pages(style, tournament, section, sheets.labels, answers)
            yield Handout(own, [heading, *[name] * (len(pile) > 1 or section.round.knockout)])
            yield from map(Handout, to_pin_up)
        if selection.teacher and keys:
            yield Handout(keys, [say("puzzles.key")])
            keys = []
        for section, name in pile:
            friendly = round_name(style, tournament, section, friendly=True)
            for table in section.tables:
                if selection.tables is None or table.stem in selection.tables:
                    yield sheets.handout(section, table, friendly if table.friendly else name, name)
            for pupil in (bye.pupil for bye in section.byes if puzzles):
                if selection.byes is None or pupil in selection.byes:
                    texts = {SlotKey("stamp", 0): name, SlotKey("name", 0): greetings[pupil]}
                    title = say("teacher.bye", name=sheets.called(pupil))
                    yield Handout([Filled(bye_page, texts)], [name, title])
    yield from sheets.spares(spares)
    yield from sheets.notes


def class_boards(
    style: Style, choices: Sequence[BoardChoice], labels: Labels, topic: Topic | None = None
) -> list[Board]:
    """The boards to draw rounds with. Raises LayoutError if a pair's pages cannot hold them."""
    names = list(map(style.lettering.or_blank, labels.values()))
    players, stamps = Players(2, names, named=all(names)), contest_stamps(style)
    needs = TopicPages(style, topic).needs if topic else None
    boards = pages.resolved(style, choices, players, stamps, needs)
    board_pages(style, boards, players, stamps, needs)
    return boards
