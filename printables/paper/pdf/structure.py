"""A PDF's bookmarks, and the structure tree and metadata that make it conform to PDF/UA-1."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from printables.paper.model.marks import Element
from printables.paper.pdf.objects import PdfObjects, string


class Bookmark(NamedTuple):
    title: str
    page: int  # From 0.
    children: list["Bookmark"]


def write_outline(objects: PdfObjects, bookmarks: Sequence[Bookmark], pages: Sequence[str]) -> str:
    """Write the bookmarks, each closed, and return the catalog's entry."""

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


def write_tags(
    objects: PdfObjects, title: str, pages: Sequence[str], structure: Sequence[Sequence[Element]]
) -> str:
    """Write the tags, in reading and drawing order, and return the catalog's entries."""
    root, document = objects.new(), objects.new()

    def add(element: Element, parent: str, page: str, owners: list[str]) -> str:
        entry = objects.new()
        if element.children:
            kids = [add(child, entry.reference, page, owners) for child in element.children]
            rest = f"/K[{' '.join(kids)}]"
        else:
            rest = f"/K {len(owners)}"
            owners.append(entry.reference)
        if element.role == "L":
            rest += "/A<</O/List/ListNumbering/Decimal>>"
        if element.description:
            key = "/Alt" if element.role == "Figure" else "/ActualText"
            rest += key + string(element.description)
        return entry.write(f"<</S/{element.role}/P {parent}/Pg {page}{rest}>>")

    top, parents = [], []
    for number, (page, elements) in enumerate(zip(pages, structure, strict=True)):
        owners: list[str] = []
        top += [add(element, document.reference, page, owners) for element in elements]
        parents.append(f"{number}[{' '.join(owners)}]")
    document.write(f"<</S/Document/P {root.reference}/K[{' '.join(top)}]>>")
    tree = objects.new().write(f"<</Nums[{' '.join(parents)}]>>")
    root.write(f"<</Type/StructTreeRoot/K {document.reference}/ParentTree {tree}>>")
    xmp = _XMP.format(title=escape(title))
    metadata = objects.stream(xmp, "/Type/Metadata/Subtype/XML", may_pack=False)
    return f"/StructTreeRoot {root.reference}/MarkInfo<</Marked true>>/Metadata {metadata}"
