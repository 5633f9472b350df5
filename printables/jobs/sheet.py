"""Print boards with the rules on them."""

from collections.abc import Sequence
from functools import partial

from printables.errors import InputError
from printables.jobs.outcome import Outcome, gathering_notes
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.paper.board_page.pages import last_resort
from printables.paper.documents.sheet import sheet
from printables.paper.layout.publication import Publication, publish
from printables.paper.model.options import STANDARD_BOARDS, BoardChoice, PageOptions, player_count
from printables.progress import OnProgress, unwatched


def print_sheet(
    *,
    boards: Sequence[BoardChoice] = STANDARD_BOARDS,
    names: Sequence[str] = (),
    players: int | None = None,
    copies: int = 1,
    page: PageOptions = PageOptions(),
    printing: PrintOptions = PrintOptions(),
    output: str = "dots-and-boxes.pdf",
    existing: Existing = nothing_there,
    on_progress: OnProgress = unwatched,
) -> Outcome[Publication]:
    with gathering_notes() as notes:
        if copies < 1 or not boards:
            raise InputError("There is nothing to print. Ask for at least one size and one copy.")
        notes += printing.notes
        style, count = printing.style(page), player_count(names, players)
        document = partial(sheet, boards=boards, given=names, count=count, copies=copies)
        printed = publish(
            style, document, style.wording("sheet.title"), otherwise=last_resort(page)
        )
        files = safe_to_write({output: printing.pdf(printed, on_progress)}, existing)
        return Outcome(printed, files, notes=[*notes, *printed.notes])
