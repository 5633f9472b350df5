import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.pdf import Pdf
from tests.support import FROZEN, need

RESULTS = FROZEN / "results-1.csv"
HEADER = "game,round,size,first,second,first_score,second_score,moves\n"
# From the frozen file and the points rules: rank, pupil, points, wins, ties, losses.
TABLE = [
    (1, "=Bo", 2, 0, 0, 0),
    (2, "Ann", 1.5, 1, 1, 0),
    (3, "Sam (2)", 1, 1, 0, 0),
    (4, "Zoë", 0.5, 0, 1, 1),
    (5, "Sam", 0, 0, 0, 1),
]


def table(result):
    keys = ("rank", "pupil", "points", "wins", "ties", "losses")
    return [tuple(row[key] for key in keys) for row in json.loads(result.stdout)["standings"]]


def test_the_frozen_results(run):
    result = run("standings", RESULTS, "--json")
    assert (result.exit_code, table(result)) == (0, TABLE)
    assert "1 game not played yet" in result.stderr


def test_score_reads_results_too(run):
    games = json.loads(run("score", RESULTS, "--json").stdout)["games"]
    assert [game["verdict"] for game in games] == ["adds-up"] * 2 + ["verified"] + ["unplayed"] * 3


def test_ties_go_by_opponents_points_and_then_boxes(run):
    rows = ",1,3,A,B,5,4\n,1,3,C,D,9,0\n,1,3,E,F,6,3\n,1,3,G,H,6,3\n,2,3,B,Z,5,4\n"
    ranks = {row[1]: row[0] for row in table(run("standings", "-", "--json", input=HEADER + rows))}
    assert [ranks[name] for name in "BACEG"] == [2, 1, 3, 4, 4]


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("X,1,3x3,Ann,Cy,5,5,", "9 boxes"),
        ("X,1,3x3,Ann,Cy,5,,", "second_score is empty"),
        ("X,1,3x3,Ann,Cy,five,4,", "whole number"),
        ("X,1,3x3,Ann,Cy,5,4,a1-b2", "diagonal"),
        ("X,1,3x3,Ann,,5,4,", "no second player"),
        ("X,1,3x3,Ann,ann,5,4,", "both players"),
        ("G,1,3x3,Ann,Ben,4,5,", "another score"),
    ],
)
def test_a_faulty_row_is_named_and_left_out(run, row, why):
    result = run("standings", "-", "--json", input=f"{HEADER}G,1,3x3,Ann,Ben,5,4,\n{row}\n")
    assert result.exit_code == 1
    assert "row 3" in result.stderr and why in result.stderr
    assert table(result)[0] == (1, "Ann", 1, 1, 0, 0)


def test_weeks_pasted_together(run):
    result = run("standings", "-", "--json", input=RESULTS.read_bytes() * 2)
    assert (result.exit_code, table(result)) == (0, TABLE)


def test_a_saved_copy_counts_once(run):
    shutil.copy(RESULTS, "copy.csv")
    assert table(run("standings", RESULTS, "copy.csv", "--json")) == TABLE


def test_a_bye_in_a_round_not_yet_begun_is_not_earned(run):
    rows = "a,1,3,A,B,5,4\nb,1,3,C,,,\nc,2,3,A,C,,\nd,2,3,B,,,\n"
    points = {row[1]: row[2] for row in table(run("standings", "-", "--json", input=HEADER + rows))}
    assert points == {"A": 1, "B": 0, "C": 1}


def test_csv_and_wall_chart(run):
    assert "1,'=Bo,2,0,0,0,2,0,0" in run("standings", RESULTS, "-o", "-").stdout
    run("standings", RESULTS, "--teacher", "-o", "chart.pdf")
    assert "2 Ann 1½ 1 1 0 0 1 +1" in Pdf("chart.pdf").text(0)


def test_a_small_wall_chart_keeps_a_long_surname_whole(run):
    rows = ",1,3,Maximiliana-Josephine Featherstonehaugh-Obuyanga,Bo,5,4\n"
    run("standings", "-", "--paper", "a5", "-o", "chart.pdf", input=HEADER + rows)
    assert "Featherstonehaugh" in Pdf("chart.pdf").text(0)


def test_results_are_never_replaced(run):
    shutil.copy(RESULTS, "a.csv")
    assert run("standings", "a.csv", "-o", "./a.csv").exit_code == 2
    assert run("standings", RESULTS, "-o", "a.csv").exit_code == 2
    assert Path("a.csv").read_bytes() == RESULTS.read_bytes()


@pytest.mark.app
def test_a_round_trip_through_libreoffice(run, tmp_path):
    office = need(shutil.which("soffice"), "LibreOffice")

    def convert(source, kind, *options):
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        command = [office, profile, "--headless", *options, "--convert-to", kind, source]
        subprocess.run(command, check=True, capture_output=True)

    # UTF-8, with dates and other special numbers recognised, as Excel does.
    convert(RESULTS, "ods", "--infilter=CSV:44,34,76,1,,0,false,true")
    convert("results-1.ods", "xlsx")
    convert("results-1.xlsx", "xls")
    convert("results-1.xls", "csv:Text - txt - csv (StarCalc):59,34,1")
    for kind in ("ods", "xlsx", "xls", "csv"):
        assert table(run("standings", f"results-1.{kind}", "--json")) == TABLE
        games = json.loads(run("score", f"results-1.{kind}", "--json").stdout)["games"]
        assert (games[1]["labels"]["game"], games[1]["size"]) == ("R1-T1-B", [6, 6])


def test_top_shortens_all_but_the_json(run):
    for output in [], ["-o", "-"]:
        shown = run("standings", RESULTS, "--top", 2, *output).stdout
        assert "Ann" in shown and "Zoë" not in shown
    assert table(run("standings", RESULTS, "--top", 2, "--json")) == TABLE
    run("standings", RESULTS, "--top", 2, "--title", "Our cup", "-o", "chart.pdf")
    text = Pdf("chart.pdf").text(0)
    assert "Our cup" in text and "Ann" in text and "Zoë" not in text


@pytest.mark.parametrize("flags", [["--teacher"], ["--title", "Cup"]])
def test_options_for_a_chart_say_that_they_need_one(run, flags):
    result = run("standings", RESULTS, *flags)
    assert result.exit_code == 0 and "-o chart.pdf" in result.stderr
