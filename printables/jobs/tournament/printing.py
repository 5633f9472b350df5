"""Draw and print a round, print it again, and print the chart and the prizes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from printables.classroom import knockout
from printables.classroom.draw import draw_round
from printables.classroom.matching import find_present
from printables.classroom.model import Round, Settings, Tournament
from printables.classroom.seating import deal_boxes
from printables.classroom.standings import rank
from printables.classroom.storage import load
from printables.errors import InputError
from printables.formats.file import File
from printables.game import Board
from printables.jobs.outcome import Outcome, gathering_notes
from printables.jobs.results_file import results_file
from printables.jobs.standings import leaders, standings_file
from printables.jobs.topics import Subject, make_topic
from printables.jobs.tournament.state import Services, State, outcome_of, round_numbered
from printables.notes import Advice, Note, Option, first_few, note
from printables.paper.model.options import PageOptions, Selection
from printables.paper.model.page_map import Placed
from printables.practice import Topic
from printables.text import caseless, count, listed, quote

if TYPE_CHECKING:
    from printables.paper.style import Style

_LISTED = 50


class Printed(NamedTuple):
    pdf: bytes
    notes: Sequence[Note]
    games: Mapping[str, Placed] = {}


def next_round(
    file: File,
    *,
    absent: Sequence[str] = (),
    knockout: int | None = None,
    unplayed: bool = False,
    friendlies: bool = False,
    spares: int = 0,
    subject: Subject = Subject(),
    output: str | None = None,
    services: Services = Services(),
) -> Outcome[State]:
    """Draw a round. The files are its PDF, its results file, and the tournament."""
    opened = load(file)
    tournament = opened.tournament
    with gathering_notes() as notes:
        away = {find_present(tournament, name, Option("absent")).id for name in absent}
        undone = set(tournament.issued.withdrawn)
        settings, topic = tournament.settings, None
        if subject != Subject():
            topic, sizes = _round_topic(tournament, subject, services, notes)
            tournament.settings = replace(settings, sizes=sizes)
        told = draw_round(tournament, away, knockout, lapse=unplayed, friendlies=friendlies)
        tournament.settings, round = settings, tournament.rounds[-1]
        round.topic = topic
        notes += (*first_few(told, _LISTED), *deal_round(tournament, round))
        to_play = Selection(tables={table.stem for table in round.tables if not table.finished})
        printed = round_pdf(tournament, round, services, to_play, spares=spares)
        name, renamed = services.pdf_name(output, f"round-{round.number}.pdf", opened)
        again = any(table.stem in undone for table in round.tables)
        beside, told = results_file(name, tournament, [round], services.existing, reprint=again)
        files = services.output(output or name, printed.pdf, tournament) | beside
        notes += (*renamed, *told, *printed.notes)
        step = f"Draw round {round.number}"
        return outcome_of(opened, notes, files, step=step, placed=printed.games)


def _round_topic(
    tournament: Tournament, subject: Subject, services: Services, notes: list[Note]
) -> tuple[Topic, list[Board]]:
    """The next round's topic, and its boards: the usual ones, cut down to hold the text."""
    from printables.paper.documents.class_set import class_boards
    from printables.paper.layout.advice import lay_out_or_advise
    from printables.paper.layout.flow import first_fit

    settings, labels = tournament.settings, tournament.labels()
    printing, _ = services.print_options(settings)
    page = replace(page_options(settings), scannable=False)
    most = sum(board.boxes for board in settings.boards) * len(tournament.active)
    chance = Random(f"{settings.seed} {tournament.round_number}")
    topic, _ = make_topic(subject, printing.wording, most, chance, notes)

    def fitted(style: "Style") -> list[Board]:
        large = style.large_print or any(pupil.large_print for pupil in tournament.active)

        def cut_to(side: int) -> list[Board]:
            boards = [Board(min(b.rows, side), min(b.columns, side)) for b in settings.sizes]
            if large:  # Such a table may have more pages, but must have the same boards.
                alone = replace(style.page, per_page=1, one_page=False)
                class_boards(replace(style, large_print=True, page=alone), boards, labels, topic)
            return class_boards(style, boards, labels, topic)

        longest = max(max(board.rows, board.columns) for board in settings.sizes)
        return first_fit(range(longest, 0, -1), cut_to)

    sizes = lay_out_or_advise(printing.style(page, True), fitted, "Shorten the longest entry.")
    if sizes != settings.sizes:
        notes.append(
            note(f"This round is on {listed([*map(str, sizes)])}, to leave room in the boxes.")
        )
    return topic, sizes


def deal_round(tournament: Tournament, round: Round) -> list[Note]:
    """Fill any boxes of the round that are still empty, such as those of a mended table."""
    dealt = sum(bool(table.games[0].boxes) for table in round.tables)
    seed = f"{tournament.settings.seed} {round.number} {dealt} {len(tournament.issued.withdrawn)}"
    return deal_boxes(round.topic, round.tables, Random(seed)) if round.topic else []


def print_round(
    file: File,
    *,
    round: int | None = None,
    tables: Sequence[int] = (),
    group: str | None = None,
    spares: int = 0,
    output: str | None = None,
    services: Services = Services(),
) -> Outcome[State]:
    """Print a round again. With ``tables``, print their sheets alone."""
    opened = load(file)
    chosen = round_numbered(opened.tournament, round)
    groups, selection = _groups(chosen, group, bool(tables)), Selection()
    if tables:
        there = {table.number: table.stem for table in chosen.tables if table.group in groups}
        if missing := next((number for number in tables if number not in there), None):
            choices = ", ".join(map(str, [*there][:_LISTED])) + ", ..." * (len(there) > _LISTED)
            raise InputError(
                f"Round {chosen.number} has no table {missing}. It has {choices or 'none'}."
            )
        selection = Selection(False, {there[number] for number in tables}, ())
    printed = round_pdf(opened.tournament, chosen, services, selection, groups, spares)
    usual = f"round-{chosen.number}{'-part' if tables or group else ''}.pdf"
    name, notes = (output, []) if output else services.pdf_name(None, usual, opened)
    files = services.output(name, printed.pdf, opened.tournament)
    return outcome_of(opened, [*notes, *printed.notes], files, placed=printed.games)


def _groups(round: Round, wanted: str | None, only_one: bool) -> list[str]:
    groups = [section.group for section in round.sections()]
    choices = ", ".join(map(quote, groups[:_LISTED]))
    if wanted is None:
        if only_one and len(groups) > 1:
            advice = Advice(" Give ", Option("group"), f" one of {choices}.")
            raise InputError("Each group has its own tables.", advice)
        return groups
    if found := [group for group in groups if caseless(group) == caseless(wanted.strip())]:
        return found
    fix = f"Choose from {choices}." if any(groups) else "This tournament has no groups."
    raise InputError(f"Round {round.number} has no group {quote(wanted)}. {fix}")


def page_options(settings: Settings) -> PageOptions:
    return PageOptions(
        title=settings.title,
        record=settings.record,
        number_lines=settings.number_lines,
        per_page=settings.per_page,
        one_page=settings.one_page,
        rules=not settings.no_rules,
        junior=settings.junior,
        scannable=settings.scannable,
    )


def round_pdf(
    tournament: Tournament,
    round: Round,
    services: Services,
    selection: Selection = Selection(),
    groups: Collection[str] | None = None,
    spares: int = 0,
) -> Printed:
    """A round's pages, with the boards that it was drawn with and otherwise today's settings."""
    from printables.jobs.class_sets import published
    from printables.paper.board_page.scannable import unscannable

    if any([game.size for game in table.games] != round.boards for table in round.tables):
        raise InputError(
            f"Round {round.number} was taken over from results whose tables have different "
            "boards, so it cannot be printed from here. Use its first PDF."
        )
    settings = replace(
        tournament.settings,
        per_page=round.per_page,
        one_page=tournament.settings.one_page
        and (bool(round.topic) or round.boards == tournament.settings.boards),
    )
    printing, notes = services.print_options(settings)
    style, puzzles = printing.style(page_options(settings), bool(round.topic)), []
    no_bubbles = ("Its boxes have a topic where the bubbles would be.",) if round.topic else None
    if settings.scannable and (fault := no_bubbles or unscannable(style, round.boards)):
        style = replace(style, page=replace(style.page, scannable=False))
        notes.append(note(f"Round {round.number} has ordinary pages: type its scores. ", fault[0]))
    sections = [each for each in round.sections() if groups is None or each.group in groups]
    if any(each.byes for each in sections) and (selection.byes is None or selection.byes):
        from printables.strategy.generate import easy_puzzles

        puzzles = easy_puzzles(1000 * settings.seed + round.number)
    printed = published(
        style,
        tournament,
        sections,
        tournament.labels(),
        spares=spares,
        by_group=True,
        selection=selection,
        puzzles=puzzles,
    )
    pdf = printing.pdf(printed, services.on_progress)
    return Printed(pdf, [*notes, *printing.notes, *printed.notes], printed.games)


def settle_boards(tournament: Tournament, services: Services) -> list[Note]:
    """Give each board its size. Settings that cannot be printed are refused now, not on the day."""
    from printables.jobs.class_sets import fitted_boards

    settings = tournament.settings
    printing, notes = services.print_options(settings)
    style = printing.style(page_options(settings))
    settings.sizes = fitted_boards(style, settings.sizes, tournament.labels(), tried=True)
    return [*notes, *printing.notes]


def show_tournament(
    file: File,
    *,
    output: str | None = None,
    round: int | None = None,
    top: int | None = None,
    teacher: bool = False,
    services: Services = Services(),
) -> Outcome[State]:
    """Open a tournament, check that it has this round, and write its chart or CSV if asked."""
    opened = load(file)
    tournament, settings = opened.tournament, opened.tournament.settings
    if round is not None:
        round_numbered(tournament, round)
    if not output:
        return outcome_of(opened, [])
    printing, notes = services.print_options(settings)
    table, labels = leaders(rank(tournament), top), tournament.labels()
    data, more = standings_file(
        tournament, table, labels, output, printing, title=settings.title, teacher=teacher
    )
    files = services.output(output, data, tournament)
    return outcome_of(opened, notes + more + _missing(tournament), files)


def _missing(tournament: Tournament) -> list[Note]:
    waiting = tournament.rounds[-1].open_games if tournament.rounds else []
    games = count(len(waiting), "game")
    return [note(f"Round {tournament.round_number} has {games} with no result.")] * bool(waiting)


def print_awards(
    file: File, *, output: str | None = None, services: Services = Services()
) -> Outcome[State]:
    from printables.classroom.awards import awards
    from printables.paper.documents.certificates import certificates
    from printables.paper.layout.publication import publish

    opened = load(file)
    tournament, settings = opened.tournament, opened.tournament.settings
    if not any(game.has_result for round in tournament.rounds for game in round.games):
        raise InputError("No results have been entered yet, so there is nothing to award.")
    if tournament.seedings and not knockout.is_over(tournament):
        raise InputError(
            "The knockout is not over yet. Play and enter its final, and then print the awards."
        )
    printing, notes = services.print_options(settings)
    style = printing.style(PageOptions(settings.title))
    large = {pupil.id for pupil in tournament.pupils if pupil.large_print}
    document = partial(
        certificates, awards=awards(tournament), printed=tournament.labels(), large_print=large
    )
    printed = publish(style, document, style.wording("certificate.heading"))
    pdf = printing.pdf(printed, services.on_progress)
    name, renamed = (output, []) if output else services.pdf_name(None, "awards.pdf", opened)
    notes += (*printing.notes, *_missing(tournament), *printed.notes, *renamed)
    return outcome_of(opened, notes, services.output(name, pdf, tournament))
