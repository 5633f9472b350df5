"""What a job tells its user. An option that it suggests stays data, for each front to name."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple


class Option(NamedTuple):
    """A setting, by its name on the command line, and perhaps a value for it."""

    name: str
    value: str = ""

    def __str__(self) -> str:
        return f"{'-o' if self.name == 'output' else '--' + self.name} {self.value}".rstrip()


Part = str | Option


class Message(str):
    """Text that remembers its options. As a plain string, it names them as flags.

    >>> message = Message("It fits with ", Option("paper", "a3"), ".")
    >>> message, worded(message, lambda option: option.value.upper())
    ('It fits with --paper a3.', 'It fits with A3.')
    """

    parts: tuple[Part, ...]

    def __new__(cls, *parts: Part) -> Message:
        message = super().__new__(cls, "".join(map(str, parts)))
        message.parts = tuple(piece for part in parts for piece in parts_of(part))
        return message


def parts_of(text: Part) -> tuple[Part, ...]:
    return text.parts if isinstance(text, Message) else (text,)


def joined(separator: str, parts: Sequence[Part]) -> Message:
    return Message(*[piece for part in parts for piece in (separator, part)][1:])


def worded(text: str, name: Callable[[Option], str]) -> str:
    """The text, with each option named in a front's own way."""
    return "".join(name(part) if isinstance(part, Option) else part for part in parts_of(text))


class Note(NamedTuple):
    """A report says what was done, a note what to check, and a warning what went amiss."""

    kind: Literal["report", "note", "warning", "error"]
    text: str

    @property
    def options(self) -> list[Option]:
        return [part for part in parts_of(self.text) if isinstance(part, Option)]


def report(*parts: Part) -> Note:
    return Note("report", Message(*parts))


def note(*parts: Part) -> Note:
    return Note("note", Message(*parts))


def warning(*parts: Part) -> Note:
    return Note("warning", Message(*parts))


def first_few(notes: Sequence[Note], most: int) -> list[Note]:
    rest = [report(f"... and {len(notes) - most:,} more.")] if len(notes) > most else []
    return [*notes[:most], *rest]
