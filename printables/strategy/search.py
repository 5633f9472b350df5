"""An exact search over links, for boards too big to tabulate.

It only ever asks whether the player to move can get a target margin from the remaining boxes, and
keeps the bounds that it proves. A *bound* is a margin that is sure, if it reaches the target, and
otherwise the most that is possible.
"""

from operator import itemgetter

from printables.strategy.coins import Coins
from printables.strategy.cuts import KEY_MASK, NO_CUT, ONE, TWO, Cut, Cuts, Link, Tangle, after

_MOST_LINKS = 200  # Far beyond what can be solved, and well within Python's stack.
_MOST_ENTRIES = 1_000_000
_PROMISE = itemgetter(0)

_Move = tuple[float, Link, Cut, int]  # How promising it is, and last the key that it leads to.


class OutOfBudget(Exception):
    """The answer needs more work than was allowed."""


class Search:
    def __init__(self, coins: Coins, budget: int) -> None:
        self._coins = coins
        self._cuts = Cuts(coins)
        self.budget = budget
        self._bounds: dict[int, tuple[int, int]] = {}
        self._overhead = 47 + coins.shift // 10  # A big board has long lists to copy.

    def spend(self, work: int) -> None:
        """Work is counted, not timed, so that results repeat. Looking at one link costs five."""
        self.budget -= work
        if self.budget < 0:
            raise OutOfBudget

    def reaches(self, drawn: int, target: int) -> bool:
        self.spend(25 * self._coins.shift)
        offered, decline, strings = self._coins.offer(drawn)
        links = self._coins.links(strings)
        if len(links) > _MOST_LINKS:
            raise OutOfBudget
        left = sum(map(bool, strings))
        target += (target + offered + left) % 2  # A margin is odd or even as the boxes are.
        tangle, key = self._cuts.tangle(links)
        if offered + self._bound(tangle, NO_CUT, key, left, target - offered) >= target:
            return True
        most = offered - 2 * decline - target
        return bool(decline) and self._bound(tangle, NO_CUT, key, left, most + 2) <= most

    def _bound(self, before: Tangle, cut: Cut, key: int, left: int, target: int) -> int:
        """Of the position after a cut, which is built only if the table cannot answer."""
        known = self._bounds.get
        low, high = known(key) or ((-left, left) if key else (0, 0))
        # A chain of two in place of a chain of one changes the value by one at most.
        if like := known(key ^ ONE ^ TWO):
            low, high = max(low, like[0] - 1), min(high, like[1] + 1)
        if target <= low:
            return low
        if target > high:
            return high
        tangle = after(before, cut)
        bound, moves = self._look_up_moves(tangle, key, left, target)
        if moves:
            bound = self._try_moves(tangle, moves, left, target, bound)
        if len(self._bounds) >= _MOST_ENTRIES:
            self._bounds.clear()
        self._bounds[key] = (bound, high) if bound >= target else (low, bound)
        return bound

    def _look_up_moves(
        self, tangle: Tangle, key: int, left: int, target: int
    ) -> tuple[int, list[_Move]]:
        """The bound of the moves that need no search, and the moves that still do."""
        links, meeting = tangle
        self.spend(5 * len(links) + self._overhead)
        known = self._bounds.get
        best, moves = -left, []
        for link in links:
            if (most := link.most) >= target:
                around = meeting[link.one] + meeting[link.other]
                try:
                    cut = link.cuts[around]
                except KeyError:
                    self.spend(2 * self._overhead + len(links))
                    cut = self._cuts.work_out(link, links, around)
                if cut is None:
                    continue
                offered, change, easier, _, _ = cut
                child = key + change & KEY_MASK
                bounds = known(child)
                if bounds and offered < 3 and -offered - bounds[1] >= target:
                    return -offered - bounds[1], []
                if not bounds or (most := -offered - bounds[0]) >= target:
                    moves.append((link.success * easier, link, cut, child))
                    continue
            if most > best:
                best = most
        return best - (best + left) % 2, moves

    def _try_moves(
        self, tangle: Tangle, moves: list[_Move], left: int, target: int, best: int
    ) -> int:
        moves.sort(key=_PROMISE, reverse=True)
        for _, link, cut, key in moves:
            # The opponent takes the coins and moves on. A chain of two is cut in the middle, but
            # from a longer one they may instead leave the spare coins and keep control.
            offered = cut[0]
            got = -offered - self._bound(tangle, cut, key, left - offered, 2 - offered - target)
            if offered > 2 and got >= target:
                kept = 2 * link.spare - offered
                got = min(got, kept + self._bound(tangle, cut, key, left - offered, target - kept))
            link.success = 0.97 * link.success + 0.03 * (got >= target)
            if got >= target:
                return got
            if got > best:
                best = got
        return best
