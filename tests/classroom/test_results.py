import csv
import io
import json
import re
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from printables.formats.file import File
from printables.jobs.standings import rank_pupils
from tests.support import FAULTS, ROOT

HEADER = "game,round,size,first,second,first_score,second_score,moves\n"
# Worked out by hand from the six rows that several of the samples share.
WEEK = {"Amara Okafor": 1.5, "Ben Smith": 0.5, "Chloe Martin": 0, "Dev Patel": 2, "Eva Novak": 2}


def ranked(*sources):
    files = [
        File(
            f"file{n}",
            each.read_bytes()
            if isinstance(each, Path)
            else each.encode()
            if isinstance(each, str)
            else each,
        )
        for n, each in enumerate(sources)
    ]
    outcome = rank_pupils(files)
    points = {row.pupil: row.points for row in outcome.result}
    return points, "\n".join(text for _, text in outcome.notes), outcome


@pytest.mark.parametrize("name", ["sorted-by-name.csv", "sorted-by-score.csv"])
def test_a_header_that_was_sorted_down(name):
    mixed, clean = (
        ranked(path)[2] for path in (FAULTS / name, ROOT / "examples/week1-results.csv")
    )
    assert mixed.data["standings"] == clean.data["standings"] != []


@pytest.mark.parametrize(
    ("name", "status", "said"),
    [
        ("swapped-copy.csv", 0, "counted once"),
        ("bye-word.csv", 0, ""),
        ("note-in-first.csv", 0, 'row 8, "Fire drill at 10am"'),
        ("total.xlsx", 0, "is a total"),
        ("sheet2-renamed.xlsx", 1, "[Week2]"),
        ("sheet2-noheader.xlsx", 1, "[Week2]"),
    ],
)
def test_one_week_however_it_is_dressed(name, status, said):
    points, notes, outcome = ranked(FAULTS / name)
    assert (points, outcome.status) == (WEEK, status) and said in notes


def test_a_hidden_week_counts():
    points, notes, _ = ranked(FAULTS / "hidden.xlsx")
    assert points == {name: 2 * each for name, each in WEEK.items()} and "hidden" in notes


def test_error_cells_are_named_and_earn_nothing():
    points, notes, outcome = ranked(FAULTS / "error-cells.xlsx")
    assert {name for name in points if points[name]} == {"Omar"} and "#REF!" not in points
    assert outcome.status == 1 and "second is #REF!" in notes and "first_score is #N/A" in notes


def test_two_versions_of_a_game_but_not_another_class():
    _, notes, outcome = ranked(FAULTS / "two-versions.csv")
    assert outcome.status == 1 and "another opponent" in notes
    points, _, outcome = ranked(HEADER + "R1-T1-A,1,3,A,B,5,4", HEADER + "R1-T1-A,1,3,C,D,5,4")
    assert (points, outcome.status) == ({"A": 1, "B": 0, "C": 1, "D": 0}, 0)


@pytest.mark.parametrize(
    ("scores", "ida", "omar", "status"),
    [
        (",absent", 1, 0, 0),
        ("W,F", 1, 0, 0),
        ("Forfeit,w", 0, 1, 0),
        ("f,F", 0, 0, 0),
        ("F,9", 0, 0, 1),
        ("W,", 0, 0, 1),
    ],
)
def test_forfeits(scores, ida, omar, status):
    points, _, outcome = ranked(f"{HEADER}R1-T1-A,1,3x3,Ida,Omar,{scores},")
    assert (points, outcome.status) == ({"Ida": ida, "Omar": omar}, status)
    assert not any(row.box_difference for row in outcome.result)


@pytest.mark.parametrize(
    "slip", ["Fin McDarrow", "Finn MacDarow", "McDarrow Finn", "Finn", "Fínn McDarrow"]
)
def test_a_misspelt_name_is_pointed_out(slip):
    text = (FAULTS / "typo.csv").read_text().replace("Fin McDarrow", slip)
    assert f'"{slip}" and "Finn McDarrow" are counted as two' in ranked(text)[1]


def test_like_names_in_one_round_are_two_pupils():
    assert not ranked(HEADER + "a,1,3,Mia Lee,Bo,5,4\nb,1,3,Mya Lee,Cy,5,4\nc,2,3,Bo,Cy,5,4")[1]


@pytest.mark.parametrize("order", [1, -1])
def test_a_class_that_became_a_date(order):
    *_, outcome = ranked(*[FAULTS / "group-date1.csv", FAULTS / "group-date2.csv"][::order])
    assert sorted(row.group for row in outcome.result) == ["5-1"] * 4 + ["5-2"] * 2


def test_an_added_column_is_named():
    assert '"winner"' in ranked(HEADER.strip() + ",winner\nR1-T1-A,1,3,A,B,,,,A")[1]


STRAYS = st.sampled_from(
    [
        ["Week 1 results"],
        ["", "", "", "Fire drill at 10am"],
        ["", "", "", "Remember the pencils", "and the paper"],
        ["", "", "", "", "Total", 55, 35],
        ["", "", "", "", "", 55, 35],
        ["R9-T1-A", 9, "3x3", "Ida", "#REF!"],
        ["R9-T2-A", 9, "3x3", "#N/A", "Bo", 5, 4],
        ["Name", "Mark"],
    ]
)


@given(data=st.data(), strays=st.lists(STRAYS, max_size=4), tabs=st.lists(STRAYS, max_size=2))
def test_every_row_and_sheet_is_counted_or_named(data, strays, tabs):
    week = list(csv.reader(io.StringIO((FAULTS / "bye-word.csv").read_text())))
    rows = data.draw(st.permutations(week + strays))
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for number, row in enumerate(tabs):
        book.create_sheet(f"Tab{number}").append(row)
    book.save(saved := io.BytesIO())
    points, notes, _ = ranked(saved.getvalue())
    assert points == WEEK
    named = set(map(int, re.findall(r"row (\d+)", notes)))
    assert named == {number for number, row in enumerate(rows, 1) if row not in week}
    assert all(f"Tab{number}" in notes for number in range(len(tabs)))


def next_round(run, roster, *args):
    return run("batch", "-", *args, "--dry-run", "--json", input=roster)


def met(result):
    return {frozenset((g["first"], g["second"])) for g in json.loads(result.stdout)["games"]}


def test_a_namesake_leaves(run):
    roster, after = (
        (FAULTS / "namesake-leaves.csv").read_text(),
        FAULTS / "namesake-leaves-week1.csv",
    )
    refused = next_round(run, roster, "--after", after)
    assert refused.exit_code == 2 and "another's record" in refused.stderr
    second_stays = next_round(run, roster.replace("Orrel", "Orrel (2)"), "--after", after)
    assert {"Sam Orrel (2)", "Wren Talby"} not in met(second_stays)
    fix = ["--extra", "Sam Orrel", "--absent", "Sam Orrel (2)"]
    assert {"Sam Orrel", "Ida Fennick"} not in met(next_round(run, roster, "--after", after, *fix))


def test_a_namesake_joins(run):
    Path("w.csv").write_text(HEADER + "R1-T1-A,1,3,Sam Orrel,Ida,9,0")
    refused = next_round(run, "Sam Orrel\nIda\nSam Orrel\nBo", "--after", "w.csv")
    assert refused.exit_code == 2 and 'as "Sam Orrel (2)"' in refused.stderr
    result = next_round(run, "Sam Orrel (2)\nIda\nSam Orrel\nBo", "--after", "w.csv")
    assert {"Sam Orrel", "Ida"} not in met(result)


def test_short_names_in_earlier_results(run):
    roster = (FAULTS / "sam.csv").read_text()
    guest = next_round(run, roster, "--after", FAULTS / "guest-results.csv")
    assert '"Sam" in the results is taken to be "Sam Lee"' in guest.stderr
    weeks = ["--after", FAULTS / "short1.csv", "--after", FAULTS / "short2.csv"]
    joined = next_round(run, roster, *weeks, "--extra", "Sam Tan")
    assert json.loads(joined.stdout)["pupils"] == ["Sam", "Ann", "Ben", "Cy", "Sam T."]


def test_a_misspelt_pupil_is_not_enrolled(run):
    roster = "Finn McDarrow\nIda Fennick\nWren Talby\nJuno Askew"
    said = next_round(run, roster, "--after", FAULTS / "typo.csv").stderr
    assert 'If that is "Finn McDarrow"' in said and "--extra" not in said


def test_an_absence_typed_without_its_letters(run):
    result = next_round(
        run, "Łukasz Wrona\nSøren Ek\nBo\nCy", "--absent", "Lukasz Wrona", "--absent", "soren"
    )
    assert json.loads(result.stdout)["absent"] == ["Łukasz Wrona", "Søren Ek"]
