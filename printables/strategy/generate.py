"""Finds varied puzzles: in seeded games between beginners, or at real games' turning points."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import zip_longest

from printables.game import Board, Dot, Line, Position, grid
from printables.strategy.coins import Coins
from printables.strategy.search import OutOfBudget
from printables.strategy.solver import Solver, drawn_lines
from printables.strategy.themes import THEMES, Puzzle, as_puzzle, greedy_lines, with_temptation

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
    """Yield each turn and mirror image as a board and its free lines, the position itself first."""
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


# How many free lines a puzzle may have: few enough for a child to think through.
_FREE_LINES = {"easy": range(5, 13), "medium": range(6, 17), "hard": range(9, 19)}
_WINDOW = 4  # On a bigger board, the game is played out everywhere but in this many boxes square.
_PATIENCE = 600  # Games in a row with no new puzzle, after which the size has no more to give.
_ENDINGS = 15  # Games played from one opening, which on a big board is most of the work.
_CHOOSY = 40  # Games for which a puzzle of a theme that is getting common is held back.


def generate_puzzles(board: Board, level: str, count: int, seed: int) -> Iterator[Puzzle]:
    """Up to ``count`` puzzles, each from its own game, and all with the first player to move."""
    return _found(board, level, count, seed, Solver(board, effort=10 * count), _CHOOSY)


def easy_puzzles(seed: int) -> list[Puzzle]:
    """A page of easy puzzles. Such short endings are quicker to search than to look up."""
    board = Board(3, 3)
    return list(_found(board, "easy", 6, seed, Solver(board, table=False), choosy=4))


def _found(
    board: Board, level: str, count: int, seed: int, solver: Solver, choosy: int
) -> Iterator[Puzzle]:
    chance = random.Random(f"{board} {level} {seed}")
    variety = Variety()
    themes: Counter[str] = Counter()
    held: Puzzle | None = None
    idle = 0
    with suppress(OutOfBudget):
        while themes.total() < count and idle < _PATIENCE:
            if idle % _ENDINGS == 0:
                openings = (_opening(board, solver.coins, chance) for _ in range(3))
                start = min(openings, key=lambda each: abs(each.score[0] - each.score[1]))
            idle += 1
            for position in _late_positions(start, solver.coins, _FREE_LINES[level], chance):
                puzzle = as_puzzle(position, solver)
                if not puzzle or puzzle.level != level or not variety.allows(position):
                    continue
                if not held or themes[puzzle.theme] < themes[held.theme]:
                    held = puzzle
            rarest = min(themes[theme] for theme in THEMES[level])
            if held and (themes[held.theme] == rarest or idle >= choosy):
                variety.add(held.position)
                themes[held.theme] += 1
                yield with_temptation(held, solver)
                held, idle = None, 0


def _late_positions(
    position: Position, coins: Coins, free: range, chance: random.Random
) -> Iterator[Position]:
    board, drawn = position.board, drawn_lines(position)
    while (left := len(board.lines) - len(position.moves)) >= free.start:
        if left in free and position.to_move == "first":
            yield position
        slip = chance.random() < 0.1 and not coins.offer(drawn).boxes
        line = chance.choice(coins.free(drawn) if slip else greedy_lines(coins, drawn))
        drawn |= 1 << line
        position = position.play(board.lines[line])


def _opening(board: Board, coins: Coins, chance: random.Random) -> Position:
    """Shares out the boxes outside a window about evenly, so that the ending decides the game."""
    rows, columns = min(board.rows, _WINDOW), min(board.columns, _WINDOW)
    top, left = chance.randint(0, board.rows - rows), chance.randint(0, board.columns - columns)
    outside = [
        line
        for line, boxes in enumerate(coins.grid.beside)
        if not all(
            0 <= box // board.columns - top < rows and 0 <= box % board.columns - left < columns
            for box in boxes
        )
    ]
    chance.shuffle(outside)
    drawn, lead, moves = 0, 0, []  # The lead is that of the player to move.
    while outside:
        soon = outside[-60:]
        line = next(
            (each for each in reversed(soon) if bool(coins.closes(drawn, each)) == (lead <= 0)),
            soon[-1],
        )
        outside.remove(line)
        won = coins.closes(drawn, line)
        lead = lead + won if won else -lead
        drawn |= 1 << line
        moves.append(board.lines[line])
    return Position(board).play(*moves)


def from_games(games: Iterable[Position], level: str | None) -> Iterator[Puzzle]:
    """The positions in which a player could still win or tie, and then drew a losing line.

    Every game gives one before any gives a second, and the latest in a game, as the easiest, first.
    """
    variety = Variety()
    for turn in zip_longest(*(_turning_points(game, level) for game in games)):
        for puzzle in turn:
            if puzzle and variety.allows(puzzle.position):
                variety.add(puzzle.position)
                yield puzzle


def _turning_points(game: Position, level: str | None) -> Iterator[Puzzle]:
    solver, lines = Solver(game.board), len(game.board.lines)
    most = _FREE_LINES[level or "hard"].stop - 1
    with suppress(OutOfBudget):
        for done in reversed(range(max(0, lines - most), len(game.moves))):
            puzzle = as_puzzle(Position(game.board).play(*game.moves[:done]), solver)
            if puzzle and game.moves[done] not in puzzle.answers and level in (None, puzzle.level):
                yield with_temptation(puzzle, solver)
