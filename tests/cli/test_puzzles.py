import json
import random
import re
from itertools import combinations
from pathlib import Path

import pytest

from printables import Board, replay
from tests.pdf import Pdf
from tests.strategy.oracle import Oracle
from tests.support import ROOT, case_of, random_game


def proved(puzzle):
    """Check a puzzle by plain search, and return the lines that a beginner would choose."""
    oracle, position = Oracle(*puzzle["size"]), replay(Board(*puzzle["size"]), puzzle["moves"])
    free, sign = oracle.free(puzzle["moves"]), 1 if puzzle["player"] == "first" else -1
    lead = sign * (position.score[0] - position.score[1])
    margins = {line: lead + oracle.worth(free, line) for line in free}
    assert puzzle["player"] == position.to_move
    assert {line for line in free if margins[line] >= 0} == set(puzzle["answers"])
    assert {margins[line] for line in puzzle["answers"]} == {sign * puzzle["value"]}
    assert 1 <= len(puzzle["answers"]) <= 4
    return oracle.greedy(free)


def mirror_images(moves, side):
    lines = [[(ord(dot[0]) - 97, int(dot[1:]) - 1) for dot in move.split("-")] for move in moves]
    for _ in range(4):
        lines = [[(y, side - x) for x, y in line] for line in lines]
        yield frozenset(map(frozenset, lines))
        yield frozenset(frozenset((y, x) for x, y in line) for line in lines)


@pytest.mark.parametrize(
    ("level", "size", "count"),
    [
        ("easy", "3", 12),
        ("easy", "7x5", 3),
        ("medium", "3x5", 2),
        ("hard", "3", 2),
        case_of("medium", "3", 12, usual=False),
        case_of("medium", "3x5", 3, usual=False),
        case_of("hard", "3", 6, usual=False),
    ],
)
def test_every_printed_answer_is_proved(run, level, size, count):
    result = run("puzzles", "--level", level, "--size", size, "--count", count, "--json")
    puzzles, pdf = json.loads(result.stdout)["puzzles"], Pdf("puzzles.pdf")
    assert len(puzzles) == count
    pages = [pdf.text(page) for page in range(len(pdf))]
    key = " ".join(page for page in pages if page.startswith("Answers"))
    for number, puzzle in enumerate(puzzles, 1):
        greedy, answers = proved(puzzle), set(puzzle["answers"])
        assert f"{number} {' or '.join(puzzle['answers'])} " in key
        if level == "easy":
            assert greedy == answers
        elif level == "medium":
            assert greedy.isdisjoint(answers)
        else:
            assert 3 * len(greedy & answers) <= len(greedy)
    for one, other in combinations(puzzles, 2):
        assert len(set(one["moves"]) ^ set(other["moves"])) >= 4
    assert sorted(puzzles, key=lambda puzzle: -len(puzzle["moves"])) == puzzles
    assert "Name" in pages[0] and "Name" not in key
    assert all(pdf.margin(page) >= 12 for page in range(len(pdf)))


def test_no_two_are_mirror_images_and_a_shortage_is_said(run):
    result = run("puzzles", "--size", 2, "--count", 200, "--json")
    puzzles = json.loads(result.stdout)["puzzles"]
    assert len(puzzles) > 1 and f"Only {len(puzzles)} of 200" in result.stderr
    assert len({frozenset(mirror_images(each["moves"], 2)) for each in puzzles}) == len(puzzles)


def test_a_size_with_no_puzzles(run):
    result = run("puzzles", "--size", 1)
    assert result.exit_code == 2 and "No puzzles" in result.stderr


def test_the_seed_decides(run):
    one, again, other = (run("puzzles", "--seed", n, "-o", "-").stdout_bytes for n in (1, 1, 2))
    assert one == again != other


def test_puzzles_from_the_turning_points_of_games(run):
    games = [Oracle(2, 3).careful_game(random.Random(seed)) for seed in range(20)]
    Path("games.txt").write_text("".join(f"Size: 2x3\n{' '.join(game)}\n" for game in games))
    puzzles = json.loads(run("puzzles", "--from", "games.txt", "--json").stdout)["puzzles"]
    assert len(puzzles) >= 3
    for puzzle in puzzles:
        proved(puzzle)
        done = len(puzzle["moves"])
        assert any(g[:done] == puzzle["moves"] and g[done] not in puzzle["answers"] for g in games)


@pytest.mark.parametrize("level", [None, "easy", "medium"])
def test_puzzles_from_games_are_unlike_and_within_their_level(run, level):
    args = ["--level", level] if level else []
    careless = "".join(f"Size: 3\n{' '.join(random_game(3, 3, seed))}\n" for seed in range(20))
    games = (ROOT / "examples" / "club.txt").read_text("utf-8") + careless
    result = run("puzzles", "--from", "-", "--json", *args, input=games)
    puzzles = json.loads(result.stdout)["puzzles"]
    order = ["easy", "medium", "hard", None]
    steps = [
        (order.index(p["level"]), len(Board(*p["size"]).lines) - len(p["moves"])) for p in puzzles
    ]
    assert steps == sorted(steps) and max(free for _, free in steps) <= {
        "easy": 12,
        "medium": 16,
    }.get(level, 18)
    assert not level or {puzzle["level"] for puzzle in puzzles} == {level}
    for one, other in combinations(puzzles, 2):
        assert one["size"] != other["size"] or len(set(one["moves"]) ^ set(other["moves"])) >= 4


def test_each_answer_has_its_own_true_numbers(run):
    puzzles = json.loads(run("puzzles", "--level", "medium", "--json").stdout)["puzzles"]
    pdf = Pdf("puzzles.pdf")
    key = " ".join(map(pdf.text, range(2, len(pdf)))).replace("- ", "-")
    claims = re.findall(r"with (\w\d-\w\d)(?:,| looks better, but then) you lose (\d)–(\d)", key)
    assert len(claims) == 12
    for puzzle, (line, mine, theirs) in zip(puzzles, claims, strict=True):
        oracle, score = Oracle(3, 3), replay(3, puzzle["moves"]).score
        worth = oracle.worth(oracle.free(puzzle["moves"]), line)
        assert int(mine) - int(theirs) == score[0] - score[1] + worth < 0


@pytest.mark.parametrize("lang", ["en", "de"])
def test_large_print(run, lang):
    assert (
        run("puzzles", "--level", "medium", "--count", 3, "--large-print", "--lang", lang).exit_code
        == 0
    )
    pdf = Pdf("puzzles.pdf")
    assert min(size for page in range(len(pdf)) for _, size, _ in pdf.letters(page)) >= 18


def test_an_older_wording_file_keeps_its_own_answers(run):
    Path("w.toml").write_text('why.double_deal = "Leave {boxes}, friend."')
    run("puzzles", "--level", "medium", "--count", 3, "--wording", "w.toml")
    assert "Leave 2 boxes, friend." in Pdf("puzzles.pdf").text(1)


def test_copies_repeat_the_puzzles_and_not_the_key(run):
    one = run("puzzles", "--json", "-o", "one.pdf").stdout
    assert run("puzzles", "--json", "--copies", 28).stdout == one
    single, pdf = Pdf("one.pdf"), Pdf("puzzles.pdf")
    pages = list(map(single.text, range(4)))
    assert list(map(pdf.text, range(len(pdf)))) == pages[:2] * 28 + pages[2:]
    assert Path("puzzles.pdf").stat().st_size - Path("one.pdf").stat().st_size < 54 * 1200


def test_no_answers_and_a_title_that_keeps_what_can_be_printed(run):
    result = run("puzzles", "--count", 2, "--no-answers", "--title", "Leo's 8th \U0010fffd")
    pdf = Pdf("puzzles.pdf")
    assert len(pdf) == 1 and pdf.text(0).startswith("Leo's 8th Dots and Boxes")
    assert 'printed as "Leo\'s 8th"' in result.stderr


def test_too_many_copies_are_refused(run):
    result = run("puzzles", "--count", 1, "--copies", 50_000)
    assert (
        result.exit_code and "50,000 pages" in result.stderr and "fewer --copies" in result.stderr
    )


def test_each_easy_puzzle_has_its_score_and_a_true_hint(run):
    puzzles = json.loads(run("puzzles", "--no-answers", "--json").stdout)["puzzles"]
    text = " ".join(map(Pdf("puzzles.pdf").text, (0, 1)))
    cards = re.findall(r"A ?(\d) B ?(\d) [AB ]*(Find a box|Find a safe line|No line is safe)", text)
    for puzzle, (mine, theirs, hint) in zip(puzzles, cards, strict=True):
        before = replay(3, puzzle["moves"])
        score = before.score if puzzle["player"] == "first" else before.score[::-1]
        assert (int(mine), int(theirs)) == score
        after = replay(3, [*puzzle["moves"], puzzle["answers"][0]])
        gives = any(after.play(line).score != after.score for line in after.free_lines)
        takes = after.score != before.score
        assert hint == (
            "Find a box" if takes else "No line is safe" if gives else "Find a safe line"
        )


def test_an_older_wording_file_gets_no_hints_in_another_language(run):
    Path("w.toml").write_text('puzzles.task = "Tocca a te."')
    run("puzzles", "--count", 6, "--wording", "w.toml")
    text = " ".join(map(Pdf("puzzles.pdf").text, (0, 1)))
    assert "Tocca a te." in text and not re.search("You are|Find a|No line is|tick", text)
