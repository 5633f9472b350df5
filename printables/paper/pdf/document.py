"""Collects pages into a PDF."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from printables.errors import LimitError
from printables.notes import next_sentence
from printables.paper.drawing import draw
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import (
    Element,
    Mark,
    Page,
    Repeated,
    Slot,
    Strip,
    Tagged,
    Text,
    Texts,
    leaves,
)
from printables.paper.pdf.objects import PdfObjects, string
from printables.paper.pdf.pen import Form, PdfPen
from printables.paper.pdf.structure import Bookmark, write_outline, write_tags
from printables.paper.style import Style

MAX_PAGES = 50_000
_NO_TEXTS: Texts = {}


def check_page_count(pages: int, fix: str) -> None:
    if pages > MAX_PAGES:
        raise LimitError(
            f"That would be {pages:,} pages, and one PDF holds {MAX_PAGES:,}.", next_sentence(fix)
        )


class Template(NamedTuple):
    """A page that is stored once and printed many times, with its slots filled in."""

    page: Page
    form: Form
    slots: Page
    repeated: list[Repeated]


class Document:
    def __init__(self, style: Style, title: str, *, duplex: bool = False) -> None:
        self._style, self._title, self._duplex = style, title, duplex
        self._objects = PdfObjects(title, style.wording("sheet.title"))
        self._pen = PdfPen(self._objects, style.paper.height, style.lettering)
        self._box = f"0 0 {style.paper.width:.4f} {style.paper.height:.4f}"
        self._tree = self._objects.new()
        self._pages: list[str] = []
        self._bookmarks: list[Bookmark] = []
        self._structure: list[list[Element]] = []
        self._contents: list[str] = []  # By page: the entries that say what is drawn on it.
        self._repeated: dict[tuple[Repeated, str], Form] = {}

    def add(self, page: Page, texts: Texts = _NO_TEXTS) -> None:
        self._draw(page, texts)
        self._end_page(page, texts)

    def add_side_by_side(self, pages: Sequence[tuple[Page, Texts]]) -> None:
        """Add one side of a sheet, whose width is shared by pages that are as tall as it is."""
        for number, (page, texts) in enumerate(pages):
            self._pen.write(f"q 1 0 0 1 {self._style.paper.width * number / len(pages):.2f} 0 cm")
            self._draw(page, texts)
            self._pen.write("Q")
        self._end_page()

    def place_picture(self, rect: Rect, width: int, height: int, packed: bytes) -> None:
        """Put a grey picture on the page that is added next."""
        reference = self._objects.picture(width, height, packed)
        low = self._style.paper.height - rect.bottom
        self._pen.write(f"q {rect.width:.2f} 0 0 {rect.height:.2f} {rect.x:.2f} {low:.2f} cm")
        self._pen.use(Form(f"X{reference.split()[0]}", reference))
        self._pen.write("Q")

    def template(self, page: Page) -> Template:
        return Template(
            page,
            self._form(page),
            [mark for mark in leaves(page) if isinstance(mark, Slot | Strip)],
            [mark for mark in leaves(page) if isinstance(mark, Repeated)],
        )

    def add_copy(self, template: Template, texts: Texts, more: Sequence[Mark] = ()) -> None:
        """Add a template's page, with its slots filled in and any marks of this copy's own."""
        forms = [template.form]
        for mark in template.repeated:
            key = mark, texts.get(mark.slots[0].key, "")
            if key not in self._repeated:
                self._repeated[key] = self._form([mark], texts)
            forms.append(self._repeated[key])
        for form in forms:
            self._pen.use(form)
        self._draw([*template.slots, *more], texts)
        self._end_page([*template.page, *more], texts)

    def add_tagged(self, page: Page, texts: Texts) -> None:
        """Add a page for screen readers too. If one page of a document is tagged, all must be."""
        self._structure.append(self._draw_tagged(page, texts, count()))
        self._end_page(page, texts)

    def add_as_figure(self, page: Page, texts: Texts, description: str) -> None:
        """Add a page tagged as one picture, as nobody wants the same page read out again."""
        self._structure.append([Element("Figure", description=description)])
        self._pen.write("/Figure <</MCID 0>> BDC")
        self._draw(page, texts)
        self._pen.write("EMC")
        self._end_page()

    def repeat_last(self, pages: int) -> None:
        """Add some pages again. They share what is drawn on them, and so take almost no room."""
        self._structure += self._structure[-pages:]
        for contents in self._contents[-pages:]:
            self._add_page(contents)

    def end_leaf(self) -> None:
        """When printing on both sides, leave the back of the last page blank."""
        if self._duplex and len(self._pages) % 2:
            self._end_page()

    def bookmark(self, title: str, level: int = 0) -> None:
        """Point to the page that is added next. Level 1 goes under the last of level 0."""
        siblings = self._bookmarks[-1].children if level else self._bookmarks
        siblings.append(Bookmark(title, len(self._pages), []))

    def finish(self) -> bytes:
        tree = self._tree.write(
            f"<</Type/Pages/Count {len(self._pages)}/Kids[{' '.join(self._pages)}]>>"
        )
        paper = self._style.paper  # Either way up, a leaf turns like a book's: on its left edge.
        edge = "Short" if paper.width > paper.height else "Long"
        # Left unsaid, it would be the printer's default, which in a school may be two-sided.
        sides = f"DuplexFlip{edge}Edge" if self._duplex else "Simplex"
        catalog = (
            f"/Pages {tree}/Lang{string(self._style.wording('language'))}"
            f"/ViewerPreferences<</PrintScaling/None/DisplayDocTitle true/Duplex/{sides}>>"
        )
        catalog += write_outline(self._objects, self._bookmarks, self._pages)
        if self._structure:
            catalog += write_tags(self._objects, self._title, self._pages, self._structure)
        return self._objects.finish(catalog)

    def _form(self, page: Page, texts: Texts = _NO_TEXTS) -> Form:
        self._draw(page, texts)
        return self._pen.form(*self._pen.lift(), self._box)

    def _end_page(self, marks: Sequence[Mark] = (), texts: Texts = _NO_TEXTS) -> None:
        content, resources = self._pen.lift()
        contents = f"/Contents {self._objects.stream(content)}/Resources {resources}"
        self._add_page(contents, marks, texts)

    def _add_page(
        self, contents: str, marks: Sequence[Mark] = (), texts: Texts = _NO_TEXTS
    ) -> None:
        tags = f"/StructParents {len(self._pages)}/Tabs/S" if self._structure else ""
        page = f"<</Type/Page/Parent {self._tree.reference}/MediaBox[{self._box}]{contents}{tags}>>"
        self._pages.append(self._objects.new().write(page))
        self._contents.append(contents)
        if self._style.on_page:
            self._style.on_page(self._style, list(marks), texts)

    def _draw_tagged(
        self, marks: Iterable[Mark], texts: Texts, numbers: Iterator[int]
    ) -> list[Element]:
        elements = []
        for mark in marks:
            if not isinstance(mark, Tagged):
                opening = "/Artifact BMC"
            elif any(isinstance(each, Tagged) for each in mark.marks):
                elements.append(Element(mark.role, self._draw_tagged(mark.marks, texts, numbers)))
                continue
            elif words := mark.description or _words(mark.marks[0], texts):
                opening = f"/{mark.role} <</MCID {next(numbers)}>> BDC"
                # Outlined text is stored as it is seen, and must be spoken as it is written.
                spoken = mark.description or self._style.lettering.shaped(words, False)
                elements.append(Element(mark.role, description=words if spoken else ""))
            else:
                continue
            self._pen.write(opening)
            self._draw([mark], texts)
            self._pen.write("EMC")
        return elements

    def _draw(self, marks: Iterable[Mark], texts: Texts = _NO_TEXTS) -> None:
        draw(self._pen, marks, texts)


def _words(mark: Mark, texts: Texts) -> str:
    if isinstance(mark, Slot):
        return texts.get(mark.key, "")
    return " ".join(mark.lines) if isinstance(mark, Text) else ""
