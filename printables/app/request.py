"""What a screen asks for, and what it gets back."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from printables.errors import InputError
from printables.formats.file import File
from printables.jobs.outcome import Outcome
from printables.jobs.printing import PrintOptions
from printables.notes import Note
from printables.progress import OnProgress


@dataclass(frozen=True)
class Request:
    args: Mapping[str, Any]
    on_progress: OnProgress

    def get(self, key: str, default: Any = None) -> Any:
        value = self.args.get(key)
        return default if value is None else value

    def files(self, key: str) -> list[File]:
        """The files under a key. A screen gives each as a name and bytes."""
        return [File(each["name"], bytes(each["bytes"])) for each in self.get(key, [])]

    def file(self, key: str) -> File:
        return File(self.args[key]["name"], bytes(self.args[key]["bytes"]))

    def printing(self) -> PrintOptions:
        return PrintOptions(
            paper=self.get("paper", "a4"),
            language=self.get("language"),
            fonts=self.files("fonts"),
            large_print=self.get("large_print", False),
            per_page=self.get("per_page", 1),
        )


@dataclass(frozen=True)
class Reply:
    data: Mapping[str, Any]
    files: Mapping[str, bytes] = field(default_factory=dict)
    notes: Sequence[Note] = ()
    status: int = 0


def reply(outcome: Outcome[object], **data: Any) -> Reply:
    return Reply({**outcome.data, **data}, outcome.files, outcome.notes, outcome.status)


def whole_number(typed: object, label: str, most: int) -> int:
    """The number that was typed, from 1 to ``most``, or an error that names its field.

    >>> whole_number(" 12", "Copies", 99)
    12
    """
    text = str(typed).strip()
    if not re.fullmatch(r"\d{1,9}", text) or not 1 <= int(text) <= most:
        raise InputError(f"Under “{label}”, type a whole number from 1 to {most:,}.")
    return int(text)
