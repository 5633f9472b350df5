"""A board as it looks, row by row: the initials of ``Boxes:``, or the numbers of ``Lines:``."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from printables.errors import InputError
from printables.game import MAX_SIDE, Board, Line, board_name, grid
from printables.text import count, listed

UNKNOWN, GAP = "?", "."
SHEET_BOARDS = Board(3, 3), Board(6, 6)

_BETWEEN = re.compile(r"[\s,;|+]+")
_INITIALS = re.compile(r"(?:[^\W\d_]|[1-4?.\u0300-\u036f\u0900-\u0e7f…\s,;|/])*")
_NUMBERS = re.compile(r"(?:[0-9?.…\s,;|+/])*")


class Rows(NamedTuple):
    """What follows one of the two headers."""

    text: str  # With a slash between rows.
    place: str

    @property
    def words(self) -> list[list[str]]:
        rows = self.text.replace("…", "...").split("/")
        return [words for row in rows if (words := _BETWEEN.sub(" ", row).split())]


def looks_like(key: str, text: str) -> bool:
    """Whether text can be rows under that header, and is not the words of a title.

    >>> [looks_like("boxes", text) for text in ("aab", "A B C", "the final", "Final")]
    [True, True, False, False]
    """
    if key == "lines":
        return bool(_NUMBERS.fullmatch(text))
    letters, words = set(filter(str.isalpha, text.lower())), _BETWEEN.split(text)
    short = "/" in text or max(map(len, words)) <= 2 or len(letters) <= 2 + 2 * text.isupper()
    repeats = len(set(words)) <= min(4, len(words) - 1)
    return bool(_INITIALS.fullmatch(text)) and (short or repeats)


def shape_of(cells: Sequence[Sequence[str]]) -> Board:
    """The board that rows of initials make. One row of 9 or 36 is a board of the sheet."""
    if len(cells) == 1 and GAP not in cells[0]:
        boxes = len(cells[0])
        if usual := [board for board in SHEET_BOARDS if board.boxes == boxes]:
            return usual[0]
        if boxes > MAX_SIDE:
            raise InputError(
                f"Boxes: has {boxes} initials in one row, and a 6x6 board has 36. Put a / after "
                "each row, and a ? for a box with no initial."
            )
    widths = [len(row) for row in cells]
    usual_width = max(widths, key=lambda width: (widths.count(width), width))
    for number, width in enumerate(widths, 1):
        if width != usual_width:
            raise InputError(
                f"Row {number} of Boxes: has {count(width, 'box', 'boxes')}, and another has "
                f"{usual_width}. Write ? for a box with no initial, and . for a picture's gap."
            )
    return Board.shaped("/".join("".join(".X"[c != GAP] for c in row) for row in cells))


def on_boxes(cells: Sequence[Sequence[str]], board: Board) -> list[str]:
    """What is in each of the board's boxes, in reading order."""
    corners = grid(board).corners
    widths = [len([*row]) for _, row in groupby(corners, lambda corner: corner.row)]
    rows = [boxes for row in cells if (boxes := [cell for cell in row if cell != GAP])]
    found = _fitted(rows, widths, "Boxes:", ("box", "boxes"), board)
    drawn_whole = [len(row) for row in cells] == [board.columns] * board.rows
    if drawn_whole and (shape := shape_of(cells)) != board and len(cells) > 1:
        raise InputError(f"the gaps in Boxes: make another {board_name(shape)}. Check each dot.")
    return found


def size_of_lines(rows: Rows) -> Board:
    """The rectangle that rows of numbers make."""
    numbers = _numbers(rows)
    if any(GAP in word and not word[0].isdigit() for row in rows.words for word in row):
        raise InputError("Lines: has gaps, so add the picture's Shape:. For no number, write ?.")
    if len(numbers) == 1:
        for board in SHEET_BOARDS:
            if len(board.lines) == len(numbers[0]):
                return board
    if len(numbers) < 3 or not len(numbers) % 2:
        raise InputError(
            f"Lines: has {count(len(numbers), 'row')}. It needs a row of lines across, then a row "
            "of lines down, by turns, and ends with a row across. Put a / between rows."
        )
    widths = [len(row) - n % 2 for n, row in enumerate(numbers)]
    return Board(len(numbers) // 2, max(widths, key=widths.count))


def on_lines(rows: Rows, board: Board) -> dict[Line, int | None]:
    """The number beside each of the board's lines, in reading order."""

    def level(line: Line) -> int:
        return line.start.row + line.end.row

    lines = sorted(board.lines, key=level)
    widths = [len([*row]) for _, row in groupby(lines, level)]
    found = _fitted(_numbers(rows), widths, "Lines:", ("number", "numbers"), board)
    numbers = (None if UNKNOWN in each else int(each[:9]) for each in found)
    return dict(zip(lines, numbers, strict=True))


def misnumbered(numbers: dict[Line, int | None]) -> Iterator[tuple[int | None, list[Line], str]]:
    """Each number that is used twice or is no move's: its move, its lines, and what to say."""
    last, lines = len(numbers), dict[int, list[Line]]()
    for line, number in numbers.items():
        if number is not None:
            lines.setdefault(number, []).append(line)
    missing = [str(n) for n in range(1, last + 1) if n not in lines]
    more = [f"{len(missing) - 8} more"] * (len(missing) > 8)
    fix = f"No line has {listed(missing[:8] + more)}. Check the numbers on the paper."
    for number, used in sorted(lines.items()):
        named = listed([*map(str, used[:8])])
        if not 1 <= number <= last:
            yield (
                None,
                used,
                f"The number {number} is on {named}, but the moves run from 1 to {last}. {fix}",
            )
        elif used[1:]:
            yield number, used, f"The number {number} is on {named}. {fix}"


def _numbers(rows: Rows) -> list[list[str]]:
    found = (re.findall(r"[0-9]+\?[0-9]*|\?[0-9]+|[0-9]+|\?", " ".join(row)) for row in rows.words)
    return list(filter(None, found))


def _fitted(
    rows: Sequence[Sequence[str]],
    widths: list[int],
    header: str,
    noun: tuple[str, str],
    board: Board,
) -> list[str]:
    """The cells in reading order, if each row is as long as the board's. One row may hold all."""
    cells, name = [cell for row in rows for cell in row], board_name(board)
    fix = "Write ? for one that cannot be read, and check the board's size."
    if len(rows) != len(widths) and (len(rows) > 1 or len(cells) != sum(widths)):
        raise InputError(
            f"{header} has {count(len(cells), *noun)} in {count(len(rows), 'row')}, but a {name} "
            f"board has {sum(widths)} in {len(widths)}. {fix}"
        )
    for number, (row, width) in enumerate(zip(rows, widths, strict=False), 1):
        if len(rows) > 1 and len(row) != width:
            raise InputError(
                f"Row {number} of {header} has {count(len(row), *noun)}, but on a {name} board it "
                f"has {width}. {fix}"
            )
    return cells
