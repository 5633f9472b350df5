"""Which of today's pupils each name in the results means. A record never moves in silence."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from printables.classroom.names import Person, forms_of
from printables.classroom.results import Results, round_of
from printables.classroom.spelling import nearest, plain
from printables.errors import InputError
from printables.notes import Message, Option
from printables.text import caseless, quote

_LISTED = 10


class Earlier(NamedTuple):
    written: str
    pupil: Person


def earlier_names(
    results: Results,
    shown: Mapping[Person, str],
    joiners: Collection[Person],
    *,
    strangers: bool = True,
) -> tuple[dict[str, Earlier], list[str]]:
    """By caseless name, with notes on every guess. A name may be short where today's is not."""
    written: dict[str, str] = {}
    rounds: dict[str, set[object]] = defaultdict(set)
    for row in results.rows:
        for name in filter(None, row.players):
            written[caseless(name)] = name
            rounds[caseless(name)].add(round_of(row) or row.source)
    if not written:
        return {}, []
    exact = {caseless(n): p for p in shown for a in p.aliases for n in (a, p.numbered(a))}
    exact |= {caseless(p.name): p for p in shown} | {caseless(n): p for p, n in shown.items()}
    found = {key: Earlier(name, exact[key]) for key, name in written.items() if key in exact}
    taken = {pupil for _, pupil in found.values()}
    _check_aliases([pupil for pupil in shown if pupil not in taken], found)
    by_form = defaultdict(list)
    for pupil in shown if len(found) < len(written) else ():
        for form in forms_of(pupil) if pupil not in taken else ():
            by_form[form].append(pupil)
    busy: dict[Person, set[object]] = defaultdict(set)  # Nobody has two names in one round.
    for key, (_, pupil) in found.items():
        busy[pupil] |= rounds[key]
    guessed, unknown = [], []
    # The plainest first, so that "Sam T." settles who "Sam" is not.
    for key in sorted((k for k in written if k not in found), key=lambda k: len(by_form[plain(k)])):
        fits = [pupil for pupil in by_form[plain(key)] if busy[pupil].isdisjoint(rounds[key])]
        # A joiner never changes what the others are called.
        fits = [pupil for pupil in fits if pupil not in joiners] or fits
        if len(fits) > 1:
            raise InputError(
                f"{quote(written[key])} in the results could be {quote(fits[0].name)} or "
                f"{quote(fits[1].name)}. Write the whole name there."
            )
        if fits:
            found[key] = Earlier(written[key], fits[0])
            busy[fits[0]] |= rounds[key]
            guessed.append(found[key])
        else:
            unknown.append(written[key])
    _check_none_left(unknown, found, exact, by_form)
    _check_none_joined([pupil for pupil in shown if pupil not in joiners], found)
    notes = list(_guesses(guessed))
    if strangers:
        notes += _strangers(unknown, {pupil: busy[pupil] for pupil in shown}, rounds)
    return {key: found[key] for key in written if key in found}, notes


def _check_aliases(unseen: Sequence[Person], found: Mapping[str, Earlier]) -> None:
    """A newcomer may have the name that another pupil went by."""
    for pupil in unseen:
        for name, other in (found[key] for key in map(caseless, pupil.aliases) if key in found):
            if other.whole != pupil.whole:
                raise InputError(
                    f"{quote(name)} in the results could be {quote(other.name)} or "
                    f"{quote(pupil.name)}, who also goes by that name. Write {quote(pupil.name)} "
                    "there if that is who played, or else drop their preferred name from the list."
                )


def _check_none_left(
    unknown: Sequence[str],
    found: Mapping[str, Earlier],
    exact: Mapping[str, Person],
    by_form: Mapping[str, list[Person]],
) -> None:
    """When a namesake leaves, whoever is listed next moves up into their name."""
    for name in unknown:
        first = caseless(re.sub(r" \(\d+\)$", "", name))
        if first == caseless(name):
            continue
        pupil = found[first].pupil if first in found else exact.get(first)
        if pupil := pupil or next(iter(by_form.get(plain(first), ())), None):
            raise InputError(
                f"The results have a {quote(name)}, but the list now has fewer pupils called "
                f"{quote(pupil.whole)}, so one could get another's record. If the one who "
                f"stays was {quote(name)}, write them so in the list. Otherwise add ",
                Option("extra", quote(pupil.whole)),
                " ",
                Option("absent", quote(name)),
                ".",
            )


def _check_none_joined(roster: Sequence[Person], found: Mapping[str, Earlier]) -> None:
    """When a namesake joins, they may be listed first, and so take the name."""
    played = {pupil for _, pupil in found.values()}
    highest: dict[str, int] = defaultdict(int)
    for pupil in played:
        highest[caseless(pupil.whole)] = max(highest[caseless(pupil.whole)], pupil.number)
    for pupil in roster:
        if 0 < highest[caseless(pupil.whole)] < pupil.number:
            raise InputError(
                f"The list has more pupils called {quote(pupil.whole)} than the results do, so "
                "one could get another's record. In the list, write the one who has not played "
                f"yet as {quote(pupil.name)}."
            )


def _guesses(guessed: Sequence[Earlier]) -> Iterator[str]:
    for name, pupil in guessed[:_LISTED]:
        yield (
            f"{quote(name)} in the results is taken to be {quote(pupil.name)}. If that was "
            f"somebody else, change it there to a name such as {quote(f'{name} (guest)')}."
        )
    if len(guessed) > _LISTED:
        yield f"{len(guessed) - _LISTED:,} more shortened names are matched in the same way."


def _strangers(
    unknown: Sequence[str], busy: Mapping[Person, set[object]], rounds: Mapping[str, set[object]]
) -> Iterator[str]:
    for name in unknown[:_LISTED]:
        free = (pupil.name for pupil in busy if busy[pupil].isdisjoint(rounds[caseless(name)]))
        guesses = nearest(name, (pupil.name for pupil in busy), 0.84) or nearest(name, free)
        fix = (
            f"If that is {quote(guesses[0])}, spell both alike."
            if guesses
            else Message("Use ", Option("extra"), " to keep them in.")
        )
        yield Message(f"{quote(name)} is in the results but not in the roster. ", fix)
    if len(unknown) > _LISTED:
        yield f"{len(unknown) - _LISTED:,} more names are not in the roster."
