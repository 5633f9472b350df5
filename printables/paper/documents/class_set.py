"""A class set: the teacher's pages, then each pair's sheet, then the spares."""

from collections.abc import Sequence
from dataclasses import dataclass

from printables.classroom.entrants import Entrants
from printables.classroom.schedule import Game, Match, Round
from printables.notes import Message, Note, Option
from printables.paper.board_page.pages import (
    LAST_RESORT,
    PairPages,
    pair_pages,
    printed_title,
    seat_texts,
    title_of,
)
from printables.paper.documents.advice import lay_out_or_advise
from printables.paper.documents.printed import Printed
from printables.paper.documents.teacher_page import round_name, teacher_pages
from printables.paper.model.marks import Page, SlotKey
from printables.paper.model.options import PageOptions
from printables.paper.model.page_map import Placed, board_maps
from printables.paper.pdf.document import Document, check_page_count
from printables.paper.style import Style
from printables.progress import OnProgress, tracked

TOO_MANY = Message(
    "Print fewer ", Option("rounds"), ", ", Option("spares"), " or sizes, or split the roster."
)
Sheet = tuple[Round, Match]


@dataclass
class ClassSet:
    """Laid out and numbered, but not yet drawn."""

    style: Style
    options: PageOptions
    rounds: Sequence[Round]
    printed: dict[str, str]
    front: list[list[Page]]  # The teacher's pages, by round.
    boards: list[list[Page]]
    spares: int
    duplex: bool
    notes: list[Note]

    @property
    def sheets(self) -> list[Sheet]:
        return [(each, match) for each in self.rounds for match in each.matches]

    def leaves(self, pages: int) -> int:
        """Pages, with the blank one that keeps the next pair off the back of the last."""
        return pages + (pages % 2 if self.duplex else 0)

    @property
    def page_count(self) -> int:
        front = sum(self.leaves(len(pages)) for pages in self.front)
        return front + self.leaves(sum(map(len, self.boards))) * (len(self.sheets) + self.spares)

    def by_page(self, match: Match) -> list[list[Game]]:
        step = self.style.per_page
        return [match.games[start : start + step] for start in range(0, len(match.games), step)]

    def page_map(self) -> dict[str, Placed]:
        """By game ID."""
        placed: dict[str, Placed] = {}
        maps = [board_maps(pages[0]) for pages in self.boards]
        start = 1 + sum(self.leaves(len(pages)) for pages in self.front)
        for _, match in self.sheets:
            page = start
            for games, pages, cells in zip(self.by_page(match), self.boards, maps, strict=True):
                for game, cell in zip(games, cells, strict=True):
                    placed[game.id] = Placed(page, cell)
                page += len(pages)
            start += self.leaves(page - start)
        return placed


def plan_class_set(
    style: Style,
    options: PageOptions,
    entrants: Entrants,
    rounds: Sequence[Round],
    spares: int,
    duplex: bool,
) -> ClassSet:
    printed = {name: style.lettering.or_blank(label) for name, label in entrants.printed.items()}
    names = [printed[name] for name in entrants.present]

    def lay_out(style: Style) -> tuple[PairPages, list[list[Page]]]:
        last = [(each, each.matches[-1]) for each in rounds if each.matches]
        stamps = {_stamp(style, each, match, match.games[-1]) for each, match in last}
        boards = pair_pages(style, options, names, stamps)
        title, absent = printed_title(style, options), entrants.absent
        return boards, [
            teacher_pages(style, title, r, printed, absent.get(r.group, ())) for r in rounds
        ]

    (boards, notes), front = lay_out_or_advise(style, lay_out, LAST_RESORT)
    notes += style.lettering.blank_warnings(
        [*entrants.printed.values(), *(each.group for each in rounds), title_of(style, options)]
    )
    plan = ClassSet(style, options, rounds, printed, front, boards, spares, duplex, notes)
    check_page_count(plan.page_count, TOO_MANY)
    return plan


def _stamp(style: Style, round: Round, match: Match, game: Game) -> str:
    table = style.wording("class.table", table=match.table)
    return f"{round_name(style, round)}  ·  {table}  ·  {style.wording('class.game', game=game.id)}"


def class_set_pdf(plan: ClassSet, on_progress: OnProgress) -> Printed:
    style, say, printed = plan.style, plan.style.wording, plan.printed
    document = Document(style, title_of(style, plan.options), duplex=plan.duplex)
    placed = plan.page_map()
    numbers = {SlotKey("page number", id): str(each.page) for id, each in placed.items()}
    document.bookmark(say("teacher.heading"))
    for each, pages in zip(plan.rounds, plan.front, strict=True):
        if len(plan.rounds) > 1:
            document.bookmark(round_name(style, each), 1)
        for page in pages:
            document.add(page, numbers)
        document.end_leaf()
    templates = [[document.template(page) for page in pages] for pages in plan.boards]
    for each, match in tracked(plan.sheets, len(plan.sheets), "Printing", on_progress):
        if match is each.matches[0]:
            document.bookmark(round_name(style, each))
        _, _, first, second = match.games[0]
        pair = say("class.pair", first=printed[first] or first, second=printed[second] or second)
        document.bookmark(f"{say('class.table', table=match.table)}: {pair}", 1)
        seats = seat_texts(printed[first], printed[second], style.per_page)
        for games, board in zip(plan.by_page(match), templates, strict=True):
            stamps = {
                SlotKey("stamp", n): _stamp(style, each, match, game)
                for n, game in enumerate(games)
            }
            texts = seats[games[0].first != first] | stamps
            for template in board:
                document.add_copy(template, texts)
        document.end_leaf()
    if plan.spares:
        document.bookmark(say("class.spares"))
    for _ in range(plan.spares):
        for board in templates:
            for template in board:
                document.add_copy(template, {})
        document.end_leaf()
    return Printed(document.finish(), plan.notes, list(placed.values()))
