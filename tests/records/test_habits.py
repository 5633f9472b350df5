"""Ordinary ways of typing a game that must not change its meaning."""

import pytest

from printables.errors import InputError
from printables.formats.file import File
from printables.jobs.puzzles import print_puzzles
from printables.jobs.review import review_games
from printables.records.reading import looks_like_results, read_games
from printables.records.verdict import judge
from tests.support import FAULTS

MOVES = "a1-b1 a2-b2 a1-a2 b1-b2 b1-c1 b2-c2 c1-c2"  # The second player wins 0-2.
GAME = f"Size: 1x2\n{MOVES}\n"


def fault(name):
    return File(name, (FAULTS / name).read_bytes())


def games(content):
    return list(map(judge, read_games(content)))


@pytest.mark.parametrize(
    ("content", "verdicts"),
    [
        (fault("score-last.txt"), ["mismatch"]),
        (f"{GAME}\nScore: 0-2\nDate: today\n# The end", ["verified"]),
        (f"{GAME}Score: lots", ["unreadable"]),
        (f"{GAME}Score: 1-1\n\n{GAME}Score: 0-2", ["mismatch", "verified"]),
        (f"{GAME}\nScore: 1-1\n{GAME}", ["verified", "mismatch"]),
        (f"{GAME}Score: 5-4\nFirst: Cy", ["verified", "adds-up"]),
        (f"Score: 0-2\n{GAME}Score: 5-4", ["verified", "adds-up"]),
        (fault("title.txt"), ["verified"]),
        (f"First score, second score\n# first,second,first_score\n{GAME}", ["verified"]),
    ],
)
def test_scores_and_titles(content, verdicts):
    assert [game.verdict for game in games(content)] == verdicts


@pytest.mark.parametrize(
    ("content", "players"),
    [
        (fault("hashname.txt"), ("Team #1", "Team #2")),
        (f"First: C# Club # new\nSecond: Ben #late\n{GAME}", ("C# Club", "Ben")),
        (
            f"Size: 1x2\n1. Team #1: a1-b1 # hm\nTeam #2: a2-b2\n{MOVES[12:]}",
            ("Team #1", "Team #2"),
        ),
    ],
)
def test_a_hash_in_a_name(content, players):
    [game] = games(content)
    assert (game.verdict, game.players) == ("verified", players)


def test_a_header_far_down_is_found():
    rows = "R1,1,3x3,Ann,Ben,5,4\n" * 5000
    assert looks_like_results(f"{rows}game,round,size,First,Second,First Score,Second Score\n")


def test_a_game_after_many_words_keeps_its_place_and_title():
    words, game = games("oops no\n" * 500 + f"\nThe final\n{GAME}")
    assert (words.verdict, game.verdict) == ("unreadable", "verified")
    assert (game.place, game.labels) == ("line 503", {"title": "The final"})


def test_nobody_is_blamed_after_a_gap():
    outcome = review_games([fault("skipped-number.txt")])
    [game] = outcome.data["games"]
    assert [move["exact"] for move in game["moves"]] == [True] * 3 + [False] * 8
    assert game["next"] == {"exact": False, "value": None, "best": None}
    assert "from move 4 on" in outcome.result[0].commentary[0]


def test_a_gap_shows_when_only_rows_are_numbered():
    [game] = games("Size: 1x2\n1. a1-b1 a2-b2\n3. a1-a2\n5. b1-c1 b2-c2 c1-c2")
    assert game.gap == 4
    [game] = games("Size: 1x2\n1. a1-b1 a2-b2\n3. a1-a2 b1-b2\n6. b2-c2 c1-c2")
    assert game.gap == 3


def test_no_puzzle_comes_from_after_a_gap(monkeypatch):
    given = []
    monkeypatch.setattr(
        "printables.jobs.puzzles.from_games", lambda games, _: given.extend(games) or ()
    )
    with pytest.raises(InputError, match="No puzzles"):
        print_puzzles(games=[fault("skipped-number.txt")])
    assert [len(position.moves) for position in given] == [3]
