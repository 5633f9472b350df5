"""Rounds, tables and game IDs, and the results file that goes with them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printables.classroom.entrants import Entrants
from printables.classroom.pairing import Draw, round_robin, swiss
from printables.formats.tables import to_csv
from printables.game import Board
from printables.records.results import COLUMNS, GROUP


class Game(NamedTuple):
    id: str
    board: Board
    first: str
    second: str  # Empty for a bye.


class Match(NamedTuple):
    """One pair's games in one round."""

    table: int
    games: list[Game]
    large_print: bool = False  # For this table alone.


class Round(NamedTuple):
    """One group's round."""

    number: int
    group: str
    matches: list[Match]
    bye: list[Game]  # One for each board, as each is worth a point.
    stage: int = 0  # In a knockout, the places in its bracket: 2 for the final.

    @property
    def resting(self) -> list[str]:
        """Who has a bye. A knockout's first round may give several."""
        return list(dict.fromkeys(game.first for game in self.bye))

    @property
    def games(self) -> Iterator[Game]:
        for match in self.matches:
            yield from match.games


def schedule(
    entrants: Entrants, boards: Sequence[Board], rounds: int, after: int | None, seed: int
) -> list[Round]:
    """Round-robin rounds from 1, or the Swiss round that follows round ``after``."""
    draws: dict[str, list[Draw]] = {
        group: round_robin(names, rounds, seed)
        if after is None
        else [swiss(names, entrants.history, (seed, after))]
        for group, names in entrants.groups.items()
    }
    letters = [board_letters(index) for index in range(len(boards))]
    planned = []
    for index in range(rounds):
        number, table, byes = (after or 0) + index + 1, 0, 0
        for group, each in draws.items():
            pairs, bye = each[index]
            matches = []
            for pair in pairs:
                table += 1  # Across groups too, so that no two games share an ID.
                games = [
                    Game(f"R{number}-T{table}-{letters[n]}", board, pair[n % 2], pair[1 - n % 2])
                    for n, board in enumerate(boards)
                ]
                matches.append(Match(table, games))
            byes += bool(bye)
            rests = [
                Game(f"R{number}-BYE{byes}-{letter}", board, bye, "")
                for letter, board in zip(letters, boards, strict=True)
                if bye
            ]
            planned.append(Round(number, group, matches, rests))
    return planned


def board_letters(index: int) -> str:
    """A, B, ... Z, AA. No spreadsheet takes an ID such as R1-T2-A for a date or a number."""
    return (board_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def results_csv(rounds: Sequence[Round]) -> bytes:
    grouped = any(each.group for each in rounds)
    rows: list[Sequence[object]] = [COLUMNS + (GROUP,) * grouped]
    for each in rounds:
        for id, board, first, second in (*each.games, *each.bye):
            rows.append(
                (id, each.number, board, first, second, "", "", "") + (each.group,) * grouped
            )
    return to_csv(rows)
