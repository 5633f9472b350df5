"""Every kind of PDF, as the command that prints it."""

import shutil

from printables.cli import main
from tests.support import ROOT

_SCORES = "week1-results.csv", "week2-results.csv"
_NEW = ["tournament", "new", "t.json", "six.txt", "--size", "3"]
_ROUND = [["tournament", "next", "t.json"]]
_ROUND += [["tournament", "enter", "t.json", *(f"--game=R1-T{n}-A={n + 4}" for n in (1, 2, 3))]]

# The last command of each prints it.
DOCUMENTS = {
    "sheet": [["sheet", "--player", "Ann", "--player", "Maximiliana Featherstonehaugh"]],
    "practice": [["practice", "--times", "3,4", "--copies", "3"]],
    "dice": [["practice", "--roll", "add"]],
    "booklet": [["booklet", "--pages", "8"]],
    "class set": [["batch", "five.txt"]],
    "lesson": [["batch", "five.txt", "--fractions", "4", "--bonds", "10", "--keys"]],
    "clocks": [["practice", "--clocks", "half"]],
    "standings": [["standings", *_SCORES]],
    "review": [["review", "game.txt"]],
    "puzzles": [["puzzles", "--count", "3", "--level", "easy", "--copies", "3"]],
    "lessons": [["lessons", "--lesson", "2"]],
    "round": [_NEW, ["tournament", "next", "t.json"]],
    "wall chart": [_NEW, *_ROUND, ["tournament", "show", "t.json"]],
    "bracket": [[*_NEW, "--pairing", "knockout"], _ROUND[0], ["tournament", "show", "t.json"]],
    "certificates": [_NEW, *_ROUND, ["tournament", "awards", "t.json"]],
}


def prepared(run, folder, document):
    """The command that prints a document, once the folder has all that it needs."""
    names = ["Ann Lee", "Bo", "Zoë O'Neill", "Nguyễn Thảo", "Maximiliana Featherstonehaugh", "Cy"]
    (folder / "six.txt").write_text("\n".join(names), "utf-8")
    (folder / "five.txt").write_text("\n".join(names[:5]), "utf-8")
    for name in (*_SCORES, "game.txt"):
        shutil.copy(ROOT / "examples" / name, folder)
    *before, last = DOCUMENTS[document]
    for command in before:
        result = run(*command)
        assert result.exit_code == 0, result.stderr
    return last


def flags_of(document):
    """The flags that a document's command takes."""
    first, *rest = DOCUMENTS[document][-1]
    command = main.get_command(None, first)
    if first == "tournament":
        command = command.get_command(None, rest[0])
    return {
        flag
        for option in command.params
        if not getattr(option, "hidden", 0)
        for flag in option.opts
    }
