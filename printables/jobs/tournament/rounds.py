"""Draw the next round, and print a round again."""

from collections.abc import Sequence

from printables.classroom.tournament.draw import draw_round
from printables.classroom.tournament.members import find_present
from printables.classroom.tournament.model import Round, Tournament
from printables.classroom.tournament.stored import load
from printables.errors import InputError
from printables.formats.file import File
from printables.jobs.outcome import Outcome, gathering_notes
from printables.jobs.results_file import results_file, results_name
from printables.jobs.tournament.pages import planned, round_pdf
from printables.jobs.tournament.settings import Front
from printables.jobs.tournament.state import State, changed, unchanged
from printables.notes import Option, first_few
from printables.paper.documents.class_set import Selection
from printables.text import caseless, quote

_LISTED = 50


def next_round(
    file: File,
    *,
    absent: Sequence[str] = (),
    knockout: int | None = None,
    unplayed: bool = False,
    spares: int = 0,
    output: str | None = None,
    front: Front = Front(),
) -> Outcome[State]:
    """The files are the PDF, its results file as for a class set, and the tournament."""
    stored = load(file)
    tournament = stored.tournament
    with gathering_notes() as notes:
        away = {find_present(tournament, name, Option("absent")).id for name in absent}
        notes += first_few(draw_round(tournament, away, knockout, unplayed), _LISTED)
        round = tournament.rounds[-1]
        to_play = {(table.group, table.number) for table in round.tables if not table.finished}
        printed = round_pdf(tournament, round, front, Selection(tables=to_play), spares=spares)
        default = f"round-{round.number}.pdf"
        name = results_name(output if output and output != "-" else default)
        beside = results_file(name, planned(tournament, round), front.existing)
        files = front.output(output or default, printed.pdf) | beside.files
        notes += (*beside.notes, *printed.notes)
        outcome = changed(stored, f"Draw round {round.number}", notes, files)
        outcome.result.placed = printed.games
        return outcome


def print_round(
    file: File,
    *,
    round: int | None = None,
    tables: Sequence[int] = (),
    group: str | None = None,
    spares: int = 0,
    output: str | None = None,
    front: Front = Front(),
) -> Outcome[State]:
    """With ``tables``, their sheets alone."""
    stored = load(file)
    chosen = _round(stored.tournament, round)
    groups = _groups(chosen, group, bool(tables))
    selection = Selection()
    if tables:
        there = [table.number for table in chosen.tables if table.group in groups]
        if missing := next((number for number in tables if number not in there), None):
            choices = ", ".join(map(str, there[:_LISTED])) + ", ..." * (len(there) > _LISTED)
            raise InputError(
                f"Round {chosen.number} has no table {missing}. It has {choices or 'none'}."
            )
        selection = Selection(False, {(groups[0], number) for number in tables}, ())
    printed = round_pdf(stored.tournament, chosen, front, selection, groups=groups, spares=spares)
    default = f"round-{chosen.number}{'-part' if tables or group else ''}.pdf"
    outcome = unchanged(stored, printed.notes, front.output(output or default, printed.pdf))
    outcome.result.placed = printed.games
    return outcome


def _round(tournament: Tournament, number: int | None) -> Round:
    if not tournament.rounds:
        raise InputError("No round has been drawn yet, so there is none to print. Draw one first.")
    for round in reversed(tournament.rounds):
        if number in (None, round.number):
            return round
    numbers = ", ".join(str(round.number) for round in tournament.rounds)
    raise InputError(f"There is no round {number}. Give ", Option("round"), f" one of {numbers}.")


def _groups(round: Round, wanted: str | None, only_one: bool) -> list[str]:
    groups = list(dict.fromkeys([*(t.group for t in round.tables), *(b.group for b in round.byes)]))
    choices = ", ".join(map(quote, groups[:_LISTED]))
    if wanted is None:
        if only_one and len(groups) > 1:
            raise InputError(
                "Each group has its own tables. Give ", Option("group"), f" one of {choices}."
            )
        return groups
    if found := [group for group in groups if caseless(group) == caseless(wanted.strip())]:
        return found
    fix = f"Choose from {choices}." if any(groups) else "This tournament has no groups."
    raise InputError(f"Round {round.number} has no group {quote(wanted)}. {fix}")
