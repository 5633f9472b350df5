"""Joiners, leavers, new names, absences and swaps. Only the tables concerned are touched."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from printables.classroom.draw import forfeit, pairing_notes, points_of, seat, withdraw
from printables.classroom.matching import called, match_roster, nearest
from printables.classroom.model import Pupil, Round, Table, Tournament, key_of, name_digest
from printables.classroom.names import Person, name_order_note, number_namesakes, split_name
from printables.classroom.pairing import Draw, History, shuffled, swiss
from printables.classroom.seating import seat_byes_as_thirds
from printables.errors import InputError
from printables.notes import Advice, Note, Option, note, report, warning
from printables.text import caseless, quote, tidy_name

_SUGGESTED = 10


def _newcomer(tournament: Tournament, text: str, option: Option) -> Person:
    """Read a typed name. With several groups, ``6B: Ann Lee`` says which one they join."""
    groups = {caseless(pupil.group): pupil.group for pupil in tournament.pupils} or {"": ""}
    group, colon, name = (part.strip() for part in text.partition(":"))
    if not colon or caseless(group) not in groups:
        if len(groups) > 1:
            choices = ", ".join(list(filter(None, groups.values()))[:_SUGGESTED])
            raise InputError(
                option,
                f" {quote(text)} does not say which group to join. Write it as "
                f'"GROUP: {name or text}", with one of {choices}.',
            )
        group, name = next(iter(groups)), text
    if not tidy_name(name):
        raise InputError(option, " is empty. Give it a name.")
    return Person(*split_name(tidy_name(name)), group=groups[caseless(group)])


def add_guests(tournament: Tournament, typed: Sequence[str]) -> list[Note]:
    """Enrol players who are not in the roster."""
    option = Option("extra")
    people = [_newcomer(tournament, text, option) for text in typed]
    guests = tournament.enrol(number_namesakes(people, tournament.pupils), listed=False)
    return [
        note(f"{quote(guest.whole)} is in the list already, so the guest is {quote(guest.name)}.")
        for guest in guests
        if guest.number > 1
    ] + [note(remark) for text in typed for remark in name_order_note(text)]


def join(tournament: Tournament, typed: str, *, now: bool) -> list[Note]:
    """Enrol a newcomer, or bring back a leaver. With ``now``, the caller goes on to seat them."""
    if tournament.seedings:
        when = ", but the knockout has begun, so they can play only friendlies"
    else:
        when = "" if now and tournament.round_in_hand else ", and plays from the next round"
    back = called(tournament, tidy_name(typed))
    if not back or not back.left:
        person = _newcomer(tournament, typed, Option("join"))
        back = called(tournament, person.name)
        if not back or not back.left or back.group != person.group:
            alike = nearest(person.name, (pupil.name for pupil in tournament.pupils), 0.84)
            [pupil] = tournament.enrol([person], listed=False)
            doubts = [
                f"There is a {quote(name)} already. If that is the same child, undo this."
                for name in alike[:1]
            ]
            return [
                report(f"{pupil.name} joins{when}."),
                *map(note, doubts + name_order_note(typed)),
            ]
    back.left = False
    namesake = f"{back.whole} ({back.number + 1})"
    return [
        report(f"{back.name} is back, with their earlier results."),
        note(f"If this is another child, undo that, and add {quote(namesake)}."),
    ]


def leave(tournament: Tournament, pupil: Pupil, *, now: bool) -> list[Note]:
    """Mark a pupil as gone. Their table stays, as it may have been played and not yet entered."""
    pupil.left = True
    notes = [report(f"{pupil.name} leaves. Their results are kept.")]
    table = tournament.rounds[-1].table_of(pupil.id) if tournament.rounds else None
    if table and not table.begun and not now:
        advice = Advice(" If they did not play, use ", Option("absent", quote(pupil.name)), ".")
        notes.append(note(f"{pupil.name} is still at table {table.number} in this round.", advice))
    return notes


def rename(tournament: Tournament, pupil: Pupil, typed: str) -> list[Note]:
    old, name = pupil.name, tidy_name(typed)
    numbered = re.fullmatch(r"(.+) \(([2-9]|[1-9][0-9]{1,3})\)", name)
    whole, number = (numbered[1], int(numbered[2])) if numbered else (name, 1)
    new = Person(*split_name(whole), number=number)
    if not new.whole:
        raise InputError(Option("rename"), f" {quote(old)} has no new name. Give one after it.")
    if (other := called(tournament, new.name)) and other is not pupil:
        raise InputError(
            f"{quote(old)} cannot become {quote(new.name)}, as another pupil "
            f"{'who has left ' * other.left}has that name. Add a number or an initial."
        )
    pupil.given, pupil.family, pupil.number = new.given, new.family, new.number
    pupil.aliases = [each for each in dict.fromkeys((*pupil.aliases, old)) if each != new.name]
    return [report(f"{old} is now {pupil.name}.")]


def refresh(tournament: Tournament, roster: Sequence[Person]) -> list[Note]:
    """Follow a newer export. Guests stay, and so does anybody's leaving that the teacher chose."""
    crossed = [person for person in roster if name_digest(person) in tournament.crossed_out]
    crossed = [each for each in crossed if not called(tournament, each.name)]
    roster = [person for person in roster if person not in crossed]
    matches = match_roster(tournament, roster)
    found = set(matches.values())
    gone = [pupil for pupil in tournament.active if pupil.listed and pupil not in found]
    taken = {caseless(pupil.name) for pupil in tournament.pupils}
    groups = {caseless(pupil.group): pupil.group for pupil in tournament.pupils}
    notes = [
        each
        for place, pupil in sorted(matches.items())
        for each in _update(pupil, roster[place], taken, groups)
    ]
    for pupil in tournament.pupils:
        pupil.listed = pupil in found
    for pupil in gone:
        pupil.left = True
        notes.append(report(f"{pupil.name} is no longer in the list, and leaves."))
    new = [person for place, person in enumerate(roster) if place not in matches]
    for pupil in tournament.enrol(new, listed=True):
        notes.append(report(f"{pupil.name} joins."))
        if pupil.number > 1:
            notes.append(note(f"{pupil.whole} is listed twice. If that is one child, undo this."))
    notes += (
        note(f"{quote(each.name)} was crossed out before, and stays out.") for each in crossed
    )
    if guests := [pupil.name for pupil in tournament.active if not pupil.listed]:
        notes.append(note(f"Not in the list, but added by hand and kept: {', '.join(guests)}."))
    return notes or [report("The list has the same pupils as before.")]


def _update(pupil: Pupil, new: Person, taken: set[str], groups: dict[str, str]) -> Iterator[Note]:
    pupil.key = key_of(new) or pupil.key
    if {pupil.whole, pupil.name, *pupil.aliases}.isdisjoint((new.whole, pupil.numbered(new.whole))):
        old = pupil.name
        taken.discard(caseless(old))
        pupil.given, pupil.family, pupil.number = new.given, new.family, 1
        pupil.take_free_name(taken)
        pupil.aliases.append(old)
        yield report(f"{old} is now {pupil.name}.")
    if (group := groups.setdefault(caseless(new.group), new.group)) != pupil.group:
        pupil.group = group
        yield report(f"{pupil.name} moves to {group or 'no group'}, from the next round.")
    if pupil.left and not pupil.listed:
        pupil.left = False
        yield report(f"{pupil.name} is back in the list, with their earlier results.")
    elif pupil.left:
        advice = Advice(" To change that, use ", Option("join"), ".")
        yield note(f"{pupil.name} is in the list, but has left.", advice)


def _in_hand(tournament: Tournament, away: Sequence[Pupil] = ()) -> Round:
    """The latest round, while it has games to mend, or a bye for each of those who were away."""
    for round in tournament.rounds[-1:]:
        only_byes = away and all(round.bye_of(pupil.id) for pupil in away)
        if round.open_games or round.has_friendlies or only_byes:
            return round
    number = tournament.round_number
    state = f"Round {number} is finished" if number else "No round has been drawn"
    raise InputError(
        f"{state}, so there is nothing to mend. Draw the next round, and say then who is away."
    )


def _open_table(round: Round, pupil: Pupil) -> Table | None:
    """The pupil's table, if any. One that has a result is refused."""
    table = round.table_of(pupil.id)
    if table and table.begun:
        raise InputError(
            f"{pupil.name} has a result at table {table.number} already. Enter a forfeit for any "
            "game that they did not play, or take that result back."
        )
    return table


def _unseat(tournament: Tournament, round: Round, table: Table) -> None:
    round.tables.remove(table)
    withdraw(tournament, table)


def mend_attendance(
    tournament: Tournament, away: Sequence[Pupil], come: Sequence[Pupil]
) -> list[Note]:
    """Have those who lose a partner play each other, a latecomer, or whoever had the bye."""
    round = _in_hand(tournament, () if come else away)
    if both := next((pupil for pupil in away if pupil in come), None):
        raise InputError(f"{both.name} cannot be both away and here. Choose one.")
    notes: list[Note] = []
    free: dict[str, list[int]] = defaultdict(list)
    freed: dict[str, list[int]] = defaultdict(list)
    stood_up: list[int] = []  # They win by forfeit, and so would have no game.
    for pupil in dict.fromkeys(away):
        table, bye = round.table_of(pupil.id), round.bye_of(pupil.id)
        said = f"{pupil.name} is away for round {round.number}."
        if table and ((round.knockout and not table.friendly) or (pupil.left and table.begun)):
            if round.has_friendlies and not table.begun:
                stood_up += (each for each in table.pair if each != pupil.id)
                free[table.group].append(stood_up[-1])
            forfeit(table, [pupil.id])
            if any(game.forfeit for game in table.games):
                said = f"{pupil.name} is away, and forfeits at table {table.number}."
        elif table := _open_table(round, pupil):
            _unseat(tournament, round, table)
            free[table.group] += table.seated
            freed[table.group].append(table.number)
        elif bye and bye.friendly == round.knockout:
            round.byes.remove(bye)
        round.absent += [pupil.id] * (pupil.id not in round.absent)
        notes.append(report(said))
    for pupil in come:
        placed = round.table_of(pupil.id) or round.bye_of(pupil.id)
        if round.knockout and (not round.has_friendlies or (placed and pupil.id in round.absent)):
            raise InputError(
                "Nobody can be added to a knockout. If they were marked away, undo that."
            )
        if placed or pupil.id in free.get(pupil.group, ()):
            notes.append(note(f"{pupil.name} is in round {round.number} already."))
            continue
        round.absent = [each for each in round.absent if each != pupil.id]
        free[pupil.group].append(pupil.id)
        notes.append(report(f"{pupil.name} is here for round {round.number}."))
    for group, pupils in free.items():
        if here := [pupil for pupil in pupils if pupil not in round.absent]:
            notes += _pair_again(tournament, round, group, here, freed[group])
    seat_byes_as_thirds(round, stood_up)
    if not round.tables:
        raise InputError("That would leave nobody to play. Undo the round instead.")
    return notes


def _pair_again(
    tournament: Tournament, round: Round, group: str, free: list[int], freed: list[int]
) -> list[Note]:
    """Pair those who are free. The bye, and then a table, join in if that keeps two apart."""
    friendly, pupils = round.knockout, {pupil.id: pupil for pupil in tournament.pupils}
    resting = [bye for bye in round.byes if (bye.group, bye.friendly) == (group, friendly)]
    round.byes = [bye for bye in round.byes if bye not in resting]
    history, points = History.of(tournament), points_of(tournament)

    def draw(ids: Sequence[int]) -> Draw:
        return swiss(
            shuffled(map(pupils.__getitem__, ids), tournament.settings.seed), history, points
        )

    def is_fine(ids: Sequence[int]) -> bool:
        return not history.apart or history.apart.isdisjoint(map(frozenset, draw(ids).pairs))

    if len(free) % 2 or not is_fine(free):
        free, resting = free + [bye.pupil for bye in resting], []
    if not is_fine(free):
        others = (t for t in reversed(round.tables) if (t.group, t.friendly) == (group, friendly))
        if table := next(
            (t for t in others if not (t.begun or t.third) and is_fine([*free, *t.pair])), None
        ):
            _unseat(tournament, round, table)
            free, freed = [*free, *table.pair], [*freed, table.number]
    round.byes += resting
    seat(tournament, round, {group: (new := draw(free))}, freed, friendly=friendly)
    return pairing_notes(new.pairs, history, tournament.names(), "nobody else is free")


def swap(tournament: Tournament, one: Pupil, other: Pupil) -> list[Note]:
    """Give each the other's seat, or bye. Two at one table change who starts."""
    round = _in_hand(tournament)
    places = []
    for pupil in (one, other):
        if not (place := _open_table(round, pupil) or round.bye_of(pupil.id)):
            raise InputError(f"{pupil.name} is not in round {round.number}, so cannot swap.")
        if isinstance(place, Table) and place.third:
            raise InputError(f"{pupil.name} is at a table of three, so cannot swap.")
        places.append(place)
    if places[0].group != places[1].group:
        raise InputError(f"{one.name} and {other.name} are in different groups, so cannot swap.")
    if round.knockout and places[0] is not places[1] and not all(p.friendly for p in places):
        raise InputError("In a knockout the bracket says who meets, so nobody can swap partners.")
    instead, names = {one.id: other.id, other.id: one.id}, tournament.names()
    history, notes = History.of(tournament), [report(f"{one.name} and {other.name} swap.")]
    for bye in round.byes:
        bye.pupil = instead.get(bye.pupil, bye.pupil)
    for table in {id(place): place for place in places if isinstance(place, Table)}.values():
        first, second = (instead.get(pupil, pupil) for pupil in table.pair)
        if {first, second} != set(table.pair):
            if frozenset((first, second)) in history.apart:
                raise InputError(
                    f"That would put {names[first]} with {names[second]}, who are kept apart. "
                    "Swap others."
                )
            notes += pairing_notes([(first, second)], history, names, "you asked for this swap")
        _unseat(tournament, round, table)
        draws = {table.group: Draw([(first, second)], None)}
        seat(tournament, round, draws, [table.number], friendly=table.friendly)
    return notes


def keep_apart(tournament: Tournament, one: Pupil, other: Pupil) -> list[Note]:
    pair = min(one.id, other.id), max(one.id, other.id)
    tournament.apart += [pair] * (pair not in tournament.apart)
    notes = [report(f"{one.name} and {other.name} are kept apart.")]
    round = tournament.round_in_hand
    table = round.table_of(one.id) if round else None
    if not round or not table or other.id not in table.pair or table.finished:
        return notes
    if table.begun or (round.knockout and not table.friendly):
        why = "they have begun" if table.begun else "the bracket brings them together"
        return [*notes, warning(f"They must still meet at table {table.number}: {why}.")]
    _unseat(tournament, round, table)
    return notes + _pair_again(tournament, round, table.group, list(table.seated), [table.number])


def let_meet(tournament: Tournament, one: Pupil, other: Pupil) -> list[Note]:
    tournament.apart = [pair for pair in tournament.apart if set(pair) != {one.id, other.id}]
    return [report(f"{one.name} and {other.name} may meet.")]
