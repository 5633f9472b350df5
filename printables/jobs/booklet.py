"""Print a little book of boards, pictures and puzzles, chosen for a child's age."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from printables.errors import InputError
from printables.game import Board
from printables.jobs.outcome import Outcome, gathering_notes, versioned
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.notes import Option
from printables.paper.board_page.pages import seated_names
from printables.paper.documents.advice import lay_out_or_advise
from printables.paper.documents.booklet import (
    PUZZLES_ON_A_PAGE,
    Booklet,
    Contents,
    booklet_pdf,
    lay_out_booklet,
)
from printables.paper.model.options import player_count
from printables.shapes import SHAPES
from printables.strategy.generate import generate_puzzles
from printables.strategy.themes import Puzzle, difficulty
from printables.text import tidy_name

_PUZZLE_PAGES = {8: 1, 12: 1, 16: 2, 20: 2, 24: 3}  # By the booklet's length.
LENGTHS = tuple(_PUZZLE_PAGES)
_YOUNGEST, _OLDEST = 3, 120
_GROWING = [Board(n + more, n) for n in range(3, 10) for more in (0, 1)]


class _AgeGroup(NamedTuple):
    youngest: int
    first_board: Board
    picture_boxes: int  # Pictures are chosen from those nearest to this size.
    levels: tuple[str, str]  # Of the first half of the puzzles, and of the second.
    junior: bool = False


_GROUPS = (
    _AgeGroup(11, Board(5, 5), 60, ("medium", "hard")),
    _AgeGroup(9, Board(4, 4), 36, ("easy", "medium")),
    _AgeGroup(7, Board(3, 3), 26, ("easy", "easy")),
    _AgeGroup(_YOUNGEST, Board(3, 3), 12, ("easy", "easy"), junior=True),
)
AGES = range(_YOUNGEST, _GROUPS[0].youngest + 1)  # Anybody older has the last one's booklet.


def print_booklet(
    *,
    age: int = 8,
    names: Sequence[str] = (),
    players: int | None = None,
    title: str | None = None,
    pages: int = 12,
    flat: bool = False,
    seed: int = 0,
    printing: PrintOptions = PrintOptions(),
    output: str = "booklet.pdf",
    existing: Existing = nothing_there,
) -> Outcome[Booklet]:
    """The pages two to a side, to fold, or with ``flat`` singly and in reading order."""
    if not _YOUNGEST <= age <= _OLDEST:
        raise InputError(Option("age"), f" cannot be {age}. Give from {_YOUNGEST} to {_OLDEST}.")
    if pages not in _PUZZLE_PAGES:
        lengths = ", ".join(map(str, LENGTHS))
        raise InputError(Option("pages"), f" cannot be {pages}. Choose from {lengths}.")
    with gathering_notes() as notes:
        notes += printing.notes
        style, title = printing.style(), tidy_name(title or "", "title")
        seated, blanks = seated_names(style, names, player_count(names, players))
        notes += (*style.lettering.title_warnings(title), *blanks)
        heading = style.lettering.printable(title) or style.wording("sheet.title")
        contents = _contents(next(each for each in _GROUPS if age >= each.youngest), pages, seed)
        booklet = lay_out_or_advise(
            style,
            lambda style: lay_out_booklet(style, contents, seated, heading),
            "Choose a shorter title or names.",
        )
        held = [{"page": n, "holds": page.holds} for n, page in enumerate(booklet.pages, 1)]
        files = safe_to_write({output: booklet_pdf(booklet, flat=flat)}, existing)
        return Outcome(booklet, files, versioned(pages=held), notes)


def _contents(group: _AgeGroup, pages: int, seed: int) -> Contents:
    puzzle_pages = _PUZZLE_PAGES[pages]
    games = pages - 3 - 2 * puzzle_pages  # Less the cover, the rules, the tally and the answers.
    pictures = _pictures(group, games - max(2, games // 2), Random(seed))
    count = games - len(pictures)
    step = 2 if count <= (2 if group.junior else 4) else 1  # A short book grows faster.
    boards = _GROWING[_GROWING.index(group.first_board) :: step][:count]
    puzzles = _puzzles(group, puzzle_pages * PUZZLES_ON_A_PAGE, seed)
    starts = range(0, len(puzzles), PUZZLES_ON_A_PAGE)
    by_page = [puzzles[start : start + PUZZLES_ON_A_PAGE] for start in starts]
    return Contents(boards, pictures, by_page, group.junior)


def _pictures(group: _AgeGroup, count: int, chance: Random) -> list[Board]:
    """Different pictures of about the right size, from the smallest."""
    shapes = sorted(map(Board.shaped, SHAPES), key=lambda b: abs(b.boxes - group.picture_boxes))
    nearest = shapes[: count + 2]
    return sorted(chance.sample(nearest, min(count, len(nearest))), key=lambda board: board.boxes)


def _puzzles(group: _AgeGroup, count: int, seed: int) -> list[Puzzle]:
    """From the easiest. The youngest start with boxes to take, and never have to give one away."""
    board = Board(3, 3)
    if group.junior:
        found = sorted(generate_puzzles(board, "easy", 3 * count, seed), key=difficulty)
        takes = [each for each in found if each.theme == "take"][: count * 3 // 4]
        return [*takes, *(each for each in found if each.theme == "safe")][:count]
    levels = dict.fromkeys(group.levels)
    share = count // len(levels)
    found = [each for level in levels for each in generate_puzzles(board, level, share, seed)]
    return sorted(found, key=difficulty)
