"""The bookmarks in a PDF reader's side panel."""

from collections.abc import Sequence
from typing import NamedTuple

from printables.paper.pdf.objects import Objects, string


class Bookmark(NamedTuple):
    title: str
    page: int  # From 0.
    children: list["Bookmark"]


def write_outline(objects: Objects, bookmarks: Sequence[Bookmark], pages: Sequence[str]) -> str:
    """The catalog's entry. Each bookmark starts closed."""

    def write(siblings: Sequence[Bookmark], parent: str) -> str:
        entries = [objects.new() for _ in siblings]
        for index, (entry, (title, page, children)) in enumerate(
            zip(entries, siblings, strict=True)
        ):
            links = f"/Prev {entries[index - 1].reference}" if index else ""
            if index + 1 < len(entries):
                links += f"/Next {entries[index + 1].reference}"
            if children:
                links += f"{write(children, entry.reference)}/Count {-len(children)}"
            entry.write(f"<</Title{string(title)}/Parent {parent}/Dest[{pages[page]}/Fit]{links}>>")
        return f"/First {entries[0].reference}/Last {entries[-1].reference}"

    if not bookmarks:
        return ""
    root = objects.new()
    root.write(f"<</Type/Outlines{write(bookmarks, root.reference)}/Count {len(bookmarks)}>>")
    return f"/Outlines {root.reference}"
