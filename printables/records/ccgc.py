"""The JSON records of the Chinese University Computer Games Championship."""

import json
import re
from collections.abc import Iterator
from typing import Any

from printables.errors import InputError
from printables.game import PLAYERS, Board
from printables.records.record import Record
from printables.text import quote, tidy_name

BOARD = Board(5, 5)
_MOVE = re.compile(r"([rb])\s*\(\s*([a-z])([0-9]{1,2})\s*,\s*([hv])\s*\)", re.IGNORECASE | re.ASCII)


def looks_like_ccgc(text: str) -> bool:
    return bool(re.match(r'\s*(?:\{\s*(?:"|\}|$)|\[\s*[\[\]{])', text))


def read_ccgc(text: str, source: str) -> Iterator[Record]:
    try:
        document = json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{source}, line {error.lineno}: the JSON is damaged ({error.msg}). Get a fresh copy."
        ) from None
    except RecursionError:
        raise InputError(f"{source} is nested too deeply to be a game. Get a fresh copy.") from None
    games = document if isinstance(document, list) else [document]
    for number, game in enumerate(games, 1):
        record = Record(source, f"entry {number}" if len(games) > 1 else "", BOARD)
        try:
            _read_game(record, game)
        except InputError as error:
            record.cannot_read(record.place, str(error))
        yield record


def _read_game(record: Record, game: Any) -> None:
    fields = {key.lower(): value for key, value in game.items()} if isinstance(game, dict) else {}
    moves = fields.get("game")
    if not isinstance(moves, str | list):
        raise InputError('This JSON has no "game" with moves in it. Give a CCGC record.')

    def text(key: str) -> str:
        if not isinstance(value := fields.get(key) or "", str):
            raise InputError(f'"{key}" is not text or a number. Correct or remove it.')
        return tidy_name(value, key)

    record.players = [text("r") or None, text("b") or None]
    record.labels = {key: text(key) for key in ("date", "event") if text(key)}
    for move in filter(str.strip, moves.split(";")) if isinstance(moves, str) else moves:
        piece = (
            next(iter(move.values()), None) if isinstance(move, dict) and len(move) == 1 else move
        )
        match = _MOVE.fullmatch(piece.strip()) if isinstance(piece, str) else None
        if not match:
            return record.cannot_read_move(piece if isinstance(piece, str) else "...", "r(a6,h)")
        if record.given_up:
            return None
        mover, letter, rank, direction = map(str.lower, match.groups())
        # Row 1 is at the bottom, and a line down is named by its lower dot.
        row = BOARD.rows + 1 - int(rank) - (direction == "v")
        record.add_line(match[0], row, ord(letter) - ord("a"), direction, PLAYERS[mover == "b"])
    winner = text("winner").upper()
    if winner not in ("R", "B", "U", ""):
        raise InputError(f"The winner is {quote(winner)}. Write R, B, or U for unfinished.")
    record.claimed_winner = PLAYERS[winner == "B"] if winner in ("R", "B") else None
    scores = [text(key) for key in ("rscore", "bscore")]
    if any(scores):
        if not all(re.fullmatch("[0-9]{1,4}", score) for score in scores):
            raise InputError(
                "RScore and BScore are not both whole numbers. Correct or remove them."
            )
        record.claims.append((int(scores[0]), int(scores[1])))
    return None
