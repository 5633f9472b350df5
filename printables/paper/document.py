"""Collects pages into a PDF."""

import io
from collections.abc import Mapping
from typing import NamedTuple

from reportlab import rl_config

from printables.errors import LimitError
from printables.paper.board import draw_board
from printables.paper.canvas import QuickCanvas
from printables.paper.fonts import text_font
from printables.paper.marks import Diagram, Frame, Page, Slot, Stroke, Text, leaves
from printables.paper.pen import Pen
from printables.paper.style import Style

MAX_PAGES = 50_000


def check_page_count(pages: int, fix: str) -> None:
    if pages > MAX_PAGES:
        raise LimitError(f"That would be {pages:,} pages, and one PDF holds {MAX_PAGES:,}. {fix}")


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

    def add(self, page: Page, texts: Mapping[str, str] = {}) -> None:
        self._draw(page, texts)
        self._canvas.showPage()

    def template(self, page: Page) -> Template:
        self._templates += 1
        name = f"t{self._templates}"
        self._canvas.beginForm(name)
        self._draw(page)
        self._canvas.endForm()
        return Template(name, [mark for mark in leaves(page) if isinstance(mark, Slot)])

    def add_copy(self, template: Template, texts: Mapping[str, str]) -> None:
        self._canvas.doForm(template.name)
        self.add(template.slots, texts)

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
        return self._buffer.getvalue()

    def _draw(self, page: Page, texts: Mapping[str, str] = {}) -> None:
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
