"""Perfect play, by table or by search. Every answer is exact, or OutOfBudget is raised."""

from collections.abc import Iterator

from printables.game import Board, Position, grid
from printables.strategy.coins import Coins
from printables.strategy.search import Search

WORK_PER_EFFORT = 60_000_000
MOST_LINES = 24  # For a table. That is the 3x3 board, whose table is 16 MB.


def drawn_lines(position: Position) -> int:
    numbers = grid(position.board).numbers
    return sum(1 << numbers[line] for line in position.moves)


def _small_table(board: Board) -> memoryview:
    from printables.strategy.tablebase import whole_table  # This loads NumPy.

    return memoryview(whole_table(board)).cast("b")


class Solver:
    """Solves one board's positions. A value is the mover's margin over the boxes not yet won."""

    def __init__(self, board: Board, effort: float = 1, *, table: bool = True) -> None:
        """Use a table if ``table`` allows.

        It is slow to build, and not worth it for a few endings.
        """
        self.coins = Coins(board)
        self.search = Search(self.coins, int(effort * WORK_PER_EFFORT))
        self._table = _small_table(board) if table and len(board.lines) <= MOST_LINES else None

    def reaches(self, drawn: int, target: int) -> bool:
        if self._table is not None:
            return self._table[drawn] >= target
        return self.search.reaches(drawn, target)

    def value(self, drawn: int, guess: int = 0) -> int:
        """The position's value. A good guess, such as the value a move later, saves most work."""
        if self._table is not None:
            return self._table[drawn]
        value = guess + (guess + sum(bool(sides & ~drawn) for sides in self.coins.grid.sides)) % 2
        while not self.reaches(drawn, value):
            value -= 2
        while self.reaches(drawn, value + 2):
            value += 2
        return value

    def line_value(self, drawn: int, line: int) -> int:
        """What the player to move gets by drawing this line."""
        won, rest = self.coins.closes(drawn, line), self.value(drawn | 1 << line)
        return won + rest if won else -rest

    def line_reaches(self, drawn: int, line: int, target: int) -> bool:
        """Whether the player to move can still get the target after drawing this line."""
        if won := self.coins.closes(drawn, line):
            return self.reaches(drawn | 1 << line, target - won)
        return not self.reaches(drawn | 1 << line, 1 - target)

    def best_line(self, drawn: int, value: int) -> int:
        """The plainest line that gets the position's value."""
        return next(
            line for line in self._likeliest_first(drawn) if self.line_reaches(drawn, line, value)
        )

    def _likeliest_first(self, drawn: int) -> Iterator[int]:
        """Yield the free lines: those that take, those that decline, then those that give least."""
        coins = self.coins
        free = coins.free(drawn)
        yield from (line for line in free if coins.closes(drawn, line))
        self.search.spend(10 * coins.shift * len(free))
        gifts = {
            line: coins.offer(drawn | 1 << line).boxes
            for line in free
            if not coins.closes(drawn, line)
        }
        yield from sorted(gifts, key=gifts.__getitem__)
