import json

import pytest
from click.testing import CliRunner

from printables import InputError
from printables.cli import main
from printables.formats.decoding import decode
from printables.formats.file import File
from printables.notes import Option
from tests.formats.name_lists import NAMES
from tests.support import FAULTS


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_decoding(encoding, ending):
    assert decode(File("x", f"Zoë – Jörg{ending}Weiß".encode(encoding))).text == "Zoë – Jörg\nWeiß"


def test_mixed_encodings_are_refused_with_the_line():
    with pytest.raises(InputError, match="x, line 2"):
        decode(File("x", "Zoë\n".encode() + "Jörg".encode("cp1252")))


@pytest.mark.parametrize(
    ("file", "codec", "name"),
    [
        ("cp1250-cz.csv", "cp1250", "Jiří Dvořák"),
        ("cp1254.csv", "cp1254", "Ayşe Yılmaz"),
        ("mac-es.csv", "mac-roman", "José Muñoz"),
        ("encoding.csv", "gbk", "陆小舟"),
    ],
)
def test_a_code_page_is_found_and_named(file, codec, name):
    text, (note,) = decode(File(file, (FAULTS / file).read_bytes()))
    assert name in text and name in note and codec in note


@pytest.mark.parametrize(("codec", "language"), NAMES)
def test_a_list_of_names_reads_right(codec, language):
    text = "\n".join(NAMES[codec, language])
    decoded = decode(File("x", text.encode(codec)))
    assert decoded.text == text
    assert bool(decoded.notes) == (codec != "cp1252")


def test_western_names_and_signs_need_no_note_even_alone():
    names = [name for (codec, _), each in NAMES.items() if codec == "cp1252" for name in each]
    for text in [*names, *" ".join(names).split(), "3×3,5–4,½", "a1–b1", "“Bo”\xa0Li", "5ºA"]:
        assert decode(File("x", text.encode("cp1252"))) == (text, ())


def test_vietnamese_tone_marks_join_their_letters():
    data = "Nguyê\u0303n Văn Đư\u0301c\nTrâ\u0300n Thi\u0323 Hương".encode("cp1258")
    assert decode(File("x", data)).text == "Nguyễn Văn Đức\nTrần Thị Hương"


def test_a_doubtful_file_is_a_question_that_the_option_answers():
    data = "Name\nAslı Öztürk".encode("cp1254")
    with pytest.raises(InputError, match="line 2") as caught:
        decode(File("x", data))
    assert "Aslı Öztürk" in str(caught.value) and "Aslý Öztürk" in str(caught.value)
    assert Option("encoding", "cp1254") in caught.value.message.parts
    assert decode(File("x", data, "cp1254")) == ("Name\nAslı Öztürk", ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_stated_code_page_leaves_unicode_alone(encoding):
    assert decode(File("x", "Jiří Novák".encode(encoding), "cp1251")) == ("Jiří Novák", ())


def test_a_stated_code_page_that_does_not_fit_is_refused():
    with pytest.raises(InputError, match=r"x, line 2.*not GBK"):
        decode(File("x", b"Name\nZo\xeb\n", "gbk"))


@pytest.mark.parametrize("command", ["sheet", "score", "batch", "standings", "review", "puzzles"])
@pytest.mark.parametrize("name", ["klingon", "base64", "rot13", "unicode_escape", "undefined", ""])
def test_only_text_encodings_are_taken(command, name):
    result = CliRunner().invoke(main, [command, "--encoding", name])
    assert result.exit_code == 2 and "is not a text encoding" in result.output


def test_the_option_reaches_the_file():
    game = "Size: 1x1\nFirst: Nėra\nSecond: Bo\na1-b1 a2-b2 a1-a2 b1-b2".encode("cp1257")
    result = CliRunner().invoke(main, ["score", "-", "--json", "--encoding", "cp1257"], input=game)
    assert "Nėra" in str(json.loads(result.stdout))
