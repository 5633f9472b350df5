"""Takes the titles, the header and the numbering off a list's rows."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from printables.errors import InputError
from printables.formats.entries import BULLET, Line, find_headings, is_label, signs_of_heading
from printables.formats.tables import HEADER_WITHIN, Row, heading
from printables.practice.list_options import ALL_COLUMNS, Doubt, LeftOut, ListOptions, WordList
from printables.practice.list_rows import whole
from printables.text import quote

ANSWERS = re.compile("(?:answer|reponse|respuesta|solution)s?|(?:antwort|losung)(?:en)?|answerkey")
_COUNTER = re.compile(r"\(?([0-9]{1,4})[.)]?")
_BARE_NUMBER = re.compile(r"([0-9]{1,4}) (?=[^\W\d]\D*$)")
_SAMPLE = 60  # Rows that show what the list's entries are like.


def filled(row: Row) -> list[str]:
    return list(filter(None, row.cells))


def without_headings(
    rows: list[Row], options: ListOptions, found: WordList
) -> tuple[Row | None, list[Row]]:
    """Any header, and the rows that hold entries. Answers that follow a list go beside it."""
    named = [*options.columns, *(each.partition("=")[0] for each in options.where)]
    titles = [heading(name) for name in named if not name.isdigit() and name != ALL_COLUMNS]
    top = next((n for n, row in enumerate(rows[:HEADER_WITHIN]) if _has(row, titles)), 0)
    while not titles and options.header is not False and _is_title(rows[top:]):
        top += 1
    found.left_out += (LeftOut(row.number, whole(row), "as a title") for row in rows[:top])
    rows, header = rows[top:], None
    one_column = all(len(filled(row)) == 1 for row in rows)
    stated = bool(titles) or (options.header and not (top and one_column and not _labels(rows)))
    if rows and (stated or (options.header is None and _is_header(rows, options))):
        header, rows = rows[0], rows[1:]
        found.left_out.append(LeftOut(header.number, whole(header), "as a header"))
    within = _headings_within(rows, header)
    if options.header is False:
        within.discard(0)
    found.left_out += (
        LeftOut(rows[n].number, whole(rows[n]), "as a title") for n in sorted(within)
    )
    body = [row for n, row in enumerate(rows) if n not in within]
    for n in within:
        if n and ANSWERS.fullmatch(heading(whole(rows[n]))):
            return header, _answered(body, rows[n], found)
    return header, body


def _has(row: Row, titles: Sequence[str]) -> bool:
    return not set(titles).isdisjoint(map(heading, filter(None, row.cells)))


def _labels(rows: Sequence[Row]) -> int:
    """How many of the first row's cells are usual titles, unless this is a list of such words."""
    first, second = (sum(map(is_label, filled(row))) for row in [*rows, Row(0, []), Row(0, [])][:2])
    return 0 if second >= first or BULLET.match(whole(rows[0])) else first


def _usual_width(rows: Sequence[Row]) -> int:
    widths = Counter(len(filled(row)) for row in rows[:_SAMPLE])
    return max(widths, key=lambda width: (widths[width], width), default=1)


def _set_off(rows: Sequence[Row], index: int) -> bool:
    """Whether an empty line comes before this row, in a list that is not double-spaced."""
    gaps = [b.number - a.number for a, b in pairwise(rows[:_SAMPLE])]
    return rows[index].number - rows[index - 1].number > min(gaps)


def _is_title(rows: Sequence[Row]) -> bool:
    """Whether the first row is a line of its own over the list, and names no columns."""
    if len(rows) < 2:
        return bool(rows) and whole(rows[0]).endswith(":")
    text, below = whole(rows[0]), rows[1:_SAMPLE]
    width, usual = len(filled(rows[0])), _usual_width(below)
    if width > 1 and usual > 1:  # It may hold the separator too, above the header.
        return bool(re.search(r"\d", text)) and not _labels(rows) and _heads(rows) and _heads(below)
    if "?" in text or BULLET.match(text) or _labels(rows) == width:
        return False
    # The next row may be a second title or a header, which says nothing of the entries.
    entries = [filled(row)[0] for row in (below[1:] if below[3:] else below)]
    signs = signs_of_heading(text, entries) + _set_off(rows, 1) + (usual > 1)
    return signs > 1 or text.endswith(":") or (usual > 1 and bool(_labels(below)))


def _heads(rows: Sequence[Row]) -> bool:
    """Whether the first row has any sign of a header."""
    return bool(_labels(rows)) or (len(rows) > 2 and any(_signs(rows)))


def _signs(rows: Sequence[Row]) -> list[int]:
    """For each cell of the first row, in how many ways it is unlike those under it."""
    if BULLET.match(whole(rows[0])):
        return []
    return [
        signs_of_heading(cell, [row.cell(n) for row in rows[1:_SAMPLE] if row.cell(n)])
        for n, cell in enumerate(rows[0].cells)
        if cell
    ]


def _is_header(rows: Sequence[Row], options: ListOptions) -> bool:
    first, below = rows[0], rows[1:_SAMPLE]
    if (labels := _labels(rows)) == len(filled(first)):
        return True
    if not below or not (columns := _signs(rows)):
        return False
    gap = _set_off(rows, 1)
    spoken = any(cell.endswith(("?", "!")) for cell in first.cells)  # As a phrase to learn is.
    if any(columns) + labels + gap > 1 or (columns[1:] and max(columns) > 1 and not spoken):
        return True
    table = len(columns) > 2 and _usual_width(below) == len(columns)
    if (any(columns) and below[1:] and not table) or (labels and columns[1:]):
        reason = f"row {first.number}, {quote(whole(first))}, may be a heading or an entry"
        raise Doubt(reason, replace(options, header=True), replace(options, header=False))
    return table and any(columns)


def _headings_within(rows: Sequence[Row], header: Row | None) -> set[int]:
    """Lines that part the list or end it. Such a line takes more signs than a title does."""
    lines = [Line(whole(row)) if len(filled(row)) == 1 else Line("") for row in rows]
    within = {n for n, sure in find_headings(lines, lambda _: False).items() if sure}
    usual = _usual_width(rows)
    sample = [(n, filled(row)[0]) for n, row in enumerate(rows[:_SAMPLE])]
    for n, row in enumerate(rows):
        text, alone = whole(row), len(filled(row)) == 1
        if header and row.cells == header.cells:
            within.add(n)
        counted = re.fullmatch(r"[^\W\d]{3,} \w?\d+\b.*", text) and text[0].isupper()
        set_off = n > 0 and _set_off(rows, n)
        answers = n > 1 and ANSWERS.fullmatch(heading(text)) and (set_off or text[0].isupper())
        between = 0 < n < len(rows) - 1 and BULLET.match(whole(rows[n - 1])) and text[0].isupper()
        placed = counted or set_off or answers or between
        if (alone or usual == 1) and placed and not BULLET.match(text):
            signs = signs_of_heading(text, [entry for at, entry in sample if at != n])
            if signs + (usual > 1) > 1 or (answers and n + 1 < len(rows) and signs):
                within.add(n)
    return within


def _answered(rows: Sequence[Row], title: Row, found: WordList) -> list[Row]:
    asked = without_numbering([row for row in rows if row.number < title.number], found)
    answers = without_numbering([row for row in rows if row.number > title.number], found)
    if len(asked) != len(answers):
        raise InputError(
            f"{found.place}, row {title.number}: {len(answers)} answers follow {len(asked)} "
            "questions. Put each answer beside its question, in a second column."
        )
    found.remarks.append(f"{found.place}: the answers are those under row {title.number}.")
    return [Row(q.number, [whole(q), whole(a)]) for q, a in zip(asked, answers, strict=True)]


def counting_column(rows: Sequence[Row], column: int) -> bool:
    """Whether a column only numbers or marks the rows."""
    cells = [row.cell(column) for row in rows]
    if all(len(cell) == 1 and BULLET.match(f"{cell} x") for cell in cells):
        return True
    numbers = [int(found[1]) for cell in cells if (found := _COUNTER.fullmatch(cell))]
    marked = all(not cell.isdigit() for cell in cells)
    return len(numbers) == len(cells) and (marked or _counts_up(numbers))


def _counts_up(numbers: Sequence[int]) -> bool:
    """Whether these could number a list, which may start again at 1 under a new title."""
    return len(numbers) > 1 and all(b == a + 1 or b == 1 < a for a, b in pairwise(numbers))


def without_numbering(rows: Sequence[Row], found: WordList) -> list[Row]:
    """The rows without bullets or numbers. A lone "3. Mai" or "1 cm" is an entry, and stays."""
    firsts = [filled(row)[0] for row in rows]
    cells = [(row.number, cell) for row in rows for cell in filled(row)]
    marks = [match for _, cell in cells if (match := BULLET.match(cell))]
    numbers = [int(match[1]) for match in marks if (match[1] or "").isdigit()]
    bare = [match for cell in firsts if (match := _BARE_NUMBER.match(cell))]
    pattern = BULLET
    if len(bare) == len({m.string[m.end() :] for m in bare}) == len(rows) and bare[0][1] == "1":
        pattern = _BARE_NUMBER if _counts_up([int(match[1]) for match in bare]) else BULLET
    marked = [match for cell in firsts if (match := pattern.match(cell))]
    scattered = numbers[1:] and min(numbers) > 1 and not _counts_up(sorted(numbers))
    if 2 * len(marked) <= len(rows) or scattered:
        return list(rows)
    remark = f"{found.place}: left out numbers or bullets, as in {quote(marked[0].string)}."
    found.remarks += [remark] * (not any("or bullets" in each for each in found.remarks))
    everywhere = len(marks) == len(cells)
    if everywhere and len(set(numbers)) == len(cells) > len(rows):  # One list, set in columns.
        ordered = sorted(zip(numbers, cells, strict=True))
        return [Row(number, [BULLET.sub("", cell, 1)]) for _, (number, cell) in ordered]
    # An answer may start like a bullet, so later cells lose theirs only if all have one.
    return [
        Row(row.number, [_cut(pattern, c) if everywhere or c == first else c for c in row.cells])
        for row, first in zip(rows, firsts, strict=True)
    ]


def _cut(bullet: re.Pattern[str], cell: str) -> str:
    return cell[found.end() :].strip() if (found := bullet.match(cell)) else cell
