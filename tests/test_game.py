import importlib.util
import random
from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import printables
from printables import Board, IllegalMoveError, InputError, Position, replay
from tests.support import OFF_THE_BOARD, RULE_CASES, all_lines, need, random_game, real_games


@pytest.mark.parametrize(("size", "moves", "score", "to_move"), RULE_CASES)
def test_rules_that_others_got_wrong(size, moves, score, to_move):
    position = replay(size, moves)
    assert (position.score, position.to_move) == (score, to_move)


def test_no_box_is_taken_automatically():
    position = replay("1x2", "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 b1-b2")
    assert [str(line) for line in position.free_lines] == ["c1-c2"]
    assert position.winner is None


@pytest.mark.parametrize(
    ("move", "why"),
    [(move, "off the board") for move in OFF_THE_BOARD]
    + [("a1-b2", "diagonal"), ("a1-c1", "too long"), ("b2-b2", "itself"), ("b1-a1", "at move 1")],
)
def test_illegal_moves_say_why(move, why):
    with pytest.raises(IllegalMoveError, match=f"Move 2.*{why}"):
        replay(3, ["a1-b1"]).play(move)


def test_every_game_on_one_by_two():
    ends = (replay("1x2", game) for game in permutations(all_lines(1, 2)))
    assert Counter((end.score, end.winner) for end in ends) == {
        ((2, 0), "first"): 720,
        ((1, 1), "tie"): 1152,
        ((0, 2), "second"): 3168,
    }


@pytest.mark.parametrize("text", ["3", "3x3", "3X3", " 3 × 3 "])
def test_sizes(text):
    assert Board.parse(text) == Board(3, 3)


@pytest.mark.parametrize("text", ["0", "26x1", "3x", "three", "-3", "3.5", "9" * 5000])
def test_bad_sizes(text):
    with pytest.raises(InputError):
        Board.parse(text)


@given(st.integers(1, 7), st.integers(1, 7), st.integers())
def test_a_turn_passes_exactly_when_no_box_closes(rows, columns, seed):
    moves = random_game(rows, columns, seed)
    position = Position(Board(rows, columns))
    for done, move in enumerate(moves):
        after = position.play(move)
        won = sum(after.score) - sum(position.score)
        assert won in (0, 1, 2)
        assert (after.to_move == position.to_move) == bool(won)
        assert len(position.moves) == done
        position = after
    assert sum(position.score) == rows * columns
    assert position.owners == replay(position.board, moves).owners


@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (1, 4), (3, 3), (5, 2), (4, 7), (6, 6)])
def test_agrees_with_openspiel(rows, columns):
    need(importlib.util.find_spec("pyspiel"), "open_spiel, which has no wheel for this platform")
    import pyspiel

    game = pyspiel.load_game(
        "dots_and_boxes", {"num_rows": rows, "num_cols": columns, "utility_margin": True}
    )
    lines, chance = all_lines(rows, columns), random.Random(1)
    for _ in range(100):
        theirs, ours = game.new_initial_state(), Position(Board(rows, columns))
        while not theirs.is_terminal():
            assert ours.to_move == ("first", "second")[theirs.current_player()]
            action = chance.choice(theirs.legal_actions())
            theirs.apply_action(action)
            ours = ours.play(lines[action])
        assert ours.is_over
        assert ours.score[0] - ours.score[1] == theirs.returns()[0]


def test_real_games_end_as_stated():
    for game in real_games().values():
        assert list(replay(Board(*game["size"]), game["moves"]).score) == game["score"]


def test_the_public_names():
    errors = {"PrintablesError", "InputError", "LimitError", "IllegalMoveError"}
    errors |= {"LayoutError", "OutputError"}
    others = {"Board", "Line", "Position", "replay", "verify", "render_sheet"}
    assert set(printables.__all__) == errors | others
    assert all(issubclass(getattr(printables, n), printables.PrintablesError) for n in errors)
