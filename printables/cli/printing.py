"""The groups of options about what is printed. Each reaches its command as one value."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import Any

import click

from printables.cli import terminal
from printables.cli.files import current_files, encoding_option, typed
from printables.cli.options import SHAPE_HELP, parsed_by, together
from printables.cli.windows import INPUT_PATH
from printables.jobs.printing import PrintOptions
from printables.paper.model.options import PAPERS, PER_PAGE, BoardChoice, PageOptions, parse_size
from printables.system.fonts import installed_fonts
from printables.system.locale import local_paper
from printables.wording import LANGUAGES

Command = Callable[..., None]
Decorator = Callable[[Command], Command]


def group(name: str, gather: Callable[..., object], *options: Decorator) -> Decorator:
    """Add some options to a command, which gets what ``gather`` makes of them as ``name``."""
    own = list(signature(gather).parameters)

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            value = gather(**{each: given.pop(each) for each in own})
            command(**given, **{name: value})

        return together(*options)(run)

    return decorate


def _boards(size: tuple[BoardChoice, ...], shape: tuple[str, ...]) -> tuple[BoardChoice, ...]:
    return *size, *map(current_files().shape, shape)


def size_option(usual: str) -> Decorator:
    return click.option(
        "--size",
        multiple=True,
        type=parsed_by(parse_size),
        metavar="RxC|page",
        help=f"Rows x columns of boxes, or page to fill it. Repeatable.  [default: {usual}]",
    )


def board_options(usual: str = "3x3 and 6x6") -> Decorator:
    """The command gets ``boards``, which is empty if none was asked for."""
    help = f"{SHAPE_HELP} Repeatable."
    shape = click.option("--shape", multiple=True, metavar="NAME|FILE", help=help)
    return group("boards", _boards, size_option(usual), shape)


def _page(
    title: str | None,
    junior: bool,
    no_rules: bool,
    record: bool,
    number_lines: bool,
    per_page: int,
    one_page: bool,
) -> PageOptions:
    return PageOptions(title or "", junior, not no_rules, record, per_page, one_page, number_lines)


title_option = click.option("--title", metavar="TEXT", help="The heading of each page.")

page_options = group(
    "page",
    _page,
    title_option,
    click.option("--junior", is_flag=True, help="Lines to trace, symbols, and rules in pictures."),
    click.option("--no-rules", is_flag=True, help="Leave the rules off, for larger boards."),
    click.option("--record", is_flag=True, help="Add coordinates and a log for the moves."),
    click.option(
        "--number-lines", is_flag=True, help="A place beside each line for its move's number."
    ),
    click.option(
        "--per-page",
        type=click.Choice(PER_PAGE),
        default=PageOptions.per_page,
        help="Boards on each page.",
    ),
    click.option("--one-page", is_flag=True, help="All of a pair's boards on one page."),
)

scannable_option = click.option(
    "--scannable", is_flag=True, help="Pages with bubbles to colour, which scan can read."
)


def _printing(
    paper: str | None,
    lang: str | None,
    wording: str | None,
    font: tuple[str, ...],
    large_print: bool,
    duplex: bool,
) -> PrintOptions:
    own = current_files().read(wording) if wording else None
    fonts = list(map(current_files().read_font, font))
    paper = paper or local_paper()
    return PrintOptions(paper, lang, own, fonts, large_print, duplex, installed_fonts)


print_options = group(
    "printing",
    _printing,
    click.option(
        "--paper",
        type=click.Choice(list(PAPERS), case_sensitive=False),
        help="The paper.  [default: what your locale's country uses, else a4]",
    ),
    click.option(
        "--lang",
        metavar="CODE",
        help=f"The pages' language: {', '.join(LANGUAGES)}.  [default: en]",
    ),
    click.option(
        "--wording", metavar="FILE", help="A TOML file of your own sentences.", **INPUT_PATH
    ),
    click.option(
        "--font",
        multiple=True,
        metavar="FILE",
        help="A font for letters that the built-in one lacks. Repeatable.",
        **INPUT_PATH,
    ),
    click.option(
        "--large-print", is_flag=True, help="Text of 18 pt or more, with bigger dots and lines."
    ),
    click.option(
        "--duplex", is_flag=True, help="For two-sided printing: no two readers share a leaf."
    ),
    encoding_option,
)


def announce(output: str, printing: PrintOptions, how: str = "Print it at Actual size.") -> None:
    name = "the PDF" if output == "-" else output
    change = "" if typed("paper") else " (change that with --paper)"
    terminal.note(f"Wrote {name} for {PAPERS[printing.paper].name} paper{change}. {how}")
