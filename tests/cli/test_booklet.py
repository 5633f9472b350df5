import json
import re
from collections import Counter
from pathlib import Path

import pytest

from printables.jobs.booklet import print_booklet
from printables.jobs.printing import PrintOptions
from printables.paper.model.marks import Diagram, SlotKey, Text, leaves
from tests.pdf import MM, Pdf

NAMES = ["Maximilian", "Anne-Sophie", "Christopher", "Jo"]


def made(run, *args):
    result = run("booklet", "--json", *args)
    assert result.exit_code == 0, result.output
    return Pdf("booklet.pdf"), json.loads(result.stdout), result.stderr


def halves(pdf, side):
    """The text of a side's left and right halves, from the top of each down."""
    page = pdf.document[side]
    (width, height), text = page.get_size(), page.get_textpage()
    return [text.get_text_bounded(x, 0, x + width / 2, height).split() for x in (0, width / 2)]


def fold(sheets):
    """A pile of (front, back), folded. A flip on the short edge puts left behind right."""
    if not sheets:
        return []
    (front_left, front_right), (back_left, back_right) = sheets[0]
    return [front_right, back_left, *fold(sheets[1:]), back_right, front_left]


def played(booklet):
    """Each game's board and the name that starts it."""
    return [
        (mark.position.board, page.filled.texts[SlotKey("name", cell, "first")])
        for page in booklet.pages
        if page.holds in ("boards", "picture")
        for cell, mark in enumerate(m for m in leaves(page.filled.page) if isinstance(m, Diagram))
    ]


@pytest.mark.parametrize("pages", [8, 12, 16, 20, 24])
def test_the_folded_sheets_read_in_order(run, pages):
    pdf, data, _ = made(run, "--pages", str(pages), "--paper", "a4")
    sides = [halves(pdf, side) for side in range(len(pdf))]
    book = fold(list(zip(sides[::2], sides[1::2], strict=True)))
    assert len(book) == pages
    assert "belongs" in book[0]
    for number, words in enumerate(book[1:], 2):
        feet = [text for text in words[-12:] if text.isdigit()]
        assert feet[-1] == str(number)
    holds = [page["holds"] for page in data["pages"]]
    assert data == {
        "version": 1,
        "pages": [{"page": n, "holds": each} for n, each in enumerate(holds, 1)],
    }
    assert (holds[:2], holds[-2:]) == (["cover", "rules"], ["answers", "tally"])
    assert set(holds) == {"cover", "rules", "boards", "picture", "puzzles", "answers", "tally"}
    for words, each in zip(book, holds, strict=True):
        if pointer := re.search(r"on page (\d+)", " ".join(words)):
            assert holds[int(pointer[1]) - 1] == ("answers" if each == "puzzles" else "tally")
    flat, *_ = made(run, "--pages", str(pages), "--paper", "a4", "--flat")
    singly = [page.get_textpage().get_text_bounded() for page in flat.document]
    assert [sorted("".join(text.split())) for text in singly] == [sorted("".join(w)) for w in book]
    assert flat.reader.trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == "/Simplex"


@pytest.mark.parametrize(
    ("paper", "language", "age", "players"),
    [("a4", "es", 5, 3), ("letter", "de", 11, 4), ("legal", "fr", 8, 2), ("a3", "en", 9, 4)],
)
def test_ink_keeps_clear_of_the_edges_and_the_fold(run, paper, language, age, players):
    names = [word for name in NAMES[:players] for word in ("--player", name)]
    pdf, _, told = made(run, "--paper", paper, "--lang", language, "--age", str(age), *names)
    assert pdf.reader.trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipShortEdge"
    assert "short edge" in told and "3 sheets" in told and told.count("\n") == 1
    for side in range(6):
        ink = pdf.ink(side)
        height, width = ink.shape
        assert width > height
        assert pdf.margin(side) >= 12
        assert not ink[:, width // 2 - 48 : width // 2 + 48].any()  # 12 mm each way.
        assert ink[:, : width // 2].mean() > 0.003 < ink[:, width // 2 :].mean()
        assert min(size for _, size, _ in pdf.letters(side)) >= 9


@pytest.mark.parametrize(("age", "players"), [(5, 4), (8, 3), (11, 2)])
def test_boards_grow_pictures_differ_and_players_take_turns(age, players):
    booklet = print_booklet(ages=[age], names=NAMES[:players], pages=24).result
    boards, starters = zip(*played(booklet), strict=True)
    assert list(starters) == (NAMES[:players] * 20)[: len(starters)]
    sizes = [board.boxes for board in boards if not board.gaps]
    assert sizes == sorted(sizes) and len(set(sizes)) == 7
    assert max(Counter(board for board in boards if board.gaps).values()) == 1


def marks_on(booklet, *holds):
    return [m for page in booklet.pages if page.holds in holds for m in leaves(page.filled.page)]


def words_on(booklet, *holds):
    return " ".join(" ".join(m.lines) for m in marks_on(booklet, *holds) if isinstance(m, Text))


@pytest.mark.parametrize(
    ("ages", "traced", "first", "levels"),
    [
        ([5], True, 9, ["Easy", "Easy"]),
        ([8], False, 9, ["Easy", "Easy"]),
        ([11], False, 25, ["Medium", "Hard"]),
        ([9, 7], False, 9, ["Easy", "Medium"]),
    ],
)
def test_boards_suit_the_youngest_and_puzzles_run_up_to_the_eldest(ages, traced, first, levels):
    booklet = print_booklet(ages=ages, pages=16).result
    board = next(mark for mark in marks_on(booklet, "boards") if isinstance(mark, Diagram))
    assert (board.traced, board.position.board.boxes) == (traced, first)
    assert re.findall("Easy|Medium|Hard", words_on(booklet, "puzzles")) == levels


def test_the_youngest_meet_no_coordinates_and_no_best_play():
    def jargon(*ages):
        booklet = print_booklet(ages=ages, pages=16).result
        diagrams = [m for m in marks_on(booklet, "puzzles", "answers") if isinstance(m, Diagram)]
        assert len({each.position for each in diagrams}) == 8
        words = re.findall(r"best play|[a-d]\d-[a-d]\d", words_on(booklet, "puzzles", "answers"))
        return bool(words), any(each.coordinates for each in diagrams)

    assert jargon(4) == (False, False)
    assert jargon(4, 9) == (True, True)  # For the elder's puzzles.


def test_a_flip_on_the_long_edge_turns_each_back_upside_down(run):
    short, *_ = made(run, "--pages", "8")
    long, _, told = made(run, "--pages", "8", "--flip", "long")
    assert "long edge" in told
    assert long.reader.trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipLongEdge"
    for side in range(4):
        upright = long.document[side].render(rotation=180 * (side % 2)).to_numpy().astype(int)
        assert (abs(upright - short.document[side].render().to_numpy()) > 200).mean() < 0.002


@pytest.mark.parametrize(("pages", "language", "players"), [(8, "en", 2), (24, "de", 4)])
def test_large_print_keeps_the_length_and_has_no_small_letter(run, pages, language, players):
    names = [word for name in NAMES[:players] for word in ("--player", name)]
    options = "--large-print", "--flat", "--paper=letter", f"--pages={pages}", f"--lang={language}"
    pdf, data, _ = made(run, *options, *names)
    holds = Counter(page["holds"] for page in data["pages"])
    assert len(pdf) == pages and holds["boards"] and holds["puzzles"] == holds["answers"] > 0
    for page in {0, 1, 2, pages // 2, pages - 2, pages - 1}:
        assert min(size for _, size, _ in pdf.letters(page)) >= 18
        assert pdf.margin(page) >= 12


def test_a_page_is_half_a_sheet():
    paper = print_booklet(printing=PrintOptions("a4")).result.style.paper
    assert (paper.width / MM, paper.height / MM) == pytest.approx((148.5, 210))


def test_the_same_seed_gives_the_same_bytes(run):
    first, again, other = (made(run, "--seed", seed)[0].data for seed in "112")
    assert first == again != other


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["--paper", "a5", "--large-print"], "It fits with --paper"),
        (["--age", "1"], "Give from 3"),
        (["--flat", "--flip", "long"], "not both"),
        (["--pages", "10"], "'8', '12'"),
        (["--players", "2", *["--player", "A"] * 3], "Give fewer names"),
    ],
)
def test_what_cannot_be_printed_is_refused_with_a_fix(run, args, words):
    result = run("booklet", *args)
    assert result.exit_code == 2 and words in result.stderr
    assert not Path("booklet.pdf").exists()
