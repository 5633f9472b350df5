"""Text for the parts that are not yet blocks."""

from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Mark, Tagged, TextStyle
from printables.paper.parts.masthead import Masthead
from printables.paper.style import GAP, Style


def bodies(style: Style) -> tuple[float, ...]:
    return (18,) if style.large_print else (11, 10, 9)


def paragraph(style: Style, text: str, area: Rect, type: TextStyle, role: str = "P") -> Tagged:
    return Tagged(role, [style.lettering.set(text, area, type)])


def headed(style: Style, text: str, area: Rect) -> Tagged:
    return paragraph(style, text, area, style.text("heading", True), "H2")


def masthead(style: Style, title: str, *asides: str, area: Rect) -> tuple[list[Mark], Rect]:
    marks, bottom = Masthead(title, asides).place(style, area)
    return marks, area.below(bottom + GAP - 1 * MM)
