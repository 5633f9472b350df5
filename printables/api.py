"""The public functions that make a sheet and check games."""

import warnings
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from printables.game import Board, as_board, check_players
from printables.paper.model.options import STANDARD_BOARDS, PageOptions, parse_size
from printables.records.reading import read_games
from printables.records.verdict import Verdict, judge
from printables.system.disk import read_file, read_font
from printables.system.fonts import installed_fonts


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
    """The PDF that ``printables sheet`` writes. Each of its notes raises a UserWarning.

    >>> render_sheet(sizes=["4x5"], paper="letter", players=["Ann", "Ben"])[:5]
    b'%PDF-'
    """
    # Imported here so that the scorer does not pay for reportlab.
    from printables.jobs.printing import PrintOptions
    from printables.jobs.sheet import print_sheet

    if isinstance(sizes, str) or isinstance(players, str):
        raise TypeError("sizes and players are lists: write sizes=['4x4'], players=['Ann'].")
    printing = PrintOptions(
        paper=paper,
        language=lang,
        wording_file=None if wording is None else read_file(Path(wording)),
        fonts=[read_font(Path(font)) for font in fonts],
        installed_fonts=installed_fonts,
        large_print=large_print,
    )
    outcome = print_sheet(
        boards=[parse_size(each) if isinstance(each, str) else as_board(each) for each in sizes],
        names=players,
        copies=copies,
        page=PageOptions(title or "", record=record, per_page=per_page),
        printing=printing,
    )
    for note in outcome.notes:
        warnings.warn(str(note.text), stacklevel=2)
    [pdf] = outcome.files.values()
    return pdf


def verify(text: str, *, size: Board | str | int | None = None, players: int = 2) -> list[Verdict]:
    """Judge every game in a record. ``size`` and ``players`` serve where a game does not say.

    A faulty or unreadable game is a verdict like any other, and raises nothing.

    >>> [game] = verify("Size: 1x1\\nScore: 0-1\\na1-b1 a2-b2 a1-a2 b1-b2")
    >>> game.verdict, game.score, game.winner
    ('verified', (0, 1), 'second')
    """
    board = None if size is None else as_board(size)
    return [judge(record, board) for record in read_games(text, "text", check_players(players))]
