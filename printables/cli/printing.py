"""What the commands that write a PDF share: their options, and the closing message."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any

import click

from printables.cli import terminal
from printables.cli.files import Files, encoding_option
from printables.cli.options import SIZE, large_print_option, together
from printables.cli.windows import INPUT_PATH
from printables.game import Board
from printables.jobs.printing import PrintOptions
from printables.paper.model.options import PAPERS, PER_PAGE, STANDARD_BOARDS, PageOptions
from printables.system.fonts import installed_fonts
from printables.system.locale import local_paper
from printables.wording import LANGUAGES

Command = Callable[..., None]


@dataclass(frozen=True)
class PrintFlags:
    """The options about paper and type, as they were typed."""

    paper: str | None
    fonts: tuple[str, ...]
    language: str | None
    wording_file: str | None
    large_print: bool = False
    per_page: int = 1

    def load(self, files: Files) -> PrintOptions:
        return PrintOptions(
            paper=self.paper or local_paper(),
            language=self.language,
            wording_file=files.read(self.wording_file) if self.wording_file else None,
            fonts=list(map(files.read_font, self.fonts)),
            installed_fonts=installed_fonts,
            large_print=self.large_print,
            per_page=self.per_page,
        )

    def announce(self, output: str) -> None:
        name = "the PDF" if output == "-" else output
        paper = PAPERS[self.paper or local_paper()].name
        change = "" if self.paper else " (change that with --paper)"
        terminal.note(f"Wrote {name} for {paper} paper{change}. Print it at Actual size.")


def print_options(command: Command) -> Command:
    """Adds the options about paper and type, and passes them on as ``printer``."""

    @wraps(command)
    def run(
        paper: str | None,
        font: tuple[str, ...],
        lang: str | None,
        wording: str | None,
        **rest: Any,
    ) -> None:
        command(printer=PrintFlags(paper, font, lang, wording), **rest)

    return together(
        click.option(
            "--paper",
            type=click.Choice(list(PAPERS), case_sensitive=False),
            help="The paper.  [default: what your locale's country uses, else a4]",
        ),
        click.option(
            "--font",
            multiple=True,
            metavar="FILE",
            help="A font for letters that the built-in one lacks. Repeatable.",
            **INPUT_PATH,
        ),
        click.option(
            "--lang",
            metavar="CODE",
            help=f"The pages' language: {', '.join(LANGUAGES)}.  [default: en]",
        ),
        click.option(
            "--wording",
            metavar="FILE",
            help="A TOML file of your own sentences.",
            **INPUT_PATH,
        ),
        encoding_option,
    )(run)


scannable_option = click.option(
    "--scannable", is_flag=True, help="Pages with bubbles to colour, which scan can read."
)


def page_options(command: Command) -> Command:
    """Adds the options of a game's page, and passes them on as ``pages`` and ``printer``."""

    @wraps(command)
    def run(
        size: tuple[Board, ...],
        title: str | None,
        record: bool,
        per_page: int,
        one_page: bool,
        large_print: bool,
        no_rules: bool,
        junior: bool,
        printer: PrintFlags,
        **rest: Any,
    ) -> None:
        pages = PageOptions(size or STANDARD_BOARDS, title, record, one_page, not no_rules, junior)
        command(
            pages=pages,
            printer=replace(printer, per_page=per_page, large_print=large_print),
            **rest,
        )

    return together(
        click.option(
            "--size",
            multiple=True,
            type=SIZE,
            metavar="RxC",
            help="Rows x columns of boxes. Repeat it for a page each.  [default: 3x3 and 6x6]",
        ),
        click.option("--record", is_flag=True, help="Add coordinates and a log for the moves."),
        click.option("--title", metavar="TEXT", help="The heading of each page."),
        click.option(
            "--per-page", type=click.Choice(PER_PAGE), default=1, help="Boards on each page."
        ),
        click.option("--one-page", is_flag=True, help="All of a pair's boards on one page."),
        click.option("--no-rules", is_flag=True, help="Leave the rules off, for larger boards."),
        click.option(
            "--junior", is_flag=True, help="Lines to trace, symbols, and rules in pictures."
        ),
        large_print_option,
    )(print_options(run))
