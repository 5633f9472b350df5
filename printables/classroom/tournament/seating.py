"""Seats pairs at tables. An ID that has been printed is never given to another pair."""

import re
from collections.abc import Iterable, Sequence
from itertools import count

from printables.classroom.schedule import board_letters
from printables.classroom.tournament.model import Game, Round, Table, Tournament
from printables.game import Board
from printables.text import fold

_LONGEST_CODE = 8


def seat(
    tournament: Tournament,
    round: Round,
    group: str,
    pairs: Sequence[tuple[int, int]],
    freed: Iterable[int] = (),
) -> None:
    """At the tables that were freed, and then at new ones. The first of a pair starts."""
    taken = {table.number for table in round.tables if table.group == group}
    numbers = sorted(set(freed) - taken)
    after = max((*taken, *numbers), default=0)
    numbers += range(after + 1, after + 1 + len(pairs))
    in_use = {table.stem.upper() for table in round.tables}
    start = f"R{round.number}-{_code(tournament, group)}T"
    for number, pair in zip(numbers, pairs, strict=False):
        held = _held(pair, round.boards)
        # T3 is followed by T3b, then T3c.
        stems = (f"{start}{number}{board_letters(n).lower() if n else ''}" for n in count())
        stem = next(
            each
            for each in stems
            if each.upper() not in in_use and tournament.issued.withdrawn.get(each, held) == held
        )
        games = [
            Game(f"{stem}-{board_letters(n)}", board, pair[n % 2], pair[1 - n % 2])
            for n, board in enumerate(round.boards)
        ]
        round.tables.append(Table(number, games, group))
    # As in the list of pupils, so that a group whose only table is mended keeps its place.
    order = [*(member.group for member in tournament.pupils), *(t.group for t in round.tables)]
    groups = {name: place for place, name in enumerate(dict.fromkeys(order))}
    round.tables.sort(key=lambda table: (groups[table.group], table.number))


def unseat(tournament: Tournament, round: Round, table: Table) -> None:
    round.tables.remove(table)
    withdraw(tournament, table)


def withdraw(tournament: Tournament, table: Table) -> None:
    tournament.issued.withdrawn[table.stem] = _held(table.pair, [game.size for game in table.games])


def _held(pair: tuple[int, int], boards: Sequence[Board]) -> str:
    return " ".join(map(str, (*pair, *boards)))


def _code(tournament: Tournament, group: str) -> str:
    """What tells one group's table 1 from another's: its name, if that will do."""
    if not group:
        return ""
    groups = list(dict.fromkeys((*(member.group for member in tournament.pupils), group)))
    codes = [re.sub(r"[^A-Z0-9]", "", fold(each).upper()) for each in groups]
    code = codes[groups.index(group)]
    clear = 0 < len(code) <= _LONGEST_CODE and codes.count(code) == 1
    return f"{code if clear else f'G{groups.index(group) + 1}'}-"
