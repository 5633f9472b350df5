"""Topics, and a lesson for a class. Every answer is checked by arithmetic of the test's own."""

import json
import math
import re
import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from printables.jobs.printing import PrintOptions
from printables.paper.model.geometry import Rect
from printables.paper.parts.questions import clock_face
from tests.pdf import Pdf
from tests.support import FROZEN

GROUPS = {"Strugglers": 5, "Blue": 4, "Green": 6, "Gold": 1}
LESSON = "batch", "class.csv", "--group-by", "Table", "-o", "a.pdf"
FOR = "--for", "strugglers", "times=2,5,10", "--for", "Blue", "words=blue.txt", "--bonds", 20


@pytest.fixture
def run(run):
    rows = [
        f"{group[1:4].title()} {'abcdef'[n].upper()}dams,{group}"
        for group, size in GROUPS.items()
        for n in range(size)
    ]
    Path("class.csv").write_text("\n".join(["Name,Table", *rows]))
    Path("blue.txt").write_text("prey: an animal that is hunted\nhabitat: a home\nlarva: a grub\n")
    return run


def data(result):
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def is_right(text, answer):
    if time := re.fullmatch(r"clock (\d+:\d\d)", text):
        return answer == time[1]
    text = text.replace("?", answer) if "?" in text else f"{text} = {answer}"
    text = text.replace("Double", "2 ×").replace("Half", "1/2").replace("of", "×")
    a, sign, b, _, result = text.split()
    a, b = Fraction(a), Fraction(b)
    made = a / b if sign == "÷" else {"+": a + b, "−": a - b, "×": a * b}[sign]
    return made == Fraction(result) and answer.isdigit()


@pytest.mark.parametrize(
    ("options", "title", "different"),
    [
        ("--bonds 10", "Number bonds", 11),
        ("--times 8 --missing", "Missing numbers", 12),
        ("--divide 4 --add 5 --subtract 4 --missing", "Missing numbers", 12 + 10 + 10),
        ("--doubles 10", "Doubles and halves", 20),
        ("--fractions 2,4 --up-to 5", "Fractions of amounts", 20),
        ("--clocks hour", "Telling the time", 12),
        ("--clocks quarter", "Telling the time", 48),
        ("--add 10", "Adding 6", 45),
        ("--subtract 5", "Taking away", 15),
        ("--add 3 --subtract 2", "Adding and taking away", 6),
        ("--divide 3", "Dividing", 12),
    ],
)
def test_every_answer_is_right_and_the_title_names_the_board(run, options, title, different):
    boards = data(run("practice", *options.split(), "--copies", 4, "--json"))["boards"]
    boxes = {(box["text"], box["answer"]) for board in boards for box in board["boxes"]}
    assert len(boxes) == different and all(is_right(*box) for box in boxes)
    assert Pdf("practice.pdf").text(0).startswith(title)


def test_trivial_facts_are_left_out_first(run):
    boards = data(run("practice", "--times", "2-5", "--copies", 3, "--json"))["boards"]
    assert not [box for board in boards for box in board["boxes"] if box["text"].startswith("1 ×")]


def test_the_hour_hand_stands_between_the_hours():
    *_, hour, minute = clock_face(PrintOptions().style(), "3:30", Rect(-50, -50, 100, 100))
    angles = [
        math.degrees(math.atan2(x, -y)) for hand in (hour, minute) for x, y in hand.steps[1][1]
    ]
    assert angles == pytest.approx([105, 180])


def test_a_fraction_is_stacked_and_a_gap_is_a_box(run):
    Path("own.txt").write_text("3/4 of 8\n2 + ? = 5\n")
    assert run("practice", "--words", "own.txt", "--size", 2, "--no-rules").exit_code == 0
    letters = {letter: box for letter, _, box in Pdf("practice.pdf").letters(0)}
    assert "/" not in letters and "?" not in letters
    threes = [box for letter, _, box in Pdf("practice.pdf").letters(0) if letter == "3"]
    assert any(abs(box[0] - letters["4"][0]) < 2 and box[1] > letters["4"][3] for box in threes)


def test_words_have_the_letters_that_children_write(run):
    def fonts(*command):
        assert run(*command, "-o", "a.pdf").exit_code == 0
        return {font["/BaseFont"].endswith("-School") for font in Pdf("a.pdf").fonts()}

    assert fonts("practice", "--words", "blue.txt") == fonts("sheet", "--junior") == {True}
    assert fonts("sheet") == {False}


def test_one_sorted_key_serves_every_copy(run):
    command = "practice", "--words", "blue.txt", "--copies", 15, "--ask", "Say what it means"
    assert run(*command).exit_code == 0
    pdf = Pdf("practice.pdf")
    assert len(pdf) == 16 and re.search("habitat a home larva a grub prey an animal", pdf.text(15))
    assert "Say what it means" in pdf.text(0) and "answer a box" not in pdf.text(0)
    assert run(*command, "--keys").exit_code == 0
    assert "Answers: board 1" in Pdf("practice.pdf").text(16)


def test_a_whole_lesson(run):
    result = run(*LESSON, *FOR, "--json")
    plan, pdf = data(result), Pdf("a.pdf")
    tables = plan["tables"]
    assert sorted(name for table in tables for name in table["pupils"]) == sorted(plan["pupils"])
    assert sorted(len(table["pupils"]) for table in tables) == [2] * 5 + [3] * 2
    assert "Old Adams is alone" in result.stderr and "games" not in plan
    assert len({str(table["boxes"]) for table in tables}) == len(tables)
    assert [path.name for path in Path().glob("a*")] == ["a.pdf"]
    assert all(words in pdf.text(0) for words in ("Strugglers: Times tables", "How to play"))
    assert pdf.text(1).startswith("Answers") and tables[0]["page"] == 3
    for table in tables:
        text, first = pdf.text(table["page"] - 1), table["boxes"][0]["text"]
        assert all(name in text and name in pdf.text(0) for name in table["pupils"])
        assert not re.search("|".join([*GROUPS, "R1-"]), text)
        assert {"Strugglers": "×", "Green": "?", "Blue": "r"}[table["group"]] in first + "r"
        assert table["group"] == "Blue" or all(is_right(**box) for box in table["boxes"])


@pytest.mark.parametrize(
    "options",
    [
        "--shape tree",
        "--clocks half --large-print --duplex",
        "--add 9 --rounds 2 --spares 1 --per-page 2 --keys",
    ],
)
def test_other_lessons_seat_everybody(run, options):
    plan = data(run("batch", "class.csv", *options.split(), "--absent", "Old Adams", "--json"))
    assert {name for table in plan["tables"] for name in table["pupils"]} == set(plan["pupils"])
    assert all(bool(table["boxes"]) == ("shape" not in options) for table in plan["tables"])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--for", "Pink", "times=2"], '"Strugglers", "Blue", "Green" and "Gold"'),
        (
            ["--for", "Blue", "words=class.csv", "--column", "9"],
            'For "Blue": class.csv has no column',
        ),
        (["--for", "Blue", "words=lost.txt"], 'For "Blue"'),
        (["--for", "Blue", "add=5", "--for", "blue", "add=6"], "more than once"),
        (["--for", "Blue", "colour=red"], "no topic"),
        (["--times", "2", "--scannable"], "no --scannable"),
        (["--missing"], "--missing goes with"),
        (["--clocks", "five", "--size", "6"], "--size 4x4 as the only board"),
    ],
)
def test_nothing_is_written_on_an_error(run, options, words):
    result = run(*LESSON, *options)
    assert result.exit_code == 2 and words in result.stderr and not Path("a.pdf").exists()


@pytest.mark.parametrize("pupils", [3, 7])
def test_the_odd_one_out_of_a_contest_can_make_a_third(run, pupils):
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"][:pupils]
    plan = data(run("batch", "-", "--trios", "--size", 3, "--json", input="\n".join(names)))
    [trio] = plan["tables"]
    players = [game[seat] for game in plan["games"] for seat in ("first", "second")]
    assert sorted(players + trio["pupils"]) == names and not plan["byes"]
    assert all(name in Pdf("round-1.pdf").text(trio["page"] - 1) for name in trio["pupils"])
    assert not any(
        name in Path("round-1-results.csv").read_text("utf-8") for name in trio["pupils"]
    )


def test_a_round_keeps_its_topic_when_the_list_is_gone(run):
    def done(*args):
        result = run("tournament", args[0], "t.json", *args[1:])
        assert result.exit_code == 0, result.stderr

    done("new", "class.csv")
    done("next", "--words", "blue.txt", "--clocks", "hour")
    Path("blue.txt").unlink()
    done("enter", "--game", "1A=5")
    done("print", "-o", "again.pdf")
    assert Path("again.pdf").read_bytes() == Path("round-1.pdf").read_bytes()
    done("change", "--join", "Zed", "--join", "Yan", "--now", "-o", "mend.pdf")
    assert "habitat" in Pdf("mend.pdf").text(-1)
    done("next", "--unplayed")
    assert "habitat" not in Pdf("round-2.pdf").text(-2)


def test_the_frozen_tournament_prints_its_boards(run):
    shutil.copy(FROZEN / "tournament-3.json", "t.json")
    assert run("tournament", "print", "t.json", "--table", 1, "-o", "a.pdf").exit_code == 0
    assert all(word in Pdf("a.pdf").text(0) for word in ("habitat", "Number your lines", "Say it"))
