"""``printables practice``"""

from dataclasses import replace
from typing import Any, get_args

import click

from printables.cli.files import Files, check_one_stream, finish, pass_files
from printables.cli.options import (
    SHAPE_HELP,
    SIZE,
    json_option,
    large_print_option,
    no_answers_option,
    output_option,
    parsed_by,
    players_option,
    seed_option,
    title_option,
)
from printables.cli.printing import PrintFlags, print_options
from printables.cli.windows import INPUT_PATH
from printables.game import Board
from printables.paper.model.options import PRACTICE_PER_PAGE
from printables.practice.facts import DICE, Roll, parse_tables

_TABLES: dict[str, Any] = {"type": parsed_by(parse_tables), "metavar": "LIST", "multiple": True}


@click.command(
    epilog="""\b
Examples:
  printables practice --times 3,4,8 --copies 15
  printables practice --words spellings.txt --copies 15
  printables practice --roll multiply"""
)
@output_option("practice.pdf", "The PDF to write, or - for standard output.")
@click.option("--times", help="Times tables, like 7, or 3,4,8, or 2-12.", **_TABLES)
@click.option("--divide", help="Those tables backwards, like 56 ÷ 8.", **_TABLES)
@click.option("--up-to", type=int, metavar="N", help="The last fact of each table.  [default: 12]")
@click.option("--add", type=int, metavar="N", help="Sums up to N.")
@click.option("--subtract", type=int, metavar="N", help="Taking away, from up to N.")
@click.option(
    "--words",
    multiple=True,
    metavar="FILE|-",
    help="Your own list. A second column holds answers. Repeatable.",
    **INPUT_PATH,
)
@click.option(
    "--roll",
    type=click.Choice(get_args(Roll), case_sensitive=False),
    help="Numbers that two dice make.",
)
@click.option("--dice", type=click.Choice(DICE), help="Their sides.  [default: 6]")
@click.option(
    "--copies",
    type=click.IntRange(1),
    default=1,
    metavar="N",
    help="How many boards. Each is different.",
)
@seed_option
@no_answers_option
@json_option
@click.option("--size", type=SIZE, metavar="RxC", help="[default: 6x6, or smaller for long text]")
@click.option("--shape", metavar="NAME|FILE", help=SHAPE_HELP)
@players_option
@click.option("--player", multiple=True, metavar="NAME", help="A name to print. Repeatable.")
@title_option
@click.option(
    "--per-page", type=click.Choice(PRACTICE_PER_PAGE), default=1, help="Boards on each page."
)
@large_print_option
@print_options
@pass_files
def practice(
    files: Files,
    /,
    output: str,
    times: tuple[list[int], ...],
    divide: tuple[list[int], ...],
    words: tuple[str, ...],
    copies: int,
    seed: int,
    no_answers: bool,
    as_json: bool,
    size: Board | None,
    shape: str | None,
    players: int | None,
    player: tuple[str, ...],
    title: str | None,
    per_page: int,
    large_print: bool,
    printer: PrintFlags,
    **numbers: Any,
) -> None:
    """Print boards with times tables, sums or your own words.

    Every copy is different, and the keys follow the boards. Facts and words may be mixed.
    """
    from printables.jobs.practice import Subject, print_practice

    check_one_stream(output, as_json)
    if size and shape is not None:
        raise click.UsageError("A board has a --size or a --shape, not both. Leave one out.")
    forwards, backwards = (sorted(set().union(*lists)) for lists in (times, divide))
    subject = Subject(
        times=forwards, divide=backwards, words=list(map(files.read, words)), **numbers
    )
    outcome = files.run(
        lambda: print_practice(
            subject,
            copies=copies,
            seed=seed,
            answers=not no_answers,
            size=size if shape is None else files.shape(shape),
            names=player,
            players=players,
            title=title,
            printing=replace(printer, per_page=per_page, large_print=large_print).load(files),
            output=output,
            existing=files.existing,
            on_progress=files.on_progress,
        )
    )
    printer.announce(output)
    finish(outcome, as_json)
