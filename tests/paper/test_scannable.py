"""Scannable pages, checked against their rendered pixels."""

import json
from pathlib import Path

import numpy as np
import pypdfium2
import pytest

from printables.game import Board
from printables.paper.model.scan_layout import CELLS, STRIPS, scan_layout
from printables.paper.model.sheet_code import SheetCode, game_digest, read_strip
from printables.wording import LANGUAGES
from tests.pdf import Pdf

PER_MM = 8
LONG = "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff von Quirinal"
ARABIC = "عبد الرحمن الجابري"


class Ink:
    def __init__(self, path, page):
        page = pypdfium2.PdfDocument(path)[page - 1]
        picture = page.render(PER_MM * 25.4 / 72, grayscale=True).to_pil().convert("L")
        self.grey = np.array(picture)
        # The page is stretched to a whole number of pixels.
        self.scale = np.divide(picture.size, page.get_size()) * 72 / 25.4

    def around(self, centre, inner, outer):
        """Whether each pixel is dark, between two distances from a point."""
        x, y = self.scale * centre
        reach = int(outer * PER_MM) + 2
        rows, columns = np.mgrid[int(y) - reach : int(y) + reach, int(x) - reach : int(x) + reach]
        away = np.hypot(columns + 0.5 - x, rows + 0.5 - y) / PER_MM
        return self.grey[rows, columns][(inner <= away) & (away <= outer)] < 128

    def code(self, targets, strip):
        (x, top), (_, bottom) = (targets[each] for each in STRIPS[strip])
        cells = [self.around((x + dx, top + way * (bottom - top)), 0, 1.3) for dx, way in CELLS]
        assert all(cell.all() or not cell.any() for cell in cells)
        return read_strip(int("".join(str(int(cell.all())) for cell in cells), 2))


@pytest.fixture
def batch(run):
    def batch(*options, names=("Ann Tarrow", "Ben Tindle")):
        Path("class.csv").write_text("\n".join(("Name", *names)), "utf-8")
        return run("batch", "class.csv", "--scannable", "--json", "-o", "set.pdf", *options)

    return batch


def games(result):
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)["games"]


def check_page(path, paper, game, mark=""):
    ink, board, map = Ink(path, game["page"]), Board(*game["size"]), game["map"]
    layout = scan_layout(paper, board)
    assert list(map) == ["dots", "bubble", "boxes", "totals"]
    assert (len(map["dots"]), map["bubble"]) == ((board.rows + 1) * (board.columns + 1), 6)
    assert [len(map["boxes"]) + 1, *(len(each) for each in map["totals"])] == [board.boxes + 1] * 3
    for dot in map["dots"]:
        assert ink.around(dot, 0, 1.35).all()
        assert not ink.around(dot, 1.7, 3).any()
    for anchor in layout.anchors:
        assert ink.around(anchor, 0, 1.35).all()
        assert not ink.around(anchor, 2.3, 3).any()
    tracks = {tuple(each) for track in map["totals"] for total in track for each in total}
    for x, y in (*tracks, *(each for box in map["boxes"] for each in box)):
        assert not ink.around((x, y), 0, 2.7).any()
        assert ink.around((x, y), 2.93, 3.07).all()
        assert not ink.around((x, y), 3.3, 3.67).any()
        assert ink.around((x, y - 5.7), 0, 1.8).any()  # Its initial or number.
    for target in layout.targets:
        rings = [ink.around(target, *band).mean() for band in ((0, 1.3), (1.7, 2.8), (3.2, 4.3))]
        assert rings == [1, 0, 1]
    digest = game_digest(game["game"], board, game["first"], game["second"], mark)
    code = SheetCode(paper, board, digest)
    assert [ink.code(layout.targets, n) for n in range(4)] == [(code, n) for n in range(4)]


@pytest.mark.parametrize(
    ("paper", "language", "names"),
    [
        ("a4", "en", ("Quinn Tarrow", "Jo Tindle")),
        ("letter", "de", (LONG, ARABIC)),
    ],
)
def test_the_map_and_the_code_are_what_is_on_the_page(batch, paper, language, names):
    sizes = [each for size in ("2", "3", "8", "2x8", "8x2") for each in ("--size", size)]
    result = batch("--paper", paper, "--lang", language, *sizes, names=names)
    assert len(games(result)) == 5
    for game in games(result):
        assert {game["first"], game["second"]} == set(names)
        check_page("set.pdf", paper, game)


def test_a_total_is_its_tens_and_its_units_under_their_numbers(batch):
    (game,) = games(batch("--size", "6"))
    page = pypdfium2.PdfDocument("set.pdf")[game["page"] - 1]
    text, height = page.get_textpage(), page.get_height()

    def number(x, y):
        left, top, right, bottom = (each * 72 / 25.4 for each in (x - 3, y - 6.5, x + 3, y - 3.5))
        return int(text.get_text_bounded(left, height - bottom, right, height - top))

    for track in game["map"]["totals"]:
        assert [sum(number(*each) for each in total) for total in track] == list(range(37))
        assert [number(*each) for each in track[20]] == [20, 0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_fit_in_every_language(batch, language):
    (game,) = games(batch("--lang", language, "--size", "8"))
    assert "64" in Pdf(Path("set.pdf")).text(game["page"] - 1)


def test_the_words_are_for_bubbles(batch):
    batch()
    teacher, small, large = (" ".join(Pdf(Path("set.pdf")).text(n).split()) for n in range(3))
    assert "greyscale" in teacher
    assert "Colour the bubble" in small
    assert "Write" not in small
    assert "23 is 20 and 3" in large
    assert "20" not in small


@pytest.mark.parametrize(
    ("names", "initials"), [(("\U00013000a", "\U00013001b"), "AB"), (("Bo", "\U00013000a"), "AB")]
)
def test_a_name_that_cannot_be_printed_has_an_initial(batch, monkeypatch, names, initials):
    monkeypatch.setattr("printables.cli.printing.installed_fonts", tuple)
    (game,) = games(batch("--size", "6", names=names))
    text = Pdf(Path("set.pdf")).text(game["page"] - 1)
    assert all(text.count(letter) > 36 for letter in initials)
    check_page("set.pdf", "a4", game)


@pytest.mark.parametrize(
    ("options", "fix"),
    [
        (("--paper", "a3"), "Use --paper a4 or --paper letter"),
        (("--size", "9x3"), "Choose another --size"),
        (("--size", "1x3"), "Choose another --size"),
        (("--one-page",), "Drop --one-page"),
        (("--per-page", "2"), "Drop --per-page"),
        (("--record",), "Drop --record"),
        (("--junior",), "Drop --junior"),
        (("--large-print",), "Drop --large-print"),
        (("--title", "A very long title " * 11), "Choose a shorter title or names"),
    ],
)
def test_what_cannot_be_scanned_is_refused(batch, options, fix):
    result = batch(*options)
    assert result.exit_code == 2
    assert f"{fix}, or drop --scannable." in " ".join(result.stderr.split())
    assert not Path("set.pdf").exists()


def test_wording_that_is_too_long_is_named(batch):
    Path("own.toml").write_text(f'scan.box = "{"Colour it in. " * 60}"')
    assert "Shorten scan.box in own.toml" in batch("--wording", "own.toml").stderr


def test_spares_are_ordinary(batch):
    assert "type its scores" in batch("--spares", "1", "--size", "3").stderr
    assert "Write your names" in Pdf(Path("set.pdf")).text(2)


@pytest.fixture
def club(run):
    Path("class.csv").write_text("Name\nAnn Roy\nBen Roy\nCal Roy\nDee Roy\n")
    return lambda command, *options: run("tournament", command, "club.json", "--json", *options)


def test_a_tournament_maps_what_it_has_just_printed(club):
    club("new", "class.csv", "--scannable", "--size", "3", "--short-names")
    club("change", "--large-print-for", "Ann")
    result = club("next")
    assert "in large print, which cannot be scanned" in result.stderr
    (game,) = (each for each in games(result) if "map" in each)
    assert {game["first"], game["second"]} < {"Ben Roy", "Cal Roy", "Dee Roy"}
    mark = json.loads(Path("club.json").read_text())["mark"]
    assert mark
    check_page("round-1.pdf", "a4", game, mark)
    again = games(club("print", "--table", game["table"], "-o", "again.pdf"))
    assert [each for each in again if "page" in each] == [game | {"page": 1}]
    assert not any("map" in each for each in games(club("show")))
    club("change", "--without", "scannable")
    assert not any("map" in each for each in games(club("print", "-o", "plain.pdf")))


def test_a_round_of_other_boards_stays_ordinary(club):
    club("new", "class.csv", "--size", "9")
    club("next")
    assert "Choose another --size" in club("change", "--scannable").stderr
    club("change", "--scannable", "--size", "3")
    result = club("print", "-o", "again.pdf")
    assert "Round 1 has ordinary pages" in result.stderr
    assert not any("map" in each for each in games(result))
