"""When a document does not fit, finds a change that would make it fit."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import product
from typing import TypeVar

from printables.errors import InputError, LayoutError
from printables.notes import Advice, Message, Option, Phrase, joined, next_sentence
from printables.paper.layout.flow import first_fit
from printables.paper.model.options import PAPERS, PER_PAGE
from printables.paper.style import Style
from printables.text import located

T = TypeVar("T")
LayOut = Callable[[Style], object]


def lay_out_or_advise(
    style: Style,
    lay_out: Callable[[Style], T],
    otherwise: str,
    instead: Iterable[tuple[Phrase, LayOut]] = (),
) -> T:
    """Lay a document out, or refuse it with changes that have been tried and do work.

    ``instead`` has other contents to try, each after the option that asks for it. ``otherwise``
    is what to say if nothing helps.
    """
    for key, sentence in style.wording.own.items():
        try:
            style.lettering.require(sentence)
        except InputError as error:
            raise located(f"{style.wording.source}, {key}", error) from None
    try:
        return lay_out(style)
    except LayoutError as error:
        cause = error
    fixes: list[str] = []
    if keys := _overlong_wording(style, lay_out):
        fixes.append(f" Shorten {' and '.join(keys)} in {style.wording.source}.")
    if change := _working((words, lay_out, other) for words, other in _changes(style)):
        fixes.append(Advice(" It fits ", change, "."))
    if other := _working((Message("with ", option), each, style) for option, each in instead):
        fixes.append(Advice(" It also fits " if change else " It fits ", other, "."))
    raise LayoutError(
        f"This does not fit on {style.paper.name}: ",
        cause.message,
        ".",
        *fixes or [next_sentence(otherwise)],
    )


def _working(tries: Iterable[tuple[str, LayOut, Style]]) -> str:
    """The words for the first that fits, or nothing."""
    try:
        return first_fit(tries, lambda each: (each[0], each[1](each[2])))[0]
    except LayoutError:
        return ""


def _changes(style: Style) -> Iterator[tuple[str, Style]]:
    """The gentlest first: large print is given up last, as somebody needs it."""
    page = style.page
    papers = {"": style.paper} | {k: paper for k, paper in PAPERS.items() if paper != style.paper}
    for large, (name, paper), per_page, one_page in product(
        dict.fromkeys((style.large_print, False)),
        papers.items(),
        [number for number in reversed(PER_PAGE) if number <= page.per_page],
        dict.fromkeys((page.one_page, False)),
    ):
        added = [Option("paper", name)] * bool(name)
        added += [Option("per-page", str(per_page))] * (per_page != page.per_page)
        dropped = [Option("one-page")] * (one_page != page.one_page)
        dropped += [Option("large-print")] * (large != style.large_print)
        words = [Message("with ", joined(" ", added))] * bool(added)
        words += [Message("without ", option) for option in dropped]
        if words:
            other = replace(page, per_page=per_page, one_page=one_page)
            yield joined(" and ", words), replace(style, paper=paper, large_print=large, page=other)


def _overlong_wording(style: Style, lay_out: LayOut) -> list[str]:
    """Starting from the built-in wording, the user's sentences that cannot be added to it."""

    def fits_with(own: dict[str, str]) -> str:
        return _working([("yes", lay_out, replace(style, wording=replace(style.wording, own=own)))])

    own, built_in = style.wording.own, style.wording.built_in
    if not own or not fits_with({}):
        return []
    kept: dict[str, str] = {}
    for key in sorted(own, key=lambda key: len(own[key]) - len(built_in[key])):
        if own[key] == built_in[key] or fits_with(kept | {key: own[key]}):
            kept[key] = own[key]
    return [key for key in own if key not in kept]
