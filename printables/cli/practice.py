"""``printables practice``"""

import click

from printables.cli.files import Files, check_one_stream, finish, pass_files
from printables.cli.options import (
    json_option,
    no_answers_option,
    output_option,
    players_option,
    seed_option,
)
from printables.cli.printing import announce, board_options, page_options, print_options
from printables.cli.topics import topic_options
from printables.jobs.printing import PrintOptions
from printables.jobs.topics import Subject
from printables.paper.model.options import BoardChoice, PageOptions


@click.command(
    epilog="""\b
Examples:
  printables practice --times 3,4,8 --copies 15
  printables practice --words spellings.txt --copies 15
  printables practice --roll multiply"""
)
@output_option("practice.pdf", "The PDF to write, or - for standard output.")
@topic_options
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
    subject: Subject,
    copies: int,
    seed: int,
    no_answers: bool,
    as_json: bool,
    boards: tuple[BoardChoice, ...],
    players: int | None,
    player: tuple[str, ...],
    page: PageOptions,
    printing: PrintOptions,
) -> None:
    """Print boards with times tables, sums or your own words.

    Every copy is different, and the key follows the boards. Facts and words may be mixed.
    """
    from printables.jobs.practice import print_practice

    check_one_stream(output, as_json)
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
