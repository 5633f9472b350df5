"""A PDF's numbered objects. reportlab embeds the fonts, and writes the file round the objects.

Its canvas is not used: it keeps fonts and settings in globals, which threads would share, and
spends more on describing a page than a class set spends on drawing it.
"""

import re
import zlib
from itertools import repeat
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDocument, PDFObject

from printables.paper.typesetting.text_fonts import own_copy

_PLAIN = re.compile(r"[ -'*-\[\]-~]*")  # Printable ASCII that a string may hold as it is.
_EFFORT = 2  # zlib's default takes twice as long, for a file that is little smaller.
_WORTH_PACKING = 800  # Bytes. Below this, zlib takes longer to start than the page took to draw.


class PdfObject(PDFObject):
    """A numbered object. Its reference comes before its body, so two can name each other."""

    def __init__(self) -> None:
        self.reference = ""
        self.body = b""

    def write(self, body: str) -> str:
        self.body = body.encode()
        return self.reference

    def format(self, document: Any) -> bytes:
        return self.body


def string(text: str) -> str:
    """Any text as a PDF string.

    >>> string("Ann"), string("(é")
    ('(Ann)', '<feff002800e9>')
    """
    if _PLAIN.fullmatch(text):
        return f"({text})"
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


class PdfObjects:
    def __init__(self, title: str, subject: str) -> None:
        self._pdf: Any = PDFDocument(compression=1, invariant=1, pdfVersion=(1, 7))
        info = self._pdf.info
        info.title, info.subject, info.author, info.creator = title, subject, "", "printables"
        self._fonts: dict[str, tuple[Any, str]] = {}
        self.fonts = f"{self._pdf.idToObjectNumberAndVersion['BasicFonts'][0]} 0 R"

    def new(self) -> PdfObject:
        self._pdf.Reference(made := PdfObject())
        made.reference = f"{self._pdf.objectcounter} 0 R"
        return made

    def stream(self, content: str, entries: str = "", *, may_pack: bool = True) -> str:
        data, made = content.encode(), self.new()
        if may_pack and len(data) > _WORTH_PACKING:
            data, entries = zlib.compress(data, _EFFORT), f"{entries}/Filter/FlateDecode"
        made.body = b"<<%s/Length %d>>\nstream\n%s\nendstream" % (entries.encode(), len(data), data)
        return made.reference

    def picture(self, width: int, height: int, packed: bytes) -> str:
        """Store a picture, given as a byte of grey for each pixel, packed with zlib."""
        made = self.new()
        made.body = (
            b"<</Type/XObject/Subtype/Image/Width %d/Height %d/ColorSpace/DeviceGray"
            b"/BitsPerComponent 8/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream"
        ) % (width, height, len(packed), packed)
        return made.reference

    def shown(self, text: str, shared_font: Any, size: float) -> str:
        """The operators that show text. The font is embedded with the letters that were shown."""
        if shared_font.fontName not in self._fonts:
            font = own_copy(shared_font)
            font.splitString(" ", self._pdf)
            self._fonts[font.fontName] = font, font.getSubsetInternalName(0, self._pdf)
        font, first_subset = self._fonts[shared_font.fontName]
        if _PLAIN.fullmatch(text):  # The first subset has ASCII at its own codes.
            return f"{first_subset} {size:g} Tf({text})Tj"
        known = font.state[self._pdf].assignments
        if max(numbers := [*map(known.get, map(ord, text), repeat(256))]) < 256:
            return f"{first_subset} {size:g} Tf<{bytes(numbers).hex()}>Tj"
        return "".join(
            f"{font.getSubsetInternalName(subset, self._pdf)} {size:g} Tf<{codes.hex()}>Tj"
            for subset, codes in font.splitString(text, self._pdf)
        )

    def finish(self, catalog: str) -> bytes:
        for font, _ in self._fonts.values():
            font.addObjects(self._pdf)
        self._pdf.Catalog = self.new()
        self._pdf.Catalog.write(f"<</Type/Catalog{catalog}>>")
        self._pdf.info.invariant = True
        self._pdf.info.digest(self._pdf.signature)
        return bytes(self._pdf.format())
