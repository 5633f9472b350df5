"""Seeded draws, game IDs and standings stay as release 3b0c7ce gave them.

``released_cases.json`` is what ``transcript`` returned with that release installed.
"""

import csv
import json
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from printables.cli import main

ROSTER = """First name,Last name,Class
Ada,Quill,7A
Bram,Oster,7B
Cleo,Marsh,7A
Dov,Adair,7B
Ada,Tace,7A
Bram,Oster,7B
Léa,Martin,7A
"""
BATCH = "batch class.csv --size 3"
NEW = "tournament new t.json class.csv --size 3"
NEXT, UNDO, CHANGE = (f"tournament {verb} t.json" for verb in ("next", "undo", "change"))
ENTER = "enter the latest round"
CASES = {
    "rounds in advance": [f"{BATCH} -o 1.pdf --rounds 3 --seed 4", "standings 1-played.csv"],
    "a chain of Swiss rounds": [
        f"{BATCH} -o 1.pdf",
        f"{BATCH} -o 2.pdf --after 1-played.csv --absent Cleo",
        f"{BATCH} -o 3.pdf --after 1-played.csv --after 2-played.csv --extra 'Xan Yu'",
        "standings 1-played.csv 2-played.csv 3-played.csv",
    ],
    "groups": [
        f"{BATCH} -o 1.pdf --group-by Class",
        f"{BATCH} -o 2.pdf --group-by Class --after 1-played.csv",
        "standings 1-played.csv 2-played.csv",
    ],
    "short names, two to a page": [f"{BATCH} -o 1.pdf --short-names --per-page 2 --duplex"],
    "a Swiss term": [f"{NEW} --seed 2", *[NEXT, ENTER] * 3, "standings t.json"],
    "a round robin": [f"{NEW} --pairing round-robin", *[NEXT, ENTER] * 3],
    "a knockout": [f"{NEW} --pairing knockout", *[NEXT, ENTER] * 3],
    "a term in groups": [f"{NEW} --group-by Class", *[NEXT, ENTER] * 2],
    "changes": [
        NEW,
        f"{CHANGE} --apart Cleo Dov",
        NEXT,
        f"{CHANGE} --absent Léa",
        UNDO,
        f"{CHANGE} --join 'Xan Yu'",
        ENTER,
        f"{CHANGE} --leave Dov",
        NEXT,
    ],
    "a term taken over from batch": [f"{BATCH} -o 1.pdf", f"{NEW} --after 1-played.csv", NEXT],
}
SEATS = ("game", "round", "size", "first", "second", "group")
FIGURES = ("pupil", "points", "wins", "ties", "losses", "byes", "opponents_points")


def line(row, keys):
    return "|".join(str(row.get(key) or "") for key in keys)


def play(blank):
    """Fill in a copy of a results file, and return its rows."""
    rows = list(csv.DictReader(blank.read_text("utf-8-sig").splitlines()))
    for n, row in enumerate(rows):
        if row["second"]:
            row.update(first_score=7 * n % 10, second_score=9 - 7 * n % 10)
    with Path(blank.name.replace("results", "played")).open("w", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0], lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    return rows


def transcript(commands):
    """Each command's exit code and results rows, then the last one's games and standings."""
    Path("class.csv").write_text(ROSTER, "utf-8")
    lines, data = [], {}
    for command in commands:
        args, before = shlex.split(command), set(Path().glob("*-results.csv"))
        if command == ENTER:
            games = [game["game"] for game in data["games"] if game["round"] == data["round"]]
            args = ["tournament", "enter", "t.json"]
            args += [f"--game={id}={(3 * n + data['round']) % 10}" for n, id in enumerate(games)]
        result = CliRunner().invoke(main, [*args, "--json"])
        data = json.loads(result.stdout)
        lines.append(f"{command}: exit {result.exit_code}")
        for blank in set(Path().glob("*-results.csv")) - before if args[0] == "batch" else ():
            lines += [line(row, SEATS) for row in play(blank)]
    if args[0] == "tournament":
        lines += [
            line(game, ("game", "table", "first", "second", "score")) for game in data["games"]
        ]
    if data.get("champions"):  # That release ranked a knockout's players by their points.
        return [
            *lines,
            *sorted(line(row, FIGURES) for row in data["standings"]),
            *data["champions"],
        ]
    return lines + [line(row, ("rank", *FIGURES)) for row in data.get("standings", ())]


@pytest.mark.parametrize("case", CASES)
def test_it_comes_out_as_released(case, tmp_path, monkeypatch):
    released = json.loads(Path(__file__).with_name("released_cases.json").read_text("utf-8"))
    monkeypatch.chdir(tmp_path)
    assert transcript(CASES[case]) == released[case]
