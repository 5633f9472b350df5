"""What Python tells the screen that checks a game. These need no browser."""

import random

import pytest

from printables.app import handle
from tests.support import ROOT, SMALL_GAME

EXAMPLES = ROOT / "examples"
MOVES = SMALL_GAME.split()


def ask(name, text, **args):
    files = [{"name": "The record", "bytes": text.encode()}]
    given = {"files": files, "text": text, "size": "", "chosen": None, "players": 2}
    given |= {"move": None, "in_order": True, **args}
    reply = handle(f"games.{name}", given, print)
    return reply["data"] if reply["ok"] else reply["notes"][-1]["text"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "c3-d3"),
        ("First: Ann", "First: Ann\nc3-d3"),
        ("# Ann's game", "# Ann's game\nc3-d3"),
        ("A1 to B1  # not a2-b2\n", "A1 to B1 c3-d3  # not a2-b2\n"),
        ("Ann: a1-b1", "Ann: a1-b1\nc3-d3"),
        ("a1-b1\nScore: 5-4", "a1-b1 c3-d3\nScore: 5-4"),
        ("a1-b1 b1-c1 c1-d1 a2-b2", "a1-b1 b1-c1 c1-d1 a2-b2\nc3-d3"),
        ("1. a1-b1\n2. a2-b2", "1. a1-b1\n2. a2-b2\n3. c3-d3"),
        ("1. a1-b1 3. a2-b2\n2. b1-c1", "1. a1-b1 3. a2-b2\n2. b1-c1 4. c3-d3"),
    ],
)
def test_a_tap_adds_the_last_move_and_undo_takes_it_back(before, after):
    assert ask("add_move", before, line="c3-d3") == {"text": after, "places": []}
    assert ask("take_back", after) == {"text": before}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("1. a1-b1 # hm\n3. a2-b2", "1. a1-b1 # hm\n2. c3-d3\n3. a2-b2"),
        ("1. a1\u200b-b1\r3. a2-b2", "1. a1-b1\n2. c3-d3\n3. a2-b2"),
        ("Size: 3\n2) a1-b1", "Size: 3\n1. c3-d3\n2) a1-b1"),
        ("1. a1-b1\n2.\n3. a2-b2", "1. a1-b1\n2. c3-d3\n3. a2-b2"),
        ("1. a1-b1 4. b1-c1\n2. a2-b2", "1. a1-b1 4. b1-c1\n2. a2-b2 3. c3-d3"),
        ("1. Ann: a1-b1 3. Ann: a2-b2", "1. Ann: a1-b1 2. Second: c3-d3 3. Ann: a2-b2"),
    ],
)
def test_a_tap_fills_the_first_number_that_is_skipped(before, after):
    assert ask("add_move", before, line="c3-d3") == {"text": after, "places": []}


@pytest.mark.parametrize("columns", [1, 2, 3, 24])
@pytest.mark.parametrize("across", [False, True])
def test_lines_left_out_of_a_log_go_back_in_their_places(columns, across):
    rows = 24 // columns
    for missing in [[14], [1, 24], sorted(random.Random(columns).sample(range(1, 25), 4))]:
        table = [
            [c * rows + r + 1 if across else r * columns + c + 1 for c in range(columns)]
            for r in range(rows)
        ]
        text = "\n".join(
            "\t".join(f"{n}. {MOVES[n - 1]}" for n in row if n not in missing) for row in table
        )
        for number in missing:
            text = ask("add_move", text, line=MOVES[number - 1])["text"]
        for played in range(24, 0, -1):
            game = ask("check", text, size="3")["game"]
            assert [move["line"] for move in game["moves"]] == MOVES[:played]
            text = ask("take_back", text)["text"]
        assert ask("take_back", text) == {"text": None}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("d3 to c3", "drawn already"),
        ("a1-b1 oops", "cannot be read"),
        ("1. a1-b1 b1-c1\n4. a2-b2", "missing from those numbered 1 to 3"),
        ("Size: 3\na1-b1\nSize: 3\na1-b1", "Only one typed game"),
        ("first,second,first_score,second_score\nAnn,Ben,5,4", "Only one typed game"),
    ],
)
def test_a_tap_with_no_sure_place_is_refused(text, why):
    assert why in ask("add_move", text, line="c3-d3")


def test_the_faulty_move_is_found_among_numbered_moves_out_of_order():
    game = ask("check", "Size: 3\n1. a1-b1\n3. d4-e4\n2. a2-b2")["game"]
    assert game["fault"] == {"move": 3, "line": "d4-e4", "dots": [[3, 3], [3, 4]]}


def test_three_players_on_a_picture_board_are_drawn():
    game = ask("check", "Shape: .X./XXX\nPlayers: 3\na2-b2 a2-a3 a3-b3 b1-c1 c2-d2 b2-b3")["game"]
    assert (game["gaps"], game["owners"]) == ([0, 2], [None, 2, None, None])
    assert [move["seat"] for move in game["moves"]] == [0, 1, 2, 0, 1, 2]


def test_a_record_can_be_edited_but_a_results_file_stays_a_file():
    assert ask("as_text", SMALL_GAME)["text"] == SMALL_GAME
    assert ask("as_text", (EXAMPLES / "week1-results.csv").read_text("utf-8"))["text"] is None


def test_totals_that_fit_another_board_point_to_the_menu():
    problems = ask("totals", "", totals=["9", "7"])["game"]["problems"]
    assert problems[-1].endswith("choose 4x4 under “Board size”.")


def test_only_a_partial_review_goes_further():
    text = f"Size: 3\n{SMALL_GAME}\n" + (EXAMPLES / "game-6x6.txt").read_text("utf-8")
    reviews = [ask("review", text, chosen=n, effort=0.01) for n in (0, 1)]
    assert [each["goes_further"] for each in reviews] == [False, True]
