"""Checking the names of a new class."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import TypedDict

from printables.app.request import NamedBytes, Reply, Request, as_file
from printables.classroom.changes import add_guests
from printables.classroom.model import Settings, Tournament
from printables.classroom.names import Person, given_first
from printables.classroom.roster.reading import Roster, UnclearColumnError
from printables.errors import InputError
from printables.formats.tables import Table, read_tables
from printables.jobs.roster import RosterOptions, given_roster
from printables.jobs.tournament.changing import corrected
from printables.notes import Note, note
from printables.text import fold, quote, tidy

_LISTED = 200


class AddedName(TypedDict):
    name: str
    group: str


class RosterArgs(TypedDict):
    roster: NamedBytes
    name_columns: list[str]
    group_by: str
    sheets: list[str]
    surname_first: bool
    short_names: bool
    typed: dict[str, str]  # Corrected names, by their pupils' rows. An empty one is left out.
    added: list[AddedName]


class FoundPupil(TypedDict):
    row: str  # It is the same whichever columns are read.
    name: str
    group: str
    printed: str


class SkippedRow(TypedDict):
    row: int
    reason: str
    text: str


class FoundRoster(TypedDict):
    pupils: list[FoundPupil]
    added: list[str]  # As printed.
    skipped: list[SkippedRow]
    columns: list[str]
    name_columns: list[int]
    sheets: list[str]
    corrections: list[tuple[int, str]]  # These two are for `classes.start`.
    extra: list[str]


def read(request: Request[RosterArgs]) -> Reply[FoundRoster]:
    """Reads a roster, and shows how its names would be printed after the teacher's corrections.

    One that cannot be read yet still gives its sheets and columns to choose from.
    """
    args = request.args
    file = as_file(args["roster"])
    tables = [table for table in read_tables(file) if table.rows]
    options = RosterOptions(args["name_columns"], args["group_by"] or None, args["sheets"])
    try:
        roster = given_roster(file, options)
        notes = list(map(note, roster.notes))
    except InputError as error:
        roster = Roster(columns=error.columns if isinstance(error, UnclearColumnError) else [])
        notes = [Note("error", error.message)]
    chosen = [table for table in tables if table.sheet in (args["sheets"] or [table.sheet])]
    sources = list(_sources(roster, chosen))
    rows = [row for row, _ in sources]
    corrections = {}
    for place, ((row, text), pupil) in enumerate(zip(sources, roster.pupils, strict=True)):
        # Titles or a comma may have put the given name first already.
        if args["surname_first"] and fold(pupil.whole) in text:
            corrections[place] = _surname_first(args["typed"].get(row, pupil.whole))
        elif args["typed"].get(row, pupil.name) != pupil.name:
            corrections[place] = args["typed"][row]
    in_order = _surname_first if args["surname_first"] else str
    extra = [
        f"{each['group']}: " * bool(each["group"]) + in_order(each["name"])
        for each in args["added"]
        if each["name"].strip()
    ]
    try:
        labels = iter(_printed(roster.pupils, corrections, extra, args["short_names"]))
    except InputError as error:
        labels, notes = iter([]), [Note("error", error.message), *notes]
    left_out = {place for place, name in corrections.items() if not tidy(name)}
    pupils = [
        FoundPupil(
            row=row,
            name=pupil.name,
            group=pupil.group,
            printed=next(labels, "") if place not in left_out else "",
        )
        for place, (row, pupil) in enumerate(zip(rows, roster.pupils, strict=True))
    ]
    notes += (
        note(f"{pupil.whole} is listed twice. If that is one child, leave out {quote(pupil.name)}.")
        for place, pupil in enumerate(roster.pupils)
        if pupil.number > 1 and place not in corrections
    )
    notes += (
        note(f"You typed {quote(name)} over a row that is not read now, so it is not used.")
        for row, name in args["typed"].items()
        if rows and name.strip() and row not in rows
    )
    data = FoundRoster(
        pupils=pupils,
        added=[next(labels, "") if each["name"].strip() else "" for each in args["added"]],
        skipped=_skipped(roster, tables),
        columns=roster.columns,
        name_columns=roster.name_columns,
        sheets=[table.sheet for table in tables] if len(tables) > 1 else [],
        corrections=list(corrections.items()),
        extra=extra,
    )
    return Reply(data, notes=notes[:_LISTED])


def _surname_first(name: str) -> str:
    """The name with a comma after its surname, unless it has one.

    >>> [_surname_first(name) for name in ("Abbott Mary Beth", "van der Hoolt Bo", "LE GALL Yann")]
    ['Abbott, Mary Beth', 'van der Hoolt, Bo', 'LE GALL, Yann']
    """
    words = name.split()
    if "," in name or len(words) < 2:
        return name
    given, family = given_first(Person(" ".join(words)))
    if not family:
        cut = 1 if name.islower() else len(list(takewhile(str.islower, words[:-2]))) + 1
        given, family = " ".join(words[cut:]), " ".join(words[:cut])
    return f"{family}, {given}"


def _printed(
    people: Sequence[Person], corrections: dict[int, str], extra: list[str], short: bool
) -> list[str]:
    """What the sheets would call everybody who plays, in order."""
    tournament = Tournament.empty(Settings([], short_names=short))
    tournament.enrol(corrected(people, corrections), listed=True)
    add_guests(tournament, extra)
    labels = tournament.labels()
    return [labels[pupil.id] for pupil in tournament.pupils]


def _sources(roster: Roster, tables: list[Table]) -> Iterator[tuple[str, str]]:
    """The name and text of each pupil's row: the next that has all the words of their name."""
    skipped = {number for number, _ in roster.skipped} if len(tables) == 1 else set()
    rows = [
        (f"{table.sheet}:{row.number}", fold(tidy(" ".join(row.cells))))
        for table in tables
        for row in table.rows
        if row.number not in skipped
    ]
    start = 0
    for pupil in roster.pupils:
        words = fold(pupil.whole).split()
        having = (n for n in range(start, len(rows)) if all(word in rows[n][1] for word in words))
        found = next(having, None)
        start = start if found is None else found + 1
        yield (pupil.name, fold(pupil.whole)) if found is None else rows[found]


def _skipped(roster: Roster, tables: list[Table]) -> list[SkippedRow]:
    """The skipped rows, with what each has where a name would be. Other cells may be private."""
    rows = {row.number: row for row in tables[0].rows} if len(tables) == 1 else {}
    return [
        {
            "row": number,
            "reason": reason,
            "text": " ".join(map(rows[number].cell, roster.name_columns)).strip()
            if number in rows
            else "",
        }
        for number, reason in roster.skipped[:_LISTED]
    ]
