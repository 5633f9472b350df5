"""Adds up results into a ranking."""

from dataclasses import dataclass
from functools import cache
from itertools import groupby

from printables.classroom.results import Results, round_of
from printables.text import caseless


@dataclass(slots=True)
class Standing:
    pupil: str
    group: str = ""
    rank: int = 0
    wins: int = 0
    ties: int = 0
    losses: int = 0
    byes: int = 0
    opponents_points: float = 0
    box_difference: int = 0

    @property
    def points(self) -> float:
        return self.wins + self.byes + self.ties / 2

    @property
    def merit(self) -> tuple[float, float, int]:
        return self.points, self.opponents_points, self.box_difference


def rank(results: Results) -> list[Standing]:
    """Best first within each group. Pupils who are level on everything share a rank."""
    table = {caseless(name): Standing(name, group) for name, group in results.pupils.items()}
    meetings = []
    to_come = _rounds_to_come(results)

    @cache
    def standing_of(name: str) -> Standing:
        return table.setdefault(caseless(name), Standing(name))

    for row in results.rows:
        pair = list(map(standing_of, filter(None, row.players)))
        for standing in pair:
            if standing.pupil not in results.pupils:
                standing.group = results.group_of(row) or standing.group
        if row.bye and row.ok and round_of(row) not in to_come:
            pair[0].byes += 1
        elif row.verdict == "forfeit" and row.winner:
            pair[row.winner == "second"].wins += 1
        elif row.ok and row.score:
            margin = row.score[0] - row.score[1]
            for standing, lead in zip(pair, (margin, -margin), strict=True):
                standing.wins += lead > 0
                standing.ties += lead == 0
                standing.losses += lead < 0
                standing.box_difference += lead
            meetings.append(pair)
    points = {standing.pupil: standing.points for standing in table.values()}
    for one, other in meetings:
        one.opponents_points += points[other.pupil]
        other.opponents_points += points[one.pupil]
    order = sorted(table.values(), key=lambda s: (s.group, [-n for n in s.merit], s.pupil))
    for _, group in groupby(order, key=lambda standing: standing.group):
        above = None
        for place, standing in enumerate(group, 1):
            standing.rank = above.rank if above and above.merit == standing.merit else place
            above = standing
    return order


def _rounds_to_come(results: Results) -> set[int]:
    """Later rounds that are printed but not begun. Their byes are not yet earned."""
    waiting = set(map(round_of, results.unplayed))
    if not waiting:
        return waiting
    begun = {round_of(row) for row in results.rows if row.verdict != "unplayed"}
    first = min(map(round_of, results.rows), default=0)
    return waiting - begun - {first}


def half_points(points: float) -> str:
    """
    >>> half_points(0.5), half_points(2.5), half_points(3.0)
    ('½', '2½', '3')
    """
    whole, half = divmod(round(points * 2), 2)
    return f"{whole or ''}½" if half else str(whole)
