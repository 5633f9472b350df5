"""``printables puzzles``"""

import click

from printables.cli.files import Files, check_one_stream, finish, pass_files
from printables.cli.options import (
    SIZE,
    copies_option,
    json_option,
    no_answers_option,
    output_option,
    plain_games_only,
    seed_option,
)
from printables.cli.printing import announce, print_options, title_option
from printables.cli.windows import INPUT_PATH
from printables.game import Board
from printables.jobs.defaults import MOST_PUZZLES, PUZZLE_BOARD, PUZZLE_LEVEL, PUZZLES
from printables.jobs.printing import PrintOptions
from printables.strategy.themes import THEMES


@click.command(
    epilog="""\b
Examples:
  printables puzzles
  printables puzzles --copies 28 --title "Friday club"
  printables puzzles --level hard --size 4 --count 6 -o hard.pdf
  printables puzzles --from week1-results.csv"""
)
@output_option("puzzles.pdf", "The PDF to write, or - for standard output.")
@click.option(
    "--count",
    type=click.IntRange(1, MOST_PUZZLES),
    metavar="N",
    help=f"How many puzzles.  [default: {PUZZLES}]",
)
@click.option(
    "--level",
    type=click.Choice(list(THEMES), case_sensitive=False),
    help=f"[default: {PUZZLE_LEVEL}, or any with --from]",
)
@click.option("--size", type=SIZE, metavar="RxC", help=f"The board.  [default: {PUZZLE_BOARD}]")
@click.option(
    "--from",
    "sources",
    multiple=True,
    metavar="FILE",
    help="Use the turning points of these games. Repeatable.",
    **INPUT_PATH,
)
@copies_option
@no_answers_option
@title_option
@seed_option
@plain_games_only
@json_option
@print_options
@pass_files
def puzzles(
    files: Files,
    output: str,
    count: int | None,
    level: str | None,
    size: Board | None,
    sources: tuple[str, ...],
    copies: int,
    no_answers: bool,
    title: str | None,
    seed: int,
    as_json: bool,
    printing: PrintOptions,
) -> None:
    """Print "your move" puzzles, with proved answers."""
    from printables.jobs.puzzles import print_puzzles

    check_one_stream(output, as_json)

    outcome = files.run(
        lambda: print_puzzles(
            count=count,
            level=level,
            size=size,
            games=list(map(files.try_to_read, sources)),
            seed=seed,
            copies=copies,
            answers=not no_answers,
            title=title,
            printing=printing,
            output=output,
            existing=files.existing,
            on_progress=files.on_progress,
        )
    )
    announce(output, printing)
    finish(outcome, as_json)
