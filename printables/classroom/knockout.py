"""A seeded knockout. Its bracket follows from the seeds and the results, and is never stored."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from printables.classroom.model import Labels, Round, Seeding, Table, Tournament

Column = list[int | None]  # Pupils' IDs. Neighbours meet.


class Contender(NamedTuple):
    """One pupil in one column of a bracket, with their result in that round once it has one."""

    name: str
    seed: int
    points: float | None = None
    boxes: int | None = None
    by_seed: bool = False  # The match was level, and they went through as the better seed.


class Bracket(NamedTuple):
    """Neighbours meet, and the winner is in the next column. The last holds the champion.

    None is a bye in the first column, and a match still to be won in the others.
    """

    group: str
    columns: list[list[Contender | None]]


def first_column(pupils: Sequence[int]) -> Column:
    """Seeds in the bracket's order. The best get the byes, and meet as late as they can.

    >>> first_column([1, 2, 3, 4, 5, 6])
    [1, None, 4, 5, 2, None, 3, 6]
    """
    order = [0]
    while len(order) < len(pupils):
        order = [seed for each in order for seed in (each, 2 * len(order) - 1 - each)]
    return [pupils[seed] if seed < len(pupils) else None for seed in order]


def neighbours(column: Column) -> Iterator[tuple[int | None, int | None]]:
    return zip(column[::2], column[1::2], strict=True)


def tally(table: Table, pupil: int) -> tuple[float, int]:
    """A pupil's points at a table, and then their boxes."""
    points, boxes = 0.0, 0
    for game in table.games:
        seat = int(game.second == pupil)
        if game.score:
            mine, theirs = game.score[seat], game.score[1 - seat]
            points += (mine > theirs) + (mine == theirs) / 2
            boxes += mine
        elif game.forfeit:
            points += not game.forfeit[seat]
    return points, boxes


def is_level(table: Table) -> bool:
    return tally(table, table.pair[0]) == tally(table, table.pair[1])


def winner(tournament: Tournament, table: Table) -> int:
    """Who goes through: by points, then boxes, then the better seed."""
    seeds = next(each.pupils for each in tournament.seedings if table.pair[0] in each.pupils)
    return max(sorted(table.pair, key=seeds.index), key=lambda pupil: tally(table, pupil))


def columns(tournament: Tournament, seeding: Seeding, *, lapse: bool = False) -> list[Column]:
    """The first column, and one for each round drawn. Unplayed games lapse once another is."""
    found = [first_column(seeding.pupils)]
    for round in _rounds(tournament):
        if len(found[-1]) == 1:
            break
        over = lapse or round is not tournament.rounds[-1]
        tables = _by_pupil(round)
        column: Column = []
        for one, other in neighbours(found[-1]):
            if table := tables.get(one):
                column.append(winner(tournament, table) if over or table.finished else None)
            else:
                column.append(one if other is None else None)
        found.append(column)
    return found


def _rounds(tournament: Tournament) -> list[Round]:
    return [round for round in tournament.rounds if round.knockout]


def _by_pupil(round: Round) -> dict[int | None, Table]:
    return {pupil: table for table in round.tables if not table.friendly for pupil in table.pair}


def champions(tournament: Tournament) -> list[int]:
    lasts = (columns(tournament, seeding)[-1] for seeding in tournament.seedings)
    return [last[0] for last in lasts if len(last) == 1 and last[0]]


def is_over(tournament: Tournament) -> bool:
    return 0 < len(champions(tournament)) == len(tournament.seedings)


def places(tournament: Tournament, seeding: Seeding) -> dict[int, int]:
    """Each player's place. Those who go out together share one, and those still in are first."""
    found = dict.fromkeys(seeding.pupils, 1)
    for column, onward in pairwise(columns(tournament, seeding)):
        for pair, through in zip(neighbours(column), onward, strict=True):
            found |= {p: len(onward) + 1 for p in pair if p and through and p != through}
    return found


def stage(tournament: Tournament, round: Round, group: str) -> int:
    """How many places of the group's bracket this round is for: 2 in the final, 0 in a league."""
    seeding = next((each for each in tournament.seedings if each.group == group), None)
    if not seeding or not round.knockout:
        return 0
    earlier = sum(each.number < round.number for each in _rounds(tournament))
    return len(first_column(seeding.pupils)) >> earlier & ~1


def brackets(tournament: Tournament, labels: Labels) -> Iterator[Bracket]:
    """Each group's bracket, as it is shown."""
    for seeding in tournament.seedings:
        seeds = {pupil: seed for seed, pupil in enumerate(seeding.pupils, 1)}
        known = columns(tournament, seeding)
        while len(known[-1]) > 1:
            known.append([None] * (len(known[-1]) // 2))
        shown = []
        for column, round in zip_longest(known, _rounds(tournament)[: len(known) - 1]):
            tables, row = _by_pupil(round) if round else {}, []
            for pupil in column or ():
                contender = Contender(labels[pupil], seeds[pupil]) if pupil else None
                if pupil and contender and (table := tables.get(pupil)) and table.finished:
                    by_seed = is_level(table) and winner(tournament, table) == pupil
                    contender = Contender(*contender[:2], *tally(table, pupil), by_seed)
                row.append(contender)
            shown.append(row)
        yield Bracket(seeding.group, shown)
