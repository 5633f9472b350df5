"""What the commands that write a PDF share: their options, and the closing message."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printables.cli import terminal
from printables.cli.options import SIZE, together
from printables.cli.paths import write_outputs
from printables.game import Board
from printables.paper.options import STANDARD_BOARDS, PageOptions
from printables.paper.papers import PAPERS, local_paper
from printables.wording import Wording, built_in

if TYPE_CHECKING:
    from printables.paper.style import Style

Command = Callable[..., None]


@dataclass
class Printer:
    """The options about paper and type. reportlab loads only once ``style`` is asked for."""

    paper: str | None
    fonts: tuple[Path, ...]

    @cached_property
    def wording(self) -> Wording:
        return built_in()

    @cached_property
    def style(self) -> Style:
        from printables.paper.lettering import Lettering
        from printables.paper.style import Style

        paper = PAPERS[self.paper] if self.paper else local_paper()
        return Style(paper, self.wording, Lettering(self.fonts))

    def warn(self) -> None:
        for warning in self.style.lettering.warnings.values():
            terminal.note(f"Warning: {warning}")

    def write(
        self, output: str, pdf: bytes, inputs: Iterable[str] = (), also: Mapping[str, bytes] = {}
    ) -> None:
        write_outputs({output: pdf, **also}, (*inputs, *self.fonts))
        self.warn()
        name = "the PDF" if output == "-" else output
        change = "" if self.paper else " (change that with --paper)"
        terminal.note(
            f"Wrote {name} for {self.style.paper.name} paper{change}. Print it at Actual size."
        )


def printer_options(command: Command) -> Command:
    """Adds the options about paper and type, and passes them on as ``printer``."""

    @wraps(command)
    def run(paper: str | None, font: tuple[Path, ...], **rest: Any) -> None:
        command(printer=Printer(paper, font), **rest)

    return together(
        click.option(
            "--paper",
            type=click.Choice(list(PAPERS), case_sensitive=False),
            help="The paper.  [default: what your locale's country uses, else a4]",
        ),
        click.option(
            "--font",
            multiple=True,
            type=click.Path(path_type=Path),
            metavar="FILE",
            help="A font for letters that the built-in one lacks. Repeatable.",
        ),
    )(run)


def page_options(command: Command) -> Command:
    """Adds the options of a game's page, and passes them on as ``pages`` and ``printer``."""

    @wraps(command)
    def run(size: tuple[Board, ...], title: str | None, record: bool, **rest: Any) -> None:
        command(pages=PageOptions(size or STANDARD_BOARDS, title, record), **rest)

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
    )(printer_options(run))
