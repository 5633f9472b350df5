"""Keeps the puzzles on a sheet unlike each other."""

from collections import defaultdict
from collections.abc import Iterator

from printables.game import Board, Dot, Line, Position, grid

LEAST_DIFFERENCE = 4  # Lines.


class Variety:
    """The positions so far, each turned and mirrored in every way."""

    def __init__(self) -> None:
        self._seen: dict[Board, set[int]] = defaultdict(set)

    def allows(self, position: Position) -> bool:
        _, free = next(_images(position))
        seen = self._seen[position.board]
        return all((free ^ other).bit_count() >= LEAST_DIFFERENCE for other in seen)

    def add(self, position: Position) -> None:
        for board, free in _images(position):
            self._seen[board].add(free)


def _images(position: Position) -> Iterator[tuple[Board, int]]:
    """Each with its set of free lines. The position itself comes first."""
    rows, columns = position.board.rows, position.board.columns
    for board, order in ((position.board, 1), (Board(columns, rows), -1)):
        for down, across in ((0, 0), (rows, 0), (0, columns), (rows, columns)):
            free = 0
            for line in position.free_lines:
                dots = (
                    Dot(*(abs(down - row), abs(across - column))[::order]) for row, column in line
                )
                free |= 1 << grid(board).numbers[Line(*sorted(dots))]
            yield board, free
