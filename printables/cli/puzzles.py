"""``printables puzzles``"""

from itertools import islice
from typing import Any

import click

from printables.cli import games, terminal
from printables.cli.options import SIZE, json_option, output_option, seed_option
from printables.cli.paths import check_one_stream
from printables.cli.printing import Printer, printer_options
from printables.errors import InputError
from printables.game import Board
from printables.records.verdict import judge
from printables.strategy.puzzle import THEMES, Puzzle
from printables.strategy.puzzles import from_games, invented
from printables.text import count as counted


@click.command(
    epilog="""\b
Examples:
  printables puzzles
  printables puzzles --level hard --size 4 --count 6 -o hard.pdf
  printables puzzles --from week1-results.csv"""
)
@output_option("puzzles.pdf", "The PDF to write, or - for standard output.")
@click.option(
    "--count", type=click.IntRange(1, 1000), metavar="N", help="How many puzzles.  [default: 12]"
)
@click.option(
    "--level",
    type=click.Choice(list(THEMES), case_sensitive=False),
    help="[default: easy, or any with --from]",
)
@click.option("--size", type=SIZE, metavar="RxC", help="The board.  [default: 3x3]")
@click.option(
    "--from",
    "sources",
    multiple=True,
    type=click.Path(readable=False),
    metavar="FILE",
    help="Use the turning points of these games. Repeatable.",
)
@seed_option
@json_option
@printer_options
def puzzles(
    output: str,
    count: int | None,
    level: str | None,
    size: Board | None,
    sources: tuple[str, ...],
    seed: int,
    as_json: bool,
    printer: Printer,
) -> None:
    """Print "your move" puzzles, with proved answers."""
    from printables.paper.worksheet import worksheet_pdf

    check_one_stream(output, as_json)
    wanted, code = count or 12, 0
    if sources:
        verdicts = [judge(record, size) for record in games.given_games(sources, None)]
        for verdict in verdicts:
            games.say_notes(verdict)
            if not verdict.ok:
                games.note_fault(verdict, "Used" if verdict.playable else "Left out")
        code = max(map(games.exit_code, verdicts))
        played = [each.position for each in verdicts if each.playable and each.position]
        supply = from_games(played, level)
        origin = f"the {counted(len(played), 'game')} with moves"
        fix = "A turning point needs a few best lines, with all others losing. Add more games."
    else:
        board, level = size or Board(3, 3), level or "easy"
        supply = invented(board, level, wanted, seed)
        origin, fix = f"a {board} board at the {level} level", "Try --size 4x4, or another --level."
    found = list(terminal.progress(islice(supply, wanted), wanted, "Finding puzzles"))
    if not found:
        raise InputError(f"No puzzles were found for {origin}. {fix}")
    if len(found) < wanted:
        terminal.note(
            f"Warning: only {len(found)} of {wanted} puzzles were found for {origin}. {fix}"
        )
    printer.write(output, worksheet_pdf(printer.style, found), sources)
    if as_json:
        terminal.say_json(puzzles=list(map(_json, found)))
    click.get_current_context().exit(code)


def _json(puzzle: Puzzle) -> dict[str, Any]:
    position = puzzle.position
    return {
        "size": [position.board.rows, position.board.columns],
        "moves": list(map(str, position.moves)),
        "player": position.to_move,
        "answers": list(map(str, puzzle.answers)),
        "value": puzzle.margin if position.to_move == "first" else -puzzle.margin,
        "level": puzzle.level,
    }
