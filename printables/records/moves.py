"""Adds typed lines of moves to a record, with who is said to have drawn them."""

import re

from printables.errors import InputError
from printables.game import MAX_SIDE, SEATS, Board, Player, replay_until_fault
from printables.records.notation import Token, parse_action, parse_line, plain_moves, tokens
from printables.records.players import answering_to, listed_name
from printables.records.record import Record
from printables.text import fold, quote, tidy_name

MAX_LINE = 100_000

# A name may hold spaces only at the start of a line, where its extent is plain.
_LEAD = re.compile(r"(\(?[0-9]{1,4}[.):]?\s+|[0-9]{1,4}[.)])?([^:]{1,300}):")


def add_moves(record: Record, text: str, place: str) -> None:
    """Account for every piece of one line of text: as a move, or as unreadable."""
    if record.given_up:
        return
    record.places.append((len(record.moves), place))
    if len(text) > MAX_LINE:
        record.cannot_read(place, f"it has over {MAX_LINE:,} characters. Shorten it, or split it.")
    elif plain := plain_moves(words := text.split()):
        record.typed += words
        record.moves += plain
    elif " " in text and not re.search(r"[0-9:]|^\?", text):
        record.cannot_read(place, f"{quote(text)} is not a move. Put # before a title or comment.")
    else:
        _add_tokens(record, text, place)


def _add_tokens(record: Record, text: str, place: str) -> None:
    mover: Player | None = None
    lead = _LEAD.match(text)
    if lead and _is_name(record, lead[2].strip()):
        text = text[lead.end() :]
        if lead[1]:
            record.numbers[len(record.moves)] = int(lead[1].strip().strip("().:"))
        if all(token.kind != "move" for token in tokens(text)):
            message = (
                f"{quote(lead[2] + ':')} is not a header, and no moves follow it. The headers are "
                "Size, Shape, Players, First, Second, Third, Fourth, Score, Boxes, Lines, Date, "
                "Event, Round and Game. Put # before a comment."
            )
            record.cannot_read(place, message)
        else:
            mover = _mover(record, lead[2], place)
        if mover is None:
            return
    found = list(tokens(text))
    for token, following in zip(found, [*found[1:], None], strict=False):
        done = len(record.moves)
        if token.kind == "move":
            record.typed.append("?" if "?" in token.text else " ".join(token.text.split()))
            record.moves.append(parse_line(token.text))
            if mover:
                record.movers[done] = mover
        elif token.kind == "action":
            record.add_line(token.text, *parse_action(token.text))
        elif token.kind == "mover":
            mover = _mover(record, token.text, place)
        elif _is_move_number(token, following, record):
            record.numbers[done] = int(token.text.strip("().:"))
        else:
            record.cannot_read_move(token.text, "a1-b1, or put # before a comment", place)
        if record.given_up:
            return


def _is_move_number(token: Token, following: Token | None, record: Record) -> bool:
    """Whether it numbers a move. A bare number may be half a mistyped one, as in "a1-b 1".

    So it must be the next number, or be in a log that has numbers, or start a log's first move.
    """
    if token.kind != "number" or not token.text.isdigit():
        return token.kind == "number"
    starts = not record.moves and following is not None and following.kind != "unknown"
    numbered = bool(record.numbers) and not record.unreadable
    return starts or numbered or int(token.text) == len(record.moves) + 1


def _is_name(record: Record, text: str) -> bool:
    if text in record.players:
        return True
    kinds = {token.kind for token in tokens(text)}
    return "unknown" in kinds and "move" not in kinds


def _mover(record: Record, label: str, place: str) -> Player | None:
    try:
        return _identify(record, listed_name(record, tidy_name(label)))
    except InputError as error:
        record.cannot_read(place, str(error))
        return None


def _identify(record: Record, label: str) -> Player:
    wanted = fold(label).rstrip(".")
    if not wanted:
        raise InputError("there is a colon with no name before it. Add the name, or remove it.")
    seats = record.seats
    if (player := wanted.removesuffix(" player")) in SEATS and label not in record.players:
        if SEATS.index(player) < seats:
            return player
        # After First: and Second:, this is a further player. Elsewhere it may be a team's name.
        if record.movers and not any(record.players):
            record.seat(player, None)
            return player
    named = {player: name for player, name in zip(SEATS, record.names, strict=False) if name}
    fits = [SEATS[seat] for seat in answering_to(label, record.names)]
    if len(fits) == 1:
        return fits[0]
    if fits:
        which = "both players" if seats == 2 else "more than one player"
        labels = " or ".join(f"{player.capitalize()}:" for player in fits)
        raise InputError(f"{quote(label)} fits {which}. Write more of the name, or {labels}.")
    if len(named) == seats:
        more = f" If {seats + 1} played, put Players: {seats + 1} above the moves." * (seats < 4)
        headers = "First: and Second: headers" if seats == 2 else "headers that name the players"
        raise InputError(
            f"{quote(label)} is neither {' nor '.join(named.values())}. "
            f"Check the name, or the {headers}.{more}"
        )
    return _seat(record, label)


def _seat(record: Record, name: str) -> Player:
    """The player that a new name belongs to. Without headers, that is whoever's turn it is."""
    names = record.names
    player = SEATS[names.index(None)]
    if record.moves and names.count(None) > 1:
        # Turns do not depend on the size, so any rectangle that holds the moves will do.
        board = record.shape or Board(MAX_SIDE, MAX_SIDE)
        due = replay_until_fault(board, record.moves, len(names))[0].to_move
        player = player if names[SEATS.index(due)] else due
    record.seat(player, name)
    return player
