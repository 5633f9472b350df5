"""Games and places that many tests need."""

import json
import os
import random
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FROZEN = ROOT / "tests" / "frozen"
ROSTERS = ROOT / "tests" / "rosters"
FAULTS = ROOT / "tests" / "faults"
REAL_GAMES = ROOT.parent / "shared" / "data" / "games"

# Every line across, and then every line down. The twelve across close nothing. In each row the
# first line down passes the turn and the next three close a box each: 3 to the second player,
# who then opens the next row, 3 to the first, and 3 to the second.
SMALL_GAME = (
    "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3 a4-b4 b4-c4 c4-d4 "
    "a1-a2 b1-b2 c1-c2 d1-d2 a2-a3 b2-b3 c2-c3 d2-d3 a3-a4 b3-b4 c3-c4 d3-d4"
)
SMALL_SCORE = (3, 6)

# Each was reported against some other program: size, moves, score, who is to move.
RULE_CASES = [
    ("1x1", "a1-b1 a2-b2 a1-a2 b1-b2", (0, 1), "second"),
    ("1x2", "a1-b1", (0, 0), "second"),
    ("1x2", "a1-b1 a2-b2 a1-a2 b1-b2", (0, 1), "second"),
    ("1x2", "a1-b1 a2-b2 a1-a2 b1-c1", (0, 0), "first"),
    ("1x2", "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 b1-b2", (0, 1), "second"),
    ("1x3", "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2 b1-b2 c1-d1", (2, 0), "second"),
    ("1x2", "a1-b1 a2-b2 a1-a2 b1-b2 b1-c1 b2-c2 c1-c2", (0, 2), "second"),
]
OFF_THE_BOARD = ["a0-a1", "d4-e4", "z9-z10"]


def need(found, what):
    """Skip where a tool is missing, except in CI, which installs them all."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
    return found


def case_of(*values, usual):
    """One set of parameters, which is left to ``pytest -m sweep`` unless it is ``usual``."""
    return pytest.param(*values, marks=() if usual else pytest.mark.sweep)


def sampled(cases, count):
    """Parameters of which a seeded few run usually, and the others with ``pytest -m sweep``."""
    cases = [case if isinstance(case, tuple) else (case,) for case in cases]
    usual = random.Random(0).sample(range(len(cases)), count)
    return [case_of(*case, usual=n in usual) for n, case in enumerate(cases)]


def real_games():
    if not REAL_GAMES.is_dir():
        pytest.skip("the championship games are not beside this checkout")
    games = json.loads((REAL_GAMES / "expected.json").read_text("utf-8"))
    assert games
    return games


def all_lines(rows, columns):
    """Across and then down, which is also the order of OpenSpiel's action numbers."""

    def dot(row, column):
        return f"{chr(97 + column)}{row + 1}"

    across = [f"{dot(r, c)}-{dot(r, c + 1)}" for r in range(rows + 1) for c in range(columns)]
    return across + [
        f"{dot(r, c)}-{dot(r + 1, c)}" for r in range(rows) for c in range(columns + 1)
    ]


def random_game(rows, columns, seed):
    lines = all_lines(rows, columns)
    random.Random(seed).shuffle(lines)
    return lines
