"""Print boards with the rules on them."""

from collections.abc import Sequence

from printables.jobs.outcome import Outcome, gathering_notes
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.paper.documents.sheet import sheet_pdf
from printables.paper.model.options import PageOptions
from printables.paper.model.page_map import Placed
from printables.progress import OnProgress, unwatched


def print_sheet(
    *,
    players: Sequence[str] = (),
    copies: int = 1,
    pages: PageOptions = PageOptions(),
    printing: PrintOptions = PrintOptions(),
    output: str = "dots-and-boxes.pdf",
    existing: Existing = nothing_there,
    on_progress: OnProgress = unwatched,
) -> Outcome[Sequence[Placed]]:
    with gathering_notes() as notes:
        notes += printing.notes
        printed = sheet_pdf(printing.style(), pages, players, copies, on_progress)
        files = safe_to_write({output: printed.pdf}, existing)
        return Outcome(printed.boards, files, notes=[*notes, *printed.notes])
