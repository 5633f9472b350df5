import random

import pytest

from printables import replay
from printables.strategy.highlights import good_moves, moments
from printables.strategy.review import review_game
from tests.strategy.oracle import Oracle
from tests.support import random_game, sampled


@pytest.mark.parametrize("seed", sampled(range(30), 8))
def test_every_claim_is_true(seed):
    oracle = Oracle(2, 3)
    game = oracle.careful_game(random.Random(seed)) if seed % 2 else random_game(2, 3, seed)
    review = review_game(replay("2x3", game))

    def worths(move):
        free = oracle.free(game[: move.number - 1])
        return {line: oracle.worth(free, line) for line in free}, oracle.greedy(free)

    praised = good_moves(review)
    assert praised
    for good in praised:
        worth, greedy = worths(good.move)
        played = worth[str(good.move.line)]
        assert played == max(worth.values())
        assert (good.good, good.free) == (list(worth.values()).count(played), len(worth))
        if good.kind in ("double_deal", "sacrifice"):
            assert 0 < 2 * good.gain == played - max(worth[line] for line in greedy)
        elif good.kind in ("take", "two", "fewest"):
            assert str(good.move.line) in greedy
    found = moments(review)
    assert len(found) == min(3, len(review.mistakes))
    for moment in found:
        worth, _ = worths(moment.move)
        assert worth[str(moment.move.best)] - worth[str(moment.move.line)] == moment.move.loss > 0
