"""Enter results, and take back the last step."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from printables.classroom import knockout
from printables.classroom.entry import AmbiguousError, Entry
from printables.classroom.model import Tournament
from printables.classroom.storage import load
from printables.errors import InputError
from printables.formats.file import File
from printables.game import Score
from printables.jobs.games import from_source
from printables.jobs.outcome import Outcome
from printables.jobs.results import game_rows
from printables.jobs.tournament.state import Refusal, State, outcome_of
from printables.notes import Note, first_few, note, report
from printables.text import count, listed, quote

_LISTED = 50


def enter_results(
    file: File,
    results: Sequence[File] = (),
    *,
    typed: Sequence[tuple[str, str]] = (),
    scores: Mapping[str, Score] = {},
    replace: bool = False,
    summary: bool = True,
) -> Outcome[State]:
    """Enter files, ``typed`` IDs and results, and ``scores`` by ID. A faulty one is left out.

    With ``summary``, the last note says how the round now stands.
    """
    opened = load(file)
    entry, notes = Entry(opened.tournament, replace), list[Note]()
    given: list[tuple[str, Callable[[], None]]] = []
    for source in dict.fromkeys(results):
        for record in game_rows(source):
            notes += (note(from_source(record.source, text)) for text in record.notes)
            place = ", ".join(filter(None, (record.source, record.place)))
            given.append((place, partial(entry.record, record)))
    given += ((quote(f"{id}={text}"), partial(entry.typed, id, text)) for id, text in typed)
    given += ((id, partial(entry.score, id, score)) for id, score in scores.items())
    refused = []
    # A result that fits two games is tried again, as a later one may fill one of them.
    for last_try in (False, True):
        waiting, given = given, []
        for place, take in waiting:
            try:
                take()
            except InputError as error:
                if isinstance(error, AmbiguousError) and not last_try:
                    given.append((place, take))
                else:
                    refused.append(Refusal(place, error.message))
    entered = list(entry.entered.values())
    if results and not entered and not refused:
        notes.append(
            note("No scores are typed in there yet. Type them in, save it, and try again.")
        )
    notes = first_few(notes, _LISTED)
    notes += (report(f"Left out {place}: ", reason) for place, reason in refused)
    notes += first_few(list(entry.notes()), _LISTED)
    notes += _summary(opened.tournament) if summary else ()
    verb = "Enter" if any(game.has_result for game in entered) else "Clear"
    step = f"{verb} {entered[0].id if len(entered) == 1 else count(len(entered), 'result')}"
    status = int(bool(refused))
    return outcome_of(opened, notes, step=step, status=status, entered=entered, refused=refused)


def _summary(tournament: Tournament) -> Iterator[Note]:
    if round := tournament.round_in_hand:
        waiting = count(len(round.open_games), "game")
        yield report(f"Round {round.number} has {waiting} still to enter.")
    elif knockout.is_over(tournament):
        brackets = knockout.brackets(tournament, tournament.names())
        winners = [
            champion.name + " as the better seed" * any(each and each.by_seed for each in final)
            for *_, final, [champion] in (bracket.columns for bracket in brackets)
            if champion
        ]
        yield report(f"The knockout is over, and won by {listed(winners)}.")
    elif tournament.rounds:
        yield report(f"Round {tournament.round_number} is complete.")


def undo_step(file: File) -> Outcome[State]:
    opened = load(file)
    notes = [report(f"Undone: {opened.last_step}.")]
    seated = {table.stem for round in opened.tournament.rounds for table in round.tables}
    saved = opened.undo()
    now = {table.stem for round in opened.tournament.rounds for table in round.tables}
    if seated - now:
        notes.append(note("The sheets that were printed for that step no longer count."))
    if now - seated:
        notes.append(note(f"The sheets of {', '.join(sorted(now - seated))} count again."))
    return outcome_of(opened, notes, {file.name: saved})
