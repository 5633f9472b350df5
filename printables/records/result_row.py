"""One row of a results file: whether it is a game at all, and what it says."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from printables.errors import InputError
from printables.formats.tables import Row, heading, is_error
from printables.game import Board
from printables.records.moves import add_moves
from printables.records.record import Record
from printables.text import caseless, quote, tidy_name, visible

# A tournament adds the group, and a letter to a table that has changed: R2-6B-T3b-A.
GAME_ID = re.compile(
    r"R(?P<round>\d{1,9})-(?:[A-Z0-9]+-)?(?:T(?P<table>\d{1,9})[A-Z]*|BYE\d+)-[A-Z]+", re.IGNORECASE
)

_MARK = re.compile(r"T[0-9A-F]{7}")  # Anything else in that column is the teacher's own.
_SCORES = ("first_score", "second_score")
_NUMBER = re.compile(r"\d{1,6}(?:[.,]\d*)?(?:[eE]\+?0*\d)?")  # As any cell format shows it.
_BYE = re.compile(r"[(\[]?(?:bye|freilos|spielfrei|exempte?|descansa)[)\]]?|[-–—]+", re.IGNORECASE)
_FORFEIT = ("f", "forfeit", "absent")
# As ``heading`` leaves them.
_TOTAL = re.compile(
    r"(?:grand|sub)?(?:totals?|totale?s|totaux|sum|summe|suma|somme|gesamt|average|mean|count"
    r"|moyenne|promedio|durchschnitt)(?:boxes|points|scores?)?"
)


class Header(NamedTuple):
    row: Row
    columns: Mapping[str, int]


class ResultRow:
    def __init__(self, row: Row, header: Header) -> None:
        self.row, self._header = row, header
        self._cells = {column: row.cell(index) for column, index in header.columns.items()}
        seats = self._cells["first"], self._cells["second"]
        self.names = [name for name in seats if name and not _BYE.fullmatch(name)]
        self._says_bye = len(self.names) == 1 and all(seats)

    @property
    def is_a_pairing(self) -> bool:
        return len(self.names) == 2

    @property
    def is_labelled(self) -> bool:
        return any(map(self._cells.get, ("game", "round", "size")))

    @property
    def unread_columns(self) -> Iterator[str]:
        titles, known = self._header.row, self._header.columns.values()
        for index, cell in enumerate(self.row.cells[: len(titles.cells)]):
            if index not in known and cell.strip():
                title = titles.cell(index)
                yield f"the column {quote(title)}" if title else f"column {index + 1}"

    def why_no_game(self, in_games: Collection[str], others_are_labelled: bool) -> str | None:
        """Why the row is no game, or None. A possible game is kept, to be counted or refused."""
        cells = self._cells
        scores = [cells[column] for column in _SCORES if cells[column]]
        if GAME_ID.fullmatch(cells.get("game", "")) or self._says_bye:
            return None
        if any(_TOTAL.fullmatch(heading(text)) for text in (cells.get("game", ""), *self.names)):
            return "it is a total"
        if any(map(is_error, self.names)):
            return None
        known = any(caseless(name) in in_games for name in self.names)
        if self.is_a_pairing:
            bare = others_are_labelled and not self.is_labelled and not scores
            return "it is a note" if bare and not all(map(_is_like_a_name, self.names)) else None
        if not self.names:
            fills_a_board = all(map(str.isdecimal, scores)) and sum(int(s[:6]) for s in scores) in (
                9,
                36,
            )
            return None if fills_a_board else "it names no player"
        if known or cells.get("size") or (scores and _is_like_a_name(self.names[0])):
            return None
        if _is_like_a_name(self.names[0]) and (self.is_labelled or not others_are_labelled):
            return None
        return "it is a note. If it is a bye, write BYE as the second player"

    def record(self, source: str) -> Record:
        row, cells, columns = self.row, self._cells, self._header.columns
        record = Record(source, f"row {row.number}", in_table=True)
        if _MARK.fullmatch(mark := cells.get("tournament", "").upper()):
            record.mark = mark
        width = len(self._header.row.cells)
        moves = row.cells[columns["moves"] :][:1] if "moves" in columns else []
        try:
            self._check_for_errors()
            seats = [*self.names, ""] if self._says_bye else [cells["first"], cells["second"]]
            record.players = [tidy_name(name) or None for name in seats]
            for label in ("game", "round", "group"):
                if cells.get(label):
                    record.labels[label] = tidy_name(cells[label], label)
            if cells.get("round"):
                record.labels["round"] = str(_whole(cells, "round"))
            if cells.get("size"):
                record.board = Board.parse(cells["size"])
            if "".join(row.cells[width:]).strip():
                if columns.get("moves") != width - 1:
                    raise InputError("it has more cells than the header. Remove the extra ones.")
                moves += row.cells[width:]  # Moves typed with commas into a text editor.
            self._read_result(record)
        except InputError as error:
            record.cannot_read(record.place, str(error))
        for line in visible(" ".join(moves)).splitlines():
            if text := line.partition("#")[0].strip():
                add_moves(record, text, record.place)
        return record

    def _check_for_errors(self) -> None:
        if broken := [
            f"{column} is {text}" for column, text in self._cells.items() if is_error(text)
        ]:
            raise InputError(
                f"{' and '.join(broken)}, which is a spreadsheet's error. Type the value in."
            )

    def _read_result(self, record: Record) -> None:
        cells, (first, second) = self._cells, record.players
        marks = [cells[column].lower() for column in _SCORES]
        if not first:
            raise InputError("first is empty. Put in the first player's name, or remove the row.")
        if second and first.casefold() == second.casefold():
            raise InputError(f"both players are {quote(first)}. Correct one, or tell them apart.")
        if not second and (cells.get("moves") or (any(marks) and not self._says_bye)):
            raise InputError(
                "there is a result but no second player. Put in the name, or clear the result if "
                "this is a bye."
            )
        record.bye = not second
        if record.bye and any(marks):
            record.notes.append(f"Left out the scores in {record.place}: a bye has no boxes.")
        elif any(mark in _FORFEIT for mark in marks):
            if cells.get("moves") or any(mark not in (*_FORFEIT, "w", "") for mark in marks):
                raise InputError(
                    "it has both a forfeit and a result. Beside F, leave the other score empty or "
                    "write W."
                )
            record.forfeit = marks[0] in _FORFEIT, marks[1] in _FORFEIT
        elif any(marks):
            record.claims.append((_whole(cells, "first_score"), _whole(cells, "second_score")))


def _is_like_a_name(text: str) -> bool:
    """Whether it is a few words that start with capitals, but for particles such as "van der"."""
    words = re.sub(r" \(?\d+\)?$", "", text).split()
    sentence = len(words) > 1 and words[0][0].isupper() and words[-1][0].islower()
    return len(words) <= 6 and not sentence and not re.search(r"[\d:!?]", " ".join(words))


def _whole(cells: Mapping[str, str], column: str) -> int:
    if _NUMBER.fullmatch(text := cells[column].lstrip("'")):
        number = float(text.replace(",", "."))
        if number.is_integer():
            return int(number)
    if not cells[column]:
        raise InputError(f"{column} is empty. Fill in both scores, with 0 for no boxes.")
    fix = "" if column == "round" else ", or F for a pupil who did not play"
    raise InputError(f"{column} is {quote(cells[column])}. Write a whole number{fix}.")
