"""``python -m tests.benchmarks.score``: 10,000 6x6 games, beside a bare OpenSpiel script.

The ``test`` extra installs ``open_spiel`` only on x86-64 Linux with Python 3.13 or older.
"""

import sys
import tempfile
from pathlib import Path

from tests.benchmarks.timing import PRINTABLES, compare
from tests.support import all_lines, random_game

OPENSPIEL = f"""
import sys, pyspiel
actions = {{line: number for number, line in enumerate({all_lines(6, 6)})}}
game = pyspiel.load_game("dots_and_boxes", dict(num_rows=6, num_cols=6, utility_margin=True))
for line in open(sys.argv[1]):
    if ":" not in line:
        state = game.new_initial_state()
        for move in line.split():
            state.apply_action(actions[move])
        print(state.returns())
"""

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.txt")
        games = (f"Size: 6x6\n{' '.join(random_game(6, 6, seed))}\n" for seed in range(10_000))
        path.write_text("".join(games))
        peer = [sys.executable, "-c", OPENSPIEL, path]
        costs = compare({"score": [*PRINTABLES, "score", path], "OpenSpiel": peer})
    print(f"ratio {costs['score'].cpu / costs['OpenSpiel'].cpu:.2f}")
