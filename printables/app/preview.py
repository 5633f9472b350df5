"""Any job that prints, as its PDF or as pictures of that PDF's first pages."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import TypedDict

from printables.app.request import Reply, Request, reply, whole_number
from printables.jobs.outcome import Outcome
from printables.jobs.printing import PrintOptions
from printables.paper.model.marks import Page, Texts
from printables.paper.model.page_map import empty_boards
from printables.paper.pdf.document import MAX_PAGES
from printables.paper.style import Style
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
    """A preview runs the whole job too, so its pages, notes and refusals are the PDF's own."""
    args = request.args
    per_page = args.get("per_page", "")
    printing = request.printing(
        args.get("large_print", False), int(per_page) if per_page.isdigit() else 1
    )
    if not args.get("preview"):
        return reply(job(printing), None)
    first: dict[int, tuple[Style, Page, Texts]] = {}
    total = 0

    def on_page(style: Style, page: Page, texts: Texts) -> None:
        nonlocal total
        total += 1
        if page and len(first) < shown:
            first[total] = style, page, texts

    outcome = job(replace(printing, on_page=on_page))
    pages: list[PagePicture] = [
        {"svg": page_svg(style, page, texts), "description": _described(number, page)}
        for number, (style, page, texts) in first.items()
    ]
    return Reply({"pages": pages, "summary": count(total, "page")}, notes=outcome.notes)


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
