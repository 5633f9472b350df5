import io
import json
import random
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from printables.errors import InputError, LimitError
from printables.formats.file import File
from printables.practice.list_options import ListOptions, UnclearListError
from printables.practice.word_lists import read_words
from tests.support import need

LISTS = Path(__file__).with_name("lists")
CASES = json.loads((LISTS / "cases.json").read_text("utf-8"))
WORDS = [("cat", None), ("dog", None), ("hen", None)]
PAIRS = [("cat", "chat"), ("dog", "chien")]


def read(data, **options):
    data = data.encode() if isinstance(data, str) else data
    questions, notes = read_words(File("list", data), ListOptions(**options))
    return [each[:2] for each in questions], "\n".join(note.text for note in notes)


def workbook(rows, formats=None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cell, code in (formats or {}).items():
        book.active[cell].number_format = code
    book.save(data := io.BytesIO())
    return data.getvalue()


def saved_ways(case):
    data = (LISTS / case["file"]).read_bytes()
    yield data
    if not data.startswith(b"PK"):
        text = data.decode("cp1252" if "windows" in case["file"] else "utf-8").replace("\r", "")
        yield text.replace("\n", "\r\n").encode("utf-8-sig")
        yield f"{text}\n\n".replace("\n", "\r\n").encode("utf-16")
        if case["file"].endswith(".csv"):
            yield text.replace(",", ";").encode()
            yield workbook(line.split(",") for line in text.splitlines())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_each_kind_of_list_is_read_right_or_asked_about(run, case):
    def entries(result):
        boxes = (box for board in json.loads(result.stdout)["boards"] for box in board["boxes"])
        return {(box["text"], box["answer"]) for box in boxes}

    for data in saved_ways(case):
        Path("list").write_bytes(data)
        command = "practice", "--words", "list", "--json", "--size", 3, "-o", "a.pdf"
        if (result := run(*command)).exit_code:
            assert case.get("may_ask") and case["may_ask"][0] in result.stderr, result.stderr
            result = run(*command, *case["may_ask"])
        assert entries(result) == set(map(tuple, case["entries"]))


@pytest.mark.parametrize(
    ("text", "expected", "said"),
    [
        ("cat\ndog\nhen", WORDS, 'Read 3 words in list: from "cat" to "hen".'),
        ("cat, dog, hen,", WORDS, "3 words"),
        ("1 - cat\n2 - dog\n3 - hen", WORDS, "first column"),
        ("13 - 6,7\n15 – 9,6", [("13 - 6", "7"), ("15 – 9", "6")], "2 questions"),
        ("13 - 6 = 7\n15 - 9 = 6", [("13 - 6", "7"), ("15 - 9", "6")], "2 questions"),
        ("1 - x = 0,1\n2 - ?,2", [("1 - x = 0", "1"), ("2 - ?", "2")], "2 questions"),
        ("Who? - Ann\nHalf of 8? - 4", [("Who?", "Ann"), ("Half of 8?", "4")], "2 questions"),
        ("Who? = Ann\nHalf of 8? = 4", [("Who?", "Ann"), ("Half of 8?", "4")], "2 questions"),
        ("10 - ten\n20 - twenty", [("10", "ten"), ("20", "twenty")], "2 questions"),
        ("1. cat\n2) dog\n3.hen", WORDS, '"1. cat"'),
        ("1. cat, 2. dog, 3. hen", WORDS, '"1. cat"'),
        ("1 cat\n2 dog\n3 hen", WORDS, '"1 cat"'),
        ("Animals\n- cat\n•dog\n* hen", WORDS, '"Animals" (row 1) as a title'),
        ("•\tcat\n•\tdog\n•\then", WORDS, "first column"),
        ("1,cat\n2,dog\n3,hen\n4,", WORDS, "first column"),
        ("No.,Word\n1,cat\n2,dog\n5,hen", WORDS, '"No., Word" (row 1) as a header'),
        ("Year 3 spellings\ncat\ndog\nhen", WORDS, '"Year 3 spellings" (row 1) as a title'),
        ("Week 5:\ncat\ndog\nWeek 6\nhen", WORDS, '"Week 6" (row 4) as a title'),
        ("Week 5: cat, dog, hen", WORDS, '"Week 5" (row 1) as a title'),
        ("On the farm\n\ncat\ndog\nhen", WORDS, '"On the farm" (row 1) as a title'),
        ("Wörter\ncat\ndog\nhen", WORDS, '"Wörter" (row 1) as a header'),
        ("cat\ndog\ncat\nhen\ndog", WORDS, '"cat" (row 3) and "dog" (row 5)'),
        ("cat,chat\ndog,chien", PAIRS, 'from "cat" (answer "chat") to "dog"'),
        ("1. cat - chat\n2. dog – chien", PAIRS, "2 questions"),
        ("cat\t\tchat\ndog\tchien", PAIRS, "2 questions"),
        ("cat / chat\ndog / chien", PAIRS, "2 questions"),
        ("Name: ______\n1. cat\n2. dog\nHarder words\n3. hen", WORDS, '"Harder words" (row 4)'),
        ("cat      chat\ndog   chien", PAIRS, "2 questions"),
        ("Pets\nAnglais;Français\ncat;chat\ndog;chien", PAIRS, '"Pets" (row 1) as a title'),
        ("#,Pregunta,Respuesta\n1,cat,chat\n2,dog,chien", PAIRS, "header"),
        ("Answer,Question\nchat,cat\nchien,dog", PAIRS, "header"),
        ("Question,Answer\n1,one\n2,two", [("1", "one"), ("2", "two")], "header"),
        ("<b>cat</b>\n<b>dog</b>", [("<b>cat</b>", None), ("<b>dog</b>", None)], "markup"),
    ],
)
def test_lists_as_teachers_keep_them(text, expected, said):
    questions, notes = read(text)
    assert questions == expected
    assert said in notes


@pytest.mark.parametrize(
    "words",
    [
        ["3.5", "1/2", "-4", "007", "1.25"],
        ["1", "2", "3"],
        ["-ing", "-ed"],
        ["1 x 2", "2 x 2"],
        ["1 cm", "2 cm"],
        ["13 - 6", "15 - 9", "12 : 3"],
        ["7 + ? = 10", "? - 2 = 5"],
        ["3. Mai", "Juni", "Juli"],
        ["<b>bold</b>", "=SUM(1)", "кот", "猫"],
        ["ice cream", "x-ray", "mother-in-law", "3:30"],
        ["ice cream", "Polish", "polish"],
        ["English", "French", "German"],
        ["February", "because", "Wednesday", "friend", "New York", "island"],
        ["der Hund", "die Katze", "das Pferd"],
        ["What is a noun?", "Name a verb.", "Spell cat"],
        ["question", "answer", "word", "sentence"],
    ],
)
def test_words_stay_as_typed(words):
    assert read("\n".join(words))[0] == [(word, None) for word in words]


def test_commas_on_many_lines_and_the_ways_to_keep_a_first_row():
    assert [text for text, _ in read("a, b, c\nd, e")[0]] == list("abcde")
    assert read("word\nwork", header=False)[0] == read("- word\n- work")[0]
    assert read("cat,chat\ndog,chien", reverse=True)[0] == [pair[::-1] for pair in PAIRS]


def test_a_workbook_names_what_it_leaves_out():
    book = openpyxl.load_workbook(
        io.BytesIO(workbook([(None, "Word"), (1, "cat"), (2, "dog"), (3, "owl"), (4, "hen")]))
    )
    book.active.row_dimensions[4].hidden = True
    book.create_sheet("Spring").append(["lamb"])
    book.save(data := io.BytesIO())
    questions, notes = read(data.getvalue())
    assert questions == WORDS and '"Spring"' in notes and "(row 4) as a hidden row" in notes


def raised(text):
    return TextBlock(InlineFont(vertAlign="superscript"), text)


SHOWN = workbook(
    [(0.25, 0.25), (1.5, 3.5 / 24), (CellRichText("4", raised("2")), 16)],
    {"A1": "0%", "B1": "# ?/?", "A2": '"£"0.00', "B2": "h:mm"},
)


@pytest.mark.parametrize(
    "kind", ["xlsx", *(pytest.param(kind, marks=pytest.mark.app) for kind in ("ods", "xls"))]
)
def test_a_cell_is_read_as_it_is_shown(tmp_path, kind):
    (tmp_path / "a.xlsx").write_bytes(SHOWN)
    if kind != "xlsx":
        office = need(shutil.which("soffice"), "LibreOffice")
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        subprocess.run([office, profile, "--convert-to", kind, "a.xlsx"], cwd=tmp_path, check=True)
    shown = [("25%", "1/4"), ("£1.50", "3:30"), ("4²", "16")]
    assert read((tmp_path / f"a.{kind}").read_bytes())[0] == shown


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (" \n", "has no words"),
        ("Week 5:\n", "only a title"),
        ("cat,chat\ndog\nhen,poule", 'row 2, "dog", is alone'),
        ("cat,chat\ndog,chien,toutou\nhen,poule", "row 2, .* has 3 cells"),
        ("Word,Meaning,Example\na,b,c", "it has 3 columns"),
        ("Week 1,Week 2\ncat,ship\ndog,shop", "a list of its own"),
        ("Bonjour,Hello\nmerci,thanks\noui,yes", "a heading or an entry"),
        ("¿Cómo estás? - How are you?\nhola - hello\nadiós - bye", "a heading or an entry"),
        ("half past 6 - 6:30\nten to 5 - 4:50", "before answers, or be part of sums"),
        ("Question,Answer\n", "only a title or a header"),
        ("cat\n#REF!", "row 2: .* formula"),
        ('cat,"a pet\nthat purrs"\ndog,barks', "spans several lines"),
        ("cat\nchat\n\ndog\nchien\n\nhen\npoule", "spans several lines"),
        (workbook([["cat"], [46000]], {"A2": "mm-dd-yy"}), "cell A2"),
        (workbook([[CellRichText("2", raised("x"))]]), "cell A1"),
    ],
    ids=lambda each: each[:20] if isinstance(each, str) else "workbook",
)
def test_unclear_lists_are_refused(data, message):
    with pytest.raises(InputError, match=message):
        read(data)


def test_the_options_that_a_question_names_give_what_it_shows(run):
    command = "practice", "--words", LISTS / "extra-columns.csv", "-o", "a.pdf"
    ways = re.findall(r"With (.*?): (\".*?\")", run(*command).stderr)
    assert len(ways) > 2
    for options, first in ways:
        assert f"from {first}" in run(*command, *shlex.split(options)).stderr


WORD_POOL = ["cat", "ice cream", "x-ray", "mother-in-law", "café", "o'clock", "friend", "Monday"]
ANSWER_POOL = ["chat", "la glace", "a pet, or a lion", "3:30", "der Hund", "1/4", "ami", "lundi"]


@pytest.mark.parametrize("seed", range(300))
def test_a_known_list_written_any_way_is_right_or_asked_about(seed):
    chance = random.Random(seed)
    words = chance.sample(WORD_POOL, chance.randint(4, 8))
    answers = chance.sample(ANSWER_POOL, len(words)) if seed % 2 else [None] * len(words)
    sign = chance.choice([",", ";", "\t", " - ", " – ", ": ", " = ", " | "])
    bullet = chance.choice(["", "", "{}. ", "{}) ", "- ", "• "])
    lines = [
        bullet.format(n) + word + (sign + (f'"{a}"' if sign in a else a) if a else "")
        for n, (word, a) in enumerate(zip(words, answers, strict=True), 1)
    ]
    header = chance.choice([None, ["Word", "Meaning"], ["Left side", "Right side"]])
    lines[:0] = [sign.join(header[: 1 + seed % 2])] if header else []
    lines[:0] = chance.choice([[], ["Year 4 words - 12th May"], ["For this week", ""], ["# mine"]])
    lines += chance.choice([[], ["", "Test on Friday"], ["", ""]])
    data = chance.choice(["\n", "\r\n"]).join(lines).encode(chance.choice(["utf-8", "utf-16"]))
    try:
        assert read(data)[0] == list(zip(words, answers, strict=True)), lines
    except UnclearListError:
        assert len(lines) > len(words) or words[0] == "Monday", (
            lines
        )  # An ordinary list never asks.


def test_limits():
    words = "\n".join(f"w{n}" for n in range(999)) + "\n" + "x" * 100
    assert len(read(words)[0]) == 1000
    for extra, message in [("x", "over 100 characters"), ("\nmore", "over 1,000 entries")]:
        with pytest.raises(LimitError, match=message):
            read(words + extra)


def test_a_text_list_loads_no_workbook_library():
    code = (
        "import sys; from printables.practice.word_lists import *; read_words(File('a', b'cat'));"
        "sys.exit(bool({'openpyxl', 'xlrd', 'xlfmt'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
