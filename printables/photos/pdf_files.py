"""Draws the pages of a scanned PDF as grey pixels, with no Pillow, which the app lacks."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, BinaryIO

import numpy as np
import pypdfium2

from printables.errors import InputError
from printables.photos import DAMAGED, USUAL_SIDE, check_pages, check_pixels
from printables.photos.pixels import Grey


def count_pages(pdf: bytes | BinaryIO) -> int:
    with _opened(pdf) as document:
        return check_pages(len(document))


def grey_page(pdf: bytes | BinaryIO, number: int) -> Grey:
    """Returns one page, counted from 1, as the darkest of its red, green and blue."""
    with _opened(pdf) as document, closing(document[number - 1]) as page:
        for picture in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            check_pixels(*picture.get_px_size())
        with closing(page.render(USUAL_SIDE / max(page.get_size()))) as bitmap:
            colours = bitmap.to_numpy()
            grey: Grey = np.minimum.reduce([colours[..., n] for n in range(3)])
    return grey


@contextmanager
def _opened(pdf: bytes | BinaryIO) -> Iterator[Any]:
    try:
        with pypdfium2.PdfDocument(pdf) as document:
            yield document
    except (InputError, MemoryError):
        raise
    except Exception as error:  # A damaged page can fail in any way.
        if "password" in str(error).lower():
            raise InputError("it has a password: scan it again without one") from None
        raise InputError(DAMAGED) from None
