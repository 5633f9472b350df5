import numpy as np
import pytest

from printables.errors import InputError, LayoutError
from printables.formats.file import File
from printables.game import Board
from printables.jobs.batch import print_class_set
from printables.jobs.printing import PrintOptions
from printables.jobs.sheet import print_sheet
from printables.paper.model.options import PageOptions
from tests.pdf import Pdf

TOGETHER = PageOptions(one_page=True)
NAMES = ["Maximiliana Featherstonehaugh-Cholmondeley", "Ben"]


def dots_of(pdf):
    """Without the thick strokes of the title."""
    return [(x, y) for x, y in pdf.dots(0, 1.4) if y > 25]


def sheet(page=TOGETHER, **choices):
    outcome = print_sheet(names=NAMES, page=page, **choices)
    return Pdf(outcome.files["dots-and-boxes.pdf"])


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_both_boards_share_a_page(paper, language):
    outcome = print_sheet(names=NAMES, page=TOGETHER, printing=PrintOptions(paper, language))
    pdf = Pdf(outcome.files["dots-and-boxes.pdf"])
    assert len(pdf) == 1
    dots = np.array([dot for placed in outcome.result.boards for dot in placed.map.dots])
    ink = pdf.ink(0)
    assert all(ink[round(y * 4), round(x * 4)] for x, y in dots)
    gaps = np.array(
        [np.diff(placed.map.dots[:4], axis=0)[:, 0] for placed in outcome.result.boards]
    )
    assert len(dots) == 16 + 49
    assert gaps.min() >= (7 if paper == "a5" else 15)
    assert np.ptp(gaps) < 0.05
    assert pdf.margin(0) >= 12


def test_the_rules_are_given_once_for_both_totals():
    pdf = sheet()
    text = pdf.text(0)
    assert text.count("How to play") == 1
    assert text.count("Maximiliana") == text.count("Ben") == 2
    assert "= 9" in text and "= 36" in text
    assert "make 9 or 36." in text
    assert "18 each is a tie" in text
    assert "/StructTreeRoot" in pdf.reader.root_object


@pytest.mark.parametrize("sides", [(4,), (3, 4, 5), (2, 3, 4, 5)])
def test_other_sizes(sides):
    pdf = sheet(boards=[Board(side, side) for side in sides])
    assert len(pdf) == 1
    assert len(dots_of(pdf)) == sum((side + 1) ** 2 for side in sides)


def test_the_logs_follow():
    pdf = sheet(PageOptions(record=True, one_page=True))
    assert len(pdf) == 2
    assert pdf.text(1).count("Moves") == 2
    assert "84" in pdf.text(1)


def test_refusals_say_what_works():
    with pytest.raises(LayoutError, match="It fits without --one-page"):
        sheet(boards=[Board(15, 15), Board(16, 16)])
    with pytest.raises(InputError, match=r"--one-page .* --per-page .* not both"):
        sheet(PageOptions(one_page=True, per_page=2))


def test_a_class_plays_the_same_games():
    roster = File("class.csv", b"Name\nAnn\nBen\nCal\nDee\n")
    usual, together = (print_class_set(roster, page=page) for page in (PageOptions(), TOGETHER))
    assert together.files["round-1-results.csv"] == usual.files["round-1-results.csv"]
    games = together.data["games"]
    assert [game["page"] for game in games] == [2, 2, 3, 3]
    pdf = Pdf(together.files["round-1.pdf"])
    for one, other in (games[:2], games[2:]):
        shown = [
            word
            for word in pdf.text(one["page"] - 1).split()
            if word in (*one.values(), *other.values())
        ]
        assert shown == [game[key] for game in (one, other) for key in ("game", "first", "second")]
