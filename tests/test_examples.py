import runpy

import pytest

from printables import verify
from tests.pdf import Pdf
from tests.support import ROOT

EXAMPLES = ROOT / "examples"
REBUILD = runpy.run_path(str(EXAMPLES / "rebuild.py"))


@pytest.mark.parametrize("name", REBUILD["COMMANDS"])
def test_the_pdfs_are_what_the_code_makes(name, tmp_path):
    """By look and text, as the bytes change with the libraries. Run examples/rebuild.py to mend."""
    REBUILD["build"](name, tmp_path)
    kept, fresh = Pdf(EXAMPLES / name), Pdf(tmp_path / name)
    assert len(kept) == len(fresh)
    if kept.data == fresh.data:
        return
    for page in range(len(kept)):
        assert kept.text(page) == fresh.text(page)
        assert (kept.ink(page, 2) != fresh.ink(page, 2)).sum() < 20


@pytest.mark.parametrize(
    ("name", "verdicts"),
    [
        ("game.txt", ["verified"]),
        ("game-6x6.txt", ["verified"]),
        ("slip.txt", ["illegal"]),
        ("faults.txt", ["illegal", "unfinished", "mismatch", "mismatch"]),
    ],
)
def test_the_records(name, verdicts):
    assert [game.verdict for game in verify((EXAMPLES / name).read_text("utf-8"))] == verdicts
