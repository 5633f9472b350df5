"""What the commands that write a PDF share: their options, and the closing message."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printables.cli import terminal
from printables.cli.options import SIZE, together
from printables.cli.paths import write_outputs
from printables.game import Board
from printables.paper.options import PER_PAGE, STANDARD_BOARDS, PageOptions
from printables.paper.papers import PAPERS, local_paper
from printables.wording import LANGUAGES, Wording, load_wording

if TYPE_CHECKING:
    from printables.paper.style import Style

Command = Callable[..., None]


@dataclass
class Printer:
    """The options about paper and type. reportlab loads only once ``style`` is asked for."""

    paper: str | None
    fonts: tuple[Path, ...]
    language: str | None
    wording_file: Path | None
    large_print: bool = False
    per_page: int = 1

    @cached_property
    def wording(self) -> Wording:
        wording = load_wording(self.language, self.wording_file)
        if left := wording.untranslated:
            terminal.note(
                f"Note: {len(left)} keys, such as {left[0]}, are not in {wording.source} "
                "and stay in English."
            )
        return wording

    @cached_property
    def style(self) -> Style:
        from printables.paper.lettering import Lettering
        from printables.paper.style import Style

        paper = PAPERS[self.paper] if self.paper else local_paper()
        return Style(paper, self.wording, Lettering(self.fonts), self.large_print, self.per_page)

    def warn(self) -> None:
        for note in self.style.notes:
            terminal.note(f"Note: {note}")
        for warning in self.style.lettering.warnings.values():
            terminal.note(f"Warning: {warning}")

    def write(
        self, output: str, pdf: bytes, inputs: Iterable[str] = (), also: Mapping[str, bytes] = {}
    ) -> None:
        write_outputs(
            {output: pdf, **also}, (*inputs, *self.fonts, *filter(None, [self.wording_file]))
        )
        self.warn()
        name = "the PDF" if output == "-" else output
        change = "" if self.paper else " (change that with --paper)"
        terminal.note(
            f"Wrote {name} for {self.style.paper.name} paper{change}. Print it at Actual size."
        )


def printer_options(command: Command) -> Command:
    """Adds the options about paper and type, and passes them on as ``printer``."""

    @wraps(command)
    def run(
        paper: str | None,
        font: tuple[Path, ...],
        lang: str | None,
        wording: Path | None,
        **rest: Any,
    ) -> None:
        command(printer=Printer(paper, font, lang, wording), **rest)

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
        click.option(
            "--lang",
            metavar="CODE",
            help=f"The pages' language: {', '.join(LANGUAGES)}.  [default: en]",
        ),
        click.option(
            "--wording",
            type=click.Path(path_type=Path),
            metavar="FILE",
            help="A TOML file of your own sentences.",
        ),
    )(run)


def page_options(command: Command) -> Command:
    """Adds the options of a game's page, and passes them on as ``pages`` and ``printer``."""

    @wraps(command)
    def run(
        size: tuple[Board, ...],
        title: str | None,
        record: bool,
        per_page: int,
        large_print: bool,
        printer: Printer,
        **rest: Any,
    ) -> None:
        pages = PageOptions(size or STANDARD_BOARDS, title, record)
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
        click.option(
            "--large-print", is_flag=True, help="Text of 18 pt or more, with bigger dots and lines."
        ),
    )(printer_options(run))
