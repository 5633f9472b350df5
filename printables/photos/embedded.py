"""Takes the picture out of a page of a copier's PDF, for the app, which cannot draw a PDF."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from pypdf import PdfReader

from printables.errors import InputError
from printables.photos import check_pages, check_pixels
from printables.photos.pixels import Grey

_FIX = "scan in greyscale to JPEG or to an ordinary PDF, or take photos"
_PLAIN = {"/FlateDecode", "/LZWDecode", "/RunLengthDecode", "/ASCII85Decode", "/ASCIIHexDecode"}
_CHANNELS = {"/DeviceGray": 1, "/CalGray": 1, "/DeviceRGB": 3, "/CalRGB": 3}


def count_pages(data: bytes) -> int:
    with _opened(data) as pdf:
        pages = len(pdf.pages)
    check_pages(pages)
    if not pages:
        raise InputError("it has no pages: scan the sheets again")
    return pages


def page_picture(data: bytes, page: int) -> bytes | Grey:
    """Returns a JPEG, which the browser must decode, or pixels. Pages count from 1."""
    with _opened(data) as pdf:
        pictures = list(_pictures(pdf.pages[page - 1], 3))
        if not pictures:
            raise InputError("it holds no scanned picture")
        if len(pictures) > 1:
            raise InputError(
                f"it is in layers, as a compact PDF is, and cannot be read here: {_FIX}"
            )
        return _decoded(pictures[0])


@contextmanager
def _opened(data: bytes) -> Iterator[PdfReader]:
    try:
        yield PdfReader(io.BytesIO(data))
    except (InputError, MemoryError):
        raise
    except Exception:  # pypdf raises errors of every kind on damaged files.
        raise InputError(f"it is damaged, too large or has a password: {_FIX}") from None


def _pictures(owner: Any, depth: int) -> Iterator[Any]:
    if depth and "/Resources" in owner and "/XObject" in owner["/Resources"]:
        for reference in owner["/Resources"]["/XObject"].values():
            each = reference.get_object()
            yield from [each] if each["/Subtype"] == "/Image" else _pictures(each, depth - 1)


def _decoded(picture: Any) -> bytes | Grey:
    width, height = int(picture["/Width"]), int(picture["/Height"])
    check_pixels(width, height)
    filters = set(map(str, _listed(picture, "/Filter")))
    if filters - _PLAIN == {"/DCTDecode"}:
        return bytes(picture.get_data())
    bits = _listed(picture, "/BitsPerComponent")
    if bits in ([], [1]) and "/JPXDecode" not in filters:
        raise InputError(f"it was scanned in black and white, which loses pencil: {_FIX}")
    space, *details = _listed(picture, "/ColorSpace") or [""]
    channels = int(details[0]["/N"]) if space == "/ICCBased" else _CHANNELS.get(space)
    if filters - _PLAIN or bits != [8] or channels not in (1, 3):
        raise InputError(f"its picture is of a kind that cannot be read here: {_FIX}")
    values = np.frombuffer(picture.get_data(), np.uint8, width * height * channels)
    if _listed(picture, "/Decode")[:2] == [1, 0]:
        values = ~values
    grey: Grey = np.minimum.reduce([values[n::channels] for n in range(channels)])
    return grey.reshape(height, width)


def _listed(picture: Any, key: str) -> list[Any]:
    """Returns a key's values as a list, as a PDF may give one value or an array."""
    if key not in picture:
        return []
    value = picture[key]
    return [each.get_object() for each in value] if isinstance(value, list) else [value]
