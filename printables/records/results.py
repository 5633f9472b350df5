"""The results file: a row for each board, which the teacher fills in."""

import re
from collections.abc import Iterator, Sequence

from printables.errors import InputError
from printables.formats.tables import HEADER_WITHIN, Row, Table, heading
from printables.game import Board
from printables.records.moves import add_moves
from printables.records.record import Record
from printables.text import quote, tidy_name, visible

COLUMNS = ("game", "round", "size", "first", "second", "first_score", "second_score", "moves")
GROUP = "group"  # A further column, in the files of a class set made with --group-by.

_NEEDED = ("first", "second", "first_score", "second_score")
_KNOWN = {heading(column): column for column in (*COLUMNS, GROUP)}
_NUMBER = re.compile(r"\d{1,6}(?:[.,]\d*)?(?:[eE]\+?0*\d)?")  # As any cell format shows it.
_HEADER = re.compile(
    r"^(?:#[,;\t])?[^#\n]*(?:first|second)[ _.-]?score", re.IGNORECASE | re.MULTILINE
)


def looks_like_results(text: str) -> bool:
    return bool(_HEADER.search(text[:20_000]))


def read_results(tables: Sequence[Table], source: str) -> Iterator[Record]:
    """A record for each row, from every sheet that has the results' header."""
    found = False
    for table in tables:
        for index, row in enumerate(table.rows[:HEADER_WITHIN]):
            if columns := _columns(row, source):
                found = True
                where = f"{source} [{table.sheet}]" if len(tables) > 1 else source
                for each in table.rows[index + 1 :]:
                    # Weeks pasted together repeat the header.
                    if heading(each.cell(columns["first_score"])) == "firstscore":
                        continue
                    yield _record(each, columns, len(row.cells), where)
                break
    if not found:
        raise InputError(
            f"{source} is not a results file: no row names the columns {', '.join(_NEEDED)}. "
            "Give the -results.csv file that batch wrote, with its first row as it was."
        )


def _columns(row: Row, source: str) -> dict[str, int] | None:
    titles = [_KNOWN.get(heading(cell)) for cell in row.cells]
    if not all(column in titles for column in _NEEDED):
        return None
    columns = {title: index for index, title in enumerate(titles) if title}
    if twice := next((title for title in columns if titles.count(title) > 1), None):
        raise InputError(f"{source}, row {row.number}: two columns are called {twice}. Rename one.")
    return columns


def _record(row: Row, columns: dict[str, int], width: int, source: str) -> Record:
    record = Record(source, f"row {row.number}")
    cells = {column: row.cell(columns.get(column)) for column in _KNOWN.values()}
    moves = row.cells[columns["moves"] :][:1] if "moves" in columns else []
    try:
        record.players = [tidy_name(cells[seat]) or None for seat in ("first", "second")]
        for label in ("game", "round", GROUP):
            if cells[label]:
                record.labels[label] = tidy_name(cells[label], label)
        if cells["round"]:
            record.labels["round"] = str(_whole(cells, "round"))
        if cells["size"]:
            record.board = Board.parse(cells["size"])
        if "".join(row.cells[width:]).strip():
            if columns.get("moves") != width - 1:
                raise InputError("it has more cells than the header. Remove the extra ones.")
            moves += row.cells[width:]  # Moves typed with commas into a text editor.
        _read_players_and_scores(record, cells)
    except InputError as error:
        record.cannot_read(record.place, str(error))
    for line in visible(" ".join(moves)).splitlines():
        if text := line.partition("#")[0].strip():
            add_moves(record, text, record.place)
    return record


def _read_players_and_scores(record: Record, cells: dict[str, str]) -> None:
    first, second = record.players
    scored = cells["first_score"] or cells["second_score"]
    if not first:
        raise InputError("first is empty. Put in the first player's name, or remove the row.")
    if not second and (scored or cells["moves"]):
        raise InputError(
            "there is a result but no second player. Put in the name, or clear the result if "
            "this is a bye."
        )
    if second and first.casefold() == second.casefold():
        raise InputError(f"both players are {quote(first)}. Correct one, or tell them apart.")
    record.bye = not second
    if scored:
        record.claims.append((_whole(cells, "first_score"), _whole(cells, "second_score")))


def _whole(cells: dict[str, str], column: str) -> int:
    if _NUMBER.fullmatch(text := cells[column].lstrip("'")):
        number = float(text.replace(",", "."))
        if number.is_integer():
            return int(number)
    if not cells[column]:
        raise InputError(f"{column} is empty. Fill in both scores, with 0 for no boxes.")
    fix = "" if column == "round" else ", or clear both scores if the game was not played"
    raise InputError(f"{column} is {quote(cells[column])}. Write a whole number{fix}.")
