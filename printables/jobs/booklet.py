"""Print a little book of boards, pictures and puzzles, chosen for the children's ages."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from printables.errors import InputError
from printables.game import Board
from printables.jobs.defaults import BOOKLET_AGE, BOOKLET_LENGTHS, BOOKLET_PAGES
from printables.jobs.outcome import Outcome, gathering_notes, versioned
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.notes import Advice, Option
from printables.paper.board_page.pages import seated_names
from printables.paper.documents.booklet import PUZZLES_ON_A_PAGE, Booklet, Contents, booklet
from printables.paper.layout.advice import lay_out_or_advise
from printables.paper.layout.folding import folded
from printables.paper.layout.publication import Flip, Handout, publish
from printables.paper.model.options import PageOptions
from printables.shapes import SHAPES
from printables.strategy.generate import generate_puzzles
from printables.strategy.themes import Puzzle, difficulty

_YOUNGEST, _OLDEST = 3, 120
_FIRST_STEPS = "first steps"
_LEVELS = (_FIRST_STEPS, "easy", "medium", "hard")
_PUZZLE_BOARD = Board(3, 3)
_GROWING = [Board(n + more, n) for n in range(3, 10) for more in (0, 1)]


class _AgeGroup(NamedTuple):
    youngest: int
    first_board: Board
    picture_boxes: int  # Pictures are chosen from those nearest to this size.
    levels: tuple[str, ...]  # Of the puzzles.
    junior: bool = False


_GROUPS = (
    _AgeGroup(11, Board(5, 5), 60, ("medium", "hard")),
    _AgeGroup(9, Board(4, 4), 36, ("easy", "medium")),
    _AgeGroup(7, Board(3, 3), 26, ("easy",)),
    _AgeGroup(_YOUNGEST, Board(3, 3), 12, (_FIRST_STEPS,), junior=True),
)
AGES = range(_YOUNGEST, _GROUPS[0].youngest + 1)  # Anybody older has the last one's booklet.


def print_booklet(
    *,
    ages: Sequence[int] = (BOOKLET_AGE,),
    names: Sequence[str] = (),
    players: int | None = None,
    title: str | None = None,
    pages: int = BOOKLET_PAGES,
    flat: bool = False,
    flip: Flip | None = None,
    seed: int = 0,
    printing: PrintOptions = PrintOptions(),
    output: str = "booklet.pdf",
    existing: Existing = nothing_there,
) -> Outcome[Booklet]:
    """The pages two to a side, to fold, or with ``flat`` singly and in reading order."""
    youngest, eldest = _group(min(ages)), _group(max(ages))
    if pages not in BOOKLET_LENGTHS:
        lengths = ", ".join(map(str, BOOKLET_LENGTHS))
        raise InputError(Option("pages"), f" cannot be {pages}. Choose from {lengths}.")
    if flat and flip:
        raise InputError(
            Advice(
                *("Use ", Option("flip"), " for sheets to fold, or "),
                *(Option("flat"), " for single pages, not both."),
            )
        )
    with gathering_notes() as notes:
        notes += printing.notes
        style = printing.style(PageOptions(title or "", youngest.junior))
        seated = seated_names(style, names, players)
        puzzles = _puzzles(youngest, eldest, pages // 8 * PUZZLES_ON_A_PAGE, seed)
        contents = Contents(pages, partial(_games, youngest, seed), puzzles)
        book = lay_out_or_advise(
            style,
            partial(booklet, contents=contents, names=seated),
            "Choose a shorter title or names.",
        )
        singly, name = [each.filled for each in book.pages], style.wording("sheet.title")
        if flat:
            printed = publish(book.style, lambda _: [Handout(singly)], name)
        else:
            printed = folded(book.style, singly, name, flip or "short")
        held = [{"page": n, "holds": page.holds} for n, page in enumerate(book.pages, 1)]
        files = safe_to_write({output: printing.pdf(printed)}, existing)
        return Outcome(book, files, versioned(pages=held), [*notes, *printed.notes])


def _group(age: int) -> _AgeGroup:
    if not _YOUNGEST <= age <= _OLDEST:
        raise InputError(Option("age"), f" cannot be {age}. Give from {_YOUNGEST} to {_OLDEST}.")
    return next(each for each in _GROUPS if age >= each.youngest)


def _games(group: _AgeGroup, seed: int, pages: int) -> list[Board]:
    """Boards that grow, and pictures between them."""
    pictures = _pictures(group, pages - max(min(2, pages - 1), pages // 2, 1), Random(seed))
    count = pages - len(pictures)
    step = 2 if count <= (2 if group.junior else 4) else 1  # A short book grows faster.
    boards = _GROWING[_GROWING.index(group.first_board) :: step][:count]
    turns = [(n / max(1, count - 1), board) for n, board in enumerate(boards)]
    turns += [((n + 0.5) / len(pictures), board) for n, board in enumerate(pictures)]
    return [board for _, board in sorted(turns, key=lambda each: each[0])]


def _pictures(group: _AgeGroup, count: int, chance: Random) -> list[Board]:
    """Different pictures of about the right size, from the smallest."""
    shapes = sorted(map(Board.shaped, SHAPES), key=lambda b: abs(b.boxes - group.picture_boxes))
    nearest = shapes[: count + 2]
    return sorted(chance.sample(nearest, min(count, len(nearest))), key=lambda board: board.boxes)


def _puzzles(youngest: _AgeGroup, eldest: _AgeGroup, count: int, seed: int) -> list[Puzzle]:
    """From the youngest's easiest level to the eldest's hardest. The easier have any odd ones."""
    levels = _LEVELS[_LEVELS.index(youngest.levels[0]) : _LEVELS.index(eldest.levels[-1]) + 1]
    found: list[Puzzle] = []
    for index, level in enumerate(levels):
        share = len(range(index, count, len(levels)))
        if level == _FIRST_STEPS:
            found += _first_steps(share, seed)
        else:  # First steps are easy puzzles too, and none may come twice.
            more = generate_puzzles(
                _PUZZLE_BOARD, level, share + len(found) * (level == "easy"), seed
            )
            found += sorted([each for each in more if each not in found][:share], key=difficulty)
    return found


def _first_steps(count: int, seed: int) -> list[Puzzle]:
    """Boxes to take, and then safe lines: the youngest never have to give a box away."""
    found = sorted(generate_puzzles(_PUZZLE_BOARD, "easy", 3 * count, seed), key=difficulty)
    takes = [each for each in found if each.theme == "take"][: max(1, count * 3 // 4)]
    return [*takes, *(each for each in found if each.theme == "safe")][:count]
