"""What every page of one job shares: paper, type sizes, wording and fonts."""

from dataclasses import dataclass, field

from printables.paper.geometry import MM, Rect
from printables.paper.lettering import Lettering
from printables.paper.marks import Mark, Tagged, Type, extent, rule
from printables.paper.papers import Paper
from printables.wording import Wording

GAP = 4 * MM


@dataclass(frozen=True)
class Sizes:
    """Type sizes and line weights, in points."""

    title: float = 26
    heading: float = 13
    name: float = 15
    bodies: tuple[float, ...] = (11, 10, 9)  # The largest is used that leaves the board its room.
    small: float = 9
    move_number: float = 8
    coordinate: float = 10
    dot: float = 1.5 * MM
    line: float = 0.7
    writing: float = 11 * MM  # The height of a space for a child's handwriting.


_USUAL = Sizes()
_LARGE = Sizes(
    title=32,
    heading=20,
    name=22,
    bodies=(18,),
    small=18,
    move_number=18,
    coordinate=18,
    dot=2.5 * MM,
    line=1.3,
    writing=14 * MM,
)


@dataclass(frozen=True)
class Style:
    paper: Paper
    wording: Wording
    lettering: Lettering
    large_print: bool = False
    per_page: int = 1
    notes: dict[str, None] = field(default_factory=dict)  # For the user, each once and in order.

    @property
    def sizes(self) -> Sizes:
        return _LARGE if self.large_print else _USUAL

    def quoted(self, name: str) -> str:
        """A name for use in a sentence. The mark after a right-to-left one keeps words in order."""
        if not name:
            return "_" * 12
        return name + "\u200e" if self.lettering.shaped(name, False) else name

    def paragraph(self, text: str, area: Rect, type: Type, role: str = "P") -> Tagged:
        return Tagged(role, [self.lettering.set(text, area, type)])

    def heading(self, text: str, area: Rect) -> Tagged:
        return self.paragraph(text, area, Type(self.sizes.heading, bold=True), "H2")

    def masthead(self, title: str, *asides: str) -> tuple[list[Mark], Rect]:
        """The top of a page, and the area that is left below it."""
        area, sizes = self.paper.area, self.sizes
        type = Type(sizes.bodies[0], align="right")
        aside = "  ·  ".join(asides)
        width = self.lettering.width(aside, type)
        if width > area.width / 3:
            width = min(self.lettering.widest(asides, type), area.width / 2)
        else:
            asides = (aside,)
        room = area.left_of(area.right - width - GAP)._replace(height=Type(sizes.title).leading)
        words = self.lettering.shrink(title, room, Type(sizes.title, bold=True), sizes.heading)
        marks: list[Mark] = [Tagged("H1", [words])]
        corner = area.right_of(area.right - width)
        depth = sum(self.lettering.set(text, corner, type).rect.height for text in asides)
        y = max(area.y, words.rect.bottom - depth - (words.type.size - type.size) * 0.29)
        for text in filter(None, asides):
            marks.append(self.paragraph(text, corner.below(y), type))
            y = marks[-1].rect.bottom
        y = extent(marks).bottom + 1 * MM
        return [*marks, rule(area, y, 2)], area.below(y + GAP)
