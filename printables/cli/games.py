"""Reading games from the command line, and showing their verdicts."""

import sys
from collections.abc import Iterator, Sequence
from typing import Any

import click

from printables.cli import terminal
from printables.cli.paths import read_input, source_name
from printables.errors import InputError
from printables.game import Dot, Line, Position
from printables.paper.initials import initials
from printables.records.reading import read_games, unreadable
from printables.records.record import Record
from printables.records.verdict import Verdict


def given_games(files: Sequence[str], moves: str | None) -> Iterator[Record]:
    """With no file and no --moves, the games come from standard input."""
    if not files and moves is None:
        if sys.stdin.isatty():
            raise click.UsageError("There is no game to read. Give a file, or --moves.")
        files = ["-"]
    for name in files:
        try:
            yield from read_games(read_input(name), source_name(name))
        except InputError as error:
            yield unreadable(source_name(name), error)
    if moves is not None:
        yield from read_games(moves, "--moves")


def exit_code(verdict: Verdict) -> int:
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


def say_notes(verdict: Verdict) -> None:
    for text in verdict.notes:
        terminal.note(f"Note: {verdict.source}: {text}")


def note_fault(verdict: Verdict, action: str = "Left out") -> None:
    faults = " ".join(problem.message for problem in verdict.problems)
    terminal.note(f"{action} {where(verdict)} ({verdict.verdict}): {faults}")


def say_briefly(verdict: Verdict) -> None:
    """One line, and one more for each problem."""
    first, second = _names(verdict)
    parts = [verdict.verdict, _size(verdict)]
    if verdict.score:
        parts.append(f"{first} {verdict.score[0]} - {verdict.score[1]} {second}")
    elif verdict.bye:
        parts.append(f"{first} has a bye")
    elif any(verdict.players):
        parts.append(f"{first} v {second}")
    if verdict.winner and verdict.ok:
        parts.append(_outcome(verdict))
    terminal.say(f"{where(verdict)}: {', '.join(filter(None, parts))}", _colour(verdict))
    for problem in verdict.problems:
        terminal.say(f"    {problem.message}")


def say_in_full(verdict: Verdict) -> None:
    first, second = _names(verdict)
    terminal.say(
        ", ".join(filter(None, (verdict.source, _size(verdict), *verdict.labels.values())))
    )
    if position := verdict.position:
        marks = initials(verdict.players[0] or "A", verdict.players[1] or "B")
        terminal.say()
        if verdict.verdict == "illegal":
            terminal.say(f"The board before move {len(position.moves) + 1}:")
        terminal.say(board_text(position, marks))
        terminal.say()
        first, second = f"{first} ({marks[0]})", f"{second} ({marks[1]})"
    if verdict.score and verdict.size:
        one, other = verdict.score
        terminal.say(f"{first} {one} - {other} {second}")
        terminal.say(f"{one} + {other} = {one + other} of {verdict.size.boxes} boxes")
    if verdict.winner:
        terminal.say(f"Result: {_outcome(verdict)}")
    terminal.say(f"Verdict: {verdict.verdict}", _colour(verdict))
    for problem in verdict.problems:
        terminal.say(problem.message)


def board_text(position: Position, marks: tuple[str, str]) -> str:
    """In plain ASCII, which every console has."""
    board, drawn = position.board, set(position.moves)
    inside = {"first": marks[0], "second": marks[1], None: " "}
    columns = range(board.columns + 1)
    rows = ["    " + "   ".join(str(Dot(0, column))[0] for column in columns)]
    for row in range(board.rows + 1):
        across, down = f"{row + 1:>2}  ", "    "
        for column in columns:
            dot = Dot(row, column)
            across += "+---" if Line(dot, Dot(row, column + 1)) in drawn else "+   "
            down += "|" if Line(dot, Dot(row + 1, column)) in drawn else " "
            if row < board.rows and column < board.columns:
                mark = inside[position.owners[row * board.columns + column]]
                down += " " + mark + " " * (2 - terminal.width(mark))
        rows += [across.rstrip(), down.rstrip()]
    return "\n".join(rows[:-1])


def _names(verdict: Verdict) -> tuple[str, str]:
    return verdict.players[0] or "First player", verdict.players[1] or "Second player"


def _size(verdict: Verdict) -> str:
    return f"{verdict.size or ''}{' (size assumed)' if verdict.size_assumed else ''}"


def _outcome(verdict: Verdict) -> str:
    if verdict.winner == "tie":
        return "a tie"
    return f"{_names(verdict)[verdict.winner == 'second']} wins"


def _colour(verdict: Verdict) -> str:
    return "green" if verdict.ok else "red"
