"""The standings, to pin on a wall."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import NamedTuple

from printables.classroom.knockout import brackets
from printables.classroom.model import Labels, Round, Tournament
from printables.classroom.standings import Standing, half_points
from printables.errors import LayoutError
from printables.paper.documents.advice import lay_out_or_advise
from printables.paper.documents.bracket import bracket_pages
from printables.paper.documents.printed import Printed
from printables.paper.model.geometry import MM
from printables.paper.model.marks import Align, Page, TextStyle
from printables.paper.parts.table import Column, table_pages
from printables.paper.pdf.document import Document
from printables.paper.style import Style

_SIZES = (24, 20, 17, 15, 13, 12, 11)
_ONE_PAGE = 50  # More pupils than this cannot fit, whatever the type.


class _Chart(NamedTuple):
    """One group's part of the chart."""

    title: str
    group: str
    standings: list[Standing]
    labels: Labels
    rounds: list[Round]  # Those that have a result.
    teacher: bool


def wall_chart_pdf(
    style: Style,
    tournament: Tournament,
    standings: Sequence[Standing],
    labels: Labels,
    title: str = "",
    *,
    teacher: bool = False,
) -> Printed:
    """Any brackets, and then each group's table. Only the teacher's copy shows losses."""
    document = Document(style, title or style.wording("standings.heading"))
    names = [*(labels[each.id] for each in standings), *(each.group for each in standings), title]
    for bracket in brackets(tournament, labels):
        names += (bracket.group, *(each.name for each in bracket.columns[0] if each))
        for page in bracket_pages(style, bracket, title):
            document.add(page)
    begun = [each for each in tournament.rounds if any(game.has_result for game in each.games)]
    groups = [(group, list(members)) for group, members in groupby(standings, lambda s: s.group)]
    for group, members in groups or [("", [])]:
        chart = _Chart(title, group, members, labels, begun, teacher)
        for page in lay_out_or_advise(style, partial(_pages, chart=chart), " Shorten the names."):
            document.add(page)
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


def _pages(style: Style, chart: _Chart) -> list[Page]:
    say, or_blank = style.wording, style.lettering.or_blank
    title, group, standings, labels, rounds, teacher = chart
    figures = _figures(standings, teacher)
    ranks, names = [str(s.rank) for s in standings], [or_blank(labels[s.id]) for s in standings]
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
    if any(round.knockout for round in rounds):
        key = f"{say('standings.knockout')} {key}"
    if teacher:
        key += " " + say("standings.columns", **{k: say(f"standings.{k}") for k in figures})
    name = say("standings.heading")
    heading: tuple[str, ...] = (title, name) if or_blank(title) else (name, say("sheet.title"))
    heading += (say("standings.teacher"),) * teacher
    parts = [style.quoted(group)] if or_blank(group) else []
    for round in rounds[-1:]:
        parts.append(say("standings.after", round=round.number))
        tables = (table for table in round.tables if table.group == group and not table.friendly)
        if missing := sum(not game.has_result for table in tables for game in table.games):
            parts.append(say("standings.missing", games=missing))
    notes = ["  ·  ".join(parts)] if parts else []
    at_size = partial(table_pages, style, heading, notes, columns, [[row] for row in rows], key=key)
    by_round = list(_round_by_round(style, chart, heading, notes)) if teacher else []
    # In the largest type that keeps a class on one page.
    for size in _SIZES if len(rows) < _ONE_PAGE else ():
        with suppress(LayoutError):  # Smaller type may yet fit.
            if len(pages := at_size(size)) == 1:
                return pages + by_round
    return at_size(10) + by_round


def _round_by_round(
    style: Style, chart: _Chart, heading: tuple[str, ...], notes: list[str]
) -> Iterator[Page]:
    """Each pupil's results, with a column for each round and as many pages as they need."""
    say, type = style.wording, TextStyle(9)
    cells = [_results_in(style, round) for round in chart.rounds]
    width = partial(style.lettering.width, type=type)
    widest = max((text for each in cells for text in each.values()), key=len, default="") + "0"
    while width(widest) > style.paper.area.width / 4:  # The rest goes on further lines.
        widest = widest[:-1]
    titles = [say("class.round", round=round.number) for round in chart.rounds]
    across = int(0.72 * style.paper.area.width / (max(map(width, [widest, *titles])) + 3 * MM))
    for start in range(0, len(titles), across := max(1, across)):
        shown = slice(start, start + across)
        columns = [Column(say("standings.pupil"), bold=True)]
        columns += (Column(title, widest) for title in titles[shown])
        rows = [
            [
                [
                    style.lettering.or_blank(chart.labels[s.id]),
                    *(c.get(s.id, "") for c in cells[shown]),
                ]
            ]
            for s in chart.standings
        ]
        key = say("standings.by_round")
        yield from table_pages(style, heading, notes, columns, rows, type.size, key)


def _results_in(style: Style, round: Round) -> dict[int, str]:
    """By pupil: their results in a round, with their own boxes first."""
    found = defaultdict(list)
    for game in round.games:
        first, second = game.result or "??"
        found[game.first].append(f"{first}–{second}")
        found[game.second].append(f"{second}–{first}")
    byes = {bye.pupil: style.wording("knockout.bye") for bye in round.byes if not bye.friendly}
    return {pupil: ", ".join(results) for pupil, results in found.items()} | byes
