"""Slips of the keyboard, and of a spreadsheet, that would make two of one pupil or one class."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from printables.classroom.spelling import look_alikes
from printables.records.verdict import Verdict
from printables.text import caseless, quote

_DATE = re.compile(
    r"\d{1,2}[-. /]+[^\W\d]{3,5}\.?|[^\W\d]{3,5}\.?-\d\d|\d+([-./])\d+\1\d+( [\d:]+)?"
)


def misspelt_names(rows: Sequence[Verdict]) -> Iterator[str]:
    """Two like names that never play at the same time may be one pupil."""
    times: dict[str, set[object]] = defaultdict(set)
    written: dict[str, str] = {}
    for number, row in enumerate(rows):
        when = (row.labels["round"], row.size) if "round" in row.labels else number
        for name in filter(None, row.players):
            times[written.setdefault(caseless(name), name)].add(when)
    every_time = len(set().union(*times.values()))
    for one, other in look_alikes([name for name in times if len(times[name]) < every_time]):
        if times[one].isdisjoint(times[other]):
            usual, rare = (other, one) if len(times[other]) > len(times[one]) else (one, other)
            yield (
                f"{quote(rare)} and {quote(usual)} are counted as two pupils. If they are one, "
                "spell both alike."
            )


def renamed_groups(rows: Sequence[Verdict]) -> tuple[dict[str, str], list[str]]:
    """Labels that stand for another, as when a spreadsheet turns class 5-1 into 01-May."""
    members: dict[str, set[str]] = defaultdict(set)
    rounds: dict[str, set[str]] = defaultdict(set)
    latest: dict[str, str] = {}
    for row in rows:
        if label := row.labels.get("group"):
            rounds[label].add(row.labels.get("round", ""))
            for name in map(caseless, filter(None, row.players)):
                members[label].add(name)
                if not _DATE.fullmatch(label) or _DATE.fullmatch(latest.get(name, label)):
                    latest[name] = label
    renamed, notes = {}, []
    for label, names in members.items():
        moved = Counter(latest[name] for name in sorted(names) if latest[name] != label)
        other, pupils = max(moved.items(), key=lambda item: item[1], default=(label, 0))
        apart = rounds[label].isdisjoint(rounds[other]) or _DATE.fullmatch(label)
        if 2 * pupils >= len(names) and apart and other not in renamed:
            renamed[label] = other
            notes.append(f"The group {quote(label)} is taken to be {quote(other)}, by its pupils.")
        elif re.search(r"[-./]", label) and _DATE.fullmatch(label):
            notes.append(
                f"The group {quote(label)} looks like a date. If a spreadsheet made it one, type "
                "it again with an apostrophe in front."
            )
    for label in reversed(renamed):
        renamed[label] = renamed.get(renamed[label], renamed[label])
    return renamed, notes
