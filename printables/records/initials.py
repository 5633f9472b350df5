"""Reads the initials in a board's boxes, and works out whose each is."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations

from printables.errors import InputError
from printables.game import SEATS, Player
from printables.records.board_rows import GAP, UNKNOWN, Rows
from printables.records.players import answering_to
from printables.records.record import Record
from printables.text import caseless, clusters, fold, initials, listed, quote

Cells = list[list[str]]

_PLACES = "1", "2", "3", "4"


def cells_of(rows: Rows, names: Sequence[str | None]) -> Cells:
    """A cell for each box or gap. A longer initial, such as Is for Isla, is one if it can be."""

    def is_one(cell: str) -> bool:
        if len(clusters(cell)) == 1:
            return True
        if any(names):
            return bool(_seats(cell, names))
        return len(cell) == 2 and (cell.istitle() or paired)

    words = rows.words
    signs = [caseless(word) for row in words for word in row if word not in (UNKNOWN, GAP)]
    # Letters that always come together, as in JS MK JS, are one child's two initials.
    paired = len(signs) > len(SEATS) and len(set(signs)) < len(set("".join(signs)))
    if not words:
        raise InputError("Boxes: has no initials. Type them row by row, like AAB/ABB/BAA.")
    for cells in _longer(words):
        if min(map(len, cells)) > 1 and all(is_one(cell) for row in cells for cell in row):
            return cells
    if len(words) == 1 and len({len(word) for word in words[0]}) == 1 and len(words[0][0]) > 1:
        words = [[word] for word in words[0]]  # Spaces stand between its rows.
    return [clusters("".join(row)) for row in words]


def _longer(words: Cells) -> Iterator[Cells]:
    yield words
    if not any(word.islower() and word[1:] for row in words for word in row):
        yield [re.findall(r"[^\sa-z][a-zß-ÿа-џ]*|[a-z]", " ".join(row)) for row in words]


def seat_initials(record: Record, cells: Sequence[str]) -> list[Player | None]:
    """Whose each box is. An initial that is nobody's takes an empty seat, in alphabetical order."""
    signs = {caseless(cell): cell for cell in reversed(cells) if cell not in (UNKNOWN, GAP)}
    if not record.stated_seats and not all(record.names):
        places = [int(sign) for sign in signs if sign in _PLACES]
        record.usual_seats = min(len(SEATS), max(record.seats, len(signs), *places))
    names = record.names
    fits = {sign: _seats(cell, names) for sign, cell in signs.items()}
    for sign, seats in sorted(fits.items(), key=lambda each: len(each[1])):
        if len(seats) > 1:  # With E and R, for Eva and Emil Roy, E can only be Eva's.
            fits[sign] = [seat for seat in seats if [seat] not in fits.values()] or seats
    empty = [n for n, name in enumerate(names) if not name and [n] not in fits.values()]
    strangers = sorted((s for s, seats in fits.items() if not seats and s not in _PLACES), key=fold)
    letters = ["abcd"[seat] for seat in empty]
    if (record.moves or record.claims) and set(strangers) < set(letters):
        empty = [empty[letters.index(sign)] for sign in strangers]  # A lone B is the second.
    for sign, seat in zip(strangers, empty, strict=False):
        fits[sign] = [seat]
        record.seat(SEATS[seat], signs[sign].upper() if signs[sign].islower() else signs[sign])
    for sign, seats in fits.items():
        if len(seats) != 1:
            raise InputError(_not_one_player(signs[sign], [names[n] or "" for n in seats], record))
    return [SEATS[fits[caseless(cell)][0]] if caseless(cell) in fits else None for cell in cells]


def _seats(sign: str, names: Sequence[str | None]) -> list[int]:
    """The seats that an initial may mean: by place, by name, or as a sheet would print it."""
    if sign in _PLACES[: len(names)]:
        return [_PLACES.index(sign)]
    if found := answering_to(sign, names):
        return found
    named = [seat for seat, name in enumerate(names) if name]
    return sorted(
        {
            seat
            for order in permutations(named)  # A child keeps one initial, whoever starts.
            for seat, printed in zip(order, initials(*(names[n] or "" for n in order)), strict=True)
            if caseless(printed) == caseless(sign)
        }
    )


def _not_one_player(sign: str, fitting: Sequence[str], record: Record) -> str:
    places = listed([f"{n} for {record.name(p)}" for n, p in enumerate(SEATS[: record.seats], 1)])
    fault = f"fits {listed(fitting)}" if fitting else f"is none of the {record.seats} players'"
    return f"the initial {quote(sign)} in Boxes: {fault}. Check it, or write {places}."
