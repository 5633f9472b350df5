"""The results file: a row for each board, which the teacher fills in."""

import re
from collections.abc import Iterator, Mapping, Sequence

from printables.errors import InputError
from printables.formats.code_pages import decode
from printables.formats.file import File
from printables.formats.tables import Row, Table, heading, is_long_text, read_tables, to_csv
from printables.game import Score
from printables.records.record import Record
from printables.records.result_row import GAME_ID, Header, ResultRow
from printables.text import caseless, quote

COLUMNS = ("game", "round", "size", "first", "second", "first_score", "second_score", "moves")
GROUP = "group"  # A further column, in the files of a class set made with --group-by.
MARK = "tournament"  # Another, in a tournament's files.

_NEEDED = ("first", "second", "first_score", "second_score")
_KNOWN = {heading(column): column for column in (*COLUMNS, GROUP, MARK)}


def read_results_file(file: File) -> Iterator[Record]:
    # A long text that has no header anywhere is refused from its first rows.
    headless = is_long_text(file) and "score" not in decode(file, any_script=True).text.lower()
    return read_results(read_tables(file, first=1 if headless else None), file.name)


def read_results(tables: Sequence[Table], source: str) -> Iterator[Record]:
    """Yield a record for each game. The first one's notes name everything that was left out."""
    records: list[Record] = []
    notes: list[str] = []
    tables = [table for table in tables if table.rows]
    headers = [find_headers(table, source) for table in tables]
    if not any(headers):
        raise InputError(
            f"{source} is not a results file: no row names the columns {', '.join(_NEEDED)}. "
            "Give the -results.csv file that batch wrote, with its first row as it was."
        )
    for table, found in zip(tables, headers, strict=True):
        where = f"{source} [{table.sheet}]" if len(tables) > 1 else source
        notes += table.notes
        if found:
            games, left_out = _read_sheet(table, found, where)
            records += games
            prefix = f"Sheet {quote(table.sheet)}: " if len(tables) > 1 else ""
            notes += (prefix + text for text in left_out)
        elif any(map(_looks_like_a_game, table.rows)):
            fault = (
                f"This sheet seems to hold games, but no row names the columns {', '.join(_NEEDED)}"
                ". Copy the header row from the other sheet."
            )
            records.append(Record(where).with_fault("", fault))
        else:
            notes.append(f"Left out the sheet {quote(table.sheet)}, which has no results.")
    if not records:
        reasons = "".join(f" {text}" for text in notes[:3])
        raise InputError(f"{source}: there are no games under the header.{reasons} Add the games.")
    records[0].notes[:0] = notes
    return iter(records)


def find_headers(table: Table, source: str) -> dict[int, Header]:
    """The table's headers, by row number.

    A sort can move the header anywhere, and pasted weeks each bring their own.
    """
    headers = {}
    for row in table.rows:
        if "score" not in "".join(row.cells).lower():
            continue
        titles = [_KNOWN.get(heading(cell)) for cell in row.cells]
        if all(column in titles for column in _NEEDED):
            columns = {title: index for index, title in enumerate(titles) if title}
            if twice := next((title for title in columns if titles.count(title) > 1), None):
                raise InputError(
                    f"{source}, row {row.number}: two columns are called {twice}. Rename one."
                )
            headers[row.number] = Header(row, columns)
    return headers


def _looks_like_a_game(row: Row) -> bool:
    return any(GAME_ID.fullmatch(cell.strip()) for cell in row.cells) or (
        sum(cell.strip().isdecimal() for cell in row.cells) >= 2
        and any(re.fullmatch(r"\d+ ?[x×] ?\d+", cell.strip()) for cell in row.cells)
    )


def _read_sheet(
    table: Table, headers: dict[int, Header], where: str
) -> tuple[list[Record], list[str]]:
    header = next(iter(headers.values()))
    entries = []
    for row in table.rows:
        header = headers.get(row.number, header)
        if row.number not in headers:
            entries.append(ResultRow(row, header))
    in_games = {caseless(name) for each in entries if each.is_a_pairing for name in each.names}
    labelled = any(each.is_labelled for each in entries if each.is_a_pairing)
    records, notes = [], []
    unread: dict[str, None] = {}
    hidden = 0
    for entry in entries:
        if why := entry.why_no_game(in_games, labelled):
            words = quote(" ".join(filter(None, map(str.strip, entry.row.cells))))
            notes.append(f"Left out row {entry.row.number}, {words}: {why}.")
        else:
            records.append(entry.record(where))
            unread |= dict.fromkeys(entry.unread_columns)
            hidden += entry.row.hidden
    if unread:
        notes.append(f"Left out what is typed in {', '.join(unread)}: only the scores count.")
        if re.search(r"(?i)\b(?:third|fourth|shape)", " ".join(unread)):
            notes.append("A results file holds only games for two players on a rectangle.")
    if table.hidden:
        notes.append("It is hidden, and its games are counted. Delete it if they should not be.")
    elif hidden:
        notes.append(f"Hidden rows are counted too: {hidden:,}.")
    return records, notes


Place = tuple[str, str]  # A record's source and place.


def filled_in(tables: Sequence[Table], source: str, scores: Mapping[Place, Score]) -> bytes:
    """A copy of a results file with more scores in it.

    Every row and column is kept. A workbook's sheets of results follow one another.
    """
    tables = [table for table in tables if table.rows]
    rows: list[list[str]] = []
    for table in tables:
        if not (headers := find_headers(table, source)):
            continue
        where = f"{source} [{table.sheet}]" if len(tables) > 1 else source
        header, above = next(iter(headers.values())), len(rows)
        for row in table.rows:
            header = headers.get(row.number, header)
            # Writing puts back the apostrophe that keeps a cell from being a formula.
            cells = [row.cell(n) if cell[:1] == "'" else cell for n, cell in enumerate(row.cells)]
            if score := scores.get((where, f"row {row.number}")):
                cells += [""] * (len(header.row.cells) - len(cells))
                for title, boxes in zip(("first_score", "second_score"), score, strict=True):
                    cells[header.columns[title]] = str(boxes)
            rows += [[]] * (above + row.number - 1 - len(rows))
            rows.append(cells)
    return to_csv(rows)
