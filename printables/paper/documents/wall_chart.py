"""The standings: a poster for the wall, and the teacher's copy with every figure."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import NamedTuple

from printables.classroom.awards import earned_places
from printables.classroom.knockout import brackets
from printables.classroom.matching import plain
from printables.classroom.model import Labels, Round, Tournament
from printables.classroom.standings import Standing, half_points
from printables.errors import LayoutError
from printables.paper.documents.advice import lay_out_or_advise
from printables.paper.documents.bracket import bracket_pages
from printables.paper.documents.printed import Printed
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Page, TextStyle, extent
from printables.paper.parts.icons import centred, mascot, star
from printables.paper.parts.masthead import masthead
from printables.paper.parts.ornaments import winner, won_box
from printables.paper.parts.table import Column, Listed, footnote, name_list, table_pages
from printables.paper.pdf.document import Document
from printables.paper.style import GAP, Style

_RANKED = 10  # The last place that the poster shows.
_STEPS = {2: 0.27, 1: 0.35, 3: 0.21}  # From the left: each place's share of the podium's height.
_ON_A_STEP = 3  # More names than this are listed under the podium.
_SCALES = (2, 1.7, 1.5, 1.3, 1.2, 1.1, 1, 0.92, 0.84, 0.76)  # Of the poster.
_SIZES = (14, 12, 11, 10)  # Of the teacher's copy.
_ONE_PAGE = 100  # More pupils than this cannot fit, whatever the type.


class _Chart(NamedTuple):
    """One group's part of the chart."""

    title: str
    group: str
    standings: list[Standing]
    labels: Labels
    rounds: list[Round]  # Those that have a result.
    places: dict[int, int]  # By ID, those that the poster shows.


def wall_chart_pdf(
    style: Style,
    tournament: Tournament,
    standings: Sequence[Standing],
    labels: Labels,
    title: str = "",
    *,
    teacher: bool = False,
) -> Printed:
    """Any brackets, and then each group's poster. Only the teacher's copy ranks everybody."""
    document, lettering = (
        Document(style, title or style.wording("standings.heading")),
        style.lettering,
    )
    names = [*(labels[each.id] for each in standings), *(each.group for each in standings)]
    for bracket in brackets(tournament, labels):
        names += (bracket.group, *(each.name for each in bracket.columns[0] if each))
        for page in bracket_pages(style, bracket, title):
            document.add(page)
    begun = [each for each in tournament.rounds if any(game.has_result for game in each.games)]
    places = earned_places(tournament, standings, _RANKED)
    groups = [(group, list(members)) for group, members in groupby(standings, lambda s: s.group)]
    for group, members in groups or [("", [])]:
        chart = _Chart(lettering.printable(title), group, members, labels, begun, places)
        lay_out = partial(_teachers_copy if teacher else _poster, chart=chart)
        for page in lay_out_or_advise(style, lay_out, " Shorten the names."):
            document.add(page)
    notes = [*lettering.blank_warnings(names), *lettering.title_warnings(title)]
    return Printed(document.finish(), notes)


def _heading(style: Style, chart: _Chart) -> tuple[str, str]:
    name = style.wording("standings.heading")
    return (chart.title, name) if chart.title else (name, style.wording("sheet.title"))


def _progress(style: Style, chart: _Chart) -> str:
    """The group, the latest round, and how many of its games are missing."""
    say, group = style.wording, chart.group
    parts = [style.quoted(group)] if style.lettering.or_blank(group) else []
    for round in chart.rounds[-1:]:
        parts.append(say("standings.after", round=round.number))
        tables = (table for table in round.tables if table.group == group and not table.friendly)
        if missing := sum(not game.has_result for table in tables for game in table.games):
            parts.append(say("standings.missing", games=missing))
    return "  ·  ".join(parts)


def _key(style: Style, chart: _Chart) -> str:
    keys = ["knockout"] * any(round.knockout for round in chart.rounds) + ["order"]
    return " ".join(style.wording(f"standings.{key}") for key in keys)


def _poster(style: Style, chart: _Chart) -> list[Page]:
    """As large as keeps it on one page, or else at its usual size on several."""
    for scale in _SCALES if len(chart.standings) < _ONE_PAGE else ():
        if len(pages := _poster_at(style, chart, scale)) == 1:
            return pages
    return _poster_at(style, chart, 1)


def _poster_at(style: Style, chart: _Chart, scale: float) -> list[Page]:
    say, lettering = style.wording, style.lettering
    top, area = masthead(style, *_heading(style, chart))
    unit = scale * min(
        area.width / 523, style.paper.area.height / 770
    )  # At scale 1, a point on A4.
    if progress := _progress(style, chart):
        type = TextStyle(style.sizes.name, True, "centre")
        line = area._replace(height=type.leading)
        top.append(lettering.shrink(progress, line, type, style.sizes.bodies[0]))
        area = area.below(top[-1].rect.bottom + GAP / 2)
    foot, area = footnote(style, _key(style, chart), area, style.sizes.small)
    ranked = [each for each in chart.standings if each.id in chart.places]
    ranked.sort(key=lambda each: (each.rank, plain(chart.labels[each.id])))
    stage = area._replace(height=min(270 * unit, area.height * 0.7))
    podium, standing = _podium(style, chart, ranked, stage)
    pages, y = [top + podium], stage.bottom + 12 * unit

    def add(title: str, over: TextStyle, entries: list[Listed], type: TextStyle) -> None:
        nonlocal y
        if not entries:
            return
        heading, again = (lettering.set(title, room, over) for room in (area.below(y), area))
        here, later = (area.below(each.rect.bottom + 3 * unit) for each in (heading, again))
        first, *more = name_list(style, entries, type, here, later, 0.3 if type.bold else 0.12)
        pages[-1] += [heading, *first] if first else []
        pages.extend([*top, again, *each] for each in more)
        y = extent((more or [first])[-1]).bottom + 16 * unit

    def sized(size: float, bold: bool = False) -> TextStyle:
        return TextStyle(max(style.sizes.small, round(size * unit)), bold)

    def name(standing: Standing) -> str:
        return lettering.or_blank(chart.labels[standing.id]) or style.quoted("")

    runners = [
        Listed(name(s), half_points(s.points), str(s.rank)) for s in ranked if s.id not in standing
    ]
    add(say("standings.points"), sized(10)._replace(align="right"), runners, sized(22, True))
    others = sorted((name(s) for s in chart.standings if s.id not in chart.places), key=plain)
    title = say("standings.others" if ranked else "standings.everybody")
    add(title, sized(15, True), list(map(Listed, others)), sized(13))
    return [page + foot for page in pages]


def _podium(
    style: Style, chart: _Chart, ranked: list[Standing], stage: Rect
) -> tuple[Page, set[int]]:
    """A step for each of the first three places that is taken, and the IDs of those named on it."""
    steps = {place: [each for each in ranked if each.rank == place] for place in _STEPS}
    steps = {place: pupils for place, pupils in steps.items() if pupils}
    if not steps:
        centre = stage.x + stage.width / 2, stage.y + stage.height / 2
        return mascot(centre, min(stage.height * 0.6, stage.width * 0.4)), set()
    unit, small = min(stage.height / 270, stage.width / 400), style.sizes.small
    width = min((stage.width - 10 * unit) / len(steps), stage.width * 0.6)
    left = stage.x + (stage.width - width * len(steps)) / 2
    marks: Page = []
    named: set[int] = set()
    for index, (place, pupils) in enumerate(steps.items()):
        height = stage.height * _STEPS[place]
        step = Rect(left + index * width, stage.bottom - height, width, height)
        middle, below = step.x + width / 2, step.bottom
        marks += won_box(step, 2.6 * unit)
        if (
            len(points := {each.points for each in pupils}) == 1
        ):  # After a knockout they may differ.
            type = TextStyle(max(small, round(12 * unit)), align="centre")
            line = step.below(step.bottom - type.leading - 4 * unit)
            text = style.wording("standings.scored", points=half_points(points.pop()))
            marks.append(style.lettering.shrink(text, line, type, small))
            below = line.y + 4 * unit
        marks.append(centred(str(place), (middle, (step.y + below) / 2), (below - step.y) * 0.8))
        crowd = min(len(pupils), _ON_A_STEP)
        tall = min((66 if place == 1 else 56) * unit, width / crowd / 1.45)
        for n in range(crowd):
            x = middle + (n - (crowd - 1) / 2) * tall * 1.35
            marks += winner((x, step.y - 2 * unit), tall, place == 1)
        for side in (-1, 1) if place == crowd == 1 else ():
            x = middle + side * min(tall * 0.9, width * 0.38)
            marks.append(star((x, step.y - tall * 1.1), tall / 6, "white"))
        room = Rect(step.x + 5 * unit, stage.y, width - 10 * unit, 0)
        room = room.above(step.y - tall * (1.4 if place == 1 else 1.12))
        size = max(small, round((32 if place == 1 else 26) * unit))
        names = [style.lettering.or_blank(chart.labels[each.id]) for each in pupils]
        if len(names) <= _ON_A_STEP and (words := _stacked(style, names, room, size)):
            marks += words
            named.update(each.id for each in pupils)
        elif len(names) > 1:
            shared = style.wording("standings.shared", pupils=len(names))
            marks += _stacked(style, [shared], room, max(small, round(size * 0.7)))
    return marks, named


def _stacked(style: Style, names: list[str], room: Rect, size: float) -> Page:
    """Names one above another at the foot of a room, or nothing if they do not fit."""
    gap = size * 0.4 * (len(names) > 1)
    share = room._replace(height=(room.height + gap) / len(names) - gap)
    type, y = TextStyle(size, True, "centre"), room.bottom
    if len(names) > 1:  # One line each, so that two names do not read as four.
        fits = size * room.width / (style.lettering.widest(names, type) or 1)
        type = type._replace(size=max(style.sizes.small, int(min(size, max(fits, size * 0.6)))))
    marks: Page = []
    for name in reversed(names):
        words = style.lettering.shrink(name, share, type, style.sizes.small)
        y -= words.rect.height
        if y < room.y - 1:
            return []
        marks.insert(0, words._replace(rect=words.rect._replace(y=y)))
        y -= gap
    return marks


def _teachers_copy(style: Style, chart: _Chart) -> list[Page]:
    say, standings = style.wording, chart.standings
    figures = {"points": [half_points(s.points) for s in standings]}
    for key in "wins", "ties", "losses", "byes":
        figures[key] = [str(getattr(s, key)) for s in standings]
    figures["opponents"] = [half_points(s.opponents_points) for s in standings]
    figures["difference"] = [
        f"{s.box_difference:+}" if s.box_difference else "0" for s in standings
    ]
    ranks = [str(s.rank) for s in standings]
    names = [style.lettering.or_blank(chart.labels[s.id]) for s in standings]
    rows = [[row] for row in zip(ranks, names, *figures.values(), strict=True)]

    def column(key: str, cells: list[str]) -> Column:
        widest = "0" * max(map(len, cells), default=1) + "  "
        return Column(say(f"standings.{key}"), widest, "right", bold=key == "points")

    columns = [
        column("rank", ranks),
        Column(say("standings.pupil"), bold=True),
        *(column(key, cells) for key, cells in figures.items()),
    ]
    explained = say("standings.columns", **{key: say(f"standings.{key}") for key in figures})
    heading = (*_heading(style, chart), say("standings.teacher"))
    notes = list(filter(None, [_progress(style, chart)]))
    key = f"{_key(style, chart)} {explained}"
    at_size = partial(table_pages, style, heading, notes, columns, rows, key=key)
    by_round = list(_round_by_round(style, chart, names, heading, notes))
    # In the largest type that keeps a class on one page.
    for size in _SIZES[:-1] if len(rows) < _ONE_PAGE else ():
        with suppress(LayoutError):  # Smaller type may yet fit.
            if len(pages := at_size(size)) == 1:
                return pages + by_round
    return at_size(_SIZES[-1]) + by_round


def _round_by_round(
    style: Style, chart: _Chart, names: list[str], heading: tuple[str, ...], notes: list[str]
) -> Iterator[Page]:
    """Each pupil's results, with a column for each round and as many pages as they need."""
    say, size, room = style.wording, 9, style.paper.area.width
    width = partial(style.lettering.width, type=TextStyle(size, True))

    def widest(texts: Iterable[str], most: float) -> str:
        text = max(texts, key=width, default="") + "0"
        while width(text) > most:  # The rest goes on further lines.
            text = text[:-1]
        return text

    cells = [_results_in(style, round) for round in chart.rounds]
    titles = [say("class.round", round=round.number) for round in chart.rounds]
    result = widest({*titles, *(text for each in cells for text in each.values())}, room / 4)
    pupil = Column(say("standings.pupil"), widest(names, room / 4), bold=True, ruled=True)
    across = max(1, int((room - width(pupil.widest) - GAP) / (width(result) + 2.5 * MM)))
    for start in range(0, len(titles), across):
        shown = slice(start, start + across)
        columns = [pupil, *(Column(title, result, ruled=True) for title in titles[shown])]
        columns[-1] = columns[-1]._replace(ruled=False)
        rows = [
            [[name, *(each.get(s.id, "") for each in cells[shown])]]
            for name, s in zip(names, chart.standings, strict=True)
        ]
        yield from table_pages(
            style, heading, notes, columns, rows, size, say("standings.by_round")
        )


def _results_in(style: Style, round: Round) -> dict[int, str]:
    """By pupil: their results in a round, with their own boxes first."""
    found = defaultdict(list)
    for game in round.games:
        result = game.result
        found[game.first].append("–".join(result) if result else "?")
        found[game.second].append("–".join(reversed(result)) if result else "?")
    byes = {bye.pupil: style.wording("knockout.bye") for bye in round.byes if not bye.friendly}
    return {pupil: ", ".join(results) for pupil, results in found.items()} | byes
