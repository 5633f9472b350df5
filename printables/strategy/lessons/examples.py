"""The worked examples: a position, what a wrong move leads to, and what the right one does."""

from collections.abc import Sequence
from typing import NamedTuple

from printables.game import Board, Line, Player, Position
from printables.strategy.lessons.chains import Chain, chains, safe_lines


class Step(NamedTuple):
    """One picture."""

    position: Position
    hero: Player  # The player who is shown as A.
    new: Sequence[Line] = ()  # The lines that the caption is about.
    boxes: int = 0  # How many have just been won.
    snakes: Sequence[Chain] = ()
    safe: Sequence[Line] = ()
    skipped: str = ""  # The line that a double-deal leaves undrawn.


class Example(NamedTuple):
    start: Position  # Puzzles must differ from it, so a change to it changes a seed's puzzles.
    look: Sequence[Step]
    wrong: Sequence[Step]  # Both of these go on from the last picture of ``look``.
    right: Sequence[Step]


def worked_example(lesson: int) -> Example:
    return (_turn, _shortest, _double_deal, _loop, _counting)[lesson - 1]()


def _all_but(board: Board, free: str) -> Position:
    return Position(board).play(*(line for line in board.lines if str(line) not in free.split()))


def _shown(position: Position) -> Step:
    return Step(position, position.to_move, snakes=chains(position))


def _then(before: Step, moves: str, *, new: int = 1, skipped: str = "") -> Step:
    """The next picture. A chain keeps its snake until one of its boxes is taken."""
    position = before.position.play(*moves.split())
    whole = [c for c in before.snakes if not any(position.owners[box] for box in c.boxes)]
    return Step(
        position,
        before.hero,
        position.moves[-new:] if position.free_lines else (),
        sum(position.score) - sum(before.position.score),
        whole,
        skipped=skipped,
    )


def _story(before: Step, *moves: str, skipped: str = "") -> list[Step]:
    """A picture for each group of moves. The first may be a double-deal."""
    steps = [_then(before, moves[0], skipped=skipped)]
    for group in moves[1:]:
        steps.append(_then(steps[-1], group))
    return steps


def _turn() -> Example:
    start = Position(Board(2, 2)).play("a1-b1", "c2-c3", "a1-a2", "b3-c3", "b1-b2")
    given = Step(start, start.to_move, start.moves[-1:])
    taken = _then(given, "a2-b2")
    careful = _then(taken, "b1-c1")
    others = [line for line in safe_lines(taken.position) if line not in careful.new]
    choices = Step(taken.position, taken.hero, safe=others)
    return Example(start, [given, taken], _story(taken, "b2-b3", "b2-c2"), [careful, choices])


def _shortest() -> Example:
    start = _all_but(Board(2, 3), "a1-b1 a2-b2 a3-b3 b3-c3 b2-c2 c1-c2 c2-d2 c3-d3")
    tunnel = _shown(_all_but(Board(1, 3), "a1-a2 b1-b2 c1-c2 d1-d2"))
    both, long = _shown(start), "b2-c2 c1-c2 c2-d2 c3-d3"
    opened, taken, lost = _story(both, "b3-c3", f"{long} a2-b2", "a1-b1 a3-b3")
    wrong = [opened, lost._replace(boxes=taken.boxes)]
    return Example(start, [tunnel, both], wrong, _story(both, "a2-b2", "a1-b1 a3-b3 b3-c3", long))


def _double_deal() -> Example:
    last = "b2-b3 c2-c3 d2-d3 e2-e3"
    start = _all_but(Board(2, 4), f"a1-a2 b1-b2 c1-c2 d1-d2 e1-e2 a2-a3 {last}")
    opened = _then(_shown(start), "a1-a2")
    opened = opened._replace(hero=opened.position.to_move)
    stop = _then(opened, "b1-b2 c1-c2")
    wrong = _story(stop, "d1-d2 e1-e2 a2-a3", last)
    right = _story(stop, "e1-e2", "d1-d2 a2-a3", last, skipped="d1-d2")
    return Example(opened.position, [opened, stop], wrong, right)


def _loop() -> Example:
    last = "b3-b4 c3-c4 d3-d4 d3-e3 d2-e2 d1-e1"
    start = _all_but(Board(3, 4), f"b1-b2 c1-c2 b2-b3 c2-c3 a2-b2 c2-d2 a3-a4 {last}")
    ring = _shown(start)._replace(hero=start.play("a2-b2").to_move)
    stop = _then(ring, "a2-b2 b1-b2 c1-c2")
    wrong = _story(stop, "c2-d2 c2-c3 b2-b3 a3-a4", last)
    right = _story(stop, "c2-c3", "c2-d2 b2-b3 a3-a4", last, skipped="c2-d2")
    return Example(start, [_double_deal().right[0], ring, stop], wrong, right)


def _counting() -> Example:
    last = "b2-c2 b3-c3 c3-c4 c3-d3 c2-d2 d1-d2"
    start = _all_but(Board(3, 3), f"a3-a4 a3-b3 a2-b2 a1-b1 b1-b2 b1-c1 {last}")
    fork = Step(start, start.to_move, safe=safe_lines(start))
    joined, cut = (
        step._replace(snakes=chains(step.position))
        for step in (_then(fork, "a1-b1 b1-c1", new=2), _then(fork, "b1-b2"))
    )
    wrong = [joined, _then(joined, f"a3-a4 a3-b3 a2-b2 b1-b2 {last}")]
    dealt = _story(cut, "a3-a4 a3-b3 a1-b1", f"a2-b2 b1-c1 {last}", skipped="a2-b2")
    return Example(start, [_shortest().look[0], fork], wrong, [cut, *dealt])
