"""A lesson for a class: the adult's page, the keys, and a named board for each table."""

from collections.abc import Iterator, Mapping, Sequence

from printables.classroom.model import Labels, Round, Tournament
from printables.notes import Note
from printables.paper.board_page.topics import key_sections, topic_name
from printables.paper.documents.table_sheets import TableSheets
from printables.paper.layout.blocks import Block, Heading, Paragraph, Stack
from printables.paper.layout.flow import Section
from printables.paper.layout.publication import Handout
from printables.paper.layout.table import Cell, Column, Table
from printables.paper.model.marks import SlotKey
from printables.paper.parts.how_to_play import HowToPlay, game_rules
from printables.paper.parts.masthead import Masthead
from printables.paper.parts.practice_rules import practice_rules
from printables.paper.style import GAP, Style
from printables.practice import Topic

_ONE_PAGE = 40  # Tables. More never fit, whatever the size of the type.


def class_lesson(
    style: Style,
    tournament: Tournament,
    labels: Labels,
    topics: Mapping[str, Topic | None],
    spares: int,
) -> Iterator[Handout | Note]:
    """Groups are named only on the adult's pages, as a name may say how able one is."""
    say, rounds = style.wording, tournament.rounds
    sections = [each for round in rounds for each in round.sections()]
    sheets = TableSheets(style, tournament, sections, labels, topics, lesson=True)
    pages = [_adults_page(style, tournament, round, sheets.labels, topics) for round in rounds]
    yield Handout(pages, [say("teacher.heading")], reader="adult")
    if keys := list(key_sections(style, sheets.keys(named_groups=True))):
        yield Handout(keys, [say("puzzles.key")], reader="adult")
    for section in sections:
        name = say("class.round", round=section.round.number) * (len(rounds) > 1)
        yield from (sheets.handout(section, table, name, name) for table in section.tables)
    yield from sheets.spares(spares)
    yield from sheets.notes


def _adults_page(
    style: Style,
    tournament: Tournament,
    round: Round,
    labels: Labels,
    topics: Mapping[str, Topic | None],
) -> Section:
    say, quoted = style.wording, style.quoted
    name = say("class.round", round=round.number) * (len(tournament.rounds) > 1)
    head = Masthead(style.title(say("lesson_plan.title")), [say("teacher.heading"), name])
    groups = {each.group: style.lettering.or_blank(each.group) for each in round.sections()}
    lines = []
    for group, shown in groups.items():
        what = (
            topic_name(style, topic) if (topic := topics.get(group)) else say("lesson_plan.plain")
        )
        task = f". {topic.ask}" if topic and topic.ask else ""
        lines.append(f"{quoted(shown)}: " * bool(group) + what + task)
    if round.absent:
        lines.append(
            say("teacher.absent", names=", ".join(quoted(labels[p]) for p in round.absent))
        )
    widest = max(
        groups.values(), key=lambda text: style.lettering.width(text, style.text("caption"))
    )
    grouped = any(groups)
    columns = [
        Column(say("teacher.table"), "0000", "centre", bold=True),
        *[Column(say("lesson_plan.group"), f"{widest} " if len(widest) < 16 else "")] * grouped,
        Column(say("lesson_plan.pupils")),
        Column(say("teacher.page"), "00000", "right"),
    ]
    rows: list[list[list[Cell]]] = [
        [
            [
                str(table.number),
                *[groups[table.group]] * grouped,
                "  ·  ".join(quoted(labels[pupil]) for pupil in table.seated),
                SlotKey("page number", table.games[0].id),
            ]
            for table in section.tables
        ]
        for section in round.sections()
    ]
    blocks: list[Block] = [
        Heading(say("lesson_plan.topics")),
        Stack([Paragraph(line, any_word=True) for line in lines], GAP / 4),
        Heading(say("lesson_plan.seats")),
        Table(columns, rows, "body", air=1.3),
        *_rules(style, round, [topics.get(group) for group in groups]),
    ]
    zooms = (1.1, 1, 0.9, 0.82) if len(round.tables) < _ONE_PAGE else (1,)
    return Section(head, blocks, gap=GAP / 2, zooms=zooms)


def _rules(style: Style, round: Round, topics: Sequence[Topic | None]) -> Iterator[Block]:
    """The rules of the first game in full. Those of any other are on its pupils' pages."""
    totals = [game.size.boxes for table in round.tables for game in table.games]
    rules = game_rules(style, totals, named=True)
    if topic := next(filter(None, topics), None):
        rules = practice_rules(style, topic.game, topic.ask, rules)
    if any(table.third for table in round.tables):
        rules = rules._replace(start=f"{rules.start} {style.wording('lesson_plan.three')}")
    yield HowToPlay(rules)
