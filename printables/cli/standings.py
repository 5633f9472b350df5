"""``printables standings``"""

from dataclasses import asdict
from itertools import groupby

import click

from printables.classroom.standings import Standing, rank
from printables.cli import games, terminal
from printables.cli.options import json_option, output_option
from printables.cli.paths import check_one_stream, write_outputs
from printables.cli.printing import Printer, printer_options
from printables.cli.results import given_results
from printables.tables import to_csv

_FIELDS = (
    "rank",
    "pupil",
    "points",
    "wins",
    "ties",
    "losses",
    "byes",
    "opponents_points",
    "box_difference",
)
_TITLES = ("Rank", "Pupil", "Points", "Won", "Tied", "Lost", "Byes", "Opponents", "Boxes")


@click.command(
    epilog="""\b
Examples:
  printables standings week1-results.csv week2-results.csv
  printables standings week1-results.csv -o chart.pdf"""
)
@click.argument("results", nargs=-1, required=True, type=click.Path(readable=False))
@output_option(None, "Write a .pdf wall chart or a .csv file, or - for CSV on standard output.")
@json_option
@printer_options
def standings(
    results: tuple[str, ...], output: str | None, as_json: bool, printer: Printer
) -> None:
    """Rank the pupils in filled-in results files.

    A win or a bye is 1 point a board, and a tie is half. Pupils who are level go by their
    opponents' points, and then by box difference. A faulty row is left out, with exit code 1.
    """
    check_one_stream(output, as_json)
    if output and output != "-" and not output.lower().endswith((".pdf", ".csv")):
        raise click.UsageError(
            f"-o {output}: end the name with .pdf or .csv, to say which you want."
        )
    found = given_results(results)
    table = rank(found)
    if output and output.lower().endswith(".pdf"):
        from printables.paper.wall_chart import wall_chart_pdf

        printer.write(output, wall_chart_pdf(printer.style, table), results)
    elif output:
        fields = _FIELDS + ("group",) * any(each.group for each in table)
        write_outputs(
            {output: to_csv([fields, *(_cells(each, fields) for each in table)])}, results
        )
        terminal.note(f"Wrote {'the standings' if output == '-' else output}.")
    if as_json:
        terminal.say_json(
            standings=[{**asdict(each), "points": each.points} for each in table],
            faults=[games.verdict_json(row) for row in found.faulty],
            unplayed=[games.verdict_json(row) for row in found.unplayed],
        )
    elif not output:
        for group, members in groupby(table, key=lambda each: each.group):
            if group:
                terminal.say(f"\n{group}")
            rows = [[str(cell) for cell in _cells(each, _FIELDS)] for each in members]
            terminal.say_table([_TITLES, *rows], "><>>>>>>>")
    click.get_current_context().exit(int(bool(found.faulty)))


def _cells(standing: Standing, fields: tuple[str, ...]) -> list[object]:
    values = (getattr(standing, field) for field in fields)
    return [int(each) if isinstance(each, float) and each.is_integer() else each for each in values]
