import random

import pytest

from printables import Board, replay
from printables.strategy import search
from printables.strategy import solver as solver_module
from printables.strategy.review import review_game
from printables.strategy.solver import Solver, drawn_lines
from tests.strategy.oracle import Oracle
from tests.support import case_of, random_game, real_games, sampled


@pytest.fixture(params=["table", "search"])
def method(request, monkeypatch):
    if request.param == "search":
        monkeypatch.setattr(solver_module, "MOST_LINES", 0)


@pytest.mark.parametrize(
    ("size", "value"), [("1x1", -1), ("2x2", 2), ("2x3", -2), ("3x2", -2), ("2x4", 2), ("3x3", -3)]
)
def test_published_values_of_empty_boards(method, size, value):
    assert Solver(Board.parse(size)).value(0) == value


def test_every_opening_on_three_by_three_loses_by_three():
    assert {Solver(Board(3, 3)).value(1 << line) for line in range(24)} == {3}


def test_every_position_of_a_small_board(method):
    oracle, solver = Oracle(2, 2), Solver(Board(2, 2))
    for drawn in range(1 << 12):
        free = frozenset(line for n, line in enumerate(oracle.lines) if not drawn >> n & 1)
        assert solver.value(drawn) == oracle.value(free)


@pytest.mark.parametrize("size", [(1, 6), (3, 3), (2, 5), (3, 4), (5, 4)])
@pytest.mark.parametrize(
    ("seed", "free"), [(1, 12), *(case_of(seed, 14, usual=False) for seed in range(6))]
)
def test_every_subset_of_a_late_position(size, seed, free, monkeypatch):
    """Careful games leave long chains and loops, and their subsets open them in every way."""
    monkeypatch.setattr(solver_module, "MOST_LINES", 0)
    oracle, solver, chance = Oracle(*size), Solver(Board(*size)), random.Random(seed)
    game = oracle.careful_game(chance) if seed else random_game(*size, seed)
    for _ in range(600):
        late = [line for line in game[-free:] if chance.random() < 0.15]
        moves = game[:-free] + late
        assert solver.value(drawn_lines(replay(Board(*size), moves))) == oracle.value(
            oracle.free(moves)
        )


@pytest.mark.parametrize("positions", [300, case_of(3000, usual=False)])
def test_the_search_agrees_with_the_table_on_deep_positions(monkeypatch, positions):
    table = Solver(Board(3, 3))
    monkeypatch.setattr(solver_module, "MOST_LINES", 0)
    solver, chance = Solver(Board(3, 3), effort=10), random.Random(0)
    for _ in range(positions):
        drawn = sum(1 << line for line in chance.sample(range(24), chance.randint(6, 16)))
        assert solver.value(drawn) == table.value(drawn)


def test_forgetting_what_was_worked_out_changes_no_value(monkeypatch):
    monkeypatch.setattr(search, "_MOST_ENTRIES", 50)
    monkeypatch.setattr(search, "_MOST_CUTS", 20)
    table, solver, chance = Solver(Board(2, 4)), Solver(Board(2, 4), table=False), random.Random(0)
    for _ in range(200):
        drawn = sum(1 << line for line in chance.sample(range(22), chance.randint(6, 12)))
        assert solver.value(drawn) == table.value(drawn)


def test_every_known_value_of_the_real_games():
    for game in real_games().values():
        review = review_game(replay(5, game["moves"]), effort=0.02)
        values = {str(move.number): move.value for move in review.moves}
        assert values.items() >= game["value_before_move"].items() and values


@pytest.mark.parametrize("seed", sampled(range(4), 2))
def test_losses_and_best_lines(seed):
    oracle, game = Oracle(3, 4), random_game(3, 4, seed)
    moves = review_game(replay("3x4", game), effort=0.01).moves[-13:]
    assert len(moves) == 13
    for move in moves:
        free = oracle.free(game[: move.number - 1])
        assert oracle.worth(free, str(move.best)) == oracle.value(free)
        assert move.loss == oracle.value(free) - oracle.worth(free, str(move.line))


def test_the_budget_repeats_and_more_reaches_further():
    game = replay(25, random_game(25, 25, 0))
    reach = [len(review_game(game, effort).moves) for effort in (0.02, 0.02, 0.1)]
    assert 0 < reach[0] == reach[1] < reach[2] < 1300
