"""Makes legal games that end in the chains that a puzzle needs. Chance games seldom do."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from printables.game import Board, Line, Position, grid
from printables.strategy.coins import Coins
from printables.strategy.themes import greedy_lines

# Parts of an ending. Any other number is an unopened chain of that many boxes.
LAST_TWO = -2  # Of a chain that is being taken.
LAST_FOUR = -4  # Of a loop that is being taken.


def beginners_game(board: Board, free: int, slips: float, chance: Random) -> Position:
    """``slips`` is the share of lines that are drawn without looking."""
    coins, drawn, moves = Coins(board), 0, list[Line]()
    while len(board.lines) - len(moves) > free:
        slip = chance.random() < slips
        line = chance.choice(coins.free(drawn) if slip else greedy_lines(coins, drawn))
        drawn |= 1 << line
        moves.append(board.lines[line])
    return Position(board).play(*moves)


def ending(board: Board, parts: Sequence[int], chance: Random, *, fork: bool) -> Position | None:
    """None if the parts did not fit this time. Boxes in no part have been won.

    With ``fork``, the first chain is unfinished: one safe line cuts it, and two others join it up.
    """
    _, _, sides, beside = grid(board)
    between = {frozenset(boxes): line for line, boxes in enumerate(beside) if len(boxes) == 2}
    unused, free = set(range(board.boxes)), set[int]()

    def way_out(box: int) -> bool:
        edges = [n for n, boxes in enumerate(beside) if boxes == (box,) and n not in free]
        if edges:
            free.add(chance.choice(edges))
        return bool(edges)

    def walk(length: int) -> list[int]:
        path = [chance.choice(sorted(unused))]
        while len(path) < length:
            steps = [box for box in sorted(unused) if sides[box] & sides[path[-1]]]
            if not (steps := [box for box in steps if box not in path]):
                break
            path.append(chance.choice(steps))
        return path

    def suits(path: list[int], part: int) -> bool:
        if len(path) < abs(part):
            return False
        if part == LAST_FOUR:
            return frozenset((path[0], path[-1])) in between
        return all((box,) in beside for box in ([path[0], path[-1]] if part > 0 else path[-1:]))

    for index, part in enumerate(parts):
        path = next((path for _ in range(8) if suits(path := walk(abs(part)), part)), None)
        if not path:
            return None
        unused -= set(path)
        free |= {between[frozenset(pair)] for pair in pairwise(path)}
        exits = {LAST_FOUR: [], LAST_TWO: path[-1:]}.get(part, [path[0], path[-1]])
        if fork and index == 0:
            cut = chance.randint(3, part - 3)
            exits += path[cut - 1 : cut + 1]
        if not all(map(way_out, exits)):
            return None
    moves = [line for number, line in enumerate(board.lines) if number not in free]
    chance.shuffle(moves)
    return Position(board).play(*moves)
