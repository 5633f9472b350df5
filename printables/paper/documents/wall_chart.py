"""The standings, to pin on a wall."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby

from printables.classroom.standings import Standing, half_points
from printables.errors import LayoutError
from printables.paper.documents.advice import lay_out_or_advise
from printables.paper.documents.printed import Printed
from printables.paper.model.marks import Page
from printables.paper.parts.table import Column, table_pages
from printables.paper.pdf.document import Document
from printables.paper.style import Style

_FIGURES = ("wins", "ties", "losses", "byes", "opponents", "difference")


def wall_chart_pdf(style: Style, standings: Sequence[Standing]) -> Printed:
    document = Document(style, style.wording("standings.heading"))
    for group, members in groupby(standings, key=lambda standing: standing.group):
        lay_out = partial(_pages, group=group, standings=list(members))
        for page in lay_out_or_advise(style, lay_out, "Shorten the names."):
            document.add(page)
    names = [*(each.pupil for each in standings), *(each.group for each in standings)]
    return Printed(document.finish(), style.lettering.blank_warnings(names))


def _figures(standing: Standing) -> list[str]:
    """The cells of a row that follow the name."""
    s = standing
    difference = f"{s.box_difference:+}" if s.box_difference else "0"
    counts = map(str, (s.wins, s.ties, s.losses, s.byes))
    return [half_points(s.points), *counts, half_points(s.opponents_points), difference]


def _pages(style: Style, group: str, standings: list[Standing]) -> list[Page]:
    """In the largest type that keeps a class on one page."""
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
            if len(pages := at_size(size)) == 1:
                return pages
    return at_size(10)
