"""The one ranking, from which the table, the chart and the certificates take their places."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from printables.classroom import knockout
from printables.classroom.model import Round, Tournament

Merit = tuple[float, float, int]


@dataclass(slots=True)
class Standing:
    id: int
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
    def merit(self) -> Merit:
        """What orders a league. Less is better."""
        return -self.points, -self.opponents_points, -self.box_difference


def totals(tournament: Tournament, rounds: Sequence[Round]) -> dict[int, Standing]:
    """Each pupil's figures over these rounds, by ID, with no ranks yet."""
    table = {p.id: Standing(p.id, p.name, p.group) for p in tournament.pupils}
    meetings = []
    for round in rounds:
        games = list(round.games)
        for game in games:
            if game.score:
                one, other = table[game.first], table[game.second]
                meetings.append((one, other))
                if lead := game.score[0] - game.score[1]:
                    (one if lead > 0 else other).wins += 1
                    (other if lead > 0 else one).losses += 1
                    one.box_difference += lead
                    other.box_difference -= lead
                else:
                    one.ties += 1
                    other.ties += 1
            elif game.forfeit and not all(game.forfeit):
                table[game.second if game.forfeit[0] else game.first].wins += 1
        # A bye that was printed in advance is not earned until its round has begun.
        if round is tournament.rounds[0] or not games or any(game.has_result for game in games):
            for bye in round.byes:
                table[bye.pupil].byes += 0 if bye.friendly else len(bye.boards or round.boards)
    points = {id: each.points for id, each in table.items()}
    for one, other in meetings:
        one.opponents_points += points[other.id]
        other.opponents_points += points[one.id]
    return table


def league_merits(tournament: Tournament) -> dict[int, Merit]:
    """By ID, how each pupil stands without the games of any knockout."""
    league = [round for round in tournament.rounds if not round.knockout]
    return {id: each.merit for id, each in totals(tournament, league).items()}


def rank(tournament: Tournament, *, leavers: bool = False) -> list[Standing]:
    """The table of each group, best first. Pupils who are level on everything share a rank.

    A knockout's players come first, by how far they got, even if they have left since.
    """
    table = totals(tournament, tournament.rounds)
    places: dict[int, int] = {}
    for seeding in tournament.seedings:
        places |= knockout.places(tournament, seeding)
        for pupil in seeding.pupils:
            table[pupil].group = seeding.group
    merits = league_merits(tournament) if places else {id: s.merit for id, s in table.items()}
    shown = {pupil.id for pupil in tournament.active} | places.keys()
    for round in tournament.rounds if leavers and len(shown) < len(table) else ():
        shown.update(*(t.pair for t in round.tables), (bye.pupil for bye in round.byes))
    order = sorted(
        (each for each in table.values() if each.id in shown),
        key=lambda s: (s.group, places.get(s.id, len(table) + 1), merits[s.id], s.pupil),
    )
    for _, group in groupby(order, key=lambda standing: standing.group):
        ranks: dict[Merit, int] = {}
        for row, each in enumerate(group, 1):
            each.rank = places.get(each.id) or ranks.setdefault(merits[each.id], row)
    return order


def half_points(points: float) -> str:
    """Points as they are printed.

    >>> half_points(0.5), half_points(2.5), half_points(3.0)
    ('½', '2½', '3')
    """
    whole, half = divmod(round(points * 2), 2)
    return f"{whole or ''}½" if half else str(whole)
