"""What every page of one job shares: paper, type sizes, wording and fonts."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from printables.paper.model.geometry import MM
from printables.paper.model.marks import Align, TextStyle
from printables.paper.model.options import PageOptions, Paper
from printables.paper.typesetting.characters import CLOSE, OPEN, has_backwards
from printables.paper.typesetting.lettering import Lettering
from printables.wording import Wording

GAP = 4 * MM

TextName = Literal["title", "name", "heading", "body", "caption", "small"]


@dataclass(frozen=True)
class Sizes:
    """The scale of type sizes, and the sizes that go with it, in points."""

    title: float = 26
    name: float = 15
    heading: float = 13
    body: float = 11
    caption: float = 10
    small: float = 9  # Nothing is smaller.
    dot: float = 1.5 * MM
    line: float = 0.7
    writing: float = 11 * MM  # The height of a space for a child's handwriting.


_USUAL = Sizes()
_LARGE = Sizes(32, 22, 20, 18, 18, 18, dot=2.5 * MM, line=1.3, writing=14 * MM)


@cache
def _text(large: bool, zoom: float, name: TextName, bold: bool, align: Align) -> TextStyle:
    sizes = _LARGE if large else _USUAL
    return TextStyle(max(round(getattr(sizes, name) * zoom * 2) / 2, sizes.small), bold, align)


@dataclass(frozen=True, eq=False)
class Style:
    paper: Paper
    wording: Wording
    lettering: Lettering
    page: PageOptions = PageOptions()
    large_print: bool = False
    duplex: bool = False
    zoom: float = 1  # Of the type, to fill a page or to keep to one.

    @property
    def sizes(self) -> Sizes:
        return _LARGE if self.large_print else _USUAL

    def zoomed(self, by: float) -> "Style":
        return self if by == 1 else replace(self, zoom=self.zoom * by)

    def text(self, name: TextName, bold: bool = False, align: Align = "left") -> TextStyle:
        return _text(self.large_print, self.zoom, name, bold, align)

    def at_least_small(self, size: float) -> float:
        """A type size for words in a drawing, which large print must be able to read too."""
        return max(size, self.sizes.small)

    def title(self, usual: str) -> str:
        """The user's title, as much of it as can be printed, or else the usual one."""
        return self.lettering.printable(self.page.title) or usual

    def quoted(self, name: str) -> str:
        """A name for use in a sentence, set apart if the two might run different ways."""
        if not name:
            return "_" * 12
        mixed = has_backwards(name) or has_backwards(self.wording("sheet.first"))
        return OPEN + name + CLOSE if mixed else name
