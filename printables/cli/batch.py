"""``printables batch``"""

from collections.abc import Sequence
from dataclasses import replace

import click

from printables.classroom.model import Labels, Round, Tournament
from printables.cli import terminal
from printables.cli.files import Files, check_one_stream, finish, pass_files
from printables.cli.options import (
    absent_option,
    class_options,
    json_option,
    output_option,
    seed_option,
    spares_option,
)
from printables.cli.printing import (
    announce,
    page_options,
    print_options,
    scannable_option,
    size_option,
)
from printables.cli.windows import INPUT_PATH
from printables.jobs.printing import PrintOptions
from printables.jobs.roster import RosterOptions
from printables.paper.model.options import STANDARD_BOARDS, BoardChoice, PageOptions


@click.command(
    epilog="""\b
Examples:
  printables batch class.csv --dry-run
  printables batch class.csv -o week1.pdf
  printables batch class.csv -o week2.pdf --after week1-results.csv --absent "Sam Tindle" """
)
@click.argument("roster_file", metavar="ROSTER", **INPUT_PATH)
@output_option(None, "The PDF. The results file goes beside it.  [default: round-N.pdf]")
@click.option("--rounds", type=click.IntRange(1), metavar="N", help="Print N round-robin rounds.")
@click.option(
    "--after",
    multiple=True,
    metavar="RESULTS",
    help="Pair the next Swiss round. Repeat it for each results file so far.",
    **INPUT_PATH,
)
@absent_option
@click.option(
    "--extra",
    multiple=True,
    metavar="NAME",
    help='Add a player. With groups, write "GROUP: NAME". Repeatable.',
)
@class_options
@spares_option
@seed_option
@click.option("--dry-run", is_flag=True, help="Show the names and pairings, and write nothing.")
@json_option
@size_option("3x3 and 6x6")
@page_options
@scannable_option
@print_options
@pass_files
def batch(
    files: Files,
    roster_file: str,
    output: str | None,
    rounds: int | None,
    after: tuple[str, ...],
    absent: tuple[str, ...],
    extra: tuple[str, ...],
    group_by: str | None,
    name_column: tuple[str, ...],
    sheet: tuple[str, ...],
    short_names: bool,
    spares: int,
    seed: int,
    dry_run: bool,
    as_json: bool,
    scannable: bool,
    size: tuple[BoardChoice, ...],
    page: PageOptions,
    printing: PrintOptions,
) -> None:
    """Print named sheets for a class, with a results file.

    ROSTER is a typed list, CSV, TSV, xlsx or ods file. The same inputs give the same pairings.
    """
    from printables.jobs.batch import print_class_set

    check_one_stream(output, as_json and not dry_run)

    outcome = files.run(
        lambda: print_class_set(
            files.read(roster_file),
            reading=RosterOptions(name_column, group_by, sheet),
            rounds=rounds,
            after=list(map(files.read, after)),
            absent=absent,
            extra=extra,
            short_names=short_names,
            spares=spares,
            seed=seed,
            dry_run=dry_run,
            boards=size or STANDARD_BOARDS,
            page=replace(page, scannable=scannable),
            printing=printing,
            output=output,
            existing=files.existing,
            on_progress=files.on_progress,
        )
    )
    if outcome.files:
        pdf, *beside = outcome.files
        announce(pdf, printing)
        for name in beside[:1]:  # A warning has named any file that was set aside.
            how = "scan the finished sheets" if scannable else "type the scores"
            terminal.note(f"Wrote {name}: {how} into it.")
    elif not as_json:
        _say_pairings(*outcome.result)
    finish(outcome, as_json)


def _say_pairings(tournament: Tournament, rounds: Sequence[Round], labels: Labels) -> None:
    for round, group, tables, byes in (section for each in rounds for section in each.sections()):
        terminal.say(", ".join(filter(None, (group, f"Round {round.number}"))))
        for table in tables:
            terminal.say(f"  Table {table.number}: {' v '.join(labels[p] for p in table.pair)}")
        for bye in byes:
            terminal.say(f"  Bye: {labels[bye.pupil]}")
        pupils = tournament.pupils if round.absent else ()
        if away := [labels[p.id] for p in pupils if p.id in round.absent and p.group == group]:
            terminal.say(f"  Absent: {', '.join(away)}")
