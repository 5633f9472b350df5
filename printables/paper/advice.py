"""When a layout does not fit, finds a change that would make it fit."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from printables.errors import LayoutError
from printables.paper.papers import PAPERS
from printables.paper.style import Style

T = TypeVar("T")


def fitted(what: str, style: Style, lay_out: Callable[[Style], T], last_resort: str) -> T:
    """Lay something out, or refuse it with a change that has been tried and does work."""
    try:
        return lay_out(style)
    except LayoutError as error:
        fix = next((fix for fix, other in _changes(style) if fits(lay_out, other)), last_resort)
        raise LayoutError(f"{what} does not fit on {style.paper.name}: {error}. {fix}") from None


def fits(lay_out: Callable[[T], object], option: T) -> bool:
    try:
        lay_out(option)
    except LayoutError:
        return False
    return True


def _changes(style: Style) -> Iterator[tuple[str, Style]]:
    for name, paper in PAPERS.items():
        if paper != style.paper:
            yield f"It fits on {paper.name}: use --paper {name}.", replace(style, paper=paper)
