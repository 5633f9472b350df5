import re
import tomllib
from itertools import product
from pathlib import Path

import pytest

from printables import InputError, LayoutError, render_sheet
from printables.formats.file import File
from printables.wording import LANGUAGES, read_wording
from tests.pdf import Pdf
from tests.support import FROZEN, ROOT, ROSTERS, sampled


def sentences(language):
    table = tomllib.loads((ROOT / f"templates/wording/{language}.toml").read_text("utf-8"))
    assert table.pop("language") == language
    return {(section, key): text for section in table for key, text in table[section].items()}


@pytest.fixture
def sheet_with(tmp_path):
    def sheet_with(text, **options):
        (path := tmp_path / "own.toml").write_text(text, "utf-8")
        return Pdf(render_sheet(wording=path, **options))

    return sheet_with


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_each_language_has_every_key_and_placeholder(language):
    def outline(language):
        return {key: set(re.findall(r"{\w+}", text)) for key, text in sentences(language).items()}

    assert outline(language) == outline("en")


@pytest.mark.parametrize("language", sampled(LANGUAGES[1:], 1))
@pytest.mark.parametrize(
    "command",
    [
        ["sheet", "--record"],
        ["batch", ROSTERS / "moodle_participants.csv"],
        ["standings", FROZEN / "results-1.csv"],
        ["review", ROOT / "examples/game.txt"],
        ["puzzles", "--level", "hard", "--count", 2],
        ["lessons"],
    ],
    ids=lambda command: command[0],
)
def test_every_kind_of_page_is_translated(run, language, command):
    assert run(*command, "--lang", language, "-o", "a.pdf").exit_code == 0
    pdf = Pdf("a.pdf")
    assert pdf.reader.root_object["/Lang"] == language
    for page in range(len(pdf)):
        assert pdf.text(page)
        assert not re.search(
            r"\b(the|and|[Bb]oxes|[Mm]ove|player|Round|[Ww]ins?)\b", pdf.text(page)
        )
        assert pdf.margin(page) >= 12


@pytest.mark.parametrize("language", ["de", "nl"])
@pytest.mark.parametrize(
    ("name", "flags"),
    [
        *product(["wording-1", "wording-1-3b0c7ce"], ["--paper a4", "--paper letter --record"]),
        ("wording-1", "--paper a5"),
        ("wording-1-3b0c7ce", "--paper a5"),
        ("wording-1-3b0c7ce", "--paper a4 --scannable"),
        ("wording-1-3b0c7ce", "--paper letter --scannable"),
    ],
)
def test_a_released_file_gives_the_whole_sheet_in_its_own_words(run, name, flags, language):
    source = (FROZEN / f"{name}.toml").read_text("utf-8")
    Path("own.toml").write_text(source.replace('"de"', f'"{language}"'), "utf-8")
    options = ["--wording", "own.toml", "--size", 6, "-o", "a.pdf", *flags.split()]
    result = run("batch", "-", *options, input="Ann\nBen\n")
    assert result.exit_code == 0 and "no page uses now" in result.stderr
    own, text = tomllib.loads(source), Pdf("a.pdf").text(1)
    rules = own["rules"] | own["example"] | (own["scan"] if "--scannable" in flags else {})
    for key in "line", "box", "end", "tie", "caption", "heading":
        assert rules[key].format(total=36, half=18, initial="A") in text
    # The pictures' letters and the game's ID are single letters.
    words = re.compile(r"[^\W\d]{2,}").findall
    assert set(words(text)) - set(words(" ".join(re.findall('"(.*)"', source)))) == {"Ann", "Ben"}


def test_a_file_overrides_some_sentences_and_stays_text(sheet_with):
    text = sheet_with('[rules]\nend\xa0= "<b>Alle {total} {{ja}}"', lang="de").text(0)
    assert "<b>Alle 9 {ja}" in text and "So wird gespielt" in text


def test_a_file_adds_a_language(run):
    Path("own.toml").write_text('language = "pt-BR"\nsheet.title = "Pontinhos"', "utf-16")
    result = run("sheet", "--wording", "own.toml", "-o", "a.pdf")
    assert Pdf("a.pdf").reader.root_object["/Lang"] == "pt-BR"
    assert Pdf("a.pdf").reader.metadata.title == "Pontinhos"
    assert "stay in English" in result.stderr
    assert "--wording" in run("sheet", "--lang", "pt").stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[rules]\nstrat = "x"', '"rules.strat". Did you mean rules.start'),
        ('title = "x"', "Did you mean sheet.title"),
        ('rules.end = "{totl}"', "rules.end has the unknown placeholder {totl}. Use only {total}"),
        ('rules.end = "{total.real}"', "rules.end has the unknown"),
        ('rules.end = "{total:999999999}"', "rules.end has the unknown"),
        ('rules.end = "{"', "rules.end has a brace"),
        ("rules.end = 3", "rules.end is not text"),
        ("\nrules.end = “x”", "line 2"),
        ("a = " + "[\n" * 5000, "not TOML"),
        ("", "no sentences"),
    ],
    ids=lambda value: value[:30],
)
def test_faults_are_named(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read_wording(File("own.toml", text.encode()))


@pytest.mark.parametrize(
    ("key", "text"),
    [("example.caption", "long " * 400), ("sheet.initial", "W" * 99)],
    ids=lambda v: v[:20],
)
def test_text_that_cannot_fit_is_named(sheet_with, key, text):
    with pytest.raises(LayoutError, match=f"Shorten {key} in .*own.toml"):
        sheet_with(f'rules.start = "Go."\n{key} = "{text}"', paper="a5", players=["Ann"])
