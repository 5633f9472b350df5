"""Writes a job's files, shows its notes, and exits with its status."""

from typing import NoReturn

import click

from printables.cli import terminal
from printables.cli.files import Files
from printables.jobs.outcome import Outcome


def deliver(outcome: Outcome[object], files: Files) -> None:
    terminal.show(outcome.notes)
    files.write(outcome.files)


def finish(outcome: Outcome[object], as_json: bool) -> NoReturn:
    if as_json:
        terminal.say_json(outcome.data)
    click.get_current_context().exit(outcome.status)
