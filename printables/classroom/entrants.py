"""Who plays today and under which name, given the roster, the absences and earlier results."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from printables.classroom.earlier_names import earlier_names
from printables.classroom.names import (
    Person,
    look_up,
    name_order_note,
    number_namesakes,
    shorten,
    split_name,
)
from printables.classroom.pairing import History
from printables.classroom.results import Results, round_of
from printables.classroom.roster.reading import check_pupil_count
from printables.classroom.standings import rank
from printables.errors import InputError
from printables.notes import Message, Option
from printables.text import caseless, quote, tidy_name

_SUGGESTED = 10
_EXTRA = Option("extra")


@dataclass
class Entrants:
    """Pupils go by the name that they have in the results files, which never changes."""

    groups: dict[str, list[str]] = field(default_factory=dict)
    present: list[str] = field(default_factory=list)
    absent: dict[str, list[str]] = field(default_factory=dict)  # By group.
    printed: dict[str, str] = field(default_factory=dict)
    history: History = field(default_factory=History)
    notes: list[str] = field(default_factory=list)


def resolve_entrants(
    roster: Sequence[Person],
    absent: Sequence[str],
    extra: Sequence[str],
    short: bool,
    results: Results,
) -> Entrants:
    entrants = Entrants()
    joiners = number_namesakes([joiner(text, roster, _EXTRA) for text in extra], roster)
    everybody = [*roster, *joiners]
    check_pupil_count(len(everybody))
    entrants.notes += (
        Message(
            f"{quote(pupil.whole)} is in the list already, so ",
            _EXTRA,
            f" adds {quote(pupil.name)}.",
        )
        for pupil in joiners
        if pupil.number > 1
    )
    entrants.notes += (note for text in extra for note in name_order_note(text))
    if missing := _missing_round(results):
        entrants.notes.append(
            Message(
                f"No results file has round {missing}, so its games may be paired again. Give ",
                Option("after"),
                " once for each week so far.",
            )
        )
    # A joiner never changes what the others are called.
    shown = shorten(everybody) | shorten(roster) if short else {p: p.name for p in everybody}
    if len({caseless(label) for label in shown.values()}) < len(shown):
        shown = _without_clashes(shown)
    earlier, notes = earlier_names(results, shown, joiners)
    entrants.notes += notes
    known = shown | {pupil: name for name, pupil in reversed(earlier.values())}
    away = {look_up(tidy_name(name), shown, Option("absent")) for name in absent}
    groups: dict[str, str] = {}
    for pupil in everybody:
        name = known[pupil]
        entrants.printed[name] = shown[pupil]
        group = groups.setdefault(caseless(pupil.group), pupil.group)
        if pupil in away:
            entrants.absent.setdefault(group, []).append(name)
        else:
            entrants.present.append(name)
            entrants.groups.setdefault(group, []).append(name)
    if len(entrants.present) < 2:
        raise InputError("A game needs two pupils. Add somebody to the list, or use ", _EXTRA, ".")
    entrants.history = history_of(
        results, {key: known[pupil] for key, (_, pupil) in earlier.items()}
    )
    return entrants


def _missing_round(results: Results) -> int | None:
    known = set(map(round_of, results.rows))
    return next((number for number in range(1, results.last_round) if number not in known), None)


def _without_clashes(shown: dict[Person, str]) -> dict[Person, str]:
    """A short name is kept only if it is nobody else's, whole or short."""
    owners = {caseless(pupil.name): pupil for pupil in shown}
    return {
        pupil: label if owners.setdefault(caseless(label), pupil) is pupil else pupil.name
        for pupil, label in shown.items()
    }


def joiner(text: str, roster: Sequence[Person], option: Option) -> Person:
    """With several groups, ``6B: Ann Lee`` says which one the pupil joins."""
    groups = {caseless(pupil.group): pupil.group for pupil in roster}
    group, colon, name = (part.strip() for part in text.partition(":"))
    if not colon or caseless(group) not in groups:
        if len(groups) > 1:
            choices = ", ".join(list(filter(None, groups.values()))[:_SUGGESTED])
            raise InputError(
                option,
                f" {quote(text)} does not say which group to join. Write it as "
                f'"GROUP: {name or text}", with one of {choices}.',
            )
        group, name = roster[0].group, text
    if not tidy_name(name):
        raise InputError(option, " is empty. Give it a name.")
    return Person(*split_name(tidy_name(name)), group=groups[caseless(group)])


def history_of(results: Results, names: dict[str, str]) -> History:
    def known(name: str) -> str:
        return names.get(caseless(name), name)

    history = History()
    for standing in rank(results):
        history.points[known(standing.pupil)] += standing.points
    seen = set()
    # By game ID, so that a pair's first board is met first however the sheet has been sorted.
    for row in sorted(results.rows, key=lambda row: row.labels.get("game", "")):
        players = [known(name) for name in row.players if name]
        meeting = round_of(row) or row.source, frozenset(players)
        if meeting in seen:
            continue
        seen.add(meeting)
        history.rounds.update(players)
        if row.bye:
            history.byes.update(players)
        elif len(players) == 2:
            history.met[frozenset(players)] += 1
            history.starts[players[0]] += 1
            history.starts[players[1]] -= 1
    return history
