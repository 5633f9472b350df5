"""What a screen asks for, and what it gets back.

A function that takes ``Request[A]`` and returns ``Reply[D]`` can be called by the screens. Their
types in ``templates/app/boundary.d.ts`` are written from these by ``python -m tests.app.boundary``.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypedDict, TypeVar, cast

from printables.errors import InputError
from printables.formats.file import File
from printables.jobs.outcome import Outcome
from printables.jobs.printing import PrintOptions
from printables.notes import Note
from printables.progress import OnProgress, unwatched
from printables.system.locale import local_code_page

Args = TypeVar("Args", covariant=True)
Data = TypeVar("Data", covariant=True)
Shown = TypeVar("Shown")


class NamedBytes(TypedDict):
    name: str
    bytes: bytes


class Shared(TypedDict, total=False):
    """What every request to print carries."""

    paper: str
    language: str
    fonts: list[NamedBytes]
    large_print: bool
    duplex: bool


class Nothing(TypedDict):
    pass


def as_file(named: NamedBytes) -> File:
    return File(named["name"], bytes(named["bytes"]), local_code_page=local_code_page())


@dataclass(frozen=True)
class Request(Generic[Args]):
    args: Args
    on_progress: OnProgress = unwatched

    def printing(self) -> PrintOptions:
        shared = cast(Shared, self.args)
        return PrintOptions(
            paper=shared.get("paper", PrintOptions.paper),
            language=shared.get("language"),
            fonts=list(map(as_file, shared.get("fonts", []))),
            large_print=shared.get("large_print", PrintOptions.large_print),
            duplex=shared.get("duplex", PrintOptions.duplex),
        )


@dataclass(frozen=True)
class Reply(Generic[Data]):
    data: Data
    files: Mapping[str, bytes] = field(default_factory=dict)
    notes: Sequence[Note] = ()
    status: int = 0


def reply(outcome: Outcome[object], data: Shown) -> Reply[Shown]:
    """A job's files, notes and status, with what the screen is to show."""
    return Reply(data, outcome.files, outcome.notes, outcome.status)


def whole_number(typed: object, label: str, most: int) -> int:
    """The number that was typed, from 1 to ``most``, or an error that names its field.

    >>> whole_number(" 12", "Copies", 99)
    12
    """
    text = str(typed).strip()
    if not re.fullmatch(r"\d{1,9}", text) or not 1 <= int(text) <= most:
        raise InputError(f"Under “{label}”, type a whole number from 1 to {most:,}.")
    return int(text)
