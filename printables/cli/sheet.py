"""``printables sheet``"""

from dataclasses import replace

import click

from printables.cli.files import Files, pass_files
from printables.cli.options import (
    SHAPE_HELP,
    output_option,
    players_option,
)
from printables.cli.printing import PrintFlags, page_options
from printables.paper.model.options import PageOptions, player_count


@click.command(
    epilog="""\b
Examples:
  printables sheet
  printables sheet --paper letter --copies 15
  printables sheet --shape rocket --player Ann --player Ben --player Cy
  printables sheet --size 4x6 --record --player Ann --player Ben -o final.pdf"""
)
@output_option("dots-and-boxes.pdf", "The PDF to write, or - for standard output.")
@click.option("--player", multiple=True, metavar="NAME", help="A name to print. Give up to four.")
@players_option
@click.option("--shape", multiple=True, metavar="NAME|FILE", help=f"{SHAPE_HELP} Repeatable.")
@click.option("--copies", type=click.IntRange(1), default=1, metavar="N", help="How many sheets.")
@page_options
@pass_files
def sheet(
    files: Files,
    output: str,
    player: tuple[str, ...],
    players: int | None,
    shape: tuple[str, ...],
    copies: int,
    pages: PageOptions,
    printer: PrintFlags,
) -> None:
    """Print boards with the rules on them.

    With no options: a 3x3 page and a 6x6 page, each of which stands alone.
    """
    from printables.jobs.sheet import print_sheet

    sizes = pages.boards if click.get_current_context().params["size"] or not shape else ()
    boards = *sizes, *map(files.shape, shape)
    pages = replace(pages, boards=boards, players=player_count(player, players))
    files.run(
        lambda: print_sheet(
            players=player,
            copies=copies,
            pages=pages,
            printing=printer.load(files),
            output=output,
            existing=files.existing,
            on_progress=files.on_progress,
        )
    )
    printer.announce(output)
