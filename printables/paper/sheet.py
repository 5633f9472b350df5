"""The sheet: a page for each board, blank or with two names."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import product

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

LAST_RESORT = "Choose a smaller --size, or a shorter title or names."


def title_of(style: Style, options: PageOptions) -> str:
    return tidy_name(options.title or "", "title") or style.wording("sheet.title")


def printed_title(style: Style, options: PageOptions) -> str:
    usual = style.wording("sheet.title")
    return style.lettering.or_blank(title_of(style, options)) or usual


def board_pages(
    style: Style, options: PageOptions, names: Collection[str], stamps: Collection[str] = ()
) -> list[list[Page]]:
    """For each board, its page and any that follow it."""
    title = printed_title(style, options)
    briefs = {board: Brief(board, title, options.record, names, stamps) for board in options.boards}
    pages = {board: lay_out(style, brief) for board, brief in briefs.items()}
    return [pages[board] for board in options.boards]


def seat_texts(one: str, other: str, per_page: int) -> list[dict[str, str]]:
    """What fills a page's slots when ``one`` starts on its first board, and when ``other`` does.

    On a page of several boards, they take turns to start.
    """
    seats = list(zip((one, other), initials(one, other), strict=True))
    texts: list[dict[str, str]] = [{}, {}]
    for starter, cell, order in product((0, 1), range(per_page), (0, 1)):
        name, initial = seats[(starter + cell + order) % 2]
        texts[starter] |= {
            f"{PLAYERS[order]} {cell}": name,
            f"{PLAYERS[order]} initial {cell}": initial,
        }
    return texts


def sheet_pdf(style: Style, options: PageOptions, players: Sequence[str], copies: int) -> bytes:
    if len(players) > 2:
        raise InputError(f"A game has two players, not {len(players)}. Give at most two names.")
    if copies < 1 or not options.boards:
        raise InputError("There is nothing to print. Ask for at least one size and one copy.")
    first, second, *_ = (style.lettering.or_blank(tidy_name(name)) for name in (*players, "", ""))
    boards = fitted(
        style, partial(board_pages, options=options, names=(first, second)), LAST_RESORT
    )
    pages = [page for board in boards for page in board]
    check_page_count(len(pages) * copies, "Ask for fewer --copies.")
    document = Document(style, title_of(style, options))
    texts, _ = seat_texts(first, second, style.per_page)
    for page in pages:
        document.add_tagged(page, texts)
    templates = [document.template(page) for page in pages] if copies > 1 else []
    for _, (number, template) in product(range(copies - 1), enumerate(templates, 1)):
        document.add_tagged_copy(
            template, texts, style.wording("sheet.copy_description", page=number)
        )
    return document.finish()
