"""Pages placed two to a side, so that the sheets fold into a book."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printables.paper.layout.publication import Flip, Handout, Publication, publish
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import Filled, Mark, Moved
from printables.paper.style import Style


def folded(style: Style, pages: Sequence[Filled], name: str, flip: Flip) -> Publication:
    """``style`` has the paper of one page. Each sheet takes four, from the outside in."""
    _, width, height = style.paper

    def sides() -> Iterator[Filled]:
        for side in range(len(pages) // 2):
            pair = sorted((side, len(pages) - 1 - side), key=lambda index: index % 2 == 0)
            # A wide sheet that turns on its long edge comes up with its back upside down.
            turned = flip == "long" and side % 2 == 1
            halves: list[Mark] = []
            for x, index in zip((width, 0) if turned else (0, width), pair, strict=True):
                page, texts, extra, _ = pages[index]
                halves.append(
                    Moved(Rect(x, 0, width, height), [*page, *extra], texts, index, turned)
                )
            yield Filled(halves)

    sheet = replace(style, paper=style.paper._replace(width=2 * width), duplex=True)
    publication = publish(sheet, lambda _: [Handout(sides())], name)
    publication.flip = flip
    return publication
