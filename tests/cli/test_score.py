import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import FAULTS, SMALL_GAME, real_games


def test_one_game_is_drawn(run):
    result = run(
        "score",
        input="Size: 1x2\nFirst: Ann\nSecond: Ben\na1-b1 a2-b2 a1-a2 b1-b2 b1-c1 b2-c2 c1-c2",
    )
    assert result.exit_code == 0
    assert "    a   b   c\n 1  +---+---+\n    | B | B |\n 2  +---+---+\n" in result.stdout
    assert "0 + 2 = 2 of 2 boxes" in result.stdout
    assert "Ben wins" in result.stdout


@pytest.mark.parametrize(
    ("args", "code", "verdict", "score", "winner"),
    [
        (["--moves", SMALL_GAME], 0, "verified", [3, 6], "second"),
        (["--moves", SMALL_GAME, "--claim", "6-3"], 1, "mismatch", [3, 6], "second"),
        (["--size", "6", "--claim", "20-16"], 0, "adds-up", [20, 16], "first"),
        (["--claim", "18-18"], 0, "adds-up", [18, 18], "tie"),
        (["--size", "6", "--claim", "20-15"], 1, "mismatch", [20, 15], None),
        (["--moves", "a1-b1"], 1, "unfinished", [0, 0], None),
        (["--moves", "a1-b2"], 1, "illegal", [0, 0], None),
        (["missing.txt"], 2, "unreadable", None, None),
    ],
)
def test_json_and_exit_codes(run, args, code, verdict, score, winner):
    result = run("score", "--json", *args)
    document = json.loads(result.stdout)
    [game] = document["games"]
    assert (result.exit_code, document["version"]) == (code, 1)
    assert (game["verdict"], game["score"], game["winner"]) == (verdict, score, winner)
    assert game["players"] == [None, None]
    assert bool(game["problems"]) == bool(code)


def test_many_games_get_a_line_each_and_the_worst_code(run):
    Path("good.txt").write_text(SMALL_GAME)
    result = run("score", "missing.txt", "good.txt", "-", input="a1-b2")
    assert result.exit_code == 2
    assert "good.txt, line 1: verified, 3x3 (size assumed)" in result.stdout
    assert "3 games: 1 unreadable, 1 verified, 1 illegal." in result.stdout


def test_real_games_verify(run):
    records = (
        f"Size: 5\nScore: {game['score'][0]}-{game['score'][1]}\n{game['moves']}\n"
        for game in real_games().values()
    )
    assert "8 games: 8 verified." in run("score", input="".join(records)).stdout


def test_control_codes_never_reach_the_terminal(run):
    result = run("score", input="First: \x1b[2JAnn\na1-b1 \x1b]0;x\x07")
    assert "\x1b" not in result.output and "\x07" not in result.output


def test_a_console_without_unicode_and_no_pdf_libraries():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "printables", "score", "-"],
        input=f"Second: Łucja\n{SMALL_GAME}".encode(),
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    assert b"ucja wins" in done.stdout
    assert not any(name in done.stderr for name in (b"reportlab", b"pypdf", b"numpy", b"harfbuzz"))


GAP = (FAULTS / "gap.txt").read_text().removesuffix("\n").removesuffix("b3-b4")


@pytest.mark.parametrize(
    "record",
    [
        f"{GAP}b3-b4",
        f"{GAP}25. b3-b4",
        GAP.replace("1. a2-a3", "b3-b4\n1. a2-a3"),
        GAP.replace("6. b1-c1", "6. b1-c1 b3-b4"),
        GAP.replace("6. b1-c1", "6. b1-c1\n6. b3-b4"),
    ],
)
def test_a_skipped_move_added_in_the_wrong_place_is_a_mismatch(run, record):
    result = run("score", "--json", input=record)
    [game] = json.loads(result.stdout)["games"]
    assert (result.exit_code, game["verdict"]) == (1, "mismatch")
    assert (game["score"], game["winner"], game["problems"][0]["move"]) == (None, None, 14)
    assert "no move 14" in game["problems"][0]["message"]


def test_a_skipped_move_may_turn_up_anywhere_with_its_number(run):
    [game] = json.loads(run("score", "--json", input=f"{GAP}14. b3-b4").stdout)["games"]
    assert (game["verdict"], game["score"]) == ("verified", [5, 4])


def test_rows_that_disagree_about_one_game_are_a_fault(run):
    result = run("score", "--json", FAULTS / "twice.csv")
    games = json.loads(result.stdout)["games"]
    assert result.exit_code == run("standings", FAULTS / "twice.csv").exit_code == 1
    assert [(game["verdict"], game["winner"]) for game in games] == [
        ("adds-up", "first"),
        ("mismatch", None),
        ("adds-up", "second"),
    ]


def test_a_row_that_is_only_repeated_is_noted(run):
    Path("copy.csv").write_text((FAULTS / "twice.csv").read_text().replace("3,6", "5,4"))
    result = run("score", "copy.csv")
    assert result.exit_code == 0
    assert "counted once" in result.stderr


def test_a_skipped_move_is_not_to_be_added_at_the_end(run):
    said = run("score", "-", input="Size: 3x3\n1. a1-b1\n3. b1-c1\n").output
    assert "There is no move 2. Add it with its number" in said
    assert "Add the rest" not in said
