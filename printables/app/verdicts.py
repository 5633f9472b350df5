"""A verdict in a teacher's words, with all that the screen needs to draw its board."""

from collections.abc import Sequence
from typing import Any

from printables.app.messages import in_plain_words
from printables.game import PLAYERS, SEATS, Line, Position, board_name
from printables.jobs.games import where
from printables.records.verdict import Kind, Verdict, added_up
from printables.text import count

_HEADLINES: dict[Kind, tuple[str, str]] = {
    "verified": ("good", "This game checks out"),
    "adds-up": ("good", "The totals add up"),
    "unplayed": ("open", "No moves or score yet"),
    "forfeit": ("open", "This game was forfeited"),
    "unfinished": ("open", "This game is not finished"),
    "illegal": ("bad", "A move breaks the rules"),
    "mismatch": ("bad", "The score is not right"),
    "unreadable": ("bad", "This record cannot be read"),
}
_NOT_DRAWN = "This screen draws and reviews only games for two players on a rectangle."


def described(verdict: Verdict, moves: Sequence[Line] = ()) -> dict[str, Any]:
    """A verdict as the screen shows it. ``moves`` are the record's, which go on past a fault."""
    tone, headline = _HEADLINES[verdict.verdict]
    if verdict.verdict == "mismatch" and verdict.gap:
        headline = "A move is out of its place"
    position, size, fault = verdict.position, verdict.size, None
    if position and verdict.verdict == "illegal":
        number = len(position.moves) + 1
        headline = f"Move {number} breaks the rules"
        fault = {"move": number, "line": str(moves[number - 1]), "dots": _dots(moves[number - 1])}
    problems = [in_plain_words(problem.message) for problem in verdict.problems]
    if not verdict.plain:
        position = size = fault = None
        problems.append(_NOT_DRAWN)
    scores = verdict.score or (None,) * len(verdict.players)
    return {
        "tone": tone,
        "headline": "This is a bye" if verdict.bye else headline,
        "result": _result(verdict),
        "place": where(verdict) if verdict.place else "",
        "size": size and [size.rows, size.columns],
        "players": [
            {"name": name, "mark": mark, "boxes": boxes}
            for name, mark, boxes in zip(verdict.names, verdict.initials, scores, strict=True)
        ],
        "sum": _sum(verdict),
        "problems": problems,
        "fault": fault,
        "playable": verdict.playable and verdict.plain,
        "takes_taps": False,
        **_drawn(position),
    }


def listed(number: int, verdict: Verdict) -> str:
    players = " v ".join(filter(None, verdict.players))
    state = "a bye" if verdict.bye else "needs a look" if not verdict.ok else "fine"
    if verdict.verdict == "unplayed" and not verdict.bye:
        state = "not played"
    return f"Game {number}, {players or where(verdict)}: {state}"


def summary(verdicts: Sequence[Verdict]) -> str:
    faulty = sum(not verdict.ok for verdict in verdicts)
    found = f"{faulty:,} {'needs' if faulty == 1 else 'need'} a look" if faulty else "no faults"
    return f"{count(len(verdicts), 'game')}: {found}"


def _result(verdict: Verdict) -> str:
    names = dict(zip(SEATS, verdict.names, strict=False))
    if verdict.position and verdict.verdict == "illegal":
        return f"The {'board and the ' * verdict.plain}totals are from just before it."
    if verdict.position and verdict.verdict == "unfinished" and not verdict.gap:
        return f"{names[verdict.position.to_move]} is to move."
    if not verdict.winner:
        return ""
    result = "It is a tie." if verdict.winner == "tie" else f"{names[verdict.winner]} wins."
    return result if verdict.ok else f"By the moves: {result}"


def _sum(verdict: Verdict) -> str:
    if not verdict.score or not verdict.size:
        return ""
    boxes = count(verdict.size.boxes, "box", "boxes")
    guess = " (size assumed)" if verdict.size_assumed else ""
    return f"{added_up(verdict.score)} of {boxes} on a {board_name(verdict.size)} board{guess}."


def _dots(line: Line) -> list[list[int]]:
    return [list(dot) for dot in line]


def _drawn(position: Position | None) -> dict[str, Any]:
    if not position:
        return {"moves": [], "owners": []}
    moves = zip(position.moves, position.movers, strict=True)
    return {
        "moves": [{"line": str(line), "seat": PLAYERS.index(mover)} for line, mover in moves],
        "owners": [owner and PLAYERS.index(owner) for owner in position.owners],
    }
