"""The structure tree and the metadata that make a PDF conform to PDF/UA-1."""

from collections.abc import Sequence
from html import escape

from printables.paper.model.marks import Element
from printables.paper.pdf.objects import Objects, string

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
    objects: Objects, title: str, pages: Sequence[str], structure: Sequence[Sequence[Element]]
) -> str:
    """The catalog's entries. Each page's elements are in reading and drawing order."""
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
