import json
import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from printables.game import Board
from printables.jobs.practice import Subject, print_practice
from printables.jobs.printing import PrintOptions
from printables.paper.model.marks import Stroke, Text, leaves
from tests.pdf import MM, Pdf


def boards(run, *args):
    result = run("practice", "--json", *args)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)["boards"], result.stderr


def texts(board):
    return [box["text"] for box in board["boxes"]]


def twins(board):
    rows, columns = board["size"]
    at = dict(zip(product(range(rows), range(columns)), texts(board), strict=True))
    return [p for p in at for q in ((p[0] + 1, p[1]), (p[0], p[1] + 1)) if at.get(q) == at[p]]


def words(*entries):
    Path("words.txt").write_text("\n".join(entries), "utf-8")
    return "--words", "words.txt"


def test_three_tables_fill_a_board_once_each(run):
    [board], _ = boards(run, "--times", "3,4,8")
    expected = {(f"{n} × {t}", str(n * t)) for t in (3, 4, 8) for n in range(1, 13)}
    assert {(box["text"], box["answer"]) for box in board["boxes"]} == expected
    assert (board["board"], board["page"], board["size"]) == (1, 1, [6, 6])


def test_every_answer_is_right_and_within_its_bound(run):
    found, _ = boards(run, "--divide", 7, "--add", 10, "--subtract", 10, "--copies", 4)
    signs = Counter()
    for text, answer in {tuple(box.values()) for board in found for box in board["boxes"]}:
        a, sign, b = text.split()
        a, b, signs[sign] = int(a), int(b), signs[sign] + 1
        assert int(answer) == {"+": a + b, "−": a - b, "÷": a / b}[sign] >= 0
        assert sign == "÷" or max(a, int(answer)) <= 10
    assert signs == {"÷": 11, "+": 45, "−": 45}  # Less the trivial 7 ÷ 7, and 1 − 1 to 10 − 10.


def test_german_has_its_own_signs(run):
    [board], _ = boards(run, "--times", 2, "--divide", 2, "--up-to", 3, "--lang", "de")
    assert set(texts(board)) == {"1 · 2", "2 · 2", "3 · 2", "2 : 2", "4 : 2", "6 : 2"}


def test_copies_cover_what_one_board_cannot_hold_evenly(run):
    found, said = boards(run, "--times", "2-12", "--copies", 15)
    times = Counter(text for board in found for text in texts(board))
    assert len(times) == 121 and set(times.values()) == {4, 5}
    assert all(len(set(texts(board))) == 36 for board in found)
    assert "evenly" in said
    assert "--copies 4" in boards(run, "--times", "2-12")[1]


@pytest.mark.parametrize("kinds", [2, 3, 5, 12, 35])
@pytest.mark.parametrize("size", ["6", "3x5"])
def test_twins_are_apart_and_nothing_repeats_early(run, kinds, size):
    entries = [f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxyzαβγδεζηθλ"[:kinds]]
    found, _ = boards(run, *words(*entries), "--size", size, "--copies", 2)
    for board in found:
        times = [texts(board).count(entry) for entry in entries]
        assert max(times) - min(times) <= 1 and not twins(board)
    assert texts(found[0]) != texts(found[1])


def test_a_seed_repeats_and_every_copy_differs(run):
    found, _ = boards(run, "--times", 7, "--copies", 30)
    first = Path("practice.pdf").read_bytes()
    assert len({tuple(texts(board)) for board in found}) == 30
    assert boards(run, "--times", 7, "--copies", 30)[0] == found
    assert Path("practice.pdf").read_bytes() == first
    assert boards(run, "--times", 7, "--copies", 30, "--seed", 1)[0] != found


@pytest.mark.parametrize(("roll", "make"), [("add", int.__add__), ("multiply", int.__mul__)])
@pytest.mark.parametrize("sides", [6, 10])
def test_dice_numbers_are_dealt_by_their_odds(run, roll, make, sides):
    odds = Counter(str(make(a, b)) for a, b in product(range(1, sides + 1), repeat=2))
    for board in boards(run, "--roll", roll, "--dice", sides, "--copies", 3)[0]:
        dealt = Counter(texts(board))
        assert dealt.keys() <= odds.keys() and not twins(board)
        assert all(abs(dealt[number] - 36 * odds[number] / sides**2) < 1 for number in odds)
    assert len(Pdf("practice.pdf")) == 3  # There is nothing to put on a key.


@pytest.mark.parametrize("layout", [[], ["--per-page", 4], ["--large-print"]], ids=str)
def test_the_pages_and_keys_hold_what_the_json_says(run, layout):
    found, _ = boards(run, "--times", "6-8", "--copies", 5, "--keys", *layout)
    pdf = Pdf("practice.pdf")
    pages = [pdf.text(page) for page in range(len(pdf))]
    keys = re.split(r"Answers: board \d+", " ".join(pages))[1:]
    for board, key in zip(found, keys, strict=True):
        assert " ".join(texts(board)) in pages[board["page"] - 1]
        assert re.sub(r"\d+ × \d+", "", key).split() == [box["answer"] for box in board["boxes"]]
    assert "Answers" not in pages[found[-1]["page"] - 1]
    assert min(map(pdf.margin, (0, len(pdf) - 1))) >= 12
    run("practice", "--times", 6, "--no-answers", *layout)
    assert "Answers" not in Pdf("practice.pdf").text(-1)


def test_text_is_one_size_with_air_above_and_room_for_an_initial(run):
    [board], said = boards(run, *words("jazzjazzjazzjazz", "jazz", "zaj"))
    assert board["size"][0] < 6 and "to leave room" in said
    pdf = Pdf("practice.pdf")
    found = [(size, box) for letter, size, box in pdf.letters(0) if letter == "z"]
    [size] = {size for size, _ in found}
    rows = sorted({round(y) for _, y in pdf.dots(0, 2.6)})[-board["size"][0] - 1 :]
    assert size >= 12
    for _, (_, bottom, _, top) in found:
        assert min(abs(297 - top / MM - row) for row in rows) >= 5
        depth = 297 - bottom / MM
        assert min(row for row in rows if row > depth) - depth >= 7


def test_a_size_that_is_too_crowded_names_one_that_fits(run):
    result = run("practice", *words("internationalisation", "cat", "dog"), "--size", 6)
    assert result.exit_code == 2 and not Path("practice.pdf").exists()
    size = re.search(r"--size (\S+) ", result.stderr)[1]
    assert "internationalisation" in result.stderr
    assert run("practice", "--words", "words.txt", "--size", size).exit_code == 0


def test_the_usual_board_is_the_largest_that_holds_its_text(run):
    crowded = "--times", 12, "--per-page", 4, "--copies", 4, "--paper", "letter"
    found, _ = boards(run, *crowded)
    pdf = Pdf("practice.pdf")
    assert any("Answer first" in pdf.text(page) for page in range(len(pdf)))
    assert run("practice", *crowded, "--size", found[0]["size"][0] + 1).exit_code == 2


def test_two_boards_fill_the_width_of_their_page(run):
    found, _ = boards(run, "--times", "3,4,8", "--per-page", 2, "--copies", 2, "--paper", "a4")
    assert [(board["page"], len(board["boxes"])) for board in found] == [(1, 36), (1, 36)]
    across = [x for x, _ in Pdf("practice.pdf").dots(0, 1.8)]
    assert max(across) - min(across) > 150


def test_several_boards_share_the_facts_and_each_has_its_key(run):
    sizes = "--size", 2, "--size", "2x3", "--shape", "X.X/XXX"
    found, _ = boards(
        run, "--times", "3,4,5", "--up-to", 11, "--keys", *sizes, "--copies", 2, "--duplex"
    )
    assert [len(board["boxes"]) for board in found] == [4, 6, 5] * 2
    assert len({text for board in found for text in texts(board)}) == 30
    assert [board["page"] for board in found] == [1, 2, 3, 5, 6, 7]
    pdf = Pdf("practice.pdf")
    assert not pdf.text(3) and not pdf.text(7)
    keys = dict(re.findall(r"board (\d)([^A]*)", re.sub(r"\d+ × \d+", "", pdf.text(9))))
    for board in found:
        assert " ".join(texts(board)) in pdf.text(board["page"] - 1)
        products = [str(int(a) * int(b)) for a, _, b in map(str.split, texts(board))]
        assert keys[str(board["board"])].split() == products


def test_a_page_of_boxes_has_room_for_its_text(run):
    [board], _ = boards(run, "--times", 12, "--size", "page", "--paper", "a4")
    assert min(board["size"]) >= 8


def test_a_single_board_has_no_number(run):
    boards(run, "--times", 7)
    pdf = Pdf("practice.pdf")
    assert "Board" not in pdf.text(0) and "board" not in pdf.text(1)


def test_no_answer_crosses_a_line_to_cut_along():
    laid = []
    printing = PrintOptions(large_print=True, preview=laid.append)
    print_practice(
        Subject(times=[3], keys=True), boards=[Board(2, 2)], copies=15, printing=printing
    )
    marks = list(leaves(laid[0].pages[-1].page))
    cuts = [mark.rect for mark in marks if isinstance(mark, Stroke) and mark.dashed]
    written = [mark.rect for mark in marks if isinstance(mark, Text)]
    assert cuts and written
    for cut, text in product(cuts, written):
        beside = cut.right < text.x or cut.x > text.right
        assert beside or cut.bottom < text.y or cut.y > text.bottom


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
@pytest.mark.parametrize("lang", ["en", "es", "fr", "de"])
def test_each_game_fits_with_its_rules(run, paper, lang):
    for what in (("--times", 12), ("--roll", "multiply"), words("ليلى", "नमस्ते", "<b>x</b>")):
        result = run("practice", *what, "--paper", paper, "--lang", lang)
        assert result.exit_code == 0 and "no room" not in result.stderr


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ([], "Say what to practise"),
        (["--times", "seven"], 'no times table "seven"'),
        (["--times", "0"], "no times table"),
        (["--divide", "12-2"], "no times table"),
        (["--roll", "add", "--times", "3"], "--roll alone"),
        (["--times", "3", "--dice", "10"], "--dice goes with --roll"),
        (["--add", "10", "--up-to", "5"], "--up-to goes with"),
        (["--add", "1"], "from 2 to 1,000"),
        (["--times", "3", "--copies", "5000"], "2,000"),
    ],
)
def test_a_clear_error(run, args, cause):
    result = run("practice", *args)
    assert result.exit_code == 2 and cause in result.stderr
