"""Who has left the class. The calendar is never asked, so a file reads alike on any day."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date

from printables.classroom.roster import words
from printables.classroom.roster.columns import Columns
from printables.formats.tables import Row, heading

_REAL_YEARS = range(1971, 2090)  # Systems write 1900, 2099 or 9999 for no date.


def find_planned_dates(rows: Sequence[Row], columns: Columns) -> Iterator[str]:
    """A leaving date that most pupils have is the end of the year, or of their schooling."""
    for column in columns.of_kind("left"):
        dates = Counter(max(days) for row in rows if (days := _readings(row.cell(column))))
        if 2 * dates.total() > len(rows):
            usual, times = dates.most_common(1)[0]
            columns.planned[column] = usual if 2 * times > len(rows) else date.min
            yield (
                f"Most rows have a date in {columns.title(column)}, so it is taken as planned. "
                "If somebody who plays has left, remove their row."
            )


def why_gone(row: Row, columns: Columns) -> str | None:
    for column in columns.statuses:
        text, kind = row.cell(column), columns.kinds[column][0]
        word, fix = heading(text), ""
        codes = words.LEFT_CODES.get(heading(columns.titles[column]), ())
        if kind == "left" and (days := _readings(text)):
            gone = max(days) < columns.planned.get(column, date.max)
            fix = ". If that day is still to come, empty the cell"
        else:
            marks = words.NO if kind == "active" else words.YES if kind == "left" else ()
            gone = bool(words.LEFT.search(word)) or text in codes or word in marks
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
