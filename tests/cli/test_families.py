import json
import re
from pathlib import Path

import pytest

from printables.shapes import SHAPES
from tests.pdf import Pdf
from tests.support import ROOT

COMMANDS = [("sheet",), ("practice", "--times", "3")]
NAMES = [f"--player={name}" for name in ("Ann", "Abe", "Amy", "Ada")]


def page(run, *args):
    result = run(*args, "-o", "out.pdf")
    assert result.exit_code == 0, result.output
    return " ".join(Pdf("out.pdf").text(0).split())


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("players", [3, 4])
def test_each_player_has_a_card_in_the_sum(run, command, players):
    text = page(run, *command, "--shape", "cat", "--players", players)
    cards = re.findall(r"(First|Second|Third|Fourth) player", text)
    assert cards == ["First", "Second", "Third", "Fourth"][:players]
    assert text.count("Boxes +") == players - 1 and "= 14" in text
    assert "The totals make 14. Most boxes wins." in text and "7 each" not in text


@pytest.mark.parametrize("command", COMMANDS)
def test_four_names_with_one_initial_get_four_that_differ(run, command):
    text = page(run, *command, "--shape", "fish", *NAMES)
    marks = re.findall(r"\b(?:Ann|Abe|Amy|Ada|Initial) (\w{1,2})\b", text)
    assert len(set(marks)) == 4, text


def test_a_file_of_rows_gives_the_same_page_as_the_name(run):
    Path("mine.txt").write_text("\r\n..xx.\r\n.XXXX \r\n.XXXX\r\n..XX\r\n\r\n", "utf-8-sig")
    text = page(run, "sheet", "--shape", "mine.txt")
    assert text == page(run, "sheet", "--shape", "Fish") and "The fish" in text


def test_practice_fills_the_boxes_and_not_the_gaps(run):
    result = run("practice", "--times", "3", "--shape", "XXX/X.X/XXX", "--json")
    assert len(json.loads(result.stdout)["boards"][0]["boxes"]) == 8
    assert Pdf("practice.pdf").text(0).count("×") == 8


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("rows", "cause"),
    [("", "no boxes"), ("...", "no boxes"), ("X" * 26, "25 at most"), ("XX\nX#", "Row 2")],
)
def test_a_bad_shape_is_refused_with_its_cause(run, command, rows, cause):
    Path("mine.txt").write_text(rows, "utf-8")
    result = run(*command, "--shape", "mine.txt")
    assert result.exit_code == 2 and "mine.txt" in result.stderr and cause in result.stderr
    assert not list(Path().glob("*.pdf"))


def test_a_picture_that_does_not_fit_is_named(run):
    result = run("sheet", "--shape", "balloon", "--per-page", 6, "--paper", "a5")
    assert "for the balloon board" in result.stderr and "--per-page" in result.stderr


def test_the_help_the_error_and_the_docs_list_every_name(run):
    docs = (ROOT / "docs" / "families.md").read_text("utf-8")
    for text in run("sheet", "-h").stdout, run("sheet", "--shape", "dog").stderr, docs:
        assert set(SHAPES) <= set(re.findall(r"\w+", text))
