"""How a teacher says that a list is to be read, and what the reader finds or has to ask."""

import shlex
from dataclasses import dataclass, field
from typing import NamedTuple

from printables.errors import InputError
from printables.notes import Option
from printables.practice import Question

ALL_COLUMNS = "all"
NO_SPLIT = "none"


@dataclass(frozen=True)
class ListOptions:
    columns: tuple[str, ...] = ()  # By title or number: the words, or a question and its answer.
    where: tuple[str, ...] = ()  # Each is COLUMN=VALUE.
    header: bool | None = None
    split: str | None = None
    reverse: bool = False

    def beyond(self, given: "ListOptions") -> list[Option]:
        """The options that these add to those given."""
        named = [("column", each) for each in self.columns if self.columns != given.columns]
        named += [("where", each) for each in self.where if each not in given.where]
        if self.split and self.split != given.split:
            named.append(("split", "tab" if self.split == "\t" else self.split))
        found = [Option(name, _typed(value)) for name, value in named]
        flag = Option("header" if self.header else "no-header")
        return found + [flag] * (self.header != given.header)


def _typed(value: str) -> str:
    """With double quotes if it needs any, as every shell takes those."""
    return value if shlex.quote(value) == value and value != "," else f'"{value}"'


class LeftOut(NamedTuple):
    row: int
    text: str
    why: str  # Such as "as a title".


@dataclass
class WordList:
    place: str  # The file, and any sheet.
    entries: list[Question] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    separator: str = ""
    titles: list[str] = field(default_factory=list)  # Of each column, or its first cell.


class Doubt(Exception):
    """More than one reading remains. Each of ``ways`` has the options that would settle it."""

    def __init__(self, reason: str, *ways: ListOptions) -> None:
        self.reason, self.ways = reason, ways


class UnclearListError(InputError):
    """A list that has to be asked about, with what each set of options would make of it."""

    reason: str
    readings: list[tuple[ListOptions, WordList]]
