"""What can truly, and kindly, be said of one pupil's games."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

_CLOSE = 2  # The widest margin of a close game, in boxes.
_PROGRESS = 0.1  # The least gain, as a share of the boxes, that counts as getting better.


class Played(NamedTuple):
    """A game that was played to its end, from one player's side."""

    round: int
    mine: int
    theirs: int
    partner: str
    places_above: int  # How far above this pupil the partner stands.


class Feat(NamedTuple):
    """``kind`` names a sentence in the wording, where ``number`` is never less than 2."""

    kind: str
    number: int = 0
    other: int = 0  # The partner's boxes, if it is about one game.
    measure: float = 1  # To compare it with other pupils' feats of its kind.


def feats(games: Sequence[Played], rounds: int) -> list[Feat]:
    """``games`` are in the order of play. The pupil's group played ``rounds`` rounds."""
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
        ("unbeaten", played * (unbeaten and not all(won)), 2),
        ("run", max(sum(run) for _, run in groupby(won)), 3),
        ("wins", wins, 2),
        ("boxes", sum(game.mine for game in games), 2),
        ("every_round", rounds * (len({game.round for game in games} - {0}) == rounds), 3),
        ("partners", len({game.partner for game in games}), 3),
        ("games", played, 2),
    ):
        if number >= least:
            yield Feat(kind, number, measure=number)


def _single_games(games: Sequence[Played]) -> Iterator[Feat]:
    best = max(games, key=lambda game: (game.mine / (game.mine + game.theirs), game.mine))
    share = best.mine / (best.mine + best.theirs)
    if best.mine >= 2 and share >= 1 / 3:
        yield Feat("best" if best.theirs else "sweep", best.mine, best.theirs, share)
    close = [g for g in games if abs(g.mine - g.theirs) <= _CLOSE and min(g.mine, g.theirs) >= 2]
    for kind, these in (
        ("close_win", [game for game in close if game.mine > game.theirs]),
        ("tie", [game for game in close if game.mine == game.theirs]),
        ("close", [game for game in close if game.mine < game.theirs]),
    ):
        if these:
            game = max(these, key=lambda game: game.mine)
            yield Feat(kind, game.mine, game.theirs)
    if (gap := max((g.places_above for g in games if g.mine > g.theirs), default=0)) > 0:
        yield Feat("upset", measure=gap)


def _progress(games: Sequence[Played]) -> Iterator[Feat]:
    if any(a.mine < a.theirs and b.mine > b.theirs for a, b in pairwise(games)):
        yield Feat("comeback")
    rounds = sorted({game.round for game in games} - {0})
    if half := len(rounds) // 2:
        early = _share([game for game in games if 0 < game.round <= rounds[half - 1]])
        late = _share([game for game in games if game.round >= rounds[-half]])
        if late - early >= _PROGRESS:
            yield Feat("improved", measure=late - early)


def _share(games: Sequence[Played]) -> float:
    return sum(game.mine for game in games) / sum(game.mine + game.theirs for game in games)
