"""A tournament in the terms that standings, pairing and the scorer already know."""

from collections.abc import Iterator

from printables.classroom import schedule
from printables.classroom.pairing import History
from printables.classroom.results import Results
from printables.classroom.standings import rank
from printables.classroom.tournament.model import Game, Round, Tournament
from printables.game import PLAYERS, leader
from printables.records.moves import add_moves
from printables.records.record import Record
from printables.records.verdict import Verdict


def as_results(
    tournament: Tournament, source: str = "", names: dict[int, str] | None = None
) -> Results:
    """Its games were judged when they were entered, so they are not replayed."""
    names = names or tournament.names()
    rows = [verdict for verdict, _ in _rows(tournament, source, names)]
    played = {name for row in rows for name in row.players}
    pupils = {
        names[m.id]: m.group for m in tournament.pupils if not m.left or names[m.id] in played
    }
    return Results(rows, pupils=pupils, left={names[m.id] for m in tournament.pupils if m.left})


def as_records(tournament: Tournament, source: str) -> Iterator[Record]:
    for row, game in _rows(tournament, source, tournament.names()):
        record = Record(source, row.place, row.size, list(row.players), row.labels, bye=row.bye)
        if game:
            record.claims, record.forfeit = [game.score] if game.score else [], game.forfeit
            if game.moves:
                add_moves(record, game.moves, row.place)
        yield record


def history(tournament: Tournament) -> History:
    found, names = History(), tournament.names()
    found.points |= {each.pupil: each.points for each in rank(as_results(tournament))}
    for round in tournament.rounds:
        pairs = [(names[one], names[other]) for one, other in (t.pair for t in round.tables)]
        firsts, seconds = [one for one, _ in pairs], [other for _, other in pairs]
        resting = [names[bye.pupil] for bye in round.byes]
        found.met.update(map(frozenset, pairs))
        found.starts.update(firsts)
        found.starts.subtract(seconds)
        found.byes.update(resting)
        found.rounds.update(firsts + seconds + resting)
    found.apart = {frozenset((names[one], names[other])) for one, other in tournament.apart}
    return found


def bye_games(round: Round, names: dict[int, str]) -> Iterator[tuple[str, schedule.Game]]:
    """Each with its group."""
    for number, bye in enumerate(round.byes, 1):
        for index, board in enumerate(round.boards):
            id = f"R{round.number}-BYE{number}-{schedule.board_letters(index)}"
            yield bye.group, schedule.Game(id, board, names[bye.pupil], "")


def _rows(
    tournament: Tournament, source: str, names: dict[int, str]
) -> Iterator[tuple[Verdict, Game | None]]:
    for round in tournament.rounds:
        place, number = f"round {round.number}", str(round.number)
        for table in round.tables:
            shared = {"round": number, "group": table.group} if table.group else {"round": number}
            for game in table.games:
                players = names[game.first], names[game.second]
                row = Verdict(
                    source, place, players, {"game": game.id, **shared}, "unplayed", game.size
                )
                if game.score:
                    row.verdict, row.score, row.winner = "adds-up", game.score, leader(game.score)
                elif game.forfeit:
                    row.verdict = "forfeit"
                    row.winner = None if all(game.forfeit) else PLAYERS[game.forfeit[0]]
                yield row, game
        for group, (id, board, name, _) in bye_games(round, names):
            labels = {"game": id, "round": number} | ({"group": group} if group else {})
            yield Verdict(source, place, (name, None), labels, "unplayed", board, bye=True), None
