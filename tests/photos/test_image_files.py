"""Files of each kind, made here with known pixels."""

import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfWriter

from printables.errors import InputError, LimitError
from printables.photos.image_files import NotAPicture, count_pages, grey_page


def halves(left="yellow", mode="RGB", size=(80, 40), right="white"):
    image = Image.new(mode, size, right)
    image.paste(left, (0, 0, size[0] // 2, size[1]))
    return image


def saved(image, kind, **options):
    image.save(stream := io.BytesIO(), kind, **options)
    return stream


def sides(grey):
    return [int(grey[len(grey) // 2, grey.shape[1] * n // 4]) for n in (1, 3)]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "PDF"])
@pytest.mark.parametrize("pen", ["yellow", "cyan", "red"])
def test_a_pen_of_any_colour_is_dark(kind, pen):
    assert sides(grey_page(saved(halves(pen), kind), 1)) == pytest.approx([0, 255], abs=6)


def test_heic():
    with (Path(__file__).parent / "yellow-and-white.heic").open("rb") as stream:
        assert count_pages(stream) == 1
        assert sides(grey_page(stream, 1)) == pytest.approx([0, 255], abs=6)


def test_what_is_transparent_is_paper():
    image = halves((0, 0, 0, 255), "RGBA", right=(0, 0, 0, 0))
    assert sides(grey_page(saved(image, "PNG"), 1)) == [0, 255]


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
def test_sixteen_bits_keep_their_greys(kind):
    values = np.repeat(np.array([[100 * 257, 65535]] * 8, np.uint16), 8, axis=1)
    assert sides(grey_page(saved(Image.fromarray(values), kind), 1)) == [100, 255]


@pytest.mark.parametrize("kind", ["JPEG", "TIFF"])
def test_a_mirrored_photo_is_turned_back(kind):
    (exif := Image.Exif())[0x112] = 2
    assert sides(grey_page(saved(halves(), kind, exif=exif), 1)) == pytest.approx([255, 0], abs=6)


@pytest.mark.parametrize("kind", ["TIFF", "PDF"])
def test_each_page_is_its_own(kind):
    first, *rest = (Image.new("L", (40, 40), shade) for shade in (10, 120, 230))
    stream = saved(first, kind, save_all=True, append_images=rest)
    assert count_pages(stream) == 3
    shades = [sides(grey_page(stream, page))[0] for page in (1, 2, 3)]
    assert shades == pytest.approx([10, 120, 230], abs=3)


@pytest.mark.parametrize("longest", [2800, 3508, 4032, 6000, 8160])
@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_large_picture_is_scaled_to_suit_the_reader(kind, longest):
    assert 1700 <= max(grey_page(saved(halves(size=(longest, 64)), kind), 1).shape) <= 3400


@pytest.mark.parametrize("side", [11_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header(side):
    data = saved(halves(), "PNG").getvalue()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    data = data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    with pytest.raises(LimitError, match="120 megapixels"):
        grey_page(io.BytesIO(data), 1)


@pytest.mark.parametrize("kind", ["TIFF", "PDF"])
def test_too_many_pages(kind, monkeypatch):
    monkeypatch.setattr("printables.photos.MAX_PAGES", 2)
    with pytest.raises(LimitError, match="over 2 pages"):
        count_pages(saved(halves(), kind, save_all=True, append_images=[halves()] * 2))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "PDF"])
def test_half_a_file_is_damaged(kind):
    data = saved(Image.effect_noise((200, 200), 50), kind).getvalue()
    with pytest.raises(InputError, match="damaged"):
        grey_page(io.BytesIO(data[: len(data) // 2]), 1)


def test_text_is_no_picture():
    with pytest.raises(NotAPicture):
        count_pages(io.BytesIO(b"Ann\nBen\n"))


def test_a_locked_pdf_whose_pages_share_their_pictures():
    """It is encrypted with AES-256 and has no password. Its two pages are of greys 10 and 230."""
    with (Path(__file__).parent / "locked.pdf").open("rb") as stream:
        assert count_pages(stream) == 2
        shades = [sides(grey_page(stream, page))[0] for page in (1, 2)]
    assert shades == pytest.approx([10, 230], abs=3)


def test_a_pdf_with_a_password_says_so():
    writer = PdfWriter(clone_from=saved(halves(), "PDF"))
    writer.encrypt("secret")
    writer.write(stream := io.BytesIO())
    with pytest.raises(InputError, match="it has a password"):
        count_pages(stream)
