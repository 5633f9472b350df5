"""Replays a record through the engine, and explains whatever is wrong with it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import isqrt
from typing import Literal

from printables.game import (
    MAX_SIDE,
    PLAYERS,
    SEATS,
    Board,
    Position,
    Totals,
    Winner,
    board_name,
    grid,
    leader,
    replay_until_fault,
    why_not_a_line,
)
from printables.records.record import MAX_MOVES, Problem, Record
from printables.text import count, initials

Kind = Literal[
    "verified", "adds-up", "unplayed", "forfeit", "unfinished", "illegal", "mismatch", "unreadable"
]
SOUND: tuple[Kind, ...] = ("verified", "adds-up", "unplayed", "forfeit")
_MISSING_SHOWN = 100


@dataclass(slots=True)
class Verdict:
    """What the replay says of one game."""

    source: str
    place: str
    players: tuple[str | None, ...]
    labels: dict[str, str]
    verdict: Kind = "unreadable"
    size: Board | None = None
    size_assumed: bool = False
    better_size: Board | None = None  # One that the game would fit. The last problem names it.
    bye: bool = False
    score: Totals | None = None
    winner: Winner | None = None
    position: Position | None = None  # At the end, or just before the first illegal move.
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    gap: int | None = None  # The first move in doubt, where the numbers skip one.
    mark: str = ""  # Of the tournament that printed it.

    @property
    def ok(self) -> bool:
        return self.verdict in SOUND

    @property
    def playable(self) -> bool:
        """Whether it has moves and all of them are legal, whatever else is wrong."""
        return self.position is not None and self.verdict != "illegal"

    @property
    def names(self) -> list[str]:
        """What to call each player."""
        seats = zip(SEATS, self.players, strict=False)
        return [name or f"{player.capitalize()} player" for player, name in seats]

    @property
    def initials(self) -> tuple[str, ...]:
        """What marks each player's boxes."""
        return initials(*(name or "ABCD"[seat] for seat, name in enumerate(self.players)))

    @property
    def plain(self) -> bool:
        """Whether it is for two players on a rectangle, which is all that most jobs can take."""
        return len(self.players) == 2 and not (self.size and self.size.gaps)


def judge(record: Record, size: Board | None = None, claim: Totals | None = None) -> Verdict:
    """Judge one game. ``size`` serves where the record gives none; ``claim`` is checked too."""
    record = in_order(record)
    names = tuple(record.names)
    verdict = Verdict(record.source, record.place, names, record.labels, bye=record.bye)
    verdict.notes, verdict.mark = [*record.notes], record.mark
    own = record.shape or record.board
    verdict.size = own or size
    if own and size and verdict.size != size:
        which = "shape" if own.gaps else "size"
        other = "the shape that was given" if size.gaps else size
        verdict.notes.append(f"Used the game's own {which}, {board_name(own)}, and not {other}.")
    for conflict in _conflicts(record):
        record = record.with_fault(record.place, conflict)
    if claim and claim not in record.claims:
        record = replace(record, claims=[*record.claims, claim], stated_seats=len(names))
    if len(record.moves) > MAX_MOVES:
        record = record.with_fault(
            "",
            f"This game has over {MAX_MOVES:,} moves, more than any board has lines. "
            "Start each game with a header, like Size: 3x3.",
        )
    if record.unreadable:
        verdict.problems += _first_non_line(record) + record.unreadable
        return verdict
    if record.forfeit:
        verdict.verdict = "forfeit"
        verdict.winner = None if all(record.forfeit) else PLAYERS[record.forfeit[0]]
        return verdict
    if not record.moves and not record.claims:
        verdict.verdict = "unplayed"
        return verdict
    verdict.size_assumed = verdict.size is None
    board = verdict.size = verdict.size or assume_board(record)
    if record.moves:
        _judge_moves(record, board, verdict)
    else:
        _judge_totals(record, board, verdict)
    if not verdict.ok and not board.gaps and (better := better_board(record)) and better != board:
        evidence = "moves would fill" if record.moves else "totals would fit"
        fix = f"If that was played, add Size: {better}."
        if not verdict.size_assumed:
            fix = "Check the size, and that they belong to this game."
        hint = f"These {evidence} a {better} board. {fix}"
        verdict.problems.append(Problem(None, hint))
        verdict.better_size = better
    return verdict


def _conflicts(record: Record) -> Iterator[str]:
    """The headers that contradict each other."""
    if record.stated_seats and len(record.players) > record.stated_seats:
        yield (
            f"this game has Players: {record.stated_seats}, but also a "
            f"{SEATS[len(record.players) - 1]} player. Correct the count, or remove that player."
        )
    if (shape := record.shape) and record.board not in (None, Board(shape.rows, shape.columns)):
        yield (
            f"this game has Size: {record.board}, but its Shape: is {shape}. "
            "A shape needs no size, so remove the one that is wrong."
        )


def _first_non_line(record: Record) -> list[Problem]:
    """The problem of the first move that is no line, if one comes before the unreadable text.

    One dropped dot pairs every later dot wrongly, long before the last is left over.
    """
    unread = record.unreadable[0].move
    for index, line in enumerate(record.moves[: unread - 1] if unread else ()):
        if fault := why_not_a_line(Board(MAX_SIDE, MAX_SIDE), line):
            fix = "Look there, and just before it, for a missing dot."
            return [Problem(index + 1, f"{record.describe_move(index)} {fault}. {fix}")]
    return []


def _judge_totals(record: Record, board: Board, verdict: Verdict) -> None:
    verdict.score = claim = record.claims[0]
    if len(claim) != record.seats:
        verdict.score = None
        verdict.problems.append(Problem(None, _wrong_count(claim, record.seats)))
    elif sum(claim) != board.boxes:
        verdict.problems.append(Problem(None, f"{_wrong_sum(claim, board)} Count them again."))
    for other in record.claims[1:]:
        message = f"The score is given as both {_dash(claim)} and {_dash(other)}. Keep one."
        verdict.problems.append(Problem(None, message))
    verdict.verdict = "mismatch" if verdict.problems else "adds-up"
    verdict.winner = None if verdict.problems else leader(claim)


def _judge_moves(record: Record, board: Board, verdict: Verdict) -> None:
    position, fault = replay_until_fault(board, record.moves, len(verdict.players))
    if (index := _first_out_of_turn(record, position)) is not None:
        position, _ = replay_until_fault(board, record.moves[:index], position.players)
        fault = _why_out_of_turn(record, position)
    verdict.position, verdict.score, verdict.winner = position, position.score, position.winner
    if fault:
        index = len(position.moves)
        fix = _fix(record, board, index)
        message = f"{record.describe_move(index)} {fault}. {fix}"
        verdict.verdict, verdict.winner = "illegal", None
        verdict.problems += [Problem(index + 1, message), *skipped_number(record)]
    elif not position.is_over:
        verdict.verdict, verdict.gap = "unfinished", first_in_doubt(record)
        skipped = skipped_number(record)
        fix = "" if skipped else " Add the rest in the order they were drawn."
        verdict.problems += [*skipped, Problem(None, _missing_lines(position) + fix)]
    elif skipped := skipped_number(record):
        # The order decides who won each box, so the replay's totals would mislead.
        verdict.verdict, verdict.gap = "mismatch", first_in_doubt(record)
        verdict.score = verdict.winner = None
        verdict.problems += skipped
    else:
        verdict.problems += (Problem(None, text) for text in _false_claims(record, position))
        verdict.verdict = "mismatch" if verdict.problems else "verified"


def _first_out_of_turn(record: Record, position: Position) -> int | None:
    for index, player in record.movers.items():
        if index < len(position.movers) and position.movers[index] != player:
            return index
    return None


def _why_out_of_turn(record: Record, before: Position) -> str:
    due = record.name(before.to_move)
    done = len(before.moves)
    wrong = record.name(record.movers[done])
    if not done:
        return f"is out of turn: it is given to {wrong}, but {due} goes first"
    if before.movers[-1] == before.to_move:
        return (
            f"is out of turn: {due} closed a box at move {done} and had to go again, "
            f"but that extra turn was missed and {wrong} drew"
        )
    did = "wrongly took an extra turn" if record.movers[done] == before.movers[-1] else "drew"
    return (
        f"is out of turn: move {done} closed no box, so it was the turn of {due}, but {wrong} {did}"
    )


def _fix(record: Record, board: Board, index: int) -> str:
    lines = grid(board).numbers.keys()
    missing = lines - set(record.moves)
    line = record.moves[index]
    repeated = line in record.moves[:index]
    if not repeated and line in lines:
        return "Check the paper for a move that was left out or given to the wrong player."
    if len(missing) == 1 and len(record.moves) == len(lines):
        which = "one of the two" if repeated else "it"
        return f"The only line missing is {missing.pop()}, so {which} is probably that."
    if not missing:
        return "Every line of the board is there without it, so remove the extra move."
    return "Check that move on the paper."


def _missing_lines(position: Position) -> str:
    free = position.free_lines
    listed = " ".join(map(str, free[:_MISSING_SHOWN]))
    if len(free) > _MISSING_SHOWN:
        listed += f" and {len(free) - _MISSING_SHOWN:,} more"
    return (
        f"The game stops after move {len(position.moves)} of {len(position.board.lines)}, with "
        f"{count(len(free), 'line')} missing: {listed}."
    )


def _false_claims(record: Record, position: Position) -> list[str]:
    score = position.score
    messages = []
    for claim in record.claims:
        if claim == score:
            continue
        message = f"The score is given as {_dash(claim)}, but the moves make it {_dash(score)}. "
        if len(claim) != len(score):
            message = _wrong_count(claim, len(score))
        elif claim[::-1] == score:
            message += "That is the score reversed: put the first player's boxes first."
        elif sorted(claim) == sorted(score):
            message += "Those are the right totals: put them in the order of the players' turns."
        elif sum(claim) != position.board.boxes:
            message += f"{_wrong_sum(claim, position.board)} Count them again."
        else:
            message += "Count the boxes again, and check the order of the moves."
        messages.append(message)
    if record.claimed_winner and record.claimed_winner != position.winner:
        stated = record.claimed_winner
        outcome = "a tie" if stated == "tie" else f"{record.name(stated)} as the winner"
        messages.append(
            f"The record gives {outcome}, but the moves make it {_dash(score)}. Correct the winner."
        )
    return messages


def _wrong_count(claim: Totals, seats: int) -> str:
    return (
        f"The score {_dash(claim)} has {len(claim)} totals, but the game has {seats} players. "
        "Give each player a total, with 0 for no boxes, or correct the number of players."
    )


def _wrong_sum(claim: Totals, board: Board) -> str:
    which = "this picture" if board.gaps else f"a {board}"
    return f"{added_up(claim)}, but {which} board has {count(board.boxes, 'box', 'boxes')}."


def added_up(score: Totals) -> str:
    """The totals as a sum.

    >>> added_up((2, 1, 1))
    '2 + 1 + 1 = 4'
    """
    return f"{' + '.join(map(str, score))} = {sum(score)}"


def _dash(score: Totals) -> str:
    return "-".join(map(str, score))


SMALL, LARGE = Board(3, 3), Board(6, 6)

# Evidence, in moves that fit the small board. A slip of the pen is rare but does happen, so it
# takes more than a few stray moves to turn a whole 3x3 game into an unfinished 6x6 one.
_STRAY_MOVE = 4
_EXACT_TOTAL = 8


def assume_board(record: Record) -> Board:
    """Whichever of the sheet's two boards the moves or totals fit best."""
    if record.by_program and (board := better_board(record) or record.usual_board):
        return board
    totals = {sum(claim) for claim in record.claims}
    if not record.moves:
        return LARGE if 2 * max(totals, default=0) > SMALL.boxes + LARGE.boxes else SMALL
    lines = set(record.moves)
    on_small = len(lines & grid(SMALL).numbers.keys())
    on_large = len(lines & grid(LARGE).numbers.keys())
    for_small = on_small + _EXACT_TOTAL * (SMALL.boxes in totals)
    for_large = _STRAY_MOVE * (on_large - on_small) + _EXACT_TOTAL * (LARGE.boxes in totals)
    return LARGE if for_large > for_small else SMALL


def better_board(record: Record) -> Board | None:
    """The board that these moves would fill, or the square one that these totals would."""
    if record.moves:
        rows = max(line.end.row for line in record.moves)
        columns = max(max(line.start.column, line.end.column) for line in record.moves)
        fills = len(record.moves) == 2 * rows * columns + rows + columns
    else:
        total = sum(record.claims[0])
        rows = columns = isqrt(total)
        fills = rows * columns == total
    return (
        Board(rows, columns)
        if fills and 0 < min(rows, columns) <= max(rows, columns) <= MAX_SIDE
        else None
    )


def in_order(record: Record) -> Record:
    """Follow the numbers where they settle the order, and refuse them where they confuse it."""
    if not record.numbers:
        return record
    # A number with no move after it is an empty space in the log.
    numbers = {n: typed for n, typed in record.numbers.items() if n < len(record.moves)}
    back = next((b for a, b in pairwise(numbers) if numbers[b] < numbers[a]), None)
    if back is None or record.unreadable or record.given_up:
        return replace(record, numbers=numbers)
    if sorted(numbers.values()) != list(range(1, len(record.moves) + 1)):
        return record.with_fault(
            record.place_of(back),
            f"the move numbers go back to {numbers[back]}, and some are missing or repeated. "
            "Give each move its own number, or type the moves in order with no numbers.",
        )
    order = sorted(numbers, key=numbers.__getitem__)
    return replace(
        record,
        places=[(new, record.place_of(old)) for new, old in enumerate(order)],
        movers={new: record.movers[old] for new, old in enumerate(order) if old in record.movers},
        moves=[record.moves[old] for old in order],
        typed=[record.typed[old] for old in order],
        numbers={},
        notes=[*record.notes, "The moves were put in the order of their numbers."],
    )


def skipped_number(record: Record) -> list[Problem]:
    """The first place where the numbers run ahead of the moves, at the first move in doubt.

    Each number is held against the one before it, so a line added elsewhere cannot hide the gap.
    """
    for (before, last), (index, number) in pairwise([(-1, 0), *record.numbers.items()]):
        if number - last <= index - before:
            continue
        if index == before + 1:
            message = (
                f"There is no move {last + 1}. Add it with its number, before move {number}. "
                "If nothing is missing, correct the numbers."
            )
            return [Problem(min(index, last) + 1, message)]
        # The number before may stand on the wrong move too.
        message = (
            f"A move is missing from those numbered {max(last, 1)} to {number - 1}. Add it in "
            "its place, not at the end."
        )
        return [Problem(max(min(before + 1, last), 1), message)]
    return []


def first_in_doubt(record: Record) -> int | None:
    """The move from which nobody can tell whose turn it was, as one was left out."""
    return next((problem.move for problem in skipped_number(record)), None)
