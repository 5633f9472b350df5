"""Any two options, on any document, make clean pages or are refused with advice that works."""

import random
import re
from itertools import combinations

import pytest

from tests.paper.documents import DOCUMENTS, flags_of, prepared
from tests.paper.test_layouts import check_page
from tests.pdf import Pdf
from tests.support import sampled

VALUES = {
    "--size": ["2", "5x4", "page"],
    "--shape": ["rocket", "X.X/XXX"],
    "--players": ["3", "4"],
    "--title": ["Year 4 Kingfishers' end-of-term championship"],
    "--junior": [None],
    "--no-rules": [None],
    "--record": [None],
    "--number-lines": [None],
    "--per-page": ["2", "4"],
    "--one-page": [None],
    "--paper": ["letter", "a5", "a3"],
    "--lang": ["de", "fr", "es"],
    "--large-print": [None],
    "--duplex": [None],
}
PRINT = {"--paper", "--lang", "--wording", "--font", "--large-print", "--duplex"}
PAGE = {
    "--title",
    "--junior",
    "--no-rules",
    "--record",
    "--number-lines",
    "--per-page",
    "--one-page",
}


def pairs():
    for document in DOCUMENTS:
        taken = flags_of(document)
        if document in ("review", "puzzles"):  # Their size is that of a game, and not a choice.
            taken -= {"--size", "--shape", "--players"}
        for first, second in combinations([flag for flag in VALUES if flag in taken], 2):
            yield document, first, second


def advised(options, message):
    """The options, changed as a refusal says."""
    options = dict(options)
    if advice := re.search(r"It fits (.*?)\.(?: |$)", message):
        added, *dropped = advice[1].replace("as the only board", "without --shape").split("without")
        options |= re.findall(r"(--[\w-]+) (\w+)", added)
        for flag in re.findall(r"--[\w-]+", " ".join(dropped)):
            options.pop(flag, None)
    else:  # The two cannot go together, so the message names one to give up.
        del options[[flag for flag in options if flag in message][-1]]
    return options


@pytest.mark.parametrize("document", DOCUMENTS)
def test_each_document_takes_its_groups_whole(document):
    boards = document in ("sheet", "practice", "dice", "class set")
    assert flags_of(document) >= (PRINT | PAGE | {"--size"} if boards else PRINT)


@pytest.mark.parametrize(("document", "first", "second"), sampled(pairs(), 20))
def test_a_pair_of_options(run, tmp_path, document, first, second):
    chance = random.Random(document + first + second)
    options = {flag: chance.choice(VALUES[flag]) for flag in (first, second)}
    command = prepared(run, tmp_path, document)

    def printed():
        words = [word for pair in options.items() for word in pair if word]
        return run(*command, *words, "-o", "a.pdf")

    if (result := printed()).exit_code:
        assert result.exit_code == 2 and not (tmp_path / "a.pdf").exists()
        options = advised(options, " ".join(result.stderr.split()))
        assert (again := printed()).exit_code == 0, (result.stderr, again.stderr)
    pdf = Pdf("a.pdf")
    pages = [page for page in range(len(pdf)) if pdf.text(page)]
    assert len(pages) == len(pdf) or "--duplex" in options
    pictures = "--shape" in options or document not in ("sheet", "practice", "dice", "class set")
    for page in {*pages[:3], pages[-1]}:
        check_page(pdf, page, 18 if "--large-print" in options else 8, pictures)
