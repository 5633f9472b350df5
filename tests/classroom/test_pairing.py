import random
from collections import Counter
from itertools import combinations

import pytest

from printables.classroom.model import Pupil
from printables.classroom.pairing import History, circle_round, round_robin, shuffled, swiss


def pupils(count):
    return [Pupil(number, f"P{number}") for number in range(1, count + 1)]


def play(history, points, draw, chance):
    for first, second in draw.pairs:
        history.met[frozenset((first, second))] += 1
        history.starts[first] += 1
        history.starts[second] -= 1
        points[chance.choice((first, second))] += 1
    if draw.bye:
        history.byes[draw.bye] += 1
        points[draw.bye] += 1


def matchings(ids):
    if not ids:
        yield []
    for other in ids[1:]:
        for rest in matchings([id for id in ids[1:] if id != other]):
            yield [(ids[0], other), *rest]


@pytest.mark.parametrize("count", [2, 3, 4, 7, 8, 26, 27])
def test_a_round_robin_meets_everybody_once(count):
    history, ids = History(), shuffled(pupils(count), 0)
    for played in range(count - 1 + count % 2):
        draw = round_robin(circle_round(ids, played), ids, history)
        assert sorted([*sum(draw.pairs, ()), *filter(None, [draw.bye])]) == sorted(ids)
        play(history, Counter(), draw, random.Random(0))
        assert max(map(abs, history.starts.values())) <= 2
    assert history.met == Counter(map(frozenset, combinations(ids, 2)))
    assert history.byes == Counter(ids if count % 2 else [])
    assert max(map(abs, history.starts.values())) <= 1


def test_the_draw_depends_on_the_seed_and_not_on_the_order():
    roster = pupils(20)
    assert shuffled(roster, 0) == shuffled(roster[::-1], 0) != shuffled(roster, 1)


@pytest.mark.parametrize("seed", range(10))
def test_swiss_is_as_good_as_trying_every_pairing(seed):
    history, points, chance = History(), Counter(), random.Random(seed)
    ids = shuffled(pupils(8), seed)

    def cost(pairs):
        rematches = sum(history.met[frozenset(pair)] for pair in pairs)
        return rematches, sum((points[a] - points[b]) ** 2 for a, b in pairs)

    for _ in range(9):
        draw = swiss(ids, history, points)
        assert cost(draw.pairs) == min(map(cost, matchings(ids)))
        play(history, points, draw, chance)


@pytest.mark.parametrize(("count", "rounds"), [(5, 5), (27, 10), (333, 4)])
def test_a_swiss_season(count, rounds):
    history, points, chance = History(), Counter(), random.Random(1)
    for number in range(rounds):
        ids = shuffled(pupils(count), number)
        draw = swiss(ids, history, points)
        assert sorted([*sum(draw.pairs, ()), draw.bye]) == sorted(ids)
        play(history, points, draw, chance)
    assert max(history.met.values()) == max(history.byes.values()) == 1
    assert max(map(abs, history.starts.values())) <= 2
