"""``python -m tests.benchmarks.lesson``: lessons for a class and for a school, beside the sheet."""

import tempfile
from pathlib import Path

from tests.benchmarks import peers
from tests.benchmarks.timing import PRINTABLES, compare

if __name__ == "__main__":
    commands = {"sheet": [*PRINTABLES, "sheet", "-o", "-"]}
    topics = "--group-by", "Table", "--for", "Red", "times=2,5,10", "--bonds", 20
    with tempfile.TemporaryDirectory() as folder:
        for pupils in 30, 200, 2000:
            rows = (f"{peers.name(n)},{('Red', 'Blue', 'Green')[n % 3]}" for n in range(pupils))
            (roster := Path(folder, f"{pupils}.csv")).write_text("\n".join(["Name,Table", *rows]))
            commands[pupils] = [*PRINTABLES, "batch", roster, *topics, "-o", "-"]
        costs = compare(commands, 7)
    print(f"30 pupils: {costs[30].cpu / costs['sheet'].cpu:.2f} sheets")
    print(f"10 times the pages: {costs[2000].cpu / costs[200].cpu:.1f} times the CPU")
