"""What a weekly club needs: short IDs, late changes, a look back, and friendlies."""

import json
import re
import shutil
from pathlib import Path

import pytest

from printables.cli import terminal
from tests.cli.club import Club, pages, written
from tests.photos.coloured import coloured
from tests.support import FROZEN


@pytest.fixture
def club(run):
    """Eight pupils, who have been given round 1, with one board a table."""
    club = Club(run, "lots.txt", "--size", 3)
    club("next")
    return club


@pytest.fixture
def semis(club):
    """The semi-finals, with two tables of friendlies."""
    club.finish()
    club("next", "--knockout", 4, "--friendlies")
    return club


def friendlies(club):
    return [game for game in club.games if game.get("friendly")]


def playing(club):
    return set().union(*club.pairs)


@pytest.mark.parametrize("id", ["3", "3A", "3a", "T3", "t3-a", "R1-T3", "R1-T3-A"])
def test_short_ids(club, id):
    club("enter", f"--game={id}=7")
    assert club.scores == {"R1-T3-A": [7, 2]}


def test_a_number_alone_will_not_do_for_two_boards(run):
    club = Club(run, "four.txt")
    club("next")
    assert "Add its letter, like 2A" in club("enter", "--game=2=7", code=1)
    assert "no game" in club("enter", "--game=3=7", code=1)


def test_short_ids_with_groups(run):
    rows = [f"{name} {group[1]}ell,{group}" for group in ("6A", "6B") for name in "UVWXYZ"]
    roster = written("year.csv", "\n".join(["Name,Class", *rows]))
    club = Club(run, roster, "--group-by", "Class", "--size", 3)
    club("next")
    club("enter", "--game=6B-3A=7", "--game=6a-1=2")
    assert club.scores == {"R1-6A-T1-A": [2, 7], "R1-6B-T3-A": [7, 2]}
    assert "R1-6A-T2-A" in club("enter", "--game=2A=7", code=1)


def test_a_forfeit_and_an_earlier_round_can_be_cleared(club):
    club.finish(lambda game: "F-W" if game["table"] == 1 else 5)
    club("next")
    club("enter", "--game=R1-T1-A=-", "--game=R1-T2-A=-", "--replace")
    assert list(club.scores) == ["R1-T3-A", "R1-T4-A"]
    assert sum(row["points"] for row in club.state["standings"]) == 2


def test_clearing_the_final_takes_back_the_title(run):
    club = Club(run, "four.txt", "--pairing", "knockout", "--size", 3)
    club.play()
    club.play()
    club("enter", "--game=1=-", "--replace")
    assert not club.state["champions"] and "not over" in club("awards", code=2)


def test_the_prompt_takes_sheets_in_any_order(run, monkeypatch):
    monkeypatch.setattr(terminal, "input_is_a_terminal", lambda: True)
    club = Club(run, "lots.txt")
    club("next")
    said = club("enter", input="4B=14\n9A=1\n2a = 3\n5\nq\n")
    assert club.scores == {"R1-T1-A": [5, 4], "R1-T2-A": [3, 6], "R1-T4-B": [14, 22]}
    assert said.count("R1-T1-A (3x3)") == 4 and 'no game "9A"' in said


def test_joining_and_leaving_now(club):
    gone, partner = club.games[0]["first"], club.games[0]["second"]
    others = club.games[1:]
    club("change", "--leave", gone, "--now")
    assert club.byes == [partner] and club.games == others
    club("change", "--join", "Ivo Rusk", "--now")
    assert not club.byes and {partner, "Ivo Rusk"} in club.pairs
    assert all(game in club.games for game in others)
    assert "Ivo Rusk" in pages("round-1-change-2.pdf")[1]


def test_a_joiner_takes_a_leavers_seat(club):
    game = club.games[1]
    club("change", "--leave", game["first"], "--join", "Ivo Rusk", "--now")
    assert {club.games[1]["first"], club.games[1]["second"]} == {game["second"], "Ivo Rusk"}
    club("undo")
    assert club.games[1]["game"] == game["game"] and len(club.state["pupils"]) == 8


def test_now_needs_somebody_to_join_or_leave(club):
    assert "--now goes with --join or --leave" in club("change", "--now", code=2)


def test_leaving_now_from_a_half_played_table(run):
    club = Club(run, "four.txt")
    club("next")
    club("enter", "--game=1A=6")
    club("change", "--leave", club.games[0]["first"], "--now")
    results = [(game["score"], game["forfeit"]) for game in club.games[:2]]
    assert results == [([6, 3], None), (None, [False, True])]


def test_leaving_now_after_playing_is_no_absence(club, run):
    club("enter", "--game=1=6")
    assert "away" not in club("change", "--leave", club.games[0]["first"], "--now")
    assert club.scores == {"R1-T1-A": [6, 3]}
    assert "Away" not in run("tournament", "show", "t.json").stdout


def test_changes_now_in_a_knockout(club):
    club.finish()
    club("next", "--knockout", 4)
    club("change", "--leave", club.games[0]["first"], "--join", "Ivo Rusk", "--now")
    assert club.games[0]["forfeit"] == [True, False]
    assert "Ivo Rusk" not in playing(club) and not club.byes


def test_show_any_round(club, run):
    club.finish(lambda game: "F-W" if game["table"] == 2 else 4 + game["table"])
    games = club.games
    club("next")
    shown = " ".join(run("tournament", "show", "t.json", "--round", 1).stdout.split())
    for game, result in zip(games, ["5-4", "F-W", "7-2", "8-1"], strict=True):
        assert f"{game['game']} {game['first']} {result} {game['second']}" in shown
    assert "R2-" not in shown
    club("show")
    whole = club.state
    club("show", "--round", 1)
    assert club.state == whole
    assert "Choose one of 1, 2" in club("show", "--round", 3, code=2)


def test_the_teachers_chart_goes_round_by_round(run):
    club = Club(run, "robin-join.txt", "--size", 3)
    results = {pupil["name"]: [] for pupil in club.state["pupils"]}
    for boxes in (7, 5):
        club("next")
        club.finish(lambda _, boxes=boxes: boxes)
        results[club.byes[0]].append("Bye")
        for game in club.games:
            results[game["first"]].append(f"{boxes}–{9 - boxes}")
            results[game["second"]].append(f"{9 - boxes}–{boxes}")
    club("show", "--teacher", "-o", "teacher.pdf")
    text = pages("teacher.pdf")[-1]
    assert "Round 1 Round 2" in text
    assert all(" ".join([name, *row]) in text for name, row in results.items())
    club("show", "-o", "wall.pdf")
    assert "7–2" not in " ".join(pages("wall.pdf"))


def test_find_your_table(run):
    names = ["Ada Quill", "bram Oster", "Émile Roy", "Eve Lusk", "Zed Varn"]
    club = Club(run, written("class.txt", "\n".join(reversed(names))), "--size", 3)
    club("next")
    seats = {game[seat]: str(game["table"]) for game in club.games for seat in ("first", "second")}
    _, finder = pages("round-1.pdf")[0].split("Find your table")
    found = re.findall(r"• ([^.]+) \.+ (\w+)", finder)
    assert found == [(name, seats.get(name, "Bye")) for name in names]


def test_friendlies_give_everybody_a_game_that_does_not_count(semis):
    assert [game.get("friendly") for game in semis.games] == [None, None, True, True]
    assert len(playing(semis)) == 8
    assert ["Friendly" in page for page in pages("round-2.pdf")[2:]] == [False, False, True, True]
    rows = Path("round-2-results.csv").read_text("utf-8")
    assert re.findall(r"R2-T\d", rows) == ["R2-T1", "R2-T2"]
    standings = semis.state["standings"]
    semis("enter", "--game=3=9")
    assert semis.state["standings"] == standings
    assert "Round 2 is complete" in semis.finish()


def test_friendlies_beside_the_final(semis, run):
    earlier = {frozenset((game["first"], game["second"])) for game in semis.state["games"]}
    semis.finish()
    semis("next", "--friendlies")
    assert len(friendlies(semis)) == 3 and len(playing(semis)) == 8
    assert earlier.isdisjoint(semis.pairs)
    assert "won by Ada Quill" in semis.finish()
    ranked = json.loads(run("standings", "t.json", "--json").stdout)
    assert not ranked["unplayed"] and ranked["standings"] == semis.state["standings"]
    semis("awards")
    assert len(pages("awards.pdf")) == 8


def test_friendlies_need_a_knockout(club):
    club.finish()
    assert "--knockout" in club("next", "--friendlies", code=2)


def test_friendlies_are_mended_and_the_matches_left_alone(semis):
    matches, game = semis.games[:2], friendlies(semis)[0]
    points = {row["pupil"]: row["points"] for row in semis.state["standings"]}
    semis("change", "--leave", game["first"], "--now")
    assert semis.state["byes"] == [{"round": 2, "pupil": game["second"], "friendly": True}]
    semis("enter", "--game=1=5")
    after = {row["pupil"]: row["points"] for row in semis.state["standings"]}
    assert after[game["second"]] == points[game["second"]]
    semis("undo")
    semis("change", "--join", "Ivo Rusk", "--now")
    assert {game["second"], "Ivo Rusk"} in semis.pairs and len(friendlies(semis)) == 2
    assert semis.games[:2] == matches and not list(Path().glob("*change*.csv"))


def test_only_friendlies_can_swap(semis):
    match, _, one, other = semis.games
    assert "bracket" in semis("change", "--swap", match["first"], one["first"], code=2)
    semis("change", "--swap", one["first"], other["first"])
    assert [(game["first"], game["second"]) for game in friendlies(semis)] == [
        (other["first"], one["second"]),
        (one["first"], other["second"]),
    ]


def test_friendlies_are_undone_with_their_round(semis):
    matches = semis.games[:2]
    semis("undo")
    semis("next", "--knockout", 4)
    assert semis.games == matches


def test_friendlies_are_neither_scanned_nor_missed(run):
    club = Club(run, "four.txt", "--size", 3, "--scannable")
    club.play()
    club("next", "--knockout", 2, "--friendlies")
    final, friendly = club.games
    assert "map" not in friendly and "colour" not in pages("round-2.pdf")[-1].lower()
    coloured("round-2.pdf", final, 6).save("final.png")
    scanned = run("scan", "final.png", "--for", "t.json", "--json")
    assert scanned.exit_code == 0 and not json.loads(scanned.stdout)["missing"]
    club("enter", "t-scanned.csv")
    assert club.state["champions"] == [final["first"]]


def test_the_frozen_tournament_with_friendlies(run):
    shutil.copy(FROZEN / "tournament-2.json", "t.json")
    club = Club(run)
    club("print")
    assert "Spring club" in pages("round-2.pdf")[0]
    assert [
        (g["first"], g["second"], g["score"], "friendly" in g) for g in club.state["games"]
    ] == [
        ("Sam Lee", "Zoë Ek", [7, 2], False),
        ("Sam Lee (2)", "Bo Fox", [4, 5], False),
        ("Sam Lee", "Bo Fox", None, False),
        ("Zoë Ek", "Ann Wu", None, True),
    ]
    assert club.state["byes"] == [
        {"round": 1, "pupil": "Ann Wu"},
        {"round": 2, "pupil": "Sam Lee (2)", "friendly": True},
    ]
    assert "Clear R2-T1-A" in club("undo")
    assert club.scores["R2-T1-A"] == [6, 3] and club.state["champions"] == ["Sam Lee"]
    for _ in range(3):
        club("undo")
    assert not club.scores
    club("enter", FROZEN / "results-2.csv")  # It bears this tournament's mark.
    assert club.scores == {"R1-T1-A": [7, 2], "R1-T2-A": [4, 5]}


def test_the_frozen_results_with_a_mark(run):
    result = run("standings", FROZEN / "results-2.csv", "--json")
    table = json.loads(result.stdout)["standings"]
    assert result.exit_code == 0
    assert {row["pupil"]: (row["points"], row["box_difference"]) for row in table} == {
        "Sam Lee": (1, 5),
        "Bo Fox": (1, 1),
        "Ann Wu": (1, 0),
        "Sam Lee (2)": (0, -1),
        "Zoë Ek": (0, -5),
    }
