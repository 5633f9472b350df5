"""``python -m tests.benchmarks.sheet``: the default sheet, beside importing its libraries."""

import sys

from tests.benchmarks.timing import PRINTABLES, compare

if __name__ == "__main__":
    imports = [sys.executable, "-c", "import reportlab.pdfgen.canvas, click, pypdf"]
    costs = compare({"sheet": [*PRINTABLES, "sheet", "-o", "-"], "imports": imports}, runs=21)
    print(f"ratio {costs['sheet'].wall / costs['imports'].wall:.2f} (target: under 2)")
