"""The title across the top of every page."""

from collections.abc import Sequence
from dataclasses import dataclass

from printables.paper.layout.blocks import Block, Laid, Paragraph, Stack
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import Mark, Tagged
from printables.paper.parts.icons import Mood, mascot
from printables.paper.style import GAP, Style

_ROOM_FOR_MASCOT = 4.6  # The least width of a page with it, in title heights, over that of asides.


@dataclass(frozen=True, eq=False)
class Masthead(Block):
    """The mascot, the title, and a few words at the right."""

    title: str
    asides: Sequence[str] = ()
    mood: Mood = "playing"

    def over(self, *blocks: Block) -> Block:
        """A page's head: this, and some blocks under it."""
        return Stack([self, *blocks], GAP * 0.6)

    def place(self, style: Style, area: Rect) -> Laid:
        bold = style.text("title", bold=True)
        asides = [Paragraph(text, align="right") for text in self.asides if text]
        width = min(max((each.width(style) for each in asides), default=0), area.width * 0.4)
        height = bold.leading * 1.15
        room = area.left_of(area.right - width - GAP * bool(asides))._replace(height=height)
        marks: list[Mark] = []
        if room.width > _ROOM_FOR_MASCOT * height:
            marks += mascot((area.x + height * 0.66, area.y + height / 2), height, self.mood)
            room = room.right_of(area.x + height * 1.72)
        words = style.lettering.shrink(self.title, room, bold, style.sizes.heading)
        rect = words.rect._replace(y=area.y + max(0, height - words.rect.height) / 2)
        corner = Stack(asides, gap=0)
        top = area.y + max(0, height - corner.height(style, width)) / 2
        beside = corner.place(style, area.right_of(area.right - width).below(top))
        marks += [Tagged("H1", [words._replace(rect=rect)]), *beside.marks]
        return Laid(marks, max(area.y + height, rect.bottom, beside.bottom))
