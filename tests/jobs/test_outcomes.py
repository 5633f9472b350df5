"""Each command's work, with no disk and no click."""

import subprocess
import sys

import pytest

from printables import InputError, LayoutError, OutputError, render_sheet
from printables.formats.file import File, Unopened
from printables.game import Board
from printables.jobs.batch import print_class_set
from printables.jobs.printing import PrintOptions
from printables.jobs.puzzles import print_puzzles
from printables.jobs.review import review_games
from printables.jobs.score import score_games
from printables.jobs.sheet import print_sheet
from printables.jobs.standings import rank_pupils
from printables.jobs.web import make_game
from printables.notes import Option, options_in, worded
from printables.records.reading import read_games
from printables.records.verdict import judge
from tests.pdf import Pdf
from tests.support import SMALL_GAME, SMALL_SCORE

CLASS = File("class", b"Ann\nBen\n")
GAME = File("game", SMALL_GAME.encode())


def test_a_week_from_the_roster_to_the_table():
    week = print_class_set(CLASS, boards=[Board(3, 3)], output="w.pdf")
    assert list(week.files) == ["w.pdf", "w-results.csv"]
    filled = week.files["w-results.csv"].replace(b",,,", b",5,4,")
    table = rank_pupils([File("w", filled)]).data["standings"]
    assert [row["points"] for row in table] == [1, 0]
    assert table[0]["pupil"] == week.data["games"][0]["first"]
    with pytest.raises(OutputError, match="filled in"):
        print_class_set(CLASS, output="w.pdf", existing={"w-results.csv": filled}.get)


def test_the_other_jobs():
    scored = score_games([GAME, Unopened("lost", "It is gone.")])
    assert [game["score"] for game in scored.data["games"]] == [SMALL_SCORE, None]
    assert scored.status == 2
    assert "Game review" in Pdf(review_games([GAME], output="r").files["r"]).text(0)
    assert len(print_puzzles(count=2).data["puzzles"]) == 2
    assert make_game().files["game.html"].startswith(b"<!doctype html>")


def test_no_job_loads_click_or_the_system():
    script = """
import importlib, pkgutil, sys, printables.jobs
for module in pkgutil.walk_packages(printables.jobs.__path__, "printables.jobs."):
    importlib.import_module(module.name)
sys.modules["printables.jobs.sheet"].print_sheet()
print([name for name in sys.modules if name.startswith(("click", "printables.system"))])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_an_error_carries_its_options_and_the_notes_before_it():
    with pytest.raises(LayoutError) as refused:
        print_sheet(boards=[Board(25, 25)], printing=PrintOptions(paper="a5"))
    assert Option("paper", "a4") in options_in(refused.value.message)
    assert "--" not in worded(refused.value.message, lambda option: option.name)
    with pytest.raises(InputError) as refused:
        print_class_set(CLASS, absent=["Cy"])
    assert "Found 2 pupils" in refused.value.notes[0].text


def test_render_sheet_passes_its_notes_on():
    with pytest.warns(UserWarning, match="no room for the rules"):
        render_sheet(sizes=[13], per_page=4)


def test_copies_report_their_progress():
    steps = []
    [pdf] = print_sheet(copies=12, on_progress=steps.append).files.values()
    assert steps[0].done == 0 and steps[-1].done == steps[-1].total
    pdf = Pdf(pdf)
    assert len(pdf) == 24 and (pdf.ink(23) == pdf.ink(1)).all()


def test_the_page_map_finds_the_printed_dots():
    outcome = print_sheet(boards=[Board(2, 3)])
    [(page, board)] = outcome.result.boards
    seen = Pdf(*outcome.files.values()).dots(page - 1)
    assert len(board.dots) == len(seen) == 12
    assert all(any(abs(x - a) + abs(y - b) < 0.6 for a, b in seen) for x, y in board.dots)


def test_judging_leaves_the_record_alone():
    text = "Size: 1\n2. a2-b2 1. a1-b1"
    [record] = read_games(text, "")
    judge(record, claim=(1, 0))
    assert [record] == list(read_games(text, ""))
