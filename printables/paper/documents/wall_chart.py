"""The standings, to pin on a wall."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby

from printables.classroom.bracket import Bracket
from printables.classroom.standings import Standing, half_points
from printables.errors import LayoutError
from printables.paper.documents.advice import lay_out_or_advise
from printables.paper.documents.bracket import bracket_pages
from printables.paper.documents.printed import Printed
from printables.paper.model.marks import Align, Page
from printables.paper.parts.table import Column, table_pages
from printables.paper.pdf.document import Document
from printables.paper.style import Style

_SIZES = (24, 20, 17, 15, 13, 12, 11)
_ONE_PAGE = 50  # More pupils than this cannot fit, whatever the type.


def wall_chart_pdf(
    style: Style,
    standings: Sequence[Standing],
    *,
    title: str = "",
    after: int = 0,
    teacher: bool = False,
    brackets: Sequence[Bracket] = (),
) -> Printed:
    """``after`` is the last round with a result. Only the teacher's copy shows losses."""
    document = Document(style, title or style.wording("standings.heading"))
    for bracket in brackets:
        for page in bracket_pages(style, bracket, title):
            document.add(page)
    groups = [(group, list(members)) for group, members in groupby(standings, lambda s: s.group)]
    for group, members in groups or [("", [])]:
        lay_out = partial(
            _pages, group=group, standings=members, title=title, after=after, teacher=teacher
        )
        for page in lay_out_or_advise(style, lay_out, "Shorten the names."):
            document.add(page)
    names = [*(each.pupil for each in standings), *(each.group for each in standings), title]
    for bracket in brackets:
        names += (bracket.group, *(place.name for place in bracket.columns[0] if place))
    return Printed(document.finish(), style.lettering.blank_warnings(names))


def _figures(standings: Sequence[Standing], teacher: bool) -> dict[str, list[str]]:
    """The columns that follow the name, by the key of their title."""
    figures = {"points": [half_points(s.points) for s in standings]}
    if not teacher:
        counts = {
            "won": [s.wins for s in standings],
            "tied": [s.ties for s in standings],
            "rested": [s.byes for s in standings],
        }
        return figures | {
            key: [str(number or "") for number in column]
            for key, column in counts.items()
            if any(column)
        }
    for key in "wins", "ties", "losses", "byes":
        figures[key] = [str(getattr(s, key)) for s in standings]
    return figures | {
        "opponents": [half_points(s.opponents_points) for s in standings],
        "difference": [f"{s.box_difference:+}" if s.box_difference else "0" for s in standings],
    }


def _pages(
    style: Style, group: str, standings: list[Standing], title: str, after: int, teacher: bool
) -> list[Page]:
    """In the largest type that keeps a class on one page."""
    say, or_blank = style.wording, style.lettering.or_blank
    figures = _figures(standings, teacher)
    ranks, names = [str(s.rank) for s in standings], [or_blank(s.pupil) for s in standings]
    rows = list(zip(ranks, names, *figures.values(), strict=True))

    def column(key: str, cells: list[str]) -> Column:
        widest = "0" * max(map(len, cells), default=1) + "  "
        align: Align = "right" if teacher else "centre"
        return Column(say(f"standings.{key}"), widest, align, bold=key == "points")

    columns = [
        column("rank", ranks),
        Column(say("standings.pupil"), bold=True),
        *(column(key, cells) for key, cells in figures.items()),
    ]
    key = say("standings.order")
    if teacher:
        key += " " + say("standings.columns", **{k: say(f"standings.{k}") for k in figures})
    name = say("standings.heading")
    heading = [title, name] if or_blank(title) else [name, say("sheet.title")]
    heading += [say("standings.teacher")] * teacher
    parts = [style.quoted(group)] if or_blank(group) else []
    parts += [say("standings.after", round=after)] if after else []
    notes = ["  ·  ".join(parts)] if parts else []
    blocks = [[row] for row in rows]
    at_size = partial(table_pages, style, tuple(heading), notes, columns, blocks, key=key)
    for size in _SIZES if len(rows) < _ONE_PAGE else ():
        with suppress(LayoutError):  # Smaller type may yet fit.
            if len(pages := at_size(size)) == 1:
                return pages
    return at_size(10)
