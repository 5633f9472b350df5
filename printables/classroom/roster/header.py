"""Finds a table's header, and what its titles say that each column holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import pairwise

from printables.classroom.roster.vocabulary import (
    ADULT_NAME,
    AMBIGUOUS,
    BULLET,
    NAME_KINDS,
    TITLE_WORD,
    TitleKind,
    kind_of,
    kinds_of,
)
from printables.formats.entries import split_note
from printables.formats.tables import (
    HEADER_WITHIN,
    Row,
    Table,
    heading,
    is_error,
)
from printables.text import fold, quote

SAMPLE = 200  # Rows enough to judge a column by.
LISTED = 40  # Columns enough to look at.
_SORTED_WITHIN = 20_001  # A sort can put the header below every pupil.


@dataclass
class Columns:
    """A table's header, and the columns that have been chosen for each purpose."""

    header: Row | None
    start: int  # The index of the first row below the header, or below the titles.
    names: list[int] = field(default_factory=list)  # One whole name, or given and then family.
    one_name: bool = False  # Whether those are a typed "Family, Given", split at its comma.
    role: int | None = None
    id: int | None = None  # Orders namesakes, so earlier results rely on the choice.
    code: int | None = None  # The best ID column.
    group: int | None = None
    preferred: list[int] = field(default_factory=list)
    planned: dict[int, date] = field(default_factory=dict)  # Leavers' dates are before these.

    @cached_property
    def kinds(self) -> list[tuple[TitleKind | None, int]]:
        return kinds_of(self.titles)

    @cached_property
    def statuses(self) -> list[int]:
        return self.of_kind("status", "active", "left")

    @cached_property
    def logins(self) -> list[int]:
        return self.of_kind("email") + self.of_kind("login")

    @cached_property
    def name_titles(self) -> list[str]:
        return list(map(self.header.cell, self.names)) if self.header else []

    @property
    def titles(self) -> list[str]:
        return self.header.cells if self.header else []

    def title(self, column: int) -> str:
        title = self.header.cell(column) if self.header else ""
        return quote(title) if title else f"column {column + 1}"

    def of_kind(self, *kinds: TitleKind) -> list[int]:
        """The best-ranked columns of these kinds."""
        found = self.kinds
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


def with_header(table: Table, named: Sequence[str]) -> tuple[Table, Columns]:
    """The table and its header, after undoing what reading as CSV does to a typed list."""
    if not table.sheet:
        table = table._replace(rows=list(map(_with_whole_brackets, table.rows)))
    first = table.rows[0]
    one_line = len(table.rows) == 1 and len(first.cells) > 2
    if one_line and all(_is_name(cell) and not kind_of(cell)[0] for cell in filled(first)):
        *cells, last = filled(first) or [""]
        cells += filter(None, re.split(r"(?:^| )(?:and|&) ", last))
        table = Table(table.sheet, [Row(first.number, [cell]) for cell in cells])
    columns = find_header(table, named)
    one_column = table.prose_commas and len(columns.titles) == 1
    if one_column or (not columns.header and not any(named) and _is_ragged(table)):
        table = Table(table.sheet, list(map(_rejoined, table.rows)))
        columns = find_header(table, named)
    return table, columns


def _with_whole_brackets(row: Row) -> Row:
    """The row with any cells joined that were split at a comma inside brackets."""
    if not re.search(r"[(\[][^\0)\]]{0,200}\0", "\0".join(row.cells)):
        return row
    cells: list[str] = []
    opened = None
    for cell in row.cells:
        cells.append(cell)
        if opened is not None and re.match(r"[^(\[]*[)\]]", cell):
            cells[opened:], opened = [", ".join(cells[opened:])], None
        if max(map(cell.rfind, "([")) > max(map(cell.rfind, ")]")):
            opened = len(cells) - 1
    return row._replace(cells=cells)


def _is_name(cell: str) -> bool:
    return is_wordy(split_note(BULLET.sub("", cell[:1000])).entry)


def _is_ragged(table: Table) -> bool:
    """Whether a text's separator parts no columns, as only some lines have it."""
    widths = [len(row.cells) for row in table.rows]
    few = 2 * widths.count(1) > len(widths)
    return not table.sheet and len(set(widths)) > 1 and (table.prose_commas or few)


def _rejoined(row: Row) -> Row:
    """The row as one cell, if it starts with a name and was split at a comma."""
    split = len(row.cells) > 1 and _is_name(row.cells[0])
    return row._replace(cells=[", ".join(row.cells)]) if split else row


def find_header(table: Table, named: Sequence[str] = ()) -> Columns:
    """Finds the header: the row that says most about names, or else one that is plainly titles."""
    top = table.rows[:_SORTED_WITHIN]
    wanted = {heading(title) for title in named} - {""}

    def evidence(index: int) -> tuple[int, int, int, int]:
        cells = filled(top[index])
        kinds = known_titles(top[index])
        names = sum(kind in NAME_KINDS for kind in kinds)
        asked = sum(heading(cell) in wanted for cell in cells if not cell.strip().isdigit())
        # In "Name:,Mrs Lee" above the table, the label is part of a title.
        labelled = cells[0].rstrip().endswith(":") and len(cells) == 2
        return min(names + asked, 2) * (not labelled), len(kinds), len(cells), -index

    index = max(range(len(top))[:HEADER_WITHIN], key=evidence)
    # The word "Student" in a pupil's row is weak evidence, which a header further down beats.
    naming, known, cells, _ = evidence(index)
    if not naming or known < min(2, cells):
        index = max(range(len(top)), key=evidence)
    # Of two tables the list is the first, even where the second has more titles that we know.
    for earlier in range(min(index - 2, HEADER_WITHIN)):
        naming, known, cells, _ = evidence(earlier)
        close = top[earlier + 2].number == top[earlier].number + 2
        parted = top[index].number - top[earlier].number > index - earlier
        if naming and known > 1 and close and parted and not is_title(top[earlier + 1]):
            index = earlier
            break
    if not evidence(index)[0]:
        index = _after_titles(table)
        if not _is_header(table.rows[index : index + SAMPLE]):
            return Columns(None, index)
    columns = Columns(top[index], index + 1)
    columns.role = next(iter(columns.of_kind("role")), None)
    columns.id = next(iter(columns.of_kind("id")), None)
    return columns


def filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell.strip()]


def known_titles(row: Row) -> list[TitleKind]:
    """The kinds of the titles in a row. One that is also a name counts only in good company."""
    cells = (cell for cell in row.cells[:1000] if cell and not cell.isdigit() and "@" not in cell)
    known = {cell: kind for cell in cells if (kind := kind_of(cell)[0])}
    if not known:
        return []
    if len(known) == 1 and heading(next(iter(known))) in AMBIGUOUS:
        return []
    return [known[cell] for cell in row.cells[:1000] if cell in known]


def is_title(row: Row) -> bool:
    """Whether a row is a label with its value, or a heading."""
    first = filled(row)[0].strip()
    labelled = first.endswith(":") or bool(kind_of(first)[0] and known_titles(row))
    return labelled or (len(filled(row)) == 1 and bool(TITLE_WORD.search(fold(first))))


def _after_titles(table: Table) -> int:
    """How many rows at the top of a plain list are its title."""
    rows = table.rows
    rest = rows[3:SAMPLE] or rows[-1:]
    entries = [split_note(" ".join(row.cells)[:1000]).entry for row in rest]
    numbered = any(re.search(r"\d", entry) for entry in entries)
    lone = [len(filled(row)) == 1 for row in rows[:SAMPLE]]
    wide = not table.prose_commas and not any(lone[3:] or lone[-1:]) and 2 * sum(lone) < len(lone)
    for index, row in enumerate(rows[: min(5, len(rows) - 1)]):
        text = fold(" ".join(row.cells)[:1000]).strip()
        name = split_note(text).entry.partition(", ")[0]
        # "Ann Lee (Year 5)" is a pupil, but "Owls (Year 5)" is unlike the whole names below it.
        like_rest = " " in name or not all(" " in e.partition(",")[0] for e in entries)
        gaps = [b.number > a.number + 1 for a, b in pairwise(rows[index : index + 3])]
        set_off = text.endswith(":") or gaps == [True, False]
        if like_rest and not set_off and not ADULT_NAME.match(name):
            text = name
        worded = TITLE_WORD.search(text) or text.endswith(":")
        dated = not numbered and re.search(r"\d[^)]", BULLET.sub("", text))  # But not "Sam 2".
        if (
            is_error(filled(row)[0])
            or len(filled(row)) > 1
            or "@" in text
            or not (worded or dated or wide)
        ):
            return index
    return min(5, len(rows) - 1)


def _is_header(rows: Sequence[Row]) -> bool:
    """Whether the first row holds a known title, or words above a column of numbers."""
    first, *rest = rows
    if known_titles(first):
        return True
    return bool(rest) and any(
        is_wordy(cell) and all(row.cell(n) and not is_wordy(row.cell(n)) for row in rest)
        for n, cell in enumerate(first.cells[:LISTED])
        if len(filled(first)) > 1
    )


def is_wordy(text: str) -> bool:
    """Whether the text has letters, and is no code or address."""
    return bool(re.search(r"[^\W\d_]", text)) and not re.search(r"[\d@]", text)
