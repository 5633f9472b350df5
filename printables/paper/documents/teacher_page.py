"""The teacher's page: a round's games with room for scores, and where each pupil sits."""

from collections.abc import Iterable, Iterator

from printables.classroom import knockout
from printables.classroom.matching import plain
from printables.classroom.model import Labels, Section, Tournament
from printables.paper.board_page.topics import topic_name
from printables.paper.layout import flow
from printables.paper.layout.blocks import Block, Heading, Paragraph, Stack
from printables.paper.layout.table import Cell, Column, Table
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import Filled, Frame, Mark, SlotKey, TextStyle
from printables.paper.parts.masthead import Masthead
from printables.paper.parts.name_list import Listed, NameList
from printables.paper.parts.ornaments import boxed_number
from printables.paper.style import GAP, Style

_STAGES = {2: "knockout.final", 4: "knockout.semi_final", 8: "knockout.quarter_final"}
_AIRS = (2.4, 2.1, 1.85, 1.65, 1.45)  # Of the rows. They close up only to save a page.
_DOOR_ZOOMS = (2, 1.7, 1.45, 1.25, 1.1, 1)
_SMALL, _LARGE = 18, 100  # Games: more never share a page with the names, or fit on two pages.


def teacher_pages(
    style: Style, tournament: Tournament, section: Section, labels: Labels, answers: str = ""
) -> Iterator[list[Filled]]:
    """One group's round: the teacher's own pages, and then any to pin up.

    ``answers`` are those of the puzzles for a bye, if there are any.
    """
    yield from _games_and_seats(style, tournament, section, labels, answers)
    for bracket in knockout.brackets(tournament, labels) if section.round.knockout else ():
        if bracket.group == section.group:
            from printables.paper.documents.bracket import bracket_pages

            yield bracket_pages(style, bracket)


def _games_and_seats(
    style: Style, tournament: Tournament, section: Section, labels: Labels, answers: str
) -> list[list[Filled]]:
    say, name = style.wording, round_name(style, tournament, section)
    title = style.title(say("sheet.title"))
    head = Masthead(title, [say("teacher.heading")]).over(Heading(name, "name", any_word=True))
    texts = _notes(style, tournament, section, labels, answers)
    notes = Stack([Paragraph(text, any_word=True) for text in texts], GAP / 4)
    columns, rows = _games(style, section, labels)
    games = sum(map(len, rows))

    def scores(airs: Iterable[float], *more: Block) -> list[Filled]:
        ways = ([notes, Table(columns, rows, air=air), *more] for air in airs)
        return _fewest_pages(style, (flow.Section(head, way, gap=GAP) for way in ways))

    airs = _AIRS if games < _LARGE else _AIRS[-2:-1]
    if len(section.tables) < 2:
        return [scores(airs)]
    seats = _seats(style, section, labels)
    finder = Stack([Heading(say("teacher.finder")), NameList(seats, air=0.4)])
    if games <= _SMALL and len(together := scores(_AIRS[:3], finder)) == 1:
        return [together]
    top = Masthead(say("teacher.finder"), [title, name])
    zooms = _DOOR_ZOOMS if games < _LARGE else (1,)
    doors = (
        flow.Section(top, [NameList(seats, "name", air=air)], zooms=zooms, what="a name")
        for air in (0.5, 0.12)[games >= _LARGE :]
    )
    return [scores(airs), _fewest_pages(style, doors)]


def _fewest_pages(style: Style, ways: Iterable[flow.Section]) -> list[Filled]:
    return list(map(Filled, flow.fewest_pages(ways, lambda way: flow.paginate(style, way))))


def _notes(
    style: Style, tournament: Tournament, section: Section, labels: Labels, answers: str
) -> Iterator[str]:
    say, is_knockout = style.wording, section.round.knockout
    resting = [style.quoted(labels[b.pupil]) for b in section.byes if b.friendly == is_knockout]
    if is_knockout:
        yield say("knockout.ties")
        if through := [style.quoted(labels[b.pupil]) for b in section.byes if not b.friendly]:
            yield say("knockout.byes", names=", ".join(through))
    if any(table.friendly for table in section.tables):
        yield say("teacher.friendlies")
    if style.page.record and section.tables and not answers:
        table = section.tables[-1].number
        yield from (say("teacher.recorder", name=name, table=table) for name in resting)
    else:
        yield from (say("teacher.bye", name=name) for name in resting)
    if section.byes:
        yield answers
    away = set(section.round.absent)
    everybody = tournament.pupils if away else ()
    if absent := [p.id for p in everybody if p.id in away and p.group == section.group]:
        yield say("teacher.absent", names=", ".join(style.quoted(labels[p]) for p in absent))
    if topic := section.round.topic:
        yield topic_name(style, topic)
    if style.page.scannable:
        yield say("scan.teacher")


def _games(
    style: Style, section: Section, labels: Labels
) -> tuple[list[Column], list[list[list[Cell]]]]:
    """The columns of the table of games, and each pair's rows."""
    say = style.wording
    ids = (game.id for table in section.tables for game in table.games)
    sizes = {board: f"{board.rows} × {board.columns}" for board in section.round.boards}
    # Where the type is large for the paper, names need the room. The ID tells the boards apart.
    wide = style.paper.area.width > 45 * style.sizes.caption
    score = Column(say("sheet.score") * wide, "0" * (3 + 2 * wide), "centre", draw=_score_box)
    digits = len(str(max((table.number for table in section.tables), default=1)))
    columns = [
        Column(say("teacher.table"), "0" * (digits + 1), "centre", draw=_table_number),
        Column(say("teacher.game"), max(ids, key=len, default="R") + "0"),
        *[Column(say("teacher.board"), max(sizes.values(), key=len, default="") + " ")] * wide,
        # Each name stands next to its own box, however short it is.
        Column(say("teacher.first"), align="right", bold=True),
        score,
        score,
        Column(say("teacher.second")),
        Column(say("teacher.page"), "00000", "right"),
    ]
    rows: list[list[list[Cell]]] = [
        [
            [
                *("" if index else str(table.number), game.id, *[sizes[game.size]] * wide),
                *(labels[game.first], *["" if table.friendly else "box"] * 2),
                labels[game.second] + (f", {labels[table.third]}" if table.third else ""),
                SlotKey("page number", game.id),
            ]
            for index, game in enumerate(table.games)
        ]
        for table in section.tables
    ]
    return columns, rows


def _table_number(number: str, cell: Rect, type: TextStyle) -> list[Mark]:
    return boxed_number(number, cell.middle, type.size) if number else []


def _score_box(wanted: str, cell: Rect, type: TextStyle) -> list[Mark]:
    clear = 1 + (cell.height - type.leading) / 8
    box = cell.below(cell.y + clear).above(cell.bottom - clear)
    return [Frame(box, 0.7, 0)] if wanted else []


def _seats(style: Style, section: Section, labels: Labels) -> list[Listed]:
    """Who sits where, in alphabetical order."""
    # Whoever wins by forfeit may go on to a friendly.
    at = {
        pupil: table.number
        for table in sorted(section.tables, key=lambda t: t.friendly)
        for pupil in table.seated
    }
    seats = [(labels[pupil], str(number)) for pupil, number in at.items()]
    seats += [(labels[bye.pupil], style.wording("knockout.bye")) for bye in section.byes]
    seats.sort(key=lambda seat: plain(seat[0]))
    return [Listed(style.quoted(name), table) for name, table in seats]


def round_name(
    style: Style, tournament: Tournament, section: Section, friendly: bool = False
) -> str:
    """Such as "Round 2" or "6B  ·  Semi-final"."""
    say, group = style.wording, style.lettering.or_blank(section.group)
    name = say("class.round", round=section.round.number)
    if friendly:
        name = say("class.friendly")
    elif stage := knockout.stage(tournament, section.round, section.group):
        name = say(_STAGES[stage]) if stage in _STAGES else say("knockout.last", pupils=stage)
    return f"{style.quoted(group)}  ·  {name}" if group else name
