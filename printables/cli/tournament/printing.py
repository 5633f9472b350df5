"""The tournament's commands that print: ``next``, ``print``, ``show`` and ``awards``."""

import click

from printables.classroom.tournament.entry import score_text
from printables.cli import terminal
from printables.cli.files import Files, check_one_stream, finish, pass_files
from printables.cli.options import absent_option, json_option, output_option, spares_option
from printables.cli.standings import check_output_name, say_standings
from printables.cli.tournament.running import announce, file_argument, run
from printables.jobs.standings import is_chart, shown_standings
from printables.jobs.tournament.state import State
from printables.text import count


@click.command(
    "next",
    epilog="""\b
Examples:
  printables tournament next club.json
  printables tournament next club.json --absent "Sam Tindle"
  printables tournament next club.json --knockout 4""",
)
@file_argument
@output_option(None, "The PDF. A results file goes beside it.  [default: round-N.pdf]")
@absent_option
@click.option(
    "--knockout", type=click.IntRange(2), metavar="N", help="Start a knockout of the top N."
)
@click.option("--unplayed", is_flag=True, help="Let the last round's games with no result lapse.")
@spares_option
@json_option
@pass_files
def next_(
    files: Files,
    name: str,
    output: str | None,
    absent: tuple[str, ...],
    knockout: int | None,
    unplayed: bool,
    spares: int,
    as_json: bool,
) -> None:
    """Pair the next round, and print its sheets."""
    from printables.jobs.tournament.rounds import next_round

    check_one_stream(output, as_json)
    outcome = run(
        files,
        name,
        lambda file, front: next_round(
            file,
            absent=absent,
            knockout=knockout,
            unplayed=unplayed,
            spares=spares,
            output=output,
            front=front,
        ),
    )
    round = outcome.result.tournament.rounds[-1]
    byes = f" and {count(len(round.byes), 'bye')}" * bool(round.byes)
    terminal.note(f"Round {round.number} has {count(len(round.tables), 'table')}{byes}.")
    announce(outcome)
    finish(outcome, as_json)


@click.command(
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
    multiple=True,
    type=click.IntRange(1),
    metavar="N",
    help="Only this table. Repeatable.",
)
@click.option("--group", metavar="NAME", help="Only this group.")
@spares_option
@json_option
@pass_files
def print_(
    files: Files,
    name: str,
    output: str | None,
    round: int | None,
    table: tuple[int, ...],
    group: str | None,
    spares: int,
    as_json: bool,
) -> None:
    """Print a round again, or a part of it."""
    from printables.jobs.tournament.rounds import print_round

    check_one_stream(output, as_json)
    outcome = run(
        files,
        name,
        lambda file, front: print_round(
            file, round=round, tables=table, group=group, spares=spares, output=output, front=front
        ),
    )
    announce(outcome)
    finish(outcome, as_json)


@click.command(
    epilog="""\b
Examples:
  printables tournament show club.json
  printables tournament show club.json --top 10 -o chart.pdf"""
)
@file_argument
@output_option(None, "Write a .pdf wall chart, with any bracket, or a .csv file.")
@click.option("--top", type=click.IntRange(1), metavar="N", help="Only the leaders.")
@click.option("--teacher", is_flag=True, help="The teacher's copy of the chart, with every figure.")
@json_option
@pass_files
def show(
    files: Files, name: str, output: str | None, top: int | None, teacher: bool, as_json: bool
) -> None:
    """Show the latest round and the standings."""
    from printables.jobs.tournament.showing import show_tournament

    check_one_stream(output, as_json)
    check_output_name(output)
    outcome = run(
        files,
        name,
        lambda file, front: show_tournament(
            file, output=output, top=top, teacher=teacher, front=front
        ),
    )
    if is_chart(output):
        announce(outcome)
    elif output:
        terminal.note(f"Wrote {'the standings' if output == '-' else output}.")
    elif not as_json:
        _say(outcome.result, top)
    finish(outcome, as_json)


def _say(state: State, top: int | None) -> None:
    names, tournament = state.names, state.tournament
    for round in tournament.rounds[-1:]:
        terminal.say(f"Round {round.number}")
        rows = [
            [f"  {g.id}", names[g.first], score_text(g) or "v", names[g.second]]
            for g in round.games
        ]
        if rows:
            terminal.say_table(rows, "<>><")
        for label, pupils in (("Bye", [bye.pupil for bye in round.byes]), ("Away", round.absent)):
            if pupils:
                terminal.say(f"  {label}: {', '.join(names[pupil] for pupil in pupils)}")
        terminal.say()
    say_standings(shown_standings(state.results, top))
    for label, items in (
        ("Left", [member.name for member in tournament.pupils if member.left]),
        ("Kept apart", [f"{names[one]} and {names[other]}" for one, other in tournament.apart]),
        ("Large print", [member.name for member in tournament.active if member.large_print]),
        ("Champion", state.champions),
    ):
        if items:
            terminal.say(f"{label}: {', '.join(items)}")


@click.command(
    epilog="""\b
Examples:
  printables tournament awards club.json"""
)
@file_argument
@output_option("awards.pdf", "The PDF to write, or - for standard output.")
@json_option
@pass_files
def awards(files: Files, name: str, output: str, as_json: bool) -> None:
    """Print a certificate for every pupil, the champion's first."""
    from printables.jobs.tournament.showing import print_awards

    check_one_stream(output, as_json)
    outcome = run(files, name, lambda file, front: print_awards(file, output=output, front=front))
    announce(outcome)
    finish(outcome, as_json)
