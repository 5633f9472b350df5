"""The games that a pile of sheets may belong to: a results file's, or a tournament's."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from printables.classroom.draw import withdrawn_games
from printables.classroom.results import as_records, results_csv
from printables.classroom.storage import load
from printables.errors import InputError
from printables.formats.file import File
from printables.formats.tables import read_tables
from printables.formats.tournament_mark import is_tournament
from printables.game import Board, Score
from printables.paper.model.sheet_code import SheetCode, game_digest
from printables.records.record import Record
from printables.records.result_row import GAME_ID
from printables.records.results import GROUP, filled_in, read_results
from printables.records.verdict import judge


@dataclass(frozen=True, eq=False)
class Listed:
    """A game, with whatever has been typed for it."""

    record: Record

    @property
    def id(self) -> str:
        return self.record.labels["game"]

    @property
    def players(self) -> str:
        return " v ".join(name or "" for name in self.record.players)

    @property
    def title(self) -> str:
        """Such as "Table 7, 6×6 (R1-T7-B)"."""
        id, board = GAME_ID.fullmatch(self.id), self.record.board
        table = f"Table {id['table']}" if id and id["table"] else "Game"
        if group := self.record.labels.get(GROUP):
            table += f" of {group}"
        return f"{table}{f', {board.rows}×{board.columns}' if board else ''} ({self.id})"

    def conflict(self, score: Score) -> str | None:
        """Why a sheet's score cannot stand beside what was typed."""
        if not self.record.filled_in:
            return None
        verdict = judge(self.record)
        if verdict.ok and verdict.score == score:
            return None
        if verdict.ok and verdict.score:
            typed = f"{verdict.score[0]}–{verdict.score[1]}"
        else:
            typed = "a forfeit" if verdict.ok else "a result with a fault"
        return f"the sheet makes {score[0]}–{score[1]}, but {typed} was typed already, and is kept"


class Games:
    """Those of a results file."""

    def __init__(self, file: File) -> None:
        self.name = file.name
        self._tables = read_tables(file)
        records = list(read_results(self._tables, file.name))
        self.notes = [text for record in records for text in record.notes]
        self.listed = [Listed(each) for each in records if "game" in each.labels and not each.bye]
        if not self.listed:
            raise InputError(
                f"{file.name} gives no game's ID, so no sheet can be matched to it. Give the "
                "results file that was written with the sheets."
            )
        self._by_board: dict[Board, dict[int, list[Listed]]] = {}

    def find(self, code: SheetCode) -> list[Listed]:
        """Several, if a row has been copied."""
        if code.board not in self._by_board:
            found = self._by_board[code.board] = defaultdict(list)
            for game in (each for each in self.listed if each.record.board in (None, code.board)):
                mark, pairs = game.record.mark, self._names(game)
                for digest in {game_digest(game.id, code.board, *p, mark) for p in pairs}:
                    found[digest].append(game)
        return self._by_board[code.board].get(code.game, [])

    def _names(self, game: Listed) -> Iterator[tuple[str, str]]:
        first, second = game.record.players
        yield first or "", second or ""

    def is_turned(self, game: Listed, code: SheetCode) -> bool:
        """Whether the sheet seats the players the other way round."""
        return False

    def why_unknown(self, code: SheetCode) -> str:
        return (
            f"this sheet is of no game in {self.name}: it is from another class, tournament, "
            "round or draw, or a name there has been changed"
        )

    def expected(self, seen: Collection[Listed]) -> list[Listed]:
        """The games that should have a result, given those that have a picture."""
        return self.listed

    def results(self, scores: Mapping[Listed, Score], seen: Collection[Listed]) -> bytes:
        places = {(g.record.source, g.record.place): score for g, score in scores.items()}
        return filled_in(self._tables, self.name, places)


class TournamentGames(Games):
    """Those of a tournament, which knows its pupils' earlier names and its withdrawn sheets."""

    def __init__(self, file: File) -> None:
        self.name, self.notes, self._by_board = file.name, [], {}
        self._tournament = tournament = load(file).tournament
        if not tournament.rounds:
            raise InputError(f"{file.name} has no games yet. Draw its first round.")
        rows = as_records(tournament, tournament.rounds, file.name)
        self._games = {Listed(record): game for record, game in rows if game}
        self.listed = list(self._games)
        self._known_as = {each.id: (each.name, *each.aliases) for each in tournament.pupils}

    def _pairs(self, first: int, second: int) -> Iterator[tuple[str, str]]:
        return product(self._known_as.get(first, ()), self._known_as.get(second, ()))

    def _names(self, game: Listed) -> Iterator[tuple[str, str]]:
        played = self._games[game]
        yield from self._pairs(played.first, played.second)
        if played.moves:  # Entering them changes the seats, if the other pupil started.
            yield from self._pairs(played.second, played.first)

    def is_turned(self, game: Listed, code: SheetCode) -> bool:
        played = self._games[game]
        return not self._is_of(code, game.id, game.record.mark, played.first, played.second)

    def _is_of(self, code: SheetCode, id: str, mark: str, first: int, second: int) -> bool:
        pairs = self._pairs(first, second)
        return any(game_digest(id, code.board, *pair, mark) == code.game for pair in pairs)

    def why_unknown(self, code: SheetCode) -> str:
        for id, pair in withdrawn_games(self._tournament):
            if any(self._is_of(code, id, self._tournament.mark, *p) for p in (pair, pair[::-1])):
                return (
                    f"the sheet {id} was withdrawn when its table changed: if it was played "
                    "after all, undo the change"
                )
        return "this sheet is of no game here: it is from another class, tournament or draw"

    def _rounds(self, seen: Collection[Listed]) -> set[str]:
        return {str(self._tournament.round_number), *(g.record.labels["round"] for g in seen)}

    def expected(self, seen: Collection[Listed]) -> list[Listed]:
        rounds = self._rounds(seen)
        return [game for game in self.listed if game.record.labels["round"] in rounds]

    def results(self, scores: Mapping[Listed, Score], seen: Collection[Listed]) -> bytes:
        for game, score in scores.items():  # In this copy alone, which is never saved.
            self._games[game].score = score
        rounds = [
            each for each in self._tournament.rounds if str(each.number) in self._rounds(seen)
        ]
        return results_csv(self._tournament, rounds, filled=True)


def games_in(file: File) -> Games:
    return TournamentGames(file) if is_tournament(file.data) else Games(file)
