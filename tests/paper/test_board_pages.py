"""What a pupil reads on a board's pages, and how much room the board is given."""

import json
from pathlib import Path

import pytest

from printables import render_sheet
from printables.jobs.printing import PrintOptions
from printables.jobs.sheet import print_sheet
from printables.paper.model.options import PageOptions
from tests.paper.test_layouts import check_page
from tests.pdf import Pdf

WRITE, STARTS = "Write your names", "The first player starts"
LONG = "Maximiliana Featherstonehaugh-Cholmondeley"
NO_FONT = "Cal\U00030000"
PAIR = ["--player", "Ann", "--player", "Ben"]


def printed(run, *args, roster=None):
    command = ["batch", "-", "--json"] if roster else ["sheet"]
    result = run(*command, *args, "-o", "a.pdf", input=roster)
    assert result.exit_code == 0, result.stderr
    return Pdf("a.pdf"), roster and json.loads(result.stdout)


def texts(pdf):
    return [pdf.text(page) for page in range(len(pdf))]


@pytest.mark.parametrize(
    "flags", [[], ["--one-page"], ["--large-print"], ["--record"], ["--per-page", 2]]
)
@pytest.mark.parametrize(
    ("players", "says", "never"),
    [(PAIR, STARTS, WRITE), (PAIR[:2], WRITE, STARTS), ([*PAIR[:3], NO_FONT], WRITE, STARTS)],
)
def test_only_a_sheet_with_a_name_to_write_asks_for_names(run, flags, players, says, never):
    text = " ".join(texts(printed(run, *players, *flags)[0]))
    assert says in text and never not in text


def test_in_a_class_set_spares_and_blank_names_ask_for_names(run):
    pdf, plan = printed(run, "--size", 3, "--spares", 1, roster=f"Ann\nBen\nDee\n{NO_FONT}\n")
    assert len(plan["games"]) == 2
    for game in plan["games"]:
        blank, text = NO_FONT in (game["first"], game["second"]), pdf.text(game["page"] - 1)
        assert (WRITE in text, STARTS in text) == (blank, not blank)
    assert WRITE in pdf.text(len(pdf) - 1)


def test_a_wording_file_keeps_its_own_first_rule(run):
    Path("own.toml").write_text('[rules]\nstart = "Shake hands."\n', encoding="utf-8")
    text = printed(run, *PAIR, "--wording", "own.toml")[0].text(0)
    assert "Shake hands." in text and STARTS not in text


@pytest.mark.parametrize(("paper", "least"), [("a4", 12), ("a5", 7)])
def test_two_boards_a_page_are_large_enough_to_play_on(paper, least):
    outcome = print_sheet(
        names=["Ann", "Ben"], page=PageOptions(per_page=2), printing=PrintOptions(paper)
    )
    _, board = outcome.result.boards[2]
    (left, _), (beside, _) = board.dots[:2]
    assert len(board.dots) == 49 and beside - left >= least


@pytest.mark.parametrize(("per_page", "large"), [(2, True), (4, False), (6, False)])
def test_a_name_is_not_broken_to_make_room_for_a_board(per_page, large):
    pdf = Pdf(render_sheet(players=[LONG, "Ben"], paper="a4", per_page=per_page, large_print=large))
    assert pdf.text(0).count("Featherstonehaugh") == per_page


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_a_small_board_on_a5_keeps_its_log_and_rules(run, language):
    flags = ["--size", 3, "--record", "--paper", "a5", "--lang", language]
    pdf, _ = printed(run, *flags, roster=f"Ann\n{LONG}\n")
    assert len(pdf) == 2
    check_page(pdf, 1, 8)


@pytest.mark.parametrize("flags", [["--paper", "a3"], ["--size", 3, "--size", 4]])
def test_one_page_holds_the_logs_where_it_can(run, flags):
    pdf, _ = printed(run, *PAIR, "--one-page", "--record", *flags)
    assert len(pdf) == 1 and pdf.text(0).count("Moves") == 2
    check_page(pdf, 0, 8)


FOLLOWED = [
    ["--size", 6, "--paper", "a5"],
    ["--size", 6, "--large-print"],
    ["--size", 12],
    ["--size", 4, "--paper", "a3", "--per-page", 4, "--large-print"],
    ["--size", 5, "--size", 6, "--one-page"],
    ["--size", 5, "--size", 6, "--one-page", "--large-print", "--paper", "a3"],
]


@pytest.mark.parametrize("flags", FOLLOWED)
def test_a_page_that_follows_says_whose_it_is(run, flags):
    pdf, plan = printed(run, "--record", *flags, roster="Ann\nBen\n")
    assert len(pdf) > 2
    for page in range(2, len(pdf)):
        text = pdf.text(page)
        games = [game for game in plan["games"] if f"Game {game['game']}" in text]
        assert games and "Ann" in text and "Ben" in text
        assert all("{} × {} boxes".format(*game["size"]) in text for game in games)
        check_page(pdf, page, 18 if "--large-print" in flags else 8)


def test_without_names_it_has_lines_for_them():
    pdf = Pdf(render_sheet(sizes=[6], record=True, paper="a5", large_print=True))
    assert len(pdf) > 2
    for text in texts(pdf):
        assert "First player" in text and "Second player" in text and "6 × 6 boxes" in text
    assert all(words in " ".join(texts(pdf)) for words in (WRITE, "diagonals", "fourth", "tie"))
