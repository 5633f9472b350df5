"""Collections, licence flags, large files, and fonts shared between threads."""

import struct
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pymupdf_fonts
import pytest
import uharfbuzz

from printables import InputError, render_sheet
from printables.formats.file import File
from printables.paper.typesetting import typefaces
from printables.paper.typesetting.lettering import Lettering
from printables.system import disk, fonts
from tests.support import need

KNIGHT = "♞"  # In the symbol font, and not in FiraGO.
NOTO = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")


def symbols(fs_type=0, code_page=None):
    data = bytearray(pymupdf_fonts.myfont("symbol2"))
    (table,) = struct.unpack_from(">I", data, data.index(b"OS/2") + 8)
    struct.pack_into(">H", data, table + 8, fs_type)
    if code_page:
        struct.pack_into(">I", data, table + 78, 1 << code_page)
    return bytes(data)


def collection(*members):
    starts, body = [], b""
    for font in map(bytearray, members):
        starts.append(12 + 4 * len(members) + len(body))
        for table in range(int.from_bytes(font[4:6])):
            (offset,) = struct.unpack_from(">I", font, 20 + 16 * table)
            struct.pack_into(">I", font, 20 + 16 * table, offset + starts[-1])
        body += font
    return struct.pack(f">4sII{len(starts)}I", b"ttcf", 0x10000, len(starts), *starts) + body


def installed(*files):
    return Lettering((), lambda: map(uharfbuzz.Blob, files))


def faces(lettering, text):
    return [glyph.face.font.face for glyph in lettering.shaped(text, False).glyphs]


@pytest.mark.parametrize(
    ("name", "region"), [("骨直", "SC"), ("直子さくら", "JP"), ("直ユキ", "JP"), ("直민준", "KR")]
)
def test_a_name_gets_the_forms_of_its_language(name, region):
    need(NOTO.exists(), "Noto Sans CJK")
    lettering = Lettering((), lambda: [uharfbuzz.Blob.from_file_path(NOTO)])
    assert {face.get_name(1) for face in faces(lettering, name)} == {f"Noto Sans CJK {region}"}


@pytest.mark.parametrize(
    ("text", "code_pages", "chosen"),
    [
        ("林", (932, 950, 936), 936),
        ("林", (932, 950), 950),
        ("さ", (936, 932), 932),
        ("민", (932, 949), 949),
    ],
)
def test_code_pages_decide_where_the_family_names_no_region(text, code_pages, chosen):
    bits = {932: 17, 936: 18, 949: 19, 950: 20}
    lettering = installed(collection(*(symbols(code_page=bits[page]) for page in code_pages)))
    assert faces(lettering, KNIGHT + text)[0].index == code_pages.index(chosen)


@pytest.mark.parametrize("fs_type", [0x2, 0x100, 0x200, 0x204])
def test_a_font_that_forbids_embedding_is_never_used(fs_type):
    with pytest.raises(InputError, match=r"strict\.ttf forbids embedding"):
        Lettering([File("strict.ttf", symbols(fs_type))])
    assert installed(symbols(fs_type)).missing(KNIGHT) == KNIGHT
    assert not installed(symbols(fs_type), symbols()).missing(KNIGHT)


@pytest.mark.parametrize("fs_type", [0, 0x4, 0x8, 0x6])
def test_a_font_that_allows_embedding_is_used(fs_type):
    assert not Lettering([File("free.ttf", symbols(fs_type))]).missing(KNIGHT)


def test_the_other_faces_of_a_collection_still_serve():
    both = collection(symbols(2), symbols())
    for lettering in installed(both), Lettering([File("both.ttc", both)]):
        assert faces(lettering, KNIGHT)[0].index == 1


@pytest.mark.parametrize("data", [b"", b"ttcf\0\1\0\0\xff\xff\xff\xff", b"OTTO"])
def test_a_broken_font(data):
    with pytest.raises(InputError, match="not a font"):
        Lettering([File("broken.ttc", data)])


def test_a_font_has_a_larger_limit_with_its_own_advice(run, tmp_path, monkeypatch):
    (font := tmp_path / "big.ttf").write_bytes(symbols().ljust(51_000_000, b"\0"))
    assert run("sheet", "--font", font).exit_code == 0
    assert render_sheet(fonts=[font]).startswith(b"%PDF")
    monkeypatch.setattr(disk, "MAX_FONT", 2_000_000)
    result = run("sheet", "--font", font)
    assert result.exit_code and "over 2 MB, the limit for a font" in result.stderr


def test_the_font_assets_of_macos_are_found(tmp_path, monkeypatch):
    for kind in "Font7", "VoiceServices":
        folder = tmp_path / f"AssetsV2/com_apple_MobileAsset_{kind}/3419f2.asset/AssetData"
        folder.mkdir(parents=True)
        (folder / "PingFang.ttc").write_text(kind)
    monkeypatch.setattr(fonts, "_MAC_LIBRARY", tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    found = [blob.data for blob in fonts.installed_fonts() if len(blob) < 20]
    assert found == [b"Font7"]


def test_threads_share_one_built_in_face_and_draw_alike(monkeypatch):
    def slowly(bold):
        time.sleep(0.05)  # Lets every thread arrive while the first is still loading.
        return pymupdf_fonts.myfont("figo")

    def draw(_):
        face = typefaces.built_in_face(False)
        return face, tuple(map(face.outline, range(200)))

    monkeypatch.setattr(typefaces, "fira_go", slowly)
    typefaces._load_built_in.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(draw, range(4))) == {draw(0)}
