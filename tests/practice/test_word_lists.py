import io

import openpyxl
import pytest

from printables.errors import InputError, LimitError
from printables.formats.file import File
from printables.practice.word_lists import read_words

WORDS = [("cat", None), ("dog", None), ("hen", None)]
PAIRS = [("cat", "chat"), ("dog", "chien")]


def read(data):
    questions, notes = read_words(File("list", data.encode() if isinstance(data, str) else data))
    return questions, "\n".join(note.text for note in notes)


@pytest.mark.parametrize(
    ("text", "expected", "said"),
    [
        ("cat\ndog\nhen", WORDS, 'Read 3 words in list: "cat", "dog" and "hen".'),
        ("cat, dog, hen,", WORDS, "3 words"),
        ("1 - cat\n2 - dog\n3 - hen", WORDS, '"1 - cat"'),
        ("13 - 6,7\n15 – 9,6", [("13 - 6", "7"), ("15 – 9", "6")], "2 questions"),
        ("1 - x = 0,1\n2 - ?,2", [("1 - x = 0", "1"), ("2 - ?", "2")], "2 questions"),
        ("1. cat\n2) dog\n3.hen", WORDS, '"1. cat"'),
        ("1. cat, 2. dog, 3. hen", WORDS, '"1. cat"'),
        ("1 cat\n2 dog\n3 hen", WORDS, '"1 cat"'),
        ("Animals\n- cat\n•dog\n* hen", WORDS, '"Animals" as a title'),
        ("•\tcat\n•\tdog\n•\then", WORDS, "first column"),
        ("1,cat\n2,dog\n3,hen\n4,", WORDS, "first column"),
        ("No.,Word\n1,cat\n2,dog\n5,hen", WORDS, '"No." and "Word" as a header'),
        ("Year 3 spellings\ncat\ndog\nhen", WORDS, '"Year 3 spellings" as a title'),
        ("Week 5:\ncat\ndog\nWeek 6\nhen", WORDS, '"Week 6" as a title'),
        ("Week 5: cat, dog, hen", WORDS, '"Week 5" as a title'),
        ("On the farm\n\ncat\ndog\nhen", WORDS, '"On the farm" as a title'),
        ("Wörter\ncat\ndog\nhen", WORDS, '"Wörter" as a header'),
        ("cat\ndog\ncat\nhen\ndog", WORDS, '"cat" (row 3) and "dog" (row 5)'),
        ("cat,chat\ndog,chien", PAIRS, '2 questions in list: "cat" (answer "chat")'),
        ("Pets\nAnglais;Français\ncat;chat\ndog;chien", PAIRS, '"Pets" as a title'),
        ("#,Pregunta,Respuesta\n1,cat,chat\n2,dog,chien", PAIRS, "header"),
        ("Answer,Question\nchat,cat\nchien,dog", PAIRS, "answers come before"),
        ("Question,Answer\n1,one\n2,two", [("1", "one"), ("2", "two")], "header"),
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
        ["3. Mai", "Juni", "Juli"],
        ["<b>bold</b>", "=SUM(1)", "кот", "猫"],
        ["ice cream", "Polish", "polish"],
        ["English", "French", "German"],
    ],
)
def test_words_stay_as_typed(words):
    assert read("\n".join(words))[0] == [(word, None) for word in words]


def test_commas_on_many_lines_and_the_way_to_keep_a_header():
    assert [q.text for q in read("a, b, c\nd, e")[0]] == list("abcde")
    assert [q.text for q in read("- word\n- work")[0]] == ["word", "work"]


def test_a_workbook_names_what_it_leaves_out():
    book = openpyxl.Workbook()
    for row in [(None, "Word"), (1, "cat"), (2, "dog"), (3, "owl"), (4, "hen")]:
        book.active.append(row)
    book.active.row_dimensions[4].hidden = True
    book.create_sheet("Spring").append(["lamb"])
    book.save(data := io.BytesIO())
    questions, notes = read(data.getvalue())
    assert questions == WORDS
    assert '"Spring"' in notes
    assert "hidden row: 4" in notes


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "has no words"),
        ("Week 5:\n", "only a title"),
        ("cat,chat\ndog\nhen,poule", 'row 2: "dog" is alone'),
        ("cat,chat\ndog,chien,toutou\nhen,poule", "row 2: it has 3 cells"),
        ("cat,chat\ncat,minou", 'row 2: "cat" has the answer "minou", but "chat" in row 1'),
        ("Word,Meaning,Example\na,b,c", "row 1: the header names 3 columns"),
        ("Question,Answer,Level\na,b,c", "row 1: the header names 3 columns"),
        ("Question,Answer\n", "only a title or a header"),
        ("cat\n#REF!", "row 2: .* formula"),
    ],
)
def test_unclear_lists_are_refused(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_limits():
    words = "\n".join(f"w{n}" for n in range(999)) + "\n" + "x" * 100
    assert len(read(words)[0]) == 1000
    for extra, message in [("x", "over 100 characters"), ("\nmore", "over 1,000 entries")]:
        with pytest.raises(LimitError, match=message):
            read(words + extra)
