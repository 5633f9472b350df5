import re
from pathlib import Path

import numpy as np
import pytest

from printables import LayoutError, LimitError, render_sheet
from tests.pdf import Pdf


def grid_of(dots):
    """The distinct columns and rows that some dots stand in."""
    lines = []
    for values in np.sort(np.array(dots), axis=0).T:
        lines.append(values[np.diff(values, prepend=-9) > 1])
    return lines


@pytest.mark.parametrize("record", [False, True])
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("page", "side", "least"), [(0, 4, 35), (1, 7, 20)])
def test_dots_margins_and_type(paper, record, page, side, least):
    pdf = Pdf(render_sheet(paper=paper, record=record))
    assert len(pdf) == 2
    dots = pdf.dots(page, 1.9 if record else 2.2)
    columns, rows = grid_of(dots)
    assert (len(dots), len(columns), len(rows)) == (side * side, side, side)
    gaps = np.concatenate([np.diff(columns), np.diff(rows)])
    assert gaps.mean() >= least * (0.85 if record else 1)  # The log needs room to write in.
    assert np.ptp(gaps) < 0.6
    assert pdf.margin(page) >= 12
    assert all(size >= (8 if record and c.isdigit() else 9) for c, size, _ in pdf.letters(page))


@pytest.mark.parametrize("record", [False, True])
def test_each_page_stands_alone(record):
    pdf = Pdf(render_sheet(record=record))
    for page, total in enumerate((9, 36)):
        text = pdf.text(page)
        for part in ("First player", "Second player", "No diagonals", "two boxes", "not two"):
            assert part in text
        assert f"totals make {total}." in text
        assert re.search(rf"Boxes \+ Second player Initial Boxes = {total}\b", text)
        assert text.count("Initial") == text.count("Boxes") - 1 == 2
    assert " tie" not in pdf.text(0)
    assert "18 each is a tie" in pdf.text(1)


def test_it_is_a_fixed_black_and_white_sheet():
    pdf = Pdf(render_sheet())
    root = pdf.reader.root_object
    assert root["/Lang"] == "en"
    assert root["/ViewerPreferences"]["/PrintScaling"] == "/None"
    assert pdf.reader.metadata.title == "Dots and Boxes"
    assert "/AcroForm" not in root
    assert all("/FontFile2" in font["/FontDescriptor"] for font in pdf.fonts())
    assert not pdf.reader.pages[0].images
    pixels = np.array(pdf.document[0].render().to_pil().convert("RGB"))
    assert not np.ptp(pixels, axis=2).any()


def test_the_same_options_give_the_same_bytes():
    first = render_sheet(players=["Zoë", "ليلى"])
    render_sheet(players=["Łucja", "अनया"])
    assert render_sheet(players=["Zoë", "ليلى"]) == first


def test_rectangles_are_rows_by_columns():
    columns, rows = grid_of(Pdf(render_sheet(sizes=["2x5"])).dots(0))
    assert (len(rows), len(columns)) == (3, 6)


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
@pytest.mark.parametrize(("size", "moves"), [("3x3", 24), ("6x6", 84), ("9x8", 161)])
def test_the_log_has_a_place_for_every_move(paper, size, moves):
    pdf = Pdf(render_sheet(sizes=[size], record=True, paper=paper))
    pages = [0] if moves <= (24 if paper == "a5" else 84) else range(1, len(pdf))
    text = " ".join(pdf.text(page) for page in pages)
    assert set(re.findall(r"\d+", text)) >= {str(n) for n in range(1, moves + 1)}
    assert "a1-b1" in text


def test_a_dense_board_is_refused_with_a_paper_that_fits():
    with pytest.raises(LayoutError, match="under 6 mm") as refusal:
        render_sheet(sizes=[25], paper="a5")
    paper = re.search(r"--paper (\w+)", str(refusal.value))[1]
    dots = Pdf(render_sheet(sizes=[25], paper=paper)).dots(0, width=1)
    columns, _ = grid_of([(x, y) for x, y in dots if 100 < y < 150])
    assert len(columns) == 26
    assert np.diff(columns).mean() >= 6


@pytest.mark.parametrize("name", ["Ann <Annie> Lee", "<b>Sam", "{total} (x) \\", "W" * 200])
def test_names_and_titles_stay_text_and_whole(name):
    pdf = Pdf(render_sheet(players=[name, "Bo"], title=name))
    assert pdf.text(0).replace(" ", "").count(name.replace(" ", "")) == 2
    assert pdf.margin(0) >= 12


@pytest.mark.parametrize("options", [{"copies": 25_001}, {"title": "x" * 201}])
def test_limits(options):
    with pytest.raises(LimitError):
        render_sheet(**options)


@pytest.mark.parametrize(
    ("locale", "paper", "width"),
    [
        ("en_US.UTF-8", "Letter", 612),
        ("fr_CA", "Letter", 612),
        ("de_DE", "A4", 595),
        ("C", "A4", 595),
    ],
)
def test_the_default_paper_follows_the_country(run, monkeypatch, locale, paper, width):
    monkeypatch.setenv("LC_ALL", locale)
    result = run("sheet")
    assert paper in result.stderr and "Actual size" in result.stderr
    assert int(Pdf("dots-and-boxes.pdf").reader.pages[0].mediabox.width) == width


def test_copies_are_collated_and_can_go_to_standard_output(run):
    pdf = Pdf(run("sheet", "--copies", 2, "--player", "Ann", "-o", "-").stdout_bytes)
    assert ["3 × 3 boxes" in pdf.text(page) for page in range(4)] == [True, False, True, False]
    assert "Ann" in pdf.text(3)
    assert (pdf.ink(0) == pdf.ink(2)).all()
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["-o", "nowhere/a.pdf"], "folder does not exist"),
        (["--size", "26"], "1x1 to 25x25"),
        ([f"--player={name}" for name in "ABCDE"], "4 can play at most"),
    ],
)
def test_refusals(run, args, message):
    result = run("sheet", *args)
    assert result.exit_code == 2
    assert message in result.stderr
    assert not list(Path().iterdir())
