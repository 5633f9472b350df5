"""What the jobs that read a class list share."""

from collections.abc import Sequence
from dataclasses import dataclass

from printables.classroom.roster.reading import Roster, read_roster
from printables.formats.file import File
from printables.notes import Note, first_few, note, report
from printables.text import count, quote

_LISTED = 50
_SHOWN = 3  # Names enough to see that the right columns were read.


@dataclass(frozen=True)
class RosterOptions:
    name_columns: Sequence[str] = ()
    group_by: str | None = None
    sheet: str | Sequence[str] | None = None  # With several, each is a group.


def given_roster(file: File, options: RosterOptions) -> Roster:
    """Reads a class list as the options ask."""
    return read_roster(file, options.name_columns, options.group_by, options.sheet)


def roster_notes(roster: Roster, source: str, *, namesakes: bool = True) -> list[Note]:
    """Says who was found, and everything that was left out or is in doubt."""
    first = ", ".join(quote(pupil.name) for pupil in roster.pupils[:_SHOWN])
    numbered = [
        f"Namesakes: the next {p.whole} is {p.name}."
        for p in roster.pupils
        if namesakes and p.number > 1
    ]
    return [
        report(f"Found {count(len(roster.pupils), 'pupil')} in {source}, from {roster.origin}."),
        report(f"The list starts with {first}."),
        *first_few([report(f"Left out row {row}: {why}.") for row, why in roster.skipped], _LISTED),
        *first_few([note(text) for text in (*roster.notes, *numbered)], _LISTED),
    ]
