"""``printables tournament``"""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

import click

from printables.classroom.model import Pairing, Round, Settings
from printables.classroom.standings import rank
from printables.cli import terminal
from printables.cli.files import Files, check_one_stream, encoding_option, finish, pass_files, typed
from printables.cli.options import (
    F,
    absent_option,
    class_options,
    json_option,
    output_option,
    seed_option,
    spares_option,
)
from printables.cli.printing import page_options, print_options, scannable_option, size_option
from printables.cli.standings import check_output_name, say_standings
from printables.cli.topics import topic_options
from printables.cli.windows import INPUT_PATH
from printables.errors import InputError, OutputError
from printables.formats.code_pages import decode
from printables.formats.file import File
from printables.jobs.outcome import Outcome
from printables.jobs.printing import PrintOptions
from printables.jobs.standings import is_chart, leaders
from printables.jobs.tournament.entering import enter_results, undo_step
from printables.jobs.tournament.printing import (
    next_round,
    print_awards,
    print_round,
    show_tournament,
)
from printables.jobs.tournament.state import Services, State, round_numbered
from printables.notes import note, without_advice
from printables.paper.model.options import STANDARD_BOARDS, paper_named
from printables.system import disk
from printables.system.fonts import installed_fonts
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
_PRINT = {
    "paper": "paper",
    "lang": "language",
    "wording": "wording_file",
    "font": "fonts",
    "large_print": "large_print",
    "duplex": "duplex",
}
_SWITCHES = (
    "record",
    "number-lines",
    "one-page",
    "large-print",
    "scannable",
    "no-rules",
    "junior",
    "short-names",
    "duplex",
    "title",
    "wording",
    "font",
    "name-column",
    "group-by",
    "sheet",
)

file_argument = click.argument("name", metavar="FILE", **INPUT_PATH)


def _run(files: Files, name: str, job: Callable[[Services], Outcome[State]]) -> Outcome[State]:
    """Do a job. If another run changes the file, the job is done again."""
    if name == "-":
        raise click.UsageError("A tournament is kept in a file. Give it a name, like club.json.")

    def font(path: str) -> File | None:
        return files.read_font(path) if os.path.isfile(path) else None  # noqa: PTH113 (never raises)

    def nearby() -> Iterator[bytes]:
        for folder in {Path(), Path(name).parent}:
            for pattern in ("*.csv", "*round-*.pdf"):
                yield from disk.ends_of_files(folder, pattern)

    try:
        return files.run(
            lambda: job(Services(files.existing, font, installed_fonts, files.on_progress, nearby))
        )
    except OutputError as error:
        # The job's notes would tell of things that have not happened after all.
        has_output = "output" in click.get_current_context().params
        message = error.message if has_output else without_advice(error.message, "output")
        raise OutputError("Not saved. ", message) from None


def _run_on_file(
    files: Files,
    name: str,
    job: Callable[..., Outcome[State]],
    *args: Any,
    printing: PrintOptions | None = None,
    **options: Any,
) -> Outcome[State]:
    """Run a job that takes the tournament's file first. What was typed of ``printing`` counts."""
    given = {
        key: getattr(printing, key) for flag, key in _PRINT.items() if printing and typed(flag)
    }

    def on_file(services: Services) -> Outcome[State]:
        services = replace(services, just_now=given)
        return job(_opened(name, services), *args, **options, services=services)

    return _run(files, name, on_file)


def _opened(name: str, services: Services) -> File:
    if (data := services.existing(name)) is None:
        raise InputError(
            f"There is no file {name}. Check its name and folder, or begin with tournament new."
        )
    return File(name, data)


def _announce(outcome: Outcome[State]) -> None:
    """Name the PDF, if there is one, and the results file beside it."""
    paper = paper_named(str(typed("paper") or outcome.result.tournament.settings.paper)).name
    for name, data in outcome.files.items():
        if data.startswith(b"%PDF-"):
            what = "the PDF" if name == "-" else name
            terminal.note(f"Wrote {what} for {paper} paper. Print it at Actual size.")
        elif name.endswith("-results.csv"):
            terminal.note(f"Wrote {name}, in case you would rather type scores in a spreadsheet.")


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
        settings["wording"], remarks = decode(file)
        terminal.show(map(note, remarks))
    if "fonts" in settings:
        settings["fonts"] = [
            str(Path(files.read_font(f).name).resolve()) for f in settings["fonts"]
        ]
    return settings


class InOrder(click.Group):
    """Lists its commands in the order in which a teacher needs them."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=InOrder,
    epilog="""\b
Examples:
  printables tournament new club.json class.csv
  printables tournament next club.json
  printables tournament enter club.json""",
)
def tournament() -> None:
    """Run a class tournament that remembers, in one file.

    Each week, next prints the round and enter takes its scores. Every change can be undone.
    """


@tournament.command(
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
@size_option("3x3 and 6x6")
@page_options
@scannable_option
@print_options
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
    from printables.jobs.tournament.changing import start_tournament

    usual: dict[str, Any] = {"sizes": list(STANDARD_BOARDS), "paper": local_paper()}
    settings = Settings(**usual | _given_settings(files))
    roster, results = files.read(roster_file), list(map(files.read, after))
    outcome = _run(
        files,
        name,
        lambda services: start_tournament(
            name, roster, settings, after=results, extra=extra, services=services
        ),
    )
    tournament = outcome.result.tournament
    terminal.note(
        f"Wrote {name}, with {count(len(tournament.active), 'pupil')}. "
        f"Print round {tournament.round_number + 1} with tournament next."
    )
    finish(outcome, as_json)


@tournament.command(
    "next",
    epilog="""\b
Examples:
  printables tournament next club.json
  printables tournament next club.json --times 8
  printables tournament next club.json --absent "Sam Tindle"
  printables tournament next club.json --knockout 4 --friendlies""",
)
@file_argument
@output_option(None, "The PDF. A results file goes beside it.  [default: round-N.pdf]")
@absent_option
@click.option(
    "--knockout", type=click.IntRange(2), metavar="N", help="Start a knockout of the top N."
)
@click.option("--unplayed", is_flag=True, help="Let the last round's games with no result lapse.")
@click.option(
    "--friendlies",
    is_flag=True,
    help="In a knockout, give everybody else a game that does not count.",
)
@spares_option
@json_option
@topic_options
@print_options
@pass_files
def next_(files: Files, /, name: str, as_json: bool, **options: Any) -> None:
    """Pair the next round, and print its sheets."""
    check_one_stream(options["output"], as_json)
    outcome = _run_on_file(files, name, next_round, **options)
    round = outcome.result.tournament.rounds[-1]
    byes = f" and {count(len(round.byes), 'bye')}" * bool(round.byes)
    terminal.note(f"Round {round.number} has {count(len(round.tables), 'table')}{byes}.")
    _announce(outcome)
    finish(outcome, as_json)


@tournament.command(
    epilog="""\b
Examples:
  printables tournament enter club.json
  printables tournament enter club.json --game R1-T1-A=5 --game R1-T1-B=20-16
  printables tournament enter club.json --game 7A=- --replace
  printables tournament enter club.json round-1-results.csv"""
)
@file_argument
@click.argument("results", nargs=-1, metavar="[RESULTS]...", **INPUT_PATH)
@click.option(
    "--game",
    multiple=True,
    metavar="ID=SCORE",
    help="5 for the first player's boxes, or 5-4, or F-W for a forfeit. With --replace, - takes "
    "a result away. Repeatable.",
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

    def submit(texts: Sequence[str], summary: bool = False) -> Outcome[State]:
        scores = [(id, score) for id, _, score in (text.partition("=") for text in texts)]

        def job(services: Services) -> Outcome[State]:
            file, given = _opened(name, services), list(map(files.read, results))
            return enter_results(file, given, typed=scores, replace=replace, summary=summary)

        outcome = _run(files, name, job)
        names, say = outcome.result.tournament.names(), terminal.note if as_json else terminal.say
        for each in outcome.result.entered:  # With both totals, to be checked against the sheet.
            result = " - ".join(each.result) if each.result else "v"
            cleared = "" if each.result else " has no result now"
            say(f"{each.id}: {names[each.first]} {result} {names[each.second]}{cleared}")
        return outcome

    if not results and not game:
        if not terminal.input_is_a_terminal():
            raise click.UsageError("There is nothing to enter. Give a results file, or --game.")
        _ask(submit([]).result, lambda text: submit([text]).result)
    finish(submit(game, summary=True), as_json)


def _ask(state: State, submit: Callable[[str], State]) -> None:
    """Ask for each score that is missing. Each is saved as it is typed, so stopping loses none."""
    if state.tournament.round_in_hand:
        terminal.note("Type the first player's boxes, or F-W or W-F for a forfeit.")
        terminal.note("For another sheet, put its table and letter first, like 7A=14.")
        terminal.note("Enter alone skips a game, and q stops. Each score is saved at once.")
    skipped = set()
    while round := state.tournament.round_in_hand:
        if not (game := next((g for g in round.open_games if g.id not in skipped), None)):
            return
        first, second = map(state.tournament.names().get, (game.first, game.second))
        answer = terminal.ask(f"{game.id} ({game.size}) {first} v {second}. {first}: ")
        if answer is None or answer.lower() == "q":
            return
        if answer:
            state = submit(answer if "=" in answer else f"{game.id}={answer}")
        else:
            skipped.add(game.id)


def _names(flag: str, help: str, metavar: str = "NAME") -> Callable[[F], F]:
    return click.option(flag, multiple=True, nargs=len(metavar.split()), metavar=metavar, help=help)


@tournament.command(
    epilog="""\b
Examples:
  printables tournament change club.json --absent "Sam Tindle"
  printables tournament change club.json --join "Remy Castell" --now
  printables tournament change club.json --roster class.csv"""
)
@file_argument
@_names("--absent", "Away today: mend the round in hand.")
@_names("--present", "Here after all: find them a place in the round in hand.")
@_names("--swap", "Change places in the round in hand.", "NAME NAME")
@_names("--join", 'A newcomer, or a leaver who is back. With groups, write "GROUP: NAME".')
@_names("--leave", "Plays no more. Their results are kept.")
@click.option("--now", is_flag=True, help="Let --join and --leave mend the round in hand too.")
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
@size_option("3x3 and 6x6")
@page_options
@scannable_option
@print_options
@pass_files
def change(
    files: Files,
    /,
    name: str,
    roster: str | None,
    without: tuple[str, ...],
    output: str | None,
    as_json: bool,
    **given: Any,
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
        **{key: value for key, value in given.items() if key in Changes.__dataclass_fields__},
    )
    outcome = _run_on_file(files, name, change_tournament, changes, output=output)
    _announce(outcome)
    terminal.note(f"Saved {name}." if name in outcome.files else "Nothing had to change.")
    finish(outcome, as_json)


@tournament.command(
    "print",
    epilog="""\b
Examples:
  printables tournament print club.json
  printables tournament print club.json --table 3 -o again.pdf
  printables tournament print year6.json --group 6B""",
)
@file_argument
@output_option(None, "The PDF.  [default: round-N.pdf, or round-N-part.pdf]")
@click.option("--round", type=click.IntRange(1), metavar="N", help="[default: the latest]")
@click.option(
    "--table",
    "tables",
    multiple=True,
    type=click.IntRange(1),
    metavar="N",
    help="Only this table. Repeatable.",
)
@click.option("--group", metavar="NAME", help="Only this group.")
@spares_option
@json_option
@print_options
@pass_files
def print_(files: Files, /, name: str, as_json: bool, **options: Any) -> None:
    """Print a round again, or a part of it."""
    check_one_stream(options["output"], as_json)
    outcome = _run_on_file(files, name, print_round, **options)
    _announce(outcome)
    finish(outcome, as_json)


@tournament.command(
    epilog="""\b
Examples:
  printables tournament show club.json
  printables tournament show club.json --round 2
  printables tournament show club.json --top 10 -o chart.pdf"""
)
@file_argument
@output_option(None, "Write a .pdf wall chart, with any bracket, or a .csv file.")
@click.option("--round", type=click.IntRange(1), metavar="N", help="That round's games and scores.")
@click.option("--top", type=click.IntRange(1), metavar="N", help="Only the leaders.")
@click.option("--teacher", is_flag=True, help="The teacher's copy of the chart, with every figure.")
@json_option
@print_options
@pass_files
def show(files: Files, /, name: str, as_json: bool, **options: Any) -> None:
    """Show a round's games, and the standings."""
    output, number = options["output"], options["round"]
    check_one_stream(output, as_json)
    check_output_name(output)
    outcome = _run_on_file(files, name, show_tournament, **options)
    state = outcome.result
    if not as_json and output != "-" and (number or (state.tournament.rounds and not output)):
        _say_round(state, round_numbered(state.tournament, number))
    if is_chart(output):
        _announce(outcome)
    elif output:
        terminal.note(f"Wrote {'the standings' if output == '-' else output}.")
    elif not as_json:
        _say_table(state, options["top"])
    finish(outcome, as_json)


def _say_round(state: State, round: Round) -> None:
    names = state.tournament.names()
    terminal.say(f"Round {round.number}")
    rows = [
        [
            f"  {g.id}",
            names[g.first],
            "-".join(g.result or "v"),
            names[g.second],
            "friendly" * t.friendly,
        ]
        for t in round.tables
        for g in t.games
    ]
    if rows:
        terminal.say_table(rows, "<>><<")
    for label, pupils in (("Bye", [bye.pupil for bye in round.byes]), ("Away", round.absent)):
        if pupils:
            terminal.say(f"  {label}: {', '.join(names[pupil] for pupil in pupils)}")
    terminal.say()


def _say_table(state: State, top: int | None) -> None:
    tournament, names = state.tournament, state.tournament.names()
    say_standings(leaders(rank(tournament), top))
    for label, items in (
        ("Left", [pupil.name for pupil in tournament.pupils if pupil.left]),
        ("Kept apart", [f"{names[one]} and {names[other]}" for one, other in tournament.apart]),
        ("Large print", [pupil.name for pupil in tournament.active if pupil.large_print]),
        ("Champion", state.champions),
    ):
        if items:
            terminal.say(f"{label}: {', '.join(items)}")


@tournament.command(
    epilog="""\b
Examples:
  printables tournament awards club.json"""
)
@file_argument
@output_option(None, "The PDF to write, or - for standard output.  [default: awards.pdf]")
@json_option
@print_options
@pass_files
def awards(files: Files, /, name: str, as_json: bool, **options: Any) -> None:
    """Print a certificate for every pupil, the champion's first."""
    check_one_stream(options["output"], as_json)
    outcome = _run_on_file(files, name, print_awards, **options)
    _announce(outcome)
    finish(outcome, as_json)


@tournament.command(
    epilog="""\b
Examples:
  printables tournament undo club.json"""
)
@file_argument
@json_option
@pass_files
def undo(files: Files, name: str, as_json: bool) -> None:
    """Take back the last change. Repeat it to go further back."""
    finish(_run(files, name, lambda services: undo_step(_opened(name, services))), as_json)
