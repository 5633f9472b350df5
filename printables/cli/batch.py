"""``printables batch``"""

from collections.abc import Sequence
from dataclasses import replace

import click

from printables.classroom.model import Labels, Round, Tournament
from printables.cli import terminal
from printables.cli.files import Files, check_one_stream, finish, pass_files, typed
from printables.cli.options import (
    absent_option,
    json_option,
    no_players,
    output_option,
    roster_options,
    seed_option,
    spares_option,
)
from printables.cli.printing import (
    announce,
    board_options,
    page_options,
    print_options,
    scannable_option,
)
from printables.cli.topics import subjects_by_group, topic_options
from printables.cli.windows import INPUT_PATH
from printables.jobs.outcome import Outcome
from printables.jobs.printing import PrintOptions
from printables.jobs.roster import RosterOptions
from printables.jobs.topics import Subject
from printables.paper.model.options import STANDARD_BOARDS, BoardChoice, PageOptions


@click.command(
    epilog="""\b
Examples:
  printables batch class.csv --dry-run
  printables batch class.csv --times 7
  printables batch class.csv --group-by Table --for Red times=2,5,10 --bonds 20
  printables batch class.csv -o week1.pdf
  printables batch class.csv -o week2.pdf --after week1-results.csv --absent "Sam Tindle" """
)
@click.argument("roster_file", metavar="ROSTER", **INPUT_PATH)
@output_option(
    None, "The PDF. The results file goes beside it.  [default: round-N.pdf, or lesson.pdf]"
)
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
@no_players
@roster_options
@spares_option
@seed_option
@click.option("--dry-run", is_flag=True, help="Show the names and pairings, and write nothing.")
@json_option
@click.option("--trios", is_flag=True, help="Seat the odd one out as a third player, with no bye.")
@board_options("3x3 and 6x6, or one board in a lesson")
@topic_options
@click.option(
    "--for",
    "for_groups",
    multiple=True,
    nargs=2,
    metavar="GROUP NAME=VALUE",
    help="One group's topic, such as Red times=2,5,10. Repeatable.",
)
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
    trios: bool,
    boards: tuple[BoardChoice, ...],
    subject: Subject,
    for_groups: tuple[tuple[str, str], ...],
    page: PageOptions,
    printing: PrintOptions,
) -> None:
    """Print named sheets for a class: a contest, or with a topic a lesson.

    ROSTER is a typed list, CSV, TSV, xlsx or ods file. The same inputs give the same pairings.
    """
    from printables.jobs.batch import Drawn, print_class_set

    check_one_stream(output, as_json and not dry_run)
    is_lesson = subject != Subject() or bool(for_groups or typed("shape"))
    if is_lesson and (after or scannable):
        raise click.UsageError(
            f"A lesson keeps no scores, so it has no {'--after' if after else '--scannable'}. "
            "For a contest with a topic, use tournament next."
        )

    def lesson() -> Outcome[Drawn]:
        from printables.jobs.class_lesson import Lesson, print_lesson

        return print_lesson(
            files.read(roster_file),
            Lesson(subject, subjects_by_group(for_groups), boards, rounds or 1, spares, seed, page),
            reading=RosterOptions(name_column, group_by, sheet),
            absent=absent,
            extra=extra,
            short_names=short_names,
            printing=printing,
            output=None if dry_run else output or "lesson.pdf",
            existing=files.existing,
            on_progress=files.on_progress,
        )

    def contest() -> Outcome[Drawn]:
        return print_class_set(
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
            trios=trios,
            boards=boards or STANDARD_BOARDS,
            page=replace(page, scannable=scannable),
            printing=printing,
            output=output,
            existing=files.existing,
            on_progress=files.on_progress,
        )

    outcome = files.run(lesson if is_lesson else contest)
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
            terminal.say(f"  Table {table.number}: {' v '.join(labels[p] for p in table.seated)}")
        for bye in byes:
            terminal.say(f"  Bye: {labels[bye.pupil]}")
        pupils = tournament.pupils if round.absent else ()
        if away := [labels[p.id] for p in pupils if p.id in round.absent and p.group == group]:
            terminal.say(f"  Absent: {', '.join(away)}")
