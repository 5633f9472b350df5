"""What the jobs that read games share."""

from collections.abc import Iterable, Iterator
from typing import Any

from printables.errors import InputError
from printables.formats.file import File, Unopened
from printables.formats.tournament_mark import is_tournament
from printables.notes import Message, Note, Option, joined, note, report, warning
from printables.records.reading import read_games, unreadable
from printables.records.record import Record
from printables.records.verdict import Verdict


def given_games(
    files: Iterable[File | Unopened], moves: str | None = None, seats: int = 2
) -> Iterator[Record]:
    for file in files:
        if isinstance(file, Unopened):
            yield unreadable(*file)
        elif is_tournament(file.data):
            try:
                yield from tournament_games(file)
            except InputError as error:
                yield unreadable(file.name, error.message)
        else:
            yield from read_games(file, seats=seats)
    if moves is not None:
        yield from read_games(moves, str(Option("moves")), seats)


def tournament_games(file: File) -> Iterator[Record]:
    """Every game and bye of a tournament file, as a results file's rows."""
    from printables.classroom.results import as_records
    from printables.classroom.storage import load

    tournament = load(file).tournament
    if not tournament.rounds:
        raise InputError(f"{file.name} has no games yet. Draw its first round.")
    return (record for record, _ in as_records(tournament, tournament.rounds, file.name))


def status_of(verdict: Verdict) -> int:
    return 2 if verdict.verdict == "unreadable" else int(not verdict.ok)


def verdict_json(verdict: Verdict) -> dict[str, Any]:
    return {
        "source": verdict.source,
        "place": verdict.place or None,
        "size": verdict.size and [verdict.size.rows, verdict.size.columns],
        "size_assumed": verdict.size_assumed,
        "players": verdict.players,
        "labels": verdict.labels,
        "verdict": verdict.verdict,
        "score": verdict.score,
        "winner": verdict.winner,
        "bye": verdict.bye,
        "problems": [problem._asdict() for problem in verdict.problems],
    }


def where(verdict: Verdict) -> str:
    label = verdict.labels.get("game")
    return ", ".join(filter(None, (verdict.source, verdict.place, label and f"game {label}")))


def notes_on(verdict: Verdict) -> list[Note]:
    return [note(from_source(verdict.source, text)) for text in verdict.notes]


def from_source(source: str, text: str) -> str:
    """A note with its file's name in front, unless it begins with that."""
    return text if text.startswith(source) else Message(f"{source}: ", text)


def not_plain(verdict: Verdict, made: str) -> Note:
    """The warning for a game with more players or a shape, from which nothing can be made."""
    return warning(
        f"Left out {where(verdict)}: {made} only for games of two players on a rectangle."
    )


def fault_report(verdict: Verdict, action: str = "Left out") -> Note:
    faults = joined(" ", [problem.message for problem in verdict.problems])
    return report(f"{action} {where(verdict)} ({verdict.verdict}): ", faults)
