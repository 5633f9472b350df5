"""A publication as a tagged PDF."""

from functools import cache
from itertools import count

from printables.paper.layout.publication import Publication
from printables.paper.pdf.objects import PdfObjects, string
from printables.paper.pdf.pen import PdfPen
from printables.paper.pdf.structure import StructureTree, write_outline
from printables.paper.pdf.tagging import Template, draw_tagged
from printables.progress import OnProgress, tracked


def write_pdf(publication: Publication, on_progress: OnProgress) -> bytes:
    style, objects = publication.style, PdfObjects()
    pen, structure = PdfPen(objects, style.paper, style.lettering), StructureTree(objects)
    tree, pages = objects.reserve(), list[int]()
    templates: dict[int, Template | None] = {}  # By page, once it has come twice.
    box = f"/MediaBox[0 0 {style.paper.width:.4f} {style.paper.height:.4f}]"

    @cache  # Pages that are drawn alike share their drawing.
    def stored(content: str) -> str:
        return f"{objects.stream(content.encode())} 0 R"

    filled = publication.pages
    for page, texts, extra, _ in tracked(filled, len(filled), "Printing", on_progress):
        if id(page) in templates:
            template = templates[id(page)] = templates[id(page)] or Template(pen, page)
            elements = template.draw_copy(texts, extra)
            content, forms = pen.lift()
            contents, forms = (
                f"[{stored(template.content)} {stored(content)}]",
                template.forms + forms,
            )
        else:
            templates[id(page)] = None
            elements = draw_tagged(pen, [*page, *extra], texts, count())
            content, forms = pen.lift()
            contents = stored(content)
        pages.append(
            objects.add(
                f"<</Type/Page/Parent {tree} 0 R{box}/Contents {contents}"
                f"/Resources {pen.resources(forms)} 0 R/StructParents {len(pages)}/Tabs/S>>"
            )
        )
        structure.add_page(pages[-1], elements)
    pen.embed_fonts()
    kids = " ".join([f"{page} 0 R" for page in pages])
    objects.put(tree, f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>")
    # Left unsaid, it would be the printer's default, which in a school may be two-sided.
    sides = f"DuplexFlip{publication.flip.title()}Edge" if style.duplex else "Simplex"
    catalog = (
        f"/Pages {tree} 0 R/Lang{string(style.wording('language'))}"
        f"/ViewerPreferences<</PrintScaling/None/DisplayDocTitle true/Duplex/{sides}>>"
        + write_outline(objects, publication.bookmarks, pages)
        + structure.finish(publication.title)
    )
    return objects.finish(catalog, publication.title, style.wording("sheet.title"))
