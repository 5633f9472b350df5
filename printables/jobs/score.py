"""Replay recorded games and check their totals."""

from collections.abc import Iterable
from itertools import chain, islice

from printables.errors import InputError
from printables.formats.file import File, Unopened
from printables.game import Board, Totals
from printables.jobs.games import given_games, notes_on, status_of, verdict_json
from printables.jobs.outcome import Outcome, versioned
from printables.notes import Advice, Option, note
from printables.progress import OnProgress, Progress, unwatched
from printables.records.board_rows import Rows
from printables.records.record import Record
from printables.records.verdict import Verdict, judge
from printables.text import visible


def score_games(
    files: Iterable[File | Unopened] = (),
    *,
    moves: str | None = None,
    size: Board | None = None,
    claim: Totals | None = None,
    boxes: str | None = None,
    players: int | None = None,
    on_progress: OnProgress = unwatched,
) -> Outcome[list[Verdict]]:
    """Judge each game, or else the claim or boxes alone. Only a lone game keeps its position."""
    seats = players or (len(claim) if claim else 2)
    records = given_games(files, moves, seats)
    opening = list(islice(records, 2))
    many = len(opening) > 1
    for given, option, header in (claim, "claim", "Score:"), (boxes, "boxes", "Boxes:"):
        if many and given:
            raise InputError(Option(option), f" is for one game. Give each game its own {header}")
    if not opening and not claim and boxes is None:
        raise InputError(
            "There is no game to read.", Advice(" Give a file, or ", Option("moves"), ".")
        )
    verdicts, rows = [], []
    opening = opening or [
        Record(str(Option("claim" if boxes is None else "boxes")), usual_seats=seats)
    ]
    if boxes is not None:
        if opening[0].box_rows:
            raise InputError(
                "This game has its own Boxes: header. Remove that, or ", Option("boxes"), "."
            )
        opening[0].box_rows = Rows("/".join(visible(boxes).splitlines()), "")
        if not opening[0].place:
            opening[0].stated_seats = players
    for done, record in enumerate(chain(opening, records), 1):
        verdicts.append(judge(record, size, claim))
        if players and record.filled_in and record.seats != players:
            verdicts[-1].notes.append(
                f"Used the game's own {record.seats} players, and not {players}."
            )
        if record.in_table:
            rows.append(verdicts[-1])
        if many:
            # Thousands of them would fill the memory.
            verdicts[-1].position, verdicts[-1].moves, verdicts[-1].owners = None, (), ()
        if done % 1000 == 0:
            on_progress(Progress("Games checked:", done))
    notes = [each for verdict in verdicts for each in notes_on(verdict)]
    if rows:
        from printables.classroom.results import compare_rows

        notes += map(note, compare_rows(rows).notes)
    return Outcome(
        verdicts,
        data=versioned(games=list(map(verdict_json, verdicts))),
        notes=notes,
        status=max(map(status_of, verdicts)),
    )
