"""A verdict in a teacher's words, with all that the screen needs to draw its board."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from printables.app.messages import in_plain_words
from printables.game import SEATS, board_name
from printables.jobs.games import where
from printables.records.numbering import in_order, skipped_number
from printables.records.record import Record
from printables.records.sizes import assume_board
from printables.records.verdict import Kind, Verdict, added_up
from printables.text import count

Tone = Literal["good", "open", "bad"]

_HEADLINES: dict[Kind, tuple[Tone, str]] = {
    "verified": ("good", "This game checks out"),
    "adds-up": ("good", "The totals add up"),
    "unplayed": ("open", "No moves or score yet"),
    "forfeit": ("open", "This game was forfeited"),
    "unfinished": ("open", "This game is not finished"),
    "illegal": ("bad", "A move breaks the rules"),
    "mismatch": ("bad", "The score is not right"),
    "unreadable": ("bad", "This record cannot be read"),
}


class ShownPlayer(TypedDict):
    name: str
    initial: str
    boxes: int | None


class ShownMove(TypedDict):
    line: str
    seat: int


class ShownFault(TypedDict):
    move: int
    line: str
    dots: list[list[int]]  # Each is a row and a column, and may be off the board.


class ShownGame(TypedDict):
    tone: Tone
    headline: str
    result: str
    place: str
    sum: str
    problems: list[str]
    players: list[ShownPlayer]
    size: list[int] | None
    gaps: list[int]  # A picture board's places with no box, in reading order.
    owners: list[int | None]  # The seat that won each box, in reading order.
    moves: list[ShownMove]
    unordered: list[str]  # The lines of a record that cannot be replayed.
    fault: ShownFault | None
    doubtful_lines: list[str]
    doubtful_boxes: list[int]
    skips: bool  # Whether its numbers leave a move out.
    playable: bool
    plain: bool  # For two players on a rectangle.


def described(verdict: Verdict, record: Record | None = None) -> ShownGame:
    """A verdict as the screen shows it. The record has the moves that go on past a fault."""
    tone, headline = _HEADLINES[verdict.verdict]
    if verdict.verdict == "mismatch" and verdict.gap:
        headline = "A move is out of its place"
    position, size = verdict.position, verdict.size
    moves = verdict.moves
    if record and moves and not size:
        size = assume_board(record)
    fault: ShownFault | None = None
    if position and verdict.verdict == "illegal":
        number = len(position.moves) + 1
        line = moves[number - 1]
        headline = f"Move {number} breaks the rules"
        fault = {"move": number, "line": str(line), "dots": [list(dot) for dot in line]}
    scores = verdict.score or (None,) * len(verdict.players)
    played = list(zip(position.moves, position.movers, strict=True)) if position else []
    if verdict.gap and not verdict.score:  # Nobody knows who drew the rest.
        del played[verdict.gap - 1 :]
    unordered = [] if fault else list(map(str, moves[len(played) :]))
    if verdict.by_initials and size:
        headline, unordered = (
            "The initials add up" if verdict.ok else headline,
            [*map(str, size.lines)],
        )
    owners = verdict.owners
    return {
        "tone": tone,
        "headline": "This is a bye" if verdict.bye else headline,
        "result": _result(verdict),
        "place": where(verdict) if verdict.place else "",
        "sum": _sum(verdict),
        "problems": [in_plain_words(problem.message) for problem in verdict.problems],
        "players": [
            {"name": name, "initial": initial, "boxes": boxes}
            for name, initial, boxes in zip(verdict.names, verdict.initials, scores, strict=True)
        ],
        "size": [size.rows, size.columns] if size else None,
        "gaps": list(size.gaps) if size else [],
        "owners": [SEATS.index(owner) if owner else None for owner in owners],
        "moves": [{"line": str(line), "seat": SEATS.index(mover)} for line, mover in played],
        "unordered": unordered,
        "doubtful_lines": list(map(str, verdict.doubtful_lines)),
        "doubtful_boxes": list(verdict.doubtful_boxes),
        "fault": fault,
        "skips": bool(record and skipped_number(in_order(record))),
        "playable": verdict.playable,
        "plain": verdict.plain,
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
        return "The board and the totals are from just before it."
    if verdict.position and verdict.verdict == "unfinished" and not verdict.gap:
        return f"{names[verdict.position.to_move]} is to move."
    if not verdict.winner or verdict.doubtful_lines:
        return ""
    result = "It is a tie." if verdict.winner == "tie" else f"{names[verdict.winner]} wins."
    result += " The moves were not checked." * verdict.by_initials
    return result if verdict.ok else f"By the moves: {result}"


def _sum(verdict: Verdict) -> str:
    if not verdict.score or not verdict.size:
        return ""
    boxes = count(verdict.size.boxes, "box", "boxes")
    guess = " (size assumed)" if verdict.size_assumed else ""
    return f"{added_up(verdict.score)} of {boxes} on a {board_name(verdict.size)} board{guess}."
