"""Finding pupils by name, and pupils who join, leave or change their names."""

import re
from collections.abc import Iterable
from hashlib import sha256

from printables.classroom.entrants import joiner
from printables.classroom.names import Person, forms_of, name_order_note, shorten, split_name
from printables.classroom.roster.reading import check_pupil_count
from printables.classroom.spelling import nearest, plain
from printables.classroom.tournament.model import Member, Tournament
from printables.errors import InputError
from printables.notes import Note, Option, note, report
from printables.text import caseless, quote, tidy_name


def labels(tournament: Tournament) -> dict[str, str]:
    """What is printed for each name."""
    pupils = [member.pupil for member in tournament.pupils]
    short = shorten(pupils) if tournament.settings.short_names else {}
    distinct = len(set(map(caseless, short.values()))) == len(pupils)
    return {pupil.name: short[pupil] if distinct else pupil.name for pupil in pupils}


def find(tournament: Tournament, typed: str, option: Option) -> Member:
    """Those who are here come before leavers, so that "Sam" is the Sam who is still here."""
    typed, shown = tidy_name(typed), labels(tournament)
    if exact := _called(tournament, typed):
        return exact
    whole = " ".join(split_name(typed)).strip()
    for members in (tournament.active, [member for member in tournament.pupils if member.left]):
        fits = [m for m in members if caseless(whole) in map(caseless, (m.name, shown[m.name]))]
        fits = fits or [member for member in members if plain(whole) in _forms(member)]
        if len(fits) == 1:
            return fits[0]
        if fits:
            choices = " or ".join(quote(member.name) for member in fits[:5])
            raise InputError(
                option, f" {quote(typed)} matches several pupils. Did you mean {choices}?"
            )
    guesses = " or ".join(map(quote, nearest(whole, (m.name for m in tournament.active), 0.5)))
    fix = (
        f"Did you mean {guesses}?" if guesses else "Check the spelling against the list of pupils."
    )
    raise InputError(option, f" {quote(typed)} matches nobody. {fix}")


def _forms(member: Member) -> set[str]:
    """With a namesake's number and without, and under any earlier name."""
    return forms_of(member.pupil) | forms_of(
        Person(member.given, member.family, aliases=tuple(member.aliases))
    )


def find_present(tournament: Tournament, typed: str, option: Option) -> Member:
    member = find(tournament, typed, option)
    if member.left:
        others = [m.name for m in tournament.active if m.pupil.whole == member.pupil.whole]
        fix = f"Did you mean {quote(others[0])}?" if others else "Let them join again first."
        raise InputError(option, f" {quote(typed)}: {member.name} has left. {fix}")
    return member


def _called(tournament: Tournament, name: str) -> Member | None:
    return next((m for m in tournament.pupils if caseless(m.name) == caseless(name)), None)


def key_of(pupil: Person) -> str:
    return sha256(pupil.school_id.encode()).hexdigest()[:16] if pupil.school_id else ""


def enrol(tournament: Tournament, pupils: Iterable[Person], *, listed: bool) -> list[Member]:
    """A namesake of anybody, even a leaver, gets the next number."""
    taken = {caseless(member.name) for member in tournament.pupils}
    groups = {caseless(member.group): member.group for member in tournament.pupils}
    added = []
    for pupil in pupils:
        tournament.issued.last_pupil += 1
        member = Member(
            tournament.issued.last_pupil,
            pupil.given,
            pupil.family,
            pupil.number,
            groups.setdefault(caseless(pupil.group), pupil.group),
            key_of(pupil),
            list(map(pupil.numbered, pupil.aliases)),
            listed,
        )
        while caseless(member.name) in taken:
            member.number += 1
        taken.add(caseless(member.name))
        added.append(member)
    tournament.pupils += added
    check_pupil_count(len(tournament.pupils))
    return added


def join(tournament: Tournament, typed: str) -> list[Note]:
    everybody = [member.pupil for member in tournament.pupils]
    back = _called(tournament, tidy_name(typed))
    if not back or not back.left:
        pupil = joiner(typed, everybody, Option("join"))
        back = _called(tournament, pupil.name)
        if not back or not back.left or back.group != pupil.group:
            return _newcomer(tournament, pupil) + list(map(note, name_order_note(typed)))
    back.left = False
    namesake = f"{back.pupil.whole} ({back.number + 1})"
    return [
        report(f"{back.name} is back, with their earlier results."),
        note(f"If this is another child, undo that, and add {quote(namesake)}."),
    ]


def _newcomer(tournament: Tournament, pupil: Person) -> list[Note]:
    alike = nearest(pupil.name, (member.name for member in tournament.pupils), 0.84)
    [member] = enrol(tournament, [pupil], listed=False)
    notes = [report(f"{member.name} joins, and plays from the next round.")]
    if alike:
        notes.append(
            note(f"There is a {quote(alike[0])} already. If that is the same child, undo this.")
        )
    return notes


def leave(tournament: Tournament, member: Member, *, away: bool) -> list[Note]:
    """Their table stays, as its games may have been played and not yet entered."""
    member.left = True
    notes = [report(f"{member.name} leaves. Their results are kept.")]
    table = tournament.rounds[-1].table_of(member.id) if tournament.rounds else None
    if table and not table.begun and not away:
        waiting = f"{member.name} is still at table {table.number} in this round. If they did not "
        notes.append(note(waiting, "play, add ", Option("absent", quote(member.name)), "."))
    return notes


def rename(tournament: Tournament, member: Member, typed: str) -> list[Note]:
    old, name = member.name, tidy_name(typed)
    numbered = re.fullmatch(r"(.+) \(([2-9]|[1-9][0-9]{1,3})\)", name)
    new = Person(
        *split_name(numbered[1] if numbered else name), number=int(numbered[2]) if numbered else 1
    )
    if not new.whole:
        raise InputError(Option("rename"), f" {quote(old)} has no new name. Give one after it.")
    if (other := _called(tournament, new.name)) and other is not member:
        raise InputError(
            f"{quote(old)} cannot become {quote(new.name)}, as another pupil "
            f"{'who has left ' * other.left}has that name. Add a number or an initial."
        )
    member.given, member.family, member.number = new.given, new.family, new.number
    member.aliases = [each for each in dict.fromkeys((*member.aliases, old)) if each != new.name]
    return [report(f"{old} is now {member.name}.")]
