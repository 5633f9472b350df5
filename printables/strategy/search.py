"""An exact search over links, for boards too big to tabulate."""

import random
from operator import itemgetter

from printables.strategy.coins import Coins, Links

# A chain of one, or of two, is a single low bit of the key. Masking off the carries drops a pair.
ONE, TWO = 0b000001, 0b001000
KEY_MASK = (1 << 90) - 1 - 0b110110
_GROUND, _APART = -1, -2  # Chains and loops are counted as meeting at a joint of their own.
_MOST_CUTS = 200_000


class Link:
    """A link's ends and length. There is one of these for each packed link of ``coins.py``."""

    __slots__ = (
        "bulk", "code", "cuts", "ends", "length", "most",
        "one", "other", "packed", "pairs", "spare", "success",
    )  # fmt: skip

    def __init__(self, coins: Coins, packed: int, code: int) -> None:
        length, joints = packed >> coins.shift, packed & coins.joints
        self.packed, self.length = packed, length
        self.ends = packed & coins.coin - 1
        self.one = joints.bit_length() - 1 if joints else _APART
        self.other = (joints & -joints).bit_length() - 1 if joints & joints - 1 else _GROUND
        self.pairs = not self.ends and length < 3  # Two of these cancel.
        self.code = (ONE if length == 1 else TWO) if self.pairs else code
        # Whoever is given a long link can take it, or leave a few coins and keep control.
        self.spare = 4 if self.ends == coins.closed else 2
        self.most = self.spare - length if length > 2 else coins.shift  # That its cutter can get.
        self.bulk = (2 if joints else 1) + (length < 3)  # It makes a position this much harder.
        self.success = 0.5 / (1 + length)  # How often cutting it has worked of late.
        self.cuts: dict[int, Cut | None] = {}  # By the sum of the codes that meet at its ends.


# The coins offered, the change to the key, how many times easier the position gets, and the links
# that go and that are made.
Cut = tuple[int, int, float, tuple[Link, ...], tuple[Link, ...]]
# The links, and by joint the sum of the codes of those that meet there.
Tangle = tuple[list[Link], list[int]]
NO_CUT: Cut = (0, 0, 1.0, (), ())


class Cuts:
    def __init__(self, coins: Coins) -> None:
        self._coins = coins
        self._links: dict[int, Link] = {}
        self._kept = 0
        self._chance = random.Random(0)

    def _link(self, packed: int) -> Link:
        if packed not in self._links:
            self._links[packed] = Link(self._coins, packed, self._chance.getrandbits(84) << 6)
        return self._links[packed]

    def tangle(self, links: Links) -> tuple[Tangle, int]:
        """A position as the search holds it, and its key."""
        made = tuple(map(self._link, links))
        tangle = after(([], [0] * (self._coins.shift + 1)), (0, 0, 1.0, (), made))
        return tangle, sum(link.code for link in made) & KEY_MASK

    def work_out(self, link: Link, links: list[Link], around: int) -> Cut | None:
        """What cutting the link does, or None if another cut is sure to be as good."""
        coins, ends = self._coins, link.ends
        joints = ends & coins.joints
        noose = joints and ends & coins.closed  # Its stem may fall, with effects further off.
        near = [each for each in links if each.ends & joints or each.ends == ends or noose]
        offered, rest = coins.cut(tuple([each.packed for each in near]), link.packed)
        gone, new = [], list(rest)
        change, easier = 0, 1.0
        for each in near:
            if each.packed in new:
                new.remove(each.packed)
            else:
                gone.append(each)
                change += each.code if each.pairs else -each.code
                easier *= each.bulk
        made = tuple(map(self._link, new))
        for each in made:
            change += each.code
            easier /= each.bulk
        cut = (offered, change, easier, tuple(gone), made)
        worth_trying = None if _outdone(link, near, cut) else cut
        if not noose:
            self._make_room()
            link.cuts[around] = worth_trying
        return worth_trying

    def _make_room(self) -> None:
        self._kept += 1
        if self._kept % _MOST_CUTS == 0:
            for link in self._links.values():
                link.cuts.clear()


def _outdone(link: Link, near: list[Link], cut: Cut) -> bool:
    """Whether it is as good to cut a shorter link between the same ends.

    That gives fewer coins, and leaves them in one link of an otherwise equal position. There each
    changes the value by one at most, if that link is long either way, or a short chain either way.
    """
    _, _, _, gone, made = cut
    for twin in near:
        if twin.ends == link.ends and twin.length < link.length:
            becomes = made[0] if twin in gone else twin
            longer = becomes.length + link.length - twin.length
            if becomes.length > 2 or (becomes.pairs and longer == 2):
                return True
    return False


def after(tangle: Tangle, cut: Cut) -> Tangle:
    links, meeting = tangle[0].copy(), tangle[1].copy()
    _, _, _, gone, made = cut
    for link in gone:
        links.remove(link)
        meeting[link.one] -= link.code
        meeting[link.other] -= link.code
    for link in made:
        if link.pairs and link in links:
            links.remove(link)
            meeting[_APART] -= link.code
        else:
            links.append(link)
            meeting[link.one] += link.code
            meeting[link.other] += link.code
    meeting[_GROUND] = 0
    return links, meeting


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
        """Take work from the budget, or raise OutOfBudget. Looking at one link costs five.

        Work is counted, not timed, so that results repeat.
        """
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
        """A bound on the position after a cut, which is built only if the table cannot answer."""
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
