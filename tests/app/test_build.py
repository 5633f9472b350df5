"""What ``printables app`` writes, replaces and removes. A few bytes stand in for the runtime."""

import gzip
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

import pytest

from printables.errors import PrintablesError
from printables.formats.archive import gzipped
from printables.web import app_page

VIEW = {"view.js": gzipped(b"")}


@pytest.fixture(autouse=True)
def parts(monkeypatch):
    parts = {"one.zip": b"one", "two.zip": b"two", **VIEW}
    monkeypatch.setattr("printables.system.runtime.runtime", lambda on_progress: parts)
    return parts


def contents(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_one_file_allows_only_its_own_script_and_has_its_parts_last(run):
    assert run("app").exit_code == 0
    page = Path("printables.html").read_text("utf-8")
    policy = re.search(r'Content-Security-Policy" content="(.*?)"', page)[1]
    [script] = re.findall(r"<script>(.*?)</script>", page, re.DOTALL)
    assert b64encode(sha256(script.encode()).digest()).decode() in policy
    assert "connect-src 'none'" in policy and "unsafe-inline" not in policy
    assert page.index(script) < page.index('data-part="one.zip">b25l<')
    assert run("app", "-o", "-").stdout_bytes == page.encode()


def test_a_parts_header_names_no_time_and_no_system():
    part = gzipped(b"one")
    assert part[:10].hex(" ") == "1f 8b 08 00 00 00 00 00 00 ff"  # RFC 1952, section 2.3.1.
    assert gzip.decompress(part) == b"one"


def test_the_first_screens_data_stays_text():
    page = app_page.one_file(VIEW, {"title": "</script><b>"})
    assert b"<b>" not in page.split(b'id="first">')[1][:40]


@pytest.mark.parametrize("output", ["app.html", "APP.HTM", "site"])
def test_a_later_build_replaces_an_earlier_one(run, parts, output):
    run("app", "-o", output)
    before = contents()
    parts["two.zip"] = b"changed"
    assert run("app", "-o", output).exit_code == 0
    assert len(contents()) == len(before) and contents() != before


def test_only_our_own_stale_parts_are_removed(run, parts):
    run("app", "-o", "site")
    theirs = [Path("site", name) for name in ("CNAME", "printables-0123456789abcdef.bin")]
    for path in theirs:
        path.write_bytes(b"theirs")
    del parts["two.zip"]
    assert run("app", "-o", "site").exit_code == 0
    kept = list(contents().values())
    assert kept.count(b"theirs") == 2 and b"one" in kept and b"two" not in kept


@pytest.mark.parametrize(
    ("output", "edited"),
    [("app.html", "app.html"), ("site", "site/index.html"), ("site", "site/service_worker.js")],
)
def test_an_edited_file_is_never_replaced(run, parts, output, edited):
    run("app", "-o", output)
    Path(edited).write_bytes(Path(edited).read_bytes().replace(b"\n", b"\n ", 1))
    before = contents()
    parts["two.zip"] = b"changed"
    result = run("app", "-o", output)
    assert result.exit_code == 2 and f"{Path(edited)} is not the app" in result.stderr
    assert contents() == before


def test_the_game_is_not_replaced(run):
    run("web", "-o", "index.html")
    before = contents()
    assert run("app", "-o", ".").exit_code == 2
    assert contents() == before


def test_a_file_is_not_taken_for_a_folder(run):
    Path("notes.txt").write_text("mine")
    result = run("app", "-o", "notes.txt")
    assert result.exit_code == 2 and "end the name with .html" in result.stderr
    assert contents() == {Path("notes.txt"): b"mine"}


def test_a_failed_build_leaves_no_folder(run, monkeypatch):
    def fail(on_progress):
        raise PrintablesError("No network.")

    monkeypatch.setattr("printables.system.runtime.runtime", fail)
    assert run("app", "-o", "site").exit_code == 2
    assert not Path("site").exists()


def test_a_folder_cannot_be_opened(run):
    assert "--open needs one file" in run("app", "-o", "site", "--open").stderr
