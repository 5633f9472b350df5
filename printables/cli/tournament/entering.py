"""``printables tournament enter``"""

from collections.abc import Callable, Sequence
from dataclasses import replace as replaced

import click

from printables.classroom.tournament.entry import score_text
from printables.cli import terminal
from printables.cli.files import Files, encoding_option, finish, pass_files
from printables.cli.options import json_option
from printables.cli.tournament.running import file_argument, run
from printables.cli.windows import INPUT_PATH
from printables.formats.file import File
from printables.jobs.outcome import Outcome
from printables.jobs.tournament.entering import enter_results
from printables.jobs.tournament.settings import Front
from printables.jobs.tournament.state import State


@click.command(
    epilog="""\b
Examples:
  printables tournament enter club.json
  printables tournament enter club.json --game R1-T1-A=5 --game R1-T1-B=20-16
  printables tournament enter club.json round-1-results.csv"""
)
@file_argument
@click.argument("results", nargs=-1, metavar="[RESULTS]...", **INPUT_PATH)
@click.option(
    "--game",
    multiple=True,
    metavar="ID=SCORE",
    help="5 for the first player's boxes, or 5-4, or F-W for a forfeit. Repeatable.",
)
@click.option("--replace", is_flag=True, help="Correct results that were entered before.")
@encoding_option
@json_option
@pass_files
def enter(
    files: Files,
    name: str,
    results: tuple[str, ...],
    game: tuple[str, ...],
    replace: bool,
    as_json: bool,
) -> None:
    """Enter scores. With none given, it asks game by game.

    A faulty result is named and left out, with exit code 1. The others are kept.
    """

    def submit(typed: Sequence[str], *, quietly: bool = False) -> Outcome[State]:
        def job(file: File, _: Front) -> Outcome[State]:
            outcome = enter_results(
                file, list(map(files.read, results)), typed=typed, replace=replace
            )
            # The last note counts the games that are left, which is not wanted after every one.
            return replaced(outcome, notes=outcome.notes[:-1]) if quietly else outcome

        outcome = run(files, name, job)
        _echo(outcome.result, terminal.note if as_json else terminal.say)
        return outcome

    if not results and not game:
        if not terminal.input_is_a_terminal():
            raise click.UsageError("There is nothing to enter. Give a results file, or --game.")
        _ask(
            submit([], quietly=True).result, lambda typed: not submit([typed], quietly=True).status
        )
    finish(submit(game), as_json)


def _echo(state: State, say: Callable[[str], None]) -> None:
    """Both totals, to be checked against the sheet."""
    for game in state.entered:
        first, second = score_text(game).split("-")
        say(f"{game.id}: {state.names[game.first]} {first} - {second} {state.names[game.second]}")


def _ask(state: State, keep: Callable[[str], bool]) -> None:
    """Each score is saved as it is typed, so stopping loses nothing."""
    waiting = [game for round in state.tournament.rounds[-1:] for game in round.open_games]
    if waiting:
        terminal.note("Type the first player's boxes, or F-W or W-F for a forfeit.")
        terminal.note("Enter alone skips a game, and q stops. Each score is saved at once.")
    for game in waiting:
        first, second = state.names[game.first], state.names[game.second]
        while True:
            answer = terminal.ask(f"{game.id} ({game.size}) {first} v {second}. {first}: ")
            if answer is None or answer.lower() == "q":
                return
            if not answer or keep(f"{game.id}={answer}"):
                break
