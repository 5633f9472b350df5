"""Results to standard output and notes to standard error, safely on any console."""

import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import click

from printables.cli import streams
from printables.notes import Note
from printables.progress import OnProgress, Progress, unwatched
from printables.text import printable

_BAR = 36


def say(text: str = "", colour: str | None = None) -> None:
    text = printable(text)
    if colour and sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        click.secho(text, fg=colour)
    else:
        sys.stdout.write(text + "\n")


def note(text: str) -> None:
    try:
        sys.stderr.write(printable(text) + "\n")
    except OSError:  # There is nowhere left to say so, and the work itself can go on.
        streams.abandon(sys.stderr)


def show(notes: Iterable[Note]) -> None:
    for kind, text in notes:
        note(text if kind == "report" else f"{kind.capitalize()}: {text}")


def ask(question: str) -> str | None:
    """The answer, or None at the end of the input."""
    click.echo(printable(question), nl=False, err=True)
    answer = sys.stdin.readline()
    return answer.strip() if answer else None


def say_json(data: Mapping[str, Any]) -> None:
    import json

    sys.stdout.write(json.dumps(dict(data)) + "\n")


@contextmanager
def progress() -> Iterator[OnProgress]:
    """One line that changes as the work goes on, and is rubbed out at the end."""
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
    """In a terminal's cells: accents take none, and Chinese characters two."""
    if text.isascii():
        return len(text)
    spacing = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in spacing)


def say_table(rows: Sequence[Sequence[str]], align: str) -> None:
    """``align`` has a < or > for each column."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = []
        for cell, room, side in zip(row, widths, align, strict=True):
            padding = " " * (room - width(cell))
            cells.append(cell + padding if side == "<" else padding + cell)
        say("  ".join(cells).rstrip())
