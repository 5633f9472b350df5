"""When a layout does not fit, finds a change that would make it fit."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from typing import TypeVar

from printables.errors import InputError, LayoutError
from printables.notes import Advice, Message, Option, joined, next_sentence
from printables.paper.board_page.pages import last_resort
from printables.paper.model.options import PAPERS, PER_PAGE, PageOptions
from printables.paper.style import Style
from printables.text import located

T = TypeVar("T")


def lay_out_or_advise(style: Style, lay_out: Callable[[Style], T], otherwise: str) -> T:
    """Lay a job out, or refuse it with a change that has been tried and does work."""
    for key, sentence in style.wording.own.items():
        try:
            style.lettering.require(sentence)
        except InputError as error:
            raise located(f"{style.wording.source}, {key}", error) from None
    try:
        return lay_out(style)
    except LayoutError as error:
        cause = error

    def fits(other: Style) -> bool:
        try:
            lay_out(other)
        except LayoutError:
            return False
        return True

    fixes: list[str] = []
    if keys := _overlong_wording(style, fits):
        fixes.append(f" Shorten {' and '.join(keys)} in {style.wording.source}.")
    if change := next((words for words, other in _changes(style) if fits(other)), None):
        fixes.append(Advice(" It fits ", change, "."))
    raise LayoutError(
        f"This does not fit on {style.paper.name}: {cause}.", *fixes or [next_sentence(otherwise)]
    )


def fit_or_advise(
    style: Style, options: PageOptions, lay_out: Callable[[Style, PageOptions], T]
) -> T:
    """The same for a pair's pages, where the page options may be what has to give."""
    if options.one_page and style.per_page > 1:
        raise InputError(
            Advice(
                "Use ",
                Option("one-page"),
                " for one board of each size on a page, or ",
                Option("per-page"),
                " for several of one size, not both.",
            ),
        )
    try:
        return lay_out_or_advise(style, lambda other: lay_out(other, options), last_resort(options))
    except LayoutError as error:
        if not options.one_page:
            raise
        refusal = error
    apart = replace(options, one_page=False)
    try:
        lay_out(style, apart)
    except LayoutError:
        raise refusal from None
    raise LayoutError(refusal.message, Advice(" Or leave out ", Option("one-page"), "."))


def _changes(style: Style) -> Iterator[tuple[str, Style]]:
    """The gentlest first: large print is given up last, as somebody needs it."""
    papers = {"": style.paper} | {
        name: paper for name, paper in PAPERS.items() if paper != style.paper
    }
    fewer = [number for number in reversed(PER_PAGE) if number <= style.per_page]
    for large, (name, paper), per_page in product(
        dict.fromkeys((style.large_print, False)), papers.items(), fewer
    ):
        options = [Option("paper", name)] if name else []
        if per_page != style.per_page:
            options.append(Option("per-page", str(per_page)))
        words = [Message("with ", joined(" ", options))] if options else []
        if large != style.large_print:
            words.append(Message("without ", Option("large-print")))
        if words:
            other = replace(style, paper=paper, per_page=per_page, large_print=large)
            yield joined(" and ", words), other


def _overlong_wording(style: Style, fits: Callable[[Style], bool]) -> list[str]:
    """Starting from the built-in wording, the user's sentences that cannot be added to it."""

    def fits_with(own: dict[str, str]) -> bool:
        return fits(replace(style, wording=replace(style.wording, own=own)))

    own, built_in = style.wording.own, style.wording.built_in
    if not own or not fits_with({}):
        return []
    kept: dict[str, str] = {}
    for key in sorted(own, key=lambda key: len(own[key]) - len(built_in[key])):
        if own[key] == built_in[key] or fits_with(kept | {key: own[key]}):
            kept[key] = own[key]
    return [key for key in own if key not in kept]
