"""``python -m tests.benchmarks.batch``: named sheets, beside reportlab, fpdf2 and typst."""

import sys
import tempfile
from pathlib import Path

import pymupdf_fonts

from tests.benchmarks import peers
from tests.benchmarks.timing import PRINTABLES, compare

PEERS = "reportlab", "fpdf2", "typst"
BASELINE = Path(__file__).with_name("plain_reportlab.py")


def batch(pairs, folder):
    roster = folder / f"{pairs}.csv"
    roster.write_text("\n".join(["Name", *map(peers.name, range(2 * pairs))]))
    return [*PRINTABLES, "batch", roster, "--paper", "a4", "-o", folder / f"{pairs}.pdf"]


def main(folder):
    (folder / "regular.ttf").write_bytes(pymupdf_fonts.myfont("figo"))
    (folder / "bold.ttf").write_bytes(pymupdf_fonts.myfont("figbo"))
    commands = {"1,000 sheets": batch(1000, folder), "10,000 sheets": batch(10_000, folder)}
    commands |= {tool: [sys.executable, peers.__file__, tool, 1000, folder] for tool in PEERS}
    commands["reportlab"] = [sys.executable, BASELINE, 1000, folder / "reportlab.pdf"]

    def clear():
        """Otherwise later runs would be reprints, which also check the old results file."""
        for path in (*folder.glob("*.pdf"), *folder.glob("*-results.csv")):
            path.unlink()

    costs = compare(commands, 5, clear)
    ours = costs["1,000 sheets"]
    for tool in PEERS:
        size = (folder / f"{tool}.pdf").stat().st_size / 2000
        ratio = costs[tool].cpu / ours.cpu
        print(f"{tool}: {ratio:.1f}x our CPU, {size:.0f} bytes a page")
    print(f"ours: {(folder / '1000.pdf').stat().st_size / 2000:.0f} bytes a page")
    print(f"10,000 sheets: {costs['10,000 sheets'].wall / ours.wall:.1f}x the time")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
