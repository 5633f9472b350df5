"""What reading a class list gives."""

from dataclasses import dataclass, field
from typing import NamedTuple

from printables.classroom.names import Person
from printables.errors import InputError
from printables.text import quote


class Skipped(NamedTuple):
    row: int
    reason: str


@dataclass
class Roster:
    pupils: list[Person] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    origin: str = ""  # Which columns the names came from, in words.
    notes: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)  # Titles, in the first sheet that was read.
    name_columns: list[int] = field(default_factory=list)  # Indexes into ``columns``.


class UnclearColumnError(InputError):
    """The user must say which of these columns is meant."""

    columns: list[str]


class Place(NamedTuple):
    row: int
    sheet: str = ""  # Empty unless several sheets are read.

    def __str__(self) -> str:
        return f"{self.row} of {quote(self.sheet)}" if self.sheet else str(self.row)

    def skipped(self, reason: str) -> Skipped:
        return Skipped(self.row, f"{reason} (sheet {quote(self.sheet)})" if self.sheet else reason)


class Entry(NamedTuple):
    """A row that names a pupil, who may be on other rows too."""

    place: Place
    pupil: Person  # Its ID is the one that orders namesakes.
    code: str  # From the best ID column.
    personal: bool  # Whether that column's title says that it identifies a person.
    login: str  # Or e-mail address.
    registered: Person  # Before any preferred name.
