"""Draws the next round."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from printables.classroom.pairing import (
    Draw,
    History,
    round_robin,
    rounds_without_rematch,
    shuffled,
    swiss,
)
from printables.classroom.standings import rank
from printables.classroom.tournament import knockout, tally
from printables.classroom.tournament.model import Bye, Member, Round, Seeding, Table, Tournament
from printables.classroom.tournament.seating import seat
from printables.errors import InputError
from printables.notes import Note, Option, note, warning
from printables.text import count

_SHUFFLES = 50  # Of seeds who are level, to keep pupils apart in a knockout's first round.


def draw_round(
    tournament: Tournament, absent: Collection[int], top: int | None, lapse: bool
) -> list[Note]:
    """``top`` starts a knockout, and ``lapse`` leaves the last round's open games unplayed."""
    notes = _close_last_round(tournament, lapse)
    settings = tournament.settings
    round = Round(
        tournament.round_number + 1, settings.boards, settings.per_page, absent=sorted(absent)
    )
    present = [member for member in tournament.active if member.id not in absent]
    if top and tournament.seedings:
        raise InputError("The knockout has begun already. Leave out ", Option("knockout"), ".")
    if not tournament.seedings and (top or settings.pairing == "knockout"):
        notes += _seed(tournament, present, top)
        notes += (
            note(f"{member.name} is away, and so has no place in any round of the knockout.")
            for member in tournament.active
            if member.id in absent
        )
    if tournament.seedings:
        notes += _draw_knockout(tournament, round, {member.id for member in present})
    else:
        notes += _draw_league(tournament, round, present)
    if not round.tables:
        raise InputError("A game needs two pupils of one group. Too few are here.")
    tournament.rounds.append(round)
    return notes


def _close_last_round(tournament: Tournament, lapse: bool) -> list[Note]:
    waiting = tournament.rounds[-1].open_games if tournament.rounds else []
    games = f"{count(len(waiting), 'game')} of round {tournament.round_number}"
    lasts = [knockout.columns(tournament, each)[-1] for each in tournament.seedings]
    if knockout.is_over(tournament):
        raise InputError("The knockout is over, so there is no next round. Print the awards.")
    if lasts and all(len(last) == 1 for last in lasts):
        raise InputError("The final has no result yet. Enter it, with F for a pupil who forfeits.")
    if waiting and not lapse:
        ids = ", ".join(game.id for game in waiting[:6]) + ", ..." * (len(waiting) > 6)
        raise InputError(
            f"There is no result for {games}: {ids}. Enter the rest, or use ",
            Option("unplayed"),
            " to let them lapse.",
        )
    rule = " Those matches go by the results that are in, and then by seed." * bool(lasts)
    return [note(f"Left unplayed: {games}.{rule}")] if waiting else []


def by_group(members: Iterable[Member]) -> dict[str, list[Member]]:
    groups = defaultdict(list)
    for member in members:
        groups[member.group].append(member)
    return groups


def _draw_league(tournament: Tournament, round: Round, present: Sequence[Member]) -> list[Note]:
    history, settings = tally.history(tournament), tournament.settings
    everybody, notes = by_group(tournament.active), []
    for group, members in by_group(present).items():
        ids = {member.name: member.id for member in members}
        if settings.pairing == "swiss" and tournament.rounds:
            draw = swiss(list(ids), history, (settings.seed, tournament.round_number))
        else:
            circle = (
                [member.name for member in everybody[group]] if tournament.rounds else list(ids)
            )
            draw = _round_robin(circle, list(ids), history, settings.seed, len(tournament.rounds))
        seat(tournament, round, group, [(ids[one], ids[other]) for one, other in draw.pairs])
        round.byes += [Bye(ids[draw.bye], group)] if draw.bye else []
        notes += pairing_notes(draw.pairs, history, "no pairing of those who are here avoids it")
    return notes


def _round_robin(
    circle: list[str], here: list[str], history: History, seed: int, played: int
) -> Draw:
    """The circle's next round, mended round whoever is away, has met already or must not meet."""
    cycle = rounds_without_rematch(len(circle))
    planned = round_robin(circle, played + 1, seed)[-1]
    level, free = replace(history, points=defaultdict(float)), set(here)
    kept = [
        pair
        for pair in planned.pairs
        if free.issuperset(pair)
        and frozenset(pair) not in history.apart
        and history.met[frozenset(pair)] <= played // cycle
    ]
    free -= {name for pair in kept for name in pair}
    rest = swiss(list(free), level, seed) if free else Draw([], None)
    mended = Draw(kept + rest.pairs, rest.bye)
    fewest = min(history.byes[name] for name in here)

    def cost(draw: Draw) -> tuple[int, int, int]:
        pairs = list(map(frozenset, draw.pairs))
        early_bye = bool(draw.bye) and history.byes[draw.bye or ""] > fewest
        repeats = sum(history.met[pair] > played // cycle for pair in pairs)
        return len(history.apart.intersection(pairs)), early_bye, repeats

    return min(mended, swiss(here, level, seed), key=cost) if any(cost(mended)) else mended


def pairing_notes(pairs: Iterable[tuple[str, str]], history: History, why: str) -> list[Note]:
    notes = []
    for one, other in pairs:
        if frozenset((one, other)) in history.apart:
            notes.append(warning(f"{one} and {other} should be kept apart, but must meet: {why}."))
        elif history.met[frozenset((one, other))]:
            notes.append(note(f"{one} and {other} meet again: {why}."))
    return notes


def _seed(tournament: Tournament, present: Sequence[Member], top: int | None) -> list[Note]:
    groups, notes = by_group(present), []
    most = max(map(len, groups.values()), default=0)
    if top is not None and not 2 <= top <= most:
        raise InputError(
            Option("knockout", str(top)),
            f" cannot be played. Choose from 2 to the {most} who are here.",
        )
    ranks = {each.pupil: each.rank for each in rank(tally.as_results(tournament))}
    apart = set(map(frozenset, tournament.apart))
    for group, members in groups.items():
        ids = {member.name: member.id for member in members}
        if len(ids) < (top or 2):
            notes.append(note(f"{group or 'Those with no group'}: only {len(ids)} can take part."))
        for attempt in range(_SHUFFLES):
            order = sorted(
                shuffled(ids, (tournament.settings.seed, attempt)), key=ranks.__getitem__
            )
            seeds = [ids[name] for name in order[:top]]
            if len(seeds) < 2 or apart.isdisjoint(
                map(frozenset, knockout.neighbours(knockout.first_column(seeds)))
            ):
                break
        if top and top < len(order) and ranks[order[top]] == ranks[order[top - 1]]:
            notes.append(note(f"{order[top - 1]} and {order[top]} are level, so lots were drawn."))
        if len(seeds) > 1:
            tournament.seedings.append(Seeding(seeds, group))
    if not tournament.seedings:
        raise InputError("A knockout needs two pupils of one group. Too few are here.")
    return notes


def _draw_knockout(tournament: Tournament, round: Round, here: set[int]) -> list[Note]:
    round.knockout, names = True, tournament.names()
    notes: list[Note] = []
    for seeding in tournament.seedings:
        column, pairs = knockout.columns(tournament, seeding, lapse=True)[-1], []
        for one, other in knockout.neighbours(column) if len(column) > 1 else ():
            if one and other:
                pairs.append((one, other))
            elif one:
                round.byes.append(Bye(one, seeding.group))
        seat(tournament, round, seeding.group, pairs)
    apart = History(apart={frozenset(names[pupil] for pupil in pair) for pair in tournament.apart})
    for table in round.tables:
        if away := [pupil for pupil in table.pair if pupil not in here]:
            forfeit(table, away)
            notes += (
                note(f"{names[pupil]} is not here, and forfeits the match.") for pupil in away
            )
        else:
            pair = names[table.pair[0]], names[table.pair[1]]
            notes += pairing_notes([pair], apart, "the bracket brings them together")
    return notes


def forfeit(table: Table, away: Collection[int]) -> None:
    """Every game of theirs that has not been played."""
    for game in table.games:
        if not game.score:
            before = game.forfeit or (False, False)
            game.forfeit = before[0] or game.first in away, before[1] or game.second in away
