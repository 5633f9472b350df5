import sys
from pathlib import Path

import pymupdf_fonts
import pytest

from printables import InputError, render_sheet
from printables.paper.typesetting.lettering import Lettering
from printables.system import fonts
from tests.pdf import Pdf
from tests.support import need


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "font_folders", list)


def ink_of(name, **options):
    return Pdf(render_sheet(sizes=[3], players=[name], **options)).ink(0).sum()


def glyph_names(text):
    shaped = Lettering().shaped(text, False)
    return [glyph.face.font.glyph_to_string(glyph.number) for glyph in shaped.glyphs]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "name", ["Nguyễn Thảo", "Νίκος", "Олена", "ليلى نصار", "נועה ברקן", "अनया वर्मा", "น้ำทิพย์"]
)
def test_built_in_scripts_print_and_can_be_searched(no_system_fonts, name):
    pdf = Pdf(render_sheet(sizes=[3], players=[name]))
    assert all(word in pdf.text(0) for word in name.split())
    assert pdf.ink(0).sum() > ink_of("") + 100


@pytest.mark.parametrize(
    ("text", "left_to_right"),
    [
        ("אבג דה", "הד גבא"),
        ("Sara (אבג) 12", "Sara (גבא) 12"),
        ("אבג 12", "12 גבא"),
        ("אבג (2)", ")2( גבא"),  # The brackets are then mirrored by the font.
    ],
)
def test_right_to_left(text, left_to_right):
    assert Lettering().shaped(text, False).visual == left_to_right


def test_arabic_letters_join():
    assert len(set(glyph_names("ببب") + glyph_names("ب"))) == 4  # First, middle, last and alone.


def test_the_devanagari_short_i_comes_before_its_consonant():
    assert glyph_names("कि")[1] == glyph_names("क")[0]


def test_a_name_that_no_font_has_is_left_blank(no_system_fonts, run):
    with pytest.warns(UserWarning, match="林小雨.*--font"):
        assert ink_of("林小雨") == ink_of("")
    result = run("batch", "-", input="林小雨\nAnn\n")
    assert result.exit_code == 0 and "林小雨" in result.stderr


@pytest.mark.filterwarnings("error")
def test_a_given_font_supplies_letters(no_system_fonts, tmp_path):
    (font := tmp_path / "symbols.ttf").write_bytes(pymupdf_fonts.myfont("symbol2"))
    assert ink_of("Ann ♞", fonts=[font]) > ink_of("Ann") + 50


@pytest.mark.filterwarnings("error")
def test_system_fonts_supply_chinese():
    need(not Lettering((), fonts.installed_fonts).missing("林"), "a Chinese font")
    assert "林小雨" in Pdf(render_sheet(players=["林小雨"])).text(0)


def test_a_file_that_is_no_font():
    with pytest.raises(InputError, match="not a font"):
        render_sheet(fonts=[__file__])


@pytest.mark.parametrize(
    ("platform", "folder"), [("win32", "D:/Win/Fonts"), ("darwin", "/System/Library/Fonts")]
)
def test_where_other_systems_keep_fonts(monkeypatch, platform, folder):
    monkeypatch.setenv("WINDIR", "D:/Win")
    monkeypatch.setattr(sys, "platform", platform)
    assert Path(folder) in fonts.font_folders()
