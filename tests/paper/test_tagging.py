"""Every document is tagged for screen readers."""

import shutil
import subprocess

import pytest

from tests.paper.documents import DOCUMENTS, prepared
from tests.pdf import Pdf


def roles(node):
    """Each element's role and text alternative, in reading order."""
    node = node.get_object()
    if isinstance(node, list):
        for child in node:
            yield from roles(child)
    elif isinstance(node, dict) and "/S" in node:
        yield node["/S"][1:], node.get("/Alt")
        if "/K" in node:
            yield from roles(node["/K"])


@pytest.mark.parametrize("document", ["class set", "standings", "practice"])
def test_tables_are_tables_and_boards_are_described(run, tmp_path, document):
    more = ["--teacher"] * (document == "standings")
    assert run(*prepared(run, tmp_path, document), *more, "-o", "a.pdf").exit_code == 0
    found = list(roles(Pdf("a.pdf").reader.root_object["/StructTreeRoot"]["/K"]))
    kinds = [role for role, _ in found]
    assert "H1" in kinds and all(text for role, text in found if role == "Figure")
    assert document == "practice" or {"Table", "TR", "TH", "TD"} <= set(kinds)
    assert document == "standings" or any("dots" in (text or "") for _, text in found)


@pytest.mark.app
def test_verapdf_accepts_every_document_as_pdf_ua_1(run, tmp_path, monkeypatch):
    verapdf = shutil.which("verapdf") or pytest.skip("needs veraPDF")
    paths = []
    for document in DOCUMENTS:
        for flags in [], ["--large-print", "--duplex", "--lang", "de"]:
            folder = tmp_path / f"{document} {len(flags)}"
            folder.mkdir()
            monkeypatch.chdir(folder)
            result = run(*prepared(run, folder, document), *flags, "-o", "a.pdf")
            assert result.exit_code == 0, result.stderr
            paths.append(folder / "a.pdf")
    command = [verapdf, "-f", "ua1", "--format", "text", "-v", *paths]
    report = subprocess.run(command, capture_output=True, text=True).stdout
    assert report.count("PASS ") == len(paths), report
