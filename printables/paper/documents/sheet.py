"""The sheet: a page for each board, blank or with the players' names."""

from collections.abc import Iterator, Sequence
from itertools import repeat

from printables.notes import Note
from printables.paper.board_page.pages import (
    Players,
    board_pages,
    resolved,
    seat_texts,
    seated_names,
)
from printables.paper.layout.publication import Handout
from printables.paper.model.options import BoardChoice
from printables.paper.style import Style


def sheet(
    style: Style, boards: Sequence[BoardChoice], given: Sequence[str], count: int, copies: int
) -> Iterator[Handout | Note]:
    """Each copy is for one table of ``count`` players."""
    names = seated_names(style, given, count)
    players = Players(count, names, named=all(names))
    laid = board_pages(style, resolved(style, boards, players), players)
    texts = seat_texts(style, names, laid.games)[0]
    if style.page.one_page:  # The first name starts every board, as with a page for each.
        texts = {key: texts[key._replace(game=0)] for key in texts}
    pages = [page for index in range(len(laid.boards)) for page in laid.filled(index, texts)]
    yield from laid.notes
    yield from repeat(Handout(pages), copies)
