"""The games that a pile of sheets may belong to: a results file's, or a tournament's."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from printables.classroom.schedule import board_letters
from printables.classroom.tournament import stored, tally
from printables.classroom.tournament.entry import score_text
from printables.errors import InputError
from printables.formats.file import File
from printables.formats.tables import read_tables, to_csv
from printables.formats.tournament_mark import is_tournament
from printables.game import Board, Score
from printables.paper.model.sheet_code import SheetCode, game_digest
from printables.records.record import Record
from printables.records.result_row import GAME_ID
from printables.records.results import COLUMNS, GROUP, filled_in, read_results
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
                for digest in {game_digest(game.id, code.board, *p) for p in self._names(game)}:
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
            f"this sheet is of no game in {self.name}: it is from another class, round or draw, or "
            "a name there has been changed"
        )

    def expected(self, seen: Collection[Listed]) -> list[Listed]:
        """The games that should have a result, given those that have a picture."""
        return self.listed

    def results(self, scores: Mapping[Listed, Score], seen: Collection[Listed]) -> bytes:
        places = {(g.record.source, g.record.place): score for g, score in scores.items()}
        return filled_in(self._tables, self.name, places)


class TournamentGames(Games):
    def __init__(self, file: File) -> None:
        self.name, self.notes, self._by_board = file.name, [], {}
        self._tournament = tournament = stored.load(file).tournament
        if not tournament.rounds:
            raise InputError(f"{file.name} has no games yet. Draw its first round.")
        self._records = list(tally.as_records(tournament, file.name))
        self.listed = [Listed(record) for record in self._records if not record.bye]
        self._games = {game.id: game for round in tournament.rounds for game in round.games}
        self._known_as = {each.id: (each.name, *each.aliases) for each in tournament.pupils}

    def _pairs(self, first: int, second: int) -> Iterator[tuple[str, str]]:
        return product(self._known_as.get(first, ()), self._known_as.get(second, ()))

    def _names(self, game: Listed) -> Iterator[tuple[str, str]]:
        played = self._games[game.id]
        yield from self._pairs(played.first, played.second)
        if played.moves:  # Entering them changes the seats, if the other pupil started.
            yield from self._pairs(played.second, played.first)

    def is_turned(self, game: Listed, code: SheetCode) -> bool:
        played = self._games[game.id]
        return not self._is_of(code, game.id, played.first, played.second)

    def _is_of(self, code: SheetCode, id: str, first: int, second: int) -> bool:
        pairs = self._pairs(first, second)
        return any(game_digest(id, code.board, *pair) == code.game for pair in pairs)

    def why_unknown(self, code: SheetCode) -> str:
        for stem, held in self._tournament.issued.withdrawn.items():
            words = held.split()  # The two pupils, and then each board.
            pair = [int(word) for word in words[:2] if word.isdecimal()]
            for id in (f"{stem}-{board_letters(n)}" for n in range(len(words) - 2)):
                if len(pair) == 2 and any(self._is_of(code, id, *p) for p in (pair, pair[::-1])):
                    return (
                        f"the sheet {id} was withdrawn when its table changed: if it was played "
                        "after all, undo the change"
                    )
        return "this sheet is of no game in this tournament: it is from another class or draw"

    def _rounds(self, seen: Collection[Listed]) -> set[str]:
        return {str(self._tournament.round_number), *(g.record.labels["round"] for g in seen)}

    def expected(self, seen: Collection[Listed]) -> list[Listed]:
        rounds = self._rounds(seen)
        return [game for game in self.listed if game.record.labels["round"] in rounds]

    def results(self, scores: Mapping[Listed, Score], seen: Collection[Listed]) -> bytes:
        rounds, read = self._rounds(seen), {game.id: score for game, score in scores.items()}
        grouped = any(GROUP in record.labels for record in self._records)
        rows: list[tuple[object, ...]] = [COLUMNS + (GROUP,) * grouped]
        for record in (each for each in self._records if each.labels["round"] in rounds):
            id, game = record.labels["game"], self._games.get(record.labels["game"])
            typed = score_text(game).split("-") if game and game.has_result else ("", "")
            seats = id, record.labels["round"], record.board, *record.players
            result = *read.get(id, typed), game.moves if game else ""
            rows.append(seats + result + (record.labels.get(GROUP, ""),) * grouped)
        return to_csv(rows)


def games_in(file: File) -> Games:
    return TournamentGames(file) if is_tournament(file.data) else Games(file)
