"""``printables score``"""

from collections import Counter

import click

from printables.cli import terminal
from printables.cli.files import Files, encoding_option, finish, pass_files
from printables.cli.options import (
    SCORE,
    SHAPE_HELP,
    game_options,
    json_option,
    players_option,
)
from printables.cli.verdicts import say_briefly, say_in_full
from printables.game import Board, Totals
from printables.jobs.score import score_games
from printables.records.verdict import Verdict
from printables.text import count


@click.command(
    epilog="""\b
Examples:
  printables score --boxes AAB/ABB/BAA
  printables score game.txt
  printables score --size 1x1 --moves "a1-b1 a2-b2 a1-a2 b1-b2"
  printables score --size 6 --claim 20-16
  printables score --shape .X./XXX --claim 2-1-1"""
)
@game_options
@click.option("--shape", metavar="NAME|FILE", help=SHAPE_HELP)
@players_option
@click.option("--claim", type=SCORE, metavar="5-4", help="The score to check, first player first.")
@click.option("--boxes", metavar="ROWS", help="The initial in each box, like AAB/ABB/BAA.")
@encoding_option
@json_option
@pass_files
def score(
    files: Files,
    names: tuple[str, ...],
    moves: str | None,
    size: Board | None,
    shape: str | None,
    players: int | None,
    claim: Totals | None,
    boxes: str | None,
    as_json: bool,
) -> None:
    """Check a game from its moves, its initials or its totals.

    Exits with 0 if every game checks out, 1 if one does not, and 2 if one cannot be read.
    """
    if shape is not None:
        if size:
            raise click.UsageError("--size and --shape both give the board. Keep one.")
        size = files.shape(shape)
    totals_alone = (claim or boxes is not None) and not names and moves is None
    if totals_alone and boxes is None and terminal.input_is_piped():
        terminal.note("Note: checked the totals alone. To replay standard input too, add a -.")

    outcome = files.run(
        lambda: score_games(
            () if totals_alone else files.games(names, moves),
            moves=moves,
            size=size,
            claim=claim,
            boxes=boxes,
            players=players,
            on_progress=files.on_progress,
        )
    )
    if not as_json:
        _say(outcome.result)
    finish(outcome, as_json)


def _say(verdicts: list[Verdict]) -> None:
    if len(verdicts) == 1:
        return say_in_full(verdicts[0])
    for verdict in verdicts:
        say_briefly(verdict)
    tally = Counter(verdict.verdict for verdict in verdicts)
    kinds = ", ".join(f"{number:,} {kind}" for kind, number in tally.most_common())
    return terminal.say(f"\n{count(len(verdicts), 'game')}: {kinds}.")
