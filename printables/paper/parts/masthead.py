"""The title across the top of every page."""

from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Mark, Tagged, TextStyle, extent, rule
from printables.paper.style import GAP, Style


def masthead(
    style: Style, title: str, *asides: str, area: Rect | None = None
) -> tuple[list[Mark], Rect]:
    """The top of a page, and the area that is left below it."""
    area, sizes = area or style.paper.area, style.sizes
    type = TextStyle(sizes.bodies[0], align="right")
    aside = "  ·  ".join(asides)
    width = style.lettering.width(aside, type)
    if width > area.width / 3:
        width = min(style.lettering.widest(asides, type), area.width / 2)
    else:
        asides = (aside,)
    room = area.left_of(area.right - width - GAP)._replace(height=TextStyle(sizes.title).leading)
    words = style.lettering.shrink(title, room, TextStyle(sizes.title, bold=True), sizes.heading)
    marks: list[Mark] = [Tagged("H1", [words])]
    corner = area.right_of(area.right - width)
    depth = sum(style.lettering.set(text, corner, type).rect.height for text in asides)
    y = max(area.y, words.rect.bottom - depth - (words.type.size - type.size) * 0.29)
    for text in filter(None, asides):
        marks.append(style.paragraph(text, corner.below(y), type))
        y = marks[-1].rect.bottom
    y = extent(marks).bottom + 1 * MM
    return [*marks, rule(area, y, 2)], area.below(y + GAP)
