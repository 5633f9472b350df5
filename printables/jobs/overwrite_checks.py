"""Lets a file be replaced only when we can show that it holds nobody's work."""

import codecs
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from printables.errors import InputError, OutputError
from printables.formats.file import File
from printables.formats.tables import Row, Table, heading, is_workbook, read_tables
from printables.game import Board
from printables.notes import Advice, Option
from printables.records.result_row import GAME_ID
from printables.records.results import COLUMNS, GROUP, MARK
from printables.text import caseless

Existing = Callable[[str], bytes | None]  # All that is stored under a name already, if anything.


class _Kind(NamedTuple):
    start: bytes  # How a new file of this kind begins.
    name: str
    replaces: Callable[[bytes, bytes], bool]  # Given the old file and the new.


def _is_pdf(old: bytes, new: bytes) -> bool:
    return old.startswith(b"%PDF-")


def _is_page(old: bytes, new: bytes) -> bool:
    from printables.web.seal import is_untouched_page

    return is_untouched_page(old)


def _is_blank_results(old: bytes, new: bytes) -> bool:

    return listing(old).blank


def _is_standings(old: bytes, new: bytes) -> bool:

    return is_untouched_standings(old, new)


_KINDS = (
    _Kind(b"%PDF-", "a PDF", _is_pdf),
    _Kind(b"<!doctype html>", "a game page as printables wrote it", _is_page),
    _Kind(codecs.BOM_UTF8 + b"game,", "a blank results file", _is_blank_results),
    _Kind(codecs.BOM_UTF8 + b"rank,", "standings as printables wrote them", _is_standings),
)


def nothing_there(name: str) -> None:
    """Say that no file exists, for a front that replaces none."""


def is_empty(data: bytes) -> bool:
    return not data.removeprefix(codecs.BOM_UTF8).strip()


def safe_to_write(files: Mapping[str, bytes], existing: Existing) -> Mapping[str, bytes]:
    """The same files, if each replaces only nothing, itself, or untouched output of its kind."""
    for name, new in files.items():
        old = existing(name) or b""
        if is_empty(old) or old == new:
            continue
        kind = next((each for each in _KINDS if new.startswith(each.start)), None)
        if not kind or not kind.replaces(old, new):
            what = f"is not {kind.name}" if kind else "is there already"
            raise OutputError(
                f"{name} {what}, and what it holds would be lost. Nothing was written.",
                Advice(
                    " Choose another name with ",
                    Option("output"),
                    ", or delete the file if nobody needs it.",
                ),
            )
    return files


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
    games: list[tuple[Seats, str]]  # Each with its group.
    blank: bool  # Every cell is one that we would have written.
    marks: set[str]  # Of the tournaments that it was printed for.


def seats(game: str, board: Board | None, first: str, second: str) -> Seats:
    return Seats(game.upper(), board, caseless(first), caseless(second))


def listing(data: bytes) -> Listing:
    """The games in a results file, wherever its header is and whatever else it holds."""
    games: list[tuple[Seats, str]] = []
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
            game = seats(cells["game"], _board(cells["size"]), cells["first"], cells["second"])
            games.append((game, cells[GROUP]))
            marks.add(cells[MARK].upper())
            blank &= _filled(row) <= {columns.get(title) for title in _SEATING}
            blank &= _as_drawn(game, cells["round"])
    return Listing(games, blank and bool(games) and _pairs_stay_together(games), marks - {""})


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


def _as_drawn(game: Seats, round: str) -> bool:
    id = GAME_ID.fullmatch(game.game)
    if not (id and game.board and game.first):
        return False
    return id["round"] == round and bool(id["table"]) == bool(game.second)


def _pairs_stay_together(games: list[tuple[Seats, str]]) -> bool:
    """Whether each game is listed once, and each table's games have the same two players."""
    tables = [(game.game.rpartition("-")[0], game, group) for game, group in games]
    pairs = {(table, frozenset((game.first, game.second)), group) for table, game, group in tables}
    once = len({game.game for game, _ in games}) == len(games)
    return once and len(pairs) == len({table for table, _, _ in tables})
