"""Who plays whom: round-robin rounds, and Swiss rounds from the results so far."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

# Matching takes cubic time, so a bigger field is paired in blocks of neighbours in the ranking.
_BLOCK = 100


class Draw(NamedTuple):
    pairs: list[tuple[str, str]]  # Whoever starts on the first board comes first.
    bye: str | None


@dataclass
class History:
    """What the pairing needs to know of earlier rounds, by pupil."""

    points: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    met: Counter[frozenset[str]] = field(default_factory=Counter)
    byes: Counter[str] = field(default_factory=Counter)
    rounds: Counter[str] = field(default_factory=Counter)
    starts: Counter[str] = field(default_factory=Counter)  # Times first, less times second.
    apart: set[frozenset[str]] = field(default_factory=set)  # Pairs who must not meet.


def shuffled(names: Iterable[str], seed: object) -> list[str]:
    """By hash, so that neither the roster's order nor Python's version changes the draw."""
    return sorted(names, key=lambda name: hashlib.sha256(f"{seed} {name}".encode()).digest())


def rounds_without_rematch(pupils: int) -> int:
    return pupils - 1 + pupils % 2


def round_robin(names: Sequence[str], rounds: int, seed: int) -> list[Draw]:
    """The circle method: one seat is fixed and the others turn. An empty fixed seat is the bye."""
    circle = shuffled(names, seed)
    fixed = None if len(circle) % 2 else circle.pop()
    size = len(circle)
    draws = []
    for number in range(rounds):
        pairs = []
        for step in range(1, size // 2 + 1):
            pair = circle[(number + step) % size], circle[(number - step) % size]
            # A pupil's step from the odd one out changes by one a round, so starts alternate.
            pairs.append(pair if (step + number // size) % 2 else (pair[1], pair[0]))
        odd = circle[number % size]
        if fixed is not None:
            flip = (number % size + number // size) % 2
            pairs.append((odd, fixed) if flip else (fixed, odd))
        draws.append(Draw(pairs, odd if fixed is None else None))
    return draws


def swiss(names: Sequence[str], history: History, seed: object) -> Draw:
    order = sorted(shuffled(names, seed), key=lambda name: -history.points[name])
    fewest = min(history.byes[name] for name in order)
    due = {name for name in order if history.byes[name] == fewest}
    starts = range(0, max(len(order) - _BLOCK, 0) + 1, _BLOCK)
    if len(order) % 2 and due.isdisjoint(order[starts[-1] :]):
        lowest = next(name for name in reversed(order) if name in due)
        order.remove(lowest)
        order.append(lowest)
    pairs, bye = [], None
    for start in starts:
        block = order[start : None if start == starts[-1] else start + _BLOCK]
        for one, other in _match(block, due, history):
            if other is None:
                bye = one
            else:
                pairs.append(
                    (other, one) if history.starts[other] <= history.starts[one] else (one, other)
                )
    return Draw(pairs, bye)


def _match(block: list[str], due: set[str], history: History) -> list[tuple[str, str | None]]:
    """The cheapest perfect matching. Each kind of cost outweighs all of the next kind together."""
    import rustworkx

    size = len(block)
    halves = [round(2 * history.points[name]) for name in block]
    starts = [history.starts[name] for name in block]
    most_rounds = max(history.rounds[name] for name in block)
    costs: dict[tuple[int, int], tuple[int, ...]] = {}
    for a, b in combinations(range(size), 2):
        clash = max(0, starts[a] * starts[b])  # Both are due to start, or neither is.
        pair = frozenset((block[a], block[b]))
        costs[a, b] = (
            pair in history.apart,
            0,
            history.met[pair],
            0,
            (halves[a] - halves[b]) ** 2,
            clash,
            b - a,
        )
    for a, name in enumerate(block):
        if size % 2 and (name in due or history.apart):
            # Somebody just back from an absence should get a game, and not another week off.
            missed = most_rounds - history.rounds[name]
            costs[a, size] = (
                0,
                name not in due,
                0,
                missed,
                (halves[a] - min(halves) + 1) ** 2,
                0,
                size - a,
            )
    totals = dict.fromkeys(costs, 0)
    for kind in zip(*costs.values(), strict=True):
        if not any(kind):
            continue
        scale = max(kind) * size + 1
        totals = {
            edge: total * scale + cost
            for (edge, total), cost in zip(totals.items(), kind, strict=True)
        }
    ceiling = max(totals.values()) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size + size % 2))
    graph.add_edges_from([(a, b, ceiling - total) for (a, b), total in totals.items()])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(block[a], block[b] if b < size else None) for a, b in sorted(map(sorted, matched))]
