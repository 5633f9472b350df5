import json
import os
import shutil
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest

from tests.pdf import Pdf
from tests.support import FROZEN, ROOT, SMALL_GAME, SMALL_SCORE

EXAMPLES = ROOT / "examples"
SEVEN = "Ann Wu\nBen Fox\nCy Jo\nDi Po\nEd Li\nFlo Ng\nGus Ek\n"


class Club:
    def __init__(self, run):
        self.run = run

    def __call__(self, command, *args, code=0, **options):
        before = Path("club.json").read_bytes() if Path("club.json").exists() else None
        result = self.run("tournament", command, "club.json", *args, "--json", **options)
        assert result.exit_code == code, result.stderr
        self.said = result.stderr
        if code == 2:
            assert before == (Path("club.json").read_bytes() if before is not None else None)
            return None
        self.state = json.loads(result.stdout)
        return self.state

    def new(self, roster=SEVEN, *args):
        return self("new", "-", *args, input=roster)

    @property
    def games(self):
        return [game for game in self.state["games"] if game["round"] == self.state["round"]]

    @property
    def pairs(self):
        return {frozenset((game["first"], game["second"])) for game in self.games}

    @property
    def points(self):
        return {row["pupil"]: row["points"] for row in self.state["standings"]}

    def play(self):
        """Whoever is earlier in the alphabet takes every box."""
        scores = [(g["game"], g["size"][0] ** 2 * (g["first"] < g["second"])) for g in self.games]
        return self("enter", *(f"--game={game}={score}" for game, score in scores))


@pytest.fixture
def club(run):
    return Club(run)


def test_a_term_from_the_register_to_the_prizes(club, run):
    assert club("new", EXAMPLES / "class.csv", "--title", "Maths club", "--one-page")["round"] == 0
    met = set()
    for _ in range(3):
        club("next")
        assert met.isdisjoint(club.pairs)
        met |= club.pairs
        club.play()
    week = Pdf("round-3.pdf")
    assert len(week) == 2 + 13 + 1 and "Maths club" in week.text(2)
    # This bye's name runs right to left, and pypdf 6.0 drops the words before it.
    assert "Try these." in week.text(15)
    ranks = {row["pupil"]: row["rank"] for row in club.state["standings"]}
    top = list(ranks.values())[:4]  # Lots are drawn among pupils who are level.
    club("next", "--knockout", 4)
    met = sorted(sorted(map(ranks.get, pair)) for pair in club.pairs)
    assert met == sorted([[top[0], top[3]], top[1:3]])
    assert "Semi-final" in Pdf("round-4.pdf").text(0)
    champion = min(set().union(*club.pairs))
    club.play()
    club("awards", code=2)
    club("next")
    assert "Final" in Pdf("round-5.pdf").text(0)
    assert club.play()["champions"] == [champion]
    club("next", code=2)
    club("awards")
    assert len(Pdf("awards.pdf")) == 27 and champion in Pdf("awards.pdf").text(0)
    club("show", "-o", "chart.pdf", "--top", 5)
    assert (
        json.loads(run("standings", "club.json", "--json").stdout)["standings"]
        == club.state["standings"]
    )
    assert run("score", "club.json").exit_code == 0


def test_entering_scores(club, run):
    club.new()
    club("next")
    a, b, c, d, e, _ = (game["game"] for game in club.games)
    club(
        "enter",
        *(
            f"--game={each}"
            for each in (f"{a}=5", f"{b}=20-15", f"{c}=F-W", "2b=30", f"{e}=10", "R9-T1-A=1")
        ),
        code=1,
    )
    assert [game["score"] for game in club.games] == [[5, 4], None, None, [30, 6], None, None]
    assert f"{club.games[0]['first']} 5 - 4 {club.games[0]['second']}" in club.said
    assert club.said.count("Left out") == 3 and d in club.said
    club("next", code=2)
    club("enter", f"--game={a}=5-4")
    club("enter", f"--game={a}=4", code=1)
    assert club("enter", f"--game={a}=4", "--replace")["games"][0]["score"] == [4, 5]
    assert club("next", "--unplayed")["round"] == 2


def test_entering_files(club, run):
    club.new("Ann Wu\nFinn McDarrow", "--size", 3)
    [game] = club("next")["games"]
    first, second = game["first"], game["second"]
    rows = Path("round-1-results.csv").read_text("utf-8-sig")
    club("enter", "-", input=rows.replace("Finn", "Fin").replace(",,,", ",5,4,"), code=1)
    assert 'Did you mean "Finn McDarrow"' in club.said and len(club.state["pupils"]) == 2
    club("enter", "-", input=rows.replace(f"{first},{second},,", f"{second},{first},2,7"))
    assert club.games[0]["score"] == [7, 2]
    club("enter", "-", "--replace", input=f"First: {first}\nSecond: {second}\n{SMALL_GAME}")
    assert tuple(club.games[0]["score"]) == SMALL_SCORE
    assert "exact from move 1" in run("review", "club.json").stdout
    club("enter", "-", input="Ann Wu\nBen Fox", code=2)


def test_an_absence_after_printing(club):
    club.new()
    old, bye = club("next")["games"], club.state["byes"][0]["pupil"]
    gone = club("change", "--absent", old[0]["first"])["games"]
    assert gone[2:] == old[2:] and {gone[0]["first"], gone[0]["second"]} == {old[0]["second"], bye}
    assert gone[0]["game"] != old[0]["game"] and not club.state["byes"]
    assert "table 1" in club.said and gone[0]["game"] in Pdf("round-1-change-1.pdf").text(1)
    assert len(Pdf("round-1-change-1.pdf")) == 3
    club("enter", f"--game={old[0]['game']}=5", code=1)
    assert "withdrawn" in club.said
    club("undo")
    assert club("undo")["games"] == []
    redrawn = club("next", "--absent", old[2]["first"])["games"]
    paper = {game["game"]: game for game in (*old, *gone)}
    assert all(paper.get(game["game"], game) == game for game in redrawn)


def test_a_swap_and_a_latecomer(club):
    club.new()
    old = club("next", "--absent", "Gus")["games"]
    new = club("change", "--swap", old[0]["first"], old[2]["second"])["games"]
    assert (new[0]["first"], new[2]["second"], new[4:]) == (
        old[2]["second"],
        old[0]["first"],
        old[4:],
    )
    club("change", "--join", "Hal Oy", "--present", "Hal", "--present", "Gus")
    assert {"Gus Ek", "Hal Oy"} in club.pairs
    club("enter", f"--game={new[0]['game']}=5")
    club("change", "--swap", new[0]["first"], "Gus", code=2)


def test_pupils_who_must_not_meet(club):
    club.new("Ann\nBen\nCy\nDi\nEd")
    club("next")
    pair = sorted(club.pairs, key=sorted)[0]
    club("change", "--apart", *pair)
    for _ in range(6):
        assert pair not in club.pairs
        club.play()
        club("next")
    club.play()
    club("next", *(f"--absent={name}" for name in club.points if name not in pair))
    assert club.pairs == {pair} and "must meet" in club.said


@pytest.mark.parametrize("roster", [SEVEN, SEVEN + "Hal Oy"])
def test_a_round_robin_meets_everybody_once(club, roster):
    club.new(roster, "--pairing", "round-robin", "--size", 1)
    met = set()
    for _ in range(7):
        club("next")
        met |= club.pairs
        club.play()
    assert met == set(map(frozenset, combinations(roster.splitlines(), 2)))


def test_a_knockout_has_byes_only_at_first_and_a_rule_for_ties(club):
    club.new("A\nB\nC\nD\nE", "--pairing", "knockout", "--size", 2)
    seeds = None
    for matches in (1, 2, 1):
        club("next")
        seeds = seeds or [bye["pupil"] for bye in club.state["byes"]]
        assert len(club.pairs) == matches and len(club.state["byes"]) == 3
        club("enter", *(f"--game={game['game']}=2" for game in club.games))
    assert club.state["champions"] == seeds[:1]
    club("enter", "--game=R2-T1-A=0", "--replace", code=1)


def test_a_newer_export(club):
    club.new(
        "SIS ID,Name,Email\n1,Sam Lee,a@x.example\n2,Sam Lee,b@x.example\n3,Ann Wu,\n4,Jon Ek,\n"
    )
    club("next")
    before = dict(club.play() and club.points)
    club("change", "--roster", "-", input="SIS ID,Name\n5,Bo Yi\n4,John Ek\n2,Sam Lee\n3,Ann Wu\n")
    assert [(p["id"], p["name"], p["left"]) for p in club.state["pupils"]] == [
        (1, "Sam Lee", True), (2, "Sam Lee (2)", False), (3, "Ann Wu", False),
        (4, "John Ek", False), (5, "Bo Yi", False)
    ]  # fmt: skip
    assert club.points["Sam Lee (2)"] == before["Sam Lee (2)"] and "Jon Ek is now" in club.said
    assert "example" not in Path("club.json").read_text("utf-8")


def test_a_newer_export_with_no_ids_asks_rather_than_guesses(club):
    club.new("Sam Lee\nSam Lee\nJon Ek\nAnn Wu")
    club("change", "--roster", "-", input="Sam Lee\nJon Ek\nAnn Wu", code=2)
    club("change", "--roster", "-", "--leave", "Sam Lee", input="Sam Lee\nJohn Ek\nAnn Wu", code=2)
    assert "--rename" in club.said
    fixes = "--leave", "Sam Lee", "--rename", "Jon Ek", "John Ek"
    club("change", "--roster", "-", *fixes, input="Sam Lee\nJohn Ek\nAnn Wu")
    assert [pupil["left"] for pupil in club.state["pupils"]] == [True, False, False, False]


def test_row_numbers_are_not_taken_for_ids(club):
    club.new("Number,Name\n1,Ann Wu\n2,Ben Fox\n3,Cy Jo\n4,Di Po")
    club("change", "--roster", "-", input="Number,Name\n1,Ann Wu\n2,Ben Fox\n3,Di Po")
    assert [pupil["name"] for pupil in club.state["pupils"] if pupil["left"]] == ["Cy Jo"]


def test_a_year_group(club):
    rows = "".join(
        f"{name},6{'AB'[n % 2]}\n" for n, name in enumerate([*SEVEN.splitlines(), "Hal Oy"])
    )
    club.new(f"Name,Class\n{rows}", "--group-by", "Class", "--size", 3)
    club("change", "--large-print-for", "Ann Wu")
    club("next")
    assert [(g["group"], g["table"]) for g in club.games] == [
        ("6A", 1),
        ("6A", 2),
        ("6B", 1),
        ("6B", 2),
    ]
    club("print", "--group", "6b", "-o", "b.pdf")
    alone, whole = Pdf("b.pdf"), Pdf("round-1.pdf")
    assert (
        len(alone) == 3 and "Teacher" in alone.text(0) and "Teacher" in whole.text(len(whole) - 3)
    )
    ann = next(n for n in range(1, len(whole)) if "Ann Wu" in whole.text(n))
    assert min(size for _, size, _ in whole.letters(ann)) >= 18
    club("print", "--table", 1, code=2)
    club("print", "--table", 2, "--group", "6B", "-o", "t.pdf")
    assert len(Pdf("t.pdf")) == 1 and club.games[3]["game"] in Pdf("t.pdf").text(0)


def test_taking_over_from_batch(club, run):
    after = [arg for n in (1, 2) for arg in ("--after", EXAMPLES / f"week{n}-results.csv")]
    club("new", EXAMPLES / "class.csv", *after)
    assert (
        club.state["standings"]
        == json.loads(run("standings", *after[1::2], "--json").stdout)["standings"]
    )
    club("next")
    plan = json.loads(run("batch", EXAMPLES / "class.csv", *after, "--dry-run", "--json").stdout)
    assert club.pairs == {frozenset((game["first"], game["second"])) for game in plan["games"]}


@pytest.mark.parametrize(
    "args",
    [
        ["new", EXAMPLES / "class.csv"],
        ["next", "--absent", "Nobody"],
        ["next", "--knockout", 8],
        ["next", "-o", "club.json"],
        ["print"],
        ["enter"],
        ["undo"],
        ["awards"],
        ["change"],
        ["change", "--absent", "Ann"],
        ["change", "--join", "Hal", "--rename", "Ann", "Ben Fox"],
        ["change", "--size", 25, "--paper", "a5"],
        ["change", "--lang", "xx"],
    ],
)
def test_bad_input_changes_nothing(club, args):
    club.new()
    club(*args, code=2)
    assert os.listdir() == ["club.json"]  # noqa: PTH208


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version":1', '"version":4', "newer"),
        ('"undo":[', '"undo":', "damaged"),
        ('"score":[5,4]', '"score":[5,5]', "does not add up"),
        ('"score":[5,4]', '"score":"5-4"', "rounds[0].tables[0].games[0].score"),
        ('"id":2,', '"id":1,', "IDs"),
        ('"given"', '"colour":1,"given"', "(colour) at pupils[0]"),
    ],
)
def test_a_damaged_or_newer_file_is_refused(club, old, new, message):
    Path("club.json").write_text(
        (FROZEN / "tournament-1.json").read_text("utf-8").replace(old, new, 1), "utf-8"
    )
    club("change", "--join", "Hal", code=2)
    assert message in club.said


def test_the_frozen_tournament(club):
    shutil.copy(FROZEN / "tournament-1.json", "club.json")
    club("show")
    assert [pupil["name"] for pupil in club.state["pupils"]] == [
        "Ann Wu",
        "Zoë Ek",
        "Sam Lee",
        "Sam Lee (2)",
        "Bo",
    ]
    scores = [game["score"] for game in club.state["games"]]
    assert scores == [[5, 4], [18, 18], list(SMALL_SCORE), None, None, None]
    club("print")
    assert "Finale" in Pdf("round-2.pdf").text(0)
    while club.state["round"]:
        club("undo")
    assert [pupil["name"] for pupil in club.state["pupils"]] == [
        "Ann Wu",
        "Zoe Ek",
        "Sam Lee",
        "Sam Lee (2)",
    ]


def test_runs_at_once_lose_no_result(club):
    club.new()
    club("next")
    command = [sys.executable, "-m", "printables", "tournament", "enter", "club.json", "--game"]
    runs = [subprocess.Popen([*command, f"{game['game']}=3"]) for game in club.games]
    assert [each.wait() for each in runs] == [0] * 6
    assert [game["score"][0] for game in club("show")["games"]] == [3] * 6


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_on_a_terminal_it_asks_game_by_game(club):
    club.new()
    club("next")
    ours, theirs = os.openpty()
    os.write(ours, b"5\n99\n20\n\nF-W\nq\n")
    command = [sys.executable, "-m", "printables", "tournament", "enter", "club.json"]
    done = subprocess.run(command, stdin=theirs, capture_output=True, text=True, timeout=60)
    os.close(ours), os.close(theirs)
    assert done.returncode == 0 and "only 36 boxes" in done.stderr and "20 - 16" in done.stdout
    games = club("show")["games"]
    assert [game["score"] for game in games[:3]] == [[5, 4], [20, 16], None] and games[3]["forfeit"]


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


def test_a_home_made_results_file_is_told_the_columns(run):
    run("tournament", "new", "own.json", "-", input="Ann Wu\nBen Fox")
    run("tournament", "next", "own.json")
    result = run("tournament", "enter", "own.json", "-", input="game,score\nR1-T1-A,5\n")
    assert result.exit_code == 1
    assert "first_score and second_score" in result.stderr
