"""Sorts the lines of a typed record into headers, titles, moves and comments."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from printables.errors import InputError
from printables.game import SEATS, Board
from printables.records.board_rows import looks_like
from printables.records.moves import MAX_LINE
from printables.records.notation import parse_line, tokens
from printables.records.players import NUMBERED, count_in, names_in
from printables.records.record import Record
from printables.text import visible

_KEYS = "size|first|second|score|date|event|round|game"
# Before these were headers they could start a title, so they still do unless their value fits.
_LATER_KEYS = "shape|players|third|fourth|boxes|lines|player ?[1-4]"
_HEADER = re.compile(
    rf"({_KEYS}|{_LATER_KEYS}|moves)(?: player)?\s*[:：=]\s*(.*)", re.IGNORECASE | re.ASCII
)
_QUOTED_NAME = re.compile(rf'({"|".join(SEATS)})\s*:\s*"(.+)"', re.IGNORECASE | re.ASCII)
_NEXT_HEADER = re.compile(
    rf"\n[^\S\n]*+(?ai:{_KEYS}|{_LATER_KEYS})(?i:[^\S\n]+player)?[^\S\n]*+[:：=]"
)
_MISTYPED_HEADER = re.compile(
    r"(?:^\w+\s*:|\b(?:score|result|size)\W+)\s*[0-9]{1,3}\s*[-–:x×]\s*[0-9]{1,3}$", re.IGNORECASE
)
_STARTS_AS_A_MOVE = re.compile(r"[0-9.) ]*(?:\?|[A-Za-z][0-9]+(?:$|[-–]|\s*[A-Za-z][0-9]))")
_COLON = re.compile("[:：=]")
BOARD_KEYS = ("boxes", "lines")
_NO_NAME_IN = ("size", "score", "shape", "players", *BOARD_KEYS)
_MAX_TITLE_LINES = 5


class Words(NamedTuple):
    """A line that is no header: moves, or a line of a title."""

    text: str
    place: str
    meant_as: str = ""  # The key of a header that it looks like,
    misfit: str = ""  # and why it is not that header.


class Header(NamedTuple):
    key: str
    value: str
    place: str
    after_gap: bool  # Whether the line above it is empty, or only a comment.
    title: Sequence[Words]  # What stands above it.


class Remark(NamedTuple):
    """A note about a line that was passed over."""

    text: str


def sorted_lines(text: str, game: Callable[[], Record]) -> Iterator[Header | Words | Remark]:
    """Yield what each line is. Words after a gap are held back: above a header, they are a title.

    ``game`` gives the game being read, as a hash may be part of a player's name.
    """
    held: list[Words] = []
    board: Header | None = None  # Held back too, while more of its rows may follow.
    after_gap = True
    for number, raw in _lines(text, game):
        line = raw.strip()
        quoted = _QUOTED_NAME.fullmatch(line) if len(line) <= MAX_LINE else None
        if "#" in line and not quoted:
            line = without_comment(line, (*game().players, *game().listed))
            if not line and re.match(r"\s*#1\b", raw) and _has_move(raw[:100]):
                yield Remark(f"Line {number} starts with #, so it is a comment and no move.")
        if not line:
            after_gap = True
            continue
        place = f"line {number}"
        key, value = (quoted[1].lower(), quoted[2]) if quoted else _header(line)
        if board and not key and _is_next_row(board, line, after_gap):
            board, after_gap = board._replace(value=f"{board.value}/{line}"), False
            continue
        if board:
            yield board
        board, misfit = None, key and _misfit(key, value)
        if key in BOARD_KEYS and not misfit:
            board, held = Header(key, value, place, after_gap, held), []
        elif key and not misfit:
            if "#" in raw and key not in _NO_NAME_IN and not quoted:
                value = name_before_comment(_COLON.split(raw, maxsplit=1)[1])
            yield Header(key, value, place, after_gap, held)
            held = []
        elif (after_gap or held) and len(held) < _MAX_TITLE_LINES and _may_be_title(line):
            held.append(Words(line, place, key, misfit))
        else:
            if held:
                yield from held
                held = []
            yield Words(line if misfit else value, place, key, misfit)
        after_gap = False
    yield from [board] if board else held


def _is_next_row(board: Header, line: str, after_gap: bool) -> bool:
    """After a gap, a word is a row only if it has the same initials, as it may be a title."""
    if len(board.value) > MAX_LINE or len(line) > MAX_LINE or not looks_like(board.key, line):
        return False
    letters = set(filter(str.isalpha, line.lower()))
    same = not board.value or len(letters - set(board.value.lower())) <= line.isupper()
    return (same or not after_gap) and not _has_move(line)


def _lines(text: str, game: Callable[[], Record]) -> Iterator[tuple[int, str]]:
    """Yield numbered lines one at a time, as a list would take many times a huge file's size.

    The rest of a game that is given up is passed over, as far as the next one's title.
    """
    text = visible(text)
    number, start, header = 1, 0, 0
    while (end := text.find("\n", start)) >= 0:
        yield number, text[start:end]
        if end > header and game().given_up:
            if not (found := _NEXT_HEADER.search(text, end)):
                return
            header = title = found.start()
            for _ in range(_MAX_TITLE_LINES + 1):
                title = max(end, text.rfind("\n", end, title))
            number, end = number + text.count("\n", end, title), title
        number, start = number + 1, end + 1
    yield number, text[start:]


def _header(line: str) -> tuple[str, str]:
    """The header's key and value, or no key and the moves that the line holds."""
    may_be = len(line) <= MAX_LINE and (":" in line or "=" in line or "：" in line)
    match = _HEADER.fullmatch(" ".join(line.split())) if may_be else None
    if not match:
        return "", line
    key, value = match[1].lower(), match[2].rstrip(",; ")
    if key == "moves" or (key == "lines" and _has_move(value)):
        return "", value
    key = f"player {key[-1]}" if key[-1].isdigit() else key
    if key in (*SEATS, "shape", "players") and _has_move(value):
        return "", line  # This says who drew the moves.
    if key in NUMBERED and not _may_be_title(value):
        return "", line  # So does this, however wrong they are.
    if key == "players" and names_in(value):
        return "names", value  # A game may have these as well as a count.
    return key, value


def _misfit(key: str, value: str) -> str:
    """Why the value does not fit one of the later headers, or nothing if it does."""
    if key == "players" and not count_in(value):
        return "Players: takes 2, 3 or 4, or that many names with commas between them."
    if key in (*SEATS[2:], *NUMBERED) and not value:
        return f"{key.capitalize()}: has no name. Add one, or remove the line."
    if key == "boxes" and not looks_like(key, value):
        return "Boxes: takes the initial in each box, or ? for none, row by row, like AAB/ABB/BAA."
    if key == "lines" and not looks_like(key, value):
        return "Lines: takes the number beside each line, row by row, like 1/3 4/2."
    if key == "shape":
        try:
            parse_shape(value)
        except InputError as error:
            return str(error)
    return ""


def parse_shape(value: str) -> Board:
    """The board after Shape:. Runs of spaces are lost, so those beside a slash are no gaps."""
    return Board.shaped(re.sub(" ?/ ?", "/", value))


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
    """Whether the line is only words. Anything like a move, however wrong, is left to be judged."""
    if len(line) > 400 or _STARTS_AS_A_MOVE.match(line):
        return False
    mistyped_header = _MISTYPED_HEADER.search(line)
    return not mistyped_header and not _has_move(line)


_AFTER_A_NAME = re.compile(r"(?:^|\s)#(?:$|[a-z#]|\s(?![0-9]+\s*(?:$|#)))")
_WHO_DREW = re.compile(r"([^#:]{1,200})#[^\s#:][^#:]{0,50}:(?=\s*[A-Za-z][0-9])")


def without_comment(line: str, players: Iterable[str | None]) -> str:
    """The line without its comment. A hash that is part of a name, as in Team #1, stays.

    >>> without_comment("Team #1: a1-b1 # oops", ()), without_comment("a1-b1 #2: b1-c1", ())
    ('Team #1: a1-b1', 'a1-b1')
    """
    if "#" not in line:
        return line.strip()
    line = masked = line.strip()
    for name in players:
        if name and "#" in name:
            masked = masked.replace(f"{name}:", f"{name.replace('#', '_')}:")
    lead = _WHO_DREW.match(line)
    kinds = {token.kind for token in tokens(lead[1])} if lead else set()
    start = lead.end() if lead and kinds - {"number"} == {"unknown"} else 0
    end = masked.find("#", start)
    return line if end < 0 else line[:end].rstrip()


def name_before_comment(value: str) -> str:
    """The name alone. A comment's hash has a space before, and a space or small letter after.

    >>> name_before_comment("Team #1 # the champions"), name_before_comment("C# Club")
    ('Team #1', 'C# Club')
    """
    return _AFTER_A_NAME.split(value, maxsplit=1)[0].strip().rstrip(",; ")
