"""``python -m tests.benchmarks.limits``: refusals under a 2 GB cap, and growth with size."""

import io
import resource
import tempfile
import zipfile
from pathlib import Path

import openpyxl

from tests.benchmarks.timing import PRINTABLES, measure
from tests.support import random_game

NEARLY = 49_000_000
HEADER = "game,round,size,first,second,first_score,second_score,moves\n"


def workbook(path, padding=0, far=False):
    book = openpyxl.Workbook()
    book.active["XFD1048576" if far else "A1"] = "Name"
    book.save(data := io.BytesIO())
    path.write_bytes(data.getvalue())
    with (
        zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as package,
        package.open("pad", "w") as part,
    ):
        for _ in range(padding):
            part.write(bytes(10**6))


def repeated(start, piece, size=NEARLY):
    def write(path):
        with path.open("w", encoding="utf-8") as file:
            file.write(start)
            for _ in range(100):
                file.write(piece * (size // len(piece) // 100))

    return write


REFUSED = {
    "a file of 60 MB": ("score", repeated("", "a", 60_000_000)),
    "one line of moves, 49 MB": ("score", repeated("Ann: ", "a1-b1 ")),
    "49 MB of words": ("score", repeated("", "oops no\n")),
    "deeply nested JSON": ("score", repeated("", "[")),
    "a CCGC game of 49 MB": ("score", repeated('{"game": "', "r(a6,h);")),
    "a Little Golem game of 49 MB": ("score", repeated("", ";b[haa]")),
    "a name of 49 MB in a record": ("score", repeated("First: ", "ab ")),
    "a workbook that unpacks to 1 GB": ("batch", lambda path: workbook(path, padding=1000)),
    "a workbook with one far cell": ("batch", lambda path: workbook(path, far=True)),
    "a roster of 6 million pupils": ("batch", repeated("Name\n", "Ann Lee\n")),
    "a roster of one 49 MB row": ("batch", repeated("Name\n", "Ann,")),
    "a roster of 49 MB of commas": ("batch", repeated("", ",")),
    "a name of 49 MB in a roster": ("batch", repeated("Name\n", "a")),
    "wording of 49 MB": ("sheet --wording", repeated("", "a.")),
    "over 50,000 pages": ("batch --rounds 3", repeated("Name\n", "Ann Lee\n", 160_000)),
}


def games(count):
    return "".join(f"Size: 6\n{' '.join(random_game(6, 6, seed))}\n" for seed in range(count))


def results(pupils):
    return HEADER + "".join(
        f"G{n},1,3x3,Pupil {n},Pupil {n + 1},5,4,\n" for n in range(0, pupils, 2)
    )


def growth(folder, n):
    (roster := folder / "roster").write_text("\n".join(f"Pupil {i}" for i in range(n)))
    (rows := folder / "results").write_text(results(n))
    (record := folder / "games").write_text(games(4 * n))
    return {
        "score, 4n games": ["score", record, "--json"],
        "sheet, n copies": ["sheet", "--copies", n, "-o", "-"],
        "Swiss round, n pupils": ["batch", roster, "--after", rows, "-o", folder / f"{n}.pdf"],
        "wall chart, n pupils": ["standings", rows, "-o", folder / "chart.pdf"],
    }


def main(folder):
    resource.setrlimit(resource.RLIMIT_AS, (2 * 10**9, 2 * 10**9))
    for name, (command, write) in REFUSED.items():
        write(path := folder / "input")
        print(f"{name:<34}{measure([*PRINTABLES, *command.split(), path], code=2)}", flush=True)
    for n in (2_000, 20_000):
        for name, command in growth(folder, n).items():
            print(f"{f'{name}, n = {n}':<34}{measure([*PRINTABLES, *command])}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
