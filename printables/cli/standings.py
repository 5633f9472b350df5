"""``printables standings``"""

from collections.abc import Sequence
from itertools import groupby

import click

from printables.classroom.standings import Standing
from printables.cli import terminal
from printables.cli.files import Files, check_one_stream, finish, pass_files
from printables.cli.options import json_option, output_option
from printables.cli.printing import announce, print_options
from printables.cli.windows import INPUT_PATH
from printables.jobs.printing import PrintOptions
from printables.jobs.standings import is_chart, rank_pupils, standing_cells

_TITLES = ("Rank", "Pupil", "Points", "Won", "Tied", "Lost", "Byes", "Opponents", "Boxes")


@click.command(
    epilog="""\b
Examples:
  printables standings week1-results.csv week2-results.csv
  printables standings week1-results.csv -o chart.pdf --title "Class 5" --top 10"""
)
@click.argument("results", nargs=-1, required=True, **INPUT_PATH)
@output_option(None, "Write a .pdf wall chart or a .csv file, or - for CSV on standard output.")
@click.option(
    "--top",
    type=click.IntRange(min=1),
    metavar="N",
    help="Only the first N of each group, and any who are level with them.",
)
@click.option("--title", metavar="TEXT", help="The heading of the wall chart.")
@click.option("--teacher", is_flag=True, help="Put losses and tie-breaks on the chart too.")
@json_option
@print_options
@pass_files
def standings(
    files: Files,
    results: tuple[str, ...],
    output: str | None,
    top: int | None,
    title: str | None,
    teacher: bool,
    as_json: bool,
    printing: PrintOptions,
) -> None:
    """Rank the pupils in filled-in results files.

    A win or a bye is 1 point a board, and a tie is half. Pupils who are level go by their
    opponents' points, and then by box difference. A faulty row is left out, with exit code 1.
    """
    check_one_stream(output, as_json)
    check_output_name(output)
    chart = is_chart(output)
    if not chart and (title or teacher):
        flag = "--title" if title else "--teacher"
        terminal.note(f"Note: {flag} is for a wall chart. Add -o chart.pdf to print one.")
    outcome = files.run(
        lambda: rank_pupils(
            list(map(files.read, results)),
            output=output,
            printing=printing,
            title=title,
            top=top,
            teacher=teacher,
            existing=files.existing,
        )
    )
    if output and chart:
        announce(output, printing)
    elif output:
        terminal.note(f"Wrote {'the standings' if output == '-' else output}.")
    elif not as_json:
        say_standings(outcome.result)
    finish(outcome, as_json)


def check_output_name(output: str | None) -> None:
    if output and output != "-" and not output.lower().endswith((".pdf", ".csv")):
        raise click.UsageError(
            f"-o {output}: end the name with .pdf or .csv, to say which you want."
        )


def say_standings(table: Sequence[Standing]) -> None:
    for group, members in groupby(table, key=lambda each: each.group):
        if group:
            terminal.say(f"\n{group}")
        rows = [list(map(str, standing_cells(each))) for each in members]
        terminal.say_table([_TITLES, *rows], "><>>>>>>>")
