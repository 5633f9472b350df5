import shutil
import subprocess

import pytest

from printables import render_sheet
from tests.pdf import Pdf


def elements(node):
    node = node.get_object()
    yield node
    if isinstance(node["/K"], list):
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
        "Document H1 Figure H2 L" + " LI Lbl LBody" * 4 + " H2 Figure"
    )
    read = [words[node["/K"]].split()[0] for node in tree if node["/S"] in ("/H1", "/H2", "/LBody")]
    assert read == ["Dots", "How", "The", "Take", "Draw", "When", "One"]
    board, example = (node["/Alt"] for node in tree if node["/S"] == "/Figure")
    assert "4 rows of 4 dots" in board and "middle line" in example
    assert "נועה" in [node.get("/ActualText") for node in tree]
    assert not words.get(None)


@pytest.mark.app
def test_verapdf_accepts_it_as_pdf_ua_1(tmp_path):
    verapdf = shutil.which("verapdf") or pytest.skip("needs veraPDF")
    sheets = [
        {},
        {"record": True, "sizes": [6, 14], "copies": 3, "title": "A & <B>"},
        {"large_print": True, "lang": "fr", "players": ["ليلى نصار", "अनया"]},
        {"per_page": 6, "paper": "letter", "players": ["Łucja", ""]},
    ]
    paths = [tmp_path / f"{number}.pdf" for number in range(len(sheets))]
    for path, options in zip(paths, sheets, strict=True):
        path.write_bytes(render_sheet(**options))
    command = [verapdf, "-f", "ua1", "--format", "text", "-v", *paths]
    report = subprocess.run(command, capture_output=True, text=True).stdout
    assert report.count("PASS ") == len(paths), report
