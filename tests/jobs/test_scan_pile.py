"""Readings that no page of today's can give, and results files that cannot be trusted."""

import pytest

from printables.formats.file import File
from printables.game import Board
from printables.jobs.scan.games import games_in
from printables.jobs.scan.pile import Pile, Seen
from printables.paper.model.sheet_code import SheetCode, game_digest
from printables.photos import Reading

HEADER = "game,size,first,second,first_score,second_score\n"
ROW = "R1-T7-A,2x2,Ann,Ben,,\n"
CODE = SheetCode("a4", Board(2, 2), game_digest("R1-T7-A", Board(2, 2), "Ann", "Ben"))


def pile_of(rows, reading):
    return Pile(games_in(File("r.csv", (HEADER + rows).encode())), [Seen("a.jpg", 1, 1, [reading])])


@pytest.mark.parametrize("code", [None, CODE._replace(version=2)])
def test_a_sheet_that_cannot_be_told_is_a_doubt_of_no_game(code):
    pile = pile_of(ROW, Reading(code, ("it is odd",)))
    sheet = pile.sheets[0].json()
    assert (sheet["verdict"], sheet["game"]) == ("doubt", None)
    assert sheet["problems"] == [{"message": "a.jpg: it is odd."}]
    assert [game.id for game in pile.missing] == ["R1-T7-A"]


def test_a_game_that_is_listed_twice_gets_no_score():
    pile = pile_of(ROW * 2, Reading(CODE, (), ("first",) * 4, (4, 0)))
    assert not pile.scores
    assert "row 2 and row 3" in pile.sheets[0].problems[0]
