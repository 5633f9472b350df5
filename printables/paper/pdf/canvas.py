"""reportlab's canvas, with short cuts for the two things that a class set does thousands of times.

This is the only module that reaches into reportlab's document object.
"""

from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary
from reportlab.pdfgen.canvas import Canvas


class QuickCanvas(Canvas):
    _doc: Any
    _formsinuse: list[str]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._encoded: dict[tuple[str, str], list[tuple[str, str]]] = {}
        self._resources: dict[frozenset[str], object] = {}

    def show(self, text: str, font: Any, size: float, x: float, y: float) -> None:
        """Like drawString, which would measure and encode the same name on every page."""
        key = font.fontName, text
        if (runs := self._encoded.get(key)) is None:
            runs = self._encoded[key] = [
                (font.getSubsetInternalName(subset, self._doc), codes.hex())
                for subset, codes in font.splitString(text, self._doc)
            ]
        shown = "".join([f"{name} {size:g} Tf<{codes}>Tj" for name, codes in runs])
        self.addLiteral(f"BT {x:.2f} {y:.2f} Td{shown} ET")

    def showPage(self) -> None:
        """Pages that use the same forms share one list of resources, and say nothing needless."""
        forms = frozenset(self._formsinuse)
        super().showPage()
        page = self._doc.Pages.pages[-1]
        if forms not in self._resources:
            fonts = self._doc.Reference(self._doc.idToObject["BasicFonts"])
            resources = PDFDictionary({"Font": fonts, "XObject": page.XObjects or PDFDictionary()})
            self._resources[forms] = self._doc.Reference(resources)
        page.Resources = self._resources[forms]
        page.MediaBox = f"[0 0 {page.pagewidth:.4f} {page.pageheight:.4f}]".encode()
        page.Rotate = page.Trans = None
