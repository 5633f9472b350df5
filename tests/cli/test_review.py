import json

import pytest

from tests.pdf import Pdf
from tests.support import FROZEN, SMALL_GAME, random_game

# A chain of three along the top and one of six below it. The second player opens the short one,
# and the first, by taking all of it, has to open the long one. Leaving two would win 7-2.
TWO_CHAINS = (
    "Size: 3\nFirst: Ann\nSecond: Ben\n"
    "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 a4-b4 b4-c4 c4-d4 d2-d3 d3-d4\n"
)
ENDING = "a1-a2 b1-b2 c1-c2 d1-d2 a2-a3 b2-b3 c2-c3 c3-d3 c3-c4 b3-b4 a3-a4"


def review(run, *args, **options):
    return json.loads(run("review", "--json", *args, **options).stdout)["games"]


def test_a_missed_double_deal(run):
    [game] = review(run, input=TWO_CHAINS + ENDING)
    assert game["moves"][15] == {
        "move": 16, "line": "c1-c2", "player": "first", "exact": True,
        "value": 5, "loss": 8, "best": "d1-d2",
    }  # fmt: skip
    assert (game["verdict"], game["next"], game["moves"][0]["value"]) == ("verified", None, -3)
    story = run("review", input=TWO_CHAINS + ENDING).stdout
    assert "exact from move 1. With perfect play from there, Ben wins 6–3" in story
    assert "Move 16: Ann drew c1-c2 and missed a double-deal, which cost 4 boxes" in story
    assert "Move 16 by Ann changed the winner" in story


def test_an_unfinished_game_gets_the_best_next_move(run):
    [game] = review(run, input=TWO_CHAINS + "a1-a2 b1-b2")
    assert game["next"] == {"exact": True, "value": 5, "best": "d1-d2"}
    assert run("review", input=TWO_CHAINS).exit_code == 1


def test_what_is_out_of_reach_is_not_guessed(run):
    [game] = review(run, "--size", 25, "--moves", "a1-b1")
    assert game["next"] == {"exact": False, "value": None, "best": None}
    assert [game["moves"][0][key] for key in ("exact", "value", "loss", "best")] == [
        False,
        None,
        None,
        None,
    ]


def test_a_results_file_gets_two_pages_for_each_game_with_moves(run):
    games = review(run, FROZEN / "results-1.csv", "-o", "a.pdf")
    assert [len(game["moves"]) for game in games] == [0, 0, 24, 0, 0, 0]
    assert len(Pdf("a.pdf")) == 2


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_the_page(run, paper):
    run(
        "review",
        "-o",
        "a.pdf",
        "--paper",
        paper,
        input=TWO_CHAINS.replace("Ann", "A" * 60) + ENDING,
    )
    pdf = Pdf("a.pdf")
    assert "Move 16, played: c1-c2" in pdf.text(1) and "Better: d1-d2" in pdf.text(1)
    assert {str(number) for number in range(1, 25)} <= set(
        pdf.document[1].get_textpage().get_text_range().split()
    )
    for page in (0, 1):
        assert pdf.margin(page) >= 12 and min(size for _, size, _ in pdf.letters(page)) >= 9


def test_a_bad_game_hides_no_other(run):
    result = run("review", input=f"Size: 3\na1-b2\nSize: 2x3\n{' '.join(random_game(2, 3, 0))}")
    assert result.exit_code == 1
    assert "diagonal" in result.stdout and "exact from move 1" in result.stdout


def test_nothing_to_print_is_an_error(run):
    assert run("review", "-o", "a.pdf", input="Score: 5-4").exit_code == 2
    assert run("review", "-o", "a.pdf", input=SMALL_GAME).exit_code == 0


def test_the_first_page_praises_and_then_shows_at_most_three_moments(run):
    run("review", "-o", "a.pdf", input=TWO_CHAINS + ENDING)
    first, second = Pdf("a.pdf").text(0), Pdf("a.pdf").text(1)
    good, moments = first.split("Moments that mattered")
    assert good.count("Move ") == 2 and ": Ann" in good and ": Ben" in good
    assert moments.count("Move ") == 3 and "move by move" in second and "move by move" not in first
    moments = moments.replace("- ", "-")
    assert "A double-deal with d1-d2 leaves the last boxes, but wins 4 boxes more" in moments


def test_a_double_deal_is_praised(run):
    story = run("review", input=TWO_CHAINS + "a1-a2 b1-b2 d1-d2").stdout
    assert "Ann left 2 boxes on purpose with d1-d2. That double-deal was worth 4 boxes" in story
