"""Chooses the columns that hold the names, on evidence, or else asks."""

import re
from collections.abc import Sequence

from printables.classroom.roster.columns import LISTED, SAMPLE, Columns, is_wordy
from printables.classroom.roster.model import UnclearColumnError
from printables.classroom.roster.rows import value
from printables.classroom.roster.vocabulary import NAME_KINDS, Kind
from printables.errors import InputError
from printables.formats.tables import Row
from printables.notes import Option
from printables.text import fold, quote


def _holds_names(rows: Sequence[Row], column: int) -> bool:
    """Capitalised words. User names, addresses, marks and most passwords are not."""
    cells = [text for row in rows if (text := value(row, column))]
    named = sum(is_wordy(text) and not text.islower() and len(text) > 1 for text in cells)
    return named > 0.6 * len(cells)


def choose_names(
    body: Sequence[Row], columns: Columns, named: Sequence[str], prose_commas: bool
) -> None:
    rows = body[:SAMPLE]
    if named:
        names = [column_called(columns, title, Option("name-column"), rows) for title in named]
    elif columns.header:
        preferred = [
            n for n, (k, rank) in enumerate(columns.kinds) if k in NAME_KINDS and rank == 1
        ]
        official = Columns(columns.header, columns.start)
        official.kinds = [(None, 0) if n in preferred else k for n, k in enumerate(columns.kinds)]
        if names := _by_titles(official, rows):
            columns.preferred = preferred
        else:
            names = _by_titles(columns, rows)
    else:
        names = _by_cells(rows, prose_commas)
    columns.names = names
    if not names:
        error = UnclearColumnError(
            "it is not clear which column holds the names. "
            f"The columns are {_listed(columns, rows)}. "
            "Choose one with ",
            Option("name-column"),
            ", by its title or number. For given and family names in "
            "two columns, use it twice, given name first.",
        )
        error.columns = column_titles(columns, rows)
        raise error


def column_titles(columns: Columns, rows: Sequence[Row]) -> list[str]:
    header = columns.header or Row(0, [])
    width = max(len(row.cells) for row in (header, *rows[:SAMPLE]))
    return [header.cell(n) or f"Column {n + 1}" for n in range(width)]


def _by_cells(rows: Sequence[Row], prose_commas: bool) -> list[int]:
    width = max((len(row.cells) for row in rows), default=0)
    used = [n for n in range(min(width, 1000)) if any(row.cell(n) for row in rows)]
    if len(used) == 1:
        return used
    names = [n for n in used if _holds_names(rows, n) and any(value(row, n) for row in rows)]
    varied = [n for n in names if not _holds_groups(rows, n)]
    if len(varied) == 2 and (pair := _by_capitals(rows, *varied)):
        return pair
    if len(names) == 2 and prose_commas and used == [0, 1]:
        # A typed list of "Family, Given", unless it is one of "Whole name, Group".
        whole = 2 * sum(" " in row.cell(0) for row in rows) > len(rows)
        return [] if whole and 1 not in varied else [1, 0]
    return names if len(names) == len(varied) == 1 else []


def _holds_groups(rows: Sequence[Row], column: int) -> bool:
    """A few values, repeated."""
    cells = [text for row in rows if (text := value(row, column))]
    return len(cells) > 2 and 3 * len(set(cells)) <= 2 * len(cells)


def _by_capitals(rows: Sequence[Row], left: int, right: int) -> list[int]:
    """Given and family, where capitals mark the surname. Initials and codes are too short."""
    for given, family in ((left, right), (right, left)):
        pairs = [(row.cell(given), row.cell(family)) for row in rows]
        marked = sum(b.isupper() and not a.isupper() for a, b in pairs)
        likely = sum(len(b) > 3 and " " not in a for a, b in pairs)
        if marked > 0.8 * len(pairs) and likely >= 0.5 * len(pairs):
            return [given, family]
    return []


def _holds_logins(rows: Sequence[Row], column: int, given: int) -> bool:
    """Single words made from the given name, such as "QuastIlk"."""
    pairs = [(fold(row.cell(column)), fold(row.cell(given))) for row in rows if row.cell(given)]
    made = sum(" " not in a and len(b) > 2 and b[:3] in a and a != b for a, b in pairs)
    return made > 0.6 * len(pairs)


def column_called(columns: Columns, title: str, option: Option, rows: Sequence[Row]) -> int:
    column = columns.called(title)
    if column is None or not any(row.cell(column) for row in rows):
        fault = "there is no column" if column is None else "there is nothing in column"
        raise InputError(
            f"{fault} {quote(title)}. The columns are {_listed(columns, rows[:SAMPLE])}. Give ",
            option,
            " one of those titles or numbers.",
        )
    return column


def _fullest(columns: Columns, rows: Sequence[Row], *kinds: Kind) -> list[int]:
    """Of columns that might serve alike, the fullest: few pupils have a preferred name."""
    merit = {
        n: (sum(bool(row.cell(n)) for row in rows), -kinds.index(kind), -rank)
        for n, (kind, rank) in enumerate(columns.kinds)
        if kind in kinds
    }
    best = max(merit.values(), default=None)
    return [n for n in merit if merit[n] == best]


def _by_titles(columns: Columns, rows: Sequence[Row]) -> list[int]:
    given, family = _fullest(columns, rows, "given"), _fullest(columns, rows, "family")
    if given:
        either = _fullest(columns, rows, "family", "name")
        family = [
            n for n in either if n in family or not _holds_logins(rows, n, given[0])
        ] or family
        if either and not family:
            return []
    elif family:
        given = _fullest(columns, rows, "name", "nombre")
    if len(given) == len(family) == 1:
        for whole, part in ((given[0], family[0]), (family[0], given[0])):
            if _holds_both(rows, whole, part):
                return [whole]
        others = (n for n in columns.of_kind("whole", "name") if n not in given + family)
        others = (n for n in others if not _holds_logins(rows, n, given[0]))
        if any(_holds_names(rows, n) and not _holds_both(rows, n, given[0]) for n in others):
            return []  # Two people are named on each row, such as a pupil and a parent.
        return [
            *given,
            *columns.of_kind("particle")[:1],
            *family,
            *columns.of_kind("second family")[:1],
        ]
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
        # One title over two columns does not say which of them is the surname.
        return _by_capitals(rows, whole_names[0], beside)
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
    for n in range(min(width, LISTED)):
        if columns.header and columns.header.cell(n):
            parts.append(f"{n + 1} {columns.title(n)}")
        elif rows and is_wordy(rows[0].cell(n)) and _holds_names(rows, n):
            parts.append(f"{n + 1} (starting {quote(rows[0].cell(n))})")
        else:
            parts.append(f"{n + 1} (no title)")
    return ", ".join(parts)
