"""Opens a picture file or a PDF, by its content, as grey pixels. Each error is a clause."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

import numpy as np
from PIL import ExifTags, Image, ImageChops, ImageOps

from printables.errors import InputError, LimitError
from printables.photos import (
    DAMAGED,
    MAX_PAGES,
    TOO_MANY_PIXELS,
    USUAL_SIDE,
    check_bytes,
    check_pages,
    check_pixels,
)
from printables.photos.pixels import Grey

_LEAST, _MOST = 1_700, 2_700  # Pixels on the longer side that suit the reader.
_STARTS = {b"\xff\xd8\xff": "JPEG", b"\x89PNG": "PNG"} | dict.fromkeys(
    (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"), "TIFF"
)
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_MIRRORED = (2, 4, 5, 7)  # EXIF orientations. The others only turn it, which the reader allows.


class NotAPicture(InputError):
    """The error for some other kind of file, rather than a damaged picture."""


def count_pages(stream: BinaryIO) -> int:
    check_bytes(stream.seek(0, io.SEEK_END))
    if (kind := _kind(stream)) == "PDF":
        from printables.photos import pdf_files

        return pdf_files.count_pages(stream)
    with _opened(stream, kind) as file:
        if kind == "TIFF":
            return check_pages(_tiff_pages(file))
        # A JPEG's further frames are previews and depth maps.
        return check_pages(file.n_frames if kind == "HEIF" else 1)


def grey_page(stream: BinaryIO, page: int) -> Grey:
    """Returns one page, counted from 1, at a size that suits the reader."""
    if (kind := _kind(stream)) == "PDF":
        from printables.photos import pdf_files

        return pdf_files.grey_page(stream, page)
    with _opened(stream, kind) as file:
        if page > 1:
            file.seek(page - 1)
        check_pixels(*file.size)
        scale = _LEAST / max(file.size)
        if kind == "JPEG":  # It can be decoded at a half or a quarter, for much less work.
            file.draft(None, tuple(max(1, int(side * scale)) for side in file.size))
        return _grey(file)


def _kind(stream: BinaryIO) -> str:
    stream.seek(0)
    head = stream.read(1024)
    stream.seek(0)
    if kind := next((kind for start, kind in _STARTS.items() if head.startswith(start)), None):
        return kind
    if head[4:8] == b"ftyp" and head[8:12] in _HEIC_BRANDS:
        return "HEIF"
    if b"%PDF-" in head:
        return "PDF"
    raise NotAPicture("it is not a JPEG, PNG, HEIC, TIFF or PDF" if head else "it is empty")


@contextmanager
def _opened(stream: BinaryIO, kind: str) -> Iterator[Any]:
    try:
        with warnings.catch_warnings(action="ignore"), _open(stream, kind) as file:
            yield file
    except (InputError, ImportError):
        raise
    except Image.DecompressionBombError:
        raise LimitError(TOO_MANY_PIXELS) from None
    except MemoryError:
        raise LimitError("there is not enough memory for it: use a smaller size") from None
    except Exception:  # Decoders raise errors of every kind on damaged files.
        raise InputError(DAMAGED) from None


def _open(stream: BinaryIO, kind: str) -> Any:
    if kind == "HEIF":
        import pillow_heif

        pillow_heif.register_heif_opener(thumbnails=False)
    return Image.open(stream, formats=[kind])


def _tiff_pages(file: Image.Image) -> int:
    """Counts the pages, no further than just past the limit."""
    for pages in range(1, MAX_PAGES + 1):
        try:
            file.seek(pages)
        except EOFError:
            return pages
    return MAX_PAGES + 1


def _grey(image: Image.Image) -> Grey:
    """Returns the darkest of red, green and blue, so that a yellow pen shows like a black one."""
    image.load()
    mirrored = image.getexif().get(ExifTags.Base.Orientation) in _MIRRORED
    if image.mode.startswith(("I", "F")):
        image = _eight_bits(image)
    elif image.has_transparency_data:
        clear = image.convert("RGBA")
        image = Image.new("RGB", image.size, "white")
        image.paste(clear, mask=clear)
    elif image.mode not in ("L", "RGB"):
        image = image.convert("L" if image.mode == "1" else "RGB")
    image = _smaller(image)
    if image.mode == "RGB":
        red, green, blue = image.split()
        image = ImageChops.darker(ImageChops.darker(red, green), blue)
    return np.asarray(ImageOps.mirror(image) if mirrored else image)


def _eight_bits(image: Image.Image) -> Image.Image:
    """Scales deeper greys to 8 bits. Pillow's own conversion would turn most of them white."""
    values = np.asarray(image).astype(np.float32)
    brightest = values.max()
    white = next((each for each in (1, 255, 4095, 65535) if brightest <= each), brightest)
    values *= 255 / white
    return Image.fromarray(values.clip(0, 255).round().astype(np.uint8))


def _smaller(image: Image.Image) -> Image.Image:
    longest = max(image.size)
    if longest <= _MOST:
        return image
    if longest >= 2 * _LEAST:
        return image.reduce(longest // _LEAST)
    width, height = (max(1, side * USUAL_SIDE // longest) for side in image.size)
    return image.resize((width, height), Image.Resampling.BILINEAR)
