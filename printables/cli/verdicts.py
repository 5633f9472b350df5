"""Shows verdicts on a terminal."""

from printables.cli import terminal
from printables.game import SEATS, Board, Dot, Line, Totals, board_name, grid
from printables.jobs.games import where
from printables.records.verdict import Verdict, added_up


def say_briefly(verdict: Verdict) -> None:
    """Print a verdict in one line, and one more for each problem."""
    names = verdict.names
    parts = [verdict.verdict, _size(verdict)]
    if verdict.score:
        parts.append(_totals(names, verdict.score))
    elif verdict.bye:
        parts.append(f"{names[0]} has a bye")
    elif any(verdict.players):
        parts.append(" v ".join(names))
    if verdict.winner and verdict.ok:
        parts.append(_outcome(verdict))
    if verdict.by_initials:
        parts.append("moves not checked")
    terminal.say(f"{where(verdict)}: {', '.join(filter(None, parts))}", _colour(verdict))
    for problem in verdict.problems:
        terminal.say(f"    {problem.message}")


def say_in_full(verdict: Verdict) -> None:
    names = verdict.names
    terminal.say(
        ", ".join(filter(None, (verdict.source, _size(verdict), *verdict.labels.values())))
    )
    if verdict.size and (verdict.position or verdict.owners or verdict.doubtful_lines):
        terminal.say()
        if verdict.position and verdict.verdict == "illegal":
            terminal.say(f"The board before move {len(verdict.position.moves) + 1}:")
        terminal.say(board_text(verdict, verdict.size))
        if verdict.doubtful_boxes or any(line in verdict.size for line in verdict.doubtful_lines):
            terminal.say("    A ? marks what is in doubt.")
        terminal.say()
        names = [
            name if name == initial else f"{name} ({initial})"
            for name, initial in zip(names, verdict.initials, strict=True)
        ]
    if verdict.score and verdict.size:
        terminal.say(_totals(names, verdict.score))
        terminal.say(f"{added_up(verdict.score)} of {verdict.size.boxes} boxes")
    if verdict.by_initials:
        terminal.say("That is a count of the initials. The moves were not checked.")
    if verdict.winner and not verdict.doubtful_lines:
        terminal.say(f"Result: {_outcome(verdict)}")
    terminal.say(f"Verdict: {verdict.verdict}", _colour(verdict))
    for problem in verdict.problems:
        terminal.say(problem.message)


def board_text(verdict: Verdict, board: Board) -> str:
    """The board drawn in plain ASCII, which every console has. A gap like a box is hatched."""
    drawn = set(verdict.moves or board.lines)
    if verdict.position and verdict.verdict == "illegal":
        drawn = set(verdict.position.moves)
    signs = dict.fromkeys(drawn, ("---", "|")) | dict.fromkeys(verdict.doubtful_lines, (" ? ", "?"))
    dots, initial_of = set(grid(board).dots), dict(zip(SEATS, verdict.initials, strict=False))
    owners = dict.fromkeys(grid(board).corners, "")
    for box, (corner, owner) in enumerate(zip(owners, verdict.owners, strict=False)):
        owners[corner] = (initial_of[owner] if owner else "") + "?" * (
            box in verdict.doubtful_boxes
        )
    columns = range(board.columns + 1)
    rows = ["    " + "   ".join(str(Dot(0, column))[0] for column in columns)]
    for row in range(board.rows + 1):
        across, down = f"{row + 1:>2}  ", "    "
        for column in columns:
            dot = Dot(row, column)
            across += "+" if dot in dots else " "
            across += signs.get(Line(dot, Dot(row, column + 1)), ("   ", " "))[0]
            down += signs.get(Line(dot, Dot(row + 1, column)), ("   ", " "))[1]
            if text := owners.get(dot):
                spare = 3 - terminal.width(text)
                down += " " * (spare > 0) + text + " " * (spare - 1)
            else:
                square = {Dot(row + r, column + c) for r in (0, 1) for c in (0, 1)}
                down += "///" if dot not in owners and square <= dots else "   "
        rows += [across.rstrip(), down.rstrip()]
    return "\n".join(rows[:-1])


def _totals(names: list[str], score: Totals) -> str:
    if len(names) == 2:
        return f"{names[0]} {score[0]} - {score[1]} {names[1]}"
    return " - ".join(f"{name} {boxes}" for name, boxes in zip(names, score, strict=True))


def _size(verdict: Verdict) -> str:
    name = board_name(verdict.size) if verdict.size else ""
    return f"{name} (size assumed)" if verdict.size_assumed else name


def _outcome(verdict: Verdict) -> str:
    if verdict.winner in ("tie", None):
        return "a tie"
    return f"{verdict.names[SEATS.index(verdict.winner)]} wins"


def _colour(verdict: Verdict) -> str:
    return "green" if verdict.ok else "red"
