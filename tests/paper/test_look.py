"""What makes a sheet easy for a child: short lines, symbols, pictures and a plain table number."""

import json
from pathlib import Path

import numpy as np
import pypdfium2.raw as raw
import pytest

from printables.formats.file import File
from printables.game import Board
from printables.jobs.printing import PrintOptions
from printables.jobs.sheet import print_sheet
from printables.paper.model.options import STANDARD_BOARDS, PageOptions
from printables.text import initials
from tests.paper.test_layouts import check_page
from tests.pdf import MM, Pdf

HEBREW = File("hebrew.toml", Path(__file__).with_name("hebrew.toml").read_bytes())


def sheet(page=PageOptions(), boards=STANDARD_BOARDS, **printing):
    outcome = print_sheet(boards=boards, page=page, printing=PrintOptions(**printing))
    return Pdf(outcome.files["dots-and-boxes.pdf"]), outcome


def spacings(outcome):
    return [placed.map.dots[1][0] - placed.map.dots[0][0] for placed in outcome.result.boards]


def places(pdf, page, words):
    """Where the first letter is, each time that these words are printed: (left, bottom) in mm."""
    letters = list(pdf.letters(page))
    text, words = "".join(letter for letter, _, _ in letters), words.replace(" ", "")
    boxes = (box for n, (_, _, box) in enumerate(letters) if text.startswith(words, n))
    return [(box[0] / MM, box[1] / MM) for box in boxes]


def pairs_sheet(run, *flags, roster="Ann\nBen\n"):
    result = run("batch", "-", "--json", "-o", "a.pdf", *flags, input=roster)
    assert result.exit_code == 0, result.stderr
    return Pdf("a.pdf"), json.loads(result.stdout)["games"]


@pytest.mark.parametrize(("junior", "most"), [(False, 40), (True, 25)])
@pytest.mark.parametrize(
    ("pages", "printing"),
    [
        ({}, {}),
        ({"one_page": True}, {}),
        ({"record": True}, {"large_print": True}),
        ({"rules": False, "per_page": 2}, {}),
    ],
)
def test_no_line_is_too_long_to_draw_straight(junior, most, pages, printing):
    options = PageOptions(junior=junior, **pages)
    _, outcome = sheet(options, [Board(1, 2), Board(2, 2)], paper="a3", **printing)
    assert spacings(outcome) == pytest.approx([most] * len(outcome.result.boards), abs=0.02)


@pytest.mark.parametrize(
    ("paper", "per_page", "size"),
    [("a4", 2, 6), ("a4", 4, 6), ("a4", 6, 6), ("letter", 4, 6), ("letter", 6, 3), ("a5", 2, 3)],
)
def test_with_several_boards_the_names_take_one_line(run, paper, per_page, size):
    pdf, games = pairs_sheet(run, "--paper", paper, "--per-page", per_page, "--size", size)
    for page in {game["page"] - 1 for game in games}:
        ann, ben = ([y for _, y in places(pdf, page, name)] for name in ("Ann", "Ben"))
        assert len(ann) == per_page and ann == pytest.approx(ben, abs=0.3)


@pytest.mark.parametrize(
    "flags", ["", "--scannable", "--large-print", "--one-page", "--per-page 4", "--paper a5"]
)
def test_the_table_number_is_the_largest_text(run, flags):
    pdf, games = pairs_sheet(run, *flags.split(), roster="Ann\nBen\nCal\nDee\n")
    for game in games:
        letters = sorted(pdf.letters(game["page"] - 1), key=lambda each: -each[1])
        assert letters[0][0] == str(game["table"]) and letters[0][1] > 1.1 * letters[1][1]


@pytest.mark.parametrize(
    ("name", "initial"),
    [("Isla", "Is"), ("Ilse", "L"), ("Íñigo", "Íñ"), ("Ірина", "Ір"), ("I", "X"), ("11", "X")],
)
def test_no_initial_looks_like_a_line(name, initial):
    assert initials(name, "Ben") == (initial, "B")


def test_a_title_keeps_what_can_be_printed():
    pdf, outcome = sheet(PageOptions(title="Leo's 8th birthday 🎂"))
    assert pdf.text(0).startswith("Leo's 8th birthday 3 × 3")
    assert 'is printed as "Leo\'s 8th birthday"' in str(outcome.notes[0].text)


def test_without_rules_the_board_has_their_room():
    (_, usual), (pdf, bare) = (sheet(PageOptions(rules=r), paper="a5") for r in (True, False))
    assert len(pdf) == 2 and "How to play" not in pdf.text(0) + pdf.text(1) and not bare.notes
    assert all(wide > 1.2 * each for wide, each in zip(*map(spacings, (bare, usual)), strict=True))


@pytest.mark.parametrize("junior", [False, True])
def test_a_junior_page_has_lines_to_trace_and_no_sentences(junior):
    pdf, outcome = sheet(PageOptions(junior=junior))
    (left, y), (right, _) = np.round(np.array(outcome.result.boards[0].map.dots[:2]) * 8).astype(
        int
    )
    between = pdf.ink(0, 8)[y, left + 24 : right - 24]
    assert (np.count_nonzero(np.diff(between)) > 16) == junior
    assert "Draw a line" in pdf.text(0) and ("." not in pdf.text(0)) == junior
    check_page(pdf, 0, 9)


@pytest.mark.parametrize("flags", ["", "--per-page 2", "--one-page"])
def test_a_child_keeps_one_symbol(run, flags):
    pdf, games = pairs_sheet(run, "--junior", "--size", 3, "--size", 4, *flags.split())
    corners = {"Ann": [], "Ben": []}
    for page in (pdf.document[n] for n in {game["page"] - 1 for game in games}):
        # A symbol is the drawing nearest a name's right: a circle has curves, and a triangle none.
        shapes = [
            (*each.get_bounds(), raw.FPDFPath_CountSegments(each))
            for each in page.get_objects([raw.FPDF_PAGEOBJ_PATH])
        ]
        for each in page.get_objects([raw.FPDF_PAGEOBJ_TEXT], textpage=page.get_textpage()):
            if (name := each.extract().strip()) in corners:
                _, bottom, right, top = each.get_bounds()
                level = (s for s in shapes if s[0] > right and s[1] < top and s[3] > bottom + 3)
                corners[name].append(min(level)[-1])
    ann, ben = corners.values()
    assert len(ann) == len(ben) == len(games)
    assert len(set(ann)) == len(set(ben)) == 1 and ann != ben


def test_a_tournament_keeps_and_drops_the_options(run):
    def printed(*command):
        result = run("tournament", command[0], "club.json", *command[1:], input="Ann\nBen\n")
        assert result.exit_code == 0, result.stderr
        if command[0] == "new":
            run("tournament", "next", "club.json")
        text = Pdf(run("tournament", "print", "club.json", "-o", "-").stdout_bytes).text(1)
        return "How to play" in text, "Initial" in text

    assert printed("new", "-", "--junior", "--no-rules") == (False, False)
    assert printed("change", "--without", "no-rules") == (True, False)
    assert "Drop --junior" in run("tournament", "change", "club.json", "--scannable").stderr
    assert printed("change", "--without", "junior") == (True, True)


def test_right_to_left_wording_is_aligned_right():
    pdf, _ = sheet(PageOptions(record=True), wording_file=HEBREW)
    page = pdf.document[0]
    text = page.get_textpage()
    found = page.get_objects([raw.FPDF_PAGEOBJ_TEXT], textpage=text)
    ends = {frozenset(each.extract().strip()): each.get_bounds()[2] / MM for each in found}
    for heading in "איך משחקים", "מהלכים":
        assert ends[frozenset(heading)] == pytest.approx(210 - 15, abs=1)
    steps = [ends[frozenset(each)] for each in ("מתחו קו", "סגרו ריבוע", "ספרו")]
    assert steps == sorted(steps, reverse=True)
    assert pdf.margin(0) >= 12


def test_a_right_to_left_title_leaves_english_rules_in_order():
    pdf, _ = sheet(wording_file=File("own.toml", 'sheet.title = "ריבועים"'.encode()))
    assert places(pdf, 0, "Draw a line") < places(pdf, 0, "Count up")


def test_a_class_set_stays_under_1200_bytes_a_page(run):
    pdf, _ = pairs_sheet(run, roster="".join(f"Pupil {n}\n" for n in range(600)))
    assert len(pdf.data) < 1200 * len(pdf)
