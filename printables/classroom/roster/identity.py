"""Finds the rows that are one pupil, and gives each pupil an ID that a later export will share."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from printables.classroom.names import number_namesakes
from printables.classroom.roster.columns import Columns
from printables.classroom.roster.model import Entry, Roster
from printables.classroom.roster.preferred import as_printed
from printables.classroom.roster.rows import ADDRESS, value
from printables.classroom.roster.vocabulary import BARE_IDS
from printables.formats.tables import Row, heading
from printables.text import fold, quote

_FAMILY = 3  # Children who may share an address.


def best_id_column(columns: Columns, rows: Sequence[Row]) -> int | None:
    """The fullest, and then one whose title says whose it is. Mere row numbers are no IDs."""

    def counts_rows(n: int) -> bool:
        return heading(columns.titles[n]) == "number" and all(len(row.cell(n)) < 3 for row in rows)

    found = [n for n, (kind, _) in enumerate(columns.kinds) if kind in ("id", "code")]
    merit = {
        n: (sum(bool(value(row, n)) for row in rows), is_personal(columns, n))
        for n in found
        if not counts_rows(n)
    }
    return max(merit, key=merit.__getitem__, default=None)


def is_personal(columns: Columns, column: int | None) -> bool:
    return column is not None and heading(columns.titles[column]) not in BARE_IDS


def login_in(row: Row, columns: Columns) -> str:
    if login := next(filter(None, (value(row, n) for n in columns.logins)), ""):
        return login.casefold()
    text = " ".join(map(row.cell, columns.names) if columns.header else row.cells)[:1000]
    found = ADDRESS.search(text) if "@" in text else None
    return found[0].strip("<>()").casefold() if found else ""


def enrol(entries: Sequence[Entry], roster: Roster) -> None:
    """Add each pupil once."""
    shared = _shared((entry.code, entry) for entry in entries)
    if len(shared) > max(1, len({entry.code for entry in entries}) // 4):
        # Numbers that start again in each class identify nobody.
        entries = [entry._replace(code="") for entry in entries]
    if common := _shared(_keyed(entries), _FAMILY):  # Such as the teacher's own address.
        entries = [
            entry._replace(
                code="" if entry.code in common else entry.code,
                login="" if entry.login in common else entry.login,
            )
            for entry in entries
        ]
    kept = _without_repeats(entries, roster)
    shared = _shared(_keyed(kept))
    pupils, notes = as_printed(kept)
    roster.notes += notes
    for entry, pupil in zip(kept, number_namesakes(pupils), strict=True):
        code, login = ("" if key in shared else key for key in (entry.code, entry.login))
        # An ID is kept in files that are passed round, so it is never an address.
        key = code if code and "@" not in code else _digest(code or login)
        roster.pupils.append(pupil if key == pupil.school_id else replace(pupil, school_id=key))


def _digest(text: str) -> str:
    return text and hashlib.sha256(text.casefold().encode()).hexdigest()[:12]


def _keyed(entries: Sequence[Entry]) -> Iterable[tuple[str, Entry]]:
    return ((key, entry) for entry in entries for key in (entry.code, entry.login) if key)


def _shared(keyed: Iterable[tuple[str, Entry]], most: int = 1) -> set[str]:
    """The keys that several children have, such as a family's address."""
    rows = defaultdict(list)
    for key, entry in keyed:
        rows[key].append(entry)
    return {
        key
        for key, alike in rows.items()
        if key and len(alike) > most and len({fold(each.pupil.whole) for each in alike}) > most
    }


def _without_repeats(entries: Sequence[Entry], roster: Roster) -> list[Entry]:
    kept: list[Entry] = []
    seen: dict[tuple[str, str, str], Entry] = {}
    for entry in entries:
        name = fold(entry.pupil.whole)
        keys = [("ID", entry.code, name), ("address or login", entry.login, name)]
        keys = [key for key in (*keys, ("ID", entry.code, "")) if key[1]]
        match = next((key for key in keys if key in seen and _same(seen[key], entry)), None)
        if match:
            first = seen[match]
            why = f"{quote(first.pupil.whole)} again, with the {match[0]} of row {first.place}"
            roster.skipped.append(entry.place.skipped(why))
        else:
            first = entry
            kept.append(entry)
            if other := seen.get(("ID", entry.code, "")):
                roster.notes.append(
                    f"Row {entry.place} has the ID of row {other.place}, but another name. "
                    "Both play. If they are one pupil, remove a row."
                )
        for key in keys:
            seen.setdefault(key, first)
    return kept


def _same(first: Entry, second: Entry) -> bool:
    """Of two rows that share an ID or a login."""
    if first.code and second.code and first.code != second.code:
        return False
    a, b = fold(first.pupil.whole), fold(second.pupil.whole)
    return a == b or (second.personal and SequenceMatcher(None, a, b).ratio() > 0.7)
