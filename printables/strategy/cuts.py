"""What cutting a link does, worked out once for each way that its ends can be joined.

A position's *key* is the sum of its links' random codes, so a cut changes it by a known amount and
the search can look up a move without making it. Codes have 84 bits: the chance that two positions
of one review share a key is below one in a billion.
"""

import random

from printables.strategy.coins import Coins, Links

# A chain of one, or of two, is a single low bit of the key. Masking off the carries drops a pair.
ONE, TWO = 0b000001, 0b001000
KEY_MASK = (1 << 90) - 1 - 0b110110
_GROUND, _APART = -1, -2  # Chains and loops are counted as meeting at a joint of their own.
_MOST_CUTS = 200_000


class Link:
    """There is one of these for each packed link of ``coins.py``."""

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
        """None if another cut is sure to be as good."""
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
