"""The fonts of a PDF. reportlab cuts each one down to the letters that were shown."""

from itertools import groupby
from typing import Any

from reportlab.pdfbase.ttfonts import SUBSETN, makeToUnicodeCMap

from printables.paper.pdf.objects import PLAIN, PdfObjects
from printables.paper.typesetting.text_fonts import own_copy

_ASCII = [0] * 32 + list(range(32, 127))
_SYMBOLIC = 4  # The flag for a font whose codes are its own.


class EmbeddedFont:
    """A font, as subsets of up to 256 letters. The first has ASCII at its own codes."""

    def __init__(self, font: Any, name: str) -> None:
        self._face, self._name = own_copy(font).face, name
        self._subsets = [list(_ASCII)]
        self._codes = {chr(code): (0, code) for code in _ASCII[32:]} | {"\xa0": (0, 32)}

    def shown(self, text: str, size: float) -> str:
        """The operators that show text."""
        if PLAIN.fullmatch(text):
            return f"/{self._name}0 {size:g} Tf({text})Tj"
        codes = [self._codes.get(letter) or self._add(letter) for letter in text]
        return "".join(
            f"/{self._name}{subset} {size:g} Tf<{bytes(code for _, code in run).hex()}>Tj"
            for subset, run in groupby(codes, lambda each: each[0])
        )

    def _add(self, letter: str) -> tuple[int, int]:
        if len(self._subsets[-1]) == 256:
            self._subsets.append([0])
        self._codes[letter] = len(self._subsets) - 1, len(self._subsets[-1])
        self._subsets[-1].append(ord(letter))
        return self._codes[letter]

    def write(self, objects: PdfObjects) -> str:
        """Embed the subsets, and return their entries for a page's resources."""
        face, entries = self._face, ""
        for number, subset in enumerate(self._subsets):
            name = f"{SUBSETN(number).decode()}+{face.name.decode()}"
            outlines = face.makeSubset(subset)
            file = objects.stream(outlines, f"/Length1 {len(outlines)}")
            descriptor = objects.add(
                f"<</Type/FontDescriptor/FontName/{name}/Flags {_SYMBOLIC}/Ascent {face.ascent:g}"
                f"/Descent {face.descent:g}/CapHeight {face.capHeight:g}/StemV {face.stemV:g}"
                f"/FontBBox[{' '.join(f'{each:g}' for each in face.bbox)}]"
                f"/ItalicAngle {face.italicAngle:g}/FontFile2 {file} 0 R>>"
            )
            widths = " ".join(f"{face.getCharWidth(letter):g}" for letter in subset)
            letters = objects.stream(makeToUnicodeCMap(name, subset).encode())
            font = objects.add(
                f"<</Type/Font/Subtype/TrueType/BaseFont/{name}/FirstChar 0"
                f"/LastChar {len(subset) - 1}/Widths[{widths}]/FontDescriptor {descriptor} 0 R"
                f"/ToUnicode {letters} 0 R>>"
            )
            entries += f"/{self._name}{number} {font} 0 R"
        return entries
