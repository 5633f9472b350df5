"""``printables review``"""

import click

from printables.cli import terminal
from printables.cli.files import Files, check_one_stream, finish, pass_files
from printables.cli.options import (
    game_options,
    json_option,
    output_option,
    plain_games_only,
)
from printables.cli.printing import announce, print_options
from printables.cli.verdicts import say_briefly
from printables.game import Board
from printables.jobs.printing import PrintOptions
from printables.jobs.review import review_games


@click.command(
    epilog="""\b
Examples:
  printables review game.txt
  printables review game.txt --effort 10 -o review.pdf
  printables review --size 3 --moves "a1-b1 b2-b3" """
)
@game_options
@plain_games_only
@click.option(
    "--effort",
    type=click.IntRange(1, 10**6),
    default=1,
    metavar="N",
    help="Do up to N times the usual work, to reach earlier moves.",
)
@output_option(None, "Also write a PDF of each game's review.")
@json_option
@print_options
@pass_files
def review(
    files: Files,
    names: tuple[str, ...],
    moves: str | None,
    size: Board | None,
    effort: int,
    output: str | None,
    as_json: bool,
    printing: PrintOptions,
) -> None:
    """Show where a game was won or lost, by perfect play.

    It reads whatever score reads, and has the same exit codes.
    """
    check_one_stream(output, as_json)

    outcome = files.run(
        lambda: review_games(
            files.games(names, moves),
            moves=moves,
            size=size,
            effort=effort,
            printing=printing,
            output=output,
            existing=files.existing,
            on_progress=files.on_progress,
        )
    )
    for game in outcome.result if not as_json and output != "-" else ():
        say_briefly(game.verdict)
        for line in game.commentary:
            terminal.say(f"  {line}")
    for name in outcome.files:
        announce(name, printing)
    finish(outcome, as_json)
