"""Results to standard output and notes to standard error, safely on any console."""

import io
import json
import os
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import click

from printables.text import printable

T = TypeVar("T")


def prepare() -> None:
    """A console that lacks a letter shows its code instead of stopping the run."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(text: str = "", colour: str | None = None) -> None:
    text = printable(text)
    if colour and sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        click.secho(text, fg=colour)
    else:
        sys.stdout.write(text + "\n")


def note(text: str) -> None:
    sys.stderr.write(printable(text) + "\n")


def note_some(lines: Sequence[str], most: int) -> None:
    for line in lines[:most]:
        note(line)
    if len(lines) > most:
        note(f"... and {len(lines) - most:,} more.")


def say_json(**fields: Any) -> None:
    sys.stdout.write(json.dumps({"version": 1, **fields}) + "\n")


def progress(items: Iterable[T], length: int, label: str) -> Iterator[T]:
    if not sys.stderr.isatty():
        yield from items
        return
    steps = max(1, length // 200)
    with click.progressbar(items, length, label, file=sys.stderr, update_min_steps=steps) as bar:
        yield from bar


@contextmanager
def status(label: str) -> Iterator[Callable[[int], object]]:
    """For work of unknown length: one line with a number that changes, rubbed out at the end."""
    if not sys.stderr.isatty():
        yield int
        return
    try:
        yield lambda number: click.echo(f"\r{label} {number:<5}", nl=False, err=True)
    finally:
        click.echo(f"\r{' ' * (len(label) + 6)}\r", nl=False, err=True)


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
