"""Closed streams, an early Ctrl-C and lazy names, tried on real processes."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.support import ROSTERS, SMALL_GAME

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
MODULE, FUNCTION = PROJECT["project"]["scripts"]["printables"].split(":")
SCRIPT = f"from {MODULE} import {FUNCTION}; {FUNCTION}()"
AS_MODULE = "import runpy; runpy.run_module('printables', run_name='__main__')"
CTRL_C = """
import signal, sys, weakref
def press(*args):
    signal.raise_signal(signal.SIGINT)
def in_a_class():
    type("Owner", (), {"field": type("Field", (), {"__set_name__": press})()})
def in_a_callback():
    weakref.finalize(set(), press)
class Finder:
    def find_spec(name, *rest):
        if name == %r:
            %s()
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Finder)
"""


def python(code, *args):
    return subprocess.run([sys.executable, "-c", code, *args], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("start", "module", "how"),
    [
        (SCRIPT, "click", "press"),
        (AS_MODULE, "printables.errors", "press"),
        (SCRIPT, "printables.cli.web", "press"),
        (SCRIPT, "printables.game", "in_a_class"),
        (SCRIPT, "printables.game", "in_a_callback"),
    ],
)
def test_ctrl_c_during_an_import(start, module, how):
    done = python(CTRL_C % (module, how) + start, "--help")
    assert (done.returncode, done.stderr) == (130, "")


@posix_only
@pytest.mark.parametrize(
    ("closed", "args", "status", "words"),
    [
        ("<&-", ["score"], 2, "no game to read"),
        ("<&-", ["review", "-"], 2, "it is closed"),
        ("<&-", ["batch", "-"], 2, "it is closed"),
        ("<&-", ["score", "--size", "3", "--claim", "5-4"], 0, "5 + 4"),
        ("0>/dev/null", ["batch", "-"], 2, "Cannot read standard input"),
        (">&-", ["--help"], 2, "standard output is closed"),
        (">&-", ["score", "--moves", SMALL_GAME], 2, "standard output is closed"),
        (">&-", ["web", "-o", "-"], 2, "standard output is closed"),
        (">&-", ["web"], 0, "Wrote game.html"),
        ("2>&-", ["score", "--moves", SMALL_GAME], 0, "Verdict"),
        ("2>&-", ["batch", "missing.csv"], 2, ""),
        ("2</dev/null", ["web"], 0, ""),
        ("<&- >&- 2>&-", ["batch", ROSTERS / "class_27.csv"], 0, ""),
    ],
)
def test_a_closed_stream(tmp_path, closed, args, status, words):
    command = ["sh", "-c", f'exec "$@" {closed}', "sh", sys.executable, "-m", "printables", *args]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == status and words in done.stdout + done.stderr
    assert "Traceback" not in done.stderr and "ignored" not in done.stderr


def test_public_names_load_on_first_use():
    done = python("""
import pickle, sys, printables
assert [name for name in sys.modules if name.startswith("printables.")] == []
assert [name for name in dir(printables) if name[0] != "_"] == sorted(printables.__all__)
assert not hasattr(printables, "Dot")
from printables import *
for each in (Board.parse("3x4"), InputError, verify, render_sheet):
    assert pickle.loads(pickle.dumps(each)) == each
""")
    assert done.returncode == 0, done.stderr
