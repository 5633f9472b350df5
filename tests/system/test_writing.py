"""All or none, whatever fails, stops the run, or runs beside it."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from printables import OutputError
from printables.cli.files import Files
from printables.jobs.outcome import Outcome
from printables.notes import report
from printables.system import writing
from printables.system.writing import Changed, write_files

STOPPED = """
import os, signal, sys
from pathlib import Path
from printables.system.writing import write_files
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
usual = getattr(os, sys.argv[1])
def stopped(*args):
    usual(*args)
    signal.raise_signal(int(sys.argv[2]))
setattr(os, sys.argv[1], stopped)
write_files({Path("a"): b"new", Path("b"): b"new"})
"""
COUNTER = """
import sys
from printables.cli.files import Files
from printables.jobs.outcome import Outcome
files = Files()
def job():
    return Outcome(None, {n: b"%d" % (int(files.existing(n) or 0) + 1) for n in sys.argv[1:]})
print(flush=True)
sys.stdin.read()
for _ in range(15):
    files.run(job)
"""
HOLDER = """
import sys
from printables.system.writing import locked
with locked():
    print(flush=True)
    sys.stdin.read()
"""
TWO_USERS = """
import os, tempfile
from pathlib import Path
from printables.system.writing import write_files
tempfile.tempdir = os.getcwd()
write_files({Path("0"): b"new"})
for user in (60001, 60002):
    if not os.fork():
        os.setuid(user)
        write_files({Path(str(user)): b"new"})
        os._exit(0)
    assert os.wait()[1] == 0
"""
A, B = Path("a"), Path("b")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, tmp_path_factory, monkeypatch):
    """With a lock of its own, so that no other test waits for these."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path_factory.mktemp("lock")))
    monkeypatch.setattr(tempfile, "tempdir", os.environ["TMPDIR"])


def folder():
    return {path: path.read_bytes() for path in Path().iterdir()}


def started(script, *args):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", script, *args], **pipes)


@pytest.mark.parametrize("before", [{}, {A: b"old a", B: b"old b"}])
def test_the_first_file_is_put_back_if_the_second_fails(monkeypatch, before):
    write_files(before)
    usual = Path.replace

    def replace(path, target):
        if target.name == "b":
            raise PermissionError(13, "Denied")
        return usual(path, target)

    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(OutputError, match="Cannot write b"):
        write_files({A: b"new", B: b"new"})
    assert folder() == before


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_stop_leaves_the_folder_as_it_was(name, step):
    write_files(before := {A: b"old a", B: b"old b"})
    number = int(getattr(signal, name))
    done = subprocess.run([sys.executable, "-c", STOPPED, step, str(number)], capture_output=True)
    assert done.returncode == -number and folder() == before


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_later_run_clears_what_a_killed_one_left(step):
    write_files({A: b"old a"})
    subprocess.run([sys.executable, "-c", STOPPED, step, str(int(signal.SIGKILL))])
    assert list(Path().glob(".*")) and A.read_bytes() == b"old a"  # New files go in first.
    write_files({B: b"later"})
    assert folder() == {A: b"old a", B: b"later"}


def test_a_draft_from_elsewhere_is_cleared_only_once_it_is_old():
    live, dead = Path(".printables-0123456789ab.tmp"), Path(".printables-ba9876543210.tmp")
    others = [Path(".printables-notes.tmp"), Path(".printables-0123456789ab.old.tmp")]
    for path in (live, dead, *others):
        path.write_bytes(b"draft")
    for path in (dead, *others):
        os.utime(path, (0, time.time() - 25 * 60 * 60))
    write_files({A: b"new"})
    assert set(folder()) == {A, live, *others}


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid(), reason="only root can be two users")
def test_two_users_can_both_write():
    with tempfile.TemporaryDirectory(dir="/tmp") as shared:
        Path(shared).chmod(0o1777)
        subprocess.run([sys.executable, "-c", TWO_USERS], cwd=shared, check=True)
        assert [Path(shared, name).stat().st_uid for name in ("60001", "60002")] == [60001, 60002]


def test_nothing_is_written_if_a_file_has_appeared():
    files = Files()
    assert files.existing("b") is None
    B.write_bytes(b"theirs")
    with pytest.raises(Changed):
        files.write({"a": b"ours"})
    assert folder() == {B: b"theirs"}


def test_a_job_runs_again_and_only_its_last_notes_are_shown(capsys):
    files = Files()

    def job():
        seen = files.existing("a")
        A.write_bytes(b"theirs")
        return Outcome(seen, {"b": b"ours"}, notes=[report(f"Saw {seen}")])

    assert files.run(job).result == b"theirs"
    assert capsys.readouterr().err == "Saw b'theirs'\n"


def test_a_file_that_never_settles_ends_in_an_error():
    files = Files()

    def job():
        A.write_bytes((files.existing("a") or b"") + b"x")
        return Outcome(None)

    with pytest.raises(OutputError, match="keeps changing a"):
        files.run(job)


def test_overlapping_runs_lose_no_change(tmp_path, tmp_path_factory):
    places = [Path(), tmp_path, Path("..", tmp_path.name)]
    if sys.platform != "win32":  # There, a link needs a privilege.
        places.append(links := tmp_path_factory.mktemp("links"))
        for name in "ab":
            (links / name).symlink_to(tmp_path / name)
    runs = [started(COUNTER, place / A, place / B) for place in places]
    for each in runs:
        each.stdout.readline()
    for each in runs:
        each.stdin.close()
    for each in runs:
        with each:
            assert each.wait() == 0
    assert folder() == dict.fromkeys([A, B], b"%d" % (15 * len(runs)))


def test_the_lock_ends_with_its_process(monkeypatch):
    with started(HOLDER) as holder:
        holder.stdout.readline()
        with monkeypatch.context() as patch, pytest.raises(OutputError, match="Another run"):
            patch.setattr(writing, "PATIENCE", 0)
            write_files({A: b"new"})
        holder.kill()
    write_files({A: b"new"})
    assert folder() == {A: b"new"}


def test_a_lock_that_cannot_be_made_stops_only_a_run_that_writes_files():
    writing._lock_path().mkdir()
    write_files({})
    with pytest.raises(OutputError, match="Set TMPDIR"):
        write_files({A: b"new"})
    assert folder() == {}


@pytest.mark.parametrize(
    ("code", "refusals", "written"),
    [(5, 3, True), (32, 3, True), (32, 99, False), (19, 1, False)],
)
def test_a_file_that_windows_holds_is_tried_again_briefly(monkeypatch, code, refusals, written):
    write_files({A: b"old"})
    usual, pauses = Path.replace, []

    def replace(path, target):
        if len(pauses) < refusals:
            error = PermissionError(13, "Denied")
            error.winerror = code
            raise error
        return usual(path, target)

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(time, "sleep", pauses.append)
    if written:
        write_files({A: b"new"})
    else:
        with pytest.raises(OutputError, match="open in another program"):
            write_files({A: b"new"})
    assert folder() == {A: b"new" if written else b"old"} and sum(pauses) < 2
