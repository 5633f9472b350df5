"""The sheet: a page for each board, blank or with two names."""

from collections.abc import Collection, Sequence
from functools import partial

from printables.errors import InputError
from printables.game import PLAYERS
from printables.paper.advice import fitted
from printables.paper.document import Document, check_page_count
from printables.paper.initials import initials
from printables.paper.layout import Brief, lay_out
from printables.paper.marks import Page
from printables.paper.options import PageOptions
from printables.paper.style import Style
from printables.text import tidy_name


def title_of(style: Style, options: PageOptions) -> str:
    return tidy_name(options.title or "", "title") or style.wording("sheet.title")


def printed_title(style: Style, options: PageOptions) -> str:
    return style.lettering.or_blank(title_of(style, options))


def board_pages(
    style: Style, options: PageOptions, names: Collection[str], stamps: Collection[str] = ()
) -> list[list[Page]]:
    """For each board, its page and any that follow it."""
    title = printed_title(style, options)
    pages = {}
    for board in dict.fromkeys(options.boards):
        brief = Brief(board, title, options.record, names, stamps)
        last_resort = "Choose a smaller --size, or a shorter title or names."
        pages[board] = fitted(f"A {board} board", style, partial(lay_out, brief=brief), last_resort)
    return [pages[board] for board in options.boards]


def seat_texts(one: str, other: str, cell: int = 0) -> list[dict[str, str]]:
    """What fills one board's slots when ``one`` starts, and when ``other`` does."""
    seats = list(zip((one, other), initials(one, other), strict=True))
    keys = [f"{player} {part}{cell}" for player in PLAYERS for part in ("", "initial ")]
    return [dict(zip(keys, first + second, strict=True)) for first, second in (seats, seats[::-1])]


def sheet_pdf(style: Style, options: PageOptions, players: Sequence[str], copies: int) -> bytes:
    if len(players) > 2:
        raise InputError(f"A game has two players, not {len(players)}. Give at most two names.")
    if copies < 1 or not options.boards:
        raise InputError("There is nothing to print. Ask for at least one size and one copy.")
    first, second, *_ = (style.lettering.or_blank(tidy_name(name)) for name in (*players, "", ""))
    pages = [page for board in board_pages(style, options, (first, second)) for page in board]
    check_page_count(len(pages) * copies, "Ask for fewer --copies.")
    document = Document(style, title_of(style, options))
    templates = [document.template(page) for page in pages]
    texts, _ = seat_texts(first, second)
    for template in templates * copies:
        document.add_copy(template, texts)
    return document.finish()
