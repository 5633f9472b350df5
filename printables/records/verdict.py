"""Replays a record through the engine, and explains whatever is wrong with it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from operator import sub
from typing import Literal

from printables.errors import InputError
from printables.game import (
    MAX_SIDE,
    PLAYERS,
    SEATS,
    Board,
    Dot,
    Line,
    Player,
    Position,
    Totals,
    Winner,
    board_name,
    grid,
    leader,
    replay_until_fault,
    why_not_a_line,
)
from printables.records import board_rows, gaps
from printables.records.initials import cells_of, seat_initials
from printables.records.notation import UNREAD
from printables.records.numbering import first_in_doubt, in_order, skipped_number
from printables.records.record import MAX_MOVES, Problem, Record
from printables.records.sizes import assume_board, better_board
from printables.text import count, initials, listed

Kind = Literal[
    "verified", "adds-up", "unplayed", "forfeit", "unfinished", "illegal", "mismatch", "unreadable"
]
SOUND: tuple[Kind, ...] = ("verified", "adds-up", "unplayed", "forfeit")
_MISSING_SHOWN = 100
_GO_ON = "Add each in the place where it was drawn, as the order decides who wins each box."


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
    gap: int | None = None  # The first move in doubt, as one was left out or cannot be read.
    owners: Sequence[Player | None] = ()  # Of the boxes, as far as they are known.
    doubtful_lines: Collection[Line] = ()
    doubtful_boxes: Collection[int] = ()  # In reading order.
    by_initials: bool = False  # Whether they were all that there was to check.
    moves: Sequence[Line] = ()  # All that were written, even past a fault.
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
    if (record.box_rows or record.line_rows) and not record.unreadable:
        record = _with_board_read(record, verdict)
    if (unread := record.typed.count("?")) > gaps.MOST_UNREAD:
        record = record.with_fault(
            record.place,
            f"{unread} moves are written as ?, and a game may have {gaps.MOST_UNREAD} at most. "
            "Read more of them, or check the game by its Boxes: alone.",
        )
    verdict.moves = record.moves
    if record.unreadable:
        verdict.problems += _first_non_line(record) + record.unreadable
        return verdict
    if verdict.problems:
        verdict.verdict = "illegal"
        return verdict
    if record.forfeit:
        verdict.verdict = "forfeit"
        verdict.winner = None if all(record.forfeit) else PLAYERS[record.forfeit[0]]
        return verdict
    if not (record.moves or record.claims or record.owners):
        verdict.verdict = "unplayed"
        return verdict
    verdict.size_assumed |= verdict.size is None
    board = verdict.size = verdict.size or assume_board(record)
    if record.moves:
        _judge_moves(record, board, verdict)
    elif record.owners:
        _judge_boxes(record, verdict)
    else:
        _judge_totals(record, board, verdict)
    settled = verdict.ok or board.gaps or record.owners or record.line_rows
    if not settled and (better := better_board(record)) and better != board:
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


def _with_board_read(record: Record, verdict: Verdict) -> Record:
    """The record with the owners that ``Boxes:`` gives, and the moves that ``Lines:`` does."""
    record, rows = replace(record, players=[*record.players]), record.box_rows
    try:
        cells = cells_of(rows, record.names) if rows else []
        if not verdict.size and (len(cells) > 1 or not record.line_rows):
            verdict.size = board_rows.shape_of(cells)
            verdict.size_assumed = len(cells) == 1 and len(cells[0]) > 2
        if rows := record.line_rows:
            if record.moves:
                raise InputError("this game has both Lines: and a log of moves. Keep one.")
            verdict.size = verdict.size or board_rows.size_of_lines(rows)
            numbers = board_rows.on_lines(rows, verdict.size)
            for move, lines, message in board_rows.misnumbered(numbers):
                verdict.problems.append(Problem(move, message))
                verdict.doubtful_lines = [*verdict.doubtful_lines, *lines]
            drawn = {number: line for line, number in numbers.items()}
            record.moves = [drawn.get(n + 1, UNREAD) for n in range(len(numbers))]
            record.typed = ["?" if line is UNREAD else str(line) for line in record.moves]
            record.typed *= not verdict.problems
        if (rows := record.box_rows) and verdict.size:
            record.owners = seat_initials(record, board_rows.on_boxes(cells, verdict.size))
            verdict.players = tuple(record.names)
    except InputError as error:
        return record.with_fault(rows.place if rows else "", str(error))
    return record


def _first_non_line(record: Record) -> list[Problem]:
    """The problem of the first move that is no line, if one comes before the unreadable text.

    One dropped dot pairs every later dot wrongly, long before the last is left over.
    """
    unread = record.unreadable[0].move
    for index, line in enumerate(record.moves[: unread - 1] if unread else ()):
        if line is not UNREAD and (fault := why_not_a_line(Board(MAX_SIDE, MAX_SIDE), line)):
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


def _judge_boxes(record: Record, verdict: Verdict) -> None:
    owners = verdict.owners = record.owners
    verdict.score = counted = _counted(record)
    verdict.by_initials = True
    verdict.problems += _boxes_against_score(record)
    verdict.verdict = "mismatch" if verdict.problems else "adds-up"
    verdict.doubtful_boxes = blank = [box for box, owner in enumerate(owners) if not owner]
    if blank and verdict.size:
        verdict.verdict = "mismatch" if verdict.problems else "unfinished"
        where = _box_name(verdict.size, blank[0])
        others = f", nor in {len(blank) - 1} more" * (len(blank) > 1)
        fix = "Find out who closed it, or finish the game."
        verdict.problems.append(Problem(None, f"There is no initial in {where}{others}. {fix}"))
    verdict.winner = leader(counted) if verdict.ok else None


def _counted(record: Record) -> Totals:
    return tuple(map(record.owners.count, SEATS[: record.seats]))


def _boxes_against_score(record: Record) -> Iterator[Problem]:
    counted = _counted(record)
    for claim in record.claims if record.owners else ():
        if len(claim) != len(counted):
            yield Problem(None, _wrong_count(claim, len(counted)))
        elif sum(claim) != len(record.owners) or min(map(sub, claim, counted)) < 0:
            yield Problem(
                None,
                f"The score is given as {_dash(claim)}, but the initials in the boxes make it "
                f"{_dash(counted)}, with {record.name('first')} first. Count them again.",
            )


def _box_name(board: Board, box: int) -> str:
    row, column = corner = grid(board).corners[box]
    dots = f"{corner} to {Dot(row + 1, column + 1)}"
    return f"the box in row {row + 1}, column {column + 1} ({dots})"


def _judge_moves(record: Record, board: Board, verdict: Verdict) -> None:
    position, fault = replay_until_fault(board, record.moves, len(verdict.players))
    if fault or not position.is_over or record.movers or record.numbers:
        position = _judge_log(record, board, verdict)
    else:
        verdict.position, verdict.owners, verdict.score = position, position.owners, position.score
    if not verdict.problems:
        verdict.winner = leader(verdict.score or ())
        if record.claims or record.owners or record.claimed_winner:
            _check_written_result(record, position, verdict)
        verdict.verdict = "mismatch" if verdict.problems else "verified"


def _judge_log(record: Record, board: Board, verdict: Verdict) -> Position:
    """Look for a move that is illegal, left out or unread. With no problem, the game is whole."""
    known, short = set(record.moves), len(board.lines) - len(record.moves)
    free = [line for line in board.lines if line not in known]
    unread = [number for number, line in enumerate(record.moves, 1) if line is UNREAD]
    spare = iter(free)
    moves = [next(spare, UNREAD) if line is UNREAD else line for line in record.moves]
    position, fault = replay_until_fault(board, moves, record.seats)
    skipped, lost = skipped_number(record), gaps.forgotten(record, board)
    searched = (unread or lost) and not (fault or skipped) and short <= gaps.MOST_FORGOTTEN
    ways = gaps.ways_to_fill(record, board) if searched else []
    index = None if unread and ways != [] else _first_out_of_turn(record, position)
    if index is not None and (searched or not unread or index < unread[0]):
        position, _ = replay_until_fault(board, moves[:index], record.seats)
        fault = _why_out_of_turn(record, position)
    if unread and ways and not short:
        position, _ = replay_until_fault(board, ways[0].moves, record.seats)
    verdict.position, verdict.owners, verdict.score = position, position.owners, position.score
    if fault:
        index = len(position.moves)
        fault = "is one more than the board has lines" if moves[index] is UNREAD else fault
        message = f"{record.describe_move(index)} {fault}. {_fix(record, board, index)}"
        verdict.verdict, verdict.doubtful_lines = "illegal", [moves[index]]
        verdict.problems += [Problem(index + 1, message), *skipped]
        return position
    if not (short or skipped) and len({way.owners for way in ways or ()}) == bool(unread):
        if ways:
            verdict.gap = unread[0] if ways[1:] else None
            verdict.notes.append(
                f"Every way to fill in the ? gives each box to the same player, so took it that "
                f"{gaps.described(ways[:1])}."
            )
        return position
    verdict.verdict = "unfinished" if short or unread else "mismatch"
    verdict.doubtful_lines = free if len(free) <= gaps.MOST_UNREAD else ()
    one_result = len({way.score for way in ways or ()}) == 1
    doubts = [first_in_doubt(record), *unread[:1], lost.start + 1 if lost and not one_result else 0]
    verdict.gap = min(filter(None, doubts), default=None)
    if verdict.gap:  # The order decides who won each box, so the replay's totals would mislead.
        verdict.score, verdict.owners = None, ()
    if unread:
        verdict.position, _ = replay_until_fault(board, moves[: unread[0] - 1], record.seats)
        which = f"Move{'s' * bool(unread[1:])} {listed([*map(str, unread)])}"
        verdict.problems.append(Problem(unread[0], f"{which} cannot be read."))
    verdict.problems += skipped
    if short:
        verdict.problems.append(Problem(None, _missing_lines(record, board, free)))
    if searched:
        verdict.problems += (Problem(None, each) for each in _what_ways_show(record, ways, unread))
    elif not verdict.gap:
        verdict.problems[-1] = Problem(None, f"{verdict.problems[-1].message} {_GO_ON}")
        _check_boxes(record, position, verdict)
    if contradicted := list(_boxes_against_score(record)):
        verdict.verdict, verdict.problems = "mismatch", contradicted + verdict.problems
    return position


def _what_ways_show(
    record: Record, ways: Sequence[gaps.Way] | None, unread: Sequence[int]
) -> Iterator[str]:
    settle = (
        "To settle it, add the initials in the boxes as Boxes:, or the written score as Score:."
    )
    if ways is None:
        yield (
            "There are too many ways to fill the gaps to try them all, and the order decides who "
            "won. Check the game by its Boxes: alone."
        )
        return
    scores = {way.score for way in ways}
    winners = set(map(leader, scores))
    start = (
        "However they are filled in"
        if unread
        else "A missing line may have been left out anywhere. Wherever it was drawn"
    )
    if len(scores) == 1:
        yield f"{start}, the result is the same: {_result(record, *scores)}."
    elif len(winners) == 1 and not unread:
        yield f"{start}, {_outcome(record, *winners)}, but its place decides the score."
    elif unread:
        yield "Their order decides who won each box."
    else:
        yield "A missing line may have been left out anywhere, and its place decides who won."
    if not (record.claims or record.owners):
        yield from [settle] * (len(scores) > 1 or bool(unread))
    elif fits := gaps.fitting(ways, record):
        scores = {way.score for way in fits}
        then = f" Then {_result(record, *scores)}." if len(scores) == 1 else ""
        yield f"{_written(record)} right if {gaps.described(fits)}.{then} Put that in the record."
    else:
        yield f"{_written(record)} not right for any of those ways. Check the paper again."


def _written(record: Record) -> str:
    if record.owners:
        return "The boxes and the written score are" if record.claims else "The boxes are"
    return "The written score is"


def _outcome(record: Record, winner: Winner) -> str:
    return "it is a tie" if winner == "tie" else f"{record.name(winner)} wins"


def _result(record: Record, score: Totals) -> str:
    return f"{_outcome(record, leader(score))}, with a score of {_dash(score)}"


def _check_written_result(record: Record, position: Position, verdict: Verdict) -> None:
    _check_boxes(record, position, verdict)
    wrong = verdict.problems or any(claim != position.score for claim in record.claims)
    whole = replace(record, moves=list(position.moves))
    fits = gaps.fitting(gaps.with_last_line_earlier(whole, position.board), record) if wrong else []
    verdict.problems += (
        Problem(None, text) for text in _false_claims(record, position, bool(fits))
    )
    if fits:
        last = position.moves[-1]
        message = (
            f"{_written(record)} right if {last}, which is last in the log, was drawn earlier: "
            f"that is, if {gaps.described(fits)}. Check whether it was left out and added later."
        )
        verdict.problems.append(Problem(None, message))
        verdict.doubtful_lines = [last]


def _check_boxes(record: Record, position: Position, verdict: Verdict) -> None:
    pairs = list(zip(record.owners, position.owners, strict=False))
    wrong = [box for box, (said, won) in enumerate(pairs) if said and won and said != won]
    if not wrong:
        return
    board, (said, won) = position.board, (record.name(p or "first") for p in pairs[wrong[0]])
    numbers, beside = grid(board).numbers, grid(board).beside
    move = max(n for n, line in enumerate(position.moves, 1) if wrong[0] in beside[numbers[line]])
    more = f" In all, {len(wrong)} boxes differ." * (len(wrong) > 1)
    message = (
        f"Boxes: gives {_box_name(board, wrong[0])} to {said}, but {won} closed it at move {move}, "
        f"{position.moves[move - 1]}.{more} Check the initials, who began, and the moves' order."
    )
    verdict.problems.append(Problem(move, message))
    verdict.verdict, verdict.winner, verdict.doubtful_boxes = "mismatch", None, wrong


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


def _missing_lines(record: Record, board: Board, free: Sequence[Line]) -> str:
    names = " ".join(map(str, free[:_MISSING_SHOWN]))
    if len(free) > _MISSING_SHOWN:
        names += f" and {len(free) - _MISSING_SHOWN:,} more"
    return (
        f"The game stops after move {len(record.moves)} of {len(board.lines)}, with "
        f"{count(len(free), 'line')} missing: {names}."
    )


def _false_claims(record: Record, position: Position, explained: bool) -> list[str]:
    score = position.score
    messages = []
    for claim in record.claims:
        if claim == score:
            continue
        message = f"The score is given as {_dash(claim)}, but the moves make it {_dash(score)}. "
        if len(claim) != len(score):
            message = _wrong_count(claim, len(score))
        elif explained:
            either = "Either the totals are reversed, or a" if claim[::-1] == score else "A"
            message += f"{either} move may be out of its place."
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
