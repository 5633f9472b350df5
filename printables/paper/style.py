"""What every page of one job shares: paper, type sizes, wording and fonts."""

from collections.abc import Callable
from dataclasses import dataclass

from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Page, Tagged, Texts, TextStyle
from printables.paper.model.options import Paper
from printables.paper.typesetting.characters import CLOSE, OPEN, has_backwards
from printables.paper.typesetting.lettering import Lettering
from printables.wording import Wording

GAP = 4 * MM

# Told of each page as it joins a PDF. A page has no marks if it is blank, is a copy of an earlier
# one, or is one side of a folded sheet.
OnPage = Callable[["Style", Page, Texts], object]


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
    on_page: OnPage | None = None

    @property
    def sizes(self) -> Sizes:
        return _LARGE if self.large_print else _USUAL

    def quoted(self, name: str) -> str:
        """A name for use in a sentence, set apart if the two might run different ways."""
        if not name:
            return "_" * 12
        mixed = has_backwards(name) or has_backwards(self.wording("sheet.first"))
        return OPEN + name + CLOSE if mixed else name

    def paragraph(self, text: str, area: Rect, type: TextStyle, role: str = "P") -> Tagged:
        return Tagged(role, [self.lettering.set(text, area, type)])

    def heading(self, text: str, area: Rect) -> Tagged:
        return self.paragraph(text, area, TextStyle(self.sizes.heading, bold=True), "H2")
