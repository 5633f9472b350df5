"""The three standard streams, any of which may be closed or redirected."""

import io
import os
import sys
from typing import TextIO

from printables.cli import windows


def prepare() -> None:
    if sys.stdout is None:
        sys.stdout = _nowhere(os.O_RDONLY)  # Writes fail, so only a run that needs it is stopped.
    if sys.stderr is None:
        sys.stderr = _nowhere(os.O_WRONLY)
    chosen = os.environ.get("PYTHONIOENCODING", "").partition(":")[0]
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives files and pipes an old code page, which lacks most letters.
            in_code_page = windows.IN_USE and not chosen and not stream.isatty()
            # A console that lacks a letter shows its code instead of stopping the run.
            stream.reconfigure(
                encoding="utf-8" if in_code_page else None, errors="backslashreplace"
            )


def _nowhere(access: int) -> TextIO:
    return open(os.open(os.devnull, access), "w", encoding="utf-8", closefd=False)


def abandon(stream: TextIO) -> None:
    """What is still buffered would fail again, with a traceback, as Python exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def input_is_piped() -> bool:
    return sys.stdin is not None and not sys.stdin.isatty()


def input_is_a_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()
