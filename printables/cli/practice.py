"""``printables practice``"""

from typing import Any, get_args

import click

from printables.cli.files import Files, check_one_stream, finish, pass_files
from printables.cli.options import (
    json_option,
    no_answers_option,
    output_option,
    parsed_by,
    players_option,
    seed_option,
)
from printables.cli.printing import announce, board_options, page_options, print_options
from printables.cli.topics import list_options
from printables.cli.windows import INPUT_PATH
from printables.jobs.defaults import DICE_SIDES, TABLES_UP_TO
from printables.jobs.printing import PrintOptions
from printables.paper.model.options import BoardChoice, PageOptions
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
@click.option(
    "--up-to",
    type=int,
    metavar="N",
    help=f"The last fact of each table.  [default: {TABLES_UP_TO}]",
)
@click.option("--add", type=int, metavar="N", help="Sums up to N.")
@click.option("--subtract", type=int, metavar="N", help="Taking away, from up to N.")
@click.option(
    "--words",
    multiple=True,
    metavar="FILE|-",
    help="Your own list. A second column holds answers. Repeatable.",
    **INPUT_PATH,
)
@list_options
@click.option(
    "--roll",
    type=click.Choice(get_args(Roll), case_sensitive=False),
    help="Numbers that two dice make.",
)
@click.option("--dice", type=click.Choice(DICE), help=f"Their sides.  [default: {DICE_SIDES}]")
@click.option(
    "--copies",
    type=click.IntRange(1),
    default=1,
    metavar="N",
    help="How many of each board. All are different.",
)
@seed_option
@no_answers_option
@json_option
@board_options("6x6, or the largest that holds the text")
@players_option
@click.option("--player", multiple=True, metavar="NAME", help="A name to print. Repeatable.")
@page_options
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
    boards: tuple[BoardChoice, ...],
    players: int | None,
    player: tuple[str, ...],
    page: PageOptions,
    printing: PrintOptions,
    **numbers: Any,
) -> None:
    """Print boards with times tables, sums or your own words.

    Every copy is different, and the keys follow the boards. Facts and words may be mixed.
    """
    from printables.jobs.practice import Subject, print_practice

    check_one_stream(output, as_json)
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
            boards=boards,
            names=player,
            players=players,
            page=page,
            printing=printing,
            output=output,
            existing=files.existing,
            on_progress=files.on_progress,
        )
    )
    announce(output, printing)
    finish(outcome, as_json)
