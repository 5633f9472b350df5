"""Begin a tournament."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from printables.classroom.entrants import joiner
from printables.classroom.names import Person, number_namesakes, split_name
from printables.classroom.tournament.members import enrol
from printables.classroom.tournament.model import Issued, Settings, Tournament
from printables.classroom.tournament.stored import first_saved
from printables.classroom.tournament.take_over import take_over
from printables.errors import InputError, OutputError
from printables.formats.file import File
from printables.jobs.outcome import Outcome, gathering_notes
from printables.jobs.results import given_results, results_notes
from printables.jobs.roster import given_roster, roster_notes
from printables.jobs.tournament.pages import check_fit
from printables.jobs.tournament.settings import Front, roster_options
from printables.jobs.tournament.state import State
from printables.notes import Option
from printables.text import tidy_name


def start_tournament(
    name: str,
    roster_file: File,
    settings: Settings,
    *,
    after: Sequence[File] = (),
    extra: Sequence[str] = (),
    corrections: Mapping[int, str] = {},
    front: Front = Front(),
) -> Outcome[State]:
    """``corrections`` are names by their place in the roster. An empty one leaves a pupil out."""
    if front.existing(name) is not None:
        raise OutputError(f"{name} is there already, and is never replaced. Choose another name.")
    with gathering_notes() as notes:
        roster = given_roster(roster_file, roster_options(settings))
        notes += roster_notes(roster, roster_file.name)
        pupils = _corrected(roster.pupils, corrections) if corrections else roster.pupils
        settings = replace(settings, title=tidy_name(settings.title, "title"))
        tournament = Tournament(settings, [], Issued())
        guests = [joiner(text, pupils or roster.pupils, Option("extra")) for text in extra]
        guests = number_namesakes(guests, pupils)
        enrol(tournament, pupils, listed=True)
        enrol(tournament, guests, listed=False)
        if len(tournament.pupils) < 2:
            raise InputError("A tournament needs two pupils. Add somebody to the list.")
        results = given_results(after)
        notes += results_notes(results)
        notes += take_over(tournament, [*pupils, *guests], results)
        notes += check_fit(tournament, front)
        state = State(tournament)
        files = {name: first_saved(tournament)}
        return Outcome(state, files, state.json(), notes, int(bool(results.faulty)))


def _corrected(pupils: Sequence[Person], corrections: Mapping[int, str]) -> list[Person]:
    """The old spelling is kept, so that a newer export still finds the pupil."""
    kept = []
    for place, pupil in enumerate(pupils):
        if place not in corrections:
            kept.append(pupil)
        elif name := tidy_name(corrections[place]):
            given, family = split_name(name)
            aliases = (*pupil.aliases, pupil.whole)
            kept.append(replace(pupil, given=given, family=family, number=1, aliases=aliases))
    return kept
