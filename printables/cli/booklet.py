"""``printables booklet``"""

import click

from printables.cli import terminal
from printables.cli.files import Files, check_one_stream, finish, pass_files
from printables.cli.options import json_option, output_option, players_option, seed_option
from printables.cli.printing import PrintFlags, print_options


@click.command(
    epilog="""\b
Examples:
  printables booklet --age 5
  printables booklet --age 9 --player Ann --player Ben --player Cy
  printables booklet --pages 24 --title "Our summer trip" --seed 2"""
)
@output_option("booklet.pdf", "The PDF to write, or - for standard output.")
@click.option(
    "--age", default=8, show_default=True, metavar="N", help="Chooses the boards and puzzles."
)
@click.option("--player", multiple=True, metavar="NAME", help="A name to print. Give up to four.")
@players_option
@click.option("--title", metavar="TEXT", help="The title on the cover.")
@click.option(
    "--pages",
    type=click.Choice((8, 12, 16, 20, 24)),
    default=12,
    show_default=True,
    help="Each sheet of paper makes four.",
)
@click.option("--flat", is_flag=True, help="The pages singly, in reading order.")
@seed_option
@json_option
@print_options
@pass_files
def booklet(
    files: Files,
    output: str,
    age: int,
    player: tuple[str, ...],
    players: int | None,
    title: str | None,
    pages: int,
    flat: bool,
    seed: int,
    as_json: bool,
    printer: PrintFlags,
) -> None:
    """Print a little book of games and puzzles, to fold and take along.

    Print it on both sides, flipped on the short edge, and fold the pile in half.
    """
    from printables.jobs.booklet import print_booklet

    check_one_stream(output, as_json)
    outcome = files.run(
        lambda: print_booklet(
            age=age,
            names=player,
            players=players,
            title=title,
            pages=pages,
            flat=flat,
            seed=seed,
            printing=printer.load(files),
            output=output,
            existing=files.existing,
        )
    )
    name, paper = "the PDF" if output == "-" else output, outcome.result.style.paper.name
    paper += " paper" if printer.paper else " paper (change that with --paper)"
    terminal.note(
        f"Wrote {name}: {pages} pages in reading order, each half a sheet of {paper}."
        if flat
        else f"Wrote {name} for {pages // 4} sheets of {paper}. Print it at Actual size on both "
        "sides, flipped on the short edge, and fold the pile in half with the cover outside."
    )
    finish(outcome, as_json)
