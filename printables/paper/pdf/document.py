"""Collects pages into a PDF."""

import io
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from reportlab import rl_config

from printables.errors import LimitError
from printables.paper.model.marks import (
    Diagram,
    Element,
    Frame,
    Mark,
    Page,
    Slot,
    Stroke,
    Tagged,
    Text,
    Texts,
    leaves,
)
from printables.paper.pdf.canvas import QuickCanvas
from printables.paper.pdf.diagram import draw_board
from printables.paper.pdf.pen import Pen
from printables.paper.style import Style
from printables.paper.typesetting.text_fonts import text_font

MAX_PAGES = 50_000
_NO_TEXTS: Texts = {}


def check_page_count(pages: int, fix: str) -> None:
    if pages > MAX_PAGES:
        raise LimitError(f"That would be {pages:,} pages, and one PDF holds {MAX_PAGES:,}. ", fix)


class Template(NamedTuple):
    """A page that is stored once and printed many times, with its slots filled in."""

    name: str
    slots: Page


class Document:
    def __init__(self, style: Style, title: str, *, duplex: bool = False) -> None:
        rl_config.useA85 = 0  # It would make streams a quarter larger, and is slow.
        self._style, self._duplex = style, duplex
        self._buffer = io.BytesIO()
        self._canvas = canvas = QuickCanvas(
            self._buffer,
            pagesize=(style.paper.width, style.paper.height),
            invariant=True,
            initialFontName=text_font(False).fontName,  # The default is never embedded.
            lang=style.wording("language"),
            pdfVersion=(1, 7),
        )
        canvas.setTitle(title)
        canvas.setAuthor("")
        canvas.setSubject(style.wording("sheet.title"))
        canvas.setCreator("printables")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("DisplayDocTitle", "true")
        if duplex:
            canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
        self._pen = Pen(canvas, style.paper.height, style.lettering)
        self._templates = 0
        self._title = title
        self._structure: list[list[Element]] = []

    def add(self, page: Page, texts: Texts = _NO_TEXTS) -> None:
        self._draw(page, texts)
        self._canvas.showPage()

    def template(self, page: Page) -> Template:
        self._templates += 1
        name = f"t{self._templates}"
        self._canvas.beginForm(name)
        self._draw(page)
        self._canvas.endForm()
        return Template(name, [mark for mark in leaves(page) if isinstance(mark, Slot)])

    def add_copy(self, template: Template, texts: Texts) -> None:
        self._canvas.doForm(template.name)
        self.add(template.slots, texts)

    def add_tagged(self, page: Page, texts: Texts) -> None:
        """Add a page for screen readers too. If one page of a document is tagged, all must be."""
        self._structure.append(self._draw_tagged(page, texts, count()))
        self._canvas.showPage()

    def add_tagged_copy(self, template: Template, texts: Texts, description: str) -> None:
        """A shared form cannot hold tags, and nobody wants the same page read out again."""
        self._structure.append([Element("Figure", description=description)])
        self._canvas.addLiteral("/Figure <</MCID 0>> BDC")
        self._canvas.doForm(template.name)
        self._draw(template.slots, texts)
        self._canvas.addLiteral("EMC")
        self._canvas.showPage()

    def end_leaf(self) -> None:
        """When printing on both sides, leave the back of the last page blank."""
        if self._duplex and self._canvas.getPageNumber() % 2 == 0:
            self._canvas.showPage()

    def bookmark(self, title: str, level: int = 0) -> None:
        """Point to the page that is added next."""
        key = f"{self._canvas.getPageNumber()} {level}"
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(title, key, level, closed=True)

    def finish(self) -> bytes:
        self._pen.finish()
        self._canvas.save()
        if not self._structure:
            return self._buffer.getvalue()
        from printables.paper.pdf.tagging import with_tags

        return with_tags(self._buffer.getvalue(), self._title, self._structure)

    def _draw_tagged(
        self, marks: Iterable[Mark], texts: Texts, numbers: Iterator[int]
    ) -> list[Element]:
        elements = []
        for mark in marks:
            if not isinstance(mark, Tagged):
                opening = "/Artifact BMC"
            elif isinstance(mark.marks[0], Tagged):
                elements.append(Element(mark.role, self._draw_tagged(mark.marks, texts, numbers)))
                continue
            elif words := mark.description or _words(mark.marks[0], texts):
                opening = f"/{mark.role} <</MCID {next(numbers)}>> BDC"
                # Outlined text is stored as it is seen, and must be spoken as it is written.
                spoken = mark.description or self._style.lettering.shaped(words, False)
                elements.append(Element(mark.role, description=words if spoken else ""))
            else:
                continue
            self._canvas.addLiteral(opening)
            self._draw([mark], texts)
            self._canvas.addLiteral("EMC")
        return elements

    def _draw(self, page: Page, texts: Texts = _NO_TEXTS) -> None:
        for mark in leaves(page):
            match mark:
                case Text():
                    self._pen.text(mark)
                case Slot() if text := texts.get(mark.key):
                    self._pen.text(self._style.lettering.fill(mark, text))
                case Stroke():
                    self._pen.stroke(mark)
                case Frame():
                    self._pen.frame(mark)
                case Diagram():
                    draw_board(self._pen, mark)


def _words(mark: Mark, texts: Texts) -> str:
    if isinstance(mark, Slot):
        return texts.get(mark.key, "")
    return " ".join(mark.lines) if isinstance(mark, Text) else ""
