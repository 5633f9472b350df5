"""The board page that sheets, practice boards, booklets and class sets share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from printables.game import SEATS, Board
from printables.notes import Advice, Message, Note, Option
from printables.paper.board_page.layout import lay_out
from printables.paper.board_page.one_page import lay_out_together
from printables.paper.board_page.scannable import scannable_page
from printables.paper.board_page.spec import BoardPageSpec, InBoxes, Players, Stamps
from printables.paper.model.curves import SYMBOLS
from printables.paper.model.marks import Diagram, Filled, Mark, Page, SlotKey, Texts
from printables.paper.model.options import BoardChoice, PageOptions, player_count
from printables.paper.model.page_map import empty_boards
from printables.paper.parts.how_to_play import game_rules
from printables.paper.parts.picture_boards import shape_name
from printables.paper.style import Style
from printables.text import initials, tidy_name

__all__ = ["InBoxes", "Players", "Stamps"]


@dataclass(frozen=True)
class BoardPages:
    """Pages that are laid out once, with slots for whatever differs from copy to copy."""

    boards: list[list[Page]]  # For each board, its page and any that follow. One, if they share.
    notes: list[Note]
    games: int  # On each board's page.

    @property
    def page_count(self) -> int:
        return sum(map(len, self.boards))

    @cached_property
    def diagrams(self) -> list[list[Diagram]]:
        """For each board's page, where each of its games is."""
        return [empty_boards(pages[0]) for pages in self.boards]

    def filled(
        self, index: int, texts: Texts, contents: Sequence[Mark] = (), ids: Sequence[str] = ()
    ) -> list[Filled]:
        """One copy of a board's pages, with what is in its boxes and its games' IDs."""
        first, *later = self.boards[index]
        return [Filled(first, texts, contents, ids), *[Filled(page, texts) for page in later]]


def board_pages(
    style: Style,
    boards: Sequence[Board],
    players: Players = Players(),
    stamps: Stamps = Stamps(),
    in_boxes: InBoxes | None = None,
    games: int | None = None,
) -> BoardPages:
    """Lay out pages as ``style.page`` asks. ``games`` is for a last page that is not full."""
    page, needs = style.page, in_boxes or InBoxes()
    specs = []
    for board in boards:
        totals = [each.boxes for each in (boards if page.one_page else [board])]
        rules = game_rules(
            style,
            totals,
            named=players.named,
            junior=page.junior,
            bubbles=page.scannable,
            players=players.count,
        )
        usual = needs.title or (not page.one_page and picture_title(style, board))
        specs.append(
            BoardPageSpec(
                board,
                style.title(usual or style.wording("sheet.title")),
                page.record,
                players.names,
                stamps.lines,
                needs.rules(rules) if page.rules else None,
                page.junior,
                stamps.numbers,
                players.count,
                stamps.label,
                needs.aside,
                needs.least_spacing,
                games,
            )
        )
    if page.scannable:
        return BoardPages([[scannable_page(style, spec)] for spec in specs], [], 1)
    if page.one_page and len(specs) > 1:
        return BoardPages([lay_out_together(style, specs)], [], len(specs))
    laid = {board: lay_out(style, spec) for board, spec in {s.board: s for s in specs}.items()}
    notes = [note for each in laid.values() for note in each.notes]
    return BoardPages([laid[board].pages for board in boards], notes, games or page.per_page)


def resolved(
    style: Style,
    choices: Iterable[BoardChoice],
    players: Players = Players(),
    stamps: Stamps = Stamps(),
    in_boxes: InBoxes | None = None,
) -> list[Board]:
    """The boards, with as many boxes as fill the page wherever that was asked for."""
    return [each if isinstance(each, Board) else Board(17, 17) for each in choices]


def last_resort(page: PageOptions) -> Message:
    """What to advise when no change of paper or options makes the pages fit."""
    if page.scannable:  # Its words have the same room whatever the board.
        return Advice(" Choose a shorter title or names, or drop ", Option("scannable"), ".")
    return Advice(" Choose a smaller ", Option("size"), ", or a shorter title or names.")


def picture_title(style: Style, board: Board) -> str:
    """Such as "The rocket", for a built-in picture board, and otherwise nothing."""
    name = shape_name(board)
    return style.wording(f"shapes.{name}") if name else ""


def seat_texts(style: Style, names: Sequence[str], games: int) -> list[dict[SlotKey, str]]:
    """What fills the names' slots on a page of so many games, for each player who may start.

    They take turns to start the games. A name may be blank.
    """
    page = style.page
    # Bubbles need their initials even where a name is left to be written in.
    letters = initials(names[0] or "A", names[1] or "BA") if page.scannable else initials(*names)
    seats = list(zip(names, SYMBOLS if page.junior else letters, strict=False))
    turns = range(len(seats))
    texts: list[dict[SlotKey, str]] = [{} for _ in turns]
    for starter, cell, order in product(turns, range(games), turns):
        name, initial = seats[(starter + cell + order) % len(seats)]
        texts[starter][SlotKey("name", cell, SEATS[order])] = name
        texts[starter][SlotKey("initial", cell, SEATS[order])] = initial
    return texts


def seated_names(style: Style, given: Sequence[str], players: int | None = None) -> list[str]:
    """A name or a blank for each player. One that cannot be printed is blank, with a warning."""
    names = [*map(tidy_name, given), *[""] * (player_count(given, players) - len(given))]
    return list(map(style.lettering.or_blank, names))
