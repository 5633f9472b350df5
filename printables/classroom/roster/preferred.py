"""Which pupils go by a preferred name."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from printables.classroom.names import Person
from printables.classroom.roster.model import Entry
from printables.notes import Message, Option
from printables.text import caseless, quote


def as_printed(entries: Sequence[Entry]) -> tuple[list[Person], list[str]]:
    """Where either name is somebody else's too, results could not say who was meant by it."""
    if not any(entry.pupil.aliases for entry in entries):
        return [entry.pupil for entry in entries], []
    owners = Counter(name for entry in entries for name in _both(entry))
    pupils: list[Person] = []
    notes: list[str] = []
    example = None
    for entry in entries:
        pupil, usual = entry.pupil, entry.registered
        if pupil.aliases and any(owners[name] > 1 for name in _both(entry)):
            notes.append(
                f"Row {entry.place} is printed as {quote(usual.whole)} and not "
                f"{quote(pupil.whole)}, as another pupil has one of those names."
            )
            pupil = replace(pupil, given=usual.given, family=usual.family, aliases=(pupil.whole,))
        elif pupil.aliases:
            example = example or f"{quote(pupil.whole)} for {quote(usual.whole)}"
        pupils.append(pupil)
    if example:
        used = f"Preferred names are used, such as {example}. To print the others, choose their "
        notes.insert(0, Message(used, "columns with ", Option("name-column"), "."))
    return pupils, notes


def _both(entry: Entry) -> set[str]:
    return {caseless(entry.pupil.whole), caseless(entry.registered.whole)}
