"""Reads one row of the list: whom it names, or why it is no pupil."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date

from printables.classroom.names import Person, split_name
from printables.classroom.roster import vocabulary
from printables.classroom.roster.header import Columns, known_titles
from printables.errors import InputError
from printables.formats.entries import is_aside, split_note
from printables.formats.tables import (
    Row,
    heading,
    is_error,
)
from printables.text import caseless, fold, quote, tidy_name

ADDRESS = re.compile(r"[<(]?[^\s<(@]{1,64}@[\w.-]+\.\w+[>)]?")
_LETTER = re.compile(r"[^\W\d_]|[^\x00-\u2bff]")
_REAL_YEARS = range(1971, 2090)  # Systems write 1900, 2099 or 9999 for no date.


def value(row: Row, column: int | None) -> str:
    """A cell, unless it only stands for nothing."""
    text = row.cell(column)
    return "" if not text or is_error(text) or vocabulary.PLACEHOLDER.fullmatch(text) else text


def preferred_in(row: Row, column: int, family: str) -> str:
    """A preferred name without any note. Only the family name may have a comma after it."""
    first, *rest = split_note(value(row, column)[:1000]).entry.split(",")
    if first.startswith(("(", "[", "*")):
        return ""
    turned = rest and fold(first) == fold(family) and not is_aside(rest[0].strip(), first)
    return tidy_name(f"{first},{rest[0]}" if turned else first)


def name_in(row: Row, columns: Columns, parts: Sequence[str]) -> Person:
    """The name that these parts of a row make, without any placeholder."""
    if any(row.cells[n].strip().count("\n") > 1 for n in columns.names if n < len(row.cells)):
        raise InputError('the name runs over several lines. Look for a " with no partner.')
    tidy_name(" ".join(parts))
    if not parts:
        return Person("")
    if len(parts) > 1:
        given, family = parts[0], " ".join(parts[1:])
        if " " in given and "," not in given + family:  # It may end in a suffix, such as "Jr.".
            moved = split_name(f"{family}, {given}")
            given, family = moved if given.startswith(moved[0]) else (given, family)
        return Person(given, family)
    real = [part for part in split_name(parts[0]) if not vocabulary.PLACEHOLDER.fullmatch(part)]
    given, family = [*real, "", ""][:2]
    return Person(given, re.sub(r" [-_.]+$", "", family) if " " in family else family)


def as_preferred(pupil: Person, row: Row, columns: Columns) -> Person:
    """The pupil under the name that they go by. Earlier results may use the other."""
    given, family = pupil.given, pupil.family
    for column in columns.preferred:
        if not (text := preferred_in(row, column, pupil.family)):
            continue
        kind = columns.kinds[column][0]
        if kind == "family":
            family = text
        elif kind == "whole" or (
            family and f" {fold(family)} " in f" {fold(text)} ".replace(",", " ")
        ):
            given, family = split_name(text)
        else:
            given = text
    others = (pupil.whole, f"{given} {pupil.family}", f"{pupil.given} {family}")
    now = caseless(f"{given} {family}".strip())
    aliases = dict.fromkeys(name.strip() for name in others if caseless(name.strip()) != now)
    return Person(given, family, aliases=tuple(aliases))


def lists_jobs(rows: Sequence[Row], columns: Columns) -> bool:
    """Whether the role column gives out class jobs, and so does not part pupils from adults."""
    if columns.role is None:
        return False
    roles = [heading(row.cell(columns.role)) for row in rows]
    roles = [role for role in roles if not vocabulary.ADULT_ROLE.search(role)]
    pupils = sum(not role or bool(vocabulary.PUPIL_ROLE.search(role)) for role in roles)
    jobs = sum(
        bool(vocabulary.CLASS_JOB.search(role))
        or not (vocabulary.PUPIL_ROLE.search(role) or vocabulary.ADULT_OR_JOB.search(role))
        for role in filter(None, roles)
    )
    return jobs > pupils or (bool(roles) and not pupils)


def not_a_pupil(row: Row, columns: Columns, name: str, jobs: bool) -> str | None:
    """Why the row is left out, if it is."""
    word, cells = heading(name), list(map(row.cell, columns.names))
    if error := next(filter(is_error, cells), None):
        return f"a formula's error, {error}, in place of a name"
    if not name:
        return "a row with no name"
    if row.cells[0].lstrip().startswith("# ") or name.startswith("#"):
        return "a comment"
    if vocabulary.SUMMARY.fullmatch(word) or not _LETTER.search(name):
        return "a row of points, dates or totals"
    if columns.header and cells == columns.name_titles:
        return "the header again"
    if (
        columns.header
        and vocabulary.kind_of(name)[0] in vocabulary.NAME_KINDS
        and known_titles(row)
    ):
        return "another header"
    role = heading(row.cell(columns.role))
    if vocabulary.TEST_USER.search(word) or role == "studentviewenrollment":
        return "a test or preview user"
    if role and _is_adult(role, jobs):
        return f"not a pupil: the role is {row.cell(columns.role)[:40]}"
    return _why_gone(row, columns)


def _is_adult(role: str, jobs: bool) -> bool:
    if vocabulary.CLASS_JOB.search(role) and (jobs or not vocabulary.ADULT_ROLE.search(role)):
        return False
    return bool(
        vocabulary.ADULT_ROLE.search(role) or (not jobs and vocabulary.ADULT_OR_JOB.search(role))
    )


def doubts(row: Row, columns: Columns, name: str, note: str, jobs: bool) -> Iterator[str]:
    """What to check about a pupil who is kept. Each follows "Row 3"."""
    if columns.header and "".join(row.cells[len(columns.titles) :]).strip():
        yield (
            f"has more cells than the header. Check that its name is {quote(name)}; "
            "a name with a comma needs quotes round it."
        )
    role = heading(row.cell(columns.role))
    if role and not jobs and not vocabulary.PUPIL_ROLE.search(role):
        yield "is kept as a pupil, though its role is unknown."
    if vocabulary.ADULT_NAME.search(f"{name} {note}".strip()):
        yield f"is kept as a pupil, but {quote(name)} may be an adult. If so, remove the row."
    if row.hidden:
        yield f"is hidden, but {quote(name)} still plays. If that is wrong, remove the row."
    for column in (
        columns.role,
        columns.group,
        columns.code,
        *columns.statuses,
        *columns.preferred,
    ):
        if column is not None and is_error(row.cell(column)):
            yield f"has the error {row.cell(column)} in {columns.title(column)}, taken as empty."


def find_planned_dates(rows: Sequence[Row], columns: Columns) -> Iterator[str]:
    """Records a leaving date that most pupils have as the end of their year, and says so."""
    for column in columns.of_kind("left"):
        dates = Counter(max(days) for row in rows if (days := _readings(row.cell(column))))
        if 2 * dates.total() > len(rows):
            usual, times = dates.most_common(1)[0]
            columns.planned[column] = usual if 2 * times > len(rows) else date.min
            yield (
                f"Most rows have a date in {columns.title(column)}, so it is taken as planned. "
                "If somebody who plays has left, remove their row."
            )


def _why_gone(row: Row, columns: Columns) -> str | None:
    """What shows that a pupil has left. It ignores today's date, so a file always reads alike."""
    for column in columns.statuses:
        text, kind = row.cell(column), columns.kinds[column][0]
        word, fix = heading(text), ""
        codes = vocabulary.LEFT_CODES.get(heading(columns.titles[column]), ())
        if kind == "left" and (days := _readings(text)):
            gone = max(days) < columns.planned.get(column, date.max)
            fix = ". If that day is still to come, empty the cell"
        else:
            marks = vocabulary.NO if kind == "active" else vocabulary.YES if kind == "left" else ()
            gone = bool(vocabulary.LEFT.search(word)) or text in codes or word in marks
        if gone:
            return f"no longer in the class: {columns.title(column)} is {text[:40]}{fix}"
    return None


def _readings(text: str) -> list[date]:
    """The days that a date may mean, whichever way round it is written."""
    days = []
    if found := re.match(r"(\d{1,4})[./-](\d\d?)[./-](\d{1,4})\b", text):
        a, b, c = map(int, found.groups())
        year = c if c > 99 else 2000 + c
        for parts in [(a, b, c)] if a > 99 else [(year, b, a), (year, a, b)]:
            with suppress(ValueError):
                days.append(date(*parts))
    return [day for day in days if day.year in _REAL_YEARS]
