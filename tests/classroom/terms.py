"""Made-up results, for the tests of prizes."""

import random

from printables.classroom.knockout import Bracket, Contender
from printables.classroom.model import Settings, Tournament
from printables.classroom.names import Person
from printables.classroom.results import Results, import_results
from printables.paper.model.options import STANDARD_BOARDS
from printables.records.verdict import Verdict

LONG = "Maximiliana-Josephine Featherstonehaugh-Obuyanga"
ARABIC = "ليلى عبد الرحمن"


def game(round, first, second, score=None, verdict="adds-up", **more):
    return Verdict("", "", (first, second), {"round": str(round)}, verdict, score=score, **more)


def imported(rows, pupils=None, left=()):
    """A tournament of these rows. ``pupils`` gives each name's group."""
    tournament = Tournament.empty(Settings([*STANDARD_BOARDS]))
    people = (Person(name, "", group) for name, group in (pupils or {}).items())
    known = {pupil.name: pupil for pupil in tournament.enrol(people, listed=True)}
    import_results(tournament, Results(rows), known)
    for pupil in tournament.pupils:
        pupil.left = pupil.name in left
    return tournament


def term(names, rounds, seed=0):
    """Random pairs play a 3x3 and a 6x6, with some byes, forfeits and games left unplayed."""
    rng, rows = random.Random(seed), []
    for round in range(1, rounds + 1):
        order = rng.sample(names, len(names))
        if len(order) % 2:
            rows.append(game(round, order.pop(), None, None, "unplayed", bye=True))
        for pair in zip(order[::2], order[1::2], strict=True):
            for boxes in 9, 36:
                luck, mine = rng.random(), round_to(rng.triangular(0, boxes))
                if luck < 0.04:
                    rows.append(game(round, *pair, None, "forfeit", winner="first"))
                elif luck < 0.08:
                    rows.append(game(round, *pair, None, "unplayed"))
                else:
                    rows.append(game(round, *pair, (mine, boxes - mine)))
    return rows


def round_to(number):
    return int(number + 0.5)


def knockout(names, played, group=""):
    """The higher seed has won each match of the first ``played`` rounds."""
    seeds = [1]
    while len(seeds) < len(names):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) + 1 - seed)]
    columns = [[Contender(names[seed - 1], seed) if seed <= len(names) else None for seed in seeds]]
    while len(column := columns[-1]) > 1:
        onward = []
        for n in range(0, len(column), 2):
            one, other = column[n : n + 2]
            onward.append(one if len(columns) == 1 and not other else None)
            if one and other and len(columns) <= played:
                onward[-1] = one
                column[n] = one._replace(points=1.5, boxes=25)
                column[n + 1] = other._replace(points=0.5, boxes=20)
        columns.append(onward)
    return Bracket(group, columns)
