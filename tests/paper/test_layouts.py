import json
import random
import re
from itertools import combinations
from pathlib import Path

import pypdfium2.raw as raw
import pytest

from printables import render_sheet
from tests.pdf import MM, Pdf
from tests.support import ROSTERS, sampled

NAMES = ["Bo", "Maximiliana-Josephine Featherstonehaugh-Obuyanga", "Nguyễn Thảo " * 16, "W" * 200]


def boxes(page, kind):
    """A class set's fixed parts are one level down, in a form that is drawn where it stands."""
    found = (each.get_bounds() for each in page.get_objects([kind], max_depth=2))
    return [box for box in found if box[2] > box[0]]


def is_frame(path):
    """Whether it is one outline with four round corners, and larger than an icon."""
    left, bottom, right, top = path.get_bounds()
    steps = range(raw.FPDFPath_CountSegments(path))
    kinds = [raw.FPDFPathSegment_GetType(raw.FPDFPath_GetPathSegment(path, n)) for n in steps]
    shape = kinds.count(raw.FPDF_SEGMENT_MOVETO), kinds.count(raw.FPDF_SEGMENT_BEZIERTO)
    return shape == (1, 4 * 3) and min(right - left, top - bottom) > 40


def overlap(a, b):
    return min(a[2], b[2]) - max(a[0], b[0]) > 0.6 and min(a[3], b[3]) - max(a[1], b[1]) > 0.6


def inside(a, b):
    return b[0] <= a[0] and b[1] <= a[1] and a[2] <= b[2] and a[3] <= b[3]


def check_page(pdf, number, smallest, pictures=False):
    """With ``pictures``, whose bounds say little about their ink, drawings may cross."""
    page = pdf.document[number]
    texts, paths = boxes(page, raw.FPDF_PAGEOBJ_TEXT), boxes(page, raw.FPDF_PAGEOBJ_PATH)
    paths *= not pictures
    outlines = page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=2)
    frames = [path.get_bounds() for path in outlines if is_frame(path)]
    assert texts and pdf.margin(number) >= 12
    assert not [(a, b) for a, b in combinations(texts, 2) if overlap(a, b)]
    assert not [(a, b) for a in texts for b in paths if overlap(a, b) and not inside(a, b)]
    crossing = [(a, b) for a in paths for b in frames if overlap(a, b)]
    assert not [(a, b) for a, b in crossing if not (inside(a, b) or inside(b, a))]
    assert all(min(box[:2]) > 11 * MM for box in texts + paths)  # None is off the page.
    assert min(size for _, size, _ in pdf.letters(number)) >= smallest


@pytest.mark.parametrize("seed", sampled(range(120), 16))
def test_it_fits_or_is_refused_with_something_that_does(run, seed):
    chance = random.Random(seed)
    command = chance.choice(["sheet", "batch"])
    paper = chance.choice(["a4", "letter", "legal", "a3", "a5"])
    size = chance.choice([(3, 3), (6, 6), *[chance.choices(range(1, 26), k=2)] * 2])
    language = chance.choice(["en", "es", "fr", "de"])
    per_page = chance.choice([1, 1, 2, 4, 6])
    flags = chance.sample(["--record", "--large-print"], chance.randint(0, 2))
    name, title = chance.choice(NAMES), chance.choice(["", *NAMES])
    flags += [flag for flag in ("--junior", "--no-rules") if chance.random() < 0.25]
    players = ["--player", name, "--player", "Ann"] if command == "sheet" else ["-"]
    args = [command, *players, "--size", "{}x{}".format(*size), "--paper", paper]
    args += ["--lang", language]
    args += ["--per-page", per_page, "--title", title, "-o", "a.pdf", *sorted(flags)]
    result = run(*args, input=f"{name}\nAnn\n")
    if result.exit_code:
        advice = re.search(r"It fits (.*)\.", result.stderr)[1]
        for option, value in re.findall(r"(--paper|--per-page) (\w+)", advice):
            args[args.index(option) + 1] = value
        if "without --large-print" in advice:
            args.remove("--large-print")
        assert run(*args, input=f"{name}\nAnn\n").exit_code == 0
    pdf = Pdf("a.pdf")
    assert len(pdf)
    for number in {0, 1, 2, len(pdf) - 1} & set(range(len(pdf))):
        check_page(pdf, number, 18 if "--large-print" in args else 8 if "--record" in args else 9)


@pytest.mark.parametrize("per_page", [2, 4, 6])
def test_several_boards_share_one_set_of_rules(per_page):
    pdf = Pdf(render_sheet(sizes=[3], per_page=per_page))
    assert len(pdf) == 1
    assert (pdf.text(0).count("= 9"), pdf.text(0).count("How to play")) == (per_page, 1)


def test_rules_that_are_left_out_are_mentioned(run):
    assert "no room for the rules" in run("sheet", "--size", 13, "--per-page", 4).stderr


def test_in_a_class_set_each_board_has_its_row_and_a_page_is_one_pairs(run):
    result = run(
        "batch", ROSTERS / "moodle_participants.csv", "--per-page", 4, "-o", "a.pdf", "--json"
    )
    games, pdf = json.loads(result.stdout)["games"], Pdf("a.pdf")
    assert len(games) == 2 * 2 * 4
    assert len(Path("a-results.csv").read_bytes().splitlines()) == 1 + len(games) + 8
    for game in games:
        text = pdf.text(game["page"] - 1)
        assert f"{game['game']} {game['first']}" in text
        assert text.count(game["first"]) == text.count(game["second"]) == 4


def test_large_print_has_bigger_dots_and_keeps_the_rules():
    pdf = Pdf(render_sheet(sizes=[3], large_print=True))
    assert (len(pdf.dots(0, width=4)), len(Pdf(render_sheet(sizes=[3])).dots(0, width=4))) == (
        16,
        0,
    )
    assert "How to play" in pdf.text(1) and "not two" in pdf.text(1)
