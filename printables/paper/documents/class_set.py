"""A class set: the teacher's pages, then each pair's sheet, then the spares."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import repeat
from typing import TYPE_CHECKING

from printables.classroom.model import Labels, Section, Table, Tournament
from printables.errors import LayoutError
from printables.game import Board
from printables.notes import Advice, Note, Option, note
from printables.paper.board_page import pages
from printables.paper.board_page.pages import BoardPages, Players, Stamps, board_pages, seat_texts
from printables.paper.board_page.scannable import code_texts
from printables.paper.documents.teacher_page import round_name, teacher_pages
from printables.paper.layout.flow import first_fit
from printables.paper.layout.publication import Handout
from printables.paper.model.marks import Filled, Page, SlotKey
from printables.paper.model.options import PER_PAGE, BoardChoice, Selection
from printables.paper.model.sheet_code import game_digest
from printables.paper.style import Style

if TYPE_CHECKING:
    from printables.strategy.themes import Puzzle

TOO_MANY = Advice(
    " Print fewer ", Option("rounds"), ", ", Option("spares"), " or sizes, or split the roster."
)
_UNSCANNABLE = "cannot be scanned: type its scores."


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
    say, sheets = style.wording, _Sheets(style, tournament, sections, labels)
    piles = defaultdict(list)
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
        for section, name in pile:
            friendly = round_name(style, tournament, section, friendly=True)
            for table in section.tables:
                if selection.tables is None or table.stem in selection.tables:
                    filled = sheets.filled(section, table, friendly if table.friendly else name)
                    first, second = map(sheets.called, table.pair)
                    pair = say("class.pair", first=first, second=second)
                    title = f"{say('class.table', table=table.number)}: {pair}"
                    yield Handout(filled, [name, title])
            for pupil in (bye.pupil for bye in section.byes if puzzles):
                if selection.byes is None or pupil in selection.byes:
                    texts = {SlotKey("stamp", 0): name, SlotKey("name", 0): greetings[pupil]}
                    title = say("teacher.bye", name=sheets.called(pupil))
                    yield Handout([Filled(bye_page, texts)], [name, title])
    if spares:
        spare = sheets.spare()
        yield Handout(spare, [say("class.spares")])
        yield from repeat(Handout(spare), spares - 1)
    yield from sheets.notes


def class_boards(style: Style, choices: Sequence[BoardChoice], labels: Labels) -> list[Board]:
    """The boards to draw rounds with. Raises LayoutError if a pair's pages cannot hold them."""
    names = list(map(style.lettering.or_blank, labels.values()))
    stamp = _stamp(style, style.wording("class.round", round=10), 10, "R10-T10-A")
    room = Players(2, names, named=all(names)), Stamps([stamp], ["100"])
    boards = pages.resolved(style, choices, *room)
    board_pages(style, boards, *room)
    return boards


class _Sheets:
    """Fills in each table's pages. Tables that need the same layout share it."""

    def __init__(
        self, style: Style, tournament: Tournament, sections: Sequence[Section], labels: Labels
    ) -> None:
        self._style, self._tournament, self._sections = style, tournament, sections
        here = {pupil for each in sections for table in each.tables for pupil in table.pair}
        here.update(bye.pupil for each in sections for bye in each.byes)
        here.update(*(each.round.absent for each in sections))
        or_blank = style.lettering.or_blank
        self.labels = {id: or_blank(label) if id in here else label for id, label in labels.items()}
        self.notes: list[Note] = []
        self._names = tournament.names()
        self._large = {pupil.id for pupil in tournament.pupils if pupil.large_print}
        self._layout = cache(self._lay_out)

    def called(self, pupil: int) -> str:
        """The name for a bookmark, which needs no font."""
        return self.labels[pupil] or self._names[pupil]

    def filled(self, section: Section, table: Table, round: str) -> list[Filled]:
        first, second = table.pair
        names, large = (self.labels[first], self.labels[second]), self._is_large(table)
        scannable = self._style.page.scannable and not table.friendly
        if large and self._style.page.scannable:
            which = f"Table {table.number}" + f" of {table.group}" * bool(table.group)
            self.notes.append(note(f"{which} is in large print, which {_UNSCANNABLE}"))
        style, laid = self._layout(large, scannable and not large, all(names))
        seats, filled = seat_texts(style, names, laid.games), []
        for index in range(len(laid.boards)):
            games = table.games[index * laid.games : (index + 1) * laid.games]
            game, ids = games[0], [game.id for game in games]
            texts = seats[game.first != first] | {SlotKey("table", 0): str(table.number)}
            for cell, id in enumerate(ids):
                texts[SlotKey("stamp", cell)] = _stamp(style, round, table.number, id)
            if style.page.scannable:  # The code has the results file's names, whatever is printed.
                players = self._names[game.first], self._names[game.second]
                digest = game_digest(game.id, game.size, *players, section.round.mark)
                texts |= code_texts(style, game.size, digest)
            filled += laid.filled(index, texts, ids=ids)
        return filled

    def spare(self) -> list[Filled]:
        if self._style.page.scannable:
            self.notes.append(note(f"A spare sheet belongs to no game, so it {_UNSCANNABLE}"))
        style, laid = self._layout(False, False, False)
        blank = seat_texts(style, ("", ""), laid.games)[0]
        return [page for index in range(len(laid.boards)) for page in laid.filled(index, blank)]

    def _is_large(self, table: Table) -> bool:
        return not self._large.isdisjoint(table.pair)

    def _lay_out(self, large: bool, scannable: bool, named: bool) -> tuple[Style, BoardPages]:
        """Each layout has room for every table, so that one printed again looks as it did."""
        style = replace(self._style, page=replace(self._style.page, scannable=scannable))
        pupils, stamps = set[int](), set[str]()
        for each in self._sections:
            tables = [table for table in each.tables if self._is_large(table) == large]
            pupils.update(*(table.pair for table in tables))
            pupils.update(bye.pupil for bye in each.byes if not large)
            for friendly in {table.friendly for table in tables}:
                longest = max(reversed(tables), key=lambda table: len(table.games[-1].id))
                name = round_name(style, self._tournament, each, friendly)
                stamps.add(_stamp(style, name, longest.number, longest.games[-1].id))
        most = max((t.number for each in self._sections for t in each.tables), default=1)
        players = Players(2, [self.labels[pupil] for pupil in sorted(pupils)], named)
        round, room = self._sections[0].round, Stamps(stamps, [str(most)])

        def lay_out(way: Style) -> tuple[Style, BoardPages]:
            # With fewer games to a page than the round was drawn with, a board has more pages.
            step = round.per_page if round.per_page % way.page.per_page else way.page.per_page
            return way, board_pages(way, round.boards[::step], players, room)

        if large and not style.large_print:
            try:
                chosen, laid = first_fit(_enlarged(style), lay_out)
            except LayoutError as error:
                raise LayoutError(f"at a table in large print, {error}") from None
            if chosen.page != style.page:
                option = Option("one-page" if style.page.one_page else "per-page")
                more = "A table in large print has no room for ", option, ", so it has more pages."
                self.notes.append(note(*more))
        else:
            chosen, laid = lay_out(style)
        self.notes += laid.notes
        return chosen, laid


def _enlarged(style: Style) -> Iterator[Style]:
    """Somebody needs large print, so saving paper gives way to it."""
    page = style.page
    for per_page in (number for number in reversed(PER_PAGE) if page.per_page % number == 0):
        for one_page in dict.fromkeys((page.one_page, False)):
            looser = replace(page, per_page=per_page, one_page=one_page)
            yield replace(style, large_print=True, page=looser)


def _stamp(style: Style, round: str, table: int, game: str) -> str:
    say = style.wording
    return f"{round}  ·  {say('class.table', table=table)}  ·  {say('class.game', game=game)}"
