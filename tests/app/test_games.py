"""What Python tells the screen that checks a game. These need no browser."""

import pytest

from printables.app import handle
from tests.support import ROOT, SMALL_GAME

EXAMPLES = ROOT / "examples"


def ask(name, text, **args):
    files = [{"name": "The record", "bytes": text.encode()}]
    return handle(f"games.{name}", {"files": files, "typed": True, **args}, print)["data"]


@pytest.mark.parametrize(
    ("text", "takes"),
    [
        ("First: Ann", True),
        ("a1-b1 # a comment", True),
        ("Ann: a1-b1", True),
        ("a1-b1 a1-b1", False),
        ("a1-b1\nScore: 5-4", False),  # The move would start another game.
        ("Size: 3\na1-b1\nSize: 3\na1-b1", False),
        ("first,second,first_score,second_score\nAnn,Ben,5,4", False),
    ],
)
def test_a_tap_is_taken_only_where_it_is_the_next_move(text, takes):
    assert ask("check", text)["game"]["takes_taps"] is takes


def test_the_faulty_move_is_found_among_numbered_moves_out_of_order():
    game = ask("check", "Size: 3\n1. a1-b1\n3. d4-e4\n2. a2-b2")["game"]
    assert game["fault"] == {"move": 3, "line": "d4-e4", "dots": [[3, 3], [3, 4]]}


def test_a_record_can_be_edited_but_a_results_file_stays_a_file():
    assert ask("as_text", SMALL_GAME)["text"] == SMALL_GAME
    assert ask("as_text", (EXAMPLES / "week1-results.csv").read_text("utf-8"))["text"] is None


def test_totals_that_fit_another_board_point_to_the_menu():
    problems = ask("totals", "", totals=["9", "7"])["game"]["problems"]
    assert problems[-1].endswith("choose 4x4 under “Board size”.")


def test_only_a_partial_review_goes_further():
    text = f"Size: 3\n{SMALL_GAME}\n" + (EXAMPLES / "game-6x6.txt").read_text("utf-8")
    reviews = ask("review", text, effort=0.01)["reviews"]
    assert [each["goes_further"] for each in reviews] == [False, True]
