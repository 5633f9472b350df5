"""Ends a command with its job's JSON and status."""

from typing import NoReturn

import click

from printables.cli import terminal
from printables.jobs.outcome import Outcome


def finish(outcome: Outcome[object], as_json: bool) -> NoReturn:
    if as_json:
        terminal.say_json(outcome.data)
    click.get_current_context().exit(outcome.status)
