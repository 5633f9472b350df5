"""Show how a tournament stands, and print its prizes."""

from dataclasses import replace

from printables.classroom.tournament import knockout, tally
from printables.classroom.tournament.members import labels
from printables.classroom.tournament.stored import load
from printables.errors import InputError
from printables.formats.file import File
from printables.jobs.outcome import Outcome
from printables.jobs.standings import is_chart, shown_standings, standings_file
from printables.jobs.tournament.settings import Front, print_options
from printables.jobs.tournament.state import State, unchanged
from printables.notes import note
from printables.text import count

_PLACES = 3


def show_tournament(
    file: File,
    *,
    output: str | None = None,
    top: int | None = None,
    teacher: bool = False,
    front: Front = Front(),
) -> Outcome[State]:
    """An output that ends with .pdf is the wall chart, after any bracket. Any other is CSV."""
    stored = load(file)
    if not output:
        return unchanged(stored, [])
    tournament = stored.tournament
    printing, notes = print_options(tournament.settings, front)
    shown, names = labels(tournament), tournament.names()
    if is_chart(output):
        names = {id: shown[name] for id, name in names.items()}
    data, more = standings_file(
        tally.as_results(tournament, names=names),
        output,
        replace(printing, per_page=1, large_print=False),
        title=tournament.settings.title or None,
        top=top,
        teacher=teacher,
        brackets=knockout.brackets(tournament, names),
    )
    return unchanged(stored, notes + more, front.output(output, data))


def print_awards(
    file: File, *, output: str = "awards.pdf", front: Front = Front()
) -> Outcome[State]:
    from printables.classroom.awards import awards
    from printables.paper.documents.certificates import certificates_pdf

    stored = load(file)
    tournament, state = stored.tournament, State(stored.tournament)
    if not any(game.has_result for round in tournament.rounds for game in round.games):
        raise InputError("No results have been entered yet, so there is nothing to award.")
    if tournament.seedings and not knockout.is_over(tournament):
        raise InputError(
            "The knockout is not over yet. Play and enter its final, and then print the awards."
        )
    printing, notes = print_options(tournament.settings, front)
    if waiting := tournament.rounds[-1].open_games:
        notes.append(note(f"The last round has {count(len(waiting), 'game')} with no result."))
    style = replace(printing, per_page=1, large_print=False).style()
    given = awards(state.results, _places(state), state.champions)
    title = tournament.settings.title or None
    printed = certificates_pdf(style, given, title, labels(tournament), front.on_progress)
    return unchanged(stored, [*notes, *printed.notes], front.output(output, printed.pdf))


def _places(state: State) -> dict[str, int]:
    """By the knockout if there was one, and otherwise by the table without its leavers."""
    if state.tournament.seedings:
        return {state.names[id]: place for id, place in knockout.places(state.tournament).items()}
    table = shown_standings(state.results)
    return {row.pupil: row.rank for row in table if row.rank <= _PLACES and row.points}
