"""Little Golem's move strings, with one bracket for each turn."""

import re
from collections.abc import Iterator

from printables.errors import InputError
from printables.game import PLAYERS, Board
from printables.records.notation import parse_score
from printables.records.record import Record
from printables.text import tidy_name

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
