"""The game record that people type: headers, moves and comments."""

import re
from collections.abc import Callable, Iterable, Iterator

from printables.errors import InputError
from printables.game import SEATS, Board
from printables.records.moves import MAX_LINE, add_moves
from printables.records.notation import parse_line, parse_totals, tokens
from printables.records.players import NUMBERED, count_in, list_player, names_in, seat_listed
from printables.records.record import Record
from printables.text import quote, tidy_name, visible

_KEYS = "size|first|second|score|date|event|round|game"
# Before these were headers they could start a title, so they still do unless their value fits.
_LATER_KEYS = "shape|players|third|fourth|player ?[1-4]"
_HEADER = re.compile(
    rf"({_KEYS}|{_LATER_KEYS}|moves)(?: player)?\s*[:：=]\s*(.*)", re.IGNORECASE | re.ASCII
)
_NEXT_HEADER = re.compile(
    rf"\n[^\S\n]*+(?ai:{_KEYS}|{_LATER_KEYS})(?i:[^\S\n]+player)?[^\S\n]*+[:：=]"
)
_MISTYPED_HEADER = re.compile(
    r"(?:^\w+\s*:|\b(?:score|result|size)\W+)\s*[0-9]{1,3}\s*[-–:x×]\s*[0-9]{1,3}$", re.IGNORECASE
)
_MAX_TITLE_LINES = 5


def read_typed(text: str, source: str, seats: int = 2) -> Iterator[Record]:
    """Read every game in the text. What cannot be read is kept in its game as a problem."""
    return map(seat_listed, _games(text, source, seats))


def _games(text: str, source: str, seats: int) -> Iterator[Record]:
    record = Record(source, usual_seats=seats)
    seen: set[str] = set()
    waiting: list[tuple[str, str]] = []  # Lines that are a title if a header comes next.
    misfits: dict[str, str] = {}  # By place: why such a line is not the header that it seems.
    above: Record | None = None  # A game that may yet own the Score: which began this record.
    after_gap, close_under = True, False

    def given_up() -> bool:
        return record.given_up

    def add(moves: str, at: str) -> None:
        if at in misfits and not record.given_up:  # No header came next, so it was no title.
            record.places.append((len(record.moves), at))
            record.cannot_read(at, _misfit(*_header(moves)))
        else:
            add_moves(record, moves, at)

    for number, raw in _lines(text, given_up):
        line = without_comment(raw, (*record.players, *record.listed))
        if not line and re.match(r"\s*#1\b", raw) and _has_move(raw[:100]):
            record.notes.append(f"Line {number} starts with #, so it is a comment and no move.")
        if not line:
            after_gap = True
            continue
        place = f"line {number}"
        key, value = _header(line)
        if key and (misfit := _misfit(key, value)):
            misfits[place] = f" It is no {key.capitalize()}: header. {misfit}"
            key, value = "", line
        if key not in ("", "size", "score", "shape", "players") and "#" in raw:
            value = name_before_comment(re.split("[:：=]", raw, maxsplit=1)[1])
        if key:
            if above and close_under and (after_gap or waiting) and _only_a_score(record, seen):
                yield _with_score(above, record)
                above, record, seen = None, Record(source, usual_seats=seats), set()
            elif record.places or key in seen or (after_gap and not above and _ends(seen, key)):
                if above:
                    yield _without_score(above, record)
                above = record if key == "score" and record.moves and not record.claims else None
                if not above:
                    yield record
                record, seen, close_under = Record(source, usual_seats=seats), set(), not after_gap
            if waiting:
                record.labels["title"] = " ".join(title for title, _ in waiting)
                record.notes += (
                    f"Took {quote(title)} on {at} as a title.{misfits.get(at, '')}"
                    for title, at in waiting
                    if at == waiting[0][1] or at in misfits
                )
                waiting = []
            seen.add(key)
            _set_header(record, key, value, place)
        elif (after_gap or waiting) and len(waiting) < _MAX_TITLE_LINES and _may_be_title(line):
            waiting.append((line, place))
        else:
            for moves, at in (*waiting, (value, place)):
                add(moves, at)
            waiting = []
        record.place = record.place or place
        after_gap = False
    for moves, at in waiting:
        add(moves, at)
    if above and _only_a_score(record, seen):
        record = _with_score(above, record)
    elif above:
        yield _without_score(above, record)
    if record.place:
        yield record


def _ends(seen: set[str], key: str) -> bool:
    """Whether a header, after an empty line, ends a game that has a score and no moves."""
    starts = key in ("shape", "players", "names", "player 1")
    return "score" in seen and (starts or (key == "size" and "shape" in seen))


def _only_a_score(record: Record, seen: set[str]) -> bool:
    """Whether it has nothing that would make it a game of its own."""
    return not record.moves and seen <= {"score", "date", "event"}


def _with_score(game: Record, below: Record) -> Record:
    game.claims += below.claims
    game.unreadable += below.unreadable
    game.notes += below.notes
    game.labels = below.labels | game.labels
    return game


def _without_score(game: Record, below: Record) -> Record:
    game.notes.append(
        f"The Score: on {below.place} comes after these moves, so it starts the next game. "
        "Move it above the moves to check it against them."
    )
    return game


def _lines(text: str, given_up: Callable[[], bool]) -> Iterator[tuple[int, str]]:
    """Yield numbered lines one at a time, as a list would take many times a huge file's size.

    The rest of a game that is given up is passed over, as far as the next one's title.
    """
    text = visible(text)
    number, start, header = 1, 0, 0
    while (end := text.find("\n", start)) >= 0:
        yield number, text[start:end]
        if end > header and given_up():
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
    may_be = len(line) <= MAX_LINE and re.search("[:：=]", line)
    match = _HEADER.fullmatch(" ".join(line.split())) if may_be else None
    if not match:
        return "", line
    key, value = match[1].lower(), match[2].rstrip(",; ")
    if key == "moves":
        return "", value
    key = re.sub("(?<=r)(?=[1-4])", " ", key)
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
    if key == "shape":
        try:
            _shape(value)
        except InputError as error:
            return str(error)
    return ""


def _shape(value: str) -> Board:
    """A header has lost its runs of spaces, so those beside a slash cannot be gaps."""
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
            record.claims.append(parse_totals(value))
        elif key == "shape":
            record.shape = _shape(value)
        elif key == "players":
            record.stated_seats = count_in(value)
        elif key == "names":
            for index, name in enumerate(names_in(value)):
                list_player(record, index, name)
        elif key in NUMBERED:
            list_player(record, NUMBERED.index(key), value)
        elif key in SEATS:
            record.seat(key, tidy_name(value) or None)
        else:
            record.labels[key] = tidy_name(value, key)
    except InputError as error:
        record.cannot_read(place, str(error))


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
