"""``python -m tests.benchmarks.word_list``: 1,000 entries from a workbook, beside the sheet."""

import tempfile
from pathlib import Path

import openpyxl

from tests.benchmarks.timing import PRINTABLES, compare

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        book, text, rows = openpyxl.Workbook(), Path(folder, "a.csv"), range(1000)
        for n in rows:
            book.active.append([f"word{n}", n / 4])
        book.save(Path(folder, "a.xlsx"))
        text.write_text("".join(f"word{n},{n / 4}\n" for n in rows))
        practice = [*PRINTABLES, "practice", "-o", "-"]
        commands = {
            name: [*practice, "--words", Path(folder, name)] for name in ("a.xlsx", "a.csv")
        }
        commands |= {"facts": [*practice, "--times", 7], "sheet": [*PRINTABLES, "sheet", "-o", "-"]}
        costs = compare(commands, 7)
    for name in "a.xlsx", "a.csv":
        reading = costs[name].cpu - costs["facts"].cpu
        print(f"reading {name}: {reading / costs['sheet'].cpu:.2f} sheets")
