"""Opens a picture file or a PDF, by its content, as grey pixels. Each error is a clause."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, BinaryIO

import numpy as np
from PIL import ExifTags, Image, ImageChops, ImageOps

from printables.errors import InputError, LimitError
from printables.photos import MAX_PAGES, TOO_MANY_PIXELS, check_bytes, check_pages, check_pixels
from printables.photos.pixels import Grey

_LEAST, _USUAL, _MOST = 1_700, 2_200, 2_700  # Pixels on the longer side that suit the reader.
_STARTS = {b"\xff\xd8\xff": "JPEG", b"\x89PNG": "PNG"} | dict.fromkeys(
    (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"), "TIFF"
)
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_MIRRORED = (2, 4, 5, 7)  # EXIF orientations. The others only turn it, which the reader allows.


class NotAPicture(InputError):
    """The error for some other kind of file, rather than a damaged picture."""


def count_pages(stream: BinaryIO) -> int:
    check_bytes(stream.seek(0, io.SEEK_END))
    with _opened(stream) as (kind, file):
        if kind == "TIFF":
            pages = _tiff_pages(file)
        else:  # A JPEG's further frames are previews and depth maps.
            pages = len(file) if kind == "PDF" else file.n_frames if kind == "HEIF" else 1
    check_pages(pages)
    if not pages:
        raise InputError("it has no pages: scan the sheets again")
    return pages


def grey_page(stream: BinaryIO, page: int) -> Grey:
    """Returns one page, counted from 1, at a size that suits the reader."""
    with _opened(stream) as (kind, file):
        if kind == "PDF":
            return _grey(_rendered(file, page))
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
def _opened(stream: BinaryIO) -> Iterator[tuple[str, Any]]:
    kind = _kind(stream)
    try:
        with warnings.catch_warnings(action="ignore"), _open(stream, kind) as file:
            yield kind, file
    except (InputError, ImportError):
        raise
    except Image.DecompressionBombError:
        raise LimitError(TOO_MANY_PIXELS) from None
    except MemoryError:
        raise LimitError("there is not enough memory for it: use a smaller size") from None
    except Exception as error:  # Decoders raise errors of every kind on damaged files.
        if kind == "PDF" and "password" in str(error).lower():
            raise InputError("it has a password: scan it again without one") from None
        raise InputError("it is damaged or cut short: copy it or take it again") from None


def _open(stream: BinaryIO, kind: str) -> Any:
    if kind == "PDF":
        import pypdfium2

        return pypdfium2.PdfDocument(stream)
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


def _rendered(document: Any, number: int) -> Image.Image:
    from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

    with closing(document[number - 1]) as page:
        for picture in page.get_objects([FPDF_PAGEOBJ_IMAGE]):
            check_pixels(*picture.get_px_size())
        with closing(page.render(_USUAL / max(page.get_size()))) as bitmap:
            image: Image.Image = bitmap.to_pil().copy()
    return image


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
    width, height = (max(1, side * _USUAL // longest) for side in image.size)
    return image.resize((width, height), Image.Resampling.BILINEAR)
