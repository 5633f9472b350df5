"""Adds a move to a typed record, or takes one back, and leaves the rest of its text as it was.

Only what cannot be seen is changed: the kind of line ending, and pasted invisible marks.
"""

import re
from collections.abc import Iterator
from itertools import count, islice, pairwise
from typing import NamedTuple

from printables.errors import InputError
from printables.formats.code_pages import with_newlines
from printables.game import MAX_SIDE, Board, Line, replay_until_fault
from printables.records.gaps import MOST_UNREAD
from printables.records.notation import UNREAD, tokens
from printables.records.numbering import in_order, skipped_number
from printables.records.reading import read_games
from printables.records.record import Record
from printables.records.typed_lines import without_comment
from printables.text import visible

_MOVES_TO_A_ROW = 4
_BY_HAND = "Make this change by typing in the record."


class _Piece(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


def open_moves(text: str, board: Board) -> list[int]:
    """The moves that a missing line may have been, once only a few lines are missing."""
    record = _only_game(visible(with_newlines(text))) if text.strip() else Record("")
    numbers, end, total = set(_numbers(record).values()), len(record.moves), len(board.lines)
    if unread := [n for n, line in enumerate(in_order(record).moves, 1) if line is UNREAD]:
        return unread
    few = end and 0 < total - end <= MOST_UNREAD
    if numbers and len(numbers) == end:
        skipped = [n for n in range(1, min(max(numbers), total)) if n not in numbers]
        return skipped + [max(numbers) + 1] * bool(few and max(numbers) < total)
    start = max(_numbers(record), default=-1) + 2
    return list(range(start, end + 2)) if few and not skipped_number(record) else []


def with_move(text: str, line: Line, move: int | None = None) -> str:
    """The record with this line as that move, or the first that its numbers skip, or its last.

    >>> with_move("1. a1-b1 3. a1-a2 # hmm", Line.parse("a2-b2"))
    '1. a1-b1 2. a2-b2 3. a1-a2 # hmm'
    """
    text = visible(with_newlines(text))
    if not text.strip():
        return f"{text}{line}"
    record = _only_game(text)
    if line in record.moves:
        raise InputError(f"{line} is drawn already.")
    moves, numbers = _moves(text, record), _numbers(record)
    for index, piece in enumerate(moves):
        if record.moves[index] is UNREAD and move in (None, numbers.get(index, index + 1)):
            filled = [line if n == index else each for n, each in enumerate(record.moves)]
            return _checked(f"{text[: piece.start]}{line}{text[piece.end :]}", filled)
    index, number = _next_place(record, move)
    label = f"{number}. " if number else ""
    if blank := number and _empty_space(text, record, number):
        at, new = blank.end, f" {line}"
        index = sum(move.start < at for move in moves)
    elif not moves:
        at, new = len(text), "\n" * (not text.endswith("\n")) + f"{label}{line}"
    elif index == 0:
        at, new = _row_start(text, moves[0].start), f"{label}{line}\n"
    elif _ends_its_row(text, record, moves, index - 1):
        at, new = _row_end(text, moves[index - 1].end), f"\n{label}{line}"
    else:
        at, new = moves[index - 1].end, f" {label}{_who_draws(record, index)}{line}"
    expected = [*record.moves[:index], line, *record.moves[index:]]
    return _checked(text[:at] + new + text[at:], expected)


def without_last_move(text: str) -> str | None:
    """The record without the move that was played last, or None if it has no moves.

    >>> without_last_move("1. a1-b1 3. a1-a2\\n2. a2-b2")
    '1. a1-b1\\n2. a2-b2'
    """
    text = visible(with_newlines(text))
    if not text.strip() or not (record := _only_game(text)).moves:
        return None
    numbers = _numbers(record)
    index = len(record.moves) - 1
    if len(numbers) == len(record.moves):
        index = max(reversed(numbers), key=numbers.__getitem__)
    move = _moves(text, record)[index]
    first, last = _row_start(text, move.start), _row_end(text, move.end)
    before = [p for p in _pieces(text, first, record) if p.kind == "move" and p.end <= move.start]
    if before:  # Its number and its player's name go with it.
        rest = text[: before[-1].end] + text[move.end :]
    elif text[move.end : last].strip(" \t.,;"):
        rest = text[:first] + text[move.end :].lstrip(" \t.,;")
    else:
        rest = text[: first - 1] + text[last:] if first else text[last + 1 :]
    return _checked(rest, record.moves[:index] + record.moves[index + 1 :])


def _only_game(text: str) -> Record:
    record, *others = islice(read_games(text), 2)
    if others or record.in_table or record.by_program:
        raise InputError(f"Only one typed game can be changed move by move. {_BY_HAND}")
    if record.unreadable and re.search(r"(?m)^\s*[^#\s]", text):
        raise InputError("Part of the record cannot be read. Correct that first.")
    return record


def _checked(text: str, moves: list[Line]) -> str:
    """The edited text, once the reader has found just these moves in it."""
    record, *others = islice(read_games(text), 2)
    if others or record.moves != moves or (moves and record.unreadable):
        raise InputError(f"That would change how the rest of the record is read. {_BY_HAND}")
    return text


def _numbers(record: Record) -> dict[int, int]:
    """By index, the number of each move that has one."""
    return {index: n for index, n in record.numbers.items() if index < len(record.moves)}


def _next_place(record: Record, move: int | None) -> tuple[int, int | None]:
    """How many moves are typed before the next one, and its number if it needs one."""
    numbers, end = _numbers(record), len(record.moves)
    taken = set(numbers.values())
    if record.numbers and len(taken) == end:
        number = move or next(n for n in count(1) if n not in taken)
        across = list(numbers.values()) != sorted(taken)
        return end if across else sum(n < number for n in taken), number
    for (before, last), (index, number) in pairwise([(-1, 0), *numbers.items()]):
        if number - last > index - before:
            if index == before + 1:
                return index, last + 1
            raise InputError(f"{skipped_number(record)[0].message} {_BY_HAND}")
    if numbers and in_order(record).unreadable:
        raise InputError("The move numbers are out of order. Correct them first.")
    return move - 1 if move else end, None


def _row_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def _row_end(text: str, at: int) -> int:
    return f"{text}\n".index("\n", at)


def _pieces(text: str, start: int, record: Record) -> Iterator[_Piece]:
    """The tokens of the row that starts here, up to its comment."""
    for kind, typed in tokens(without_comment(text[start : _row_end(text, start)], record.players)):
        start = text.index(typed, start) + len(typed)
        yield _Piece(kind, typed, start - len(typed), start)


def _rows(text: str, record: Record) -> Iterator[tuple[list[_Piece], int]]:
    """The tokens of each row of the log, and how many moves the reader found in it."""
    starts = [0, *(found.end() for found in re.finditer("\n", text))]
    for (before, place), (after, _) in pairwise([*record.places, (len(record.moves), "")]):
        start = starts[int(place.removeprefix("line ")) - 1]
        yield list(_pieces(text, start, record)), after - before


def _moves(text: str, record: Record) -> list[_Piece]:
    """Where each of the record's moves stands."""
    moves = []
    for pieces, expected in _rows(text, record):
        found = [piece for piece in pieces if piece.kind == "move"]
        if len(found) != expected:
            raise InputError(f"The moves are typed in an unusual way. {_BY_HAND}")
        moves += found
    return moves


def _empty_space(text: str, record: Record, number: int) -> _Piece | None:
    """This number, where it was typed with no move after it."""
    pieces = (piece for row, _ in _rows(text, record) for piece in row if piece.kind == "number")
    return next((piece for piece in pieces if int(piece.text.strip("().:")) == number), None)


def _ends_its_row(text: str, record: Record, moves: list[_Piece], index: int) -> bool:
    """Whether a move after this one belongs on a new row."""
    rows = [_row_start(text, move.start) for move in moves]
    if rows[index] in rows[index + 1 :]:
        return False
    full = _MOVES_TO_A_ROW if rows[0] == rows[-1] else rows.count(rows[0])
    return index in record.movers or rows.count(rows[index]) >= full


def _who_draws(record: Record, index: int) -> str:
    """A label for a move within a row, which would otherwise go to the player named before it."""
    if index - 1 not in record.movers:
        return ""
    board = record.shape or Board(MAX_SIDE, MAX_SIDE)
    due = replay_until_fault(board, record.moves[:index], record.seats)[0].to_move
    return "" if due == record.movers[index - 1] else f"{due.capitalize()}: "
