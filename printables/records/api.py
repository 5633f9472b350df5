"""The public way to check games."""

from printables.game import Board, as_board
from printables.records.reading import read_games
from printables.records.verdict import Verdict, judge


def verify(text: str, *, size: Board | str | int | None = None) -> list[Verdict]:
    """Judge every game in a record. ``size`` serves for games that do not give their own.

    A faulty or unreadable game is a verdict like any other, and raises nothing.

    >>> [game] = verify("Size: 1x1\\nScore: 0-1\\na1-b1 a2-b2 a1-a2 b1-b2")
    >>> game.verdict, game.score, game.winner
    ('verified', (0, 1), 'second')
    """
    board = None if size is None else as_board(size)
    return [judge(record, board) for record in read_games(text, "text")]
