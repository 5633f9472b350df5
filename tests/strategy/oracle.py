"""Plain exhaustive search, which shares nothing with the solver or the engine."""

from functools import cache

from tests.support import all_lines


class Oracle:
    def __init__(self, rows, columns):
        self.lines = all_lines(rows, columns)
        self.beside = {line: [] for line in self.lines}
        for row in range(1, rows + 1):
            for column in range(columns):
                a, b = chr(97 + column), chr(98 + column)
                sides = {f"{a}{r}-{b}{r}" for r in (row, row + 1)}
                sides |= {f"{c}{row}-{c}{row + 1}" for c in (a, b)}
                for side in sides:
                    self.beside[side].append(sides)
        self.value = cache(self.value)

    def free(self, moves):
        return frozenset(self.lines) - set(map(str, moves))

    def closes(self, free, line):
        return sum(len(sides & free) == 1 for sides in self.beside[line])

    def worth(self, free, line):
        won = self.closes(free, line)
        return won + self.value(free - {line}) if won else -self.value(free - {line})

    def value(self, free):
        return max((self.worth(free, line) for line in free), default=0)

    def gives(self, free):
        """How many boxes can be taken in a row."""
        line = next((line for line in free if self.closes(free, line)), None)
        return self.closes(free, line) + self.gives(free - {line}) if line else 0

    def greedy(self, free):
        taking = {line for line in free if self.closes(free, line)}
        fewest = min(self.gives(free - {line}) for line in free)
        return taking or {line for line in free if self.gives(free - {line}) == fewest}

    def careful_game(self, chance):
        """Between players who take every box and give away as few as they can."""
        moves = []
        while free := self.free(moves):
            moves.append(chance.choice(sorted(self.greedy(free))))
        return moves
