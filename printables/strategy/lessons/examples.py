"""The worked examples: four pictures each, with the numbers that their captions give."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printables.game import Board, Line, Player, Position
from printables.strategy.lessons.chains import lengths, long_chains, on_offer, safe_lines


class Step(NamedTuple):
    position: Position
    facts: Mapping[str, object]
    new: Sequence[Line] = ()  # The lines that the caption is about.
    choices: Sequence[Line] = ()  # Free lines that it points to.
    counted: bool = False  # Whether the boxes of each chain are numbered.


class Example(NamedTuple):
    hero: Player
    steps: Sequence[Step]


def worked_example(lesson: int) -> Example:
    return (_turn, _shortest, _double_deal, _loop, _counting)[lesson - 1]()


def _all_but(board: Board, free: str) -> Position:
    return Position(board).play(*(line for line in board.lines if str(line) not in free.split()))


def _then(position: Position, moves: str) -> Position:
    return position.play(*moves.split())


def _last(position: Position, **facts: object) -> Step:
    return Step(position, facts, position.moves[-1:])


def _won(before: Position, after: Position) -> int:
    return sum(after.score) - sum(before.score)


def _score(position: Position, hero: Player) -> str:
    mine, theirs = position.score[:: 1 if hero == "first" else -1]
    return f"{mine}–{theirs}"


def _turn() -> Example:
    start = _then(Position(Board(2, 2)), "a1-b1 c2-c3 a1-a2 b3-c3 b1-b2")
    taken = start.play("a2-b2")
    careless = taken.play("b2-b3")
    steps = [_last(start), _last(taken), _last(careless)]
    return Example(start.to_move, [*steps, _last(taken.play("b1-c1"))])


def _shortest() -> Example:
    start = _all_but(Board(2, 3), "a1-b1 a2-b2 a3-b3 b3-c3 b2-c2 c1-c2 c2-d2 c3-d3")
    hero, (short, long) = start.to_move, lengths(start)
    opened = start.play("a2-b2")
    reply = _then(opened, "a1-b1 a3-b3 b3-c3")
    end = _then(reply, "b2-c2 c1-c2 c2-d2 c3-d3")
    steps = [
        Step(start, {"short": short, "long": long}, counted=True),
        _last(opened),
        _last(reply, taken=_won(opened, reply)),
        Step(end, {"taken": _won(reply, end), "score": _score(end, hero)}),
    ]
    return Example(hero, steps)


def _double_deal() -> Example:
    start = _all_but(Board(2, 4), "b1-b2 c1-c2 d1-d2 e1-e2 a2-a3 b2-b3 c2-c3 d2-d3 e2-e3 a1-a2")
    opened, last_chain = start.play("a1-a2"), "b2-b3 c2-c3 d2-d3 e2-e3"
    hero = opened.to_move
    greedy = _then(opened, f"b1-b2 c1-c2 d1-d2 e1-e2 a2-a3 {last_chain}")
    dealt = _then(opened, "b1-b2 c1-c2 e1-e2")
    reply = _then(dealt, "d1-d2 a2-a3")
    first = _last(opened, offered=on_offer(opened), score=_score(greedy, hero))
    return Example(hero, [first, *_dealing(opened, dealt, reply, _then(reply, last_chain))])


def _loop() -> Example:
    last_chain = "b3-b4 c3-c4 d3-d4 d3-e3 d2-e2 d1-e1"
    start = _all_but(Board(3, 4), f"b1-b2 c1-c2 b2-b3 c2-c3 a2-b2 c2-d2 a3-a4 {last_chain}")
    opened = start.play("a2-b2")
    dealt = _then(opened, "b1-b2 c1-c2 c2-c3")
    reply = _then(dealt, "c2-d2 b2-b3 a3-a4")
    facts = {"loop": on_offer(opened), "chain": lengths(opened)[0]}
    first = Step(start, facts, choices=opened.moves[-1:], counted=True)
    steps = [first, *_dealing(opened, dealt, reply, _then(reply, last_chain))]
    return Example(opened.to_move, steps)


def _dealing(opened: Position, dealt: Position, reply: Position, end: Position) -> list[Step]:
    return [
        _last(dealt, taken=_won(opened, dealt), left=on_offer(dealt)),
        _last(reply, taken=_won(dealt, reply)),
        Step(end, {"taken": _won(reply, end), "score": _score(end, opened.to_move)}),
    ]


def _counting() -> Example:
    last_chain = "b2-c2 b3-c3 c3-c4 c3-d3 c2-d2 d1-d2"
    start = _all_but(Board(3, 3), f"a3-a4 a3-b3 a2-b2 a1-b1 b1-b2 b1-c1 {last_chain}")
    joined, cut = _then(start, "a1-b1 b1-c1"), start.play("b1-b2")
    end = _then(cut, f"a3-a4 a3-b3 a1-b1 a2-b2 b1-c1 {last_chain}")
    safe = safe_lines(start)
    steps = [
        Step(start, {"safe": len(safe)}, choices=safe),
        Step(joined, {"chains": long_chains(joined)}, joined.moves[-2:], counted=True),
        Step(cut, {"chains": long_chains(cut)}, cut.moves[-1:], counted=True),
        Step(end, {"score": _score(end, start.to_move)}),
    ]
    return Example(start.to_move, steps)
