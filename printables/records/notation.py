"""Moves and scores, in the ways that people type them from paper."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from printables.errors import InputError
from printables.game import (
    DOT_PATTERN,
    JOIN_PATTERN,
    PLAYERS,
    Dot,
    Line,
    Player,
    Score,
    Totals,
    shared,
)
from printables.text import quote

# In "a1 b1-c1" a dot is missing. Pairing a1 with b1 would put the blame on the wrong move.
_MOVE = (
    rf"{DOT_PATTERN}(?:\s*{JOIN_PATTERN}\s*{DOT_PATTERN}|{DOT_PATTERN}"
    rf"|\s+{DOT_PATTERN}(?!\s*{JOIN_PATTERN}\s*[a-z][0-9]))"
)
# OpenSpiel's action strings, which may be pasted from a Python list with their quotes.
_ACTION = r"P([12])\(\s*([hv])\s*,\s*([0-9]{1,2})\s*,\s*([0-9]{1,2})\s*\)"
_TOKEN = re.compile(
    rf"(?P<move>{_MOVE}|(?<![^\s,;.):])\?+(?![^\s,;.]))\.?"
    rf"|[\['\"]*(?P<action>{_ACTION})[\]'\"]*"
    r"|(?P<number>\(?[0-9]{1,4}(?:[.):]|(?=[\s,;]|$)))"
    r"|(?P<mover>[^\s,;:]{1,200}):"
    r"|(?P<unknown>[^\s,;]+)",
    re.IGNORECASE,
)
_AND_TOTAL = rf"\s*(?:{JOIN_PATTERN}|[:,/\s])\s*([0-9]{{1,4}})"
_SCORE = re.compile(rf"([0-9]{{1,4}}){_AND_TOTAL}(?:{_AND_TOTAL})?(?:{_AND_TOTAL})?")
_DASHED_MOVE = re.compile("[a-z][0-9]{1,2}-[a-z][0-9]{1,2}")
_DASHED: dict[str, Line] = {}  # Those met so far.

UNREAD = Line(Dot(-1, -1), Dot(-1, -1))  # Stands in a log for a move that cannot be read.


@lru_cache(maxsize=8192)
def parse_line(text: str) -> Line:
    return UNREAD if text.startswith("?") else shared(Line.parse(text))


class Token(NamedTuple):
    kind: Literal["move", "action", "number", "mover", "unknown"]
    text: str


def tokens(text: str) -> Iterator[Token]:
    """Cut a line of moves into pieces. Only separators are dropped.

    >>> [token.text for token in tokens("7. A1 to B1, a2b2; oops")]
    ['7.', 'A1 to B1', 'a2b2', 'oops']
    """
    for match in _TOKEN.finditer(text):
        for kind in ("move", "action", "number", "mover", "unknown"):
            if match[kind]:
                yield Token(kind, match[kind])


def plain_moves(words: list[str]) -> list[Line] | None:
    """The moves, if each word is one as the sheet shows it, which needs no closer look."""
    try:
        return [*map(_DASHED.__getitem__, words)]
    except KeyError:
        if not all(map(_DASHED_MOVE.fullmatch, words)):
            return None
    if len(_DASHED) < 8192:
        _DASHED.update((word, parse_line(word)) for word in words)
    return [*map(parse_line, words)]


def parse_action(text: str) -> tuple[int, int, str, Player]:
    """The row, column, direction and player of an action token."""
    player, direction, row, column = re.findall("[hv]|[0-9]+", text.lower())
    return int(row), int(column), direction, PLAYERS[player == "2"]


def parse_score(text: str) -> Score:
    """Read the two totals of a game that can only be for two."""
    first, second, *others = parse_totals(text)
    if others:
        raise InputError(f"{quote(text)} has more than two totals. Write two, like 5-4.")
    return first, second


def parse_totals(text: str) -> Totals:
    """Read two to four totals, the first player's first.

    >>> parse_totals("5 – 4"), parse_totals("2-1-1")
    ((5, 4), (2, 1, 1))
    """
    match = _SCORE.fullmatch(" ".join(text.split()))
    if not match:
        raise InputError(
            f"{quote(text)} is not a score. Write the first player's boxes and then the "
            "second's, like 5-4, or for three players 4-3-2."
        )
    return tuple(int(total) for total in match.groups() if total)
