"""Makes pupils of the rows: each once, with an ID that a later export will share."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from typing import NamedTuple

from printables.classroom.names import Person, number_namesakes
from printables.classroom.roster import rows
from printables.classroom.roster.columns import is_personal
from printables.classroom.roster.header import Columns
from printables.classroom.roster.margins import without_margins
from printables.errors import InputError
from printables.formats.tables import (
    Row,
    is_error,
)
from printables.notes import Advice, Message, Option
from printables.text import caseless, fold, located, quote, tidy_name

_FAMILY = 3  # Children who may share an address.


class Skipped(NamedTuple):
    row: int
    reason: str


@dataclass
class Roster:
    """The pupils of a class list, and an account of how it was read."""

    pupils: list[Person] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    origin: str = ""  # Which columns the names came from, in words.
    notes: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)  # Titles, in the first sheet that was read.
    name_columns: list[int] = field(default_factory=list)  # Indexes into ``columns``.


class RowNumber(NamedTuple):
    """A row's number, as messages give it."""

    row: int
    sheet: str = ""  # Empty unless several sheets are read.

    def __str__(self) -> str:
        return f"{self.row} of {quote(self.sheet)}" if self.sheet else str(self.row)

    def skipped(self, reason: str) -> Skipped:
        return Skipped(self.row, f"{reason} (sheet {quote(self.sheet)})" if self.sheet else reason)


class Listing(NamedTuple):
    """A row that names a pupil, who may be on other rows too."""

    place: RowNumber
    pupil: Person  # Its ID is the one that orders namesakes.
    code: str  # From the best ID column.
    personal: bool  # Whether that column's title says that it identifies a person.
    login: str  # Or e-mail address.
    registered: Person  # Before any preferred name.
    typed: str  # The name before it was turned round, if it is in one piece.
    note: str  # It may be all that tells two pupils apart.

    @property
    def identity(self) -> str:
        return fold(f"{self.pupil.whole} {self.note}".strip())


def read_rows(body: list[Row], columns: Columns, tab: str, roster: Roster) -> Iterator[Listing]:
    """Yields the rows that name a pupil, and adds the others to the roster's skipped rows."""
    jobs = rows.lists_jobs(body, columns)
    if jobs and columns.role is not None:
        roster.notes.append(f"{columns.title(columns.role)} is taken to list class jobs.")
    personal = is_personal(columns, columns.code)
    for row, written in zip(body, without_margins(body, columns), strict=True):
        place = RowNumber(row.number, tab)
        try:
            pupil = registered = rows.name_in(row, columns, written.names)
            if columns.preferred:
                pupil = rows.as_preferred(pupil, row, columns)
            if reason := rows.not_a_pupil(row, columns, pupil.whole, jobs) or written.no_pupil:
                roster.skipped.append(place.skipped(reason))
                continue
            if written.doubt:
                raise InputError(written.doubt)
            group = tidy_name(row.cell(columns.group), "group")
        except InputError as error:
            raise located(f"row {row.number}", error) from None
        group = "" if is_error(group) else group
        doubts = rows.doubts(row, columns, pupil.whole, written.note, jobs)
        roster.notes += (f"Row {place} {doubt}" for doubt in doubts)
        note = written.note + "".join(
            rows.value(row, n).removeprefix(rows.preferred_in(row, n, registered.family))
            for n in columns.preferred
        )
        typed = written.names[0] if len(written.names) == 1 else ""
        if columns.group is not None and not group:
            roster.notes.append(f"Row {place} has no group, and plays others without one.")
        pupil = Person(
            pupil.given, pupil.family, group, row.cell(columns.id), aliases=pupil.aliases
        )
        code = rows.value(row, columns.code)
        code = code if code.strip("0") else ""
        yield Listing(
            place, pupil, code, personal, _login_in(row, columns), registered, typed, note
        )


def grouped_by_sheet(listings: list[Listing]) -> list[Listing]:
    """Makes each sheet a group. Two sheets' "Red" tables become "5A Red" and "5B Red"."""
    pairs = {(listing.place.sheet, caseless(listing.pupil.group)) for listing in listings}
    groups = [group for _, group in pairs if group]
    shared = len(set(groups)) < len(groups)

    def label(sheet: str, group: str) -> str:
        return tidy_name(f"{sheet} {group}" if shared else group or sheet, "group")

    return [
        listing._replace(
            pupil=replace(listing.pupil, group=label(listing.place.sheet, listing.pupil.group))
        )
        for listing in listings
    ]


def _login_in(row: Row, columns: Columns) -> str:
    if login := next(filter(None, (rows.value(row, n) for n in columns.logins)), ""):
        return login.casefold()
    text = " ".join(map(row.cell, columns.names) if columns.header else row.cells)[:1000]
    found = rows.ADDRESS.search(text) if "@" in text else None
    return found[0].strip("<>()").casefold() if found else ""


def enrol(listings: Sequence[Listing], roster: Roster) -> None:
    """Adds each pupil to the roster once."""
    shared = _shared((listing.code, listing) for listing in listings)
    if len(shared) > max(1, len({listing.code for listing in listings}) // 4):
        # Numbers that start again in each class identify nobody.
        listings = [listing._replace(code="") for listing in listings]
    if common := _shared(_keyed(listings), _FAMILY):  # Such as the teacher's own address.
        listings = [
            listing._replace(
                code="" if listing.code in common else listing.code,
                login="" if listing.login in common else listing.login,
            )
            for listing in listings
        ]
    kept = _without_repeats(listings, roster)
    shared = _shared(_keyed(kept))
    pupils, notes = _as_printed(kept)
    roster.notes += notes
    for listing, pupil in zip(kept, number_namesakes(pupils), strict=True):
        code, login = ("" if key in shared else key for key in (listing.code, listing.login))
        # An ID is kept in files that are passed round, so it is never an address.
        key = code if code and "@" not in code else _digest(code or login)
        roster.pupils.append(pupil if key == pupil.school_id else replace(pupil, school_id=key))


def _digest(text: str) -> str:
    return text and hashlib.sha256(text.casefold().encode()).hexdigest()[:12]


def _keyed(listings: Sequence[Listing]) -> Iterable[tuple[str, Listing]]:
    return ((key, listing) for listing in listings for key in (listing.code, listing.login) if key)


def _shared(keyed: Iterable[tuple[str, Listing]], most: int = 1) -> set[str]:
    """The keys that several children have, such as a family's address."""
    holders = defaultdict(list)
    for key, listing in keyed:
        holders[key].append(listing)
    return {
        key
        for key, alike in holders.items()
        if key and len(alike) > most and len({each.identity for each in alike}) > most
    }


def _without_repeats(listings: Sequence[Listing], roster: Roster) -> list[Listing]:
    kept: list[Listing] = []
    seen: dict[tuple[str, str, str], Listing] = {}
    for listing in listings:
        name = listing.identity
        keys = [("ID", listing.code, name), ("address or login", listing.login, name)]
        keys = [key for key in (*keys, ("ID", listing.code, "")) if key[1]]
        match = next((key for key in keys if key in seen and _same(seen[key], listing)), None)
        if match:
            first = seen[match]
            why = f"{quote(first.pupil.whole)} again, with the {match[0]} of row {first.place}"
            roster.skipped.append(listing.place.skipped(why))
        else:
            first = listing
            kept.append(listing)
            if other := seen.get(("ID", listing.code, "")):
                roster.notes.append(
                    f"Row {listing.place} has the ID of row {other.place}, but another name. "
                    "Both play. If they are one pupil, remove a row."
                )
        for key in keys:
            seen.setdefault(key, first)
    return kept


def _same(first: Listing, second: Listing) -> bool:
    """Whether two rows that share an ID or a login are one pupil."""
    if first.code and second.code and first.code != second.code:
        return False
    a, b = fold(first.pupil.whole), fold(second.pupil.whole)
    alike = second.personal and SequenceMatcher(None, a, b).ratio() > 0.7
    return alike or first.identity == second.identity


def _as_printed(listings: Sequence[Listing]) -> tuple[list[Person], list[str]]:
    """The pupils and notes on them, with a preferred name wherever it could mean nobody else."""
    if not any(listing.pupil.aliases for listing in listings):
        return [listing.pupil for listing in listings], []
    owners = Counter(name for listing in listings for name in _both(listing))
    pupils: list[Person] = []
    notes: list[str] = []
    example = None
    for listing in listings:
        pupil, usual = listing.pupil, listing.registered
        if pupil.aliases and any(owners[name] > 1 for name in _both(listing)):
            notes.append(
                f"Row {listing.place} is printed as {quote(usual.whole)} and not "
                f"{quote(pupil.whole)}, as another pupil has one of those names."
            )
            pupil = replace(pupil, given=usual.given, family=usual.family, aliases=(pupil.whole,))
        elif pupil.aliases:
            example = example or f"{quote(pupil.whole)} for {quote(usual.whole)}"
        pupils.append(pupil)
    if example:
        advice = Advice(
            " To print the others, choose their columns with ", Option("name-column"), "."
        )
        notes.insert(0, Message(f"Preferred names are used, such as {example}.", advice))
    return pupils, notes


def _both(listing: Listing) -> set[str]:
    return {caseless(listing.pupil.whole), caseless(listing.registered.whole)}
