"""Shows verdicts on a terminal."""

from printables.cli import terminal
from printables.game import Dot, Line, Position
from printables.jobs.games import where
from printables.records.verdict import Verdict
from printables.text import initials


def say_briefly(verdict: Verdict) -> None:
    """Print a verdict in one line, and one more for each problem."""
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


def board_text(position: Position, marks: tuple[str, ...]) -> str:
    """The board drawn in plain ASCII, which every console has."""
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
