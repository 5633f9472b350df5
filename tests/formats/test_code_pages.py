import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from printables import InputError
from printables.app.messages import in_plain_words
from printables.cli import main
from printables.formats.code_pages import code_page_of, decode
from printables.formats.file import File
from printables.notes import Option, options_in
from tests.pdf import Pdf
from tests.support import FAULTS


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_decoding(encoding, ending):
    assert decode(File("x", f"Zoë – Jörg{ending}Weiß".encode(encoding))).text == "Zoë – Jörg\nWeiß"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-32", "cp1252"])
@pytest.mark.parametrize("padding", ["\x1a", "\0" * 40], ids=["end mark", "zeros"])
def test_padding_at_the_end_is_dropped(encoding, padding):
    data = f"Name\nJörg Müller\n{padding}".encode(encoding)
    assert decode(File("x", data)).text == "Name\nJörg Müller\n"


@pytest.mark.parametrize(
    "text",
    ["", "é", "OTTO\nZoë", "BMX club\nAnn", "Ann\n" * 60_000 + "Zoë"],
    ids=lambda text: ascii(text[:8]),
)
def test_utf8_is_read_as_it_is_with_no_note(text):
    assert decode(File("x", text.encode())) == (text, ())


def test_damaged_utf8_is_never_read_in_silence():
    data = "Zoë\n".encode("utf-8-sig") + "Jörg".encode("cp1252")
    assert "--encoding" in decode(File("x", data)).notes[0]


@pytest.mark.parametrize(
    ("file", "language", "codec", "name"),
    [
        ("theo.csv", "en", "cp1252", "Thèo Marsh"),
        ("cp1250-cz.csv", "cs", "cp1250", "Jiří Dvořák"),
        ("encoding.csv", "en", "gb18030", "陆小舟"),
    ],
)
def test_a_code_page_gets_one_note_with_a_name(file, language, codec, name):
    data = (FAULTS / file).read_bytes()
    text, (note,) = decode(File(file, data, None, code_page_of(language)), any_script=True)
    assert name in text and name in note and codec in note
    assert Option("encoding") in options_in(note)
    in_the_app = in_plain_words(note)
    assert name in in_the_app and "CSV UTF-8" in in_the_app and "--" not in in_the_app


@pytest.mark.parametrize("text", ["5 × 7,35", "12÷4", "£5", "½", "4²", "Size: 3×3", "a1–b1 a2–b2"])
def test_a_sign_is_not_taken_for_another_scripts_letter(text):
    assert decode(File("x", text.encode("cp1252"))).text == text


@pytest.mark.parametrize("name", ["Zoë", "Thèo", "Siân", "Órla", "Søren", "Hélène", "O’Neil"])
@pytest.mark.parametrize("row", ["{}", "{} Lee", "{},Lee,Red", "R1-T1-A,1,3x3,Ann,{},5,4,"])
def test_one_accented_name_in_an_english_list(name, row):
    plain = ["Ann", "Ben", "Oliver", "Amelia", "Jack", "Isla", "Harry", "Ava", "George"] * 3
    for others in 2, 9, 27:
        names = [*plain[:others], name]
        text = "\n".join(map(row.format, names))
        assert decode(File("x", text.encode("cp1252")), any_script=True).text == text


@pytest.mark.parametrize(
    ("codec", "text"),
    [
        ("cp1251", "Иван Петров\nМария Смирнова\nОльга Кузнецова"),
        ("cp1253", "Γιώργος Παπαδόπουλος\nΜαρία Νικολάου\nΕλένη Γεωργίου"),
        ("cp874", "สมชาย ใจดี\nสมหญิง รักเรียน\nประเสริฐ ศรีสุข"),
        ("cp932", "山田 太郎\n鈴木 さくら\n田中 ひかり"),
        ("big5", "陳大文\n林小雨\n王志明\n張美玲"),
    ],
)
def test_names_in_another_script_read_on_an_english_computer(codec, text):
    assert decode(File("x", text.encode(codec)), any_script=True).text == text


@pytest.mark.parametrize("any_script", [False, True])
@pytest.mark.parametrize(
    ("locale", "codec", "text"),
    [
        ("pl_PL.UTF-8", "cp1250", "Łucja Wójcik\nPaweł Zając"),
        ("sr-Latn-RS", "cp1250", "Đorđe Petrović\nMiloš Ilić"),
        ("sr_RS", "cp1251", "Ђорђе Петровић\nМилош Илић"),
        ("tr", "cp1254", "Ayşe Yılmaz\nCan Doğan"),
        ("lt-LT", "cp1257", "Eglė Žukaitė\nJonas Šimkus"),
        ("zh_CN", "gbk", "陆小舟\n王小明"),
        ("zh_TW", "big5", "陳大文\n林小雨"),
        ("C", "cp1252", "Søren Møller\nJoão Araújo"),
    ],
)
def test_a_file_reads_right_on_the_computer_that_saved_it(locale, codec, text, any_script):
    file = File("x", text.encode(codec), local_code_page=code_page_of(locale))
    assert decode(file, any_script=any_script).text == text


@pytest.mark.parametrize(
    ("locale", "codec", "word"), [("en_GB", "cp1252", "5 × 7"), ("pl_PL", "cp1250", "żółw")]
)
def test_a_word_list_from_excel_is_printed_as_typed(run, monkeypatch, locale, codec, word):
    monkeypatch.setenv("LC_ALL", locale)
    Path("list.csv").write_bytes(f"{word}\r\ncat\r\ndog\r\n".encode(codec))
    assert run("practice", "--words", "list.csv").exit_code == 0
    assert word in Pdf("practice.pdf").text(0)


def test_an_accent_far_down_a_file_is_found():
    text, (note,) = decode(File("x", b"Ann Lee\n" * 40_000 + b"J\xf6rg M\xfcller\n"))
    assert text.endswith("Jörg Müller\n") and '"Jörg Müller"' in note


@pytest.mark.parametrize(
    ("file", "codec", "name"),
    [("mac-es.csv", "mac-roman", "José Muñoz"), ("cp1254.csv", "cp1254", "Ayşe Yılmaz")],
)
def test_the_option_that_the_note_names_mends_a_wrong_guess(file, codec, name):
    data = (FAULTS / file).read_bytes()
    assert "--encoding" in decode(File("x", data)).notes[0]
    text, notes = decode(File("x", data, codec))
    assert name in text and not notes


def test_vietnamese_tone_marks_join_their_letters():
    data = "Nguyê\u0303n Văn Đư\u0301c\nTrâ\u0300n Thi\u0323 Hương".encode("cp1258")
    assert decode(File("x", data, None, "cp1258")).text == "Nguyễn Văn Đức\nTrần Thị Hương"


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
