"""The public way to make a sheet."""

import warnings
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from printables.game import Board, as_board
from printables.paper.options import STANDARD_BOARDS, PageOptions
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
) -> bytes:
    """The PDF that ``printables sheet`` writes. A name that no font has raises a UserWarning.

    >>> render_sheet(sizes=["4x5"], paper="letter", players=["Ann", "Ben"])[:5]
    b'%PDF-'
    """
    # Imported here so that the scorer does not pay for reportlab.
    from printables.paper.lettering import Lettering
    from printables.paper.sheet import sheet_pdf
    from printables.paper.style import Style

    if isinstance(sizes, str) or isinstance(players, str):
        raise TypeError("sizes and players are lists: write sizes=['4x4'], players=['Ann'].")
    style = Style(paper_named(paper), lettering=Lettering([Path(font) for font in fonts]))
    options = PageOptions(tuple(map(as_board, sizes)), title, record)
    pdf = sheet_pdf(style, options, players, copies)
    for warning in style.lettering.warnings.values():
        warnings.warn(warning, stacklevel=2)
    return pdf
