"""A pile of pictures, through the command."""

import csv
import json
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from printables.system import cores
from tests.pdf import Pdf
from tests.photos.coloured import coloured, on_page

NAMES = "Ann Wu\nBen Fox\nCy Jo\nDi Po\n"
RESULTS = "class-results.csv"


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    """Starting processes is slow, so only the tests of that do it."""
    monkeypatch.setattr(cores, "cores", lambda: 1)


@pytest.fixture
def shoot(run):
    options = "--scannable", "--size", 3, "-o", "class.pdf", "--json"
    games = json.loads(run("batch", "-", *options, input=NAMES).stdout)["games"]

    def shoot(name, table, first, **marks):
        image = coloured("class.pdf", games[table - 1], first, **marks)
        if name:
            image.save(name)
        return image

    return shoot


def scan(run, *args, against=RESULTS):
    result = run("scan", *args, "--for", against, "--json")
    return result, json.loads(result.stdout)


def verdicts(data):
    return [(each["game"], each["verdict"], each["score"]) for each in data["sheets"]]


def rows(name):
    return list(csv.reader(Path(name).read_text("utf-8-sig").splitlines()))


def save_rows(name, table):
    with Path(name).open("w", newline="", encoding="utf-8") as stream:
        csv.writer(stream).writerows(table)


def test_a_folder_on_every_core(run, shoot, monkeypatch):
    monkeypatch.setattr(cores, "cores", lambda: 2)
    Path("in/more").mkdir(parents=True)
    pages = [shoot("", 2, 1).rotate(180), Image.new("RGB", (400, 500), "white")]
    shoot("", 1, 5).save("in/more/scan.dat", "PDF", save_all=True, append_images=pages)
    Path("in/notes.txt").write_text("Class 5")
    before = Path(RESULTS).read_bytes()
    result, data = scan(run, "in")
    assert (result.exit_code, data["version"], data["missing"]) == (0, 1, [])
    assert verdicts(data) == [
        ("R1-T1-A", "read", [5, 4]),
        ("R1-T2-A", "read", [1, 8]),
        *[(None, "unknown", None)] * 2,
    ]
    assert [each["page"] for each in data["sheets"]] == [1, 2, 3, 1]
    assert [row[5:7] for row in rows("class-scanned.csv")[1:]] == [["5", "4"], ["1", "8"]]
    assert Path(RESULTS).read_bytes() == before
    assert run("standings", "class-scanned.csv").exit_code == 0


def test_a_pdf_of_the_users_own_is_not_replaced_by_the_doubts(run, shoot):
    shoot("a.jpg", 1, 5, totals=(6, 3))
    Path("doubts.pdf").write_bytes(mine := b"%PDF-1.4 mine")
    result = run("scan", "a.jpg", "--for", RESULTS, "--check", "doubts.pdf")
    assert result.exit_code == 2 and "another name with --check" in result.stderr
    assert Path("doubts.pdf").read_bytes() == mine


def test_a_miscount_is_a_doubt_with_its_picture(run, shoot):
    shoot("a.jpg", 1, 5, totals=(6, 3))
    result, data = scan(run, "a.jpg", "--check", "doubts.pdf")
    assert (result.exit_code, data["missing"]) == (1, ["R1-T2-A"])
    assert verdicts(data) == [("R1-T1-A", "doubt", None)]
    assert data["sheets"][0]["problems"] == [
        {"message": "Table 1, 3×3 (R1-T1-A): the boxes make 5–4, but 6–3 was coloured."}
    ]
    assert rows("class-scanned.csv") == rows(RESULTS)
    pdf = Pdf("doubts.pdf")
    assert len(pdf) == len(pdf.reader.pages[0].images) == 1
    assert all(words in pdf.text(0) for words in ("a.jpg", rows(RESULTS)[1][3], "6–3 was coloured"))


@pytest.mark.parametrize(
    ("first", "marks", "agrees"),
    [
        (5, {}, True),
        (5, {"skip": [2]}, True),
        (4, {}, False),
        (5, {"backwards": True}, False),
        (5, {"totals": (6, 3)}, False),
        (4, {"skip": [2], "totals": (5, 4)}, False),
    ],
)
def test_two_pictures_of_a_game_in_either_order(run, shoot, first, marks, agrees):
    shoot("a.jpg", 1, 5)
    shoot("b.jpg", 1, first, **marks)
    for names in (("a.jpg", "b.jpg"), ("b.jpg", "a.jpg")):
        found = sorted(each[1:] for each in verdicts(scan(run, *names)[1]))
        assert found == ([("read", [5, 4]), ("repeat", None)] if agrees else [("doubt", None)] * 2)
    assert rows("class-scanned-2.csv")[1][5:7] == (["5", "4"] if agrees else ["", ""])


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        (["5", "4", ""], "read"),
        (["4", "5", ""], "doubt"),
        (["F", "", ""], "doubt"),
        (["", "", "a1-b1"], "doubt"),
    ],
)
def test_what_was_typed_is_kept(run, shoot, typed, verdict):
    header, one, two = rows(RESULTS)
    table = [[*header, "notes"], [*one[:5], *typed, "'=late"], [], [*two, "good, quick"]]
    save_rows(RESULTS, table)
    shoot("a.jpg", 1, 5)
    shoot("b.jpg", 2, 9)
    assert [each[1] for each in verdicts(scan(run, "a.jpg", "b.jpg")[1])] == [verdict, "read"]
    table[3][5:7] = "9", "0"
    assert rows("class-scanned.csv") == table


def test_a_workbook_with_its_columns_moved(run, shoot):
    book = openpyxl.Workbook()
    for row in rows(RESULTS):
        book.active.append(row[::-1])
    book.create_sheet("Notes").append(["Bring pencils"])
    book.save("class.xlsx")
    shoot("a.jpg", 2, 2)
    result, _ = scan(run, "a.jpg", "-o", "new.csv", against="class.xlsx")
    assert rows("new.csv")[2][1:3] == ["7", "2"]
    assert '"Notes"' in result.stderr


def test_another_classs_sheet_is_not_ours(run, shoot):
    shoot("a.jpg", 1, 5)
    run("batch", "-", "--size", 3, "-o", "other.pdf", input="Ed Li\nFlo Ng\n")
    result, data = scan(run, "a.jpg", against="other-results.csv")
    assert (result.exit_code, data["missing"]) == (1, ["R1-T1-A"])
    assert verdicts(data) == [(None, "unknown", None)]


def test_the_other_files_are_read_past_one_that_cannot_be_opened(run, shoot):
    shoot("a.jpg", 1, 5)
    Path("cut.jpg").write_bytes(Path("a.jpg").read_bytes()[:5000])
    result, data = scan(run, "cut.jpg", "gone.jpg", "a.jpg")
    assert result.exit_code == 2
    assert [each[1] for each in verdicts(data)] == ["unknown", "unknown", "read"]
    assert "cut.jpg: it is damaged" in result.stderr and "gone.jpg: it does not" in result.stderr
    assert rows("class-scanned.csv")[1][5] == "5"


@pytest.mark.parametrize(
    "output",
    [("-o", RESULTS), ("-o", "mine.csv"), ("--check", "a.pdf"), ("-o", "x", "--check", "./x")],
)
def test_no_work_is_written_over(run, shoot, output):
    shoot("a.pdf", 1, 5, skip=[0])
    Path("mine.csv").write_text("game,notes\n1,mine\n")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert run("scan", "a.pdf", "--for", RESULTS, *output).exit_code == 2
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_tournament_after_a_new_name_and_a_swap(run):
    def step(name, *args, **options):
        result = run("tournament", name, "c.json", *args, "--json", **options)
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)["games"]

    step("new", "-", "--scannable", "--size", 3, input=NAMES + "Ed Li\nFlo Ng\nGus Ek")
    games = step("next")
    for table in (1, 2):
        coloured("round-1.pdf", on_page(table + 1), 6).save(f"{table}.jpg")
    step("change", "--rename", games[0]["first"], "Zed Ax")
    now = step("change", "--swap", games[1]["first"], games[2]["first"])
    result, data = scan(run, "1.jpg", "2.jpg", against="c.json")
    assert verdicts(data) == [("R1-T1-A", "read", [6, 3]), (None, "unknown", None)]
    assert "R1-T2-A was withdrawn" in data["sheets"][1]["problems"][0]["message"]
    assert data["missing"] == [game["game"] for game in now[1:]]
    assert "printables tournament enter c.json c-scanned.csv" in result.stderr
    assert [game["score"] for game in step("enter", "c-scanned.csv")] == [[6, 3], None, None]


def test_help_loads_no_decoder():
    code = (
        "import sys; from printables.cli import main; main(['-h'], standalone_mode=False); "
        "sys.exit(bool({'PIL', 'pillow_heif', 'pypdfium2'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
