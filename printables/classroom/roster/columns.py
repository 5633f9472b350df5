"""Finds the header of a roster, and the columns that hold its names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from printables.classroom.roster.vocabulary import NAME_KINDS, TITLE_WORD, Kind, kind_of
from printables.errors import InputError
from printables.formats.tables import HEADER_WITHIN, Row, Table, heading
from printables.notes import Option
from printables.text import fold, quote

_SAMPLE = 200
_LISTED = 40


@dataclass
class Columns:
    header: Row | None
    start: int  # The index of the first row that may be a pupil.
    names: list[int] = field(default_factory=list)  # One whole name, or given and then family.
    role: int | None = None
    id: int | None = None

    @property
    def titles(self) -> list[str]:
        return self.header.cells if self.header else []

    def title(self, column: int) -> str:
        title = self.header.cell(column) if self.header else ""
        return quote(title) if title else f"column {column + 1}"

    def of_kind(self, *kinds: Kind) -> list[int]:
        """The best-ranked columns of these kinds."""
        found = [kind_of(cell) for cell in self.titles]
        best = min((rank for kind, rank in found if kind in kinds), default=0)
        return [n for n, (kind, rank) in enumerate(found) if kind in kinds and rank == best]

    def called(self, wanted: str) -> int | None:
        """The column with this title, number or letter."""
        titles = [heading(cell) for cell in self.titles]
        if heading(wanted) and heading(wanted) in titles:
            return titles.index(heading(wanted))
        if re.fullmatch("[1-9][0-9]{0,3}", wanted.strip()):
            return int(wanted) - 1
        if re.fullmatch("[A-Za-z]", wanted.strip()):
            return ord(wanted.strip().upper()) - ord("A")
        return None


def find_header(table: Table, named: Sequence[str] = ()) -> Columns:
    """The row that says most about names, or else one that is plainly a header."""
    top = table.rows[:HEADER_WITHIN]
    wanted = {heading(title) for title in named} - {""}

    def evidence(index: int) -> tuple[int, int, int, int]:
        cells = _filled(top[index])
        kinds = [kind for kind, _ in map(kind_of, cells) if kind]
        names = sum(kind in NAME_KINDS for kind in kinds)
        asked = sum(heading(cell) in wanted for cell in cells if not cell.strip().isdigit())
        # In "Name:,Mrs Lee" above the table, the label is part of a title.
        labelled = cells[0].rstrip().endswith(":") and len(cells) == 2
        return min(names + asked, 2) * (not labelled), len(kinds), len(cells), -index

    index = max(range(len(top)), key=evidence)
    if not evidence(index)[0]:
        index = _after_titles(table)
        if not _is_header(table.rows[index : index + _SAMPLE]):
            return Columns(None, index)
    columns = Columns(top[index], index + 1)
    columns.role = next(iter(columns.of_kind("role")), None)
    columns.id = next(iter(columns.of_kind("id")), None)
    return columns


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell.strip()]


def _after_titles(table: Table) -> int:
    """How many rows at the top of a plain list are its title."""
    rows = table.rows
    rest = rows[3:_SAMPLE] or rows[-1:]
    numbered = any(re.search(r"\d", " ".join(row.cells)) for row in rest)
    wide = not table.prose_commas and all(len(_filled(row)) > 1 for row in rest)
    for index, row in enumerate(rows[: min(5, len(rows) - 1)]):
        text = fold(" ".join(row.cells)).strip()
        worded = TITLE_WORD.search(text) or text.endswith(":")
        dated = not numbered and re.search(r"\d[^)]", text)  # But not "Sam 2".
        if len(_filled(row)) > 1 or "@" in text or not (worded or dated or wide):
            return index
    return min(5, len(rows) - 1)


def _is_header(rows: Sequence[Row]) -> bool:
    """Whether the first row holds a known title, or words above a column of numbers."""
    first, *rest = rows
    if any(kind_of(cell)[0] for cell in first.cells):
        return True
    return bool(rest) and any(
        is_wordy(cell) and all(row.cell(n) and not is_wordy(row.cell(n)) for row in rest)
        for n, cell in enumerate(first.cells[:_LISTED])
        if len(_filled(first)) > 1
    )


def is_wordy(text: str) -> bool:
    return bool(re.search(r"[^\W\d_]", text)) and not re.search(r"[\d@]", text)


def _holds_names(rows: Sequence[Row], column: int) -> bool:
    """Capitalised words. User names, addresses, marks and most passwords are not."""
    cells = [text for row in rows if (text := row.cell(column))]
    named = sum(is_wordy(text) and not text.islower() and len(text) > 1 for text in cells)
    return named > 0.6 * len(cells)


def choose_names(table: Table, columns: Columns, named: Sequence[str]) -> list[int]:
    rows = table.rows[columns.start : columns.start + _SAMPLE]
    width = max((len(row.cells) for row in rows), default=0)
    used = [n for n in range(min(width, 1000)) if any(row.cell(n) for row in rows)]
    if named:
        return [column_called(columns, title, Option("name-column"), rows) for title in named]
    if columns.header:
        names = _by_titles(columns, rows)
    else:
        names = used if len(used) == 1 else [n for n in used if _holds_names(rows, n)]
        if len(names) == 2 and table.prose_commas and used == [0, 1]:
            return [1, 0]  # A typed list of "Family, Given".
        names = names if len(names) == 1 else []
    if not names:
        raise InputError(
            "it is not clear which column holds the names. "
            f"The columns are {_listed(columns, rows)}. "
            "Choose one with ",
            Option("name-column"),
            ", by its title or number. For given and family names in "
            "two columns, use it twice, given name first.",
        )
    return names


def column_called(columns: Columns, title: str, option: Option, rows: Sequence[Row]) -> int:
    column = columns.called(title)
    if column is None or not any(row.cell(column) for row in rows):
        fault = "there is no column" if column is None else "there is nothing in column"
        raise InputError(
            f"{fault} {quote(title)}. The columns are {_listed(columns, rows[:_SAMPLE])}. Give ",
            option,
            " one of those titles or numbers.",
        )
    return column


def _fullest(columns: Columns, rows: Sequence[Row], *kinds: Kind) -> list[int]:
    """Of columns that might serve alike, the fullest: few pupils have a preferred name."""
    merit = {
        n: (sum(bool(row.cell(n)) for row in rows), -kinds.index(kind), -rank)
        for n, (kind, rank) in enumerate(map(kind_of, columns.titles))
        if kind in kinds
    }
    best = max(merit.values(), default=None)
    return [n for n in merit if merit[n] == best]


def _by_titles(columns: Columns, rows: Sequence[Row]) -> list[int]:
    given, family = _fullest(columns, rows, "given"), _fullest(columns, rows, "family")
    if given:
        family = _fullest(columns, rows, "family", "name")
    elif family:
        given = _fullest(columns, rows, "name", "nombre")
    if len(given) == len(family) == 1:
        for whole, part in ((given[0], family[0]), (family[0], given[0])):
            if _holds_both(rows, whole, part):
                return [whole]
        others = (n for n in columns.of_kind("whole", "name") if n not in given + family)
        if any(_holds_names(rows, n) and not _holds_both(rows, n, given[0]) for n in others):
            return []  # Two people are named on each row, such as a pupil and a parent.
        return [*given, *family, *columns.of_kind("second family")[:1]]
    whole_names = columns.of_kind("whole", "name", "nombre") or (given if not family else [])
    if len(whole_names) > 1:
        whole_names = [n for n in whole_names if _holds_names(rows, n)]
    if len(whole_names) != 1:
        return []
    cells = [text for row in rows if (text := row.cell(whole_names[0]))]
    beside = whole_names[0] + 1
    merged = (
        columns.header and beside < len(columns.header.cells) and not columns.header.cell(beside)
    )
    if (
        merged
        and _holds_names(rows, beside)
        and 2 * sum(" " in text for text in cells) < len(cells)
    ):
        return []  # One title over two columns does not say which of them is the surname.
    codes = sum(bool(re.fullmatch(r"\S+@\S+|[\W\d]+", text)) for text in cells)
    return whole_names if 2 * codes <= len(cells) else []


def _holds_both(rows: Sequence[Row], whole: int, part: int) -> bool:
    """Whether a column called Name already has the other column's name in it."""
    pairs = [(row.cell(whole), row.cell(part)) for row in rows if row.cell(part)]
    inside = sum(
        f" {piece} " in f" {name.replace(',', ' ')} " and piece != name for name, piece in pairs
    )
    return inside > 0.6 * len(pairs)


def _listed(columns: Columns, rows: Sequence[Row]) -> str:
    """With no header, only a column of names gets an example: the others may be passwords."""
    width = max(len(row.cells) for row in ([columns.header] if columns.header else rows))
    parts = []
    for n in range(min(width, _LISTED)):
        if columns.header and columns.header.cell(n):
            parts.append(f"{n + 1} {columns.title(n)}")
        elif rows and is_wordy(rows[0].cell(n)) and _holds_names(rows, n):
            parts.append(f"{n + 1} (starting {quote(rows[0].cell(n))})")
        else:
            parts.append(f"{n + 1} (no title)")
    return ", ".join(parts)
