"""Finishes a PDF as PDF/UA-1. reportlab has no tags, so pypdf adds the structure tree."""

import io
from collections.abc import Sequence
from html import escape

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
    TextStringObject,
)

from printables.paper.model.marks import Element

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


def _entries(**entries: PdfObject) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def with_tags(pdf: bytes, title: str, structure: Sequence[Sequence[Element]]) -> bytes:
    """``structure`` has each page's elements in reading order, which is also drawing order."""
    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    writer.pdf_header = "%PDF-1.7"
    root = _entries(Type=NameObject("/StructTreeRoot"))
    root_reference = writer._add_object(root)
    top = ArrayObject()
    document = writer._add_object(_entries(S=NameObject("/Document"), P=root_reference, K=top))

    def add(
        element: Element, parent: IndirectObject, page: PdfObject, owners: ArrayObject
    ) -> PdfObject:
        entry = _entries(S=NameObject(f"/{element.role}"), P=parent, Pg=page)
        reference = writer._add_object(entry)
        if element.children:
            kids = [add(child, reference, page, owners) for child in element.children]
            entry.update(_entries(K=ArrayObject(kids)))
        else:
            entry.update(_entries(K=NumberObject(len(owners))))
            owners.append(reference)
        if element.role == "L":
            entry.update(
                _entries(A=_entries(O=NameObject("/List"), ListNumbering=NameObject("/Decimal")))
            )
        if element.description:
            key = "/Alt" if element.role == "Figure" else "/ActualText"
            entry[NameObject(key)] = TextStringObject(element.description)
        return reference

    parents = ArrayObject()
    for number, (page, elements) in enumerate(zip(writer.pages, structure, strict=True)):
        assert page.indirect_reference
        owners = ArrayObject()
        top.extend(add(element, document, page.indirect_reference, owners) for element in elements)
        page.update(_entries(StructParents=NumberObject(number), Tabs=NameObject("/S")))
        parents.extend([NumberObject(number), owners])
    root.update(_entries(K=document, ParentTree=writer._add_object(_entries(Nums=parents))))
    metadata = StreamObject()
    metadata.set_data(_XMP.format(title=escape(title)).encode())
    metadata.update(_entries(Type=NameObject("/Metadata"), Subtype=NameObject("/XML")))
    writer.root_object.update(
        _entries(
            StructTreeRoot=root_reference,
            MarkInfo=_entries(Marked=BooleanObject(True)),
            Metadata=writer._add_object(metadata),
        )
    )
    writer.write(out := io.BytesIO())
    return out.getvalue()
