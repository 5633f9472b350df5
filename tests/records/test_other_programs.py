import importlib.util
import json
import random

import pytest

from printables import Board, verify
from tests.support import REAL_GAMES, need, real_games


def ccgc(**fields):
    return json.dumps({"R": "Ann", "B": "Ben", "game": "r(a6,h);b(a5,v);r(b4,h);"} | fields)


@pytest.mark.parametrize(
    "text",
    [
        ccgc(winner="U", RScore="0", BScore=0),
        ccgc(game=[{"piece": "R(A6,H)"}, {"piece": "b(a5,v)"}, {"piece": "r(b4,h)"}]),
        ";b[haa];r[vaa];b[hcb]",
        '[Event "Cup"]\n[Size "5"]\n;b[haa];r[vaa]\n;b[hcb];r[resign]',
        "Size: 5\nP1(h,0,0) P2(v,0,0)\nP1(h,2,1)",
        "Size: 5\n['P1(h,0,0)', 'P2(v,0,0)', 'P1(h,2,1)']",
    ],
)
def test_each_format_has_its_own_origin(text):
    [game] = verify(text)
    assert (game.verdict, game.size) == ("unfinished", Board(5, 5))
    assert " ".join(map(str, game.position.moves)) == "a1-b1 a1-a2 b3-c3"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (ccgc(game="r(a6,h);r(a5,v)"), "illegal"),
        (ccgc(game="r(a6,v)"), "illegal"),
        (ccgc(game="r(a6,x)"), "unreadable"),
        (ccgc(RScore=3), "unreadable"),
        (ccgc(R=["Ann"]), "unreadable"),
        (ccgc()[:-5], "unreadable"),
        ("[" * 100_000, "unreadable"),
        (";b[haahab]", "illegal"),
        (";b[haa];r[ha]", "unreadable"),
        ('[Size "1"][Result "0-1"];b[haa];r[hba];b[vaa];r[vab]', "verified"),
        ('[Size "1"][Result "1-0"];b[haa];r[hba];b[vaa];r[vab]', "mismatch"),
        (";b[haa];r[hba];b[vaa];r[vabhab];b[hbb];r[vac]", "verified"),
        ("P1(h,0,0) P1(v,0,0)", "illegal"),
    ],
    ids=lambda value: value[:60],
)
def test_stated_movers_scores_and_winners_are_checked(text, verdict):
    assert verify(text)[0].verdict == verdict


def test_the_championship_files():
    for name, expected in real_games().items():
        [game] = verify((REAL_GAMES / name).read_text("utf-8"))
        assert game.verdict == "verified"
        assert " ".join(map(str, game.position.moves)) == expected["moves"]
    [joined] = verify((REAL_GAMES / "joined-moves.txt").read_text("utf-8"))
    [wrong] = verify((REAL_GAMES / "wrong-winner.txt").read_text("utf-8"))
    assert (joined.verdict, joined.score) == ("verified", (19, 6))
    assert (wrong.verdict, wrong.score) == ("mismatch", (4, 21))


def test_strings_that_openspiel_wrote():
    need(importlib.util.find_spec("pyspiel"), "open_spiel, which has no wheel for this platform")
    import pyspiel

    rules = {"num_rows": 4, "num_cols": 2, "utility_margin": True}
    state, actions = pyspiel.load_game("dots_and_boxes", rules).new_initial_state(), []
    while not state.is_terminal():
        action = random.Random(len(actions)).choice(state.legal_actions())
        actions.append(state.action_to_string(action))
        state.apply_action(action)
    [game] = verify(" ".join(actions))
    assert (game.verdict, game.size) == ("verified", Board(4, 2))
    assert game.score[0] - game.score[1] == state.returns()[0]
