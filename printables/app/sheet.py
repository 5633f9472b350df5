"""The screen that prints a sheet."""

from collections import Counter
from typing import Any

from printables.app.request import Reply, Request, reply, whole_number
from printables.game import MAX_SIDE, Board
from printables.jobs.sheet import preview_sheet, print_sheet
from printables.paper.documents.sheet import Picture
from printables.paper.model.options import STANDARD_BOARDS, PageOptions
from printables.paper.pdf.document import MAX_PAGES
from printables.text import count


def first_previews() -> dict[str, Any]:
    """The preview of the untouched sheet, for each paper."""
    return {
        paper: preview(Request({"paper": paper}, lambda step: None)).data
        for paper in ("a4", "letter")
    }


def pdf(request: Request) -> Reply:
    return reply(print_sheet(**_choices(request), on_progress=request.on_progress))


def preview(request: Request) -> Reply:
    choices = _choices(request)
    outcome = preview_sheet(**choices)
    pictures, copies = outcome.result, choices["copies"]
    pages = [
        {"svg": picture.svg, "description": f"Page {n} of {len(pictures)}: {_contents(picture)}"}
        for n, picture in enumerate(pictures, 1)
    ]
    summary = count(len(pages), "page")
    if copies > 1:
        summary = f"{copies:,} copies of {summary}: {copies * len(pages):,} pages in all"
    return reply(outcome, pages=pages, summary=summary)


def _choices(request: Request) -> dict[str, Any]:
    boards = tuple(
        Board(
            whole_number(rows, "Boxes down", MAX_SIDE),
            whole_number(columns, "Boxes across", MAX_SIDE),
        )
        for rows, columns in request.get("boards", [])
    )
    return {
        "players": request.get("players", []),
        "copies": whole_number(request.get("copies", 1), "Copies", MAX_PAGES),
        "pages": PageOptions(
            boards or STANDARD_BOARDS,
            request.get("title"),
            request.get("record", False),
            request.get("one_page", False),
        ),
        "printing": request.printing(),
    }


def _contents(picture: Picture) -> str:
    boards = [
        f"{count(number, 'board')} of {board.rows} by {board.columns} boxes"
        for board, number in Counter(picture.boards).items()
    ]
    return " and ".join(boards) or "the rules or the log of moves, continued"
