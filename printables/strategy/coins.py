"""A position as strings and coins: boxes are coins, free lines are strings, the edge is ground.

A coin with three or four strings is a *joint*. A *link* runs between joints or the ground through
coins with two strings, and is packed into one int: a bit for each joint that it touches, a bit
that says that it closes on itself, and above those its length in coins. A chain is a link with no
joint, and a loop is a closed one.
"""

from typing import NamedTuple

from printables.game import Board, grid

Links = tuple[int, ...]
_GROUND = -1


class Offer(NamedTuple):
    """What the player to move can take, and what is left once it has been taken."""

    boxes: int
    decline: int  # How many to leave in order to keep control: 2, 4, or 0 if that is impossible.
    strings: list[list[int]]  # By box, its free lines.


class Coins:
    """A board as strings and coins. Sets of drawn lines are ints, as in ``game.Grid``."""

    def __init__(self, board: Board) -> None:
        self.grid = grid(board)
        self.closed = 1 << board.boxes
        self.joints = self.closed - 1
        self.shift = board.boxes + 1
        self.coin = 1 << self.shift

    def free(self, drawn: int) -> list[int]:
        lines, left = [], ~drawn & (1 << len(self.grid.lines)) - 1
        while left:
            lines.append((left & -left).bit_length() - 1)
            left &= left - 1
        return lines

    def closes(self, drawn: int, line: int) -> int:
        """How many boxes a line would win."""
        missing = ~(drawn | 1 << line)
        return sum(not self.grid.sides[box] & missing for box in self.grid.beside[line])

    def is_safe(self, drawn: int, line: int) -> bool:
        """Whether a line leaves each box beside it with two sides or fewer."""
        return all((self.grid.sides[box] & drawn).bit_count() < 2 for box in self.grid.beside[line])

    def _beyond(self, line: int, box: int) -> int:
        beside = self.grid.beside[line]
        return beside[0] if beside[0] != box else beside[1] if len(beside) > 1 else _GROUND

    def offer(self, drawn: int) -> Offer:
        """Take every coin that hangs by one string, and see whether some could have been left.

        The taken coins form trees. Two can be left if a tree of two or more hangs from something
        that stays. Four can be left if a tree that hangs from nothing has four in a row.
        """
        strings: list[list[int]] = [[] for _ in self.grid.sides]
        for line in self.free(drawn):
            for box in self.grid.beside[line]:
                strings[box].append(line)
        loose = [box for box, lines in enumerate(strings) if len(lines) == 1]
        hangs_from: dict[int, int] = {}
        depth = [0] * len(strings)
        decline = 0
        while loose:
            box = loose.pop()
            hangs_from[box] = box
            if not strings[box]:
                continue  # It fell with its neighbour.
            line = strings[box].pop()
            other = hangs_from[box] = self._beyond(line, box)
            if other != _GROUND:
                if depth[other] + depth[box] >= 2:
                    decline = 4
                depth[other] = max(depth[other], depth[box] + 1)
                strings[other].remove(line)
                if len(strings[other]) == 1:
                    loose.append(other)
        if any(depth[box] and other not in hangs_from for box, other in hangs_from.items()):
            decline = 2
        return Offer(len(hangs_from), decline, strings)

    def links(self, strings: list[list[int]]) -> Links:
        """The links of a position with nothing on offer."""
        seen: set[int] = set()

        def follow(start: int, line: int) -> int:
            box, length = start, 0
            while line not in seen:
                seen.add(line)
                box = self._beyond(line, box)
                if box == _GROUND or len(strings[box]) != 2:
                    ends = sum(1 << end for end in {start, box} - {_GROUND})
                    return length * self.coin + ends + self.closed * (start == box != _GROUND)
                length += 1
                line = strings[box][strings[box][0] == line]
            return length * self.coin + self.closed

        beside = self.grid.beside
        free = [(box, line) for box, lines in enumerate(strings) for line in lines]
        starts = [(box, line) for box, line in free if len(strings[box]) > 2]
        starts += [(_GROUND, line) for _, line in free if len(beside[line]) == 1]
        links = [follow(box, line) for box, line in starts + free if line not in seen]
        for short in (self.coin, 2 * self.coin):
            for _ in range(links.count(short) // 2 * 2):  # See cut.
                links.remove(short)
        return tuple(sorted(links))

    def cut(self, links: Links, link: int) -> tuple[int, Links]:
        """The coins that cutting a link offers, and the links that are left without them.

        Two chains of one, or two of two, are dropped as a pair: whoever is given one of them can
        hand back the other, so they change nothing.
        """
        joints, closed, coin = self.joints, self.closed, self.coin
        rest = list(links)
        rest.remove(link)
        offered, ends = link >> self.shift, link & joints
        while ends:
            joint = ends & -ends
            ends ^= joint
            meeting = [each for each in rest if each & joint]
            if len(meeting) == 2:
                one, other = meeting
                if (one | other) & closed:
                    continue  # A closed link holds the joint by both its ends.
                rest.remove(one)
                rest.remove(other)
                merged = one + other - 2 * joint + coin
                if far := one & other & joints ^ joint:
                    rest.append(merged - far + closed)
                elif merged < 3 * coin and not merged & joints and merged in rest:
                    rest.remove(merged)
                else:
                    rest.append(merged)
            elif len(meeting) == 1:
                rest.remove(last := meeting[0])
                if last & closed:
                    rest.append(last - joint + coin)
                else:  # The cut link was a noose, and its stem falls with it.
                    offered += 1 + (last >> self.shift)
                    ends = last & joints ^ joint
        rest.sort()
        return offered, tuple(rest)
