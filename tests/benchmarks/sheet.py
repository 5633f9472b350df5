"""``python -m tests.benchmarks.sheet``: one sheet beside importing its libraries, and piles."""

import sys

from tests.benchmarks.timing import PRINTABLES, compare

if __name__ == "__main__":
    imports = [sys.executable, "-c", "import reportlab.pdfgen.canvas, click, pypdf"]
    sheet = [*PRINTABLES, "sheet", "-o", "-"]
    piles = {f"{copies:,} copies": [*sheet, "--copies", copies] for copies in (2_000, 20_000)}
    costs = compare({"sheet": sheet, "imports": imports, **piles}, runs=7)
    print(f"ratio {costs['sheet'].wall / costs['imports'].wall:.2f} (target: under 2)")
    print(f"2,000 copies: {costs['2,000 copies'].cpu / costs['sheet'].cpu:.1f} sheets (target: 3)")
    print(f"20,000 copies: {costs['20,000 copies'].megabytes:.0f} MB (target: 300)")
