"""Who plays today and under which name, given the roster, the absences and earlier results."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from printables.classroom.names import (
    Pupil,
    goes_by,
    look_up,
    name_order_note,
    nearest,
    number_namesakes,
    shorten,
    split_name,
)
from printables.classroom.pairing import History
from printables.classroom.roster.reading import check_pupil_count
from printables.classroom.standings import Results, rank, round_of
from printables.errors import InputError
from printables.notes import Message, Option
from printables.text import caseless, fold, quote, tidy_name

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
    roster: Sequence[Pupil],
    absent: Sequence[str],
    extra: Sequence[str],
    short: bool,
    results: Results,
) -> Entrants:
    entrants = Entrants()
    joiners = number_namesakes([_joiner(text, roster) for text in extra], roster)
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
    earlier = _earlier_names(results, shown, entrants)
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
    entrants.history = _history(results, {key: known[pupil] for key, (_, pupil) in earlier.items()})
    return entrants


def _missing_round(results: Results) -> int | None:
    known = set(map(round_of, results.rows))
    return next((number for number in range(1, results.last_round) if number not in known), None)


def _without_clashes(shown: dict[Pupil, str]) -> dict[Pupil, str]:
    """A short name is kept only if it is nobody else's, whole or short."""
    owners = {caseless(pupil.name): pupil for pupil in shown}
    return {
        pupil: label if owners.setdefault(caseless(label), pupil) is pupil else pupil.name
        for pupil, label in shown.items()
    }


def _joiner(text: str, roster: Sequence[Pupil]) -> Pupil:
    """With several groups, ``6B: Ann Lee`` says which one the pupil joins."""
    groups = {caseless(pupil.group): pupil.group for pupil in roster}
    group, colon, name = (part.strip() for part in text.partition(":"))
    if not colon or caseless(group) not in groups:
        if len(groups) > 1:
            choices = ", ".join(list(filter(None, groups.values()))[:_SUGGESTED])
            raise InputError(
                _EXTRA,
                f" {quote(text)} does not say which group to join. Write it as "
                f'"GROUP: {name or text}", with one of {choices}.',
            )
        group, name = roster[0].group, text
    if not tidy_name(name):
        raise InputError(_EXTRA, " is empty. Give it a name.")
    return Pupil(*split_name(tidy_name(name)), group=groups[caseless(group)])


def _earlier_names(
    results: Results, shown: dict[Pupil, str], entrants: Entrants
) -> dict[str, tuple[str, Pupil]]:
    """Each name in the results, as written and as a pupil. It may be short where today's is not."""
    written = {caseless(name): name for row in results.rows for name in row.players if name}
    exact = {caseless(p.name): p for p in shown} | {caseless(n): p for p, n in shown.items()}
    found = {key: (name, exact[key]) for key, name in written.items() if key in exact}
    taken = {pupil for _, pupil in found.values()}
    by_word = defaultdict(list)
    for pupil in shown if len(found) < len(written) else ():
        if pupil not in taken:
            for word in set(fold(pupil.whole).split(" ")):
                by_word[word].append(pupil)
    unknown = []
    for key, name in written.items():
        if key in found:
            continue
        fits = [p for p in by_word[fold(name).partition(" ")[0]] if goes_by(p, name)]
        if len(fits) > 1:
            raise InputError(
                f"{quote(name)} in the results could be {quote(fits[0].name)} or "
                f"{quote(fits[1].name)}. Write the whole name there, or bring the newcomer in "
                "with ",
                _EXTRA,
                " instead of the roster.",
            )
        if fits:
            found[key] = name, fits[0]
        else:
            unknown.append(name)
    for name in unknown[:_SUGGESTED]:
        guesses = nearest(name, (pupil.name for pupil in shown if pupil not in taken))
        fix = (
            f"If that is {quote(guesses[0])}, spell both alike."
            if guesses
            else Message("Use ", _EXTRA, " to keep them in.")
        )
        entrants.notes.append(
            Message(f"{quote(name)} is in the results but not in the roster. ", fix)
        )
    if len(unknown) > _SUGGESTED:
        entrants.notes.append(f"{len(unknown) - _SUGGESTED:,} more names are not in the roster.")
    return found


def _history(results: Results, names: dict[str, str]) -> History:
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
