"""``printables sheet``"""

import click

from printables.cli.files import Files, pass_files
from printables.cli.options import output_option, players_option
from printables.cli.printing import announce, board_options, page_options, print_options
from printables.jobs.printing import PrintOptions
from printables.paper.model.options import STANDARD_BOARDS, BoardChoice, PageOptions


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
@board_options()
@click.option("--copies", type=click.IntRange(1), default=1, metavar="N", help="How many sheets.")
@page_options
@print_options
@pass_files
def sheet(
    files: Files,
    output: str,
    player: tuple[str, ...],
    players: int | None,
    boards: tuple[BoardChoice, ...],
    copies: int,
    page: PageOptions,
    printing: PrintOptions,
) -> None:
    """Print boards with the rules on them.

    With no options: a 3x3 page and a 6x6 page, each of which stands alone.
    """
    from printables.jobs.sheet import print_sheet

    files.run(
        lambda: print_sheet(
            boards=boards or STANDARD_BOARDS,
            names=player,
            players=players,
            copies=copies,
            page=page,
            printing=printing,
            output=output,
            existing=files.existing,
            on_progress=files.on_progress,
        )
    )
    announce(output, printing)
