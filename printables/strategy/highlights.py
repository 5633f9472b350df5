"""What a child should hear about a game: a good move of their own, and the few that mattered."""

from contextlib import suppress
from typing import Literal, NamedTuple

from printables.game import PLAYERS, Player
from printables.strategy.coins import Coins
from printables.strategy.review import JudgedMove, Review
from printables.strategy.search import OutOfBudget
from printables.strategy.solver import Solver, drawn_lines

Praise = Literal["double_deal", "sacrifice", "only", "best", "fewest", "two", "take"]
_WORTHIEST: tuple[Praise, ...] = (
    "double_deal",
    "sacrifice",
    "only",
    "best",
    "fewest",
    "two",
    "take",
)
_MOST_MOMENTS = 3
_SMALL_GIFT = 4  # Nobody is praised for giving away this many.
_MOST_FREE_LINES = 32  # With more, a best move is luck, and is slow to compare with the rest.


class GoodMove(NamedTuple):
    move: JudgedMove
    kind: Praise
    gift: int  # The boxes that it left on offer.
    gain: int  # In boxes, over what a beginner would have drawn.
    good: int  # How many lines were as good,
    free: int  # of so many.


class Moment(NamedTuple):
    move: JudgedMove
    kind: Literal["take", "double_deal", "gift", "other"]
    gift: int


def good_moves(review: Review) -> list[GoodMove]:
    """Each player's worthiest move that gave up nothing, where there is one."""
    solver = Solver(review.position.board, effort=0.1)
    lines = len(review.position.board.lines)
    found: dict[Player, list[GoodMove]] = {player: [] for player in PLAYERS}
    with suppress(OutOfBudget):
        for move in reversed(review.moves):
            within_reach = lines - move.number < _MOST_FREE_LINES
            if within_reach and not move.loss and (good := _as_good_move(review, move, solver)):
                found[move.player].append(good)
    return [
        min(each, key=lambda good: (_WORTHIEST.index(good.kind), -good.gain, good.good / good.free))
        for each in found.values()
        if each
    ]


def _as_good_move(review: Review, move: JudgedMove, solver: Solver) -> GoodMove | None:
    coins, drawn = solver.coins, drawn_lines(review.before(move))
    played, free = coins.grid.numbers[move.line], coins.free(drawn)
    values = {line: solver.line_value(drawn, line) for line in free}
    gifts = {line: coins.offer(drawn | 1 << line).boxes for line in free}
    taking = [line for line in free if coins.closes(drawn, line)]
    safe = [line for line in free if coins.is_safe(drawn, line)]
    good = sum(value == values[played] for value in values.values())
    gain = (values[played] - max(values[line] for line in taking or safe or [played])) // 2
    fewest = min(gifts.values())
    kind: Praise
    if played in taking:
        kind = "two" if coins.closes(drawn, played) == 2 else "take"
    elif gain:
        kind = "double_deal" if taking else "sacrifice"
    elif not taking and len(free) > 4 and 3 * good <= len(free):
        kind = "only" if good == 1 else "best"
    elif not (taking or safe) and gifts[played] == fewest < min(_SMALL_GIFT, max(gifts.values())):
        kind = "fewest"
    else:
        return None
    return GoodMove(move, kind, gifts[played], gain, good, len(free))


def moments(review: Review) -> list[Moment]:
    """The turning point and the costliest mistakes, in the order in which they were made."""
    turning, coins = review.turning_point, Coins(review.position.board)
    # Of two that cost the same, the later is easier to see.
    ranked = sorted(
        review.mistakes,
        key=lambda move: (move != turning, -move.loss, not move.changed_the_result, -move.number),
    )
    found = []
    for move in sorted(ranked[:_MOST_MOMENTS]):
        drawn = drawn_lines(review.before(move))
        played, best = coins.grid.numbers[move.line], coins.grid.numbers[move.best]
        gift, least = (coins.offer(drawn | 1 << line).boxes for line in (played, best))
        takes, should_take = coins.closes(drawn, played), coins.closes(drawn, best)
        if should_take:
            found.append(Moment(move, "other" if takes else "take", gift))
        elif move.missed_double_deal:
            found.append(Moment(move, "double_deal", gift))
        else:
            found.append(Moment(move, "gift" if gift > least else "other", gift))
    return found
