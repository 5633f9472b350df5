"""A file is replaced only when it holds nobody's work."""

import csv
import io
from pathlib import Path

import pypdfium2
import pytest
from pypdf import PdfWriter
from pypdf.annotations import Text
from reportlab.pdfgen.canvas import Canvas

from printables.system import disk

FROZEN = Path(__file__).parents[1] / "frozen"
RESULTS = Path("w-results.csv")


def folder():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def refused(run, *args):
    before = folder()
    result = run(*args)
    assert result.exit_code == 2 and "Nothing was written" in result.stderr
    assert folder() == before


def edit(path, change, delimiter=","):
    rows = list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream, delimiter=delimiter).writerows(change(rows))


def scored(rows):
    return [rows[0], *([*row[:5], "5", "4", ""] for row in rows[1:])]


@pytest.fixture
def batch(run):
    Path("c.txt").write_text("Ann\nBen\nCy\nDi\n")
    command = ("batch", "c.txt", "-o", "w.pdf", "--size", "3x3")
    assert run(*command).exit_code == 0
    return command


WORK = {
    "scores": scored,
    "sorted with the header": lambda rows: sorted(scored(rows)),
    "a column": lambda rows: [[*rows[0], "winner"], *([*row, row[3]] for row in rows[1:])],
    "a column in front": lambda rows: [["seen", *row] for row in rows],
    "a title alone": lambda rows: [[*rows[0], "winner"], *rows[1:]],
    "a cell with no title": lambda rows: [*rows[:-1], [*rows[-1], "", "Ann won"]],
    "a note above": lambda rows: [["Played on Friday"], *rows],
    "a note below": lambda rows: [*rows, ["# Ann beat Ben"]],
    "a comment for moves": lambda rows: [*rows[:-1], [*rows[-1][:7], "# Ann won"]],
}


@pytest.mark.parametrize("delimiter", ",;")
@pytest.mark.parametrize("work", WORK)
def test_work_is_kept_by_a_reprint_and_stops_a_redraw(run, batch, work, delimiter):
    edit(RESULTS, WORK[work], delimiter)
    before = folder()
    assert "Kept w-results.csv" in run(*batch).stderr and folder() == before
    refused(run, *batch, "--absent", "Ann")


@pytest.mark.parametrize("held", [b"\0\1\2", b'game,"never ends', b"Ann won", b"PK\3\4"])
def test_what_cannot_be_read_is_not_replaced(run, batch, held):
    RESULTS.write_bytes(held)
    refused(run, *batch)


def test_what_is_too_big_to_read_is_not_replaced(run, batch, monkeypatch):
    monkeypatch.setattr(disk, "MAX_INPUT", RESULTS.stat().st_size)
    RESULTS.write_bytes(RESULTS.read_bytes() + b"Ann won")
    Path("w.pdf").unlink()
    refused(run, *batch, "--absent", "Ann")


def test_a_redraw_warns_and_keeps_each_old_file(run, batch):
    first = RESULTS.read_bytes()
    result = run(*batch, "--absent", "Ann")
    assert result.exit_code == 0 and "Warning: " in result.stderr
    assert "kept as w-results-old-1.csv" in result.stderr
    second = RESULTS.read_bytes()
    assert "w-results-old-2.csv" in run(*batch).stderr
    kept = folder()
    assert [kept[f"w-results{end}.csv"] for end in ("-old-1", "-old-2", "")] == [
        first,
        second,
        first,
    ]


def test_swapped_seats_are_another_draw(run, batch):
    def swapped(rows):
        rows[2][3:5] = rows[2][4], rows[2][3]
        return rows

    drawn = RESULTS.read_bytes()
    edit(RESULTS, swapped)
    assert "this draw differs" in run(*batch).stderr
    assert RESULTS.read_bytes() == drawn
    edit(RESULTS, lambda rows: scored(swapped(rows)))
    refused(run, *batch)


def test_later_rounds_stay_only_in_a_file_that_is_filled_in(run, batch):
    run(*batch, "--rounds", 2)
    assert "this draw differs" in run(*batch).stderr
    run(*batch, "--rounds", 2)
    edit(RESULTS, scored)
    assert "Kept" in run(*batch).stderr


def test_a_blank_file_that_was_only_sorted_is_kept(run, batch):
    edit(RESULTS, sorted, ";")
    before = folder()
    assert "Kept" in run(*batch).stderr and folder() == before


@pytest.mark.parametrize(
    "change",
    [
        lambda rows: [["Name"], ["Ann"]],
        lambda rows: [*rows, ["Prizes on Friday"]],
        lambda rows: [*rows[:-1], [*rows[-1], "well done"]],
        lambda rows: [[*rows[0], "prize"], *rows[1:]],
        lambda rows: [*rows[:-1], [*rows[-1][:2], "7", *rows[-1][3:]]],
    ],
)
def test_standings_replace_only_untouched_standings(run, batch, change):
    command = ("standings", RESULTS, "-o", "s.csv")
    edit(RESULTS, scored)
    run(*command)
    before = Path("s.csv").read_bytes()
    edit(RESULTS, lambda rows: rows[:-1])
    assert run(*command).exit_code == 0 and Path("s.csv").read_bytes() != before
    edit(Path("s.csv"), change)
    refused(run, *command)


def test_a_game_page_replaces_only_an_untouched_one(run):
    page = Path("game.html")
    run("web")
    assert run("web", "--public-url", "https://school.example/").exit_code == 0
    page.write_bytes(page.read_bytes().replace(b"<h1>", b"<h1>Our "))
    refused(run, "web")
    page.write_bytes(b"<!doctype html><p>Our school")
    refused(run, "web")


def test_a_pdf_replaces_only_a_pdf_or_nothing(run):
    for held in (b"", b"%PDF-1.4 old"):
        Path("a.pdf").write_bytes(held)
        assert run("sheet", "-o", "a.pdf").exit_code == 0
    Path("a.pdf").write_bytes(b"Ann\nBen\n")
    refused(run, "sheet", "-o", "a.pdf")


def annotated(path, incremental=False):
    writer = PdfWriter(path, incremental=True) if incremental else PdfWriter(clone_from=path)
    writer.add_annotation(0, Text(rect=(9, 9, 50, 50), text="For Friday"))
    writer.write(path)


def saved_again(path):
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        pdf.save(path)


PDF_WORK = {
    "annotated": annotated,
    "annotated at its end": lambda path: annotated(path, incremental=True),
    "saved again": saved_again,
    "edited as text": lambda path: path.write_bytes(path.read_bytes().replace(b"(Dots", b"(My")),
    "another program's": lambda path: Canvas(str(path), invariant=1).save(),
}


@pytest.mark.parametrize("work", PDF_WORK)
def test_only_a_typed_name_replaces_a_pdf_with_work_in_it(run, work):
    path = Path("dots-and-boxes.pdf")
    path.write_bytes((FROZEN / "scannable-1.pdf").read_bytes())  # As a release wrote it.
    assert run("sheet").exit_code == run("sheet", "--size", 4).exit_code == 0
    PDF_WORK[work](path)
    refused(run, "sheet")
    assert f"{path} is not a PDF as printables wrote it" in run("sheet").stderr
    assert run("sheet", "-o", path).exit_code == 0


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("lessons.pdf", ["lessons"]),
        ("round-1.pdf", ["batch", "c.txt"]),
        ("round-1.pdf", ["tournament", "next", "t.json"]),
    ],
)
def test_no_usual_name_replaces_a_pdf_of_the_users_own(run, name, command):
    Path("c.txt").write_text("Ann\nBen\n")
    run("tournament", "new", "t.json", "c.txt")
    Canvas(name).save()
    refused(run, *command)
