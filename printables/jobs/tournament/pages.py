"""A round of a tournament, on paper."""

from collections.abc import Sequence
from dataclasses import replace

from printables.classroom import schedule
from printables.classroom.tournament import knockout, tally
from printables.classroom.tournament.members import labels
from printables.classroom.tournament.model import Round, Table, Tournament
from printables.errors import InputError
from printables.jobs.tournament.settings import Front, page_options, print_options
from printables.notes import Note, note
from printables.paper.board_page.pages import last_resort, pair_pages, printed_title
from printables.paper.board_page.scannable import check_scannable, unscannable
from printables.paper.documents.advice import lay_out_or_advise
from printables.paper.documents.class_set import Selection, class_set_pdf, plan_class_set
from printables.paper.documents.printed import Printed
from printables.paper.model.marks import Page
from printables.paper.style import Style


def planned(
    tournament: Tournament, round: Round, tables: Sequence[Table] | None = None
) -> list[schedule.Round]:
    """Group by group. With ``tables``, those alone and no byes."""
    names = tournament.names()
    large = {member.id for member in tournament.pupils if member.large_print}
    groups: dict[str, schedule.Round] = {}

    def of(group: str) -> schedule.Round:
        if group not in groups:
            stage = knockout.stage(tournament, round, group)
            groups[group] = schedule.Round(round.number, group, [], [], stage)
        return groups[group]

    for table in round.tables if tables is None else tables:
        games = [schedule.Game(g.id, g.size, names[g.first], names[g.second]) for g in table.games]
        match = schedule.Match(table.number, games, not large.isdisjoint(table.pair))
        of(table.group).matches.append(match)
    for group, game in tally.bye_games(round, names) if tables is None else ():
        of(group).bye.append(game)
    return list(groups.values())


def round_pdf(
    tournament: Tournament,
    round: Round,
    front: Front,
    selection: Selection = Selection(),
    *,
    groups: Sequence[str] | None = None,
    spares: int = 0,
) -> Printed:
    """With the boards that it was drawn with, and otherwise today's settings."""
    if any([game.size for game in table.games] != round.boards for table in round.tables):
        raise InputError(
            f"Round {round.number} was taken over from results whose tables have different "
            "boards, so it cannot be printed from here. Use its first PDF."
        )
    settings = replace(
        tournament.settings,
        sizes=round.boards[:: round.per_page],
        per_page=round.per_page,
        one_page=tournament.settings.one_page and round.boards == tournament.settings.boards,
    )
    printing, notes = print_options(settings, front)
    options, names, printed = page_options(settings), tournament.names(), labels(tournament)
    style = printing.style()
    if options.scannable and (fault := unscannable(style, options)):
        options = replace(options, scannable=False)
        notes.append(note(f"Round {round.number} has ordinary pages: type its scores. ", fault[0]))
    rounds = [each for each in planned(tournament, round) if groups is None or each.group in groups]
    absent: dict[str, list[str]] = {}
    away = set(round.absent)
    for member in (member for member in tournament.pupils if member.id in away):
        absent.setdefault(member.group, []).append(member.name)
    here = {name for each in rounds for game in (*each.games, *each.bye) for name in game[2:]}
    here.update(name for each in rounds for name in absent.get(each.group, ()))

    def bracket(style: Style, group: str) -> list[Page]:
        from printables.paper.documents.bracket import bracket_pages

        shown = {id: style.lettering.or_blank(printed[name]) for id, name in names.items()}
        found = (each for each in knockout.brackets(tournament, shown) if each.group == group)
        return [
            p for each in found for p in bracket_pages(style, each, printed_title(style, options))
        ]

    puzzles = []
    if any(each.bye for each in rounds) and (selection.byes is None or selection.byes):
        from printables.strategy.generate import easy_puzzles

        puzzles = easy_puzzles(1000 * settings.seed + round.number)
    plan = plan_class_set(
        style,
        options,
        rounds,
        {name: label for name, label in printed.items() if name in here},
        absent,
        spares=spares,
        duplex=settings.duplex,
        by_group=True,
        selection=selection,
        puzzles=puzzles,
        after_teacher=bracket if round.knockout else None,
    )
    pdf = class_set_pdf(plan, front.on_progress)
    return pdf._replace(notes=[*notes, *pdf.notes])


def check_fit(tournament: Tournament, front: Front) -> list[Note]:
    """Settings that cannot be printed are refused now, and not on the day."""
    printing, notes = print_options(tournament.settings, front)
    style, options = printing.style(), page_options(tournament.settings)
    check_scannable(style, options)
    names = list(map(style.lettering.or_blank, labels(tournament).values()))
    lay_out_or_advise(
        style,
        lambda each: pair_pages(each, options, names, ["R1-T1-A"], named=all(names)),
        last_resort(options),
    )
    return notes
