import random
from collections import Counter
from itertools import combinations

import pytest

from printables.classroom.pairing import History, round_robin, swiss


def pupils(count):
    return [f"P{number}" for number in range(count)]


def play(history, draw, chance):
    for first, second in draw.pairs:
        history.met[frozenset((first, second))] += 1
        history.starts[first] += 1
        history.starts[second] -= 1
        history.points[chance.choice((first, second))] += 1
    if draw.bye:
        history.byes[draw.bye] += 1
        history.points[draw.bye] += 1


def matchings(names):
    if not names:
        yield []
    for other in names[1:]:
        for rest in matchings([name for name in names[1:] if name != other]):
            yield [(names[0], other), *rest]


@pytest.mark.parametrize("count", [2, 3, 4, 7, 8, 26, 27])
def test_a_round_robin_meets_everybody_once(count):
    history, names = History(), pupils(count)
    for draw in round_robin(names, count - 1 + count % 2, seed=0):
        assert sorted([*sum(draw.pairs, ()), *filter(None, [draw.bye])]) == sorted(names)
        play(history, draw, random.Random(0))
        assert max(map(abs, history.starts.values())) <= 2
    assert history.met == Counter(map(frozenset, combinations(names, 2)))
    assert history.byes == Counter(names if count % 2 else [])
    assert max(map(abs, history.starts.values())) <= 1


def test_the_draw_depends_on_the_seed_and_not_on_the_order():
    names = pupils(20)
    assert round_robin(names, 2, 0) == round_robin(names[::-1], 2, 0) != round_robin(names, 2, 1)


@pytest.mark.parametrize("seed", range(10))
def test_swiss_is_as_good_as_trying_every_pairing(seed):
    history, names, chance = History(), pupils(8), random.Random(seed)

    def cost(pairs):
        rematches = sum(history.met[frozenset(pair)] for pair in pairs)
        return rematches, sum((history.points[a] - history.points[b]) ** 2 for a, b in pairs)

    for _ in range(9):
        draw = swiss(names, history, seed)
        assert cost(draw.pairs) == min(map(cost, matchings(names)))
        play(history, draw, chance)


@pytest.mark.parametrize(("count", "rounds"), [(5, 5), (27, 10), (333, 4)])
def test_a_swiss_season(count, rounds):
    history, names, chance = History(), pupils(count), random.Random(1)
    for number in range(rounds):
        draw = swiss(names, history, number)
        assert sorted([*sum(draw.pairs, ()), draw.bye]) == sorted(names)
        play(history, draw, chance)
    assert max(history.met.values()) == max(history.byes.values()) == 1
    assert max(map(abs, history.starts.values())) <= 2
