"""A page's picture, drawn by Chromium, has its ink where PDFium puts the PDF's."""

import io
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pymupdf_fonts
import pytest
from PIL import Image, ImageFilter

from printables.formats.file import File
from printables.game import Board, Position
from printables.jobs.practice import print_practice
from printables.jobs.printing import PrintOptions
from printables.jobs.sheet import print_sheet
from printables.jobs.topics import Subject
from printables.paper.layout.publication import Handout, publish
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import Diagram, Filled
from printables.paper.model.options import PageOptions
from printables.paper.svg import page_svg
from printables.records.reading import read_games
from printables.records.verdict import judge
from tests.paper.test_look import HEBREW
from tests.pdf import Pdf
from tests.support import SMALL_GAME
from tests.web.browser import chromium

SCALE = 2  # Pixels to a point.
SYMBOLS = File("symbols.ttf", bytes(pymupdf_fonts.myfont("symbol2")))


@pytest.fixture(scope="module")
def tab():
    with chromium() as browser:
        yield browser.new_page(device_scale_factor=SCALE)


def pictured(job, printing=PrintOptions(), **choices):
    """A job's PDF, and a picture of each page that it reported."""
    laid = []
    job(printing=replace(printing, preview=laid.append), **choices)
    (pdf,) = job(printing=printing, **choices).files.values()
    return pdf, [page_svg(laid[0].style, page) for page in laid[0].pages]


def stray_pixels(tab, svg, pdf, page):
    """How many are dark in one drawing, with no ink within a pixel in the other."""
    tab.set_content(f"<body style='margin:0'>{svg}")
    seen = Image.open(io.BytesIO(tab.locator("svg").screenshot())).convert("L")
    printed = Pdf(pdf).document[page].render(scale=SCALE).to_pil().convert("L")
    assert np.allclose(seen.size, printed.size, atol=SCALE)
    seen = seen.crop((0, 0, *np.minimum(seen.size, printed.size)))
    printed = printed.crop((0, 0, *seen.size))
    return sum(
        ((np.array(one) < 100) & (np.array(other.filter(ImageFilter.MinFilter(3))) > 200)).sum()
        for one, other in ((seen, printed), (printed, seen))
    )


@pytest.mark.parametrize(
    "choices",
    [
        {},
        {"page": PageOptions(junior=True)},
        {"names": ["נועה"], "printing": PrintOptions(wording_file=HEBREW)},
        {
            "names": ["Zoë <b>&", "محمد ♞"],
            "boards": [Board(4, 5)],
            "page": PageOptions("Office final", record=True),
            "printing": PrintOptions("letter", "de", fonts=[SYMBOLS]),
        },
        {"names": ["Ann", "कृष्ण"], "page": PageOptions(per_page=4)},
        {"page": PageOptions(one_page=True), "printing": PrintOptions("a3", large_print=True)},
        {"job": print_practice, "subject": Subject(times=[7]), "names": ["Ann", "Ben"]},
    ],
)
@pytest.mark.app
def test_a_preview_looks_like_its_pdf(tab, choices):
    pdf, pictures = pictured(**{"job": print_sheet, **choices})
    assert len(pictures) == len(Pdf(pdf))
    for page, picture in enumerate(pictures):
        assert stray_pixels(tab, picture, pdf, page) == 0


@pytest.mark.app
def test_the_comparison_sees_one_wrong_letter(tab):
    (pdf,) = print_sheet(names=["Anna"]).files.values()
    assert stray_pixels(tab, pictured(print_sheet, names=["Anni"])[1][0], pdf, 0) > 10


@pytest.mark.app
def test_numbered_and_dashed_lines_look_like_the_pdf(tab):
    played = judge(next(iter(read_games(SMALL_GAME, "game"))), Board(3, 3)).position
    emphasis = {played.moves[0]: "dashed", played.moves[5]: "heavy"}
    page = [
        Diagram(Rect(60, 60, 300, 300), played, 4, numbers=12, coordinates=12),
        Diagram(Rect(60, 450, 300, 300), Position(played.board), 4, emphasis=emphasis),
    ]
    style = PrintOptions().style()
    pdf = PrintOptions().pdf(publish(style, lambda _: [Handout([Filled(page)])], "Game"))
    assert stray_pixels(tab, page_svg(style, Filled(page)), pdf, 0) == 0


def test_each_glyph_is_defined_once_and_names_are_never_markup():
    svg = pictured(print_sheet, names=["<script>", "]]>&"])[1][0]
    root = ElementTree.fromstring(svg)
    outlines = [path.get("d") for path in root.find("{*}defs")]
    assert len(set(outlines)) == len(outlines) < len(root.findall(".//{*}use")) / 4
    assert "script" not in svg
