"""A pair's pages, and the names that fill them: what sheets and class sets share."""

from collections.abc import Collection, Sequence
from itertools import product
from typing import NamedTuple

from printables.game import SEATS, Board
from printables.notes import Advice, Message, Note, Option
from printables.paper.board_page.layout import lay_out
from printables.paper.board_page.one_page import lay_out_together
from printables.paper.board_page.scannable import scannable_page
from printables.paper.board_page.spec import BoardPageSpec
from printables.paper.model.curves import SYMBOLS
from printables.paper.model.marks import Page, SlotKey
from printables.paper.model.options import PageOptions, player_count
from printables.paper.parts.how_to_play import game_rules
from printables.paper.parts.picture_boards import shape_name
from printables.paper.style import Style
from printables.text import initials, tidy_name

LAST_RESORT = Advice(" Choose a smaller ", Option("size"), ", or a shorter title or names.")


class PairPages(NamedTuple):
    boards: list[list[Page]]  # For each board, its page and any that follow it.
    notes: list[Note]
    games: int  # On each board's page.

    @property
    def page_count(self) -> int:
        return sum(map(len, self.boards))


def last_resort(options: PageOptions) -> Message:
    if options.scannable:  # Its words have the same room whatever the board.
        return Advice(" Choose a shorter title or names, or drop ", Option("scannable"), ".")
    return LAST_RESORT


def title_of(style: Style, options: PageOptions) -> str:
    return tidy_name(options.title or "", "title") or style.wording("sheet.title")


def printed_title(style: Style, options: PageOptions) -> str:
    return style.lettering.printable(title_of(style, options)) or style.wording("sheet.title")


def picture_title(style: Style, board: Board) -> str:
    """Such as "The rocket", for a built-in picture board, and otherwise nothing."""
    name = shape_name(board)
    return style.wording(f"shapes.{name}") if name else ""


def pair_pages(
    style: Style,
    options: PageOptions,
    names: Collection[str],
    stamps: Collection[str] = (),
    tables: Collection[str] = (),
    *,
    named: bool,
) -> PairPages:
    """``named`` is whether both names will be printed."""
    title, junior = printed_title(style, options), options.junior
    specs = []
    for board in options.boards:
        totals = [each.boxes for each in (options.boards if options.one_page else [board])]
        rules = game_rules(
            style,
            totals,
            named=named,
            junior=junior,
            bubbles=options.scannable,
            players=options.players,
        )
        heading = (
            title if options.title or options.one_page else picture_title(style, board) or title
        )
        shown = rules if options.rules else None
        spec = BoardPageSpec(
            board, heading, options.record, names, stamps, shown, junior, tables, options.players
        )
        specs.append(spec)
    if options.scannable:
        return PairPages([[scannable_page(style, spec)] for spec in specs], [], 1)
    if options.one_page and len(specs) > 1:
        return PairPages([lay_out_together(style, specs)], [], len(specs))
    distinct = {spec.board: spec for spec in specs}
    laid = {board: lay_out(style, spec) for board, spec in distinct.items()}
    notes = [note for each in laid.values() for note in each.notes]
    return PairPages([laid[board].pages for board in options.boards], notes, style.per_page)


def seat_texts(
    names: Sequence[str], per_page: int, options: PageOptions
) -> list[dict[SlotKey, str]]:
    """What fills a page's slots, for each player who may start on its first board.

    On a page of several boards, they take turns to start. A name may be blank.
    """
    # Bubbles need their initials even where a name is left to be written in.
    letters = initials(names[0] or "A", names[1] or "BA") if options.scannable else initials(*names)
    seats = list(zip(names, SYMBOLS if options.junior else letters, strict=False))
    turns = range(len(seats))
    texts: list[dict[SlotKey, str]] = [{} for _ in turns]
    for starter, cell, order in product(turns, range(per_page), turns):
        name, initial = seats[(starter + cell + order) % len(seats)]
        texts[starter][SlotKey("name", cell, SEATS[order])] = name
        texts[starter][SlotKey("initial", cell, SEATS[order])] = initial
    return texts


def seated_names(style: Style, given: Sequence[str], players: int) -> tuple[list[str], list[Note]]:
    """A name or a blank for each player, with a warning for any that cannot be printed."""
    names = [*map(tidy_name, given), *[""] * (player_count(given, players) - len(given))]
    return list(map(style.lettering.or_blank, names)), style.lettering.blank_warnings(names)
