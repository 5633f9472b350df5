"""Who gets which certificate, and what it says of them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from printables.classroom import knockout
from printables.classroom.model import Tournament
from printables.classroom.standings import Standing, rank
from printables.text import caseless

_PLACES = 3
_ON_A_POSTER = 10  # The last place that it may show.
_CLOSE = 2  # The widest margin of a close game, in boxes.
_FEW = 4  # Fewer boxes than this in a game are nothing to boast of.
_CLEAR = 0.6  # The least share of the boxes in a game that is called somebody's best.
_UPSET = 3  # The least gap in places that makes a win a surprise.
_RESPECTABLE = 0.4  # The least share of the boxes that progress must lead to.
_PROGRESS = 0.15  # The least gain, as a share of the boxes, that counts as getting better.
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


class Played(NamedTuple):
    """A game that was played to its end, from one player's side."""

    round: int
    mine: int
    theirs: int
    partner: int
    places_above: int  # How far above this pupil the partner stands.


class Feat(NamedTuple):
    """Something to praise. ``kind`` names its sentence, in which ``number`` is 2 or more."""

    kind: str
    number: int = 0
    other: int = 0  # The partner's boxes, if it is about one game.
    measure: float = 1  # To compare it with other pupils' feats of its kind.


class Award(NamedTuple):
    pupil: int
    group: str
    place: int | None
    champion: bool  # Of a knockout.
    feat: Feat


def awards(tournament: Tournament) -> list[Award]:
    """The certificates: the places, then the rest by name, so that the pile shows nobody last."""
    table, names = rank(tournament), tournament.names()
    games, champions = _games(tournament, table), knockout.champions(tournament)
    prizes = earned_places(tournament, table, _PLACES)
    left = {pupil.id for pupil in tournament.pupils if pupil.left}
    given = []
    for group, rows in groupby(table, key=lambda each: each.group):
        placed = {each.id: prizes.get(each.id) for each in rows}
        rounds = len({game.round for pupil in placed for game in games[pupil]})
        choices = {p: feats(games[p], rounds) for p in placed if placed[p] or p not in left}
        for pupil, feat in _share_out(choices, placed).items():
            given.append(Award(pupil, group, placed[pupil], pupil in champions, feat))
    return sorted(
        given,
        key=lambda a: (a.place or _PLACES + 1, not a.champion, a.group, caseless(names[a.pupil])),
    )


def earned_places(tournament: Tournament, table: Sequence[Standing], last: int) -> dict[int, int]:
    """By ID, the ranks down to ``last`` of those who have a point or played in the knockout."""
    seeds = {pupil for seeding in tournament.seedings for pupil in seeding.pupils}
    return {s.id: s.rank for s in table if s.rank <= last and (s.points or s.id in seeds)}


def poster_places(tournament: Tournament) -> dict[int, int]:
    """By ID, the ranks that may go on a wall: the top half's, and none that tells who is last."""
    shown: dict[int, int] = {}
    for _, (*group,) in groupby(rank(tournament), key=lambda each: each.group):
        last = min(_ON_A_POSTER, max(_PLACES, len(group) // 2))
        if len(group) > 2 and group[-1].rank > 1:  # Two at least are left with no rank.
            last = min(last, group[-2].rank - 1)
        shown |= earned_places(tournament, group, last if len(group) > 2 else 1)
    return shown


def _games(tournament: Tournament, table: Sequence[Standing]) -> dict[int, list[Played]]:
    standings = {each.id: each for each in table}
    games = defaultdict(list)
    for round in tournament.rounds:
        for game in round.games:
            if game.score:
                one, other = standings.get(game.first), standings.get(game.second)
                gap = one.rank - other.rank if one and other and one.group == other.group else 0
                first, second = game.score
                games[game.first].append(Played(round.number, first, second, game.second, gap))
                games[game.second].append(Played(round.number, second, first, game.first, -gap))
    return games


def _share_out(
    choices: Mapping[int, list[Feat]], placed: Mapping[int, int | None]
) -> dict[int, Feat]:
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
    for pupil in sorted(choices, key=lambda pupil: (placed[pupil] or 4, len(choices[pupil]))):
        # A place is praise enough without saying that somebody was higher up, or won.
        fitting = [
            f for f in choices[pupil] if not (placed[pupil] and f.kind in ("upset", "close"))
        ]
        chosen[pupil] = max(fitting, key=worth, default=Feat("game"))
        used[chosen[pupil].kind] += 1
    return chosen


def feats(games: Sequence[Played], rounds: int) -> list[Feat]:
    """All that can truly, and kindly, be said of a pupil's games, which are in order of play."""
    if not games:
        return [Feat("welcome")]
    found = [*_counts(games, rounds), *_single_games(games), *_progress(games)]
    return found or [Feat("game")]


def _counts(games: Sequence[Played], rounds: int) -> Iterator[Feat]:
    won = [game.mine > game.theirs for game in games]
    wins, played = sum(won), len(games)
    unbeaten = all(game.mine >= game.theirs for game in games)
    for kind, number, least in (
        ("all_won", played * all(won), 2),
        ("unbeaten", played * (unbeaten and not all(won)), 3),
        ("run", max(sum(run) for _, run in groupby(won)), 3),
        ("wins", wins, 2 if played <= 4 else 3),
        ("boxes", sum(game.mine for game in games), 50),
        ("every_round", rounds * (len({game.round for game in games}) == rounds), 3),
        ("partners", len({game.partner for game in games}), 3),
        ("games", played, 3),
    ):
        if number >= least:
            yield Feat(kind, number, measure=number)


def _single_games(games: Sequence[Played]) -> Iterator[Feat]:
    best = max(games, key=lambda game: (game.mine / (game.mine + game.theirs), game.mine))
    share = best.mine / (best.mine + best.theirs)
    if best.mine >= _FEW and share >= _CLEAR:
        yield Feat("best" if best.theirs else "sweep", best.mine, best.theirs, share)
    close = [g for g in games if abs(g.mine - g.theirs) <= _CLOSE and min(g.mine, g.theirs) >= _FEW]
    for kind, these in (
        ("close_win", [game for game in close if game.mine > game.theirs]),
        ("tie", [game for game in close if game.mine == game.theirs]),
        ("close", [game for game in close if game.mine < game.theirs]),
    ):
        if these:
            game = max(these, key=lambda game: game.mine)
            yield Feat(kind, game.mine, game.theirs)
    if (gap := max((g.places_above for g in games if g.mine > g.theirs), default=0)) >= _UPSET:
        yield Feat("upset", measure=gap)


def _progress(games: Sequence[Played]) -> Iterator[Feat]:
    if any(a.mine < a.theirs and b.mine > b.theirs for a, b in pairwise(games)):
        yield Feat("comeback")
    rounds = sorted({game.round for game in games})
    if half := len(rounds) // 2:
        early = _share([game for game in games if game.round <= rounds[half - 1]])
        late = _share([game for game in games if game.round >= rounds[-half]])
        if late - early >= _PROGRESS and late >= _RESPECTABLE:
            yield Feat("improved", measure=late - early)


def _share(games: Sequence[Played]) -> float:
    return sum(game.mine for game in games) / sum(game.mine + game.theirs for game in games)
