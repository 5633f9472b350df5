"""Brings the pupils up to date with a newer export of the register."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from printables.classroom.names import Person
from printables.classroom.spelling import look_alikes, plain
from printables.classroom.tournament.members import enrol, key_of
from printables.classroom.tournament.model import Member, Tournament
from printables.errors import InputError
from printables.notes import Note, Option, note, report
from printables.text import caseless, quote

Matches = dict[int, Member]  # By the pupil's place in the roster.


def refresh(tournament: Tournament, roster: Sequence[Person]) -> list[Note]:
    """Guests stay, and so does the leaving of anybody whom the teacher has taken out."""
    by_key = _keys_hold(tournament.pupils, roster)
    matches = _match(tournament.pupils, roster, by_key)
    found = {member.id for member in matches.values()}
    gone = [m for m in tournament.pupils if m.id not in found and m.listed and not m.left]
    new = [pupil for place, pupil in enumerate(roster) if place not in matches]
    _check_for_slips([m for m in tournament.active if m.id not in found], new, by_key)
    taken = {caseless(member.name) for member in tournament.pupils}
    groups = {caseless(member.group): member.group for member in tournament.pupils}
    notes = [
        each
        for place, member in sorted(matches.items())
        for each in _update(member, roster[place], taken, groups)
    ]
    for member in tournament.pupils:
        member.listed = member.id in found
    for member in gone:
        member.left = True
        notes.append(report(f"{member.name} is no longer in the list, and leaves."))
    notes += (report(f"{m.name} joins.") for m in enrol(tournament, new, listed=True))
    if guests := [m.name for m in tournament.active if not m.listed]:
        notes.append(note(f"Not in the list, but added by hand and kept: {', '.join(guests)}."))
    return notes or [report("The list has the same pupils as before.")]


def _forms(member: Member) -> set[str]:
    """Without a namesake's number, which a list does not have."""
    aliases = (re.sub(r" \(\d+\)$", "", alias) for alias in member.aliases)
    return set(map(plain, (member.pupil.whole, *aliases)))


def _keys_hold(members: Sequence[Member], roster: Sequence[Person]) -> bool:
    """A column of row numbers, or another system's IDs, would give one child another's record."""
    before = defaultdict(set)
    for member in members:
        for form in _forms(member) if member.key else ():
            before[form].add(member.key)
    known = [pupil for pupil in roster if pupil.school_id and plain(pupil.whole) in before]
    same = sum(key_of(pupil) in before[plain(pupil.whole)] for pupil in known)
    keys = {member.key for member in members}
    moved = (
        any(key_of(p) in keys - before[plain(p.whole)] for p in known[:200])
        if same < len(known)
        else False
    )
    return 2 * same > len(known) and not moved


def _match(members: Sequence[Member], roster: Sequence[Person], by_key: bool) -> Matches:
    matches: Matches = {}
    keyed = {member.key: member for member in members if member.key and by_key}
    for place, pupil in enumerate(roster):
        if member := keyed.pop(key_of(pupil), None):
            matches[place] = member
    found = {member.id for member in matches.values()}
    exact = {caseless(m.name): m for m in members if m.number > 1 and m.id not in found}
    by_form, waiting = defaultdict(list), defaultdict(list)
    for place, pupil in enumerate(roster):
        if place not in matches and (member := exact.pop(caseless(pupil.whole), None)):
            matches[place] = member  # The teacher has written the number into the list.
            found.add(member.id)
    for member in members:
        for form in _forms(member) if member.id not in found else ():
            by_form[form].append(member)
    for place, pupil in enumerate(roster):
        if place not in matches:
            forms = [plain(name) for name in (pupil.whole, *pupil.aliases)]
            waiting[next((form for form in forms if form in by_form), "")].append(place)
    for form, places in waiting.items():
        keyless = not by_key or not all(roster[place].school_id for place in places)
        alike = [m for m in by_form[form] if m.id not in found and (keyless or not m.key)]
        for place, member in _namesakes(alike, {place: roster[place] for place in places}):
            matches[place] = member
            found.add(member.id)
    return matches


def _namesakes(members: list[Member], pupils: dict[int, Person]) -> Iterator[tuple[int, Member]]:
    """Pupils of one name, with no ID to go by. Their groups or their exact spelling may tell."""
    if not members:
        return
    if len(members) > 1 or len(pupils) > 1:
        for place, pupil in list(pupils.items()):
            mark = caseless(pupil.group), caseless(pupil.whole)
            same = [m for m in members if (caseless(m.group), caseless(m.pupil.whole)) == mark]
            rivals = sum((caseless(p.group), caseless(p.whole)) == mark for p in pupils.values())
            if len(same) == rivals == 1:
                members.remove(same[0])
                del pupils[place]
                yield place, same[0]
    here = [member for member in members if not member.left]
    members = here if len(here) == len(pupils) else members
    if members and pupils and len(members) != len(pupils):
        name = members[0].pupil.whole
        raise InputError(
            f"The list has {len(pupils)} called {quote(name)} and the tournament has "
            f"{len(here)}, with no ID to tell them apart. Add ",
            Option("leave" if len(here) > len(pupils) else "join"),
            " with the name of the one who has gone or come.",
        )
    yield from zip(pupils, members, strict=False)


def _check_for_slips(gone: Sequence[Member], new: Sequence[Person], by_key: bool) -> None:
    """With no ID to go by, a corrected spelling would make one child leave and another join."""
    old = {member.pupil.whole: member for member in gone}
    come = {pupil.whole: pupil for pupil in new if pupil.whole not in old}
    for one, other in look_alikes([*old, *come]):
        if one in old and other in come and not (by_key and old[one].key and come[other].school_id):
            raise InputError(
                f"The list has lost {quote(old[one].name)} and gained {quote(other)}. If they are "
                "one child, add ",
                Option("rename", f"{quote(old[one].name)} {quote(other)}"),
                ". If not, add ",
                Option("leave", quote(old[one].name)),
                ".",
            )


def _update(
    member: Member, pupil: Person, taken: set[str], groups: dict[str, str]
) -> Iterator[Note]:
    member.key = key_of(pupil) or member.key
    known = {member.pupil.whole, member.name, *member.aliases}
    if known.isdisjoint((pupil.whole, member.pupil.numbered(pupil.whole))):
        old = member.name
        taken.discard(caseless(old))
        member.given, member.family, member.number = pupil.given, pupil.family, 1
        while caseless(member.name) in taken:
            member.number += 1
        taken.add(caseless(member.name))
        member.aliases.append(old)
        yield report(f"{old} is now {member.name}.")
    if (group := groups.setdefault(caseless(pupil.group), pupil.group)) != member.group:
        member.group = group
        yield report(f"{member.name} moves to {group or 'no group'}, from the next round.")
    if member.left and not member.listed:
        member.left = False
        yield report(f"{member.name} is back in the list, with their earlier results.")
    elif member.left:
        yield note(
            f"{member.name} is in the list, but has left. To change that, use ", Option("join"), "."
        )
