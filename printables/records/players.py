"""Who plays, as ``Players: Ann, Ben`` or ``Player 1: Ann`` lists them.

A list gives the order of turns only where ``First:`` or a name before a move does not.
"""

import re
from collections.abc import Sequence

from printables.game import SEATS
from printables.records.record import Record
from printables.text import fold, tidy_name

NUMBERED = ("player 1", "player 2", "player 3", "player 4")

_COUNTS = {"2": 2, "3": 3, "4": 4, "two": 2, "three": 3, "four": 4}
_COUNT_AND_NAMES = re.compile(rf"(?:{'|'.join(_COUNTS)}) ?[(:–-] ?(.*?)\)?", re.IGNORECASE)
# The first of these that a list has parts it, so "Ann & Ben v Cy & Di" is two teams.
_BETWEEN_NAMES = (
    r" (?:v|(?i:vs|versus|against))\.? ",
    r";",
    r",? (?:(?i:and)|&|\+) |[,/、，]",
)


def count_in(value: str) -> int | None:
    """The number of players, in figures or in words."""
    return _COUNTS.get(value.lower().rstrip(".").removesuffix(" players"))


def names_in(value: str) -> list[str]:
    """The two to four names of a list, or none if it is anything else.

    >>> names_in("Ann, Ben and Cy"), names_in("Years 3, 4 and 5")
    (['Ann', 'Ben', 'Cy'], [])
    """
    if counted := _COUNT_AND_NAMES.fullmatch(value):
        value = counted[1]
    parts = next((found for sign in _BETWEEN_NAMES if len(found := re.split(sign, value)) > 1), [])
    names = [part.strip() for part in parts]
    return names if len(names) <= len(SEATS) and all(map(_may_be_name, names)) else []


def _may_be_name(text: str) -> bool:
    phrase = " " in text and text.islower() and text.count(" ") > 1
    return text[:1].isalpha() and text.count(" ") < 5 and not phrase and not count_in(text)


def answering_to(label: str, names: Sequence[str | None]) -> list[int]:
    """The seats that a label may mean: by the whole name first, and then by less and less of it."""
    wanted = fold(label).rstrip(".")
    folded = {seat: fold(name) for seat, name in enumerate(names) if name}
    fits = [seat for seat, name in enumerate(names) if name == label]
    fits = fits or [seat for seat, name in folded.items() if name == wanted]
    # While a seat is empty, "Sam" after "Samir" is the other player and no abbreviation.
    if not fits and (all(names) or len(wanted) == 1):
        fits = [seat for seat, name in folded.items() if name.startswith(wanted)]
    if not fits and all(names):
        letters = re.sub(r"[. ]", "", wanted)
        fits = [
            seat
            for seat, name in folded.items()
            if wanted in name.split() or letters == "".join(word[0] for word in name.split())
        ]
    return fits


def list_player(record: Record, index: int, name: str) -> None:
    record.listed += [None] * (index + 1 - len(record.listed))
    record.listed[index] = tidy_name(name) or None


def listed_name(record: Record, label: str) -> str:
    """The listed name that a move's label stands for, or else the label."""
    if not record.listed or label in record.players or fold(label).removesuffix(" player") in SEATS:
        return label
    index = _index(record.listed, label)
    if index is None:
        return label
    seated = (name for name in record.players if name and _index(record.listed, name) == index)
    return next(seated, record.listed[index] or label)


def _index(listed: list[str | None], name: str) -> int | None:
    """The one place in the list that the name fits: wholly, by its number, or by its start."""
    wanted = fold(name).rstrip(".")
    names = {index: fold(each) for index, each in enumerate(listed) if each}
    fits = (
        [index for index, each in names.items() if each == wanted]
        or [index for index in names if NUMBERED[index].replace(" ", "") == wanted.replace(" ", "")]
        or [
            index
            for index, each in names.items()
            if wanted and (each.startswith(wanted) or wanted.startswith(f"{each} "))
        ]
    )
    return fits[0] if len(fits) == 1 else None


def seat_listed(record: Record) -> Record:
    """Give the seats that are still empty to the listed players who have none, in order."""
    listed, record.listed = record.listed, []
    if not listed:
        return record
    seated = [name for name in record.players if name]
    places = [_index(listed, name) for name in seated]
    strangers = len(seated) > 1 and all(place is None for place in places)
    if len(listed) > len(seated) and (strangers or len(seated) in map(len, record.claims)):
        record.notes.append(
            f"{len(listed)} players are listed, but took the game as between "
            f"{' and '.join(seated)}, whom the rest of it names."
        )
        return record
    seats = [*record.players, None, None][: max(len(listed), len(record.players))]
    # Somebody who is not in the list stands in for whoever is listed at that seat.
    places += [seat for seat, name in enumerate(seats) if name and _index(listed, name) is None]
    waiting = (name for index, name in enumerate(listed) if index not in places)
    record.players = [name or next(waiting, None) for name in seats]
    return record
