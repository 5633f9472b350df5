"""``python -m tests.benchmarks.review``: how many last moves are exact at the default effort.

The championship games are not in this repository. docs/architecture.md says where to get them.
"""

import json
import random
import tempfile
from pathlib import Path

from tests.benchmarks.timing import PRINTABLES, measure
from tests.strategy.oracle import Oracle
from tests.support import REAL_GAMES, random_game


def review(name, path):
    with tempfile.TemporaryFile() as output:
        cost = measure([*PRINTABLES, "review", path, "--json"], output)
        output.seek(0)
        moves = json.load(output)["games"][0]["moves"]
    print(
        f"{name:<18}{sum(move['exact'] for move in moves):4} of {len(moves):<5}{cost}", flush=True
    )


def main(folder):
    games = {"3x3": ("3x3", random_game(3, 3, 0))}
    for seed in range(10):
        games[f"careful 6x6, {seed}"] = "6x6", Oracle(6, 6).careful_game(random.Random(seed))
    games["random 25x25"] = "25x25", random_game(25, 25, 0)
    for name, (size, moves) in games.items():
        (path := folder / "game.txt").write_text(f"Size: {size}\n{' '.join(moves)}")
        review(name, path)
    if not REAL_GAMES.is_dir():
        print(f"The championship games are left out, as they are not in {REAL_GAMES}.")
    for path in sorted([*REAL_GAMES.glob("0*.txt"), *REAL_GAMES.glob("joined*.txt")]):
        review(path.name, path)
    for size in ("3x3", "6x6"):
        for level in ("easy", "medium", "hard"):
            options = ["--count", 12, "--level", level, "--size", size, "-o", "-"]
            print(
                f"12 {level} {size} puzzles".ljust(31),
                measure([*PRINTABLES, "puzzles", *options]),
                sep="",
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
