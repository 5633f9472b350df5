"""Arranges one board's pages: tries each sensible way, and keeps the one that plays best."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import NamedTuple

from printables.errors import LayoutError
from printables.notes import Note, note
from printables.paper.board_page.arrangements import EASY_SPACING, Arrangement, tiers
from printables.paper.board_page.following import following_pages
from printables.paper.board_page.one_game import game_marks
from printables.paper.board_page.rooms import BETWEEN, at_foot
from printables.paper.board_page.spec import BoardPageSpec, board_masthead
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import Frame, Mark, Page, rule
from printables.paper.parts.how_to_play import rules_panel
from printables.paper.style import GAP, Style


class Fit(NamedTuple):
    arrangement: Arrangement
    spacing: float


class BoardPages(NamedTuple):
    pages: list[Page]  # The board's own, and any that follow it.
    notes: list[Note]


def lay_out(style: Style, spec: BoardPageSpec) -> BoardPages:
    """Raises LayoutError if nothing fits."""
    try:
        top, area = board_masthead(style, spec)
        best, marks = _arrange(style, spec, area)
        logs, rules = best.log == "apart", best.rules == "apart"
        after = following_pages(style, [spec] * style.per_page, top, area, logs=logs, rules=rules)
    except LayoutError as error:
        raise LayoutError(f"for the {spec.board} board, {error}") from None
    lost = note(f"There is no room for the rules on the page of {spec.board} boards.")
    return BoardPages([top + marks, *after], [lost] if best.rules == "nowhere" else [])


def _arrange(style: Style, spec: BoardPageSpec, area: Rect) -> tuple[Arrangement, list[Mark]]:
    """The best arrangement, and what it puts under the masthead."""
    inset = GAP / 2 if style.per_page > 1 else 0

    @cache
    def rules_below(body: float) -> tuple[list[Mark], Rect]:
        return at_foot(partial(rules_panel, style, [spec.board], size=body, named=spec.named), area)

    def cells(way: Arrangement) -> list[Rect]:
        room = rules_below(way.body)[1] if way.rules == "below" else area
        return room.cells(way.columns, style.per_page // way.columns, BETWEEN)

    # The cells are alike, so the first stands for them all.
    best = _best(
        style, spec, lambda way: game_marks(style, spec, way, cells(way)[0].inset(inset), 0)[1]
    )
    marks: list[Mark] = []
    for number, cell in enumerate(cells(best)):
        if style.per_page > 1:
            marks.append(Frame(cell, style.sizes.line * 0.7))
        marks += game_marks(style, spec, best, cell.inset(inset), number)[0]
    if best.rules == "below":
        rules, room = rules_below(best.body)
        marks += rules
        if best.log != "below" and style.per_page == 1:
            marks.append(rule(room, room.bottom + GAP * 0.4))
    return best, marks


def _best(
    style: Style, spec: BoardPageSpec, spacing: Callable[[Arrangement], float]
) -> Arrangement:
    failure = LayoutError()
    for arrangements, shares in tiers(style, spec.board, spec.record):
        fitting = []
        for arrangement in arrangements:
            try:
                fitting.append(_roomiest((arrangement._replace(share=s) for s in shares), spacing))
            except LayoutError as error:
                failure = error
            if fitting and fitting[0].spacing >= EASY_SPACING and not spec.record:
                break  # It has the largest type, and nothing needs to give.
        if fitting:
            widest = max(each.spacing for each in fitting)
            enough = max(0.85 * widest, min(widest, EASY_SPACING))
            return next(each.arrangement for each in fitting if each.spacing >= enough)
    raise failure


def _roomiest(ways: Iterable[Arrangement], spacing: Callable[[Arrangement], float]) -> Fit:
    """The names give up room only for a board that is plainly larger."""
    fitting, failures = [], []
    for way in ways:
        try:
            fitting.append(Fit(way, spacing(way)))
        except LayoutError as error:
            failures.append(error)
    if not fitting:
        raise failures[0]
    widest = max(each.spacing for each in fitting)
    return next(each for each in fitting if each.spacing >= 0.95 * widest)
