"""The game record that people type: headers, moves and comments."""

import re
from collections.abc import Iterator

from printables.errors import InputError
from printables.game import Board
from printables.records.moves import MAX_LINE, add_moves
from printables.records.notation import parse_line, parse_score, tokens
from printables.records.record import Record
from printables.text import quote, tidy_name, visible

_HEADER = re.compile(
    r"(size|first|second|score|date|event|round|game|moves)(?: player)?\s*[:：=]\s*(.*)",
    re.IGNORECASE | re.ASCII,
)
_MISTYPED_HEADER = re.compile(
    r"(?:^\w+\s*:|\b(?:score|result|size)\W+)\s*[0-9]{1,3}\s*[-–:x×]\s*[0-9]{1,3}$", re.IGNORECASE
)
_MAX_TITLE_LINES = 5


def read_typed(text: str, source: str) -> Iterator[Record]:
    """Read every game in the text. What cannot be read is kept in its game as a problem."""
    record = Record(source)
    seen: set[str] = set()
    waiting: list[tuple[str, str]] = []  # Lines that are a title if a header comes next.
    after_gap = True
    for number, raw in enumerate(_lines(text), 1):
        line = raw.partition("#")[0].strip()
        if not line and re.match(r"\s*#1\b", raw) and _has_move(raw[:100]):
            record.notes.append(f"Line {number} starts with #, so it is a comment and no move.")
        if not line:
            after_gap = True
            continue
        place = f"line {number}"
        key, value = _header(line)
        if key:
            if record.places or key in seen:
                trailing_score = key == "score" and record.moves and not record.claims
                if trailing_score:
                    record.notes.append(
                        f"The Score: on {place} comes after these moves, so it starts the next "
                        "game. Move it above the moves to check it against them."
                    )
                yield record
                record, seen = Record(source), set()
            if waiting:
                record.labels["title"] = " ".join(title for title, _ in waiting)
                record.notes.append(f"Took {quote(waiting[0][0])} on {waiting[0][1]} as a title.")
                waiting = []
            seen.add(key)
            _set_header(record, key, value, place)
        elif (after_gap or waiting) and len(waiting) < _MAX_TITLE_LINES and _may_be_title(line):
            waiting.append((line, place))
        else:
            for moves, at in (*waiting, (value, place)):
                add_moves(record, moves, at)
            waiting = []
        record.place = record.place or place
        after_gap = False
    for moves, at in waiting:
        add_moves(record, moves, at)
    if record.place:
        yield record


def _lines(text: str) -> Iterator[str]:
    """One at a time, as a list of a huge file's lines would take many times its size."""
    start = 0
    text = visible(text)
    while (end := text.find("\n", start)) >= 0:
        yield text[start:end]
        start = end + 1
    yield text[start:]


def _header(line: str) -> tuple[str, str]:
    """The header's key and value, or no key and the moves that the line holds."""
    may_be = len(line) <= MAX_LINE and re.search("[:：=]", line)
    match = _HEADER.fullmatch(" ".join(line.split())) if may_be else None
    if not match:
        return "", line
    key, value = match[1].lower(), match[2].rstrip(",; ")
    if key == "moves":
        return "", value
    if key in ("first", "second") and _has_move(value):
        return "", line  # This says who drew the moves.
    return key, value


def _has_move(text: str) -> bool:
    """Whether two neighbouring dots are named. "Room B2 C7" is no move."""
    for token in tokens(text):
        if token.kind == "action":
            return True
        if token.kind == "move":
            start, end = parse_line(token.text)
            if abs(start.row - end.row) + abs(start.column - end.column) == 1:
                return True
    return False


def _may_be_title(line: str) -> bool:
    """A title is words. Anything that looks like a move, however wrong, is left to be judged."""
    if len(line) > 400 or re.match(r"[0-9.) ]*[A-Za-z][0-9]+(?:$|[-–]|\s*[A-Za-z][0-9])", line):
        return False
    mistyped_header = _MISTYPED_HEADER.search(line)
    return not mistyped_header and not _has_move(line)


def _set_header(record: Record, key: str, value: str, place: str) -> None:
    if not value:
        return
    try:
        if key == "size":
            record.board = Board.parse(value)
        elif key == "score":
            record.claims.append(parse_score(value))
        elif key in ("first", "second"):
            record.players[key == "second"] = tidy_name(value) or None
        else:
            record.labels[key] = tidy_name(value, key)
    except InputError as error:
        record.cannot_read(place, str(error))
