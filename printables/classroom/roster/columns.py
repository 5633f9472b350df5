"""Chooses the columns that hold the names, groups and IDs, on evidence, or else asks."""

import re
from collections.abc import Sequence

from printables.classroom.roster import vocabulary
from printables.classroom.roster.header import LISTED, SAMPLE, Columns, is_wordy
from printables.classroom.roster.rows import value
from printables.classroom.roster.vocabulary import NAME_KINDS, TitleKind
from printables.errors import InputError
from printables.formats.entries import split_note
from printables.formats.tables import (
    Row,
    heading,
)
from printables.notes import Advice, Message, Option
from printables.text import fold, quote


class UnclearColumnError(InputError):
    """The user must say which of these columns is meant."""

    columns: list[str]


def choose_columns(
    body: Sequence[Row], columns: Columns, named: Sequence[str], group_by: str | None, typed: bool
) -> list[str]:
    """Fills in ``columns``, and returns a note for each unused one that may hold names.

    Columns that the user has ``named`` are never questioned. A ``typed`` list has prose commas.
    """
    rows, unused = body[:SAMPLE], []
    if named:
        columns.names = [_called(columns, title, Option("name-column"), rows) for title in named]
    else:
        columns.names = _by_header(columns, rows) if columns.header else _by_cells(rows, typed)
        columns.one_name = typed and not columns.header and columns.names == [1, 0]
        if not columns.names:
            raise _question(columns, rows, "it is not clear which column holds the names")
    if group_by:
        columns.group = _called(columns, group_by, Option("group-by"), body)
    if not named:
        few = rows[:: len(rows) // 40 + 1]
        unused = _unused_names(columns, few)
        if doubt := _repeated_word(columns, few) or _half_names(columns, few, unused):
            raise _question(columns, rows, doubt)
    columns.code = _best_id(columns, rows)
    advice = Advice(" Choose it with ", Option("name-column"), ".")
    return [
        Message(f"{columns.title(n)} is not printed, though it may hold names.", advice)
        for n in unused
    ]


def _question(columns: Columns, rows: Sequence[Row], doubt: str) -> UnclearColumnError:
    error = UnclearColumnError(
        f"{doubt}. The columns are {_listed(columns, rows)}.",
        Advice(
            " Choose one with ",
            Option("name-column"),
            ", by its title or number. For given and family names in "
            "two columns, use it twice, given name first.",
        ),
    )
    error.columns = column_titles(columns, rows)
    return error


def _unused_names(columns: Columns, rows: Sequence[Row]) -> list[int]:
    """The other columns that may hold more of the pupils' own names."""
    used = [*columns.names, *columns.preferred, columns.group]

    def may_be_names(n: int, kind: TitleKind | None) -> bool:
        if kind == "nickname":
            return any(row.cell(n) for row in rows)
        if kind not in (None, *NAME_KINDS) or not _holds_names(rows, n):
            return False
        if not kind and vocabulary.NOT_THE_PUPIL.search(heading(columns.titles[n])):
            return False
        if _holds_groups(rows, n) and not _titled_as_name(columns, n):
            return False
        new = sum(bool(_words(row, [n]) - _words(row, columns.names)) for row in rows)
        return 2 * new > len(rows) and not _holds_logins(rows, n, columns.names[0])

    kinds = enumerate(columns.kinds[:LISTED])
    return [n for n, (kind, _) in kinds if n not in used and may_be_names(n, kind)]


def _titled_as_name(columns: Columns, column: int) -> bool:
    """Whether a title speaks of names, or is empty because the names' title spans it."""
    title = columns.titles[column]
    if not title.strip():
        return column - 1 in columns.names
    known = any(vocabulary.kind_of(piece)[0] in NAME_KINDS for piece in title.split("/"))
    return known or bool(vocabulary.NAME_PIECE.search(heading(title)))


def _words(row: Row, columns: Sequence[int]) -> set[str]:
    text = " ".join(split_note(value(row, n)[:1000]).entry for n in columns)
    return set(fold(text).replace(",", " ").split())


def _repeated_word(columns: Columns, rows: Sequence[Row]) -> str:
    """A doubt, if joining the columns often repeats a word, as a father's name and a child's do."""
    given, *family = columns.names
    repeats = [row for row in rows if family and _words(row, [given]) & _words(row, family)]
    if len(repeats) < len(rows):  # "Ali Ali" is a name.
        repeats = [row for row in repeats if len(_words(row, columns.names)) > 1]
    if len(repeats) < 2 or 3 * len(repeats) <= len(rows):
        return ""
    titles = " and ".join(map(columns.title, columns.names))
    example = " ".join(filter(None, map(repeats[0].cell, columns.names)))
    return f"joining {titles} gives names that repeat a word, such as {quote(example)}"


def _half_names(columns: Columns, rows: Sequence[Row], unused: Sequence[int]) -> str:
    """A doubt, if the names are single words while another column seems to hold the rest."""
    rest = [n for n in unused if columns.kinds[n][0] != "nickname" and _titled_as_name(columns, n)]
    # If everybody prefers another name, those are given names, and the first are surnames.
    first = columns.names[0]
    rest += (
        n for n in columns.preferred if all(r.cell(n) not in ("", r.cell(first)) for r in rows)
    )
    # Chinese, Japanese and Korean names are whole without a space.
    names = (" ".join(map(row.cell, columns.names)).strip() for row in rows)
    whole = sum(bool(re.search("[ ,]|[\u3040-\ud7a3]{2}", name)) for name in names)
    if not rest or 2 * whole >= len(rows):
        return ""
    return (
        f"the names in {columns.title(columns.names[0])} are single words, and "
        f"{columns.title(rest[0])} may hold the rest of them"
    )


def _by_header(columns: Columns, rows: Sequence[Row]) -> list[int]:
    """The columns of registered names, or failing those, of preferred names."""
    preferred = [n for n, (k, rank) in enumerate(columns.kinds) if k in NAME_KINDS and rank == 1]
    official = Columns(columns.header, columns.start)
    official.kinds = [(None, 0) if n in preferred else k for n, k in enumerate(columns.kinds)]
    if names := _by_titles(official, rows):
        columns.preferred = preferred
    return names or _by_titles(columns, rows)


def _texts(rows: Sequence[Row], column: int) -> list[str]:
    """A column's values, without notes, or the numbers or bullets that start a list's lines."""
    cells = [split_note(text[:1000]).entry for row in rows if (text := value(row, column))]
    if column or _holds_groups(rows, column):
        return cells
    return [vocabulary.BULLET.sub("", text) for text in cells]


def _holds_names(rows: Sequence[Row], column: int) -> bool:
    """Whether a column is mostly capitalised words, unlike logins, marks and most passwords."""
    cells = _texts(rows, column)
    named = sum(is_wordy(text) and not text.islower() and len(text) > 1 for text in cells)
    return named > 0.6 * len(cells)


def column_titles(columns: Columns, rows: Sequence[Row]) -> list[str]:
    """A title for every column, to choose from."""
    header = columns.header or Row(0, [])
    width = max(len(row.cells) for row in (header, *rows[:SAMPLE]))
    return [header.cell(n) or f"Column {n + 1}" for n in range(width)]


def _by_cells(rows: Sequence[Row], typed: bool) -> list[int]:
    """The name columns of a table with no header."""
    width = max((len(row.cells) for row in rows), default=0)
    used = [n for n in range(min(width, 1000)) if any(row.cell(n) for row in rows)]
    if len(used) == 1:
        return used
    names = [n for n in used if _holds_names(rows, n) and any(value(row, n) for row in rows)]
    varied = [n for n in names if not _holds_groups(rows, n)]
    if len(varied) == 2 and (pair := _by_capitals(rows, *varied)):
        return pair
    if len(names) == 2 and typed and used == [0, 1]:
        # A typed list of "Family, Given", unless it is one of "Whole name, Group".
        whole = 2 * sum(" " in text for text in _texts(rows, 0)) > len(rows)
        return [] if whole and 1 not in varied else [1, 0]
    return names if len(names) == len(varied) == 1 else []


def _holds_groups(rows: Sequence[Row], column: int) -> bool:
    """Whether a column is a few values, repeated."""
    cells = [text for row in rows if (text := value(row, column))]
    return len(cells) > 2 and 3 * len(set(cells)) <= 2 * len(cells)


def _by_capitals(rows: Sequence[Row], left: int, right: int) -> list[int]:
    """The given and family columns, if capitals mark a surname that is too long for a code."""
    for given, family in ((left, right), (right, left)):
        pairs = [(row.cell(given), row.cell(family)) for row in rows]
        marked = sum(b.isupper() and not a.isupper() for a, b in pairs)
        likely = sum(len(b) > 3 and " " not in a for a, b in pairs)
        if marked > 0.8 * len(pairs) and likely >= 0.5 * len(pairs):
            return [given, family]
    return []


def _holds_logins(rows: Sequence[Row], column: int, given: int) -> bool:
    """Whether a column is single words made from the given name, such as "QuastIlk"."""
    pairs = [(fold(row.cell(column)), fold(row.cell(given))) for row in rows if row.cell(given)]
    made = sum(" " not in a and len(b) > 2 and b[:3] in a and a != b for a, b in pairs)
    return made > 0.6 * len(pairs)


def _called(columns: Columns, title: str, option: Option, rows: Sequence[Row]) -> int:
    """The column that the user named."""
    column = columns.called(title)
    if column is None or not any(row.cell(column) for row in rows):
        fault = "there is no column" if column is None else "there is nothing in column"
        raise InputError(
            f"{fault} {quote(title)}. The columns are {_listed(columns, rows[:SAMPLE])}.",
            Advice(" Give ", option, " one of those titles or numbers."),
        )
    return column


def _fullest(columns: Columns, rows: Sequence[Row], *kinds: TitleKind) -> list[int]:
    """The fullest columns of these kinds, as few pupils have a preferred name."""
    merit = {
        n: (sum(bool(row.cell(n)) for row in rows), -kinds.index(kind), -rank)
        for n, (kind, rank) in enumerate(columns.kinds)
        if kind in kinds
    }
    best = max(merit.values(), default=None)
    return [n for n in merit if merit[n] == best]


def _by_titles(columns: Columns, rows: Sequence[Row]) -> list[int]:
    """The name columns that the titles point to, or none if they are unclear."""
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
    beside = whole_names[0] + 1  # One title may span two columns.
    spanned = beside < len(columns.titles) and not columns.titles[beside].strip()
    if spanned and _holds_names(rows, beside) and (pair := _by_capitals(rows, beside - 1, beside)):
        return pair if 2 * sum(" " in text for text in cells) < len(cells) else whole_names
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
    """The columns in words. Only names are given as examples, as others may be passwords."""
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


def _best_id(columns: Columns, rows: Sequence[Row]) -> int | None:
    """The fullest ID column, and then one whose title says whose it is, but not row numbers."""

    def counts_rows(n: int) -> bool:
        return heading(columns.titles[n]) == "number" and all(len(row.cell(n)) < 3 for row in rows)

    found = [n for n, (kind, _) in enumerate(columns.kinds) if kind in ("id", "code")]
    merit = {
        n: (sum(bool(value(row, n)) for row in rows), is_personal(columns, n))
        for n in found
        if not counts_rows(n)
    }
    return max(merit, key=merit.__getitem__, default=None)


def is_personal(columns: Columns, column: int | None) -> bool:
    """Whether an ID column's title says that it identifies a person."""
    return column is not None and heading(columns.titles[column]) not in vocabulary.BARE_IDS
