"""The teacher's page: a round's games with room for scores, and where each pupil sits."""

from collections.abc import Iterator
from itertools import product

from printables.classroom import knockout
from printables.classroom.matching import plain
from printables.classroom.model import Game, Labels, Section, Tournament
from printables.paper.board_page.pages import printed_title
from printables.paper.model.geometry import MM
from printables.paper.model.marks import Page, SlotKey, TextStyle, extent
from printables.paper.model.options import PageOptions
from printables.paper.parts.masthead import masthead
from printables.paper.parts.table import Cell, Column, DeferredCell, Listed, name_list, table_pages
from printables.paper.style import GAP, Style

_STAGES = {2: "knockout.final", 4: "knockout.semi_final", 8: "knockout.quarter_final"}
_DOOR_SIZES = (32, 28, 24, 21, 18, 16, 14)  # For a list on a page of its own.
_ONE_PAGE = 150  # More names than this cannot fit, whatever the type.


def teacher_pages(
    style: Style,
    options: PageOptions,
    tournament: Tournament,
    section: Section,
    labels: Labels,
    answers: str = "",
) -> list[Page]:
    """One group's round. ``answers`` are those of the puzzles for a bye, if there are any.

    Page numbers are slots, keyed by game ID, as they depend on how long these pages run.
    """
    say, name = style.wording, round_name(style, tournament, section)
    notes = [name, *_round_notes(style, section, labels, answers, options.record)]
    if away := set(section.round.absent):
        absent = [p.id for p in tournament.pupils if p.id in away and p.group == section.group]
        names = ", ".join(style.quoted(labels[pupil]) for pupil in absent)
        notes += [say("teacher.absent", names=names)] * bool(absent)
    if options.scannable:
        notes.append(say("scan.teacher"))
    games = [game for table in section.tables for game in table.games]
    longest = max((game.id for game in games), key=len, default="R")
    sizes = {board: f"{board.rows} × {board.columns}" for board in section.round.boards}
    size = max(style.sizes.small, 10)
    # Where the type is large for the paper, names need the room. The ID tells the boards apart.
    wide = style.paper.area.width > 45 * size
    score = Column(
        say("sheet.score") if wide else "", "0000" if wide else "000", "centre", ruled=True
    )
    digits = len(str(max((table.number for table in section.tables), default=1)))
    columns = [
        Column(say("teacher.table"), "0" * (digits + 1), "centre", boxed=True),
        Column(say("teacher.game"), longest + "0"),
        *[Column(say("teacher.board"), max(sizes.values(), key=len, default="") + " ")] * wide,
        # Each name ends at its own box, however short it is.
        Column(say("teacher.first"), align="right", bold=True),
        score,
        Column(say("teacher.second"), align="right"),
        score,
        Column(say("teacher.page"), "00000", "right"),
    ]

    def row(number: str, game: Game, box: Cell) -> list[Cell]:
        page = DeferredCell(SlotKey("page number", game.id))
        players = labels[game.first], box, labels[game.second], box
        return [number, game.id, *[sizes[game.size]] * wide, *players, page]

    blocks = (
        [
            row("" if n else str(t.number), g, "" if t.friendly else None)
            for n, g in enumerate(t.games)
        ]
        for t in section.tables
    )
    heading = printed_title(style, options), say("teacher.heading")
    pages = table_pages(style, heading, notes, columns, blocks, size)
    if len(section.tables) > 1:
        _add_finder(style, pages, heading[0], name, section, labels)
    return pages


def _round_notes(
    style: Style, section: Section, labels: Labels, answers: str, record: bool
) -> Iterator[str]:
    say, is_knockout = style.wording, section.round.knockout
    resting = [style.quoted(labels[b.pupil]) for b in section.byes if b.friendly == is_knockout]
    if is_knockout:
        yield say("knockout.ties")
        if through := [style.quoted(labels[b.pupil]) for b in section.byes if not b.friendly]:
            yield say("knockout.byes", names=", ".join(through))
    if any(table.friendly for table in section.tables):
        yield say("teacher.friendlies")
    if record and section.tables and not answers:
        table = section.tables[-1].number
        yield from (say("teacher.recorder", name=name, table=table) for name in resting)
    else:
        yield from (say("teacher.bye", name=name) for name in resting)
    if section.byes and answers:
        yield answers


def _add_finder(
    style: Style, pages: list[Page], title: str, round: str, section: Section, labels: Labels
) -> None:
    """Add an alphabetical list of who sits where: under the games, or else as a door poster."""
    say, area, small = style.wording, style.paper.area, style.sizes.small
    seats = [(labels[pupil], str(t.number)) for t in section.tables for pupil in t.pair]
    seats += [(labels[bye.pupil], say("knockout.bye")) for bye in section.byes]
    seats.sort(key=lambda seat: plain(seat[0]))
    entries = [Listed(style.quoted(name), table) for name, table in seats]
    may_fit = len(entries) < _ONE_PAGE
    heading = style.heading(say("teacher.finder"), area.below(extent(pages[-1]).bottom + GAP / 2))
    room = area.below(heading.rect.bottom + 0.5 * MM)
    for size in (small + 3, small + 1, small) if may_fit else ():
        under, *more = name_list(style, entries, TextStyle(size), room, area)
        if not more:
            pages[-1] += (heading, *under)
            return
    top, room = masthead(style, say("teacher.finder"), title, round)
    sizes = [size for size in _DOOR_SIZES if size >= small]
    for size, air in product(sizes, (0.6, 0.35, 0.12)) if may_fit else [(sizes[-1], 0.12)]:
        if len(lists := name_list(style, entries, TextStyle(size), room, room, air)) == 1:
            break
    pages += (top + each for each in lists)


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
