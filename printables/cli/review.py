"""``printables review``"""

from typing import Any

import click

from printables.cli import games, terminal
from printables.cli.options import game_options, json_option, output_option
from printables.cli.paths import check_one_stream
from printables.cli.printing import Printer, printer_options
from printables.game import PLAYERS, Board
from printables.records.verdict import Verdict, judge
from printables.strategy.review import Review, review_game
from printables.strategy.story import tell


@click.command(
    epilog="""\b
Examples:
  printables review game.txt
  printables review game.txt --effort 10 -o review.pdf
  printables review --size 3 --moves "a1-b1 b2-b3" """
)
@game_options
@click.option(
    "--effort",
    type=click.IntRange(1, 10**6),
    default=1,
    metavar="N",
    help="Do up to N times the usual work, to reach earlier moves.",
)
@output_option(None, "Also write a PDF with a page for each game.")
@json_option
@printer_options
def review(
    files: tuple[str, ...],
    moves: str | None,
    size: Board | None,
    effort: int,
    output: str | None,
    as_json: bool,
    printer: Printer,
) -> None:
    """Show where a game was won or lost, by perfect play.

    It reads whatever score reads, and has the same exit codes.
    """
    check_one_stream(output, as_json)
    verdicts = [judge(record, size) for record in games.given_games(files, moves)]
    documents, reviewed = [], []
    for number, verdict in enumerate(verdicts, 1):
        games.say_notes(verdict)
        found = None
        if verdict.playable and verdict.position:
            with terminal.status(f"Game {number} of {len(verdicts)}: solving back to move") as show:
                found = review_game(verdict.position, effort, show)
            reviewed.append((verdict, found))
        if as_json:
            documents.append(games.verdict_json(verdict) | _json(found))
        elif output != "-":
            _say(verdict, found, printer)
    if output and reviewed:
        from printables.paper.review import review_pdf

        printer.write(output, review_pdf(printer.style, reviewed), files)
    elif output:
        terminal.note(f"Error: {output} was not written, as no game has legal moves to review.")
    if as_json:
        terminal.say_json(games=documents)
    code = 2 if output and not reviewed else max(map(games.exit_code, verdicts))
    click.get_current_context().exit(code)


def _say(verdict: Verdict, found: Review | None, printer: Printer) -> None:
    games.say_briefly(verdict)
    if found:
        say = printer.wording
        names = {
            p: name or say(f"sheet.{p}") for p, name in zip(PLAYERS, verdict.players, strict=True)
        }
        for line in tell(found, names, say):
            terminal.say(f"  {line}")
    elif verdict.verdict == "adds-up":
        terminal.say("  Only the totals were recorded, so there are no moves to review.")


def _json(found: Review | None) -> dict[str, Any]:
    if not found:
        return {"moves": [], "next": None}
    position = found.position
    judged = {move.number: move for move in found.moves}
    moves = []
    for number, (line, player) in enumerate(zip(position.moves, position.movers, strict=True), 1):
        move = judged.get(number)
        moves.append(
            {
                "move": number,
                "line": str(line),
                "player": player,
                "exact": bool(move),
                "value": move and move.value,
                "loss": move and move.loss,
                "best": move and str(move.best),
            }
        )
    following = {
        "exact": bool(found.next),
        "value": found.value,
        "best": found.next and str(found.next),
    }
    return {"moves": moves, "next": None if position.is_over else following}
