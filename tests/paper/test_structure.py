import re
import shutil
import subprocess

import pytest

from printables import render_sheet
from printables.game import Board
from printables.jobs.sheet import print_sheet
from printables.paper.model.options import PageOptions
from tests.pdf import Pdf
from tests.support import FROZEN


def elements(node):
    if isinstance(node := node.get_object(), dict):
        yield node
        for child in node["/K"]:
            yield from elements(child)


def words_by_number(page):
    """The text inside each numbered piece of marked content."""
    words, open_now = {}, [None]

    def before(operator, operands, *_):
        if operator in (b"BDC", b"BMC"):
            open_now[0] = operands[1]["/MCID"] if operator == b"BDC" else None

    def text(text, *_):
        words[open_now[0]] = words.get(open_now[0], "") + text

    page.extract_text(visitor_operand_before=before, visitor_text=text)
    return {number: " ".join(text.split()) for number, text in words.items()}


def test_the_reading_order():
    pdf = Pdf(render_sheet(sizes=[3], players=["Ann", "נועה"]))
    words = words_by_number(pdf.reader.pages[0])
    tree = list(elements(pdf.reader.root_object["/StructTreeRoot"]["/K"]))
    assert " ".join(node["/S"][1:] for node in tree if node["/S"] != "/P") == (
        "Document H1 Figure H2 L" + " LI Lbl LBody Figure" * 4
    )
    read = " ".join(words[node["/K"][0]] for node in tree if node["/S"] in ("/H1", "/H2", "/P"))
    steps = "Draw a line Take .* Close a box Draw .* One line, two boxes A .* Count up When"
    assert re.match(f"Dots and Boxes .* Ann .* = 9 How to play .* {steps}", read)
    board, *pictures = (node["/Alt"] for node in tree if node["/S"] == "/Figure")
    assert "4 rows of 4 dots" in board and "middle line" in pictures[2] and all(pictures)
    assert "נועה" in [node.get("/ActualText") for node in tree]
    assert not words.get(None)


@pytest.mark.app
@pytest.mark.filterwarnings("ignore:.*no page uses")
def test_verapdf_accepts_it_as_pdf_ua_1(tmp_path):
    verapdf = shutil.which("verapdf") or pytest.skip("needs veraPDF")
    sheets = [
        {},
        {"record": True, "sizes": [6, 14], "copies": 3, "title": "A & <B>"},
        {"large_print": True, "lang": "fr", "players": ["ليلى نصار", "अनया"]},
        {"per_page": 6, "paper": "letter", "players": ["Łucja", ""]},
        {"wording": FROZEN / "wording-1.toml", "paper": "a5"},
    ]
    pdfs = [render_sheet(**options) for options in sheets]
    pictures = Board.shaped("cat"), Board.shaped("X.X/XXX")
    pdfs += print_sheet(boards=pictures, players=3).files.values()
    for page in PageOptions(junior=True), PageOptions(rules=False, one_page=True):
        pdfs += print_sheet(names=["Ann"], page=page).files.values()
    paths = [tmp_path / f"{number}.pdf" for number in range(len(pdfs))]
    for path, pdf in zip(paths, pdfs, strict=True):
        path.write_bytes(pdf)
    command = [verapdf, "-f", "ua1", "--format", "text", "-v", *paths]
    report = subprocess.run(command, capture_output=True, text=True).stdout
    assert report.count("PASS ") == len(paths), report
