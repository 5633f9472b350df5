"""Windows' ways with arguments and streams, simulated."""

import errno
import io
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import click
import pytest

from printables.cli import COMMANDS, main, windows
from tests.pdf import Pdf
from tests.support import SMALL_GAME


@pytest.fixture(autouse=True)
def on_windows(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(windows, "IN_USE", True)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    for name in ("HOME", "USERPROFILE", "CLASS"):
        monkeypatch.setenv(name, str(tmp_path / "6 [b]"))
    Path("6 [b]").mkdir()
    for name in ("one", "two"):
        Path(f"6 [b]/{name}.txt").write_text(SMALL_GAME, "utf-8")
    Path("class.txt").write_text("Łucja\nZoë\n", "utf-8")


def status(*args):
    with pytest.raises(SystemExit) as stop:
        main(args or None, "printables")
    return stop.value.code


def test_text_is_not_expanded(monkeypatch):
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["", "sheet", "--title", "pa$$word $CLASS", "--player", "c*"])
    assert status() == 0
    text = Pdf(Path("dots-and-boxes.pdf")).text(0)
    assert "pa$$word $CLASS" in text and "c*" in text


@pytest.mark.parametrize("folder", ["~", "%CLASS%", "$CLASS", "${CLASS}", "6 [b]", "6*"])
def test_paths_are_expanded_on_windows_alone(run, monkeypatch, folder):
    assert "2 games" in run("score", f"{folder}/*.txt").stdout
    monkeypatch.setattr(windows, "IN_USE", False)
    assert run("score", f"{folder}/*.txt").exit_code == 2


def test_a_file_of_the_literal_name_wins(run):
    Path("%CLASS%").write_text("Ann\nBen\n", "utf-8")
    assert "Ann" in run("batch", "%CLASS%", "--dry-run").stdout


def test_one_file_where_only_one_will_do(run):
    assert "Zoë" in run("batch", "cl*.txt", "--dry-run").stdout
    result = run("batch", "~/*.txt")
    assert result.exit_code == 2 and "matches 2 files" in result.stderr


def test_an_output_takes_variables_but_no_wildcards(run):
    Path("a1.html").write_bytes(b"earlier")
    for name in ("a[1].html", "%CLASS%/pa$$word.html"):
        run("web", "-o", name)
    assert Path("a[1].html").exists() and Path("6 [b]/pa$$word.html").exists()
    assert Path("a1.html").read_bytes() == b"earlier"


@pytest.mark.parametrize("name", COMMANDS)
def test_every_path_and_nothing_else_is_expanded(name):
    expanders = (windows.INPUT_PATH["callback"], windows.OUTPUT_PATH["callback"])
    for each in main.get_command(click.Context(main), name).params:
        assert isinstance(each.type, click.Path) == (each.callback in expanders), each.name


@pytest.mark.parametrize(("chosen", "wanted"), [("", "Łucja".encode()), ("cp1252", rb"\u0141ucja")])
def test_redirected_output_is_utf_8_unless_chosen(monkeypatch, chosen, wanted):
    monkeypatch.setenv("PYTHONIOENCODING", chosen)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written := io.BytesIO(), "cp1252"))
    assert status("batch", "class.txt", "--dry-run") == 0
    assert wanted in written.getvalue()


@pytest.mark.parametrize("is_windows", [True, False])
def test_a_closed_pipe_arrives_as_einval(capsys, monkeypatch, is_windows):
    class Pipe(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(windows, "IN_USE", is_windows)
    with Pipe(Path("pipe").open("wb"), "utf-8") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        assert status("score", "--moves", SMALL_GAME) == 2
    assert ("Invalid argument" in capsys.readouterr().err) != is_windows
