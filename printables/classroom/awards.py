"""Who gets which certificate, and what it says of them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from printables.classroom.feats import Feat, Played, feats
from printables.classroom.results import Results, round_of
from printables.classroom.standings import Standing, rank
from printables.text import caseless

# How glad a child would be to read each kind of feat.
_WORTH = {
    "all_won": 20,
    "unbeaten": 16,
    "sweep": 12,
    "run": 11,
    "upset": 9,
    "improved": 9,
    "best": 8,
    "close_win": 8,
    "wins": 8,
    "tie": 7,
    "boxes": 7,
    "comeback": 6,
    "close": 5,
    "every_round": 4,
    "partners": 4,
    "games": 2,
    "game": 1,
    "welcome": 1,
}
_WEARS_OUT = 15  # A kind that one pupil in this many has been given is worth half as much.


class Award(NamedTuple):
    name: str
    group: str
    place: int | None
    champion: bool  # Of a knockout.
    feat: Feat


def awards(results: Results, places: Mapping[str, int], champions: Collection[str]) -> list[Award]:
    """The places first. The rest go by name, so that the pile does not show who came last."""
    table = rank(results)
    known = {each.pupil for each in table}
    table += (Standing(name) for name in dict.fromkeys([*places, *champions]) if name not in known)
    games = _games(results, table)
    given = []
    for group, members in groupby(table, key=lambda each: each.group):
        names = [each.pupil for each in members]
        rounds = len({game.round for name in names for game in games[name]} - {0})
        placed = {n: 1 if n in champions else places.get(n) for n in names}
        choices = {n: feats(games[n], rounds) for n in names if placed[n] or n not in results.left}
        for name, feat in _share_out(choices, placed).items():
            given.append(Award(name, group, placed[name], name in champions, feat))
    return sorted(given, key=lambda a: (a.place or 4, not a.champion, a.group, caseless(a.name)))


def _games(results: Results, table: Sequence[Standing]) -> dict[str, list[Played]]:
    standings = {caseless(each.pupil): each for each in table}
    games = defaultdict(list)
    played = [row for row in results.rows if row.ok and row.score and all(row.players)]
    for row in sorted(played, key=lambda row: (round_of(row), row.labels.get("game", ""))):
        one, other = (standings[caseless(name or "")] for name in row.players)
        first, second = row.score or (0, 0)
        gap = one.rank - other.rank if one.group == other.group else 0
        number = round_of(row)
        games[one.pupil].append(Played(number, first, second, other.pupil, gap))
        games[other.pupil].append(Played(number, second, first, one.pupil, -gap))
    return games


def _share_out(
    choices: Mapping[str, list[Feat]], placed: Mapping[str, int | None]
) -> dict[str, Feat]:
    """For each pupil, the feat in which they stand out most and that fewest others were given."""
    record: dict[str, float] = {}
    for each in choices.values():
        for feat in each:
            record[feat.kind] = max(record.get(feat.kind, 0), feat.measure)
    used: Counter[str] = Counter()

    def worth(feat: Feat) -> float:
        worn = 1 + _WEARS_OUT * used[feat.kind] / len(choices)
        return _WORTH[feat.kind] * (0.3 + feat.measure / record[feat.kind]) / worn

    chosen = {}
    # After the places, those with least to choose from go first.
    for name in sorted(choices, key=lambda name: (placed[name] or 4, len(choices[name]))):
        # A knockout's places are not the standings', so to them nobody is "higher up".
        fitting = [f for f in choices[name] if not (placed[name] and f.kind == "upset")]
        chosen[name] = max(fitting, key=worth, default=Feat("game"))
        used[chosen[name].kind] += 1
    return chosen
