"""What the print screen asks of Python."""

from base64 import b64decode

import pytest

from printables.app import handle
from printables.app.first_screen import first_screen
from tests.app.downloads import written
from tests.pdf import Pdf

USUAL = {
    "sheet.pdf": {},
    "sheet.pictures": {"shapes": [], "own_shape": ""},
    "practice.pdf": {
        **{"topic": "times", "tables": ["3"], "other_tables": "", "up_to": "12", "within": "20"},
        **{"words": "", "word_file": None, "roll": "add", "dice": "6", "size": ""},
        **{"missing": False, "denominators": ["2"], "clocks": "half", "ask": "", "keys": False},
        "edited": None,
        "reading": {"columns": [], "where": [], "header": None, "split": None, "reverse": False},
    },
    "booklet.pdf": {"age": "8", "pages": "8", "flat": False},
    "puzzles.pdf": {"count": "2", "level": "easy", "size": "3x3", "games": []},
    "lessons.pdf": {"lesson": "1"},
}


def ask(name, **args):
    return handle(name, USUAL[name] | args, lambda step: None)


def said(reply):
    return [note["text"] for note in reply["notes"]]


@pytest.mark.parametrize(
    ("name", "args", "command"),
    [
        ("sheet.pdf", {"size": "3x3", "per_page": "4"}, "sheet --size 3 --per-page 4"),
        ("sheet.pdf", {"per_page": "all", "names": [""] * 4}, "sheet --one-page --players 4"),
        ("practice.pdf", {"topic": "bonds", "ask": "Why?"}, "practice --bonds 20 --ask Why?"),
        ("practice.pdf", {"missing": True, "keys": True}, "practice --times 3 --missing --keys"),
        ("practice.pdf", {"topic": "fractions"}, "practice --fractions 2"),
        ("sheet.pdf", {"number_lines": True}, "sheet --number-lines"),
        ("sheet.pdf", {"size": "page", "duplex": True}, "sheet --size page --duplex"),
        (
            "practice.pdf",
            {"size": "3x3", "junior": True, "rules": False, "duplex": True},
            "practice --times 3 --size 3 --junior --no-rules --duplex",
        ),
        (
            "booklet.pdf",
            {"age": "5", "eldest": "9", "long_edge": True, "large_print": True},
            "booklet --pages 8 --age 5 --age 9 --flip long --large-print",
        ),
        ("sheet.pictures", {"own_shape": ".X.\nXXX\n"}, "sheet --shape .X./XXX"),
        (
            "practice.pdf",
            {"topic": "times_divide", "other_tables": "14-15", "up_to": "5", "answers": False},
            "practice --times 3,14,15 --divide 3,14,15 --up-to 5 --no-answers",
        ),
        (
            "practice.pdf",
            {"topic": "divide", "size": "cat", "title": "Owls"},
            "practice --divide 3 --shape cat --title Owls",
        ),
        (
            "practice.pdf",
            {"topic": "add_subtract", "size": "3x3", "per_page": "2", "copies": "3"},
            "practice --add 20 --subtract 20 --size 3 --per-page 2 --copies 3",
        ),
        (
            "practice.pdf",
            {"topic": "dice", "roll": "multiply", "dice": "10", "names": ["Ann", "", ""]},
            "practice --roll multiply --dice 10 --player Ann --players 3",
        ),
        (
            "booklet.pdf",
            {"flat": True, "seed": 2, "title": "Trip"},
            "booklet --pages 8 --flat --seed 2 --title Trip",
        ),
        (
            "puzzles.pdf",
            {"copies": "3", "answers": False, "title": "Owls"},
            "puzzles --count 2 --copies 3 --no-answers --title Owls",
        ),
        (
            "lessons.pdf",
            {"copies": "2", "answers": False, "seed": 1, "title": "Owls"},
            "lessons --lesson 1 --copies 2 --no-answers --seed 1 --title Owls",
        ),
    ],
)
def test_rarer_choices_print_as_on_the_command_line(run, name, args, command):
    [file] = ask(name, **args)["files"]
    assert file["bytes"] == written(run, *command.split())
    preview = ask(name, **args, preview=True)
    to_a_side = 2 if "long_edge" in args else 1
    assert preview["data"]["summary"].split()[0] == str(len(Pdf(file["bytes"])) * to_a_side)
    assert preview["data"]["pages"] and not preview["files"]


def test_the_course_is_previewed_by_its_first_lesson(run):
    assert ask("lessons.pdf", lesson="")["files"][0]["bytes"] == written(run, "lessons")
    whole, first = (ask("lessons.pdf", lesson=n, preview=True)["data"] for n in ("", "1"))
    assert whole["pages"] == first["pages"]
    assert whole["summary"] == "5 lessons. Here is the first."


def test_a_preview_shows_each_page_once_and_warns_as_the_pdf_does():
    preview = ask("sheet.pdf", names=["♞", ""], copies="3", preview=True)
    assert (len(preview["data"]["pages"]), preview["data"]["summary"]) == (2, "6 pages")
    assert said(preview) == said(ask("sheet.pdf", names=["♞", ""])) != []


@pytest.mark.parametrize("preview", [False, True])
@pytest.mark.parametrize(
    ("name", "args", "message"),
    [
        ("sheet.pdf", {"copies": ""}, "Under “Copies”, type a whole number from 1 to 50,000."),
        (
            "sheet.pdf",
            {"copies": "30000"},
            "over 50,000 pages, which is all that one PDF holds. Ask",
        ),
        ("sheet.pdf", {"size": "other", "rows": "0", "columns": "3"}, "Under “Boxes down”"),
        ("sheet.pdf", {"size": "other", "rows": "3", "columns": "26"}, "Under “Boxes across”"),
        ("sheet.pictures", {}, "Choose at least one picture."),
        ("sheet.pictures", {"own_shape": "XO"}, "Row 1 of the shape has 'O'."),
        ("practice.pdf", {"tables": []}, "Choose at least one times table."),
        ("practice.pdf", {"other_tables": "x"}, "There is no times table"),
        ("practice.pdf", {"topic": "add", "within": "1"}, "“Numbers up to” cannot be 1."),
        ("practice.pdf", {"topic": "words", "words": " \n"}, "Type or paste your words"),
        ("practice.pdf", {"copies": "2001"}, "from 1 to 2,000."),
        ("puzzles.pdf", {"count": "0"}, "Under “How many”, type a whole number from 1 to 1,000."),
    ],
)
def test_a_refusal_is_in_the_screens_words(name, args, message, preview):
    reply = ask(name, **args, preview=preview)
    [text] = said(reply)
    assert not reply["ok"] and message in text and "--" not in text


def test_advice_gives_the_number_of_copies():
    [text] = said(ask("practice.pdf", tables=["2", "3", "4", "5"]))
    assert text.endswith("That leaves out 12. 2 copies covers them all.")


def test_a_fault_in_every_game_is_not_told_for_each():
    games = [{"name": f"Table {n}.txt", "bytes": b"eggs and milk"} for n in range(12)]
    notes = said(ask("puzzles.pdf", games=games))
    assert len(notes) == 5 and notes[0].startswith("Left out Table 0.txt")
    assert "9 more" in notes[3] and notes[4].startswith("No puzzles were found")


def test_the_first_screen_is_the_same_on_any_computer(run, monkeypatch):
    first = first_screen()
    for paper in "a4", "letter":
        assert b64decode(first["sheets"][paper]["base64"]) == written(
            run, "sheet", "--paper", paper
        )
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    monkeypatch.setattr("printables.system.fonts.font_folders", pytest.fail)
    assert first_screen() == first
