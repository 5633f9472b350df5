"""The standings, to pin on a wall."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby

from printables.classroom.standings import Standing, half_points
from printables.errors import LayoutError
from printables.paper.advice import fitted
from printables.paper.document import Document
from printables.paper.marks import Page, Text
from printables.paper.style import Style
from printables.paper.table import Column, table_pages

_FIGURES = ("wins", "ties", "losses", "byes", "opponents", "difference")


def wall_chart_pdf(style: Style, standings: Sequence[Standing]) -> bytes:
    document = Document(style, style.wording("standings.heading"))
    for group, members in groupby(standings, key=lambda standing: standing.group):
        lay_out = partial(_pages, group=group, standings=list(members))
        for page in fitted(style, lay_out, "Shorten the names."):
            document.add(page)
    return document.finish()


def _figures(standing: Standing) -> list[str]:
    """The cells of a row that follow the name."""
    s = standing
    difference = f"{s.box_difference:+}" if s.box_difference else "0"
    counts = map(str, (s.wins, s.ties, s.losses, s.byes))
    return [half_points(s.points), *counts, half_points(s.opponents_points), difference]


def _words(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in re.findall("[^ -]+", text)}


def _lines(page: Page) -> list[str]:
    return [line for mark in page if isinstance(mark, Text) for line in mark.lines]


def _pages(style: Style, group: str, standings: list[Standing]) -> list[Page]:
    """In the largest type that keeps a class on one page and splits no word of a name."""
    say, or_blank = style.wording, style.lettering.or_blank
    rows = [[str(each.rank), or_blank(each.pupil), *_figures(each)] for each in standings]
    widest = ["0" * max(map(len, column)) + " " for column in zip(*rows, strict=True)]
    columns = [
        Column(say("standings.rank"), widest[0], "right"),
        Column(say("standings.pupil"), bold=True),
        Column(say("standings.points"), widest[2] + " ", "right", bold=True),
        *(
            Column(say(f"standings.{key}"), w + " ", "right")
            for key, w in zip(_FIGURES, widest[3:], strict=True)
        ),
    ]
    heading = say("standings.heading"), say("sheet.title")
    notes = [or_blank(group)] if group else []
    at_size = partial(table_pages, style, heading, notes, columns, [[row] for row in rows])
    for size in (15, 13, 12, 11) if len(rows) < 50 else ():
        with suppress(LayoutError):  # Smaller type may yet fit.
            pages = at_size(size)
            if len(pages) == 1 and _words(row[1] for row in rows) <= _words(_lines(pages[0])):
                return pages
    return at_size(10)
