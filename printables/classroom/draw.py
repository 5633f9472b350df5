"""Draws a round, and seats its pairs. An ID that has been printed never goes to another pair."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count as upwards

from printables.classroom import knockout
from printables.classroom.model import (
    Bye,
    Game,
    Labels,
    Pupil,
    Round,
    Seeding,
    Table,
    Tournament,
    board_letters,
)
from printables.classroom.pairing import (
    Draw,
    History,
    Pair,
    circle_round,
    round_robin,
    shuffled,
    swiss,
)
from printables.classroom.standings import league_merits, totals
from printables.errors import InputError
from printables.game import Board
from printables.notes import Advice, Note, Option, note, warning
from printables.text import count, fold, listed

_SHUFFLES = 50  # Of seeds who are level, to keep pupils apart in a knockout's first round.
_LONGEST_CODE = 8


def draw_round(
    tournament: Tournament,
    absent: Collection[int] = (),
    top: int | None = None,
    *,
    lapse: bool = False,
    friendlies: bool = False,
) -> list[Note]:
    """Add the next round. ``top`` starts a knockout, and ``lapse`` gives up on open games."""
    notes = _close_last_round(tournament, lapse)
    return notes + add_round(tournament, History.of(tournament), absent, top, friendlies=friendlies)


def add_round(
    tournament: Tournament,
    history: History,
    absent: Collection[int],
    top: int | None = None,
    *,
    friendlies: bool = False,
) -> list[Note]:
    """Draw one more round, whether or not the last has been played."""
    round, notes = tournament.new_round(tournament.round_number + 1, absent), list[Note]()
    present = [pupil for pupil in tournament.active if pupil.id not in absent]
    if top and tournament.seedings:
        leave_out = Advice(" Leave out ", Option("knockout"), ".")
        raise InputError("The knockout has begun already.", leave_out)
    if not tournament.seedings and (top or tournament.settings.pairing == "knockout"):
        notes += _seed(tournament, present, top)
        notes += (
            note(f"{pupil.name} is away, and so has no place in any round of the knockout.")
            for pupil in tournament.active
            if pupil.id in absent
        )
    if tournament.seedings:
        notes += _draw_knockout(tournament, round, present, history)
    elif friendlies:
        raise InputError(
            "Friendlies are for those who are not in a knockout, and there is no knockout yet.",
            Advice(" Add ", Option("knockout", "N"), ", or leave out ", Option("friendlies"), "."),
        )
    if friendlies or not round.knockout:
        playing = (table.pair for table in round.tables if not table.finished)
        busy = {bye.pupil for bye in round.byes}.union(*playing)
        notes += draw_league(tournament, round, [p for p in present if p.id not in busy], history)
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
        raise InputError(
            "The final has no result yet. Enter it, as a forfeit if it was not played."
        )
    if waiting and not lapse:
        ids = ", ".join(game.id for game in waiting[:6]) + ", ..." * (len(waiting) > 6)
        raise InputError(
            f"There is no result for {games}: {ids}.",
            Advice(" Enter the rest, or use ", Option("unplayed"), " to let them lapse."),
        )
    rule = " Those matches go by the results that are in, and then by seed." * bool(lasts)
    return [note(f"Left unplayed: {games}.{rule}")] if waiting else []


def by_group(pupils: Iterable[Pupil]) -> dict[str, list[Pupil]]:
    groups = defaultdict(list)
    for pupil in pupils:
        groups[pupil.group].append(pupil)
    return groups


def points_of(tournament: Tournament) -> dict[int, float]:
    return {id: each.points for id, each in totals(tournament, tournament.rounds).items()}


def draw_league(
    tournament: Tournament, round: Round, present: Sequence[Pupil], history: History
) -> list[Note]:
    """Pair these pupils within their groups. In a knockout's round, their games are friendlies."""
    seed, played = tournament.settings.seed, len(tournament.rounds)
    by_points = round.knockout or (tournament.settings.pairing == "swiss" and round.number > 1)
    points = points_of(tournament) if by_points else {}
    circles, draws = by_group(tournament.active if played else present), {}
    for group, pupils in by_group(present).items():
        if by_points:
            draws[group] = swiss(shuffled(pupils, (seed, round.number - 1)), history, points)
        else:
            circle, here = shuffled(circles[group], seed), {pupil.id for pupil in pupils}
            order = [pupil for pupil in circle if pupil in here]
            draws[group] = round_robin(circle_round(circle, played), order, history)
    seat(tournament, round, draws, friendly=round.knockout)
    pairs = (pair for draw in draws.values() for pair in draw.pairs)
    why = "no fair pairing of those who are here avoids every rematch"
    return pairing_notes(pairs, history, tournament.names(), why)


def pairing_notes(pairs: Iterable[Pair], history: History, names: Labels, why: str) -> list[Note]:
    """Name the pairs who should be kept apart, or who have met already."""
    notes = []
    for one, other in pairs:
        if frozenset((one, other)) in history.apart:
            both = f"{names[one]} and {names[other]}"
            notes.append(warning(f"{both} should be kept apart, but must meet: {why}."))
        elif history.met[frozenset((one, other))]:
            notes.append(note(f"{names[one]} and {names[other]} meet again: {why}."))
    return notes


def _seed(tournament: Tournament, present: Sequence[Pupil], top: int | None) -> list[Note]:
    """Choose and order each group's players in the knockout."""
    groups, notes = by_group(present), []
    most = max(map(len, groups.values()), default=0)
    if top is not None and not 2 <= top <= most:
        raise InputError(
            Option("knockout", str(top)),
            f" cannot be played. Choose from 2 to the {most} who are here.",
        )
    merits, names = league_merits(tournament), tournament.names()
    apart = set(map(frozenset, tournament.apart))
    for group, pupils in groups.items():
        if len(pupils) < (top or 2):
            notes.append(
                note(f"{group or 'Those with no group'}: only {len(pupils)} can take part.")
            )
        for attempt in range(_SHUFFLES):
            lots = shuffled(pupils, (tournament.settings.seed, attempt))
            order = sorted(lots, key=merits.__getitem__)
            seeds = order[:top]
            column = knockout.first_column(seeds)
            if len(seeds) < 2 or apart.isdisjoint(map(frozenset, knockout.neighbours(column))):
                break
        level = [pupil for pupil in order if merits[pupil] == merits[seeds[-1]]]
        if level[-1] not in seeds:
            through = [names[pupil] for pupil in level if pupil in seeds]
            notes.append(
                note(
                    f"{listed([names[pupil] for pupil in level])} are level for "
                    f"{count(len(through), 'place')}, so lots were drawn: {listed(through)} won."
                )
            )
        if len(seeds) > 1:
            tournament.seedings.append(Seeding(seeds, group))
    if not tournament.seedings:
        raise InputError("A knockout needs two pupils of one group. Too few are here.")
    return notes


def _draw_knockout(
    tournament: Tournament, round: Round, present: Sequence[Pupil], history: History
) -> list[Note]:
    round.knockout, names, here = True, tournament.names(), {pupil.id for pupil in present}
    draws = {}
    for seeding in tournament.seedings:
        column = knockout.columns(tournament, seeding, lapse=True)[-1]
        matches = list(knockout.neighbours(column)) if len(column) > 1 else []
        draws[seeding.group] = Draw([(one, other) for one, other in matches if one and other], None)
        round.byes += [Bye(one, seeding.group) for one, other in matches if one and not other]
    seat(tournament, round, draws)
    notes: list[Note] = []
    for table in round.tables:
        if away := [pupil for pupil in table.pair if pupil not in here]:
            forfeit(table, away)
            notes += (note(f"{names[each]} is not here, and forfeits the match.") for each in away)
        else:
            why = "the bracket brings them together"
            notes += pairing_notes([table.pair], History(history.apart), names, why)
    return notes


def forfeit(table: Table, away: Collection[int]) -> None:
    """Have these pupils forfeit every game at the table that has not been played."""
    for game in table.games:
        if not game.score:
            before = game.forfeit or (False, False)
            game.forfeit = before[0] or game.first in away, before[1] or game.second in away


def seat(
    tournament: Tournament,
    round: Round,
    draws: Mapping[str, Draw],
    freed: Iterable[int] = (),
    *,
    friendly: bool = False,
) -> None:
    """Seat each group's pairs at the tables that were freed, and then at new ones."""
    # As in the list of pupils, so that a group whose only table is mended keeps its place.
    groups = [*(pupil.group for pupil in tournament.pupils), *(t.group for t in round.tables)]
    codes = _group_codes(list(dict.fromkeys((*groups, *draws))))
    taken = {each.group: {table.number for table in each.tables} for each in round.sections()}
    in_use, withdrawn = {table.stem.upper() for table in round.tables}, tournament.issued.withdrawn
    for group, (pairs, bye) in draws.items():
        numbers = sorted(set(freed) - taken.get(group, set()))
        after = max((*taken.get(group, ()), *numbers), default=0)
        numbers += range(after + 1, after + 1 + len(pairs))
        for number, pair in zip(numbers, pairs, strict=False):
            stem = start = f"R{round.number}-{codes[group]}T{number}"
            versions = upwards(1)  # T3 is followed by T3b, then T3c.
            while stem.upper() in in_use or (
                stem in withdrawn and withdrawn[stem] != _held(pair, round.boards)
            ):
                stem = start + board_letters(next(versions)).lower()
            games = [
                Game(f"{stem}-{board_letters(n)}", board, pair[n % 2], pair[1 - n % 2])
                for n, board in enumerate(round.boards)
            ]
            round.tables.append(Table(number, games, group, friendly))
        round.byes += [Bye(bye, group, friendly)] if bye else []
    places = {group: place for place, group in enumerate(codes)}
    round.tables.sort(key=lambda table: (places[table.group], table.number))


def number_across_groups(round: Round, groups: Iterable[str]) -> None:
    """Number the tables from 1 through all the groups, in this order, as a class set does."""
    places = {group: place for place, group in enumerate(groups)}
    round.tables.sort(key=lambda table: places[table.group])
    for number, table in enumerate(round.tables, 1):
        table.number = number
        for index, game in enumerate(table.games):
            game.id = f"R{round.number}-T{number}-{board_letters(index)}"


def withdraw(tournament: Tournament, table: Table) -> None:
    """Remember that a table's sheets no longer count."""
    tournament.issued.withdrawn[table.stem] = _held(table.pair, [game.size for game in table.games])


def withdrawn_games(tournament: Tournament) -> Iterable[tuple[str, Pair]]:
    """The ID and the two pupils of every sheet that no longer counts."""
    for stem, held in tournament.issued.withdrawn.items():
        one, other, *boards = held.split()
        for index in range(len(boards)):
            yield f"{stem}-{board_letters(index)}", (int(one), int(other))


def _held(pair: Pair, boards: Sequence[Board]) -> str:
    return " ".join(map(str, (*pair, *boards)))


def _group_codes(groups: Sequence[str]) -> dict[str, str]:
    """What tells each group's table 1 from the others': its name, if that will do."""
    names = [re.sub(r"[^A-Z0-9]", "", fold(group).upper()) for group in groups]
    uses, codes = Counter(names), {}
    for number, (group, name) in enumerate(zip(groups, names, strict=True), 1):
        clear = 0 < len(name) <= _LONGEST_CODE and uses[name] == 1
        codes[group] = group and f"{name if clear else f'G{number}'}-"
    return codes
