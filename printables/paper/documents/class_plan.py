"""What a class set holds, in what order, and on which pages."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from printables.classroom.schedule import Match, Round
from printables.errors import InputError
from printables.notes import Advice, Note, Option, note
from printables.paper.board_page.pages import PairPages, printed_title, title_of
from printables.paper.board_page.scannable import check_scannable
from printables.paper.documents.advice import fit_or_advise
from printables.paper.documents.table_sheets import Kind, kind_of, lay_out_kind
from printables.paper.documents.teacher_page import round_name, teacher_pages
from printables.paper.documents.worksheet import bye_page, short_answers
from printables.paper.model.marks import Page
from printables.paper.model.options import PageOptions
from printables.paper.model.page_map import Placed, board_maps, scannable_map
from printables.paper.pdf.document import check_page_count
from printables.paper.style import Style
from printables.strategy.themes import Puzzle

TOO_MANY = Advice(
    " Print fewer ", Option("rounds"), ", ", Option("spares"), " or sizes, or split the roster."
)


@dataclass(frozen=True)
class Selection:
    """What to print. None means all."""

    teacher: bool = True
    tables: Collection[tuple[str, int]] | None = None  # By group and number.
    byes: Collection[str] | None = None


class Front(NamedTuple):
    """A teacher's page, or the pages that follow it."""

    round: Round
    pages: list[Page]
    follows: bool = False


class Table(NamedTuple):
    round: Round
    match: Match
    kind: Kind


class Bye(NamedTuple):
    round: Round
    name: str


Part = Front | Table | Bye  # Each starts on a leaf of its own.


@dataclass
class ClassSet:
    """Laid out and numbered, but not yet drawn."""

    style: Style
    options: PageOptions
    printed: dict[str, str]
    parts: list[Part]
    layouts: dict[Kind, PairPages]
    puzzles: Page
    spares: list[Kind]
    duplex: bool
    by_group: bool
    notes: list[Note]

    def _leaves(self, pages: int) -> int:
        """Pages, with the blank one that keeps the next pair off the back of the last."""
        return pages + (pages % 2 if self.duplex else 0)

    @cached_property
    def starts(self) -> list[int]:
        """The first page of each part, and then that of the spares."""
        lengths = {kind: layout.page_count for kind, layout in self.layouts.items()}
        starts = [1]
        for part in self.parts:
            if isinstance(part, Table):
                pages = lengths[part.kind]
            else:
                pages = len(part.pages) if isinstance(part, Front) else 1
            starts.append(starts[-1] + self._leaves(pages))
        return starts

    @property
    def page_count(self) -> int:
        spares = sum(self._leaves(self.layouts[kind].page_count) for kind in self.spares)
        return self.starts[-1] - 1 + spares

    def page_map(self) -> dict[str, Placed]:
        """By game ID."""
        maps = {
            kind: [(len(pages), board_maps(pages[0])) for pages in layout.boards]
            for kind, layout in self.layouts.items()
        }
        for kind in (kind for kind in maps if kind.scannable):
            paper = self.style.paper.name.lower()
            maps[kind] = [(1, [scannable_map(paper, board)]) for board in kind.boards]
        placed: dict[str, Placed] = {}
        for part, page in zip(self.parts, self.starts, strict=False):
            if isinstance(part, Table):
                games = iter(part.match.games)
                for length, cells in maps[part.kind]:
                    for cell in cells:
                        placed[next(games).id] = Placed(page, cell)
                    page += length
        return placed


def greeting(style: Style, label: str) -> str:
    return style.wording("class.bye", name=style.quoted(label))


def plan_class_set(
    style: Style,
    options: PageOptions,
    rounds: Sequence[Round],
    printed: Mapping[str, str],
    absent: Mapping[str, Sequence[str]],
    *,
    spares: int = 0,
    duplex: bool = False,
    by_group: bool = False,
    selection: Selection = Selection(),
    puzzles: Sequence[Puzzle] = (),
    after_teacher: Callable[[Style, str], list[Page]] | None = None,
) -> ClassSet:
    """``printed`` is each pupil's label, and ``absent`` is by group."""
    check_scannable(style, options)
    check_page_count(spares, TOO_MANY)
    labels = {name: style.lettering.or_blank(label) for name, label in printed.items()}
    sections: dict[str, list[Round]] = {}
    for each in rounds:
        sections.setdefault(each.group if by_group else "", []).append(each)
    handouts = {
        group: [
            part
            for each in section
            for part in _handouts(each, selection, bool(puzzles), options.scannable, labels)
        ]
        for group, section in sections.items()
    }
    kinds = [part.kind for parts in handouts.values() for part in parts if isinstance(part, Table)]
    resting = [Bye(each, name) for each in rounds for name in each.resting if puzzles]

    def fronts(style: Style, section: Sequence[Round], answers: str) -> Iterator[Front]:
        title, last = printed_title(style, options), {each.group: each for each in section}
        for each in section if selection.teacher else ():
            away = absent.get(each.group, ())
            pages = teacher_pages(
                style, title, each, labels, away, answers, options.scannable, options.record
            )
            yield Front(each, pages)
            ends = each is last[each.group]
            if after_teacher and ends and (pages := after_teacher(style, each.group)):
                yield Front(each, pages, follows=True)

    def lay_out(style: Style, options: PageOptions) -> ClassSet:
        spare = Kind(tuple(b for b in options.boards for _ in range(style.per_page)), False)
        blank = [spare] * spares
        layouts = {
            kind: lay_out_kind(style, options, kind, rounds, labels)
            for kind in dict.fromkeys([*kinds, *blank[:1]])
        }
        page: Page = []
        answers = ""
        if resting:
            greetings = {greeting(style, labels[bye.name]) for bye in resting}
            stamps = {round_name(style, bye.round) for bye in resting}
            page, shown = bye_page(style, puzzles, greetings, stamps)
            answers = short_answers(style, shown)
        parts: list[Part] = []
        for group, section in sections.items():
            parts += [*fronts(style, section, answers), *handouts[group]]
        notes = list(dict.fromkeys(note for layout in layouts.values() for note in layout.notes))
        return ClassSet(
            style, options, labels, parts, layouts, page, blank, duplex, by_group, notes
        )

    plan = fit_or_advise(style, options, lay_out)
    if not plan.page_count:
        raise InputError("There is nothing to print. Choose a table or the teacher's page.")
    plan.notes += style.lettering.blank_warnings(
        [*printed.values(), *(each.group for each in rounds), title_of(style, options)]
    )
    if options.scannable:
        plan.notes += _not_scannable(plan)
    check_page_count(plan.page_count, TOO_MANY)
    return plan


def _not_scannable(plan: ClassSet) -> Iterator[Note]:
    for part in plan.parts:
        if isinstance(part, Table) and not part.kind.scannable:
            table = f"Table {part.match.table}" + f" of {part.round.group}" * bool(part.round.group)
            yield note(f"{table} is in large print, which cannot be scanned: type its scores.")
    if plan.spares:
        yield note("A spare sheet belongs to no game, so it cannot be scanned: type its scores.")


def _handouts(
    round: Round, selection: Selection, puzzles: bool, scannable: bool, labels: Mapping[str, str]
) -> Iterator[Table | Bye]:
    for match in round.matches:
        if selection.tables is None or (round.group, match.table) in selection.tables:
            yield Table(round, match, kind_of(match, scannable, labels))
    for name in round.resting if puzzles else ():
        if selection.byes is None or name in selection.byes:
            yield Bye(round, name)
