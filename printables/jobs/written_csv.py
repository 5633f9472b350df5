"""Reads back a results file or standings that we wrote, to see whether anybody has edited it."""

import re
from contextlib import suppress
from typing import NamedTuple

from printables.errors import InputError
from printables.formats.file import File
from printables.formats.tables import Row, Table, heading, is_workbook, read_tables
from printables.game import Board
from printables.records.result_row import GAME_ID
from printables.records.results import COLUMNS, GROUP, MARK
from printables.text import caseless

_TITLES = {heading(column): column for column in (*COLUMNS, GROUP, MARK)}
_SEATING = ("game", "round", "size", "first", "second", GROUP, MARK)  # What we fill in.
_NUMBER = re.compile(r"-?\d{1,12}(?:[.,]\d+)?")


class Seats(NamedTuple):
    """What a sheet and its row must agree on."""

    game: str
    board: Board | None
    first: str
    second: str


class Listing(NamedTuple):
    games: set[Seats]
    blank: bool  # Every cell is one that we would have written.
    marks: set[str]  # Of the tournaments that it was printed for.


def listing(data: bytes) -> Listing:
    """The games in a results file, wherever its header is and whatever else it holds."""
    games: set[Seats] = set()
    blank, marks = not is_workbook(data), set()
    for table in _tables(data):
        headers = {row.number: found for row in table.rows if (found := _header(row))}
        columns = next(iter(headers.values()), {})  # It serves the rows sorted above it too.
        blank &= len(headers) == 1 and set(columns) >= set(COLUMNS)
        for row in table.rows:
            if row.number in headers:
                columns = headers[row.number]
                blank &= _filled(row) == set(columns.values())
                continue
            cells = {title: row.cell(columns.get(title)) for title in _SEATING}
            first, second = caseless(cells["first"]), caseless(cells["second"])
            if is_game := bool(GAME_ID.fullmatch(id := cells["game"].upper())):
                games.add(Seats(id, _board(cells["size"]), first, second))
            marks.add(cells[MARK].upper())
            blank &= is_game and _filled(row) <= {columns.get(title) for title in _SEATING}
    return Listing(games, blank and bool(games), marks - {""})


def is_untouched_standings(old: bytes, new: bytes) -> bool:
    """Whether ``old`` is a table of standings like ``new``, whose figures still add up."""
    tables = _tables(old) if not is_workbook(old) else []
    if not tables or not tables[0].rows:
        return False
    header, *rows = tables[0].rows
    ours = new.partition(b"\r\n")[0].decode("utf-8-sig").removesuffix(f",{GROUP}").split(",")
    titles = [header.cell(index) for index in range(max(_filled(header)) + 1)]
    if titles not in (ours, [*ours, GROUP]):
        return False
    for row in rows:
        cells = {title: row.cell(index) for index, title in enumerate(ours) if title != "pupil"}
        if max(_filled(row)) >= len(titles) or not all(map(_NUMBER.fullmatch, cells.values())):
            return False
        number = {title: float(cell.replace(",", ".")) for title, cell in cells.items()}
        if number["points"] != number["wins"] + number["byes"] + number["ties"] / 2:
            return False
    return True


def _tables(data: bytes) -> list[Table]:
    with suppress(InputError):
        return read_tables(File("", data))
    return []


def _filled(row: Row) -> set[int]:
    return {index for index, cell in enumerate(row.cells) if cell.strip()}


def _header(row: Row) -> dict[str, int]:
    columns: dict[str, int] = {}
    if any("game" in cell.lower() for cell in row.cells):  # Spares most rows the slower look.
        for index, cell in enumerate(row.cells):
            if title := _TITLES.get(heading(cell)):
                columns.setdefault(title, index)
    return columns if {"game", "first", "second"} <= set(columns) else {}


def _board(size: str) -> Board | None:
    with suppress(InputError):
        return Board.parse(size)
    return None
