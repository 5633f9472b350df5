"""Runs a job on the tournament file, and shows the round that it leaves."""

import os
from collections.abc import Callable

import click

from printables.cli import terminal
from printables.cli.files import Files
from printables.cli.windows import INPUT_PATH
from printables.errors import InputError
from printables.formats.file import File
from printables.jobs.outcome import Outcome
from printables.jobs.tournament.settings import Front
from printables.jobs.tournament.state import State
from printables.paper.model.options import paper_named
from printables.system.fonts import installed_fonts

file_argument = click.argument("name", metavar="FILE", **INPUT_PATH)


def with_front(files: Files, name: str, job: Callable[[Front], Outcome[State]]) -> Outcome[State]:
    if name == "-":
        raise click.UsageError("A tournament is kept in a file. Give it a name, like club.json.")

    def font(path: str) -> File | None:
        return files.read_font(path) if os.path.isfile(path) else None  # noqa: PTH113 (never raises)

    return files.run(lambda: job(Front(files.existing, font, installed_fonts, files.on_progress)))


def run(files: Files, name: str, job: Callable[[File, Front], Outcome[State]]) -> Outcome[State]:
    """If another run changes the file meanwhile, the job is done again on what that left."""

    def on_file(front: Front) -> Outcome[State]:
        if (data := front.existing(name)) is None:
            raise InputError(
                f"There is no file {name}. Check its name and folder, or begin with tournament new."
            )
        return job(File(name, data), front)

    return with_front(files, name, on_file)


def announce(outcome: Outcome[State]) -> None:
    """The PDF, if there is one, and the results file beside it."""
    paper = paper_named(outcome.result.tournament.settings.paper).name
    for name, data in outcome.files.items():
        if data.startswith(b"%PDF-"):
            what = "the PDF" if name == "-" else name
            terminal.note(f"Wrote {what} for {paper} paper. Print it at Actual size.")
        elif name.endswith("-results.csv"):
            terminal.note(f"Wrote {name}, in case you would rather type scores in a spreadsheet.")
