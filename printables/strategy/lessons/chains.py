"""Reads a position as a pupil does: safe lines, chains and loops."""

from typing import NamedTuple

from printables.game import Line, Position, grid
from printables.strategy.coins import Coins
from printables.strategy.solver import drawn_lines

LONG = 3  # The shortest chain in which a double-deal cannot be prevented.


class Chain(NamedTuple):
    boxes: list[int]  # From one end to the other.
    loop: bool


def chains(position: Position) -> list[Chain]:
    """The unopened chains and loops, shortest first."""
    _, _, sides, beside, *_ = grid(position.board)
    free = [side & ~drawn_lines(position) for side in sides]
    joined: list[list[int]] = [[] for _ in sides]
    for line, boxes in enumerate(beside):
        if len(boxes) == 2 and free[boxes[0]] >> line & 1:
            joined[boxes[0]].append(boxes[1])
            joined[boxes[1]].append(boxes[0])
    found, seen = [], set()
    for start in sorted(range(len(sides)), key=lambda box: len(joined[box])):
        if start in seen:
            continue
        group, waiting = [], [start]
        while waiting:
            if (box := waiting.pop()) not in seen:
                seen.add(box)
                group.append(box)
                waiting += joined[box]
        if all(free[box].bit_count() == 2 for box in group):
            found.append(Chain(group, loop=len(joined[start]) == 2))
    return sorted(found, key=lambda chain: len(chain.boxes))


def lengths(position: Position) -> list[int]:
    return [len(chain.boxes) for chain in chains(position)]


def safe_lines(position: Position) -> list[Line]:
    coins, drawn = Coins(position.board), drawn_lines(position)
    return [coins.grid.lines[line] for line in coins.free(drawn) if coins.is_safe(drawn, line)]


def on_offer(position: Position) -> int:
    return Coins(position.board).offer(drawn_lines(position)).boxes


def closes(position: Position, line: Line) -> int:
    return sum(position.play(line).score) - sum(position.score)


def long_chains(position: Position) -> int | None:
    """How many long chains are left when the safe lines run out, or None if not yet settled."""
    if safe := safe_lines(position):
        counts = {long_chains(position.play(line)) for line in safe}
        return counts.pop() if len(counts) == 1 else None
    sizes = lengths(position)
    if sum(sizes) != position.owners.count(None):
        return None
    return sum(size >= LONG for size in sizes)
