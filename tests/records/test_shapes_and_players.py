"""Three or four players and picture boards, from the engine to what each command says."""

import json
import pickle
import random

import pytest

from printables import Board, IllegalMoveError, InputError, Position, verify
from printables.shapes import SHAPES
from tests.support import FROZEN

SEATS = ("first", "second", "third", "fourth")
ONE_BOX = "a1-b1 a2-b2 a1-a2 b1-b2"
SAMPLE = (FROZEN / "record-2.txt").read_text(encoding="utf-8")
GAME = SAMPLE.partition("\nshape:")[0]


def sides_of_boxes(rows):
    """Each box's four sides, in reading order, for rows that touch the top and left edges."""

    def dot(x, y):
        return f"{'abcdefghijklmnopqrstuvwxyz'[x]}{y + 1}"

    return [
        {f"{dot(x, y + n)}-{dot(x + 1, y + n)}" for n in (0, 1)}
        | {f"{dot(x + n, y)}-{dot(x + n, y + 1)}" for n in (0, 1)}
        for y, row in enumerate(rows.split("/"))
        for x, sign in enumerate(row)
        if sign == "X"
    ]


def referee(boxes, players, moves):
    """Who drew each move and who won each box, from the rules alone."""
    drawn, movers, owners, turn = set(), [], [None] * len(boxes), 0
    for move in moves:
        drawn.add(move)
        movers.append(SEATS[turn])
        won = [n for n, sides in enumerate(boxes) if not owners[n] and sides <= drawn]
        for box in won:
            owners[box] = SEATS[turn]
        turn = turn if won else (turn + 1) % players
    return movers, owners


def random_rows(chance, filled):
    height, width = chance.randint(1, 6), chance.randint(1, 6)
    rows = [["X" if chance.random() < filled else "." for _ in range(width)] for _ in range(height)]
    rows[0][chance.randrange(width)] = rows[chance.randrange(height)][0] = "X"
    return "/".join(map("".join, rows))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_engine_and_the_scorer_agree_with_a_referee(players):
    chance = random.Random(players)
    for shape in [*SHAPES, *(random_rows(chance, filled) for filled in (1, 0.8, 0.5) * 25)]:
        boxes = sides_of_boxes(SHAPES.get(shape, shape))
        moves = sorted(set().union(*boxes))
        start = Position(Board.shaped(shape), players=players)
        assert sorted(map(str, start.free_lines)) == moves
        chance.shuffle(moves)
        movers, owners = referee(boxes, players, moves)
        score = tuple(map(owners.count, SEATS[:players]))
        best = [seat for seat in SEATS if owners.count(seat) == max(score)]
        end = start.play(*moves[:3]).play(*moves[3:])
        assert (list(end.movers), list(end.owners), end.score) == (movers, owners, score)
        assert end.winner == (best[0] if len(best) == 1 else "tie")
        log = "\n".join(
            f"{SEATS.index(who)}kid: {move}" for who, move in zip(movers, moves, strict=True)
        )
        [game] = verify(f"Shape: {shape}\nScore: {'-'.join(map(str, score))}\n{log}")
        assert (game.verdict, game.position) == ("verified", end)


@pytest.mark.parametrize("move", ["a1-b1", "a1-a2", "d3-e3"])
def test_a_line_must_be_a_side_of_a_box(move):
    with pytest.raises(IllegalMoveError, match="off the picture"):
        Position(Board.shaped(".X./XXX")).play(move)


def test_rectangles_are_as_they_were():
    assert repr(Board.shaped("XXX/XXX")) == "Board(rows=2, columns=3)"
    assert Board(2, 3) == Board.shaped("XXX/XXX") != Board.shaped(".X./XXX")
    assert Board(2, 3) < Board(2, 4) < Board(3, 1)
    position = Position(Board(1, 1)).play("a1-b1")
    assert position == pickle.loads(pickle.dumps(position))


def test_the_frozen_record():
    one, two = verify(SAMPLE)
    assert (one.verdict, one.score, one.winner) == ("verified", (3, 0, 1), "first")
    assert (one.players, one.labels) == (("Ann", "Ben", "Cy"), {"title": SAMPLE.splitlines()[0]})
    assert (two.verdict, two.score, two.winner) == ("adds-up", (1, 0, 1, 1), "tie")
    assert (two.players, two.size.boxes) == ((None, None, None, "Di"), 3)


@pytest.mark.parametrize(
    "title",
    [
        "Players: the whole family",
        "Players: Years 3, 4 and 5",
        "Players: 12",
        "Player 1:",
        "Shape: odd",
        "Third:",
    ],
)
def test_a_title_that_looks_like_a_header_stays_one(title):
    [game] = verify(f"{title}\nSize: 1\n{ONE_BOX}")
    assert (game.verdict, game.score, game.labels) == ("verified", (0, 1), {"title": title})
    assert "header" in game.notes[0]


@pytest.mark.parametrize(
    ("headers", "names"),
    [
        ("Players: Ann, Ben, Cy", ("Ann", "Ben", "Cy")),
        ("Club night\nplayers = Ann Lee, Ben, and Cy", ("Ann Lee", "Ben", "Cy")),
        ("Players: Lee, Ann; Hall, Ben; Cy", ("Lee, Ann", "Hall, Ben", "Cy")),
        ("Players: Ann & Di v Ben v Cy", ("Ann & Di", "Ben", "Cy")),
        ("Players: 3 (Ann, Ben, Cy)", ("Ann", "Ben", "Cy")),
        ("Players: 3\nPlayers: Ann, Ben, Cy", ("Ann", "Ben", "Cy")),
        ("Players: Ann, Ben, Cy\nFirst: Ben", ("Ben", "Ann", "Cy")),
        ("Players: Three", (None, None, None)),
        ("Player 1: Ann\nPlayer 2: Ben\nPlayer 3: Cy", ("Ann", "Ben", "Cy")),
        ("PLAYER3: Cy\nFirst: Ann", ("Ann", None, "Cy")),
    ],
)
def test_ways_to_say_who_plays(headers, names):
    [game] = verify(f"{headers}\nSize: 1x2\n{ONE_BOX} b1-c1 b2-c2 c1-c2")
    assert (game.verdict, game.players) == ("verified", names)
    assert (game.score, game.winner) == ((1, 0, 1), "tie")


@pytest.mark.parametrize("above", ["Players: Ann, Ben", "Player 1: Ann\nPlayer 2: Ben"])
@pytest.mark.parametrize(
    "game",
    [
        f"First: Ben\nSecond: Ann\n{ONE_BOX}",
        "Ben: a1-b1\nAnn: a2-b2\nBen: a1-a2\nAnn: b1-b2",
        "B: a1-b1 A: a2-b2 B: a1-a2 A: b1-b2",
        "Player 2: a1-b1\nPlayer 1: a2-b2\nPlayer 2: a1-a2\nPlayer 1: b1-b2",
    ],
)
def test_a_list_does_not_overrule_who_went_first(above, game):
    [game] = verify(f"{above}\nSize: 1\n{game}")
    assert (game.verdict, game.players, game.score) == ("verified", ("Ben", "Ann"), (0, 1))


def test_a_list_of_the_club_above_a_game_for_two_of_them():
    [game] = verify(f"Players: Ann, Ben, Cy\nFirst: Cy\nSecond: Ann\nScore: 0-1\n{ONE_BOX}", size=1)
    assert (game.verdict, game.players) == ("verified", ("Cy", "Ann"))
    assert "3 players are listed" in game.notes[0]


@pytest.mark.parametrize(
    ("name", "code_page", "locale"),
    [("Мария Соколова", "cp1251", "ru_RU.UTF-8"), ("Zoë", "cp1252", "en_GB.UTF-8")],
)
def test_a_record_saved_in_the_computers_code_page(
    run, tmp_path, monkeypatch, name, code_page, locale
):
    monkeypatch.setenv("LC_ALL", locale)
    size = "1×1" if code_page == "cp1252" else "1"
    (tmp_path / "game.txt").write_text(f"Second: {name}\nSize: {size}\n{ONE_BOX}", code_page)
    assert f"Result: {name} wins" in run("score", "game.txt").stdout


def test_teams_may_be_called_third_and_fourth():
    [game] = verify("Size: 1\nThird: a1-b1\nFourth: a2-b2\nThird: a1-a2\nFourth: b1-b2")
    assert (game.verdict, game.players) == ("verified", ("Third", "Fourth"))


def test_games_with_totals_alone_follow_each_other():
    games = verify("Size: 3\nScore: 5-4\n\nShape: XX/X.\nScore: 1-1-1\n\nSize: 2\nScore: 3-1")
    assert [(game.verdict, game.size.boxes) for game in games] == [
        ("adds-up", n) for n in (9, 3, 4)
    ]


@pytest.mark.parametrize(
    ("text", "verdict", "words"),
    [
        ("Players: 2\nThird: Cy\na1-b1", "unreadable", "Players: 2, but also a third player"),
        ("Size: 3\nShape: .X./XXX\nb1-c1", "unreadable", "Size: 3x3, but its Shape: is 2x3"),
        ("Size: 3\nPlayers: 5\na1-b1", "unreadable", "Line 2: Players: takes 2, 3 or 4"),
        ("Shape: mine.txt\na1-b1", "unreadable", "Write X for a box"),
        ("Size: rocket\na1-b1", "unreadable", "but a picture board"),
        ("Ann: a1-b1\nBen: a2-b2\nCy: a1-a2", "unreadable", "put Players: 3"),
        ("Players: 3\nScore: 5-4", "mismatch", "2 totals, but the game has 3 players"),
        ("Fourth: Di\nScore: 3-3-3", "mismatch", "3 totals, but the game has 4 players"),
        ("Shape: .X./XXX\nScore: 3-3-3", "mismatch", "= 9, but this picture board has 4 boxes"),
        (GAME.replace("3-0-1", "0-3-1"), "mismatch", "the order of the players' turns"),
        (GAME.replace("Ben: b1-b2", "Cy: b1-b2"), "illegal", "the turn of Ben, but Cy drew"),
        (GAME.replace("Ben: b1-b2", "Ann: b1-b2"), "illegal", "Ann wrongly took an extra turn"),
        ("Size: 3\nPlayer 1: a1-b1\nPlayer 2: a1-a3", "illegal", "too long"),
        ("First: a1-b1\nThird: a2-b2", "illegal", "but the third player drew"),
    ],
)
def test_each_fault_has_one_true_message(text, verdict, words):
    [game] = verify(text)
    [problem] = game.problems
    assert game.verdict == verdict and words in problem.message


def test_verify_takes_a_count_of_players():
    assert verify(ONE_BOX, size=1, players=4)[0].winner == "fourth"
    with pytest.raises(InputError, match="2, 3 or 4"):
        verify(ONE_BOX, players=5)


@pytest.mark.parametrize(
    ("args", "code", "size", "score", "winner"),
    [
        (["--shape", ".X./XXX", "--claim", "1-1-2"], 0, [2, 3], [1, 1, 2], "third"),
        (["--size", "1", "--players", "4", "--moves", ONE_BOX], 0, [1, 1], [0, 0, 0, 1], "fourth"),
        (["--size", "1", "--claim", "1-0-0", "--moves", ONE_BOX], 0, [1, 1], [1, 0, 0], "first"),
        (["--players", "4", "--claim", "3-3-3"], 1, [3, 3], None, None),
    ],
)
def test_the_options(run, args, code, size, score, winner):
    result = run("score", "--json", *args)
    [game] = json.loads(result.stdout)["games"]
    assert (result.exit_code, game["size"], game["score"]) == (code, size, score)
    assert (game["winner"], game["players"]) == (winner, [None] * len(score or "four"))


def test_the_terminal_draws_the_shape(run):
    assert (
        " 1      +---+\n        | A |\n 2  +---+---+---+\n    | A | C | A |\n 3  +---+---+---+\n\n"
        "Ann (A) 3 - Ben (B) 0 - Cy (C) 1\n3 + 0 + 1 = 4 of 4 boxes\nResult: Ann wins\n"
    ) in run("score", input=GAME).stdout
    assert run("score", "--shape", "XXX/X.X/XXX", "--moves", "a1-b1").stdout.count("///") == 1


@pytest.mark.parametrize(
    "args", [["review", "-"], ["puzzles", "--from", "-"], ["batch", "-", "--players", 3]]
)
def test_other_commands_say_that_they_cannot(run, args):
    assert "two players on a rectangle" in run(*args, input=GAME).stderr


def test_a_tournament_refuses_them(run, tmp_path):
    club = str(tmp_path / "club.json")
    assert run("tournament", "new", club, "-", input="Ann\nBen\n").exit_code == 0
    assert run("tournament", "next", club, "-o", str(tmp_path / "1.pdf")).exit_code == 0
    for args in (["-"], ["--game", "R1-T1-A=3-3-3"]):
        result = run("tournament", "enter", club, *args, input=GAME)
        assert result.exit_code and "for two players" in result.stderr
