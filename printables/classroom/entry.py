"""The one way in for a result, typed, scanned or from a file. A name never makes a pupil."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from printables.classroom import knockout
from printables.classroom.matching import answers_to, did_you_mean, nearest
from printables.classroom.model import Game, Pupil, Round, Table, Tournament
from printables.classroom.standings import league_merits
from printables.errors import InputError
from printables.game import JOIN_PATTERN, Score
from printables.notes import Advice, Note, Option, joined, note, warning
from printables.records.notation import parse_totals
from printables.records.record import Record
from printables.records.verdict import Verdict, judge
from printables.text import caseless, listed, quote

_FORFEIT = re.compile(rf"([fw])\s*(?:{JOIN_PATTERN}|[:,/\s])?\s*([fw])", re.IGNORECASE)
# 7, 7A, T7-A or 7b-A, perhaps after a group.
_SHORT_ID = re.compile(r"(?:([A-Z0-9]+)-(?=T?\d))?T?(\d+)(?:([A-Z])-(?=[A-Z]))?-?([A-Z]?)")


class AmbiguousError(InputError):
    """A result with no ID fits more than one game."""


class Entry:
    """One sitting. Each method raises InputError for a faulty result, and then changes nothing."""

    def __init__(self, tournament: Tournament, may_replace: bool) -> None:
        self._tournament, self._may_replace = tournament, may_replace
        self._pupils = {pupil.id: pupil for pupil in tournament.pupils}
        self._named = {caseless(pupil.name): pupil for pupil in tournament.pupils}
        self._games = {
            game.id.upper(): (round, table, game)
            for round in tournament.rounds
            for table in round.tables
            for game in table.games
        }
        self._shut_out = _shut_out(tournament)
        self._changed: set[str] = set()
        self.entered: dict[str, Game] = {}  # By ID, with those that had the same result already.

    def typed(self, id: str, text: str) -> None:
        """Take 5, 5-4, F-W for a forfeit, or - to take a result away."""
        game, text = self._with_id(id), text.strip()
        blank, boxes = replace(game, score=None, forfeit=None, moves=""), game.size.boxes
        if re.fullmatch("[-–—−]", text):
            return self._keep(blank)
        if (marks := _FORFEIT.fullmatch(text)) and "f" in text.lower():
            return self._keep(replace(blank, forfeit=(marks[1] in "fF", marks[2] in "fF")))
        if re.fullmatch("[0-9]{1,4}", text):
            if int(text) > boxes:
                raise InputError(f"a {game.size} board has only {boxes} boxes. Count them again.")
            return self.score(game.id, (int(text), boxes - int(text)))
        try:
            claim = parse_totals(text)
        except InputError:
            raise InputError(
                f"{quote(text)} is not a score. Write the first player's boxes, like 5, or both "
                "totals, like 5-4. For a forfeit write F-W, W-F or F-F."
            ) from None
        if len(claim) > 2:
            raise InputError("a tournament's games are for two players. Give two totals, like 5-4.")
        return self.score(game.id, (claim[0], claim[1]))

    def score(self, id: str, score: Score) -> None:
        game = self._with_id(id)
        self._keep(with_result(game, _sound(Record("", claims=[score]), game)))

    def record(self, record: Record) -> None:
        """Take a row of a results file, or a game record. One with no result is passed over."""
        if not record.filled_in:
            return
        if record.unreadable and not (any(record.players) or record.labels.get("game")):
            raise InputError(
                "it is neither a results file nor a record that names its game. A results file "
                "has the columns game, first, second, first_score and second_score."
            )
        if record.unreadable:
            raise InputError(joined(" ", [problem.message for problem in record.unreadable]))
        if record.seats > 2 or (record.shape and record.shape.gaps):
            raise InputError(
                "a tournament takes only games for two players on a rectangle. Leave this one out."
            )
        record = replace(record, board=record.board or record.shape)
        id = record.labels.get("game")
        game = self._with_id(id) if id else self._between(record)
        if record.mark and record.mark != self._games[game.id.upper()][0].mark:
            raise InputError(
                "it was printed for another tournament. If it does belong to this one, clear its "
                "cell in the tournament column."
            )
        self._keep(self._read(record, game))

    def notes(self) -> Iterator[Note]:
        """What these results mean for a knockout."""
        tournament, names = self._tournament, self._tournament.names()
        tables = {t.stem: (r, t) for r, t, _ in map(self._games.__getitem__, self._changed)}
        for _, (round, table) in sorted(tables.items()):
            if (
                round.knockout
                and not table.friendly
                and table.finished
                and knockout.is_level(table)
            ):
                name = names[knockout.winner(tournament, table)]
                yield note(f"Table {table.number} is level, so {name} wins as the better seed.")
        if (now := _shut_out(tournament))[0] - self._shut_out[0]:
            first = next(round.number for round in tournament.rounds if round.knockout)
            come, go = (listed(sorted(names[id] for id in ids)) for ids in now)
            yield warning(
                f"This changes who qualifies: {come} would now be in the knockout ahead of {go}. "
                f"The knockout stands as it was drawn. To draw it again, undo each step back to "
                f"before round {first}, enter this result, and start the knockout afresh."
            )

    def _read(self, record: Record, game: Game) -> Game:
        """The game as it would be with this record's result."""
        seats = self._pupils[game.first], self._pupils[game.second]
        first, second = (self._one_of(n, seats, game) if n else None for n in record.players)
        if first and first is second:
            raise InputError(f"both names mean {first.name}. Correct one.")
        if record.board not in (None, game.size):
            raise InputError(f"game {game.id} is on {game.size}, not {record.board}. Check its ID.")
        turned = first is seats[1] or second is seats[0]
        if record.box_rows:  # Its initials are these pupils', whether or not it names them.
            names = zip(record.players, seats[:: -1 if turned else 1], strict=True)
            record = replace(record, players=[name or pupil.name for name, pupil in names])
        return with_result(game, _sound(record, game), turned=turned)

    def _keep(self, new: Game) -> None:
        key = new.id.upper()
        round, table, game = self._games[key]
        same = _result(game) == _result(new)
        if game.result and not same:
            was = f"{game.id} is {'-'.join(game.result)}"
            if game.id in self.entered:
                raise InputError(f"{was} earlier in this entry. Give each game one result.")
            if not self._may_replace:
                fix = Advice(" To change it, use ", Option("replace"), ".")
                raise InputError(f"{was} already.", fix)
        if round.knockout and not table.friendly and round is not self._tournament.rounds[-1]:
            after = replace(table, games=[new if each is game else each for each in table.games])
            if knockout.winner(self._tournament, after) != knockout.winner(self._tournament, table):
                raise InputError(
                    "that would change who went through to a round that is drawn already. Undo "
                    "back to this round first."
                )
        self.entered[game.id] = game
        if not same or new.moves:
            game.first, game.second = new.first, new.second
            game.score, game.forfeit, game.moves = new.score, new.forfeit, new.moves
            self._changed.add(key)

    def _with_id(self, typed: str) -> Game:
        """The game with this ID. In the latest round, 3A is enough, or 3 with only one board."""
        id, latest = re.sub(r"\s+", "", typed).upper(), f"R{self._tournament.round_number}"
        ids = [id, f"{latest}-{id}"]
        if id not in self._games and (short := _SHORT_ID.fullmatch(id)):
            group, number, version, letter = short.groups("")
            start = group if re.fullmatch(r"R\d+", group) else f"{latest}-{group}".rstrip("-")
            stem = f"{start}-T{number}{version}"
            if not letter and f"{stem}-B" in self._games:
                raise InputError(
                    f"table {number} has more than one board. Add its letter, like {number}A."
                )
            ids.append(f"{stem}-{letter or 'A'}")
        for each in ids:
            if each in self._games:
                return self._games[each][2]
            if each.rpartition("-")[0] in map(str.upper, self._tournament.issued.withdrawn):
                now = {_without_version(id): game.id for id, (*_, game) in self._games.items()}
                fix = "That table is not in play now."
                if _without_version(each) in now:
                    fix = f"That table now plays {now[_without_version(each)]}."
                raise InputError(
                    f"the sheet {quote(typed)} was withdrawn when its table changed. {fix} If "
                    "the old sheet was played after all, undo the change."
                )
        waiting = self._tournament.rounds[-1].open_games if self._tournament.rounds else []
        fix = f"Copy it from the sheet, like {waiting[0].id}." if waiting else "Check the sheet."
        raise InputError(f"there is no game {quote(typed)}. {fix}")

    @cached_property
    def _by_pair(self) -> dict[frozenset[int], list[tuple[Round, Table, Game]]]:
        found = defaultdict(list)
        for round, table, game in self._games.values():
            found[frozenset(table.pair)].append((round, table, game))
        return found

    def _between(self, record: Record) -> Game:
        """The one game that a record with no ID can be. It may have been entered before."""
        if not all(record.players):
            raise InputError(
                "it gives neither a game's ID nor both names. Add the ID from the sheet."
            )
        one, other = (self._anybody(name or "") for name in record.players)
        number, boxes = record.labels.get("round"), [sum(claim) for claim in record.claims]
        played = record.moves or record.box_rows or record.line_rows
        board = record.board or (judge(record).size if played else None)
        fits = [
            game
            for round, _, game in self._by_pair[frozenset((one.id, other.id))]
            if number in (None, str(round.number)) and board in (None, game.size)
        ]
        if not fits:
            raise InputError(f"{one.name} and {other.name} have no such game. Check the names.")
        fits = [game for game in fits if game.size.boxes in boxes] or fits
        same = []
        for game in (game for game in fits if game.has_result):
            new = self._read(record, game)
            if _result(new) == _result(game) and new.moves and new.moves == game.moves:
                return game  # Nobody plays the very same moves twice.
            if _result(new) == _result(game) and not (new.moves and game.moves):
                same.append(game)
        changeable = [
            game
            for game in fits
            if not game.has_result or (self._may_replace and game.id not in self.entered)
        ]
        fits = [game for game in fits if game in same or game in changeable] or fits
        # At one table the pupils take turns to start, so the seats say which board it was.
        seated = [game for game in fits if game.first == one.id]
        one_table = len({game.id.rpartition("-")[0] for game in fits}) == 1
        # They are too little to go on for copying one board's result over another's.
        copies = same and any(game.has_result and game not in same for game in seated)
        if one_table and seated and not copies and not any(g.id in self.entered for g in seated):
            fits = seated
        if len(fits) > 1:
            raise AmbiguousError(f"it could be {fits[0].id} or {fits[1].id}. Add the game's ID.")
        return fits[0]

    def _anybody(self, name: str) -> Pupil:
        if pupil := self._named.get(caseless(name)):
            return pupil
        fits = [pupil for pupil in self._pupils.values() if answers_to(pupil, name)]
        if len(fits) == 1:
            return fits[0]
        guesses = [p.name for p in fits[:3]] or nearest(name, self._tournament.names().values())
        fault = "could be several pupils" if fits else "is nobody here"
        raise InputError(f"{quote(name)} {fault}. {did_you_mean(guesses)}")

    def _one_of(self, name: str, seats: tuple[Pupil, Pupil], game: Game) -> Pupil:
        exact = self._named.get(caseless(name))
        fits = [exact] if exact in seats else [p for p in seats if answers_to(p, name)]
        # Another pupil's very name counts only if it was this pupil's when the paper was printed.
        if len(fits) == 1 and fits[0] and (exact in (None, fits[0]) or name in fits[0].aliases):
            return fits[0]
        guesses = [] if exact else nearest(name, (pupil.name for pupil in seats))
        raise InputError(
            f"{quote(name)} is not a player of {game.id}, which is {seats[0].name} v "
            f"{seats[1].name}. {did_you_mean(guesses)}"
        )


def with_result(game: Game, verdict: Verdict, *, turned: bool = False) -> Game:
    """A copy of the game with a sound verdict's result. ``turned`` has the seats the other way."""
    first, second = game.first, game.second
    score = (verdict.score[0], verdict.score[1]) if verdict.score else None
    away = (verdict.winner != "first", verdict.winner != "second")
    if turned and verdict.position:  # The other pupil started, and the moves must show that.
        first, second = second, first
    elif turned:
        score, away = score and (score[1], score[0]), (away[1], away[0])
    moves = (
        " ".join(map(str, verdict.position.moves)) if verdict.position and not verdict.gap else ""
    )
    forfeit = away if verdict.verdict == "forfeit" else None
    return Game(game.id, game.size, first, second, score, forfeit, moves, game.boxes)


def _sound(record: Record, game: Game) -> Verdict:
    if not (verdict := judge(record, game.size)).ok:
        raise InputError(joined(" ", [problem.message for problem in verdict.problems[:3]]))
    return verdict


def _result(game: Game) -> dict[int, str]:
    """A game's result by pupil, which is the same whoever started."""
    return dict(zip((game.first, game.second), game.result or (), strict=False))


def _shut_out(tournament: Tournament) -> tuple[set[int], set[int]]:
    """Those whom the league now puts above a player in the knockout, and those players."""
    better, worse = set[int](), set[int]()
    if first := next((round for round in tournament.rounds if round.knockout), None):
        merits = league_merits(tournament)
        league = (
            table for round in tournament.rounds if not round.knockout for table in round.tables
        )
        here = {pupil for table in league for pupil in table.pair} - set(first.absent)
        for seeding in tournament.seedings:
            seeds = set(seeding.pupils)
            rest = [p.id for p in tournament.active if p.group == seeding.group]
            field = sorted([*seeding.pupils, *(set(rest) & here - seeds)], key=merits.__getitem__)
            better |= set(field[: len(seeds)]) - seeds
            worse |= seeds - set(field[: len(seeds)])
    return better, worse


def _without_version(id: str) -> str:
    """A game's ID, less the letter that its table got when it changed.

    >>> _without_version("R2-T3B-A")
    'R2-T3-A'
    """
    return re.sub(r"(?<=\d)[A-Z]+(?=-[A-Z]+$)", "", id)
