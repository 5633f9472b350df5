"""Results to standard output and notes to standard error, safely on any console.

Any of the three standard streams may be closed or redirected.
"""

import io
import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, TextIO

import click

from printables.cli import windows
from printables.notes import Note
from printables.progress import OnProgress, Progress, unwatched
from printables.text import printable

_BAR = 36


@lru_cache(maxsize=1)
def _takes_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR")


def say(text: str = "", colour: str | None = None) -> None:
    text = printable(text)
    if colour and _takes_colour(sys.stdout):
        click.secho(text, fg=colour)
    else:
        sys.stdout.write(text + "\n")


def note(text: str) -> None:
    try:
        sys.stderr.write(printable(text) + "\n")
    except OSError:  # There is nowhere left to say so, and the work itself can go on.
        abandon(sys.stderr)


def show(notes: Iterable[Note]) -> None:
    for kind, text in notes:
        note(text if kind == "report" else f"{kind.capitalize()}: {text}")


def ask(question: str) -> str | None:
    """Ask a question. Returns the answer, or None at the end of the input."""
    click.echo(printable(question), nl=False, err=True)
    answer = sys.stdin.readline()
    return answer.strip() if answer else None


def say_json(data: Mapping[str, Any]) -> None:
    import json

    sys.stdout.write(json.dumps(dict(data)) + "\n")


@contextmanager
def progress() -> Iterator[OnProgress]:
    """Show one line that changes as the work goes on, and rub it out at the end."""
    shown = 0

    def draw(text: str) -> None:
        nonlocal shown
        click.echo(f"\r{text:<{shown}}\r", nl=False, err=True)
        shown = len(text)

    try:
        yield (lambda step: draw(_progress_line(step))) if sys.stderr.isatty() else unwatched
    finally:
        if shown:
            draw("")


def _progress_line(step: Progress) -> str:
    if not step.total:
        return f"{step.label} {step.done:,}"
    bar = "#" * (_BAR * step.done // step.total)
    return f"{step.label}  [{bar:-<{_BAR}}]  {step.done / step.total:.0%}"


def width(text: str) -> int:
    """The text's width in a terminal's cells: accents take none, and Chinese characters two."""
    if text.isascii():
        return len(text)
    spacing = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in spacing)


def say_table(rows: Sequence[Sequence[str]], align: str) -> None:
    """Print rows in columns. ``align`` has a < or > for each column."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = []
        for cell, room, side in zip(row, widths, align, strict=True):
            padding = " " * (room - width(cell))
            cells.append(cell + padding if side == "<" else padding + cell)
        say("  ".join(cells).rstrip())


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
    """Discard a stream's output. What is buffered would fail again, with a traceback, at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def input_is_piped() -> bool:
    return sys.stdin is not None and not sys.stdin.isatty()


def input_is_a_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()
