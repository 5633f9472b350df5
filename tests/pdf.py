"""Reads PDFs back: structure and text with pypdf, pixels and letters with PDFium."""

import ctypes
import io
from pathlib import Path

import numpy as np
import pypdf
import pypdfium2
import pypdfium2.raw as raw

MM = 72 / 25.4


class Pdf:
    def __init__(self, source):
        self.data = source if isinstance(source, bytes) else Path(source).read_bytes()
        self.reader = pypdf.PdfReader(io.BytesIO(self.data), strict=True)
        self.document = pypdfium2.PdfDocument(self.data)

    def __len__(self):
        return len(self.reader.pages)

    def text(self, page):
        return " ".join(self.reader.pages[page].extract_text().split())

    def ink(self, page, per_mm=4):
        bitmap = self.document[page].render(scale=per_mm / MM, grayscale=True)
        return np.array(bitmap.to_pil().convert("L")) < 128

    def margin(self, page):
        """The least distance from any ink to an edge, in mm."""
        ink = self.ink(page)
        rows, columns = np.flatnonzero(ink.any(1)), np.flatnonzero(ink.any(0))
        height, width = ink.shape
        return min(rows[0], columns[0], height - 1 - rows[-1], width - 1 - columns[-1]) / 4

    def dots(self, page, width=2.2):
        """The centres, in mm, of solid discs at least this wide."""
        ink = self.ink(page)
        reach = round(width * 2)
        core = ink.copy()
        for down in range(-reach, reach + 1):
            for across in range(-reach, reach + 1):
                if down**2 + across**2 <= reach**2:
                    core &= np.roll(ink, (down, across), (0, 1))
        points, centres = np.argwhere(core) / 4, []
        while len(points):
            near = abs(points - points[0]).max(1) < 3
            centres.append(tuple(points[near].mean(0)[::-1]))
            points = points[~near]
        return centres

    def letters(self, page):
        """Each printed character with its type size and its box (left, bottom, right, top)."""
        text = self.document[page].get_textpage()
        for index in range(text.count_chars()):
            letter = chr(raw.FPDFText_GetUnicode(text, index))
            if not letter.isspace():
                yield (
                    letter,
                    raw.FPDFText_GetFontSize(text, ctypes.c_int(index)),
                    text.get_charbox(index),
                )

    def fonts(self):
        for page in self.reader.pages:
            for font in page["/Resources"]["/Font"].values():
                yield font.get_object()
