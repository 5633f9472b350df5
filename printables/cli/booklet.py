"""``printables booklet``"""

from typing import Literal

import click

from printables.cli import terminal
from printables.cli.files import Files, check_one_stream, finish, pass_files, typed
from printables.cli.options import json_option, output_option, players_option, seed_option
from printables.cli.printing import print_options
from printables.jobs.defaults import BOOKLET_AGE, BOOKLET_LENGTHS, BOOKLET_PAGES
from printables.jobs.printing import PrintOptions


@click.command(
    epilog="""\b
Examples:
  printables booklet --age 5
  printables booklet --age 6 --age 9 --player Ann --player Ben
  printables booklet --pages 24 --title "Our summer trip" --seed 2"""
)
@output_option("booklet.pdf", "The PDF to write, or - for standard output.")
@click.option(
    "--age",
    multiple=True,
    type=int,
    default=[BOOKLET_AGE],
    show_default=True,
    metavar="N",
    help="Once for each child. Boards suit the youngest, and puzzles run up to the eldest.",
)
@click.option("--player", multiple=True, metavar="NAME", help="A name to print. Give up to four.")
@players_option
@click.option("--title", metavar="TEXT", help="The title on the cover.")
@click.option(
    "--pages",
    type=click.Choice(BOOKLET_LENGTHS),
    default=BOOKLET_PAGES,
    show_default=True,
    help="Each sheet of paper makes four.",
)
@click.option("--flat", is_flag=True, help="The pages singly, in reading order.")
@click.option(
    "--flip",
    type=click.Choice(("short", "long"), case_sensitive=False),
    help="The edge that your printer turns a sheet on.  [default: short]",
)
@seed_option
@json_option
@print_options
@pass_files
def booklet(
    files: Files,
    output: str,
    age: tuple[int, ...],
    player: tuple[str, ...],
    players: int | None,
    title: str | None,
    pages: int,
    flat: bool,
    flip: Literal["short", "long"] | None,
    seed: int,
    as_json: bool,
    printing: PrintOptions,
) -> None:
    """Print a little book of games and puzzles, to fold and take along.

    Print it on both sides, and fold the pile in half.
    """
    from printables.jobs.booklet import print_booklet

    check_one_stream(output, as_json)
    outcome = files.run(
        lambda: print_booklet(
            ages=age,
            names=player,
            players=players,
            title=title,
            pages=pages,
            flat=flat,
            flip=flip,
            seed=seed,
            printing=printing,
            output=output,
            existing=files.existing,
        )
    )
    name, paper = "the PDF" if output == "-" else output, outcome.result.style.paper.name
    paper += " paper" if typed("paper") else " paper (change that with --paper)"
    terminal.note(
        f"Wrote {name}: {pages} pages in reading order, each half a sheet of {paper}."
        if flat
        else f"Wrote {name} for {pages // 4} sheets of {paper}. Print it at Actual size on both "
        f"sides, flipped on the {flip or 'short'} edge, and fold the pile in half with the cover "
        "outside."
    )
    finish(outcome, as_json)
