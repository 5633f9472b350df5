"""The public way to make a sheet."""

import warnings
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from printables.errors import InputError
from printables.game import Board, as_board
from printables.paper.options import PER_PAGE, STANDARD_BOARDS, PageOptions
from printables.paper.papers import paper_named


def render_sheet(
    *,
    sizes: Iterable[Board | str | int] = STANDARD_BOARDS,
    paper: str = "a4",
    players: Sequence[str] = (),
    title: str | None = None,
    copies: int = 1,
    record: bool = False,
    fonts: Iterable[str | PathLike[str]] = (),
    per_page: int = 1,
    large_print: bool = False,
    lang: str | None = None,
    wording: str | PathLike[str] | None = None,
) -> bytes:
    """The PDF that ``printables sheet`` writes. A name that no font has raises a UserWarning.

    >>> render_sheet(sizes=["4x5"], paper="letter", players=["Ann", "Ben"])[:5]
    b'%PDF-'
    """
    # Imported here so that the scorer does not pay for reportlab.
    from printables.paper.lettering import Lettering
    from printables.paper.sheet import sheet_pdf
    from printables.paper.style import Style
    from printables.wording import load_wording

    if isinstance(sizes, str) or isinstance(players, str):
        raise TypeError("sizes and players are lists: write sizes=['4x4'], players=['Ann'].")
    if per_page not in PER_PAGE:
        raise InputError(f"A page cannot hold {per_page} boards. Choose from {PER_PAGE}.")
    words = load_wording(lang, None if wording is None else Path(wording))
    lettering = Lettering([Path(font) for font in fonts])
    style = Style(paper_named(paper), words, lettering, large_print, per_page)
    options = PageOptions(tuple(map(as_board, sizes)), title, record)
    pdf = sheet_pdf(style, options, players, copies)
    for warning in style.lettering.warnings.values():
        warnings.warn(warning, stacklevel=2)
    return pdf
