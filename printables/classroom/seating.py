"""Seats a class so that nobody sits out, and deals each table's boxes."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random

from printables.classroom.model import Game, Labels, Pupil, Round, Table, board_letters
from printables.classroom.pairing import circle_round, shuffled
from printables.game import Board
from printables.notes import Note, note
from printables.practice import Topic
from printables.practice.dealing import dealt_boards
from printables.text import quote

Groups = dict[str, list[Pupil]]


def with_company(
    groups: Groups, topics: Mapping[str, Topic | None], names: Labels
) -> tuple[Groups, list[Note]]:
    """The groups, once each pupil who is alone in one has joined another."""
    groups, notes = {group: list(pupils) for group, pupils in groups.items()}, []
    for group in [*groups]:
        if len(groups[group]) == 1:
            [pupil] = groups.pop(group)
            # The same topic matters most. Then an odd group, which this makes even.
            host = max(groups, key=lambda g: (topics[g] is topics[group], len(groups[g]) % 2))
            groups[host].append(pupil)
            board = "" if topics[host] is topics[group] else ", and has its topic"
            alone = f"{names[pupil.id]} is alone in {_called(group)}"
            notes.append(note(f"{alone}, so joins a table of {_called(host)}{board}."))
    return groups, notes


def _called(group: str) -> str:
    return quote(group) if group else "those with no group"


def lesson_round(
    number: int,
    groups: Groups,
    boards: Mapping[str, Sequence[Board]],
    seed: int,
    away: Collection[int],
    per_page: int,
) -> Round:
    """Pairs within each group, with one table of three in an odd one."""
    round = Round(number, list(boards[next(iter(groups))]), per_page, absent=sorted(away))
    for group, pupils in groups.items():
        pairs, odd_one = circle_round(shuffled(pupils, seed), number - 1)
        for pair in pairs:
            stem = f"R{number}-T{len(round.tables) + 1}"
            games = [
                Game(f"{stem}-{board_letters(n)}", board, pair[n % 2], pair[1 - n % 2])
                for n, board in enumerate(boards[group])
            ]
            round.tables.append(Table(len(round.tables) + 1, games, group))
        round.tables[-1].third = odd_one or 0
    return round


def seat_byes_as_thirds(round: Round, pupils: Collection[int]) -> None:
    """Give any of these who has a bye a place at a table, whose games then do not count."""
    for bye in [bye for bye in round.byes if bye.pupil in pupils]:
        free = [t for t in round.tables if not t.third and t.friendly == round.knockout]
        if table := next(reversed([t for t in free if t.group == bye.group] or free), None):
            table.third, table.friendly = bye.pupil, True
            round.byes.remove(bye)


def deal_boxes(topic: Topic, tables: Iterable[Table], chance: Random) -> list[Note]:
    """Fill the boxes of these tables' games that have none yet, differently for each."""
    games = [game for table in tables for game in table.games if not game.boxes]
    hands, notes = dealt_boards(topic, [game.size for game in games], chance)
    places = {question: place for place, question in enumerate(topic.deck)}
    for game, hand in zip(games, hands, strict=True):
        game.boxes = [places[question] for question in hand]
    return notes
