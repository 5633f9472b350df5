"""Tournaments that once went wrong. Each test stands for a kind of fault."""

import csv
import errno
import json
import os
import re
import shutil
from itertools import combinations
from pathlib import Path

import pytest

from tests.cli.club import Club, pages, written
from tests.pdf import Pdf
from tests.photos.coloured import coloured
from tests.support import FAULTS, SMALL_GAME

ADA, BRAM, CLEO, DOV = "Ada Quill", "Bram Oster", "Cleo Varn", "Dov Petrie"
ROBIN = "--pairing", "round-robin", "--size", 3


def record(game, score="5-4"):
    """A record with names and no ID."""
    result = f"Score: {score}" if score else SMALL_GAME
    return f"Size: 3x3\nFirst: {game['first']}\nSecond: {game['second']}\n{result}\n"


@pytest.mark.parametrize("options", [(), ("--replace",)])
@pytest.mark.parametrize("score", ["3-6", None])
def test_a_record_entered_again_does_not_fill_the_final(run, score, options):
    club = Club(run, "drawn-final.txt", "--size", 3)
    club("next")
    club("enter", written("game.txt", record(club.games[0], score)))
    club("next", "--knockout", 2)
    # The same moves are the same game, but a bare score could be either.
    said = club("enter", "game.txt", *options, code=1 if score else 0)
    assert club.scores == {"R1-T1-A": [3, 6]} and not club.state["champions"]
    assert ("could be R1-T1-A or R2-T1-A. Add the game's ID" in said) == bool(score)


@pytest.mark.parametrize("options", [(), ("--replace",)])
def test_a_growing_log_counts_each_game_once(run, options):
    club = Club(run, "drawn-final.txt", "--size", 3, "--per-page", 2)
    club("next")
    one, other = club.games
    for _ in range(2):
        club("enter", written("log.txt", record(one)), *options)
        assert club.scores == {"R1-T1-A": [5, 4]}
    for _ in range(2):
        club("enter", written("log.txt", f"{record(one)}\n{record(other, '7-2')}"), *options)
        assert club.scores == {"R1-T1-A": [5, 4], "R1-T1-B": [7, 2]}


def test_replacing_does_not_copy_one_boards_result_over_the_others(run):
    club = Club(run, "drawn-final.txt", "--size", 3, "--per-page", 2)
    club("next")
    for score in ("5-4", "7-2"):  # Both records name the same pupil first.
        club("enter", written("game.txt", record(club.games[0], score)))
    assert "Add the game's ID" in club("enter", "game.txt", "--replace", code=1)
    assert club.scores == {"R1-T1-A": [5, 4], "R1-T1-B": [2, 7]}


def test_a_log_that_grows_by_a_round(run):
    club = Club(run, "drawn-final.txt", "--size", 3)
    club("next")
    club("enter", written("log.txt", log := record(club.games[0], "9-0")))
    club("next")
    club("enter", written("log.txt", f"{log}\n{record(club.games[0], '7-2')}"))
    assert club.scores == {"R1-T1-A": [9, 0], "R2-T1-A": [7, 2]}


def test_two_copies_of_a_record_fill_one_board_of_two(run):
    club = Club(run, "drawn-final.txt", "--size", 3, "--per-page", 2)
    club("next")
    copies = [written(name, record(club.games[0])) for name in ("one.txt", "copy.txt")]
    assert "Add the game's ID" in club("enter", *copies, code=1)
    assert club.scores == {"R1-T1-A": [5, 4]}


@pytest.mark.parametrize(
    ("roster", "change", "pupils"),
    [("robin-leave.txt", "--leave", 5), ("robin-join.txt", "--join", 6)],
)
def test_a_disturbed_round_robin_has_everybody_meet(run, roster, change, pupils):
    club, met = Club(run, roster, *ROBIN), set()
    for number in range(1, 8):
        if number == 3:
            club("change", change, "Finn Adair")
        here = [pupil["name"] for pupil in club.state["pupils"] if not pupil["left"]]
        unmet = set(map(frozenset, combinations(here, 2))) - met
        club.play()
        assert club.pairs & unmet or not unmet
        met |= club.pairs
    assert len(here) == pupils and met >= set(map(frozenset, combinations(here, 2)))


def test_a_round_robin_makes_up_a_missed_game(run):
    club = Club(run, "four.txt", *ROBIN)
    club.play()
    club.play("--absent", "Ann Lee", "--absent", "Ben Ode")
    club.play()
    club.play()
    met = {frozenset((game["first"], game["second"])) for game in club.state["games"]}
    assert len(met) == 6 and {"Ann Lee", "Ben Ode"} in met


@pytest.mark.parametrize("league", [False, True])
def test_the_champion_is_first_everywhere(run, league):
    def boxes(game):
        """Dov wins one board of two, by more. Otherwise the alphabet wins both."""
        if DOV in (game["first"], game["second"]):
            his = 9 if game["game"].endswith("A") else 4
            return his if game["first"] == DOV else 9 - his
        return 9 * (game["first"] < game["second"])

    pairing = "swiss" if league else "knockout"
    club = Club(run, "champion-rank.txt", "--pairing", pairing, "--size", 3, "--per-page", 2)
    if league:
        club.play()
    for options in (("--knockout", 4) if league else (), ()):
        club("next", *options)
        club.finish(boxes)
    [second] = set().union(*club.pairs) - {DOV}
    places = {ADA: 3, BRAM: 3, CLEO: 3} | {DOV: 1, second: 2}
    assert club.ranks == places and club.state["champions"] == [DOV]
    assert json.loads(run("standings", "t.json", "--json").stdout)["standings"][0]["pupil"] == DOV
    club("show", "-o", "chart.pdf")
    podium, rest = pages("chart.pdf")[-1].split("Also playing")
    assert re.search(rf"{second} Points: \d 2 {DOV} Points: \d 1", podium)
    assert all(name in rest for name in places if places[name] == 3)  # They would be last.
    club("awards")
    certificates = pages("awards.pdf")
    assert DOV in certificates[0] and "Champion" in certificates[0]
    assert second in certificates[1] and "second place" in certificates[1].lower()
    assert ["third place" in page.lower() for page in certificates[2:]] == [True, True]


def test_a_correction_that_changes_who_qualifies(run):
    club = Club(run, "lots.txt", "--size", 3)
    club("next")
    club.finish(lambda game: 10 - game["table"])
    top, _, third, _ = club.games
    club("next", "--knockout", 2)
    assert "qualifies" not in club("enter", "--game=R1-T1-A=8", "--replace")
    said = club("enter", "--game=R1-T1-A=5", "--replace")
    assert f"{third['first']} would now be in the knockout ahead of {top['first']}" in said
    assert "undo each step back to before round 2" in said


def test_a_result_at_the_wrong_table_is_taken_back_alone(run):
    club = Club(run, "wrong-table.txt")
    club("next")
    club("enter", "--game", "1A=6")
    club("enter", "--game", "2A=6")
    assert "--replace" in club("enter", "--game", "1A=-", code=1)
    assert len(club.scores) == 2
    assert "has no result now" in club("enter", "--game", "1A=-", "--replace")
    assert club.scores == {"R1-T2-A": [6, 3]}
    assert "Clear R1-T1-A" in club("undo")
    assert len(club.scores) == 2


def test_lots_name_everybody_who_is_level(run):
    club = Club(run, "lots.txt", "--size", 3)
    club("next")
    club.finish(lambda game: 5)
    winners = [game["first"] for game in club.games]
    level, _ = club("next", "--knockout", 2).split(" are level for 2 places")
    assert len(winners) == 4 and all(name in level for name in winners)


def test_joining_a_knockout_late(run):
    club = Club(run, "late-knockout.txt", "--pairing", "knockout", "--size", 3)
    club("next")
    said = club("change", "--join", "Hugo Tace")
    assert "only friendlies" in said and "next round" not in said and "--present" not in said
    club.finish()
    club("next")
    assert "Hugo Tace" not in set().union(*club.pairs)


def test_a_drawn_final_says_that_the_seed_decided(run):
    club = Club(run, "drawn-final.txt", "--pairing", "knockout", "--size", 4)
    club("next")
    assert f"won by {BRAM} as the better seed" in club("enter", "--game", "1A=8")
    club("show", "-o", "chart.pdf")
    assert "by seed" in pages("chart.pdf")[0]
    assert "seed" not in club("enter", "--game", "1A=9", "--replace")
    club("show", "-o", "chart.pdf")
    assert "by seed" not in pages("chart.pdf")[0]


def test_a_second_bye_from_mending_gets_a_note(run):
    club = Club(run, "robin-join.txt", "--size", 3)
    club.play()
    [rested] = club.byes
    club("next")
    [partner] = next(pair for pair in club.pairs if rested in pair) - {rested}
    said = club("change", "--absent", partner, "--absent", *club.byes)
    assert club.byes == [rested] and f"{rested} had a bye in round 1 too" in said


def test_the_chart_says_how_many_games_are_missing(run):
    club = Club(run, "lots.txt", "--size", 3)
    club.play()
    club("next")
    club("enter", "--game", "1=5")
    assert "3 games with no result" in club("show", "-o", "chart.pdf")
    assert "Games with no result yet: 3" in pages("chart.pdf")[0]


@pytest.mark.parametrize("everybody", [False, True])
def test_certificates_honour_large_print(run, everybody):
    club = Club(run, "duplex-awards.txt", *["--large-print"] * everybody)
    if not everybody:
        club("change", "--large-print-for", ADA)
    club("next")
    club.finish(lambda _: 0)
    club("awards")
    pdf = Pdf("awards.pdf")
    for page in range(4):
        # The g of "Signature" is 0.75 of the type size.
        least = min(box[3] - box[1] for letter, _, box in pdf.letters(page) if letter == "g")
        assert (least > 18 * 0.7) == (everybody or ADA in pdf.text(page))


def test_each_certificate_has_its_own_leaf(run):
    club = Club(run, "duplex-awards.txt", "--duplex")
    club.play()
    club("awards")
    names = [[n for n in (ADA, BRAM, CLEO, DOV) if n in page] for page in pages("awards.pdf")]
    assert sorted(names[::2]) == [[ADA], [BRAM], [CLEO], [DOV]] and not any(names[1::2])


def test_only_short_names_that_clash_are_lengthened(run):
    Club(run, "short-names.csv", "--short-names")("next")
    text = " ".join(pages("round-1.pdf"))
    assert "Tom" in text and "Hale" not in text and "Mary Jo" in text


def test_a_full_disk(run, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    club = Club(run, "drawn-final.txt", "--size", 3)
    club("next")
    before = Path("t.json").read_bytes()
    monkeypatch.setattr(os, "replace", full)
    said = club("enter", "--game", "1A=5", code=2)
    assert "Not saved" in said and "complete" not in said and " -o" not in said
    assert "--output" not in said and Path("t.json").read_bytes() == before


def scan(run, picture, known="t.json"):
    [sheet] = json.loads(run("scan", picture, "--for", known, "--json").stdout)["sheets"]
    return sheet


def marks(name):
    with Path(name).open(encoding="utf-8-sig") as file:
        return {row["tournament"] for row in csv.DictReader(file)}


@pytest.mark.parametrize("known", ["t.json", "round-1-results.csv"])
def test_last_terms_photo_is_not_this_terms(run, known):
    Club(run, "four.txt", "--size", 3, "--scannable", "--title", "Spring")("next")
    assert scan(run, FAULTS / "autumn.jpg", known)["verdict"] == "unknown"


def test_a_tournament_from_before_marks_reads_its_paper(run):
    shutil.copy(FAULTS / "autumn.json", "t.json")
    sheet = scan(run, FAULTS / "autumn.jpg")
    club = Club(run)
    club("enter", "t-scanned.csv")
    assert sheet["score"] and club.scores == {sheet["game"]: sheet["score"]}
    assert scan(run, FAULTS / "autumn.jpg") == sheet  # Though the file is now in the new format.


def test_the_mark_is_on_paper_and_in_the_results_file(run):
    options = "four.txt", "--size", 3, "--scannable", "--title"
    autumn = Club(run, *options, "Autumn")
    autumn("next", "-o", "autumn.pdf")
    coloured("autumn.pdf", autumn.games[0], 6).save("photo.png")
    assert scan(run, "photo.png")["score"] == [6, 3]
    Path("t.json").unlink()
    spring = Club(run, *options, "Spring")
    spring("next")
    assert spring.pairs == autumn.pairs
    assert marks("t-scanned.csv") == marks("autumn-results.csv") != marks("round-1-results.csv")
    assert "another tournament" in spring("enter", "t-scanned.csv", code=1)
    assert not spring.scores
    assert scan(run, "photo.png")["verdict"] == "unknown"
