"""A class set: the teacher's pages, then each pair's sheet, then the spares."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from printables.classroom import knockout
from printables.classroom.model import Game, Labels, Section, Table, Tournament
from printables.errors import InputError, LayoutError
from printables.notes import Advice, Note, Option, note
from printables.paper.board_page.pages import (
    PairPages,
    pair_pages,
    printed_title,
    seat_texts,
    title_of,
)
from printables.paper.board_page.scannable import check_scannable, code_texts
from printables.paper.documents.advice import fit_or_advise
from printables.paper.documents.printed import Printed, Selection
from printables.paper.documents.teacher_page import round_name, teacher_pages
from printables.paper.model.marks import Page, SlotKey
from printables.paper.model.options import PER_PAGE, PageOptions
from printables.paper.model.page_map import Placed, board_maps, scannable_map
from printables.paper.model.sheet_code import game_digest
from printables.paper.pdf.document import Document, Template, check_page_count
from printables.paper.style import Style
from printables.progress import OnProgress, tracked

if TYPE_CHECKING:
    from printables.strategy.themes import Puzzle

TOO_MANY = Advice(
    " Print fewer ", Option("rounds"), ", ", Option("spares"), " or sizes, or split the roster."
)


class _Layout(NamedTuple):
    """What makes tables' sheets differ, beyond their names and stamps."""

    large_print: bool = False
    scannable: bool = False
    named: bool = False  # Whether both names are printed. One that no font has is left blank.


class _TeacherPages(NamedTuple):
    section: Section
    pages: list[Page]
    is_bracket: bool = False


class _PairSheet(NamedTuple):
    section: Section
    table: Table
    layout: _Layout


class _ByeSheet(NamedTuple):
    section: Section
    pupil: int


_Part = _TeacherPages | _PairSheet | _ByeSheet  # Each starts on a leaf of its own.


class ClassSet:
    """Some rounds' pages, laid out and numbered but not yet drawn.

    With ``by_group``, each group's sheets follow its own teacher's page. ``puzzles`` are for byes.
    """

    def __init__(
        self,
        style: Style,
        options: PageOptions,
        tournament: Tournament,
        sections: Sequence[Section],
        labels: Labels,
        *,
        spares: int = 0,
        by_group: bool = False,
        selection: Selection = Selection(),
        puzzles: "Sequence[Puzzle]" = (),
    ) -> None:
        check_scannable(style, options)
        check_page_count(spares, TOO_MANY)
        self._style, self._options, self._tournament = style, options, tournament
        self._sections, self._spares, self._by_group = sections, spares, by_group
        self._selection, self._puzzles = selection, puzzles
        self._names = tournament.names()
        self._labels = {id: style.lettering.or_blank(label) for id, label in labels.items()}
        self._large = {pupil.id for pupil in tournament.pupils if pupil.large_print}
        self._parts, self._layouts, self._bye_page = fit_or_advise(style, options, self._lay_out)
        if not self._starts[-1] - 1:
            raise InputError("There is nothing to print. Choose a table or the teacher's page.")
        check_page_count(self._starts[-1] - 1, TOO_MANY)
        here = {p for each in sections for table in each.tables for p in table.pair}
        here.update(bye.pupil for each in sections for bye in each.byes)
        here.update(*(each.round.absent for each in sections))
        texts = [label for id, label in labels.items() if id in here]
        texts += (each.group for each in sections)
        self.notes = [
            *dict.fromkeys(each for layout in self._layouts.values() for each in layout.notes),
            *style.lettering.blank_warnings(texts),
            *style.lettering.title_warnings(title_of(style, options)),
            *(self._not_scannable() if options.scannable else ()),
        ]

    def _lay_out(
        self, style: Style, options: PageOptions
    ) -> tuple[list[_Part], dict[_Layout, PairPages], Page]:
        """The parts in order, each layout that they need, and the page for a bye."""
        piles = defaultdict(list)
        for section in self._sections:
            piles[self._pile(section)].append(section)
        handouts = {
            name: [p for s in pile for p in self._handouts(s)] for name, pile in piles.items()
        }
        needed = [
            p.layout for parts in handouts.values() for p in parts if isinstance(p, _PairSheet)
        ]
        needed += [_Layout()] * bool(self._spares)
        layouts = {each: self._pair_pages(style, options, each) for each in dict.fromkeys(needed)}
        page: Page = []
        answers = ""
        if self._puzzles and (resting := [s for s in self._sections if s.byes]):
            from printables.paper.documents.worksheet import bye_page, short_answers

            greetings = {self._greeting(style, bye.pupil) for s in resting for bye in s.byes}
            stamps = {self._round_name(style, each) for each in resting}
            page, shown = bye_page(style, self._puzzles, greetings, stamps)
            answers = short_answers(style, shown)
        parts: list[_Part] = []
        for name, pile in piles.items():
            for section in pile if self._selection.teacher else ():
                parts += self._teacher_pages(style, options, section, answers)
            parts += handouts[name]
        return parts, layouts, page

    def _pile(self, section: Section) -> str:
        return section.group if self._by_group else ""

    def _handouts(self, section: Section) -> Iterator[_Part]:
        _, tables, byes = self._selection
        for table in section.tables:
            if tables is None or table.stem in tables:
                one, other = table.pair
                large = one in self._large or other in self._large
                scannable = self._options.scannable and not large and not table.friendly
                named = bool(self._labels[one] and self._labels[other])
                yield _PairSheet(section, table, _Layout(large, scannable, named))
        for bye in section.byes if self._puzzles else ():
            if byes is None or bye.pupil in byes:
                yield _ByeSheet(section, bye.pupil)

    def _teacher_pages(
        self, style: Style, options: PageOptions, section: Section, answers: str
    ) -> Iterator[_Part]:
        tournament, title = self._tournament, printed_title(style, options)
        pages = teacher_pages(style, options, tournament, section, self._labels, answers)
        yield _TeacherPages(section, pages)
        for bracket in (
            knockout.brackets(tournament, self._labels) if section.round.knockout else ()
        ):
            if bracket.group == section.group:
                from printables.paper.documents.bracket import bracket_pages

                yield _TeacherPages(section, bracket_pages(style, bracket, title), is_bracket=True)

    def _round_name(self, style: Style, section: Section, friendly: bool = False) -> str:
        return round_name(style, self._tournament, section, friendly)

    def _greeting(self, style: Style, pupil: int) -> str:
        return style.wording("class.bye", name=style.quoted(self._labels[pupil]))

    def _pair_pages(self, style: Style, options: PageOptions, layout: _Layout) -> PairPages:
        """One layout, with room for every table, so that one printed again looks as it did."""
        pupils, stamps = set[int](), set[str]()
        for each in self._sections:
            tables = [
                t for t in each.tables if self._large.isdisjoint(t.pair) != layout.large_print
            ]
            pupils.update(*(table.pair for table in tables))
            pupils.update(bye.pupil for bye in each.byes if not layout.large_print)
            for friendly in {table.friendly for table in tables}:
                longest = max(reversed(tables), key=lambda table: len(table.games[-1].id))
                start = _stamp_start(style, self._round_name(style, each, friendly), longest)
                stamps.add(_stamp(style, start, longest.games[-1]))
        names = [self._labels[pupil] for pupil in sorted(pupils)]
        numbers = [str(max((t.number for s in self._sections for t in s.tables), default=1))]
        options = replace(options, scannable=layout.scannable)
        if layout.large_print and not style.large_print:
            return _enlarged(
                replace(style, large_print=True), options, names, stamps, numbers, layout.named
            )
        return pair_pages(style, options, names, stamps, numbers, named=layout.named)

    def _not_scannable(self) -> Iterator[Note]:
        for part in self._parts:
            if isinstance(part, _PairSheet) and part.layout.large_print:
                table = f"Table {part.table.number}" + f" of {part.table.group}" * bool(
                    part.table.group
                )
                yield note(f"{table} is in large print, which cannot be scanned: type its scores.")
        if self._spares:
            yield note(
                "A spare sheet belongs to no game, so it cannot be scanned: type its scores."
            )

    @cached_property
    def _starts(self) -> list[int]:
        """The first page of each part and of each spare, and then the page after the last."""
        counts = {layout: pages.page_count for layout, pages in self._layouts.items()}
        lengths = [
            counts[p.layout]
            if isinstance(p, _PairSheet)
            else 1
            if isinstance(p, _ByeSheet)
            else len(p.pages)
            for p in self._parts
        ]
        lengths += [counts[_Layout()]] * self._spares if self._spares else []
        # With duplex, a blank page keeps the next pair off the back of the last.
        return list(
            accumulate((n + n % 2 * self._tournament.settings.duplex for n in lengths), initial=1)
        )

    @cached_property
    def page_map(self) -> dict[str, Placed]:
        """Where each game's board is, by its ID."""
        paper = self._style.paper.name.lower()
        maps = {
            layout: [(1, [scannable_map(paper, board)]) for board in self._options.boards]
            if layout.scannable
            else [(len(pages), board_maps(pages[0])) for pages in laid.boards]
            for layout, laid in self._layouts.items()
        }
        placed: dict[str, Placed] = {}
        for part, page in zip(self._parts, self._starts, strict=False):
            if isinstance(part, _PairSheet):
                games = iter(part.table.games)
                for length, cells in maps[part.layout]:
                    for cell in cells:
                        placed[next(games).id] = Placed(page, cell)
                    page += length
        return placed

    def pdf(self, on_progress: OnProgress) -> Printed:
        style, say, placed = self._style, self._style.wording, self.page_map
        duplex = self._tournament.settings.duplex
        document = Document(style, title_of(style, self._options), duplex=duplex)
        numbers = {SlotKey("page number", id): str(each.page) for id, each in placed.items()}
        templates = {
            layout: [[document.template(page) for page in pages] for pages in laid.boards]
            for layout, laid in self._layouts.items()
        }
        puzzles = document.template(self._bye_page) if self._bye_page else None
        rounds = Counter(map(self._pile, self._sections))
        before: _Part | None = None
        for part in tracked(self._parts, len(self._parts), "Printing", on_progress):
            section, pile = part.section, self._pile(part.section)
            if not before or before.section is not section:
                name, friendly = (self._round_name(style, section, each) for each in (False, True))
            if isinstance(part, _TeacherPages):
                if not isinstance(before, _TeacherPages) or self._pile(before.section) != pile:
                    document.bookmark("  ·  ".join(filter(None, (pile, say("teacher.heading")))))
                if (rounds[pile] > 1 or section.round.knockout) and not part.is_bracket:
                    document.bookmark(name, 1)
                for page in part.pages:
                    document.add(page, numbers)
            elif not isinstance(before, _PairSheet | _ByeSheet) or before.section is not section:
                document.bookmark(name)
            if isinstance(part, _PairSheet):
                stamp = friendly if part.table.friendly else name
                self._add_table(document, part, templates[part.layout], stamp)
            elif isinstance(part, _ByeSheet) and puzzles:
                document.bookmark(say("teacher.bye", name=self._called(part.pupil)), 1)
                greeting = self._greeting(style, part.pupil)
                document.add_copy(
                    puzzles, {SlotKey("stamp", 0): name, SlotKey("name", 0): greeting}
                )
            document.end_leaf()
            before = part
        if self._spares:
            document.bookmark(say("class.spares"))
        for _ in range(self._spares):
            games = self._layouts[_Layout()].games
            blank, _ = seat_texts(("", ""), games, self._plain_options)
            for template in (each for board in templates[_Layout()] for each in board):
                document.add_copy(template, blank)
            document.end_leaf()
        return Printed(document.finish(), self.notes, list(placed.values()), placed)

    @cached_property
    def _plain_options(self) -> PageOptions:
        return replace(self._options, scannable=False)

    def _called(self, pupil: int) -> str:
        """The name for a bookmark, which needs no font."""
        return self._labels[pupil] or self._names[pupil]

    def _add_table(
        self, document: Document, sheet: _PairSheet, boards: list[list[Template]], round: str
    ) -> None:
        style, say, labels = self._style, self._style.wording, self._labels
        section, table, layout = sheet
        first, second = table.pair
        pair = say("class.pair", first=self._called(first), second=self._called(second))
        document.bookmark(f"{say('class.table', table=table.number)}: {pair}", 1)
        step, start = self._layouts[layout].games, _stamp_start(style, round, table)
        options = self._options if layout.scannable else self._plain_options
        seats = seat_texts((labels[first], labels[second]), step, options)
        for index, board in enumerate(boards):
            games = table.games[index * step : (index + 1) * step]
            stamps = {SlotKey("stamp", n): _stamp(style, start, g) for n, g in enumerate(games)}
            game = games[0]
            texts = seats[game.first != first] | stamps | {SlotKey("table", 0): str(table.number)}
            if layout.scannable:  # The code has the results file's names, whatever is printed.
                players = self._names[game.first], self._names[game.second]
                digest = game_digest(game.id, game.size, *players, section.round.mark)
                texts |= code_texts(style, game.size, digest)
            for template in board:
                document.add_copy(template, texts)


def _stamp_start(style: Style, round: str, table: Table) -> str:
    return f"{round}  ·  {style.wording('class.table', table=table.number)}  ·  "


def _stamp(style: Style, start: str, game: Game) -> str:
    return start + style.wording("class.game", game=game.id)


def _enlarged(
    style: Style,
    options: PageOptions,
    names: Collection[str],
    stamps: Collection[str],
    tables: Collection[str],
    named: bool,
) -> PairPages:
    """A table's games in large print. Somebody needs that, so saving paper gives way to it."""
    failure, tried = LayoutError(), False
    for per_page in (number for number in reversed(PER_PAGE) if style.per_page % number == 0):
        boards = tuple(b for b in options.boards for _ in range(style.per_page // per_page))
        for one_page in dict.fromkeys((options.one_page, False)):
            way = (
                replace(style, per_page=per_page),
                replace(options, boards=boards, one_page=one_page),
            )
            try:
                pages = pair_pages(*way, names, stamps, tables, named=named)
            except LayoutError as error:
                failure, tried = error, True
                continue
            if tried:
                option = Option("one-page" if options.one_page else "per-page")
                pages.notes.append(
                    note(
                        "A table in large print has no room for ", option, ", so it has more pages."
                    )
                )
            return pages
    raise LayoutError(f"at a table in large print, {failure}")
