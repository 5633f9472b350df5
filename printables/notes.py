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


Phrase = str | Option


class Message(str):
    """Text that remembers its options. As a plain string, it names them as flags.

    >>> message = Message("It fits with ", Option("paper", "a3"), ".")
    >>> message, worded(message, lambda option: option.value.upper())
    ('It fits with --paper a3.', 'It fits with A3.')
    """

    parts: tuple[Phrase, ...]

    def __new__(cls, *parts: Phrase) -> Message:
        message = super().__new__(cls, "".join(map(str, parts)))
        message.parts = tuple(piece for part in parts for piece in parts_of(part))
        return message


class Advice(Message):
    """Sentences that tell the user to use an option. They stay whole inside a longer message.

    A front that lacks the option can then leave them out, or say something of its own.

    >>> message = Message("The disk is full.", Advice(" Try ", Option("output"), "."))
    >>> message, without_advice(message, "output")
    ('The disk is full. Try -o.', 'The disk is full.')
    """

    @property
    def option(self) -> Option:
        return options_in(self)[0]


def parts_of(text: Phrase) -> tuple[Phrase, ...]:
    """The plain strings, options and advice that a message was made from."""
    return text.parts if type(text) is Message else (text,)


def options_in(text: Phrase) -> list[Option]:
    """Every option that the text names, in its advice too."""
    if isinstance(text, Message):
        return [option for part in text.parts for option in options_in(part)]
    return [text] if isinstance(text, Option) else []


def without_advice(text: str, option: str) -> Message:
    """The text, less any advice to use this option."""
    parts = parts_of(text)
    return Message(*(p for p in parts if not (isinstance(p, Advice) and p.option.name == option)))


def next_sentence(text: str) -> Message:
    """The text, spaced to follow a sentence. Advice has its space inside it already."""
    return text if isinstance(text, Advice) else Message(" ", text)


def joined(separator: str, parts: Sequence[Phrase]) -> Message:
    return Message(*[piece for part in parts for piece in (separator, part)][1:])


def worded(text: Phrase, name: Callable[[Option], str]) -> str:
    """The text, with each option named in a front's own way."""
    if isinstance(text, Message):
        return "".join(worded(part, name) for part in text.parts)
    return name(text) if isinstance(text, Option) else text


class Note(NamedTuple):
    """A report says what was done, a note what to check, and a warning what went amiss."""

    kind: Literal["report", "note", "warning", "error"]
    text: str


def report(*parts: Phrase) -> Note:
    return Note("report", Message(*parts))


def note(*parts: Phrase) -> Note:
    return Note("note", Message(*parts))


def warning(*parts: Phrase) -> Note:
    return Note("warning", Message(*parts))


def first_few(notes: Sequence[Note], most: int) -> list[Note]:
    rest = [report(f"... and {len(notes) - most:,} more.")] if len(notes) > most else []
    return [*notes[:most], *rest]
