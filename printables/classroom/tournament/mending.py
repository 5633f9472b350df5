"""Changes to the round in hand, which touch only the tables concerned."""

from collections.abc import Sequence

from printables.classroom.pairing import Draw, swiss
from printables.classroom.tournament import tally
from printables.classroom.tournament.draw import forfeit, pairing_notes
from printables.classroom.tournament.model import Bye, Member, Round, Table, Tournament
from printables.classroom.tournament.seating import seat, unseat
from printables.errors import InputError
from printables.notes import Note, Option, note, report, warning


def _in_hand(tournament: Tournament, option: Option) -> Round:
    if tournament.rounds and tournament.rounds[-1].open_games:
        return tournament.rounds[-1]
    state = (
        f"Round {tournament.round_number} is finished"
        if tournament.rounds
        else "No round has been drawn"
    )
    raise InputError(
        f"{state}, so ",
        option,
        " has nothing to mend. Draw the next round, and say then who is away.",
    )


def _open_table(round: Round, member: Member) -> Table | None:
    table = round.table_of(member.id)
    if table and table.begun:
        raise InputError(
            f"{member.name} has a result at table {table.number} already. Enter F for any game "
            "that they did not play, or undo that result."
        )
    return table


def _bye_of(round: Round, member: Member) -> Bye | None:
    return next((bye for bye in round.byes if bye.pupil == member.id), None)


def mend_attendance(
    tournament: Tournament, away: Sequence[Member], come: Sequence[Member]
) -> list[Note]:
    """Those who lose a partner play each other, a latecomer, or whoever had the bye."""
    round = _in_hand(tournament, Option("absent" if away else "present"))
    if both := next((member for member in away if member in come), None):
        raise InputError(f"{both.name} cannot be both away and here. Choose one.")
    if round.knockout:
        return _forfeits(round, away, come)
    notes: list[Note] = []
    free: dict[str, list[int]] = {}
    freed: dict[str, list[int]] = {}
    for member in away:
        if member.id not in round.absent:
            round.absent.append(member.id)
            notes.append(report(f"{member.name} is away for round {round.number}."))
        if table := _open_table(round, member):
            unseat(tournament, round, table)
            free.setdefault(table.group, []).extend(table.pair)
            freed.setdefault(table.group, []).append(table.number)
        elif bye := _bye_of(round, member):
            round.byes.remove(bye)
    for member in come:
        if (
            round.table_of(member.id)
            or _bye_of(round, member)
            or member.id in free.get(member.group, ())
        ):
            notes.append(note(f"{member.name} is in round {round.number} already."))
            continue
        round.absent = [pupil for pupil in round.absent if pupil != member.id]
        free.setdefault(member.group, []).append(member.id)
        notes.append(report(f"{member.name} is here for round {round.number}."))
    for group, pupils in free.items():
        here = [pupil for pupil in pupils if pupil not in round.absent]
        notes += _pair_again(tournament, round, group, here, freed.get(group, []))
    if not round.tables:
        raise InputError("That would leave nobody to play. Undo the round instead.")
    return notes


def _forfeits(round: Round, away: Sequence[Member], come: Sequence[Member]) -> list[Note]:
    if come:
        raise InputError("Nobody can be added to a knockout. If they were marked away, undo that.")
    notes = []
    for member in away:
        round.absent += [member.id] * (member.id not in round.absent)
        if (table := round.table_of(member.id)) and not all(game.score for game in table.games):
            forfeit(table, [member.id])
            notes.append(report(f"{member.name} is away, and forfeits at table {table.number}."))
        else:
            notes.append(note(f"{member.name} has no game to play in this round."))
    return notes


def _pair_again(
    tournament: Tournament, round: Round, group: str, free: list[int], freed: list[int]
) -> list[Note]:
    """The bye, and then one more table, are drawn in only if that keeps two pupils apart."""
    if not free:
        return []
    names = tournament.names()
    ids = {name: id for id, name in names.items()}
    resting = [bye for bye in round.byes if bye.group == group]
    round.byes = [bye for bye in round.byes if bye.group != group]
    history = tally.history(tournament)

    def draw(pupils: Sequence[int]) -> Draw:
        return swiss([names[pupil] for pupil in pupils], history, tournament.settings.seed)

    def is_fine(pupils: Sequence[int]) -> bool:
        return history.apart.isdisjoint(map(frozenset, draw(pupils).pairs))

    if len(free) % 2 or not is_fine(free):
        free, resting = free + [bye.pupil for bye in resting], []
    if not is_fine(free):
        others = (t for t in reversed(round.tables) if t.group == group and not t.begun)
        if table := next((each for each in others if is_fine([*free, *each.pair])), None):
            unseat(tournament, round, table)
            free, freed = [*free, *table.pair], [*freed, table.number]
    pairs, bye = draw(free)
    seat(tournament, round, group, [(ids[one], ids[other]) for one, other in pairs], freed)
    round.byes += resting + ([Bye(ids[bye], group)] if bye else [])
    return pairing_notes(pairs, history, "nobody else is free")


def swap(tournament: Tournament, one: Member, other: Member) -> list[Note]:
    """Each takes the other's seat, or bye. Two at one table change who starts."""
    round = _in_hand(tournament, Option("swap"))
    tables = [_open_table(round, member) for member in (one, other)]
    places = [
        table or _bye_of(round, member) for table, member in zip(tables, (one, other), strict=True)
    ]
    for member, place in zip((one, other), places, strict=True):
        if not place:
            raise InputError(f"{member.name} is not in round {round.number}, so cannot swap.")
    if len({place.group for place in places if place}) > 1:
        raise InputError(f"{one.name} and {other.name} are in different groups, so cannot swap.")
    if round.knockout and (not tables[0] or tables[0] is not tables[1]):
        raise InputError("In a knockout the bracket says who meets, so nobody can swap partners.")
    instead, names = {one.id: other.id, other.id: one.id}, tournament.names()
    history, notes = tally.history(tournament), [report(f"{one.name} and {other.name} swap.")]
    for bye in round.byes:
        bye.pupil = instead.get(bye.pupil, bye.pupil)
    for table in {id(table): table for table in tables if table}.values():
        first, second = (instead.get(pupil, pupil) for pupil in table.pair)
        pair = names[first], names[second]
        if {first, second} != set(table.pair):
            if frozenset(pair) in history.apart:
                raise InputError(
                    f"That would put {pair[0]} with {pair[1]}, who are kept apart. Swap others."
                )
            notes += pairing_notes([pair], history, "you asked for this swap")
        unseat(tournament, round, table)
        seat(tournament, round, table.group, [(first, second)], [table.number])
    return notes


def keep_apart(tournament: Tournament, one: Member, other: Member) -> list[Note]:
    pair = min(one.id, other.id), max(one.id, other.id)
    tournament.apart += [pair] * (pair not in tournament.apart)
    notes = [report(f"{one.name} and {other.name} are kept apart.")]
    round = tournament.rounds[-1] if tournament.rounds else None
    table = round.table_of(one.id) if round else None
    if not round or not table or other.id not in table.pair or table.finished:
        return notes
    if round.knockout or table.begun:
        why = "the bracket brings them together" if round.knockout else "they have begun"
        return [*notes, warning(f"they must still meet at table {table.number}: {why}.")]
    unseat(tournament, round, table)
    return notes + _pair_again(tournament, round, table.group, list(table.pair), [table.number])


def let_meet(tournament: Tournament, one: Member, other: Member) -> list[Note]:
    tournament.apart = [pair for pair in tournament.apart if set(pair) != {one.id, other.id}]
    return [report(f"{one.name} and {other.name} may meet.")]
