"""Takes in results: typed scores, and the rows of results files. A name never makes a pupil."""

import re
from collections import defaultdict
from dataclasses import replace

from printables.classroom.names import forms_of
from printables.classroom.spelling import nearest, plain
from printables.classroom.tournament import knockout
from printables.classroom.tournament.model import Game, Member, Round, Tournament
from printables.errors import InputError
from printables.game import JOIN_PATTERN
from printables.notes import Option, joined
from printables.records.notation import parse_score
from printables.records.record import Record
from printables.records.verdict import judge
from printables.text import caseless, quote

_FORFEIT = re.compile(rf"([fw])\s*(?:{JOIN_PATTERN}|[:,/\s])?\s*([fw])", re.IGNORECASE)


class Entry:
    """One sitting. Each method raises InputError for a faulty result, and then changes nothing."""

    def __init__(self, tournament: Tournament, may_replace: bool) -> None:
        self._tournament, self._may_replace = tournament, may_replace
        self._members = {member.id: member for member in tournament.pupils}
        self._named = {caseless(member.name): member for member in tournament.pupils}
        self._games = {g.id.upper(): (r, g) for r in tournament.rounds for g in r.games}
        self._by_pair: dict[frozenset[int], list[tuple[Round, Game]]] = defaultdict(list)
        self._entered: set[str] = set()

    def typed(self, id: str, text: str) -> Game:
        round, game = self._with_id(id)
        text, boxes = text.strip(), game.size.boxes
        if marks := _FORFEIT.fullmatch(text):
            away = marks[1] in "fF", marks[2] in "fF"
            if any(away):
                return self._keep(round, game, replace(game, score=None, forfeit=away, moves=""))
        if re.fullmatch("[0-9]{1,4}", text):
            if int(text) > boxes:
                raise InputError(f"a {game.size} board has only {boxes} boxes. Count them again.")
            text = f"{text}-{boxes - int(text)}"
        try:
            claim = parse_score(text)
        except InputError:
            raise InputError(
                f"{quote(text)} is not a score. Write the first player's boxes, like 5, or both "
                "totals, like 5-4. For a forfeit write F-W, W-F or F-F."
            ) from None
        return self._judged(round, game, Record("", claims=[claim]), turned=False)

    def row(self, record: Record) -> Game | None:
        """None for a row that has no result."""
        if not record.filled_in:
            return None
        if record.unreadable:
            raise InputError(joined(" ", [problem.message for problem in record.unreadable]))
        id = record.labels.get("game")
        round, game = self._with_id(id) if id else self._between(record)
        seats = self._members[game.first], self._members[game.second]
        first, second = (
            self._one_of(name, seats, game) if name else None for name in record.players
        )
        if first and first is second:
            raise InputError(f"both names mean {first.name}. Correct one.")
        if record.board not in (None, game.size):
            raise InputError(f"game {game.id} is on {game.size}, not {record.board}. Check its ID.")
        return self._judged(round, game, record, turned=first is seats[1] or second is seats[0])

    def _judged(self, round: Round, game: Game, record: Record, *, turned: bool) -> Game:
        verdict = judge(record, game.size)
        if not verdict.ok:
            raise InputError(verdict.problems[0].message)
        score, away = verdict.score, record.forfeit
        new = replace(game, score=score, forfeit=away, moves="")
        if verdict.position and turned:  # The other pupil started, and the moves must show that.
            new.first, new.second = game.second, game.first
        elif turned:
            new.score, new.forfeit = score and (score[1], score[0]), away and (away[1], away[0])
        if verdict.position:
            new.moves = " ".join(map(str, verdict.position.moves))
        return self._keep(round, game, new)

    def _keep(self, round: Round, game: Game, new: Game) -> Game:
        same = _result(game) == _result(new)
        if same and not new.moves:
            return game
        if game.has_result and not same:
            was = f"{game.id} is {score_text(game)}"
            if game.id in self._entered:
                raise InputError(f"{was} earlier in this entry. Give each game one result.")
            if not self._may_replace:
                raise InputError(f"{was} already. To change it, use ", Option("replace"), ".")
        if round.knockout and round is not self._tournament.rounds[-1]:
            self._check_bracket(round, game, new)
        game.first, game.second = new.first, new.second
        game.score, game.forfeit, game.moves = new.score, new.forfeit, new.moves
        self._entered.add(game.id)
        return game

    def _check_bracket(self, round: Round, game: Game, new: Game) -> None:
        table = round.table_of(game.first)
        seeding = next((s for s in self._tournament.seedings if game.first in s.pupils), None)
        if table and seeding:
            after = replace(table, games=[new if each is game else each for each in table.games])
            if knockout.winner(after, seeding) != knockout.winner(table, seeding):
                raise InputError(
                    "that would change who went through to a round that is drawn already. Undo "
                    "back to this round first."
                )

    def _with_id(self, typed: str) -> tuple[Round, Game]:
        """In the round in hand, T3-A or 3A is enough."""
        id = re.sub(r"\s+", "", typed).upper()
        id = re.sub(r"^(?:T?(\d+[A-Z]?)-|T?(\d+))([A-Z])$", r"T\1\2-\3", id)
        for each in (id, f"R{self._tournament.round_number}-{id}"):
            if each in self._games:
                return self._games[each]
            if each.rpartition("-")[0] in map(str.upper, self._tournament.issued.withdrawn):
                place = _without_version(each)
                now = next(
                    (g.id for id, (_, g) in self._games.items() if _without_version(id) == place),
                    None,
                )
                fix = f"That table now plays {now}." if now else "That table is not in play now."
                raise InputError(
                    f"the sheet {quote(typed)} was withdrawn when its table changed. {fix} If "
                    "the old sheet was played after all, undo the change."
                )
        waiting = self._tournament.rounds[-1].open_games if self._tournament.rounds else []
        fix = f"Copy it from the sheet, like {waiting[0].id}." if waiting else "Check the sheet."
        raise InputError(f"there is no game {quote(typed)}. {fix}")

    def _between(self, record: Record) -> tuple[Round, Game]:
        """With no ID, the names, and the size or the totals, must point to one game."""
        if not all(record.players):
            raise InputError(
                "it gives neither a game's ID nor both names. Add the ID from the sheet."
            )
        if not self._by_pair:
            for round, game in self._games.values():
                self._by_pair[frozenset((game.first, game.second))].append((round, game))
        one, other = (self._anybody(name or "") for name in record.players)
        number, boxes = record.labels.get("round"), [sum(claim) for claim in record.claims]
        board = record.board or (judge(record).size if record.moves else None)
        fits = [
            (round, game)
            for round, game in self._by_pair[frozenset((one.id, other.id))]
            if number in (None, str(round.number)) and board in (None, game.size)
        ]
        if not fits:
            raise InputError(f"{one.name} and {other.name} have no such game. Check the names.")
        fits = [each for each in fits if each[1].size.boxes in boxes] or fits
        fits = [each for each in fits if not each[1].has_result] or fits
        fits = [each for each in fits if each[1].first == one.id] or fits
        if len(fits) > 1:
            raise InputError(f"it could be {fits[0][1].id} or {fits[1][1].id}. Add the game's ID.")
        return fits[0]

    def _anybody(self, name: str) -> Member:
        if member := self._named.get(caseless(name)):
            return member
        fits = [member for member in self._members.values() if _answers_to(member, name)]
        if len(fits) == 1:
            return fits[0]
        guesses = [member.name for member in fits[:3]] or nearest(
            name, (m.name for m in self._members.values())
        )
        raise _unknown(name, "could be several pupils" if fits else "is nobody here", guesses)

    def _one_of(self, name: str, seats: tuple[Member, Member], game: Game) -> Member:
        exact = self._named.get(caseless(name))
        fits = [exact] if exact in seats else [m for m in seats if _answers_to(m, name)]
        # Another pupil's very name counts only if it was this pupil's when the paper was printed.
        if len(fits) == 1 and fits[0] and (exact in (None, fits[0]) or name in fits[0].aliases):
            return fits[0]
        fault = f"is not a player of {game.id}, which is {seats[0].name} v {seats[1].name}"
        raise _unknown(name, fault, [] if exact else nearest(name, (m.name for m in seats)))


def _without_version(id: str) -> str:
    """
    >>> _without_version("R2-T3B-A")
    'R2-T3-A'
    """
    return re.sub(r"(?<=\d)[A-Z]+(?=-[A-Z]+$)", "", id)


def _answers_to(member: Member, name: str) -> bool:
    return plain(name) in {*forms_of(member.pupil), *map(plain, member.aliases)}


def _unknown(name: str, fault: str, guesses: list[str]) -> InputError:
    fix = f"Did you mean {' or '.join(map(quote, guesses))}?" if guesses else "Check the name."
    return InputError(f"{quote(name)} {fault}. {fix}")


def _result(game: Game) -> object:
    """The same whichever pupil started."""
    values = game.score or game.forfeit or ()
    return bool(game.score), dict(zip((game.first, game.second), values, strict=False))


def score_text(game: Game) -> str:
    if game.forfeit:
        return "-".join("F" if away else "W" for away in game.forfeit)
    return "-".join(map(str, game.score or ()))
