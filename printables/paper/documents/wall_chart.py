"""The standings: a poster for the wall, and the teacher's copy with every figure."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from printables.classroom.awards import poster_places
from printables.classroom.knockout import brackets
from printables.classroom.matching import plain
from printables.classroom.model import Labels, Round, Tournament
from printables.classroom.standings import Standing, half_points
from printables.paper.documents.bracket import bracket_pages
from printables.paper.layout.blocks import Block, Figure, Heading, Paragraph
from printables.paper.layout.flow import Section, paginate
from printables.paper.layout.publication import Handout
from printables.paper.layout.table import Column, side_by_side
from printables.paper.model.marks import Filled
from printables.paper.parts.icons import mascot
from printables.paper.parts.masthead import Masthead
from printables.paper.parts.name_list import Listed, NameList
from printables.paper.parts.podium import ON_A_STEP, Step, podium
from printables.paper.style import Style

_ZOOMS = (1.7, 1.5, 1.3, 1.15, 1, 0.92, 0.84, 0.76, 0.68)  # Of the poster, on A4.
_MANY = 100  # Pupils who need several pages, whatever the type.

Pupils = Sequence[Standing]  # A group in order of rank, with their names as they are printed.


def wall_chart(
    style: Style, tournament: Tournament, table: Sequence[Standing], labels: Labels, teacher: bool
) -> Iterator[Handout]:
    """Any brackets, and then each group's poster. Only the teacher's copy ranks everybody."""
    say, title, name = style.wording, style.title(""), style.wording("standings.heading")
    # Pages for a wall each have a leaf of their own.
    for bracket in brackets(tournament, labels):
        yield from (Handout([page]) for page in bracket_pages(style, bracket))
    rounds = [each for each in tournament.rounds if any(game.has_result for game in each.games)]
    keys = ["knockout"] * any(round.knockout for round in rounds) + ["order"]
    key = " ".join(say(f"standings.{each}") for each in keys)
    asides = [name if title else say("sheet.title"), say("standings.teacher") * teacher]
    top, places = Masthead(title or name, asides), poster_places(tournament)
    groups = [(group, list(members)) for group, members in groupby(table, lambda s: s.group)]
    or_blank = style.lettering.or_blank
    for group, members in groups or [("", [])]:
        pupils = [replace(s, pupil=or_blank(labels[s.id]) or style.quoted("")) for s in members]
        progress, bookmark = _progress(style, group, rounds), [group] * bool(group)
        if teacher:
            head = top.over(Heading(progress, any_word=True))
            sections = [*_figures(style, head, pupils, key), *_results(style, head, pupils, rounds)]
            yield Handout(sections, bookmark)
            continue
        head = top.over(Heading(progress, "name", align="centre", any_word=True))
        scale = min(style.paper.area.width / 523, style.paper.area.height / 770)
        zooms = [zoom * scale for zoom in (_ZOOMS if len(pupils) < _MANY else [0.84])]
        blocks, foot = list(_poster(style, pupils, places)), Paragraph(key, "small")
        pages = paginate(style, Section(head, blocks, foot=foot, zooms=zooms, what="the podium"))
        yield from (Handout([Filled(p)], () if n else bookmark) for n, p in enumerate(pages))


def _progress(style: Style, group: str, rounds: Sequence[Round]) -> str:
    """The group, the latest round, and how many of its games are missing."""
    parts = [style.quoted(group)] if style.lettering.or_blank(group) else []
    for round in rounds[-1:]:
        parts.append(style.wording("standings.after", round=round.number))
        tables = (table for table in round.tables if table.group == group and not table.friendly)
        if missing := sum(not game.has_result for table in tables for game in table.games):
            parts.append(style.wording("standings.missing", games=missing))
    return "  ·  ".join(parts)


def _poster(style: Style, pupils: Pupils, places: Mapping[int, int]) -> Iterator[Block]:
    say, by_name = style.wording, sorted(pupils, key=lambda s: plain(s.pupil))
    ranked = sorted((s for s in by_name if s.id in places), key=lambda s: s.rank)
    steps, runners = {}, list[Listed]()
    for place, (*level,) in groupby(ranked, lambda s: s.rank):
        if place <= 3:
            points, *differ = {half_points(s.points) for s in level}  # As after a knockout.
            caption = "" if differ else say("standings.scored", points=points)
            steps[place] = Step([s.pupil for s in level], caption)
        if place > 3 or len(level) > ON_A_STEP:
            runners += (Listed(s.pupil, half_points(s.points), str(place)) for s in level)
    tall = style.paper.area.height / 5
    yield podium(steps) if steps else Figure(lambda _, r: mascot(r.middle, tall), "", tall, tall)
    if runners:
        yield Heading(say("standings.points"), "small", bold=False, align="right")
        yield NameList(runners, "title", bold=True, air=0.2)
    if others := [Listed(s.pupil) for s in by_name if s.id not in places]:
        yield Heading(say("standings.others" if ranked else "standings.everybody"), "name")
        yield NameList(others, "heading")


def _figures(style: Style, head: Block, pupils: Pupils, key: str) -> Iterator[Section]:
    say, counts = style.wording, ("wins", "ties", "losses", "byes")
    figures = {
        "rank": [str(s.rank) for s in pupils],
        "points": [half_points(s.points) for s in pupils],
        **{each: [str(getattr(s, each)) for s in pupils] for each in counts},
        "opponents": [half_points(s.opponents_points) for s in pupils],
        "difference": [f"{s.box_difference:+}" if s.box_difference else "0" for s in pupils],
    }
    titles = {each: say(f"standings.{each}") for each in figures}
    rank, *rest = (
        (Column(titles[each], align="right", bold=each == "points"), cells)
        for each, cells in figures.items()
    )
    names = Column(say("standings.pupil"), bold=True), [s.pupil for s in pupils]
    foot = Paragraph(f"{key} {say('standings.columns', **titles)}", "small")
    zooms = (1.4, 1.2, 1.1, 1) if len(pupils) < _MANY and not style.large_print else (1,)
    for table in side_by_side(style, [rank], names, rest):
        yield Section(head, [table], foot=foot, zooms=zooms, what="a name")


def _results(style: Style, head: Block, pupils: Pupils, rounds: list[Round]) -> Iterator[Section]:
    """A column for each round, with each pupil's own boxes first."""
    say, columns = style.wording, []
    for round in rounds:
        found = defaultdict(list)
        for game in round.games:
            found[game.first].append("–".join(game.result or "?"))
            found[game.second].append("–".join(reversed(game.result or "?")))
        found.update({bye.pupil: [say("knockout.bye")] for bye in round.byes if not bye.friendly})
        column = Column(say("class.round", round=round.number), ruled=True)
        columns.append((column, [", ".join(found[s.id]) for s in pupils]))
    names = Column(say("standings.pupil"), bold=True, ruled=True), [s.pupil for s in pupils]
    foot = Paragraph(say("standings.by_round"), "small")
    for table in side_by_side(style, [], names, columns, "small"):
        yield Section(head, [table], foot=foot, what="a name")
