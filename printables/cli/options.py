"""Options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from printables.cli.windows import INPUT_PATH, OUTPUT_PATH
from printables.errors import InputError
from printables.game import Board
from printables.records.notation import parse_totals
from printables.shapes import SHAPES

F = TypeVar("F", bound=Callable[..., Any])


def parsed_by(parse: Callable[[str], object]) -> Callable[[object], object]:
    """An option type that uses one of our own parsers, so that click names the option."""

    def convert(value: object) -> object:
        try:
            return parse(value) if isinstance(value, str) else value
        except InputError as error:
            raise click.BadParameter(str(error)) from None

    return convert


SIZE = parsed_by(Board.parse)
SCORE = parsed_by(parse_totals)


def together(*options: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def output_option(default: str | None, help: str) -> Callable[[F], F]:
    return click.option(
        "-o",
        "--output",
        default=default,
        show_default=True,
        metavar="FILE",
        help=help,
        **OUTPUT_PATH,
    )


json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")

seed_option = click.option("--seed", default=0, metavar="N", help="Another number draws again.")

game_options = together(
    click.argument("names", nargs=-1, metavar="[FILE|-]...", **INPUT_PATH),
    click.option(
        "--moves", metavar="TEXT", help="A game's moves, typed here instead of in a file."
    ),
    click.option(
        "--size", type=SIZE, metavar="RxC", help="The board, for games that do not give their own."
    ),
)


def _refuse(context: click.Context, option: click.Parameter, value: str | None) -> None:
    if value is not None:
        raise click.UsageError(
            f"{context.command_path} is only for two players on a rectangle, so it has no "
            f"{option.opts[0]}. The commands sheet, practice and score have it."
        )


no_players = click.option("--players", hidden=True, expose_value=False, callback=_refuse)
plain_games_only = together(
    click.option("--shape", hidden=True, expose_value=False, callback=_refuse), no_players
)

roster_options = together(
    click.option("--group-by", metavar="COLUMN", help="Pair within each value of this column."),
    click.option(
        "--name-column",
        multiple=True,
        metavar="COLUMN",
        help="The names' column, by title or number. Twice: given, then family.",
    ),
    click.option(
        "--sheet",
        multiple=True,
        metavar="NAME",
        help="Which sheet of a workbook to read. Repeat it to make each sheet a group.",
    ),
    click.option(
        "--short-names", is_flag=True, help="Print surnames only as far as they are needed."
    ),
)
class_options = together(plain_games_only, roster_options)

spares_option = click.option(
    "--spares", type=click.IntRange(0), default=0, metavar="N", help="Add unnamed sheets."
)

absent_option = click.option(
    "--absent", multiple=True, metavar="NAME", help="Leave a pupil out. Repeatable."
)

copies_option = click.option(
    "--copies",
    type=click.IntRange(1),
    default=1,
    metavar="N",
    help="Print the pupils' pages this many times, and the answers once.",
)

no_answers_option = click.option("--no-answers", is_flag=True, help="Leave out the answers.")

players_option = click.option(
    "--players", type=click.Choice((2, 3, 4)), help="How many play.  [default: 2, or one a name]"
)
SHAPE_HELP = f"A picture board: {', '.join(SHAPES)}; or your own, as rows like .X./XXX or a file."
