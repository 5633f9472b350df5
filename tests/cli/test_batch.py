import csv
import json
from collections import Counter
from pathlib import Path

import pytest

from tests.pdf import Pdf
from tests.support import ROSTERS

CLASS = ROSTERS / "class_27.csv"
FIVE = ROSTERS / "oneroster_11_users.csv"


def batch(run, *args, **options):
    result = run("batch", *args, "--json", **options)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def fill_in(path):
    """The first player of every board wins."""
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    for row in rows[1:]:
        if row[4]:
            row[5:7] = {"3x3": (5, 4), "6x6": (20, 16)}[row[2]]
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=";").writerows(rows)


def test_a_class_set(run):
    plan = batch(run, FIVE, "-o", "week1.pdf", "--spares", 1)
    pdf = Pdf("week1.pdf")
    assert len(pdf) == 1 + 2 * 2 + 2
    assert f"{plan['byes'][0]['pupil']} has a bye." in pdf.text(0)
    for game in plan["games"]:
        page = pdf.text(game["page"] - 1)
        assert f"Round 1 · Table {game['table']} · Game {game['game']}" in page
        assert page.index(game["first"]) < page.index(game["second"])
        assert f"{game['first']} {game['second']} {game['page']}" in pdf.text(0)
    assert plan["games"][0]["first"] == plan["games"][1]["second"]
    assert "Round" not in pdf.text(5)
    assert pdf.reader.get_destination_page_number(pdf.reader.outline[2][1]) == 3
    assert all(pdf.margin(page) >= 12 for page in range(len(pdf)))
    results = Path("week1-results.csv").read_text("utf-8-sig").splitlines()
    assert results[0] == "game,round,size,first,second,first_score,second_score,moves"
    assert len(results) == 1 + 3 * 2
    assert "school.example" not in str([results, plan, *map(pdf.text, range(len(pdf)))])


def test_a_dry_run_says_what_it_found_and_writes_nothing(run):
    result = run("batch", FIVE, "--dry-run")
    assert "5 pupils" in result.stderr and '"givenName" and "familyName"' in result.stderr
    assert "row 7" in result.stderr and "teacher" in result.stderr
    assert "Table 2:" in result.stdout and "Bye:" in result.stdout
    assert not list(Path().iterdir())


def test_no_two_pairs_share_a_leaf(run):
    plan = batch(run, FIVE, "--size", 4, "--duplex", "-o", "a.pdf")
    assert [game["page"] for game in plan["games"]] == [3, 5]
    assert [bool(Pdf("a.pdf").text(page)) for page in range(6)] == [True, False] * 3


def test_logs_that_run_on_are_numbered_and_stamped(run):
    plan = batch(run, FIVE, "--size", 12, "--size", 3, "--record", "-o", "a.pdf")
    for game in plan["games"]:
        assert game["game"] in Pdf("a.pdf").text(game["page"] - 1)
    assert "R1-T1-A" in Pdf("a.pdf").text(2)


def test_a_reprint_is_the_same_and_keeps_the_results(run):
    batch(run, CLASS, "-o", "a.pdf")
    printed = Path("a.pdf").read_bytes()
    fill_in("a-results.csv")
    filled = Path("a-results.csv").read_bytes()
    batch(run, CLASS, "-o", "a.pdf")
    refused = run("batch", CLASS, "-o", "a.pdf", "--seed", 2)
    assert refused.exit_code == 2 and "filled in" in refused.stderr
    assert (Path("a.pdf").read_bytes(), Path("a-results.csv").read_bytes()) == (printed, filled)


@pytest.mark.parametrize("naming", [[], ["--short-names"]])
def test_three_weeks_with_absences_and_a_joiner(run, naming):
    weeks = [
        [],
        ["--absent", "sam tindle", "--absent", "Zoe"],
        ["--extra", "Kai New", "--absent", "Bo"],
    ]
    after, met, byes = [], Counter(), Counter()
    for number, changes in enumerate(weeks, 1):
        plan = batch(run, CLASS, "-o", f"w{number}.pdf", *naming, *after, *changes)
        assert {game["round"] for game in plan["games"]} == {number}
        assert len(plan["pupils"]) == (27, 25, 27)[number - 1]
        met.update(frozenset((game["first"], game["second"])) for game in plan["games"][::2])
        byes.update(bye["pupil"] for bye in plan["byes"])
        fill_in(f"w{number}-results.csv")
        after += ["--after", f"w{number}-results.csv"]
    assert max(met.values()) == max(byes.values()) == 1
    table = json.loads(run("standings", *after[1::2], "--json").stdout)["standings"]
    assert len(table) == 28
    assert sum(row["points"] for row in table) == 2 * (14 + 13 + 14)


def test_shortening_names_later_keeps_each_pupils_record(run):
    batch(run, FIVE, "-o", "a.pdf")
    plan = batch(run, FIVE, "-o", "b.pdf", "--after", "a-results.csv", "--short-names")
    assert "Amara Okonwell" in plan["pupils"]
    assert "Okonwell" not in Pdf("b.pdf").text(0)


def test_a_forgotten_week_is_pointed_out(run):
    batch(run, FIVE, "-o", "a.pdf")
    batch(run, FIVE, "-o", "b.pdf", "--after", "a-results.csv")
    assert "has round 1" in run("batch", FIVE, "--after", "b-results.csv", "--dry-run").stderr


def test_a_pdf_never_replaces_a_class_list(run):
    Path("class.csv").write_text("Ann\nBen")
    assert run("sheet", "-o", "class.csv").exit_code == 2
    assert Path("class.csv").read_text() == "Ann\nBen"


def test_short_names_never_collide(run):
    plan = batch(run, "-", "--short-names", "--dry-run", input="LEE Mary Jo\nMary Jo\nMary Jones\n")
    assert len(set(plan["pupils"])) == 3


def test_groups(run):
    roster = "Name,Class\nA,6a\nB,6b\nC,6a\nD,6b\nE,6b\nF,6c\n"
    plan = batch(run, "-", "--group-by", "class", "--extra", "6c: G", "--size", 3, input=roster)
    groups = {"6a": {"A", "C"}, "6b": {"B", "D", "E"}, "6c": {"F", "G"}}
    assert all({game["first"], game["second"]} <= groups[game["group"]] for game in plan["games"])
    assert len({game["game"] for game in plan["games"]}) == 3
    assert Path("round-1-results.csv").read_text("utf-8").splitlines()[1].endswith(",6a")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--absent", "Sam Tindel"], 'Did you mean "Sam Tindle"'),
        (["--absent", "Sam"], "several pupils"),
        (["--group-by", "Form"], 'The columns are 1 "Name"'),
        (["--rounds", 10**9], "50,000"),
        (["--spares", 10**9], "50,000"),
        (["--after", CLASS], "not a results file"),
    ],
)
def test_refusals(run, args, message):
    result = run("batch", CLASS, *args)
    assert result.exit_code == 2 and message in result.stderr
    assert not list(Path().iterdir())


def test_names_are_not_formulas(run):
    batch(run, "-", input="=A+B\n@Ben\n")
    assert ",'=A+B," in Path("round-1-results.csv").read_text("utf-8")
    assert "=A+B v" in run("score", "round-1-results.csv").stdout
