"""The title across the top of every page."""

from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Mark, Tagged, TextStyle, extent
from printables.paper.parts.icons import Mood, mascot
from printables.paper.style import GAP, Style

_ROOM_FOR_MASCOT = 4.6  # The least width of a page with it, in title heights, over that of asides.


def masthead(
    style: Style, title: str, *asides: str, area: Rect | None = None, mood: Mood = "playing"
) -> tuple[list[Mark], Rect]:
    """The mascot, the title and a few words at the right, and the area that is left below."""
    area, sizes = area or style.paper.area, style.sizes
    type, bold = TextStyle(sizes.bodies[0], align="right"), TextStyle(sizes.title, bold=True)
    asides = tuple(filter(None, asides))
    width = min(style.lettering.widest(asides, type), area.width * 0.4)
    height = bold.leading * 1.15
    room = area.left_of(area.right - width - GAP * bool(asides))
    marks: list[Mark] = []
    if room.width > _ROOM_FOR_MASCOT * height:
        marks += mascot((area.x + height * 0.66, area.y + height / 2), height, mood)
        room = room.right_of(area.x + height * 1.72)
    words = style.lettering.shrink(title, room._replace(height=height), bold, sizes.heading)
    y = area.y + max(0, height - words.rect.height) / 2
    marks.append(Tagged("H1", [words._replace(rect=words.rect._replace(y=y))]))
    corner = area.right_of(area.right - width)
    depth = sum(style.lettering.set(text, corner, type).rect.height for text in asides)
    y = area.y + max(0, height - depth) / 2
    for text in asides:
        marks.append(style.paragraph(text, corner.below(y), type))
        y = marks[-1].rect.bottom
    return marks, area.below(max(extent(marks).bottom, area.y + height) + GAP - 1 * MM)
