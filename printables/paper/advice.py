"""When a layout does not fit, finds a change that would make it fit."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from typing import TypeVar

from printables.errors import InputError, LayoutError
from printables.paper.options import PER_PAGE
from printables.paper.papers import PAPERS
from printables.paper.style import Style
from printables.text import located

T = TypeVar("T")


def fitted(style: Style, lay_out: Callable[[Style], T], last_resort: str) -> T:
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

    fixes = []
    if keys := _overlong_wording(style, fits):
        fixes.append(f"Shorten {' and '.join(keys)} in {style.wording.source}.")
    if change := next((words for words, other in _changes(style) if fits(other)), None):
        fixes.append(f"It fits {change}.")
    raise LayoutError(
        f"This does not fit on {style.paper.name}: {cause}. {' '.join(fixes) or last_resort}"
    )


def _changes(style: Style) -> Iterator[tuple[str, Style]]:
    """The gentlest first: large print is given up last, as somebody needs it."""
    papers = {"": style.paper} | {
        name: paper for name, paper in PAPERS.items() if paper != style.paper
    }
    fewer = [number for number in reversed(PER_PAGE) if number <= style.per_page]
    for large, (name, paper), per_page in product(
        dict.fromkeys((style.large_print, False)), papers.items(), fewer
    ):
        flags = [f"--paper {name}"] if name else []
        if per_page != style.per_page:
            flags.append(f"--per-page {per_page}")
        words = [f"with {' '.join(flags)}"] if flags else []
        if large != style.large_print:
            words.append("without --large-print")
        if words:
            other = replace(style, paper=paper, per_page=per_page, large_print=large)
            yield " and ".join(words), other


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
