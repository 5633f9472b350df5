"""What a teacher may type on the day, and what is said back."""

from pathlib import Path

import pytest

from tests.cli.test_tournament import SEVEN, Club


@pytest.fixture
def club(run):
    return Club(run)


def test_a_given_name_finds_a_leaver_and_a_pupil_who_was_renamed(club):
    club.new()
    club("next")
    club("change", "--rename", "Cy", "Cyril Jo", "--leave", "Ben", "--absent=Ben", "--absent=Cy")
    assert {"Ben Fox", "Cyril Jo"}.isdisjoint(set().union(*club.pairs))


def test_a_given_name_means_a_namesake_only_once_the_other_has_left(club):
    club.new(SEVEN + "Sam Lee\nSam Lee\n")
    club("next", "--absent", "Sam", code=2)
    assert '"Sam Lee" or "Sam Lee (2)"' in club.said
    club("change", "--leave", "Sam Lee")
    club("next", "--absent", "Sam")
    assert "Sam Lee (2)" not in set().union(*club.pairs) and len(club.pairs) == 3


def test_a_withdrawn_sheet_names_the_new_one_and_counts_again_after_undo(club):
    club.new()
    club("next")
    club("change", "--swap", *(club.games[0][seat] for seat in ("first", "second")))
    club("enter", "--game", "1A=5", code=1)
    assert "now plays R1-T1b-A" in club.said
    club("undo")
    assert "R1-T1 count again" in club.said


def test_groups_keep_their_order_and_can_be_dropped(club):
    club.new("Name,Class\nAnn,A\nBen,A\nCy,B\nDi,B\n", "--group-by", "Class")
    club("next")
    club("change", "--swap", "Ann", "Ben")
    assert [game["group"] for game in club.games] == ["A", "A", "B", "B"]
    club("change", "--group-by", "Name", code=2)
    club("change", "--roster", "-", "--without", "group-by", input="Ann\nBen\nCy\nDi\n")
    assert {pupil["group"] for pupil in club.state["pupils"]} == {None}


def test_missing_the_start_of_a_knockout_is_said(club):
    club.new(SEVEN, "--pairing", "knockout")
    club("next", "--absent", "Ann")
    assert "Ann Wu is away, and so has no place" in club.said


def test_rounds_printed_in_advance_are_pointed_out(club, run):
    run("batch", "-", "--rounds", 2, "-o", "w.pdf", input=SEVEN)
    club.new(SEVEN, "--after", "w-results.csv")
    assert "Round 2 is now the round in hand" in club.said


@pytest.mark.parametrize(
    ("old", "new"),
    [('"R1-T1-A"', r'"\u0000"'), ('"settings":{', r'"settings":{"wording":"\ud800",')],
)
def test_garbled_text_is_damage(club, old, new):
    club.new()
    club("next")
    Path("club.json").write_text(Path("club.json").read_text().replace(old, new))
    club("print", code=2)
    assert "is damaged" in club.said
