"""``printables sheet``"""

import click

from printables.cli.options import output_option
from printables.cli.printing import Printer, page_options
from printables.paper.options import PageOptions


@click.command(
    epilog="""\b
Examples:
  printables sheet
  printables sheet --paper letter --copies 15
  printables sheet --size 4x6 --record --player Ann --player Ben -o final.pdf"""
)
@output_option("dots-and-boxes.pdf", "The PDF to write, or - for standard output.")
@click.option("--player", multiple=True, metavar="NAME", help="A name to print. Give one or two.")
@click.option("--copies", type=click.IntRange(1), default=1, metavar="N", help="How many sheets.")
@page_options
def sheet(
    output: str, player: tuple[str, ...], copies: int, pages: PageOptions, printer: Printer
) -> None:
    """Print boards with the rules on them.

    With no options: a 3x3 page and a 6x6 page, each of which stands alone.
    """
    from printables.paper.sheet import sheet_pdf

    printer.write(output, sheet_pdf(printer.style, pages, player, copies))
