"""An exact search over links, for boards too big to tabulate.

It only ever asks whether the player to move can get a target margin from the remaining boxes, and
keeps the bounds that it proves.
"""

from printables.strategy.coins import Coins, Links

_MOST_LINKS = 200  # Far beyond what can be solved, and well within Python's stack.
_MOST_ENTRIES = 2_000_000


class OutOfBudget(Exception):
    """The answer needs more work than was allowed."""


class Search:
    def __init__(self, coins: Coins, budget: int) -> None:
        self._coins = coins
        self.budget = budget
        self._bounds: dict[Links, tuple[int, int]] = {}
        self._success: dict[int, float] = {}  # By link: how often cutting it has worked of late.
        self._overhead = 12 + coins.shift // 40  # A big board's links are long ints.

    def spend(self, work: int) -> None:
        """One unit is about the work of looking at one link."""
        self.budget -= work
        if self.budget < 0:
            raise OutOfBudget

    def reaches(self, drawn: int, target: int) -> bool:
        self.spend(25 * self._coins.shift)
        offered, decline, strings = self._coins.offer(drawn)
        links, left = self._coins.links(strings), sum(map(bool, strings))
        if len(links) > _MOST_LINKS:
            raise OutOfBudget
        target += (target + offered + left) % 2  # A margin is odd or even as the boxes are.
        if self._reaches(links, left, target - offered):
            return True
        return bool(decline) and not self._reaches(links, left, offered - 2 * decline - target + 2)

    def _reaches(self, links: Links, left: int, target: int) -> bool:
        low, high = self._bounds.get(links) or ((-left, left) if links else (0, 0))
        if target <= low or target > high:
            return target <= low
        reached = self._some_move_reaches(links, left, target)
        if len(self._bounds) >= _MOST_ENTRIES:
            self._bounds.clear()
        self._bounds[links] = (target, high) if reached else (low, target - 2)
        return reached

    def _some_move_reaches(self, links: Links, left: int, target: int) -> bool:
        coins, success = self._coins, self._success
        candidates = self._candidates(links, target)
        self.spend((len(links) + self._overhead) * (len(candidates) + 1))
        moves = []
        for link in candidates:
            offered, rest = coins.cut(links, link)
            if offered < 3 and (known := self._bounds.get(rest)):
                if -offered - known[1] >= target:
                    return True
                if -offered - known[0] < target:
                    continue
            # Moves that have been working, and that leave a small position, are tried first.
            rate = success.get(link) or 0.5 / (1 + offered)
            moves.append((rate * 2.0 ** (len(links) - len(rest)), rate, link, offered, rest))
        moves.sort(reverse=True)
        for _, rate, link, offered, rest in moves:
            # The opponent takes the coins and moves on. A chain of two is cut in the middle, but
            # from a longer one they may instead leave two, or four of a loop, and keep control.
            spare = (4 if link & (coins.coin - 1) == coins.closed else 2) - offered - target
            reached = (
                (offered < 3 or spare >= 0)
                and not self._reaches(rest, left - offered, 2 - offered - target)
                and (
                    offered < 3
                    or self._reaches(rest, left - offered, -offered - target - 2 * spare)
                )
            )
            success[link] = 0.9 * rate + 0.1 * reached + 1e-9
            if reached:
                return True
        return False

    def _candidates(self, links: Links, target: int) -> list[int]:
        """Of long links between the same ends, only the shortest is worth opening."""
        shift, closed, ends_of = self._coins.shift, self._coins.closed, self._coins.coin - 1
        candidates, seen = [], set()
        for link in links:
            length, ends = link >> shift, link & ends_of
            if length < 3:
                kind = link if ends else -1
            elif (4 if ends == closed else 2) - length < target:
                continue  # Whoever is given it can win more than the target allows.
            else:
                kind = ~ends - 1
            if kind not in seen:
                seen.add(kind)
                candidates.append(link)
        return candidates
