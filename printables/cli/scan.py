"""``printables scan``"""

import io
import shlex
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from printables.cli import terminal, windows
from printables.cli.files import Files, check_one_stream, finish, pass_files
from printables.cli.options import json_option, output_option, plain_games_only
from printables.cli.printing import print_options
from printables.cli.windows import INPUT_PATH, OUTPUT_PATH
from printables.errors import InputError, OutputError
from printables.formats.tournament_mark import is_tournament
from printables.jobs.outcome import Outcome
from printables.jobs.printing import PrintOptions
from printables.system import disk

if TYPE_CHECKING:
    from printables.jobs.scan.pictures import Source
    from printables.jobs.scan.pile import Pile


@click.command(
    epilog="""\b
Examples:
  printables scan photos --for class-results.csv
  printables scan copier.pdf --for club.json -o scores.csv --check doubts.pdf"""
)
@click.argument("names", nargs=-1, required=True, metavar="PICTURE|PDF|FOLDER...", **INPUT_PATH)
@click.option(
    "--for",
    "results",
    required=True,
    metavar="FILE",
    help="The results file or the tournament that the sheets were printed with.",
    **INPUT_PATH,
)
@output_option(None, "The new results file.  [default: an unused name, ending -scanned.csv]")
@click.option(
    "--check", metavar="FILE.pdf", help="Also write a PDF of the doubtful sheets.", **OUTPUT_PATH
)
@plain_games_only
@json_option
@print_options
@pass_files
def scan(
    files: Files,
    names: tuple[str, ...],
    results: str,
    output: str | None,
    check: str | None,
    as_json: bool,
    printing: PrintOptions,
) -> None:
    """Score finished sheets from photos or a copier's scans.

    The sheets must have been printed with --scannable. It reads JPEG, PNG, HEIC, TIFF and PDF,
    and writes a new results file. It exits with 1 if a game is in doubt or missing, and with 2 if
    a file could not be opened.
    """
    from printables.jobs.scan.scoring import scan_pictures
    from printables.system import cores

    check_one_stream(output, as_json)
    if check == "-":
        raise click.UsageError("--check needs a file's name, such as doubts.pdf.")
    if output and check and Path(output).absolute() == Path(check).absolute():
        check = output  # For the job to refuse.
    games = files.read(results)
    sources = list(_sources(files, names))

    def existing(name: str) -> bytes | None:
        if any(disk.same_file(Path(name), Path(source.name)) for source in sources):
            raise OutputError(
                f"{name} is an input of this run. Choose another name for the output."
            )
        return files.existing(name)

    outcome = files.run(
        lambda: scan_pictures(
            sources,
            games,
            output=output,
            check=check,
            printing=printing,
            existing=existing,
            spread=cores.spread,
            on_progress=files.on_progress,
        )
    )
    written, *doubts = outcome.files
    for sheet in outcome.result.having("read") if not as_json and output != "-" else ():
        if sheet.game and sheet.score:
            terminal.say(f"{sheet.title}: {sheet.game.players}, {sheet.score[0]}–{sheet.score[1]}")
    for name in doubts:
        terminal.note(f"Wrote {name}, with a page for each doubt.")
    if written != "-":
        terminal.note(f"Wrote {written}." + " Type the other scores into it." * _is_short(outcome))
        if is_tournament(games.data):
            command = f"printables tournament enter {_typed(results)} {_typed(written)}"
            terminal.note(f"To enter its scores, run: {command}")
    finish(outcome, as_json)


def _is_short(outcome: "Outcome[Pile]") -> bool:
    return bool(outcome.result.missing or outcome.result.having("doubt"))


def _typed(name: str) -> str:
    if windows.IN_USE:
        return f'"{name}"' if " " in name else name
    return shlex.quote(name)


def _sources(files: Files, names: Sequence[str]) -> Iterator["Source"]:
    from printables.jobs.scan.pictures import Source

    for name in names:
        if name == "-":
            file = files.read(name)
            yield Source(file.name, partial(io.BytesIO, file.data))
        elif not disk.is_folder(Path(name)):
            yield Source(name, partial(disk.open_picture, Path(name)))
        elif paths := list(disk.files_in(Path(name))):
            yield from (Source(str(p), partial(disk.open_picture, p), True) for p in paths)
        else:
            yield Source(name, _empty_folder)


def _empty_folder() -> io.BytesIO:
    raise InputError("the folder is empty: put the pictures in it")
