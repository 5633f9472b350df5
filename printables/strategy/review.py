"""Values each move of a game, from the end backwards for as long as the budget lasts."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from printables.game import Line, Player, Position, Winner, leader
from printables.strategy.search import OutOfBudget
from printables.strategy.solver import Solver, drawn_lines


class JudgedMove(NamedTuple):
    """A move whose worth is known exactly. Values are first's final boxes minus second's."""

    number: int
    line: Line
    player: Player
    value: int  # With perfect play from before the move.
    after: int
    best: Line
    missed_double_deal: bool

    @property
    def loss(self) -> int:
        return abs(self.after - self.value)

    @property
    def changed_the_result(self) -> bool:
        return favoured(self.value) != favoured(self.after)


@dataclass
class Review:
    position: Position
    moves: list[JudgedMove]  # The last moves of the game, in order.
    value: int | None = None  # Of the position that the record ends in.
    next: Line | None = None
    gap: int | None = None  # A move that the record leaves out. The position stops before it.

    @property
    def mistakes(self) -> list[JudgedMove]:
        return [move for move in self.moves if move.loss]

    @property
    def turning_point(self) -> JudgedMove | None:
        """The last move that changed who wins."""
        return next((move for move in reversed(self.moves) if move.changed_the_result), None)

    def before(self, move: JudgedMove) -> Position:
        return Position(self.position.board).play(*self.position.moves[: move.number - 1])


def favoured(value: int) -> Winner:
    return leader((value, 0))


def before_gap(position: Position, gap: int | None) -> Position:
    """The position before a move that was left out, after which the turns and lines are wrong."""
    return Position(position.board).play(*position.moves[: gap - 1]) if gap else position


def review_game(
    position: Position,
    effort: int = 1,
    on_progress: Callable[[int], object] = int,
    gap: int | None = None,
) -> Review:
    """Value the game's moves. ``on_progress`` is told the number of each as work on it starts."""
    solver = Solver(position.board, effort)
    review = Review(before_gap(position, gap), [], gap=gap)
    with suppress(OutOfBudget):
        _work_backwards(review, solver, on_progress)
    review.moves.reverse()
    if gap:
        review.value = review.next = None  # The game went on from there.
    return review


def _work_backwards(review: Review, solver: Solver, on_progress: Callable[[int], object]) -> None:
    position, coins = review.position, solver.coins
    lines, numbers = coins.grid.lines, coins.grid.numbers
    sign = {"first": 1, "second": -1}
    drawn, lead = drawn_lines(position), position.score[0] - position.score[1]
    rest = solver.value(drawn)
    if not position.is_over:
        review.next = lines[solver.best_line(drawn, rest)]
    after = review.value = lead + sign[position.to_move] * rest
    for index in reversed(range(len(position.moves))):
        on_progress(index + 1)
        line, player = position.moves[index], position.movers[index]
        drawn ^= 1 << numbers[line]
        won = coins.closes(drawn, numbers[line])
        lead -= sign[player] * won
        got = won + rest if won else -rest
        rest = solver.value(drawn, got)
        best = numbers[line] if got == rest else solver.best_line(drawn, rest)
        # Taking a box is only ever wrong because it gives up the chance to decline the last ones.
        declining = won or (coins.offer(drawn).boxes and not coins.closes(drawn, best))
        value = lead + sign[player] * rest
        missed = got < rest and bool(declining)
        review.moves.append(JudgedMove(index + 1, line, player, value, after, lines[best], missed))
        after = value
