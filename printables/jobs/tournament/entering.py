"""Enter results, and take back the last step."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from printables.classroom.tournament import knockout
from printables.classroom.tournament.entry import Entry
from printables.classroom.tournament.model import Game, Tournament
from printables.classroom.tournament.stored import load
from printables.errors import InputError
from printables.formats.file import File
from printables.jobs.outcome import Outcome
from printables.jobs.results import game_rows
from printables.jobs.tournament.state import State, changed, unchanged
from printables.notes import Note, Option, first_few, note, report
from printables.text import count, quote

_LISTED = 50


def enter_results(
    file: File, results: Sequence[File] = (), *, typed: Sequence[str] = (), replace: bool = False
) -> Outcome[State]:
    """``typed`` are like ``R1-T1-A=5``. A faulty result is named, and the rest are kept."""
    stored = load(file)
    entry = Entry(stored.tournament, replace)
    entered: dict[str, Game] = {}
    notes: list[Note] = []
    faults: list[Note] = []

    def take(where: str, read: Callable[[], Game | None]) -> None:
        try:
            if game := read():
                entered[game.id] = game
        except InputError as error:
            faults.append(report(f"Left out {where}: ", error.message))

    for source in dict.fromkeys(results):
        for record in game_rows(source):
            notes += (note(f"{record.source}: ", text) for text in record.notes)
            take(", ".join(filter(None, (record.source, record.place))), partial(entry.row, record))
    for text in typed:
        take(quote(text), partial(_typed, entry, text))
    if results and not entered and not faults:
        notes.append(
            note("No scores are typed in there yet. Type them in, save it, and try again.")
        )
    notes = [*first_few(notes, _LISTED), *faults, *_progress(stored.tournament)]
    step = f"Enter {next(iter(entered)) if len(entered) == 1 else count(len(entered), 'result')}"
    outcome = changed(stored, step, notes, status=int(bool(faults)))
    outcome.result.entered = list(entered.values())
    return outcome


def _typed(entry: Entry, text: str) -> Game:
    id, equals, score = text.partition("=")
    if not equals:
        raise InputError("it has no score. Write it like ", Option("game", "R1-T1-A=5"), ".")
    return entry.typed(id, score)


def _progress(tournament: Tournament) -> Iterator[Note]:
    if not tournament.rounds:
        return
    waiting, number = tournament.rounds[-1].open_games, tournament.round_number
    if waiting:
        yield report(f"Round {number} has {count(len(waiting), 'game')} still to enter.")
    elif knockout.is_over(tournament):
        names = tournament.names()
        winners = [names[pupil] for pupil in knockout.champions(tournament)]
        yield report(f"The knockout is over, and won by {' and '.join(winners)}.")
    else:
        yield report(f"Round {number} is complete.")


def undo_step(file: File) -> Outcome[State]:
    stored = load(file)
    step = stored.last_step
    seated = {table.stem for round in stored.tournament.rounds for table in round.tables}
    saved = stored.undo()
    notes = [report(f"Undone: {step}.")]
    now = {table.stem for round in stored.tournament.rounds for table in round.tables}
    if seated - now:
        notes.append(note("The sheets that were printed for that step no longer count."))
    if now - seated:
        notes.append(note(f"The sheets of {', '.join(sorted(now - seated))} count again."))
    return unchanged(stored, notes, {file.name: saved})
