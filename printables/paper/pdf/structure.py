"""A PDF's bookmarks, and the structure tree and metadata that make it conform to PDF/UA-1."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from printables.paper.layout.publication import Bookmark
from printables.paper.pdf.objects import PdfObjects, string

_ATTRIBUTES = {"L": "/A<</O/List/ListNumbering/Decimal>>", "TH": "/A<</O/Table/Scope/Column>>"}
_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"""


class Element(NamedTuple):
    """What a screen reader meets. A number among its children is a marked piece of the page."""

    role: str
    children: list[Element | int]
    spoken: str = ""  # In place of what is drawn.
    order: int = 0  # Where pages are not read as they are printed, the lowest comes first.


class StructureTree:
    def __init__(self, objects: PdfObjects) -> None:
        self._objects = objects
        self._root, self._document = objects.reserve(), objects.reserve()
        self._top: defaultdict[int, list[str]] = defaultdict(list)  # By order.
        self._owners: list[str] = []  # By page: the element that has each of its pieces.

    def add_page(self, page: int, elements: Sequence[Element]) -> None:
        """Add the next page's elements, in reading order. Its pieces are numbered in that order."""
        reserve, put = self._objects.reserve, self._objects.put
        owners, on_page = list[str](), f"/Pg {page} 0 R/K["

        def add(element: Element, parent: str) -> str:
            role, children, spoken, _ = element
            own, kids = f"{(number := reserve())} 0 R", ""
            for child in children:
                if isinstance(child, int):
                    owners.append(own)
                    kids += f" {child}"
                else:
                    kids += f" {add(child, own)}"
            rest = _ATTRIBUTES.get(role, "")
            if spoken:
                rest += ("/Alt" if role == "Figure" else "/ActualText") + string(spoken)
            put(number, f"<</S/{role}/P {parent}{on_page}{kids}]{rest}>>")
            return own

        document = f"{self._document} 0 R"
        for element in elements:
            self._top[element.order].append(add(element, document))
        self._owners.append(f"{len(self._owners)}[{' '.join(owners)}]")

    def finish(self, title: str) -> str:
        """Write the tree's top and the metadata, and return the catalog's entries."""
        objects, root, document = self._objects, self._root, self._document
        top = " ".join(each for order in sorted(self._top) for each in self._top[order])
        objects.put(document, f"<</S/Document/P {root} 0 R/K[{top}]>>")
        owners = objects.add(f"<</Nums[{' '.join(self._owners)}]>>")
        objects.put(root, f"<</Type/StructTreeRoot/K {document} 0 R/ParentTree {owners} 0 R>>")
        xmp = _XMP.format(title=escape(title)).encode()
        metadata = objects.stream(xmp, "/Type/Metadata/Subtype/XML", may_pack=False)
        return f"/StructTreeRoot {root} 0 R/MarkInfo<</Marked true>>/Metadata {metadata} 0 R"


def write_outline(objects: PdfObjects, bookmarks: Sequence[Bookmark], pages: Sequence[int]) -> str:
    """Write the bookmarks, each closed, and return the catalog's entry."""

    def write(siblings: Sequence[Bookmark], parent: int) -> str:
        numbers = [objects.reserve() for _ in siblings]
        for number, (title, page, children) in zip(numbers, siblings, strict=True):
            links = f"/Prev {number - 1} 0 R" * (number > numbers[0])
            links += f"/Next {number + 1} 0 R" * (number < numbers[-1])
            if children:
                links += f"{write(children, number)}/Count {-len(children)}"
            place = f"/Parent {parent} 0 R/Dest[{pages[page]} 0 R/Fit]"
            objects.put(number, f"<</Title{string(title)}{place}{links}>>")
        return f"/First {numbers[0]} 0 R/Last {numbers[-1]} 0 R"

    if not bookmarks:
        return ""
    root = objects.reserve()
    objects.put(root, f"<</Type/Outlines{write(bookmarks, root)}/Count {len(bookmarks)}>>")
    return f"/Outlines {root} 0 R"
