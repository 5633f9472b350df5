"""A seeded knockout. Its bracket follows from the seeds and the results, and is never stored."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from printables.classroom.bracket import Bracket, Place
from printables.classroom.tournament.model import Round, Seeding, Table, Tournament

Column = list[int | None]  # Pupils' IDs. Neighbours meet.


def first_column(pupils: Sequence[int]) -> Column:
    """The best seeds get the byes, and meet as late as they can.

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
    """Points, and then boxes."""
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


def winner(table: Table, seeding: Seeding) -> int:
    """More points, then more boxes, then the better seed."""
    return max(sorted(table.pair, key=seeding.pupils.index), key=lambda pupil: tally(table, pupil))


def columns(tournament: Tournament, seeding: Seeding, *, lapse: bool = False) -> list[Column]:
    """The first, and one for each round drawn. Unplayed games have lapsed once another round is."""
    found = [first_column(seeding.pupils)]
    for round in knockout_rounds(tournament):
        if len(found[-1]) == 1:
            break
        over = lapse or round is not tournament.rounds[-1]
        tables = _by_pupil(round)
        column: Column = []
        for one, other in neighbours(found[-1]):
            if table := tables.get(one):
                column.append(winner(table, seeding) if over or table.finished else None)
            else:
                column.append(one if other is None else None)
        found.append(column)
    return found


def knockout_rounds(tournament: Tournament) -> list[Round]:
    return [round for round in tournament.rounds if round.knockout]


def _by_pupil(round: Round) -> dict[int | None, Table]:
    return {pupil: table for table in round.tables for pupil in table.pair}


def champions(tournament: Tournament) -> list[int]:
    lasts = (columns(tournament, seeding)[-1] for seeding in tournament.seedings)
    return [last[0] for last in lasts if len(last) == 1 and last[0]]


def is_over(tournament: Tournament) -> bool:
    return 0 < len(champions(tournament)) == len(tournament.seedings)


def places(tournament: Tournament) -> dict[int, int]:
    """The champion is first, the other finalist second, and both losing semi-finalists third."""
    found: dict[int, int] = {}
    for seeding in tournament.seedings:
        for place, column in reversed(list(enumerate(columns(tournament, seeding)[:-4:-1], 1))):
            found |= {pupil: place for pupil in column if pupil}
    return found


def stage(tournament: Tournament, round: Round, group: str) -> int:
    """How many places of the group's bracket this round is for."""
    seeding = next((each for each in tournament.seedings if each.group == group), None)
    if not seeding or not round.knockout:
        return 0
    earlier = sum(each.number < round.number for each in knockout_rounds(tournament))
    return len(first_column(seeding.pupils)) >> earlier


def brackets(tournament: Tournament, names: dict[int, str]) -> list[Bracket]:
    drawn = []
    for seeding in tournament.seedings:
        seeds = {pupil: seed for seed, pupil in enumerate(seeding.pupils, 1)}
        known = columns(tournament, seeding)
        while len(known[-1]) > 1:
            known.append([None] * (len(known[-1]) // 2))
        shown = []
        for column, round in zip_longest(known, knockout_rounds(tournament)[: len(known) - 1]):
            tables = _by_pupil(round) if round else {}
            shown.append(
                [_place(p, names, seeds, tables.get(p)) if p else None for p in column or ()]
            )
        drawn.append(Bracket(seeding.group, shown))
    return drawn


def _place(pupil: int, names: dict[int, str], seeds: dict[int, int], table: Table | None) -> Place:
    if table and table.finished:
        return Place(names[pupil], seeds[pupil], *tally(table, pupil))
    return Place(names[pupil], seeds[pupil])
