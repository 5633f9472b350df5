"""Reads the games that other programs record.

These are the JSON of the Chinese University Computer Games Championship (CCGC), and Little Golem's
move strings, which have one bracket for each turn.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from printables.errors import InputError
from printables.game import PLAYERS, Board
from printables.records.notation import parse_score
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


_HEADER = re.compile(r'\[(?P<key>\w{1,40})\s+"(?P<value>[^"\n]{0,5000})"\s*\]')
_PIECE = re.compile(
    rf"{_HEADER.pattern}|\b(?P<mover>[brBR])\[(?P<turn>[^\][]{{0,5000}})\]|[^\s;()]+"
)
_TURN = re.compile("(?:[hv][a-z]{2})+")


def looks_like_little_golem(text: str) -> bool:
    return bool(re.match(r'\s*(?:\[\w+\s+"|[(;\s]*[br]\[)', text, re.IGNORECASE))


def read_little_golem(text: str, source: str) -> Iterator[Record]:
    record = Record(source, usual_board=Board(5, 5))
    at = 0
    # After one fault, the next thing worth reading is the next game's header.
    while piece := (_HEADER if record.unreadable or record.given_up else _PIECE).search(text, at):
        at = piece.end()
        if piece["key"]:
            if record.moves or record.given_up:
                yield record
                record = Record(source, usual_board=Board(5, 5))
            try:
                _header(record, piece["key"].lower(), tidy_name(piece["value"], piece["key"]))
            except InputError as error:
                record.cannot_read("", str(error))
        elif _TURN.fullmatch(turn := (piece["turn"] or "").lower()):
            mover = PLAYERS[piece["mover"].lower() == "r"]
            for start in range(0, len(turn), 3):
                direction, row, column = move = turn[start], turn[start + 1], turn[start + 2]
                record.add_line("".join(move), ord(row) - 97, ord(column) - 97, direction, mover)
        elif turn == "resign":
            record.notes.append(f"The game was resigned after move {len(record.moves)}.")
        else:
            record.cannot_read_move(piece[0], "b[haa]")
    yield record


def _header(record: Record, key: str, value: str) -> None:
    if key == "size":
        record.board = Board.parse(value)
    elif key in ("blue", "red"):
        record.players[key == "red"] = value or None
    elif key == "result" and value in ("1-0", "0-1", "1/2-1/2"):
        record.claimed_winner = "tie" if "/" in value else PLAYERS[value == "0-1"]
    elif key in ("result", "score") and value not in ("*", ""):
        record.claims.append(parse_score(value))
    elif value:
        record.labels[key] = value
