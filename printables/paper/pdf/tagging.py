"""Draws a page's marks in numbered pieces, and says what each piece is to a screen reader."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from printables.paper.drawing import draw
from printables.paper.model.curves import SYMBOLS
from printables.paper.model.marks import (
    Mark,
    Moved,
    Page,
    Repeated,
    Slot,
    Strip,
    Tagged,
    Text,
    Texts,
    leaves,
)
from printables.paper.pdf.pen import Form, PdfPen
from printables.paper.pdf.structure import Element

_ARTIFACT, _END = "/Artifact BMC", "EMC"
_WORDS = Text, Slot


def _piece(role: str, number: int) -> str:
    return f"/{role}<</MCID {number}>>BDC"


def draw_tagged(
    pen: PdfPen, marks: Iterable[Mark], texts: Texts, numbers: Iterator[int]
) -> list[Element]:
    """Text with no tag of its own is a paragraph. Any other mark with none is decoration."""
    elements: list[Element] = []
    for mark in marks:
        if isinstance(mark, _WORDS):
            mark = Tagged("P", [mark])
        if type(mark) is Tagged and len(mark.marks) == 1 and type(text := mark.marks[0]) is Text:
            words = " ".join(text.lines)
            if words and not mark.description and not pen.lettering.shaped(words, False):
                pen.piece(_piece(mark.role, number := next(numbers)), text)
                elements.append(Element(mark.role, [number]))
                continue
        if isinstance(mark, Moved):
            with pen.moved(mark):
                page = draw_tagged(pen, mark.marks, mark.texts, numbers)
            elements += [each._replace(order=mark.number) for each in page]
        elif not isinstance(mark, Tagged):
            _between(pen, _ARTIFACT, [mark], texts)
        elif mark.role != "Figure" and Tagged in map(type, mark.marks):
            elements.append(Element(mark.role, [*draw_tagged(pen, mark.marks, texts, numbers)]))
        elif words := mark.description or _words(mark.marks, texts):
            _between(pen, _piece(mark.role, number := next(numbers)), mark.marks, texts)
            # Outlined text is stored as it is seen, and must be spoken as it is written.
            spoken = mark.description or pen.lettering.shaped(words, False)
            elements.append(Element(mark.role, [number], words if spoken else ""))
        else:
            _between(pen, _ARTIFACT, mark.marks, texts)
            elements += [Element(mark.role, [])] * (mark.role in ("TD", "TH"))
    return elements


def _between(pen: PdfPen, opening: str, marks: Sequence[Mark], texts: Texts) -> None:
    if marks:
        pen.write(opening)
        draw(pen, marks, texts)
        pen.write(_END)


def _words(marks: Iterable[Mark], texts: Texts) -> str:
    found = [
        texts.get(mark.key, "") if isinstance(mark, Slot) else " ".join(mark.lines)
        for mark in marks
        if isinstance(mark, _WORDS)
    ]
    return " ".join(filter(None, found))


class Template:
    """A page that is printed again. What never changes is stored once, for every copy to show.

    A copy has few tags, to keep a class set small: its title, its figures, and a paragraph for
    all the words between those.
    """

    def __init__(self, pen: PdfPen, page: Page) -> None:
        self._pen = pen
        self._elements: list[Element] = []
        self._slots: dict[int, Slot] = {}  # By piece.
        self._pieces, self._opening = count(), ""
        self._decoration = [mark for mark in leaves(page) if isinstance(mark, Strip | Repeated)]
        self._forms: dict[tuple[Repeated, str], Form] = {}
        for mark in page:
            if isinstance(mark, Tagged) and mark.role in ("H1", "Figure"):
                number = next(self._pieces)
                self._elements.append(Element(mark.role, [number], self._spoken(mark)))
                self._fixed(_piece(mark.role, number), mark)
            else:
                self._read(mark)
        pen.write(_END if self._opening else "")
        self._count = next(self._pieces)
        self.content, self.forms = pen.lift()

    def _spoken(self, mark: Tagged) -> str:
        words = _words(mark.marks, {})
        return mark.description or (words if self._pen.lettering.shaped(words, False) else "")

    def _read(self, mark: Mark) -> None:
        if isinstance(mark, Tagged) and mark.role != "Figure":
            for each in mark.marks:
                self._read(each)
        elif isinstance(mark, Slot):
            self._slots[self._in_paragraph()] = mark
        elif isinstance(mark, Text):
            if spoken := self._spoken(Tagged("P", [mark])):
                self._elements.append(Element("P", [number := next(self._pieces)], spoken))
                self._fixed(_piece("P", number), mark)
            else:
                self._fixed(_piece("P", self._in_paragraph()), mark)
        else:
            self._fixed(_ARTIFACT, mark)

    def _in_paragraph(self) -> int:
        if not self._elements or self._elements[-1].role != "P" or self._elements[-1].spoken:
            self._elements.append(Element("P", []))
        self._elements[-1].children.append(number := next(self._pieces))
        return number

    def _fixed(self, opening: str, mark: Mark) -> None:
        if opening != self._opening:
            self._pen.write(f"{_END} {opening}" if self._opening else opening)
            self._opening = opening
        draw(self._pen, [mark], {})

    def draw_copy(self, texts: Texts, extra: Sequence[Mark]) -> list[Element]:
        """Draw what is one copy's own, and return all of its elements."""
        pen, elements = self._pen, self._elements
        spoken: dict[int, Element] = {}
        for number, slot in self._slots.items():
            if (text := texts.get(slot.key, "")) and text not in SYMBOLS:
                pen.piece(_piece("P", number), pen.lettering.fill(slot, text))
            else:
                _between(pen, _piece("P", number), [slot], texts)
            if pen.lettering.shaped(text, False):
                spoken[number] = Element("Span", [number], text)
        if spoken:
            elements = [
                each._replace(children=[spoken.get(n, n) for n in each.children])  # type: ignore[arg-type]
                for each in elements
            ]
        for mark in self._decoration:
            pen.write(_ARTIFACT)
            if isinstance(mark, Repeated):
                pen.use(self._form(mark, texts))
            else:
                draw(pen, [mark], texts)
            pen.write(_END)
        if extra:
            return elements + draw_tagged(pen, extra, texts, count(self._count))
        return elements

    def _form(self, mark: Repeated, texts: Texts) -> Form:
        key = mark, texts.get(mark.slots[0].key, "")
        if key not in self._forms:
            self._forms[key] = self._pen.form_of([mark], texts)
        return self._forms[key]
