"""Each lesson's four puzzles. One is kept only if the lesson's own rule finds its answers.

Games are built to end in the chains that a puzzle needs, as chance games seldom do.
"""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Literal, NamedTuple

from printables.game import Board, Line, Position, grid
from printables.strategy.coins import Coins
from printables.strategy.lessons.chains import closes, lengths, long_chains, on_offer, safe_lines
from printables.strategy.solver import Solver, drawn_lines
from printables.strategy.themes import Puzzle, as_puzzle, greedy_lines

# Parts of an ending. Any other number is an unopened chain of that many boxes.
LAST_TWO = -2  # Of a chain that is being taken.
LAST_FOUR = -4  # Of a loop that is being taken.


def beginners_game(board: Board, free: int, slips: float, chance: Random) -> Position:
    """A game between beginners. ``slips`` is the share of lines that are drawn without looking."""
    coins, drawn, moves = Coins(board), 0, list[Line]()
    while len(board.lines) - len(moves) > free:
        slip = chance.random() < slips
        line = chance.choice(coins.free(drawn) if slip else greedy_lines(coins, drawn))
        drawn |= 1 << line
        moves.append(board.lines[line])
    return Position(board).play(*moves)


def ending(board: Board, parts: Sequence[int], chance: Random, *, fork: bool) -> Position | None:
    """A position that ends in these parts, or None if they did not fit.

    Other boxes have been won.

    With ``fork``, the first chain is unfinished: one safe line cuts it, and two others join it up.
    """
    _, _, sides, beside, *_ = grid(board)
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


Idea = Literal["one_box", "two_boxes", "safe", "shortest", "deal", "take", "cut", "join"]
_LEAST_DIFFERENCE = 4  # In lines, between any two boards on a page.


class Recipe(NamedTuple):
    idea: Idea
    board: Board
    endings: tuple[tuple[int, ...], ...] = ()  # The parts of each, to choose from.
    free: int = 0  # With no endings: the lines that are left in a game between beginners.


class Exercise(NamedTuple):
    idea: Idea
    puzzle: Puzzle
    tempting: Line  # The wrong line that a pupil is likeliest to draw,
    tempting_margin: int  # and how the game then ends.


_RECIPES = {
    1: (
        Recipe("one_box", Board(2, 2), free=4),
        Recipe("two_boxes", Board(2, 3), free=5),
        Recipe("safe", Board(2, 3), free=8),
        Recipe("safe", Board(3, 3), free=11),
    ),
    2: (
        Recipe("shortest", Board(2, 2), ((3, 1),)),
        Recipe("shortest", Board(2, 3), ((4, 2), (3, 2))),
        Recipe("shortest", Board(3, 3), ((3, 2, 1),)),
        Recipe("shortest", Board(3, 3), ((3, 2, 2, 1),)),
    ),
    3: (
        Recipe("deal", Board(1, 5), ((3, LAST_TWO),)),
        Recipe("deal", Board(2, 3), ((4, LAST_TWO),)),
        Recipe("deal", Board(3, 3), ((5, LAST_TWO), (6, LAST_TWO))),
        Recipe("take", Board(3, 3), ((4, 1, LAST_TWO), (5, 1, LAST_TWO), (4, 2, LAST_TWO))),
    ),
    4: (
        Recipe("deal", Board(3, 3), ((LAST_FOUR, 5),)),
        Recipe("deal", Board(3, 4), ((4, 4, LAST_TWO), (5, 3, LAST_TWO))),
        Recipe("take", Board(3, 3), ((LAST_FOUR, 3),)),
        Recipe("deal", Board(4, 4), ((LAST_FOUR, 5, 5),)),
    ),
    # Each of these boards has an even number of dots, which the lesson's rule needs.
    5: (
        Recipe("cut", Board(2, 3), ((6,),)),
        Recipe("cut", Board(3, 3), ((7,), (8,), (9,))),
        Recipe("join", Board(3, 3), ((8, 1), (7, 1), (7, 2), (6, 1))),
        Recipe("cut", Board(3, 4), ((7, 4), (8, 3))),
    ),
}


def exercises(lesson: int, seed: int, example: Position) -> list[Exercise]:
    chance = Random(f"lesson {lesson} {seed}")
    found: list[Exercise] = []
    shown = [example]
    for recipe in _RECIPES[lesson]:
        exercise = None
        while not exercise:
            position = _candidate(recipe, chance)
            if position and all(
                len(set(position.moves) ^ set(other.moves)) >= _LEAST_DIFFERENCE for other in shown
            ):
                exercise = _proved(recipe.idea, position)
        found.append(exercise)
        shown.append(exercise.puzzle.position)
    return found


def _candidate(recipe: Recipe, chance: Random) -> Position | None:
    if not recipe.endings:
        slips = 0.05 if recipe.idea == "safe" else 0.3  # A box to take comes from a slip.
        return beginners_game(recipe.board, recipe.free, slips, chance)
    parts = chance.choice(recipe.endings)
    return ending(recipe.board, parts, chance, fork=recipe.idea in ("cut", "join"))


def _proved(idea: Idea, position: Position) -> Exercise | None:
    right, wrong = _by_the_rule(idea, position)
    if not right or not wrong:
        return None
    solver = Solver(position.board, table=False)
    puzzle = as_puzzle(position, solver)
    if not puzzle or puzzle.answers != right:
        return None
    after = position.play(wrong[0])
    margin = after.score[0] - after.score[1]
    margin += solver.value(drawn_lines(after)) * (1 if after.to_move == "first" else -1)
    return Exercise(idea, puzzle, wrong[0], margin if position.to_move == "first" else -margin)


def _by_the_rule(idea: Idea, position: Position) -> tuple[list[Line], list[Line]]:
    """The lines that the lesson tells a pupil to draw, and the tempting ones that it does not."""
    if idea in ("cut", "join"):
        return _by_counting(idea, position)
    free, offered = position.free_lines, on_offer(position)
    if idea == "safe" and (offered or len(safe_lines(position)) not in (1, 2)):
        return [], []
    taking = [line for line in free if closes(position, line)]
    gifts = {line: on_offer(position.play(line)) for line in free if line not in taking}
    others = sorted(gifts, key=gifts.__getitem__)
    if idea in ("one_box", "two_boxes"):
        wanted = 1 if idea == "one_box" else 2
        plain = len(taking) == 1 and offered == closes(position, taking[0]) == wanted
        return taking if plain else [], others
    if idea == "safe":
        return safe_lines(position), [line for line in others if gifts[line]]
    if idea == "shortest":
        fewest = lengths(position)[0]
        right = [line for line in gifts if gifts[line] == fewest]
        if fewest == 2:  # In the middle, so that each box has its third side.
            right = [line for line in right if _boxes_to_take(position.play(line)) == 2]
        return right, [line for line in others if gifts[line] > fewest]
    dealing = [line for line in gifts if gifts[line] == offered]
    return (dealing, taking) if idea == "deal" else (taking, dealing)


def _boxes_to_take(position: Position) -> int:
    return sum(bool(closes(position, line)) for line in position.free_lines)


def _by_counting(idea: Idea, position: Position) -> tuple[list[Line], list[Line]]:
    # A line that closed two boxes saved a turn, which turns the rule round.
    so_far = Position(position.board)
    for line in position.moves:
        if closes(so_far, line) == 2:
            return [], []
        so_far = so_far.play(line)
    counts = {}
    for line in safe_lines(position):
        if not (count := long_chains(position.play(line))):
            return [], []
        counts[line] = count
    odd = position.to_move == "second"
    right = [line for line, count in counts.items() if count % 2 == odd]
    wrong = [line for line in counts if line not in right]
    cuts = bool(right) and counts[right[0]] == max(counts.values())
    return right if cuts == (idea == "cut") else [], wrong
