"""Initials in boxes, numbered lines, moves that cannot be read, and lines that were left out."""

import json
import random
from pathlib import Path

import pytest

from printables import verify
from tests.cli.club import Club
from tests.pdf import MM, Pdf
from tests.support import FROZEN, SMALL_GAME, all_lines, random_game

NAMES = "First: Ann\nSecond: Ben\n"
# Ann won 8-1. Its fifth move, b1-c1, is left out.
FORGOTTEN = (
    "b3-b4 a3-a4 a2-b2 d1-d2 c2-d2 d2-d3 b3-c3 c3-c4 b4-c4 c3-d3 a4-b4 d3-d4 a3-b3 c1-d1 b2-b3 "
    "c4-d4 c2-c3 a1-a2 a1-b1 c1-c2 b1-b2 a2-a3 b2-c2"
)


def one(text, **options):
    [game] = verify(text, **options)
    return game


def said(game):
    return " ".join(problem.message for problem in game.problems)


def numbered(rows, columns, moves, hidden=()):
    """The text after Lines:, with a ? for each of the ``hidden`` moves."""
    number = {line: "?" if n in hidden else str(n) for n, line in enumerate(moves, 1)}
    lines = all_lines(rows, columns)
    across, down = lines[: (rows + 1) * columns], lines[(rows + 1) * columns :]
    text = []
    for row in range(rows + 1):
        text.append(across[row * columns : (row + 1) * columns])
        text.append(down[row * (columns + 1) : (row + 1) * (columns + 1)])
    return "\n".join(" ".join(map(number.get, row)) for row in text)


def test_the_frozen_sample():
    games = verify((FROZEN / "record-3.txt").read_text("utf-8"))
    assert [(game.verdict, game.score) for game in games] == [
        ("verified", (0, 2)),
        ("adds-up", (5, 4)),
        ("adds-up", (2, 1, 1)),
        ("verified", (0, 2)),
    ]


@pytest.mark.parametrize(
    "rows",
    [
        "AAB/ABB/BAA",
        "a a b / a b b / b a a",
        "AAB ABB BAA",
        "AABABBBAA",
        "112/122/211",
        "\nAab\nAbb\nBaa",
        " AAB\nABB\nBAA",
        "\nA,A,B\n\nA,B,B\n\nB,A,A",
        "\nA\tA\tB\nA\tB\tB\nB\tA\tA",
        "Ann Ann Ben/Ann Ben Ben/Ben Ann Ann",
    ],
)
def test_initials_however_they_are_typed(rows):
    game = one(f"{NAMES}Boxes: {rows}")
    assert (game.verdict, game.score, game.winner) == ("adds-up", (5, 4), "first")
    assert str(game.size) == "3x3"


@pytest.mark.parametrize(
    ("names", "rows", "players", "score"),
    [
        ("", "ZZ/MZ", ("M", "Z"), (1, 3)),
        ("", "DA/CB", ("A", "B", "C", "D"), (1, 1, 1, 1)),
        ("First: Zoe\n", "ZZ/MZ", ("Zoe", "M"), (3, 1)),
        ("Players: Isla, Ben\n", "IsB/IsIs", ("Isla", "Ben"), (3, 1)),
        ("Players: Eva, Emil Roy\n", "ER/RR", ("Eva", "Emil Roy"), (1, 3)),
        ("Score: 0-2\n", "BB", (None, "B"), (0, 2)),
    ],
)
def test_whose_initial_it_is(names, rows, players, score):
    game = one(f"{names}Boxes: {rows}")
    assert (game.verdict, game.players, game.score) == ("adds-up", players, score)


@pytest.mark.parametrize(
    ("text", "verdict", "words"),
    [
        ("Boxes: AAB/A?B/BAA", "unfinished", "row 2, column 2"),
        ("Score: 4-5\nBoxes: AAB/ABB/BAA", "mismatch", "make it 5-4"),
        ("Boxes: AAB/AB/BAA", "unreadable", "Row 2 of Boxes: has 2"),
        ("Size: 6\nBoxes: AAB/ABB/BAA", "unreadable", "6x6 board has 36"),
        ("Size: 2\nBoxes: A./AB", "unreadable", "Row 1"),
        (f"{NAMES}Boxes: AX/AB", "unreadable", '"X" in Boxes: is none'),
        ("Players: Sam Tarrow, Sam Tindle\nBoxes: ST/SS", "unreadable", "1 for Sam Tarrow"),
        (f"{NAMES}{SMALL_GAME}\nBoxes: BBB/ABA/BBB", "mismatch", "Ann closed it at move 19"),
        ("Lines: 1 5/3 4 7/2 5", "illegal", "5 is on b1-c1 and b2-c2. No line has 6"),
        ("Lines: 1 5/3 4 8/2 6", "illegal", "8 is on c1-c2, but the moves run from 1 to 7"),
        ("Lines: 1 5/3 4/2 6", "unreadable", "Row 2 of Lines: has 2"),
        ("Lines: ? ?/? ? ?/? ?", "unreadable", "6 at most"),
        ("Size: 1\na1-b1 a2-b2 a1-a2 b1-b2 ?", "illegal", "one more than the board has"),
        ("Size: 1\n? a1-b1 a1-b1 b1-b2", "illegal", "already drawn at move 2"),
        ("Size: 1\n1 a1-b1\n2 a2-b2\n4 b1-b2", "unfinished", "There is no move 3"),
        ("Size: 1\n2 a1-b1 3 a2-b2 4 b1-b2", "unfinished", "There is no move 1"),
    ],
)
def test_a_fault_is_named(text, verdict, words):
    game = one(text)
    assert (game.verdict, game.winner) == (verdict, None) and words in said(game)


@pytest.mark.parametrize("title", ["Lines: a club game", "Boxes: the final", "Boxes: Year 3"])
def test_a_value_that_means_nothing_is_a_title(title):
    game = one(f"{title}\nSize: 3\n{SMALL_GAME}")
    assert game.verdict == "verified" and game.labels["title"] == title


def test_a_picture_for_three_by_its_numbered_lines():
    # a1-b1 a1-a2 b1-b2, then the first player closes the top box, and the second the other two.
    text = "Shape: X./XX\nPlayers: 3\nLines: 1/2 3/4 5/6 9 7/8 10\nBoxes: 1./22"
    assert (one(text).verdict, one(text).score) == ("verified", (1, 2, 0))


@pytest.mark.parametrize("seed", range(12))
def test_the_new_records_agree_with_openspiel(seed):
    pyspiel, chance = pytest.importorskip("pyspiel"), random.Random(seed)
    rows, columns = chance.randint(1, 6), chance.randint(2, 6)
    moves, lines = random_game(rows, columns, seed), all_lines(rows, columns)

    def boxes(order):
        sizes = {"num_rows": rows, "num_cols": columns}
        state = pyspiel.load_game("dots_and_boxes", sizes).new_initial_state()
        for line in order:
            state.apply_action(lines.index(line))
        return "".join(sign for sign in str(state) if sign in "12")

    owners = boxes(moves)
    score = owners.count("1"), owners.count("2")
    written = "/".join(owners[n : n + columns] for n in range(0, len(owners), columns))
    both = one(f"Boxes: {written}\nLines:\n{numbered(rows, columns, moves)}")
    assert (both.verdict, both.score) == ("verified", score)
    assert one(f"Boxes: {written}").score == score
    i, j = sorted(chance.sample(range(len(moves)), 2))
    swapped = [moves[{i: j, j: i}.get(n, n)] for n in range(len(moves))]
    log = " ".join("?" if n in (i, j) else line for n, line in enumerate(moves))
    for text in f"Lines:\n{numbered(rows, columns, moves, (i + 1, j + 1))}", log:
        game = one(f"Size: {rows}x{columns}\n{text}")
        agreed = boxes(swapped) == owners
        assert (game.verdict, game.score) == (
            ("verified", score) if agreed else ("unfinished", None)
        )


def test_a_forgotten_move_cannot_be_led_to_the_wrong_winner(run):
    result = run("score", "-", input=NAMES + FORGOTTEN)
    assert result.exit_code == 1 and "place decides who won" in result.stdout
    assert "+---+ ? +---+" in result.stdout and "Boxes:" in result.stdout
    assert not any(leader in result.stdout for leader in (" B ", "Ben", "Add the rest", "the end"))
    for evidence in "Score: 8-1", "Boxes: AAA/AAA/ABA":
        for added in "", " b1-c1":
            game = one(f"{NAMES}{evidence}\n{FORGOTTEN}{added}")
            assert not game.ok and "if b1-c1 was move 1 to 9" in said(game)
    moves = FORGOTTEN.split()
    assert one(" ".join([*moves[:4], "b1-c1", *moves[4:]])).score == (8, 1)


def test_a_line_whose_place_does_not_matter():
    assert "the result is the same: Ben wins" in said(one(f"{NAMES}Size: 1\na1-b1 a2-b2 a1-a2"))


def test_a_numbered_log_lost_its_last_line_only_at_the_end():
    game = one(" ".join(f"{n} {line}" for n, line in enumerate(SMALL_GAME.split()[:-1], 1)))
    assert game.score == (3, 5) and "anywhere" not in said(game)


def test_the_search_says_when_it_is_past_its_limit():
    assert "too many ways" in said(one(" ".join(random_game(9, 9, 0)[2:]), size=9))
    assert "too many ways" not in said(one(" ".join(random_game(6, 6, 0)[2:])))


def test_the_terminal_counts_initials_and_marks_the_doubtful_box(run):
    result = run("score", "--boxes", "AAB/ABB/BAA")
    assert "9 of 9 boxes" in result.stdout and "The moves were not checked" in result.stdout
    assert (
        "| A | B?| A |" not in run("score", "--moves", SMALL_GAME, "--boxes", "BBB/AAA/BBB").stdout
    )
    assert "| A | A?| A |" in run("score", "--moves", SMALL_GAME, "--boxes", "BBB/ABA/BBB").stdout


def test_a_review_replays_numbered_lines(run):
    result = run("review", "-", "--json", input=f"Lines:\n{numbered(3, 3, SMALL_GAME.split())}")
    assert [m["line"] for m in json.loads(result.stdout)["games"][0]["moves"]] == SMALL_GAME.split()


@pytest.mark.parametrize("start", ["Game: R1-T1-A\n", "Game: R1-T1-B\n", "Players: Zoe, Ann\n"])
def test_a_tournament_takes_initials_as_its_own_pupils(run, start):
    Path("two.txt").write_text("Ann\nZoe\n")
    club = Club(run, Path("two.txt").resolve(), "--size", 3, "--per-page", 2)
    club("next")
    Path("game.txt").write_text(f"{start}Boxes: ZZZ/ZZA/AZZ\n")
    club("enter", "game.txt")
    [game] = (each for each in club.state["games"] if each["score"])
    assert dict(zip((game["first"], game["second"]), game["score"], strict=True))["Zoe"] == 7


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_line_has_a_place_for_two_digits(run, paper):
    assert run("sheet", "--number-lines", "--paper", paper, "-o", "a.pdf").exit_code == 0
    pdf = Pdf("a.pdf")
    for page, lines in zip(pdf.document, (24, 84), strict=True):
        bounds = (each.get_bounds() for each in page.get_objects())
        sizes = [(round((r - x) / MM), round((t - y) / MM)) for x, y, r, t in bounds]
        assert any(sizes.count((w, h)) == lines for w, h in sizes if w >= 9 and h >= 7)
    assert "Number your lines" in pdf.text(1)


def test_a_board_too_fine_to_number_is_refused_with_one_that_fits(run):
    assert "--size 7x7 has room" in run("sheet", "--number-lines", "--size", 12).stderr
    assert run("sheet", "--number-lines", "--size", "7x7").exit_code == 0


@pytest.mark.parametrize(
    ("boxes", "players", "score"),
    [
        ("JS JS MK/JS MK MK/MK JS JS", ("JS", "MK"), (5, 4)),
        ("js js jk js jk jk jk js js", ("JK", "JS"), (4, 5)),
        ("AA AB BB/BA AA AA", ("A", "B"), (8, 4)),
    ],
)
def test_two_initials_are_one_child_if_they_always_come_together(boxes, players, score):
    [game] = verify(f"Boxes: {boxes}")
    assert (game.verdict, game.players, game.score) == ("adds-up", players, score)
