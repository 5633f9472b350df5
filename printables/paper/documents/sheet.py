"""The sheet: a page for each board, blank or with two names."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printables.errors import InputError
from printables.notes import Advice, Note, Option
from printables.paper.board_page.pages import pair_pages, seat_texts, seated_names, title_of
from printables.paper.documents.advice import fit_or_advise
from printables.paper.documents.printed import Printed
from printables.paper.model.marks import Page, Texts
from printables.paper.model.options import PageOptions
from printables.paper.model.page_map import Placed, board_maps
from printables.paper.pdf.document import Document, check_page_count
from printables.paper.style import Style
from printables.progress import OnProgress, tracked


class _Sheet(NamedTuple):
    title: str
    pages: list[Page]  # Of one copy.
    texts: Texts
    notes: list[Note]


def _lay_out(style: Style, options: PageOptions, players: Sequence[str], copies: int) -> _Sheet:
    if copies < 1 or not options.boards:
        raise InputError("There is nothing to print. Ask for at least one size and one copy.")
    names, warnings = seated_names(style, players, options.players)
    lay_out = partial(pair_pages, names=names, named=all(names))
    boards, notes, games = fit_or_advise(style, options, lay_out)
    pages = [page for board in boards for page in board]
    check_page_count(len(pages) * copies, Advice(" Ask for fewer ", Option("copies"), "."))
    title = title_of(style, options)
    texts = seat_texts(names, games, options)[0]
    if options.one_page:  # The first name starts on every board, as it does with a page for each.
        texts = {key: texts[key._replace(game=0)] for key in texts}
    warnings += style.lettering.title_warnings(title)
    return _Sheet(title, pages, texts, [*notes, *warnings])


def sheet_pdf(
    style: Style, options: PageOptions, players: Sequence[str], copies: int, on_progress: OnProgress
) -> Printed:
    """The page map is that of the first copy."""
    title, pages, texts, notes = _lay_out(style, options, players, copies)
    document = Document(style, title)
    for page in pages:
        document.add_tagged(page, texts)
    for number, page in enumerate(pages if copies > 1 else (), 1):
        document.add_as_figure(page, texts, style.wording("sheet.copy_description", page=number))
    if copies > 2:
        for _ in tracked(range(copies - 2), copies - 2, "Printing", on_progress):
            document.repeat_last(len(pages))
    placed = [Placed(n, each) for n, page in enumerate(pages, 1) for each in board_maps(page)]
    return Printed(document.finish(), notes, placed)
