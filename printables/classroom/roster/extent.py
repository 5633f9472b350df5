"""Finds the rows of a table that belong to the list: not its titles, nor the tables round it."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from printables.classroom.roster import vocabulary
from printables.classroom.roster.header import SAMPLE, Columns, filled, is_title, known_titles
from printables.formats.tables import (
    Row,
    Table,
    heading,
    is_error,
)
from printables.text import fold, quote

TITLE = "a title above the list"
OTHER_TABLE = "part of another table"


class Extent(NamedTuple):
    """The rows of the list, and the rest."""

    rows: list[Row]
    outside: list[tuple[Row, str]]  # Each with the reason.
    notes: list[tuple[Row, str]]  # Each follows "Row 3".


def find_extent(table: Table, columns: Columns) -> Extent:
    """Sorts every row but the header into the list or out of it."""
    extent = Extent([], [], [])
    # Some exports leave a blank line after every row, which then parts nothing.
    step = min((b.number - a.number for a, b in pairwise(table.rows)), default=1)
    gaps = {b.number for a, b in pairwise(table.rows) if b.number - a.number > step}
    above = table.rows[: columns.start - bool(columns.header)]
    below = Extent([], [], [])
    _walk_down(table.rows[columns.start :], columns, gaps, below)
    if columns.header and above:
        _look_above(above, columns.header, below.rows, gaps, extent)
    else:
        extent.outside.extend((row, TITLE) for row in above)
    return Extent(extent.rows + below.rows, extent.outside + below.outside, extent.notes)


def _walk_down(rows: Sequence[Row], columns: Columns, gaps: set[int], extent: Extent) -> None:
    """Adds the rows below the header, until another table starts."""
    for index, row in enumerate(rows):
        if not (extent.rows and _starts_table(row, columns, gaps, rows[index - 1])):
            extent.rows.append(row)
            continue
        last, title = rows[index - 1], ""
        if extent.rows[-1] is last and _is_heading(last, extent.rows[-SAMPLE:-1], gaps):
            title = heading(filled(extent.rows.pop())[0])
            extent.outside.append((last, "a heading or a footer"))
        others = vocabulary.ADULT_ROLE.search(title) or vocabulary.LEFT.search(title)
        if columns.header and _titles(row) == _titles(columns.header) and not others:
            extent.outside.append((row, "the header again"))
        else:
            extent.outside.extend((each, OTHER_TABLE) for each in rows[index:])
            return


def _starts_table(row: Row, columns: Columns, gaps: set[int], last: Row) -> bool:
    kinds, cells = known_titles(row), filled(row)
    if not kinds or (cells[0].rstrip().endswith(":") and len(cells) == 2):
        return False
    if columns.header and _titles(row) == _titles(columns.header):
        return True
    parted = row.number in gaps or (last.number in gaps and len(filled(last)) == 1)
    named = any(kind in vocabulary.NAME_KINDS for kind in kinds)
    # "Ann Lee,Student" holds a title too, so the row must start with one.
    if len(cells) > 1 and vocabulary.kind_of(cells[0])[0]:
        return (parted and (named or 2 * len(kinds) >= len(cells))) or (named and len(kinds) > 1)
    return parted and len(cells) > 1 and len(kinds) > 1 and not _has_data(row)


def _has_data(row: Row) -> bool:
    return bool(re.search(r"[\d@]", "".join(row.cells))) or any(
        vocabulary.PUPIL_ROLE.search(word) or vocabulary.ADULT_ROLE.search(word)
        for word in map(heading, row.cells)
    )


def _titles(row: Row) -> list[str]:
    """A header's titles, but for those that name the class or the week, such as "5A"."""
    titles = [
        "name" if vocabulary.kind_of(cell)[0] in ("name", "nombre", "whole") else heading(cell)
        for cell in filled(row)
    ]
    return [title for title in titles if not re.search(r"\d", title)]


def _is_heading(row: Row, before: Sequence[Row], gaps: set[int]) -> bool:
    """Whether the row just above a header is that table's title."""
    narrower = all(len(filled(each)) > 1 for each in before)
    return bool(before) and len(filled(row)) == 1 and (row.number in gaps or narrower)


def _look_above(
    above: Sequence[Row], header: Row, below: Sequence[Row], gaps: set[int], extent: Extent
) -> None:
    """Adds the pupils above the header, where sorting a whole sheet may have put them."""
    top = max((n for n in gaps if n <= header.number), default=0)
    typical = [row for row in below or above if len(filled(row)) > 1] or below or above
    usual = _usual(typical[:SAMPLE], len(header.cells))
    earlier = next((row.number for row in above if _heads_table(row)), header.number)
    near = [row for row in above if row.number >= top and earlier == header.number]
    alike = [row for row in near if _fits(row, usual)]
    # Words above words prove little, but a code or an address in the right column does.
    doubtful = alike[:1]
    if only_words := set(usual.values()) <= {"words"}:
        shapes = {_shape(row) for row in (below or above)[:SAMPLE]}
        alike = [row for row in alike if _like_a_name(row, shapes)]
    likeness = len(alike) * sum(1 if form == "words" else 2 for form in usual.values())
    moved = alike and (likeness > 3 or _sorted(alike, header, below))
    kept = {row.number for row in alike if moved}
    if moved:  # From the first pupil on, a row need not be complete.
        kept |= {row.number for row in near if row.number > alike[0].number and not is_title(row)}
        check = f" If {quote(filled(alike[0])[0])} is a title, remove its row." * only_words
        extent.notes.append((header, f"is the header. The pupils above it are read too.{check}"))
    elif doubtful:
        extent.notes.append((doubtful[0], "is taken as a title. If it is a pupil, move it down."))
    for row in above:
        if row.number in kept:
            extent.rows.append(row)
        else:
            extent.outside.append((row, OTHER_TABLE if row.number >= earlier else TITLE))


def _shape(row: Row) -> tuple[bool, bool]:
    """Whether it is a single word, and whether a cell ends in lower case, as a phrase does."""
    cells = [cell.split() for cell in filled(row)]
    return sum(map(len, cells)) == 1, any(cell[-1].islower() for cell in cells)


def _like_a_name(row: Row, shapes: set[tuple[bool, bool]]) -> bool:
    text = " ".join(filled(row))
    if vocabulary.ADULT_NAME.search(text) or vocabulary.TITLE_WORD.search(fold(text)):
        return False
    # Written no more oddly than some pupil of the list is.
    return all(any(shape[n] for shape in shapes) for n, odd in enumerate(_shape(row)) if odd)


def _heads_table(row: Row) -> bool:
    kinds = known_titles(row)
    named = len(kinds) > 1 and any(kind in vocabulary.NAME_KINDS for kind in kinds)
    return named and not _has_data(row)


def _form(text: str) -> str:
    return text and ("address" if "@" in text else "code" if re.search(r"\d", text) else "words")


def _usual(rows: Sequence[Row], width: int) -> dict[int, str]:
    """What nearly every row has in a column, for the columns where they agree."""
    forms = (Counter(_form(row.cell(n)) for row in rows) for n in range(min(width, 40)))
    commonest = (each.most_common(1)[0] for each in forms)
    return {
        n: form for n, (form, times) in enumerate(commonest) if form and times > 0.8 * len(rows)
    }


def _fits(row: Row, usual: dict[int, str]) -> bool:
    return not is_title(row) and all(
        _form(row.cell(n)) == form or is_error(row.cell(n)) for n, form in usual.items()
    )


def _sorted(above: Sequence[Row], header: Row, below: Sequence[Row]) -> bool:
    """Whether some title stands where a sort of its column, up or down, would put it."""
    for n in range(min(len(header.cells), 40)):
        title = fold(header.cell(n))
        before, after = (
            [fold(text) < title for row in rows[:SAMPLE] if (text := row.cell(n))]
            for rows in (above, below)
        )
        if not title or not before or len(set(before)) > 1:
            continue
        # Some alphabets sort a few letters apart.
        if after.count(before[0]) <= len(after) // 10 and _runs(below or above, n, before[0]):
            return True
    return False


def _runs(rows: Sequence[Row], column: int, rising: bool) -> bool:
    cells = [fold(text) for row in rows[:SAMPLE] if (text := row.cell(column))]
    keys = [cell.zfill(20) if cell.isdigit() else cell for cell in cells]
    steps = [a < b for a, b in pairwise(keys) if a != b]
    return steps.count(not rising) <= len(steps) // 5
