"""``python -m tests.benchmarks.tournament``: every command after 19 rounds, beside ``batch``."""

import random
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path

from printables.classroom.tournament.draw import draw_round
from printables.classroom.tournament.stored import load
from printables.formats.file import File
from tests.benchmarks.timing import PRINTABLES, measure


def play(rounds):
    """Through the saved file, so that its list of steps is as long as a real term's."""
    for _ in range(rounds):
        for step in ("draw", "enter"):
            stored = load(File("t", Path("t.json").read_bytes()))
            if step == "draw":
                draw_round(stored.tournament, (), None, False)
            for game in stored.tournament.rounds[-1].games if step == "enter" else ():
                mine = random.randint(0, game.size.boxes)
                game.score = mine, game.size.boxes - mine
            Path("t.json").write_bytes(stored.saved(step))


def main(pupils):
    def show(name, *args):
        print(f"{f'{pupils} pupils: {name}':<28}{measure([*PRINTABLES, *args])}", flush=True)

    Path("class.txt").write_text("\n".join(f"Given{n} Family{n}" for n in range(pupils)))
    show("batch", "batch", "class.txt")
    show("new", "tournament", "new", "t.json", "class.txt")
    play(19)
    show("next", "tournament", "next", "t.json")
    rows = Path("round-20-results.csv").read_text("utf-8").splitlines()
    filled = (row.replace(",,,", ",5,4," if "3x3" in row else ",20,16,") for row in rows)
    Path("filled.csv").write_text("\n".join(filled), "utf-8")
    shutil.copy("t.json", "drawn.json")
    show("change --absent", "tournament", "change", "drawn.json", "--absent", "Given1")
    for command, *args in (
        ["print"],
        ["enter", "filled.csv"],
        ["show", "-o", "c.pdf"],
        ["awards"],
        ["undo"],
    ):
        show(command, "tournament", command, "t.json", *args)
    print(f"the file: {Path('t.json').stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    random.seed(0)
    for pupils in (30, 2000):
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            main(pupils)
