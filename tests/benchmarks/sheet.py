"""``python -m tests.benchmarks.sheet``: one sheet beside importing its libraries, and piles."""

import sys

from tests.benchmarks.timing import PRINTABLES, compare

if __name__ == "__main__":
    imports = [sys.executable, "-c", "import reportlab.pdfgen.canvas, click, pypdf"]
    sheet = [*PRINTABLES, "sheet", "-o", "-"]
    piles = {f"{copies:,} copies": [*sheet, "--copies", copies] for copies in (2_000, 20_000)}
    practice = [*PRINTABLES, "practice", "--times", "2-12", "--copies", 300, "-o", "-"]
    costs = compare({"sheet": sheet, "imports": imports, "practice": practice, **piles}, runs=7)
    print(f"300 practice boards: {costs['practice'].cpu / costs['sheet'].cpu:.1f} sheets")
    print(f"ratio {costs['sheet'].wall / costs['imports'].wall:.2f}")
    print(f"2,000 copies: {costs['2,000 copies'].cpu / costs['sheet'].cpu:.1f} sheets")
    print(f"20,000 copies: {costs['20,000 copies'].megabytes:.0f} MB")
