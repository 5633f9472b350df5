"""Sheets to print: plain boards, and picture boards."""

from printables.app.preview import Preview, Printable, copies, printed
from printables.app.request import Reply, Request, whole_number
from printables.errors import InputError
from printables.game import MAX_SIDE, Board
from printables.jobs.sheet import print_sheet
from printables.paper.model.options import (
    PER_PAGE,
    STANDARD_BOARDS,
    BoardChoice,
    PageOptions,
    parse_size,
)
from printables.shapes import SHAPES


class BoardPages(Printable, total=False):
    junior: bool
    rules: bool
    record: bool
    number_lines: bool


class SheetChoices(BoardPages, total=False):
    size: str  # Empty for the usual two, or "other" for these:
    rows: str
    columns: str


class PictureChoices(BoardPages):
    shapes: list[str]
    own_shape: str


def pdf(request: Request[SheetChoices]) -> Reply[Preview | None]:
    args = request.args
    size = args.get("size")
    if size == "other":
        rows = whole_number(args["rows"], "Boxes down", MAX_SIDE)
        size = f"{rows}x{whole_number(args['columns'], 'Boxes across', MAX_SIDE)}"
    boards = (parse_size(size),) if size else STANDARD_BOARDS
    return _boards(request, boards, "dots-and-boxes.pdf")


def pictures(request: Request[PictureChoices]) -> Reply[Preview | None]:
    shapes = [each for each in (*request.args["shapes"], request.args["own_shape"]) if each.strip()]
    if not shapes:
        raise InputError("Choose at least one picture.")
    return _boards(request, tuple(map(Board.shaped, shapes)), "picture-boards.pdf")


def chosen_boards(size: str) -> list[BoardChoice]:
    """The board with this size or this picture's name, or none for an empty choice."""
    return [Board.shaped(size) if size in SHAPES else parse_size(size)] if size else []


def page_options(args: BoardPages) -> PageOptions:
    per_page = args.get("per_page") or str(PageOptions.per_page)
    one_page = per_page == "all"
    return PageOptions(
        args.get("title", PageOptions.title),
        junior=args.get("junior", PageOptions.junior),
        rules=args.get("rules", PageOptions.rules),
        record=args.get("record", PageOptions.record),
        per_page=1 if one_page else whole_number(per_page, "Boards on a page", max(PER_PAGE)),
        one_page=one_page,
        number_lines=args.get("number_lines", PageOptions.number_lines),
    )


def _boards(
    request: Request[BoardPages], boards: tuple[BoardChoice, ...], output: str
) -> Reply[Preview | None]:
    args = request.args
    return printed(
        request,
        lambda printing: print_sheet(
            boards=boards,
            names=args.get("names", []),
            copies=copies(args),
            page=page_options(args),
            printing=printing,
            output=output,
            on_progress=request.on_progress,
        ),
        shown=6,
    )
