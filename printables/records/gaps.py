"""Tries every way to fill a log's gaps: moves that cannot be read, and lines that were left out."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, groupby, permutations
from math import comb, perm
from typing import NamedTuple

from printables.game import Board, Line, Player, Totals, replay_until_fault
from printables.records.notation import UNREAD
from printables.records.record import Record
from printables.text import listed

MOST_UNREAD = 6
MOST_FORGOTTEN = 2
_MOST_MOVES = 1_000_000  # To replay, over all the ways. Two lines lost on 6x6 take 586,000.
_SHOWN = 6


class Way(NamedTuple):
    """One way that the game may have gone."""

    filled: dict[int, Line]  # By move, from 1.
    moves: Sequence[Line]
    owners: tuple[Player | None, ...]
    score: Totals


def forgotten(record: Record, board: Board) -> range:
    """Where a log that is a line or two short may have lost them: after so many of its moves."""
    short, end = len(board.lines) - len(record.moves), len(record.moves)
    start = end if record.by_program else max(record.numbers, default=-1) + 1
    return range(start, end + 1) if 0 < short <= MOST_FORGOTTEN and start < end else range(0)


def ways_to_fill(record: Record, board: Board) -> list[Way] | None:
    """Every whole game that keeps to the log and to who drew, or None if there are too many."""
    known, total = set(record.moves), len(board.lines)
    free = [line for line in board.lines if line not in known]
    short = total - len(record.moves)
    first = min(forgotten(record, board), default=len(record.moves))
    if comb(total - first, short) * perm(len(free)) * total > _MOST_MOVES:
        return None

    def orders() -> Iterator[Way | None]:
        for places in combinations(range(first, total), short):
            moves, movers = list(record.moves), [*map(record.movers.get, range(len(record.moves)))]
            for place in places:
                moves.insert(place, UNREAD)
                movers.insert(place, None)
            gaps = [n for n, line in enumerate(moves, 1) if line is UNREAD]
            for lines in permutations(free):
                filled = dict(zip(gaps, lines, strict=True))
                yield _way(record, board, moves, filled, movers if record.movers else ())

    return list(filter(None, orders()))


def with_last_line_earlier(record: Record, board: Board) -> list[Way]:
    """The games that a full log would be, had its last line been forgotten and added at the end."""
    *others, last = record.moves
    if record.by_program or len(others) ** 2 > _MOST_MOVES:
        return []
    ways = (
        _way(record, board, [*others[:n], last, *others[n:]], {n + 1: last}, ())
        for n in range(len(others))
    )
    return list(filter(None, ways))


def _way(
    record: Record,
    board: Board,
    moves: Sequence[Line],
    filled: dict[int, Line],
    movers: Sequence[Player | None],
) -> Way | None:
    moves = list(moves)
    for number, line in filled.items():
        moves[number - 1] = line
    game, _ = replay_until_fault(board, moves, record.seats)
    if any(said and said != due for said, due in zip(movers, game.movers, strict=False)):
        return None
    return Way(filled, moves, game.owners, game.score)


def fitting(ways: Iterable[Way], record: Record) -> list[Way]:
    """Those that agree with the written boxes and score."""
    written = [(box, owner) for box, owner in enumerate(record.owners) if owner]
    return [
        way
        for way in ways
        if all(claim == way.score for claim in record.claims)
        and all(way.owners[box] == owner for box, owner in written)
    ]


def described(ways: Sequence[Way]) -> str:
    """What was drawn when, to follow the word "if"."""
    if len(ways[0].filled) == 1:
        [line] = ways[0].filled.values()
        return f"{line} was move {_runs([number for way in ways for number in way.filled])}"
    each = (
        listed([f"{line} was move {n}" for n, line in way.filled.items()]) for way in ways[:_SHOWN]
    )
    more = len(ways) - _SHOWN
    return "; or if ".join(each) + f"; or in {more:,} other ways" * (more > 0)


def _runs(numbers: Sequence[int]) -> str:
    """
    >>> _runs([1, 2, 3, 4, 7, 9, 10])
    '1 to 4, 7, 9 or 10'
    """
    parts: list[str] = []
    for _, (*run,) in groupby(enumerate(numbers), lambda each: each[1] - each[0]):
        parts += [f"{run[0][1]} to {run[-1][1]}"] if run[2:] else [str(n) for _, n in run]
    return " or ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))
