"""The board page that sheets, practice boards, booklets and class sets share."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

from printables.errors import LayoutError
from printables.game import MAX_SIDE, SEATS, Board
from printables.notes import Advice, Message, Note, Option, note
from printables.paper.board_page.layout import BoardLayout
from printables.paper.board_page.scannable import scannable_page
from printables.paper.board_page.spec import InBoxes, PageSpec, Players, Stamps
from printables.paper.layout.flow import first_fit
from printables.paper.model.curves import SYMBOLS
from printables.paper.model.geometry import MM
from printables.paper.model.marks import Diagram, Filled, Mark, Page, SlotKey, Texts
from printables.paper.model.options import BoardChoice, PageOptions, player_count
from printables.paper.model.page_map import empty_boards
from printables.paper.model.sheet_code import SIDES
from printables.paper.parts.how_to_play import game_rules
from printables.paper.parts.picture_boards import shape_name
from printables.paper.style import Style
from printables.text import initials, tidy_name

__all__ = ["InBoxes", "Players", "Stamps"]

_PAGE_SPACING = 10 * MM  # Of a board that fills its page.


@dataclass(frozen=True)
class BoardPages:
    """Pages that are laid out once, with slots for whatever differs from copy to copy."""

    boards: list[list[Page]]  # For each board, its page and any that follow. One, if they share.
    notes: list[Note]
    games: int  # On each board's page.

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
    page, games = style.page, games or style.page.per_page
    laid: dict[tuple[Board, ...], list[Page]] = {}
    notes: list[Note] = []
    groups = [tuple(boards)] if page.one_page else [(board,) for board in boards]
    for group in dict.fromkeys(groups):
        spec = _spec(style, group, players, stamps, in_boxes)
        if page.scannable:
            laid[group] = [scannable_page(style, spec)]
            continue
        board = group[0]
        kind = (shape_name(board) or "picture") if board.gaps else board
        try:
            layout = BoardLayout(style, spec)
            laid[group] = layout.pages(games * len(group))
        except LayoutError as error:
            which = f"{len(group)} boards on one page" if group[1:] else f"the {kind} board"
            smaller = _smaller(style, spec) if page.number_lines and not in_boxes else ""
            raise LayoutError(f"for {which}, {error}", smaller) from None
        if spec.rules and layout.plan.way.rules == "nowhere":
            notes.append(note(f"There is no room for the rules on the page of {kind} boards."))
    return BoardPages(
        [laid[group] for group in groups], notes, len(boards) if page.one_page else games
    )


def _smaller(style: Style, spec: PageSpec) -> str:
    """Names the largest square board that has room for its lines' numbers, if any has."""
    squares = (Board(side, side) for side in range(10, 0, -1))
    specs = (spec._replace(boards=[board] * style.page.per_page) for board in squares)
    try:
        board = first_fit(specs, lambda each: BoardLayout(style, each)).spec.boards[0]
    except LayoutError:
        return ""
    return Message(
        ", which is too close to number the lines. ", Option("size", str(board)), " has room"
    )


def _spec(
    style: Style,
    boards: Sequence[Board],
    players: Players,
    stamps: Stamps,
    in_boxes: InBoxes | None,
) -> PageSpec:
    page, needs = style.page, in_boxes or InBoxes()
    rules = game_rules(
        style,
        [board.boxes for board in boards],
        named=players.named,
        junior=page.junior,
        bubbles=page.scannable,
        players=players.count,
    )
    usual = needs.title or (len(boards) == 1 and picture_title(style, boards[0]))
    title = style.title(usual or style.wording("sheet.title"))
    shown = needs.rules(rules) if page.rules else None
    return PageSpec([*boards] * page.per_page, title, shown, players, stamps, needs)


def resolved(
    style: Style,
    choices: Iterable[BoardChoice],
    players: Players = Players(),
    stamps: Stamps = Stamps(),
    in_boxes: InBoxes | None = None,
) -> list[Board]:
    """The boards, with as many boxes as fill the page wherever that was asked for."""
    choices = list(choices)

    def with_page(board: Board) -> list[Board]:
        return [each if isinstance(each, Board) else board for each in choices]

    def crowded(rows: int, columns: int) -> bool:
        board = Board(rows, columns)
        group = with_page(board) if style.page.one_page else [board]
        try:
            plan = BoardLayout(style, _spec(style, group, players, stamps, needs)).plan
        except LayoutError:
            return True
        return style.page.rules and plan.way.rules == "nowhere"

    if style.page.scannable or all(isinstance(each, Board) for each in choices):
        return with_page(Board(SIDES[-1], SIDES[-1]))
    needs = in_boxes or InBoxes()
    needs = needs._replace(least_spacing=max(needs.least_spacing, _PAGE_SPACING))
    # The largest square comes first, so that a board is no longer than its room makes it.
    side = 1 + bisect(range(2, MAX_SIDE + 1), False, key=lambda n: crowded(n, n))
    more = range(side + 1, MAX_SIDE + 1)
    rows = side + bisect(more, False, key=lambda n: crowded(n, side))
    return with_page(Board(rows, side + bisect(more, False, key=lambda n: crowded(rows, n))))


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
    return [
        {key: seats[seat][part] for key, seat, part in keys}
        for keys in _seat_keys(len(seats), games)
    ]


@cache
def _seat_keys(players: int, games: int) -> list[list[tuple[SlotKey, int, int]]]:
    """For each starter: a slot, whose seat it is for, and whether it holds the initial."""
    return [
        [
            (
                SlotKey("initial" if part else "name", cell, SEATS[n]),
                (first + cell + n) % players,
                part,
            )
            for cell, n, part in product(range(games), range(players), (0, 1))
        ]
        for first in range(players)
    ]


def seated_names(style: Style, given: Sequence[str], players: int | None = None) -> list[str]:
    """A name or a blank for each player. One that cannot be printed is blank, with a warning."""
    names = [*map(tidy_name, given), *[""] * (player_count(given, players) - len(given))]
    return list(map(style.lettering.or_blank, names))
