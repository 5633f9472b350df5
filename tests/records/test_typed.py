import pytest
from hypothesis import given
from hypothesis import strategies as st

from printables import Board, verify
from printables.records.reading import read_games
from printables.records.verdict import judge
from tests.support import FROZEN, SMALL_GAME, SMALL_SCORE, random_game

MOVES = SMALL_GAME.split()
FORMS = ["{a}-{b}", "{b}-{a}", "{A}{B}", "{a} {b}", "{a} – {b}", "{a} to {b}", "{A} TO {B}"]


def messages(verdict):
    return " ".join(problem.message for problem in verdict.problems)


@given(
    st.lists(st.sampled_from(FORMS), min_size=24, max_size=24),
    st.sampled_from([" ", ",", ", ", ";", "\t", "\n", "\r\n", "\r", "\u00a0"]),
    st.sampled_from(["", "{n}. ", "{n}) ", "{n}.", "{n}\t"]),
)
def test_every_typed_form_reads_the_same(forms, separator, number):
    typed = []
    for n, (form, move) in enumerate(zip(forms, MOVES, strict=True), 1):
        a, b = move.split("-")
        typed.append((number + form).format(n=n, a=a, b=b, A=a.upper(), B=b.upper()))
    [game] = verify(separator.join(typed))
    assert (game.verdict, game.score) == ("verified", SMALL_SCORE)


@pytest.mark.parametrize("header", ["Score: 3-6", "SCORE:3:6", "score : 3 – 6  # close"])
@pytest.mark.parametrize("title", ["", "Year 6 final: Ann v Ben\n", "Room B2\n\n"])
def test_headers_and_titles(title, header):
    [game] = verify(f"{title}{header}\nfirst: Ann\n{SMALL_GAME}")
    assert (game.verdict, game.players) == ("verified", ("Ann", None))


def test_the_frozen_record():
    one, two = map(judge, read_games((FROZEN / "record-1.txt").read_text(encoding="utf-8")))
    assert (one.verdict, one.score, one.players) == ("verified", (0, 2), ("Zoë", "Ben"))
    assert one.labels == {
        "title": "Club night", "date": "2026-12-01", "event": "Final", "round": "2", "game": "7"
    }  # fmt: skip
    assert (two.verdict, two.score, two.size) == ("adds-up", (20, 16), Board(6, 6))


def test_one_bad_game_hides_no_other():
    games = verify(f"Size: 3\na1-b1 oops\nSize: 3\n{SMALL_GAME}\nScore: 5-4\nScore: 5-5")
    assert [game.verdict for game in games] == ["unreadable", "verified", "adds-up", "mismatch"]
    assert "Line 2" in messages(games[0]) and '"oops"' in messages(games[0])
    assert "Move it above the moves" in games[1].notes[0]


@pytest.mark.parametrize(
    "text",
    [
        f"{SMALL_GAME} x",
        f"{SMALL_GAME} 77",
        f"a1 {SMALL_GAME}",
        f"{SMALL_GAME}\n\nthe end",
        f"Size: 3\nVenue: Hall\n{SMALL_GAME}",
        f"Scor: 5-4\nSize: 3\n{SMALL_GAME}",
        f"Score: lots\n{SMALL_GAME}",
        f"First: {'x' * 201}\n{SMALL_GAME}",
        "# only a comment",
        f"Final score: 9-0\nSize: 3\n{SMALL_GAME}",
        "1. a1-b1 71. b1-c1 3. c1-d1",
        "\x01: a1-b1",
    ],
)
def test_nothing_is_skipped(text):
    assert verify(text)[0].verdict == "unreadable"


@pytest.mark.parametrize(
    ("slip", "why"), [("a1-b2", "diagonal"), ("a1-c1", "too long"), ("e4-e5", "off the board")]
)
def test_a_slip_in_a_small_game_is_reported_as_that_move(slip, why):
    [game] = verify("\n".join([*MOVES[:6], slip, *MOVES[7:]]))
    assert (game.verdict, game.size, game.size_assumed) == ("illegal", Board(3, 3), True)
    assert game.problems[0].move == 7
    assert all(part in messages(game) for part in (f'"{slip}"', "line 7", why, "a3-b3"))
    assert len(game.position.moves) == 6


def test_a_log_typed_across_its_columns_is_read_by_number():
    rows = (f"{n + 1}. {MOVES[n]}\t{n + 13}. {MOVES[n + 12]}" for n in range(12))
    [game] = verify("\n".join(rows))
    assert " ".join(map(str, game.position.moves)) == SMALL_GAME


def test_a_skipped_number_shows_the_missing_move():
    [game] = verify(" ".join(f"{n}. {move}" for n, move in enumerate(MOVES, 1) if n != 7))
    assert (game.verdict, game.problems[0].move) == ("unfinished", 7)


def test_a_dropped_dot_is_traced_to_where_it_happened():
    [game] = verify("a1 b1 c1 a4 b4 d2 d3")
    assert (game.verdict, game.problems[0].move) == ("unreadable", 2)


def test_a_repeat_suggests_the_missing_line():
    [game] = verify(SMALL_GAME.replace("c3-d3", "b2-c2"))
    assert "already drawn at move 5" in messages(game)
    assert "only line missing is c3-d3" in messages(game)


def test_an_unfinished_game_lists_its_missing_lines():
    [game] = verify(" ".join(MOVES[:-2]))
    assert (game.verdict, game.winner) == ("unfinished", None)
    assert "c3-c4 d3-d4" in messages(game)


@pytest.mark.parametrize(
    ("claim", "why"), [("6-3", "reversed"), ("5-5", "9 boxes"), ("4-5", "3-6")]
)
def test_false_claims(claim, why):
    [game] = verify(f"Score: {claim}\n{SMALL_GAME}")
    assert (game.verdict, game.score) == ("mismatch", SMALL_SCORE)
    assert why in messages(game)


@pytest.mark.parametrize(("rows", "columns"), [(5, 5), (2, 2), (3, 4)])
def test_another_size_gets_a_hint(rows, columns):
    [game] = verify(" ".join(random_game(rows, columns, 1)))
    assert f"Size: {rows}x{columns}" in messages(game)


@given(st.integers(), st.integers(12, 84))
def test_a_large_game_is_recognised(seed, length):
    assert verify(" ".join(random_game(6, 6, seed)[:length]))[0].size == Board(6, 6)


TURNS = "Size: 1x2\nFirst: Mary Beth\nSecond: Ben\nMary Beth: a1-b1\nB: a2-b2\nm: a1-a2\n"


@pytest.mark.parametrize(
    ("rest", "verdict", "why"),
    [
        ("Ben: b1-b2 b1-c1\nMary: b2-c2\nSecond: c1-c2", "verified", ""),
        ("Ben: b1-b2\nMary: b1-c1", "illegal", "extra turn was missed"),
        ("Ben: b1-c1 b2-c2", "illegal", "wrongly took an extra turn"),
        ("Zed: b1-b2", "unreadable", "neither Mary Beth nor Ben"),
    ],
)
def test_turns(rest, verdict, why):
    [game] = verify(TURNS + rest)
    assert game.verdict == verdict
    assert why in messages(game)


def test_an_initial_that_fits_both_is_not_guessed():
    assert "fits both" in messages(verify("First: Sam\nSecond: Sue\nS: a1-b1")[0])


def test_names_come_from_the_moves_without_headers():
    [game] = verify("Samir: a1-b1 Sam: a2-b2\nSamir: a1-a2\nSam: b1-b2", size=1)
    assert (game.verdict, game.players) == ("verified", ("Samir", "Sam"))
