"""Any job that prints, as its PDF or as pictures of that PDF's first pages."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import TypedDict

from printables.app.request import Reply, Request, reply, whole_number
from printables.jobs.outcome import Outcome
from printables.jobs.printing import PrintOptions
from printables.paper.layout.publication import MAX_PAGES, Publication
from printables.paper.model.marks import Filled, Page
from printables.paper.model.page_map import empty_boards
from printables.paper.svg import page_svg
from printables.text import count


class Printable(TypedDict, total=False):
    """The choices that most things to print share. Numbers are as they were typed."""

    preview: bool  # Pictures, in place of the file.
    title: str
    names: list[str]  # One for each player. Any may be blank.
    copies: str
    per_page: str
    large_print: bool
    duplex: bool
    answers: bool
    seed: int


class PagePicture(TypedDict):
    svg: str
    description: str


class Preview(TypedDict):
    pages: list[PagePicture]
    summary: str


def printed(
    request: Request[Printable], job: Callable[[PrintOptions], Outcome[object]], shown: int = 2
) -> Reply[Preview | None]:
    """A preview lays out the whole job too, so its pages, notes and refusals are the PDF's own."""
    if not request.args.get("preview"):
        return reply(job(request.printing()), None)
    laid: list[Publication] = []
    outcome = job(replace(request.printing(), preview=laid.append))
    return Reply(preview_of(laid[0], shown), notes=outcome.notes)


def preview_of(publication: Publication, shown: int) -> Preview:
    drawn: dict[int, tuple[int, Filled]] = {}  # A page that is only a copy is shown once.
    for number, each in enumerate(publication.pages, 1):
        if each.page and len(drawn) < shown:
            drawn.setdefault(id(each), (number, each))
    pages: list[PagePicture] = [
        {"svg": page_svg(publication.style, each), "description": _described(number, each.page)}
        for number, each in drawn.values()
    ]
    return {"pages": pages, "summary": count(len(publication.pages), "page")}


def copies(args: Printable, most: int = MAX_PAGES) -> int:
    return whole_number(args.get("copies", 1), "Copies", most)


def file_name(stem: str, seed: int) -> str:
    """
    >>> file_name("lessons", 0), file_name("lessons", 1)
    ('lessons.pdf', 'lessons-set-2.pdf')
    """
    return f"{stem}-set-{seed + 1}.pdf" if seed else f"{stem}.pdf"


def _described(number: int, page: Page) -> str:
    boards = Counter(diagram.position.board for diagram in empty_boards(page))
    held = " and ".join(
        f"{count(many, 'board')} of "
        + (f"{board.boxes} boxes" if board.gaps else f"{board.rows} by {board.columns} boxes")
        for board, many in boards.items()
    )
    return f"Page {number}: {held}" if held else f"Page {number}"
