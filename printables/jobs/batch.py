"""Print named sheets for a class, with a results file: a tournament that is never saved."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from printables.classroom.changes import add_guests
from printables.classroom.draw import by_group, draw_league, number_across_groups
from printables.classroom.matching import find, match_results, stranger_notes
from printables.classroom.model import Labels, Pairing, Pupil, Round, Settings, Tournament
from printables.classroom.names import shorten, without_clashes
from printables.classroom.pairing import History
from printables.classroom.results import Results, import_results, round_of
from printables.classroom.roster.reading import check_pupil_count
from printables.errors import InputError
from printables.formats.file import File
from printables.jobs.class_files import default_name
from printables.jobs.class_sets import fitted_boards, published
from printables.jobs.outcome import Outcome, gathering_notes, versioned
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.jobs.results import given_results, results_notes
from printables.jobs.results_file import results_file
from printables.jobs.roster import RosterOptions, given_roster, roster_notes
from printables.jobs.standings import byes_json, game_json
from printables.notes import Advice, Note, Option, note
from printables.paper.documents.class_set import TOO_MANY
from printables.paper.layout.publication import check_page_count
from printables.paper.model.options import STANDARD_BOARDS, BoardChoice, PageOptions
from printables.paper.model.page_map import Placed
from printables.progress import OnProgress, unwatched
from printables.text import count


class Drawn(NamedTuple):
    tournament: Tournament
    rounds: list[Round]  # Those that were printed.
    labels: Labels


def print_class_set(
    roster_file: File,
    *,
    reading: RosterOptions = RosterOptions(),
    rounds: int | None = None,
    after: Sequence[File] = (),
    absent: Sequence[str] = (),
    extra: Sequence[str] = (),
    short_names: bool = False,
    spares: int = 0,
    seed: int = 0,
    dry_run: bool = False,
    boards: Sequence[BoardChoice] = STANDARD_BOARDS,
    page: PageOptions = PageOptions(),
    printing: PrintOptions = PrintOptions(),
    output: str | None = None,
    existing: Existing = nothing_there,
    on_progress: OnProgress = unwatched,
) -> Outcome[Drawn]:
    """Draw and print. The files are the PDF, its results file, and any old one set aside."""
    if rounds and after:
        both = Option("rounds"), " for a round robin or ", Option("after"), " for Swiss"
        raise InputError("Use ", *both, ", not both.")
    pairing: Pairing = "swiss" if after else "round-robin"
    tournament = Tournament.empty(Settings([], pairing, seed, per_page=page.per_page))
    with gathering_notes() as notes:
        roster = given_roster(roster_file, reading)
        notes += roster_notes(roster, roster_file.name)
        results = given_results(after)
        notes += results_notes(results)
        tournament.enrol(roster.pupils, listed=True)
        notes += add_guests(tournament, extra)
        check_pupil_count(len(tournament.pupils))
        labels = _short_labels(tournament.pupils) if short_names else tournament.names()
        away = {find(tournament, name, Option("absent"), labels) for name in absent}
        present = [pupil for pupil in tournament.pupils if pupil not in away]
        notes += _take_results(tournament, results, labels)
        if len(present) < 2:
            advice = Advice(" Or use ", Option("extra"), ".")
            raise InputError("A game needs two pupils. Add somebody to the list.", advice)
        style = printing.style(page)
        tournament.settings.sizes = fitted_boards(style, boards, labels)
        # The fewest pages that this can take, checked before a huge job is paired.
        each = 1 if page.one_page else len(boards)
        check_page_count((rounds or 1) * (1 + len(present) // 2 * each), TOO_MANY)
        first = (max(map(round_of, results.rows), default=0) or len(after)) + 1
        numbers = range(first, first + (rounds or 1))
        notes += _draw(tournament, present, [pupil.id for pupil in away], numbers)
        notes += printing.notes
        drawn = Drawn(tournament, tournament.rounds[-len(numbers) :], labels)
        sections = [section for round in drawn.rounds for section in round.sections()]
        printed = published(style, tournament, sections, labels, spares=spares)
        files: dict[str, bytes] = {}
        if not dry_run:
            name = output or "-"
            if name == "-":
                usual = f"round-{first}.pdf"
                name, renamed = default_name(usual, roster_file.name, tournament, existing)
                notes += renamed
            beside, told = results_file(name, tournament, drawn.rounds, existing)
            pdf = {output or name: printing.pdf(printed, on_progress)}
            files = {**safe_to_write(pdf, existing), **beside}
            notes += told
        missing = by_group(pupil for pupil in tournament.pupils if pupil in away)
        data = versioned(
            pupils=[pupil.name for pupil in present],
            absent=[pupil.name for group in missing.values() for pupil in group],
            skipped=[row._asdict() for row in roster.skipped],
            **_rounds_json(drawn, printed.games),
        )
        return Outcome(drawn, files, data, [*notes, *printed.notes], int(bool(results.faulty)))


def _short_labels(pupils: Sequence[Pupil]) -> Labels:
    """Short names that a guest does not change, as next week's results must match them."""
    short = shorten(pupils) | shorten(pupil for pupil in pupils if pupil.listed)
    return {pupil.id: label for pupil, label in without_clashes(short).items()}


def _take_results(tournament: Tournament, results: Results, labels: Labels) -> list[Note]:
    """Import earlier rounds, and name each pupil as the results files do, so that all agree."""
    pupils, rounds = list(tournament.pupils), results.appearances()
    found, guesses = match_results(pupils, labels, rounds) if rounds else ({}, [])
    notes = list(map(note, (*guesses, *stranger_notes(pupils, found, rounds))))
    import_results(tournament, results, found)
    written = {pupil: name for name, pupil in reversed(found.items())}
    for pupil in pupils:
        pupil.given, pupil.family, pupil.number = written.get(pupil, labels[pupil.id]), "", 1
    known = set(map(round_of, results.rows))
    if missing := next((n for n in range(1, max(known, default=0)) if n not in known), None):
        advice = Advice(" Give ", Option("after"), " once for each week so far.")
        gap = f"No results file has round {missing}, so its games may be paired again."
        notes.insert(0, note(gap, advice))
    return notes


def _draw(
    tournament: Tournament, present: list[Pupil], absent: list[int], numbers: range
) -> list[Note]:
    here, groups = set(present), by_group(present)
    for pupil in tournament.pupils:
        pupil.left = pupil not in here  # So that a round robin keeps no seat for them.
    history, notes = History.of(tournament), []
    for number in numbers:
        round = tournament.new_round(number, absent)
        notes += draw_league(tournament, round, present, history)
        number_across_groups(round, groups)
        tournament.rounds.append(round)
        history.add(round)
    most = min(len(pupils) - 1 + len(pupils) % 2 for pupils in groups.values())
    if len(numbers) > most:
        who = "Everybody" if len(groups) == 1 else "The smallest group"
        return [
            note(f"{who} has met after {count(most, 'round')}, so later rounds have rematches.")
        ]
    return notes


def _rounds_json(drawn: Drawn, placed: Mapping[str, Placed]) -> dict[str, Any]:
    names = drawn.tournament.names()
    return {
        "games": [
            game_json(round, table, game, names) | placed[game.id].json()
            for round in drawn.rounds
            for table in round.tables
            for game in table.games
        ],
        "byes": byes_json(drawn.rounds, names),
    }
