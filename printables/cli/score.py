"""``printables score``"""

import sys
from collections import Counter
from itertools import chain, islice

import click

from printables.cli import games, terminal
from printables.cli.options import SCORE, game_options, json_option
from printables.game import Board, Score
from printables.records.record import Record
from printables.records.verdict import judge
from printables.text import count


@click.command(
    epilog="""\b
Examples:
  printables score game.txt
  printables score --size 1x1 --moves "a1-b1 a2-b2 a1-a2 b1-b2"
  printables score --size 6 --claim 20-16"""
)
@game_options
@click.option("--claim", type=SCORE, metavar="5-4", help="The score to check, first player first.")
@json_option
def score(
    files: tuple[str, ...],
    moves: str | None,
    size: Board | None,
    claim: Score | None,
    as_json: bool,
) -> None:
    """Replay recorded games and check their totals.

    Exits with 0 if every game checks out, 1 if one does not, and 2 if one cannot be read.
    """
    totals_alone = claim and not files and moves is None
    if totals_alone and not sys.stdin.isatty():
        terminal.note("Note: checked the totals alone. To replay standard input too, add a -.")
    records = iter([Record("--claim")]) if totals_alone else games.given_games(files, moves)
    opening = list(islice(records, 2))
    many = len(opening) > 1
    if many and claim:
        raise click.UsageError("--claim is for one game. Give each game its own Score: header.")
    tally: Counter[str] = Counter()
    documents, code = [], 0
    for record in chain(opening, records):
        verdict = judge(record, size, claim)
        tally[verdict.verdict] += 1
        code = max(code, games.exit_code(verdict))
        games.say_notes(verdict)
        if as_json:
            documents.append(games.verdict_json(verdict))
        elif many:
            games.say_briefly(verdict)
        else:
            games.say_in_full(verdict)
    if as_json:
        terminal.say_json(games=documents)
    elif many:
        kinds = ", ".join(f"{number:,} {kind}" for kind, number in tally.most_common())
        terminal.say(f"\n{count(tally.total(), 'game')}: {kinds}.")
    click.get_current_context().exit(code)
