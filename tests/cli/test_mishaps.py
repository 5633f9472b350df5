"""What goes wrong round a run, tried on real processes."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.pdf import Pdf
from tests.support import ROSTERS, SMALL_GAME

COMMAND = [sys.executable, "-m", "printables"]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's devices and limits")


@pytest.fixture
def earlier(tmp_path, monkeypatch):
    """A file from an earlier run, which must be all that is there afterwards."""
    monkeypatch.chdir(tmp_path)
    Path("a.pdf").write_bytes(b"%PDF-old")
    yield
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a.pdf": b"%PDF-old"}


def failed(*args, **options):
    done = subprocess.run([*COMMAND, *args], stderr=subprocess.PIPE, text=True, **options)
    assert done.returncode == 2 and "Traceback" not in done.stderr and "ignored" not in done.stderr
    return done.stderr


@linux_only
def test_ctrl_c(earlier):
    def as_in_a_terminal():
        """A background job ignores Ctrl-C, and its children inherit that."""
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})

    roster = "\n".join(f"Pupil {number}" for number in range(19_000))
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [*COMMAND, "batch", "-", "-o", "a.pdf"]
    with subprocess.Popen(command, preexec_fn=as_in_a_terminal, **pipes) as process:
        process.stdin.write(roster)  # More than a pipe holds, so the command is under way.
        process.stdin.close()
        process.send_signal(signal.SIGINT)
        assert process.stderr.read().strip() == "Stopped. No file was left half written."
    assert process.returncode == 130


@linux_only
def test_a_write_that_fails_halfway(earlier):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))

    roster = ROSTERS / "typed_no_header.txt"
    assert "Cannot write a.pdf" in failed("batch", roster, "-o", "a.pdf", preexec_fn=limit)


@linux_only
@pytest.mark.parametrize(
    "args", [["sheet", "-o", "-"], ["score", "--moves", SMALL_GAME], ["--help"]]
)
def test_a_full_disk_or_a_closed_pipe_on_standard_output(earlier, args):
    with Path("/dev/full").open("wb") as full:
        assert "No space left" in failed(*args, stdout=full)
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, *args], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert done.returncode and not done.stderr


def test_a_results_file_held_open_leaves_the_pdf_alone(run, monkeypatch):
    run("batch", ROSTERS / "class_27.csv", "-o", "a.pdf")
    before, usual = Path("a.pdf").read_bytes(), Path.open

    def locked(path, mode="r", *args, **options):
        if path.suffix == ".csv" and mode == "r+b":
            raise PermissionError(13, "As Windows says while Excel has it")
        return usual(path, mode, *args, **options)

    monkeypatch.setattr(Path, "open", locked)
    result = run("batch", ROSTERS / "class_27.csv", "-o", "a.pdf", "--seed", 1)
    assert result.exit_code == 2 and "open in another program" in result.stderr
    assert Path("a.pdf").read_bytes() == before


def test_spaces_and_accents_in_paths_on_an_old_console(tmp_path):
    (folder := tmp_path / "Élèves de 6ᵉ").mkdir()
    (folder / "la classe.txt").write_text("Łucja\nZoë\n", "utf-8")
    command = [*COMMAND, "batch", folder / "la classe.txt", "-o", folder / "semaine n° 1.pdf"]
    # Any file opened without an encoding becomes an error.
    strict = {"PYTHONWARNDEFAULTENCODING": "1", "PYTHONWARNINGS": "error:::printables"}
    subprocess.run(command, env=os.environ | strict | {"PYTHONIOENCODING": "cp437"}, check=True)
    assert "Łucja" in Pdf(folder / "semaine n° 1.pdf").text(1)
    assert (folder / "semaine n° 1-results.csv").exists()
