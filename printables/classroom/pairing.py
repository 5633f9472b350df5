"""Who meets whom: one matching, with the costs of a Swiss round or of a round robin."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from printables.classroom.model import Pupil, Round, Tournament

# Matching takes cubic time, so a bigger field is paired in blocks of neighbours in the ranking.
_BLOCK = 100

Pair = tuple[int, int]  # Whoever starts on the first board comes first.
# What is lost by pairing two pupils, or by giving one the bye, most serious first.
_Costs = Callable[[int, int | None], tuple[int, ...]]


class Draw(NamedTuple):
    pairs: list[Pair]
    bye: int | None


@dataclass
class History:
    """What pairing needs to know of earlier rounds, by pupil's ID."""

    apart: set[frozenset[int]] = field(default_factory=set)
    met: Counter[frozenset[int]] = field(default_factory=Counter)
    byes: Counter[int] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    starts: Counter[int] = field(default_factory=Counter)  # Times first, less times second.

    @classmethod
    def of(cls, tournament: Tournament) -> "History":
        history = cls(set(map(frozenset, tournament.apart)))
        for round in tournament.rounds:
            history.add(round)
        return history

    def add(self, round: Round) -> None:
        pairs = [table.pair for table in round.tables]
        firsts, seconds = [one for one, _ in pairs], [other for _, other in pairs]
        resting = [bye.pupil for bye in round.byes]
        self.met.update(map(frozenset, pairs))
        self.starts.update(firsts)
        self.starts.subtract(seconds)
        self.byes.update(resting)
        self.rounds.update(firsts + seconds + resting)


def shuffled(pupils: Iterable[Pupil], seed: object) -> list[int]:
    """IDs in a seeded order, which neither the roster's order nor Python's version changes."""
    order = sorted(pupils, key=lambda p: hashlib.sha256(f"{seed} {p.name}".encode()).digest())
    return [pupil.id for pupil in order]


def circle_round(order: Sequence[int], played: int) -> Draw:
    """A round of the circle method. One seat is fixed, and empty for a bye, and the rest turn."""
    size = len(order) - 1 + len(order) % 2
    laps, turn = divmod(played, size)
    pairs = []
    for step in range(1, size // 2 + 1):
        pair = order[(turn + step) % size], order[(turn - step) % size]
        # A pupil's step from the odd one out changes by one a round, so starts alternate.
        pairs.append(pair if (step + laps) % 2 else (pair[1], pair[0]))
    if size == len(order):
        return Draw(pairs, order[turn])
    last = (order[turn], order[-1]) if (turn + laps) % 2 else (order[-1], order[turn])
    return Draw([*pairs, last], None)


def round_robin(planned: Draw, here: Sequence[int], history: History) -> Draw:
    """The planned round, mended round any gaps if nothing can beat that, or else the best one."""
    met, free = history.met, set(here)
    kept = [p for p in planned.pairs if free.issuperset(p) and frozenset(p) not in history.apart]
    fewest = 0
    if any(met[frozenset(pair)] for pair in kept):
        fewest = (
            min(met[frozenset(pair)] for pair in combinations(here, 2)) if _few(here, met) else 0
        )
        kept = [pair for pair in kept if met[frozenset(pair)] == fewest]
    free.difference_update(*kept)
    pairs, bye = _most_new([pupil for pupil in here if pupil in free], history)
    fair = bye is None or history.byes[bye] == min(history.byes[pupil] for pupil in here)
    if fair and all(met[p] <= fewest and p not in history.apart for p in map(frozenset, pairs)):
        return Draw(kept + pairs, bye)
    return _most_new(here, history)


def _few(here: Sequence[int], met: Mapping[frozenset[int], int]) -> bool:
    """Whether there are so few pupils that they may all have met."""
    return len(here) * (len(here) - 1) // 2 <= len(met)


def _most_new(order: Sequence[int], history: History) -> Draw:
    """As many new pairings as there can be, first for those who have had the fewest."""
    partners = Counter(pupil for pair in history.met for pupil in pair) if len(order) > 2 else {}
    least = min((partners.get(pupil, 0) for pupil in order), default=0)

    def costs(one: int, other: int | None) -> tuple[int, ...]:
        if other is None:
            return 0, 0, 1
        times = history.met[frozenset((one, other))]
        ahead = partners.get(one, 0) + partners.get(other, 0) - 2 * least
        return times > 0, 0 if times else ahead, times

    return _cheapest(list(order), history, costs)


def swiss(order: Sequence[int], history: History, points: Mapping[int, float]) -> Draw:
    """Pair pupils who have about the same points, with as few rematches as there can be."""
    halves = {pupil: round(2 * points.get(pupil, 0)) for pupil in order}
    ranked = sorted(order, key=lambda pupil: -halves[pupil])

    def costs(one: int, other: int | None) -> tuple[int, ...]:
        if other is None:
            return 0, (halves[one] - halves[ranked[-1]] + 1) ** 2
        return history.met[frozenset((one, other))], (halves[one] - halves[other]) ** 2

    return _cheapest(list(ranked), history, costs)


def _cheapest(order: list[int], history: History, costs: _Costs) -> Draw:
    """The cheapest draw, block by block. The bye is in the last block."""
    if len(order) < 2:
        return Draw([], order[0] if order else None)
    fewest = min(history.byes[pupil] for pupil in order)
    due = {pupil for pupil in order if history.byes[pupil] == fewest}
    starts = range(0, max(len(order) - _BLOCK, 0) + 1, _BLOCK)
    if len(order) % 2 and due.isdisjoint(order[starts[-1] :]):
        lowest = next(pupil for pupil in reversed(order) if pupil in due)
        order.remove(lowest)
        order.append(lowest)
    pairs, bye = [], None
    for start in starts:
        block = order[start : None if start == starts[-1] else start + _BLOCK]
        for one, other in _match(block, due, history, costs):
            if other is None:
                bye = one
            else:
                turned = history.starts[other] <= history.starts[one]
                pairs.append((other, one) if turned else (one, other))
    return Draw(pairs, bye)


def _match(
    block: list[int], due: set[int], history: History, costs: _Costs
) -> list[tuple[int, int | None]]:
    """The cheapest perfect matching. Each kind of cost outweighs all of the next kind together."""
    import rustworkx

    size = len(block)
    starts = [history.starts[pupil] for pupil in block]
    most_rounds = max(history.rounds[pupil] for pupil in block)
    edges: dict[tuple[int, int], tuple[int, ...]] = {}
    for a, b in combinations(range(size), 2):
        rematch, *rest = costs(block[a], block[b])
        apart = bool(history.apart) and frozenset((block[a], block[b])) in history.apart
        clash = max(0, starts[a] * starts[b])  # Both are due to start, or neither is.
        edges[a, b] = apart, 0, rematch, 0, *rest, clash, b - a
    for a, pupil in enumerate(block):
        if size % 2 and (pupil in due or history.apart):
            # Somebody just back from an absence should get a game, and not another week off.
            missed = most_rounds - history.rounds[pupil]
            edges[a, size] = 0, pupil not in due, 0, missed, *costs(pupil, None)[1:], 0, size - a
    totals = [0] * len(edges)
    for kind in filter(any, zip(*edges.values(), strict=True)):
        scale = max(kind) * size + 1
        totals = [total * scale + cost for total, cost in zip(totals, kind, strict=True)]
    ceiling = max(totals) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size + size % 2))
    graph.add_edges_from([(*e, ceiling - total) for e, total in zip(edges, totals, strict=True)])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(block[a], block[b] if b < size else None) for a, b in sorted(map(sorted, matched))]
