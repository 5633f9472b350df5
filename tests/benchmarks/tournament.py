"""``python -m tests.benchmarks.tournament [EARLIER]``: every command after 19 rounds.

EARLIER is the ``printables`` program of an earlier release, to be timed in turn with this one.
It must read today's tournament file.
"""

import random
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from pathlib import Path

from printables.classroom.draw import draw_round
from printables.classroom.storage import load
from printables.formats.file import File
from tests.benchmarks.timing import PRINTABLES, measure

RUNS = {30: 5, 2000: 2}  # By the number of pupils.


def play(rounds):
    """Through the saved file, so that its list of steps is as long as a real term's."""
    random.seed(0)
    for _ in range(rounds):
        for step in ("draw", "enter"):
            opened = load(File("t", Path("t.json").read_bytes()))
            if step == "draw":
                draw_round(opened.tournament)
            for game in opened.tournament.rounds[-1].games if step == "enter" else ():
                mine = random.randint(0, game.size.boxes)
                game.score = mine, game.size.boxes - mine
            Path("t.json").write_bytes(opened.saved(step))


def costs(program, start):
    """Yield the cost of each command of round 20, in a fresh folder."""

    def tournament(verb, *args, file="t.json"):
        return verb, measure([*program, "tournament", verb, file, *args])

    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        shutil.copy(start / "t.json", "t.json")
        yield "batch", measure([*program, "batch", start / "class.txt", "-o", "batch.pdf"])
        yield tournament("new", start / "class.txt", file="new.json")
        yield tournament("next")
        rows = Path("round-20-results.csv").read_text("utf-8").splitlines()
        filled = (row.replace(",,,", ",5,4," if "3x3" in row else ",20,16,", 1) for row in rows)
        Path("filled.csv").write_text("\n".join(filled), "utf-8")
        shutil.copy("t.json", "drawn.json")
        yield tournament("change", "--absent", "Given1", file="drawn.json")
        yield tournament("print")
        yield tournament("enter", "filled.csv")
        yield tournament("show", "-o", "chart.pdf")
        yield tournament("awards")
        yield tournament("undo")


def main(pupils, programs):
    Path("class.txt").write_text("\n".join(f"Given{n} Family{n}" for n in range(pupils)))
    measure([*PRINTABLES, "tournament", "new", "t.json", "class.txt"])
    with ProcessPoolExecutor(1) as apart:  # Our own memory would count as each command's.
        apart.submit(play, 19).result()
    print(f"{pupils} pupils, in a file of {Path('t.json').stat().st_size / 1e6:.1f} MB")
    runs = [[dict(costs(each, Path.cwd())) for each in programs] for _ in range(RUNS[pupils])]
    for name in runs[0][0]:
        # Other work on the machine only ever adds time.
        ours, *earlier = (
            min((run[name] for run in each), key=lambda cost: cost.cpu)
            for each in zip(*runs, strict=True)
        )
        beside = (f"  {ours.cpu / each.cpu:.2f}x the earlier {each.cpu:.2f} s" for each in earlier)
        print(f"{name:<8}{ours}", *beside, flush=True)


if __name__ == "__main__":
    programs = [PRINTABLES, *([Path(each).resolve()] for each in sys.argv[1:])]
    for pupils in RUNS:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            main(pupils, programs)
