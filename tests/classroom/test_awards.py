from collections import Counter
from fractions import Fraction

import pytest

from printables.classroom.awards import Played, awards, feats
from printables.classroom.model import Seeding
from printables.classroom.standings import rank
from printables.wording import load_wording
from tests.classroom.terms import game, imported, term

NAMES = [f"Pupil {n:02}" for n in range(29)]


def own_games(rows, name):
    for row in rows:
        if row.verdict == "adds-up" and name in row.players:
            seat = row.players.index(name)
            round = int(row.labels["round"])
            yield round, row.score[seat], row.score[1 - seat], row.players[1 - seat]


def is_true(feat, games, ranks, name, rounds):
    kind, number, other, _ = feat
    scores = [(mine, theirs) for _, mine, theirs, _ in games]
    form = "".join("W" if a > b else "L" if a < b else "T" for a, b in scores)
    present = sorted({each[0] for each in games})
    half = len(present) // 2

    def share(rounds):
        these = [each for each in games if each[0] in rounds]
        return Fraction(sum(g[1] for g in these), sum(g[1] + g[2] for g in these) or 1)

    happened = (number, other) in scores
    return {
        "all_won": form == "W" * number,
        "unbeaten": "L" not in form and len(form) == number,
        "run": "W" * number in form and "W" * (number + 1) not in form,
        "wins": form.count("W") == number,
        "boxes": sum(a for a, _ in scores) == number,
        "every_round": present == list(range(1, rounds + 1)) and number == rounds,
        "partners": len({each[3] for each in games}) == number,
        "games": len(games) == number,
        "sweep": happened and not other,
        "best": happened and all(a * other <= number * b for a, b in scores),
        "close_win": happened and number - other in (1, 2),
        "close": happened and other - number in (1, 2),
        "tie": happened and number == other,
        "upset": any(a > b and ranks[who] < ranks[name] for _, a, b, who in games),
        "comeback": "LW" in form,
        "improved": share(present[len(present) - half :]) > share(present[:half]),
        "game": bool(games),
        "welcome": not games,
    }[kind]


def test_every_feat_is_true_and_every_sentence_is_used():
    say, seen = load_wording(), set()
    for seed in range(30):
        rounds = 1 + seed % 5
        rows = term(NAMES, rounds, seed)
        tournament = imported(rows, dict.fromkeys(NAMES, ""))
        ranks = {each.pupil: each.rank for each in rank(tournament)}
        for award in awards(tournament):
            name = tournament.names()[award.pupil]
            games = list(own_games(rows, name))
            played = [Played(*each, ranks[name] - ranks[each[3]]) for each in games]
            for feat in award.feat, *feats(played, rounds):
                assert is_true(feat, games, ranks, name, rounds), (feat, games)
                seen.add(key := f"praise.{feat.kind}")
                assert feat.number >= 2 or "{number}" not in say.built_in[key]
    assert seen | {"praise.game"} == {key for key in say.built_in if key.startswith("praise.")}


@pytest.mark.parametrize("seed", range(3))
def test_a_class_is_told_many_different_things(seed):
    kinds = Counter(award.feat.kind for award in awards(imported(term(NAMES, 4, seed))))
    assert len(kinds) >= 9 and max(kinds.values()) <= 6


@pytest.mark.parametrize(
    ("scores", "kinds"),
    [
        ([(2, 7), (2, 7)], {"game"}),
        ([(3, 6), (12, 24)], {"game"}),
        ([(0, 9), (0, 36), (2, 7), (6, 30)], {"games"}),
        ([(4, 5)], {"close"}),
    ],
)
def test_small_figures_are_not_praise(scores, kinds):
    games = [Played(1 + n // 2, *score, 2, 0) for n, score in enumerate(scores)]
    assert {feat.kind for feat in feats(games, 2)} == kinds


def test_the_order_and_the_leavers():
    pupils = {"Zed": "A", "bo": "A", "Cy": "A", "Di": "A", "Ed": "A", "Al": "B", "Flo": "B"}
    wins = [("Zed", "Cy"), ("Zed", "bo"), ("Di", "Ed"), ("Flo", "Gus")]
    rows = [game(round, *pair, (9, 0)) for round, pair in enumerate(wins, 1)]
    tournament = imported(rows, pupils | {"Gus": "B"}, left={"Ed"})
    final, names = tournament.rounds[-1], tournament.names()
    final.knockout, final.tables[0].group = True, "B"
    tournament.seedings = [Seeding([*final.tables[0].pair], "B")]
    given = awards(tournament)
    assert [names[each.pupil] for each in given] == ["Flo", "Zed", "Di", "Gus", "bo", "Cy", "Al"]
    assert [each.place for each in given] == [1, 1, 2, 2, None, None, None]
    assert [names[each.pupil] for each in given if each.champion] == ["Flo"]


def test_only_games_that_were_played_count():
    rows = [
        game(1, "Al", "Bo", None, "forfeit", winner="first"),
        game(2, "Al", None, None, "unplayed", bye=True),
        game(3, "Al", "Bo", (5, 5), "mismatch"),
        game(3, "Cy", "Di", (9, 0)),
    ]
    tournament = imported(rows)
    kinds = {tournament.names()[each.pupil]: each.feat.kind for each in awards(tournament)}
    assert kinds == {"Al": "welcome", "Bo": "welcome", "Cy": "sweep", "Di": "game"}
