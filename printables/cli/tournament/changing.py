"""The tournament's commands that set it up and alter it: ``new``, ``change`` and ``undo``."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

import click

from printables.classroom.tournament.model import Pairing, Settings
from printables.cli import terminal
from printables.cli.files import Files, check_one_stream, finish, pass_files
from printables.cli.options import F, class_options, json_option, output_option, seed_option
from printables.cli.printing import page_options, scannable_option
from printables.cli.tournament.running import announce, file_argument, run, with_front
from printables.cli.windows import INPUT_PATH
from printables.formats.code_pages import decode
from printables.jobs.tournament.entering import undo_step
from printables.paper.model.options import STANDARD_BOARDS
from printables.system.locale import local_paper
from printables.text import count
from printables.wording import read_wording

# Each option that is kept as a setting, where the two are named differently.
_KEPT_AS = {
    "size": "sizes",
    "font": "fonts",
    "lang": "language",
    "name_column": "name_columns",
    "sheet": "sheets",
}
_SWITCHES = (
    "record",
    "one-page",
    "large-print",
    "scannable",
    "short-names",
    "duplex",
    "title",
    "wording",
    "font",
    "name-column",
    "group-by",
    "sheet",
)


def _given_settings(files: Files) -> dict[str, Any]:
    """Only what was typed, so that a change leaves the other settings alone."""
    context = click.get_current_context()
    settings = {
        kept: list(value) if isinstance(value, tuple) else value
        for name, value in context.params.items()
        if (kept := _KEPT_AS.get(name, name)) in Settings.__dataclass_fields__
        and context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE
    }
    if "wording" in settings:
        read_wording(file := files.read(context.params["wording"]))  # So a fault names its file.
        settings["wording"] = decode(file).text
    if "fonts" in settings:
        settings["fonts"] = [
            str(Path(files.read_font(f).name).resolve()) for f in settings["fonts"]
        ]
    return settings


@click.command(
    epilog="""\b
Examples:
  printables tournament new club.json class.csv --title "Maths club" --one-page
  printables tournament new year6.json school.xlsx --group-by Class
  printables tournament new club.json class.csv --after week1-results.csv"""
)
@file_argument
@click.argument("roster_file", metavar="ROSTER", **INPUT_PATH)
@click.option(
    "--pairing", type=click.Choice(get_args(Pairing), case_sensitive=False), help="[default: swiss]"
)
@click.option(
    "--after",
    multiple=True,
    metavar="RESULTS",
    help="Take over rounds that batch printed. Repeatable.",
    **INPUT_PATH,
)
@click.option("--extra", multiple=True, metavar="NAME", help="Add a player. Repeatable.")
@seed_option
@class_options
@json_option
@scannable_option
@page_options
@pass_files
def new(
    files: Files,
    /,
    name: str,
    roster_file: str,
    after: tuple[str, ...],
    extra: tuple[str, ...],
    as_json: bool,
    **_: Any,
) -> None:
    """Begin a tournament from a class list. It remembers these options."""
    from printables.jobs.tournament.start import start_tournament

    usual: dict[str, Any] = {"sizes": list(STANDARD_BOARDS), "paper": local_paper()}
    settings = Settings(**usual | _given_settings(files))
    roster, results = files.read(roster_file), list(map(files.read, after))
    outcome = with_front(
        files,
        name,
        lambda front: start_tournament(
            name, roster, settings, after=results, extra=extra, front=front
        ),
    )
    tournament = outcome.result.tournament
    terminal.note(
        f"Wrote {name}, with {count(len(tournament.active), 'pupil')}. "
        f"Print round {tournament.round_number + 1} with tournament next."
    )
    finish(outcome, as_json)


def _names(flag: str, help: str, metavar: str = "NAME") -> Callable[[F], F]:
    return click.option(flag, multiple=True, nargs=len(metavar.split()), metavar=metavar, help=help)


@click.command(
    epilog="""\b
Examples:
  printables tournament change club.json --absent "Sam Tindle"
  printables tournament change club.json --join "Remy Castell" --swap Amara Bo
  printables tournament change club.json --roster class.csv"""
)
@file_argument
@_names("--absent", "Away today: mend the round in hand.")
@_names("--present", "Here after all: find them a place in the round in hand.")
@_names("--swap", "Change places in the round in hand.", "NAME NAME")
@_names("--join", 'A newcomer, or a leaver who is back. With groups, write "GROUP: NAME".')
@_names("--leave", "Plays no more. Their results are kept.")
@_names("--rename", "Correct a name.", "OLD NEW")
@_names("--apart", "Two pupils who must not meet.", "NAME NAME")
@_names("--not-apart", "Let them meet again.", "NAME NAME")
@_names("--large-print-for", "Large print at this pupil's table.")
@_names("--usual-print-for", "The usual print again.")
@click.option("--roster", metavar="ROSTER", help="A newer export of the list.", **INPUT_PATH)
@click.option(
    "--without",
    multiple=True,
    type=click.Choice(_SWITCHES),
    metavar="OPTION",
    help="Drop a setting, such as record.",
)
@output_option(None, "The PDF of any pages that change.  [default: round-N-change-1.pdf]")
@class_options
@json_option
@scannable_option
@page_options
@pass_files
def change(
    files: Files,
    /,
    name: str,
    roster: str | None,
    without: tuple[str, ...],
    output: str | None,
    as_json: bool,
    **typed: Any,
) -> None:
    """Change the pupils, the round in hand or the settings.

    Options that take names may be repeated. Only the tables concerned are touched.
    """
    from printables.jobs.tournament.changing import Changes, change_tournament

    check_one_stream(output, as_json)
    dropped = [_KEPT_AS.get(key := each.replace("-", "_"), key) for each in without]
    changes = Changes(
        settings={each: getattr(Settings([]), each) for each in dropped} | _given_settings(files),
        roster=files.read(roster) if roster else None,
        **{key: value for key, value in typed.items() if key in Changes.__dataclass_fields__},
    )
    outcome = run(
        files,
        name,
        lambda file, front: change_tournament(file, changes, output=output, front=front),
    )
    announce(outcome)
    terminal.note(f"Saved {name}." if name in outcome.files else "Nothing had to change.")
    finish(outcome, as_json)


@click.command(
    epilog="""\b
Examples:
  printables tournament undo club.json"""
)
@file_argument
@json_option
@pass_files
def undo(files: Files, name: str, as_json: bool) -> None:
    """Take back the last change. Repeat it to go further back."""
    finish(run(files, name, lambda file, _: undo_step(file)), as_json)
