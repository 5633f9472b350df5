"""Takes over the rounds of a tournament that was begun with results files."""

from collections import defaultdict
from collections.abc import Sequence

from printables.classroom.earlier_names import earlier_names
from printables.classroom.names import Person, split_name
from printables.classroom.results import Results, round_of
from printables.classroom.schedule import board_letters
from printables.classroom.spelling import look_alikes
from printables.classroom.tournament.members import enrol
from printables.classroom.tournament.model import Bye, Game, Member, Round, Table, Tournament
from printables.errors import InputError
from printables.game import Board
from printables.notes import Note, Option, note
from printables.records.result_row import GAME_ID
from printables.records.verdict import Verdict
from printables.text import caseless, quote


def take_over(tournament: Tournament, roster: Sequence[Person], results: Results) -> list[Note]:
    """``roster`` is in the order of the tournament's pupils. A faulty row stays to be played."""
    members, notes = _members(tournament, roster, results)
    sources = list(dict.fromkeys(row.source for row in results.rows))
    by_round = defaultdict(list)
    for row in results.rows:
        if row.players[0] and (row.ok or all(row.players)):
            by_round[round_of(row) or sources.index(row.source) + 1].append(row)
    ids: set[str] = set()
    for number, rows in sorted(by_round.items()):
        tournament.rounds.append(_round(tournament, number, rows, members, ids))
    if waiting := [str(each.number) for each in tournament.rounds[:-1] if each.open_games]:
        last = tournament.round_number
        notes.append(
            note(
                f"Round {last} is now the round in hand, and only it can be mended. Games of round "
                f"{', '.join(waiting)} can still be entered, from a file or by their whole IDs."
            )
        )
    return notes


def _members(
    tournament: Tournament, roster: Sequence[Person], results: Results
) -> tuple[dict[str, Member], list[Note]]:
    enrolled = dict(zip(roster, tournament.pupils, strict=True))
    guests = [pupil for pupil, member in enrolled.items() if not member.listed]
    found, guesses = earlier_names(
        results, {pupil: pupil.name for pupil in roster}, guests, strangers=False
    )
    members, notes = {}, list(map(note, guesses))
    for key, (written, pupil) in found.items():
        members[key] = member = enrolled[pupil]
        member.aliases += [written] * (written not in (member.name, *member.aliases))
    rounds, strangers = defaultdict(set), {}
    for row in results.rows:
        for name in filter(None, row.players):
            known = members.get(caseless(name))
            rounds[known.name if known else name].add((round_of(row), row.size))
            if not known:
                strangers[caseless(name)] = Person(*split_name(name), group=results.group_of(row))
    unknown = {pupil.name for pupil in strangers.values()}
    for one, other in look_alikes(
        [*(pupil.name for pupil in roster), *sorted(unknown)] if unknown else []
    ):
        if other in unknown and one not in unknown and rounds[one].isdisjoint(rounds[other]):
            raise InputError(
                f"{quote(other)} is in the results but not in the roster. If that is {quote(one)}, "
                "spell both alike. If not, add ",
                Option("extra", quote(other)),
                ".",
            )
    for key, member in zip(
        strangers, enrol(tournament, strangers.values(), listed=False), strict=True
    ):
        members[key], member.left = member, True
        kept = f"{member.name} is in the results but not in the roster, and is kept as a leaver. "
        notes.append(note(kept, "To play on, use ", Option("join"), "."))
    return members, notes


def _round(
    tournament: Tournament,
    number: int,
    rows: list[Verdict],
    members: dict[str, Member],
    ids: set[str],
) -> Round:
    tables: dict[frozenset[int], Table] = {}
    numbers: dict[str, int] = defaultdict(int)
    byes = defaultdict(list)
    usual = tournament.settings.boards
    # By ID, so that a table's first board comes first however the sheet has been sorted.
    for row in sorted(rows, key=lambda row: (len(id := row.labels.get("game", "")), id)):
        pair = [members[caseless(name)] for name in row.players if name]
        if len(pair) == 1:
            byes[pair[0].id].append(row.size or usual[0])
            continue
        if pair[0] is pair[1]:
            continue  # A faulty row, which has been named already.
        group, key = pair[0].group, frozenset(member.id for member in pair)
        if key not in tables:
            numbers[group] += 1
            tables[key] = Table(numbers[group], [], group)
        games, id = tables[key].games, row.labels.get("game", "")
        if id.upper() in ids and not row.ok:
            continue  # The faulty one of two versions.
        if not GAME_ID.fullmatch(id) or id.upper() in ids:
            id = f"R{number}-OLD-T{list(tables).index(key) + 1}-{board_letters(len(games))}"
        ids.add(id.upper())
        games.append(_game(id, row, pair, row.size or usual[len(games) % len(usual)]))
    seated = [table for table in tables.values() if table.games]
    boards = (
        next(iter(byes.values()), None) or [g.size for t in seated[:1] for g in t.games] or usual
    )
    groups = {member.id: member.group for member in members.values()}
    return Round(number, boards, 1, seated, [Bye(pupil, groups[pupil]) for pupil in byes])


def _game(id: str, row: Verdict, pair: list[Member], size: Board) -> Game:
    game = Game(id, size, pair[0].id, pair[1].id, row.score if row.ok else None)
    if row.verdict == "forfeit":
        game.forfeit = row.winner != "first", row.winner != "second"
    if row.ok and row.position:
        game.moves = " ".join(map(str, row.position.moves))
    return game
