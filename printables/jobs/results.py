"""What the jobs that read results files share."""

from collections.abc import Iterable, Sequence

from printables.classroom.matching import match_results
from printables.classroom.model import Labels, Pupil, Tournament
from printables.classroom.results import Results, compare_rows, import_results, round_of
from printables.errors import InputError
from printables.formats.file import File
from printables.formats.tournament_mark import is_tournament
from printables.jobs.games import fault_report, given_games, notes_on, tournament_games, where
from printables.notes import Advice, Note, Option, first_few, note, report
from printables.records.record import Record
from printables.records.results import read_results_file
from printables.records.verdict import judge
from printables.text import count

_LISTED = 30


def game_rows(file: File) -> list[Record]:
    """The games of a results file or a game record. A file with none to read stops the job."""
    records = list(given_games([file]))
    if all(
        r.unreadable and not (r.moves or r.box_rows or any(r.players) or r.labels.get("game"))
        for r in records
    ):
        cause = records[0].unreadable[0].message
        raise InputError(f"{file.name} holds no results. ", cause, " Nothing was entered.")
    return records


def given_results(files: Sequence[File]) -> Results:
    """The rows of these files. An unreadable file stops the job, as a ranking would mislead."""
    return judged(
        record
        for file in dict.fromkeys(files)
        for record in (tournament_games if is_tournament(file.data) else read_results_file)(file)
    )


def judged(records: Iterable[Record]) -> Results:
    rows = list(map(judge, records))
    results = compare_rows(rows)
    results.notes[:0] = (each.text for row in rows for each in notes_on(row))
    return results


def take_results(
    tournament: Tournament, results: Results, labels: Labels
) -> tuple[dict[str, Pupil], list[Note]]:
    """Take over earlier rounds. Whoever is only in them becomes a leaver.

    Returns the pupil of the list whom each spelling means, and notes on any guess or gap.
    """
    rounds = results.appearances()
    found, guesses = match_results(tournament.pupils, labels, rounds) if rounds else ({}, [])
    for stranger in import_results(tournament, results, found):
        stranger.left = True
    known, notes = set(map(round_of, results.rows)), list(map(note, guesses))
    if missing := next((n for n in range(1, max(known, default=0)) if n not in known), None):
        advice = Advice(" Give ", Option("after"), " once for each week so far.")
        gap = f"No results file has round {missing}, so its games may be paired again."
        notes.insert(0, note(gap, advice))
    return found, notes


def results_notes(results: Results) -> list[Note]:
    """Everything that was left out or assumed."""
    notes = list(map(fault_report, results.faulty))
    if unplayed := results.unplayed:
        notes.append(report(f"{count(len(unplayed), 'game')} not played yet:"))
        games = [report(f"  {where(g)}: {g.players[0]} v {g.players[1]}") for g in unplayed]
        notes += first_few(games, _LISTED)
    if assumed := sum(row.size_assumed for row in results.rows):
        notes.append(note(f"{count(assumed, 'row')} gave no size, so 3x3 or 6x6 was assumed."))
    return [*notes, *first_few([note(text) for text in results.notes], _LISTED)]
