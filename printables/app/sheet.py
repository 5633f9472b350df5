"""Sheets to print: plain boards, and picture boards."""

from printables.app.preview import Preview, Printable, copies, printed
from printables.app.request import Reply, Request, whole_number
from printables.errors import InputError
from printables.game import MAX_SIDE, Board
from printables.jobs.sheet import print_sheet
from printables.paper.model.options import STANDARD_BOARDS, PageOptions, player_count


class BoardPages(Printable, total=False):
    junior: bool
    rules: bool
    record: bool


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
    boards = (Board.parse(size),) if size else STANDARD_BOARDS
    return _boards(request, boards, "dots-and-boxes.pdf")


def pictures(request: Request[PictureChoices]) -> Reply[Preview | None]:
    shapes = [each for each in (*request.args["shapes"], request.args["own_shape"]) if each.strip()]
    if not shapes:
        raise InputError("Choose at least one picture.")
    return _boards(request, tuple(map(Board.shaped, shapes)), "picture-boards.pdf")


def _boards(
    request: Request[BoardPages], boards: tuple[Board, ...], output: str
) -> Reply[Preview | None]:
    args = request.args
    names = args.get("names", [])
    pages = PageOptions(
        boards,
        args.get("title"),
        record=args.get("record", False),
        one_page=args.get("per_page") == "all",
        rules=args.get("rules", True),
        junior=args.get("junior", False),
        players=player_count(names),
    )
    return printed(
        request,
        lambda printing: print_sheet(
            players=names,
            copies=copies(args),
            pages=pages,
            printing=printing,
            output=output,
            on_progress=request.on_progress,
        ),
        shown=6,
    )
