"""Cuts a list into rows of cells. A separator is a sign that every line has."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from printables.errors import InputError, LimitError
from printables.formats.code_pages import decode
from printables.formats.entries import is_label, without_bullet
from printables.formats.file import File
from printables.formats.tables import Row, check_plain_text, is_error, is_workbook, read_tables
from printables.practice.list_options import NO_SPLIT, Doubt, LeftOut, ListOptions, WordList
from printables.text import count, listed, quote, tidy

MAX_ROWS = 20_000  # A whole year's sheet, of which a week is wanted.
_MAX_LINE = 100_000

_NUMBER = r"[-−(£$€]?(?:\d|[?_□½¼¾]|[b-z](?![\w'’-]))"
_DASH = "[-–—]"
# Signs that a spreadsheet writes, with quotes round a cell that holds one.
_CSV = "\t", ";", "|", ","
# Signs that people type. Between two numbers they are a sum's, a ratio's or a time's.
_TYPED = {
    " = ": r"\s*(?:=>?|-+>|→)\s*(?=\S)",
    " - ": rf"\s+{_DASH}+\s*(?=[^\d\s])|\s+{_DASH}+\s+|(?<=\w\w){_DASH}+\s+|(?<=\w)—",
    ": ": r"\s*:\s+|：|(?<=[^\W\d]{2}):(?=[^\W\d])",
    " / ": r"(?<=\D)\s+/\s+",
    "? ": rf"(?<=\w\?)\s+(?!{_DASH}+\s|[\s=→])(?=[^?]+$)",
    "  ": r"(?<=[^\s.?!)])\s{2,}",
    ", ": r",\s+",
    "，": "[，、]",
}
_GAP = r"(?:(?<!\w)\?|[_□])"  # A question mark after a word or a number ends a question.
_SUM = re.compile(
    rf"(?:[\d½¼¾%)²³]|{_GAP}|\d\s?[a-z]{{1,2}}|\b[b-z])(?:\s*[-–—]\s*|\s:\s|:){_NUMBER}"
)
_GAP_IN_A_SUM = re.compile(rf"\d.*{_GAP}|{_GAP}.*\d|[-+−×] [b-z]\b|\b\d*[b-z] [-+−×]")
_WORDS_THEN_SUM = re.compile(r"[^\W\d]{3}.{0,200}\d - \d\S*(?<![?=])$")
_NAMED = {
    "tab": "\t",
    "\\t": "\t",
    "space": " ",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
}
_STATED = re.compile(r'"?(?:#separator:|sep=)(\w+|.)"?[,;\t ]*', re.IGNORECASE)


def list_rows(file: File, options: ListOptions) -> tuple[WordList, list[Row]]:
    """The rows that show, and an empty list that has what was left out so far."""
    if is_workbook(file.data):
        found, rows = _sheet_rows(file)
        if options.split == NO_SPLIT or any(sum(map(bool, row.cells)) > 1 for row in rows):
            return found, rows
        # One column may hold lines that were pasted in. A comma there is part of the cell.
        lines = [(row.number, "".join(row.cells)) for row in rows]
        sign = options.split or _separator(lines, options, (" = ", " - ", ": "))
        if sign == NO_SPLIT:
            return found, rows
    else:
        text, notes = decode(file)
        check_plain_text(text, file.name)
        found = WordList(file.name, remarks=list(notes))
        lines, stated = _lines(text, found)
        sign = options.split or stated or _separator(lines, options, (*_CSV, *_TYPED))
    found.separator = sign = _NAMED.get(sign.lower(), sign)
    rows = [Row(number, _cells(line, sign)) for number, line in lines]
    for (number, line), row in zip(lines, rows, strict=True):
        if sign in (*_CSV, NO_SPLIT) and line.count('"') % 2 and re.search(r'(?:^|[\t;|,])"', line):
            raise InputError(
                f'{found.place}, row {number}: a cell opens with a " that does not close on its '
                "line. A card that spans several lines cannot be read: put each on one line."
            )
        row.cells[:] = map(row.cell, range(len(row.cells)))
    return found, [row for row in rows if any(row.cells)]


def _sheet_rows(file: File) -> tuple[WordList, list[Row]]:
    tables = [table for table in read_tables(file, as_shown=True) if table.rows]
    showing = (t for t in tables if not t.hidden and not all(row.hidden for row in t.rows))
    if (table := next(showing, None)) is None:
        fix = "Unhide its sheets and rows." if tables else "Type one on each line."
        raise InputError(f"{file.name} has no words. {fix}")
    found = WordList(f"{file.name} [{table.sheet}]" if tables[1:] else file.name)
    if others := [quote(other.sheet) for other in tables if other is not table]:
        found.remarks.append(
            f"{file.name}: left out {count(len(others), 'sheet')}, {listed(others)}. "
            "To use another sheet, move it to the front."
        )
    if len(table.rows) > MAX_ROWS:
        raise _too_long(found)
    rows = [row._replace(cells=[*map(row.cell, range(len(row.cells)))]) for row in table.rows]
    found.left_out += (LeftOut(r.number, whole(r), "as a hidden row") for r in rows if r.hidden)
    return found, [row for row in rows if any(row.cells) and not row.hidden]


def whole(row: Row) -> str:
    return ", ".join(filter(None, row.cells))


def _too_long(found: WordList) -> LimitError:
    return LimitError(
        f"{found.place} is too long to be a list of words, which has {MAX_ROWS:,} rows at most, "
        "and not over 1,000 entries. Split it into shorter lists."
    )


def _lines(text: str, found: WordList) -> tuple[list[tuple[int, str]], str]:
    """The numbered lines, less comments and labels, and any separator that the file states."""
    if len(text) > 10 * MAX_ROWS * 50:
        raise _too_long(found)
    numbered = ((n, line.strip(" ")) for n, line in enumerate(text.split("\n"), 1) if tidy(line))
    lines = list(islice(numbered, MAX_ROWS + 1))
    if len(lines) > MAX_ROWS or any(len(line) > _MAX_LINE for _, line in lines):
        raise _too_long(found)
    hashes = sum(line.startswith("#") for _, line in lines)
    kept, stated = list[tuple[int, str]](), ""
    for number, line in lines:
        bare = line.strip('"\t,; ')
        hashed = re.match(r"#+[^\W\d]", bare) and 2 * hashes < len(lines) and not is_error(bare)
        label, _, rest = line.partition(": ")
        if not kept and (said := _STATED.fullmatch(line)):
            stated = said[1]
            found.left_out.append(LeftOut(number, line, "as a setting"))
        elif hashed or re.match(r"#+ [^\t,;]|#[a-z ]+:|// ", bare):
            found.left_out.append(LeftOut(number, bare, "as a comment"))
        elif re.match(r"[^\W\d]+: ?[_.…]{4}", line):
            found.left_out.append(LeftOut(number, line, "as a line to write on"))
        elif rest.count(",") > 1 and _is_a_lists_name(label, rest, alone=len(lines) == 1):
            found.left_out.append(LeftOut(number, label, "as a title"))
            kept.append((number, rest))
        else:
            kept.append((number, line))
    return kept, stated


def _is_a_lists_name(label: str, rest: str, alone: bool) -> bool:
    """As in "Week 5: cat, dog, hen", and not in a definition that has commas."""
    short = all(len(word.split()) <= 2 for word in rest.split(","))
    named = alone or is_label(label) or bool(re.fullmatch(r"\w+ \w{0,2}\d+", label))
    return short and named and not re.search("[,\t]", label)


def _cells(line: str, sign: str) -> list[str]:
    if sign in _CSV:
        cells = next(csv.reader([line], delimiter=sign, skipinitialspace=True))
        # Quotes that do not enclose a whole cell are the teacher's own.
        loose = re.search(r'(?:^|[\t;|,] ?)"[^"]*"[^\t;|,"]', line.rstrip())
        return line.split(sign) if loose else cells
    if sign == NO_SPLIT:
        quoted = re.fullmatch(r'"((?:[^"]|"")*)"', line)
        return [quoted[1].replace('""', '"') if quoted else line]
    if sign not in _TYPED:
        return line.split(sign) if sign.strip() else line.split()
    text = without_bullet(line)
    cells = list(_typed_cells(text, sign))
    return [line[: len(line) - len(text)] + cells[0], *cells[1:]]


def _typed_cells(text: str, sign: str) -> Iterator[str]:
    sums = [range(*found.span()) for found in _SUM.finditer(text)] if sign in (" - ", ": ") else []
    start = 0
    for found in (
        () if sign == " = " and _GAP_IN_A_SUM.search(text) else re.finditer(_TYPED[sign], text)
    ):
        inside = text.count("(", 0, found.start()) > text.count(")", 0, found.start())
        if found.start() and not inside and not any(found.start() in each for each in sums):
            yield text[start : found.start()]
            start = found.end()
            if sign == ": ":  # A meaning may have colons of its own.
                break
    yield text[start:]


def _separator(lines: Sequence[tuple[int, str]], options: ListOptions, signs: Sequence[str]) -> str:
    """The sign that most lines have. Where two are level, it is the one that makes pairs."""
    sample = [line for _, line in lines[:300]]
    cut = {sign: [_cells(line, sign) for line in sample] for sign in signs}
    reach = {sign: sum(len(cells) > 1 for cells in rows) for sign, rows in cut.items()}
    text, most = "\n".join(sample), max(reach.values())
    if not most:
        if (
            len(lines) == 1
            and len(without_bullet(text).split()) > 2
            and not re.search(r"\d|\?", text)
        ):
            reason = "it has one line, which may be one entry, or words with spaces between them"
            raise Doubt(reason, replace(options, split=" "), replace(options, split=NO_SPLIT))
        if sample and all(map(_WORDS_THEN_SUM.search, sample)):
            reason = "its dashes may stand before answers, or be part of sums"
            raise Doubt(reason, replace(options, split="-"), replace(options, split=NO_SPLIT))
        return NO_SPLIT
    level = [sign for sign in signs if reach[sign] == most]
    if reach.get("\t", 0) * 2 > most:
        return "\t"
    if "," in level and ", " in level:
        # In "1,000, 2,500" only a comma with a space after it parts two entries.
        level.remove("," if re.search(r"\d,\d", text) and not re.search(r'"|\D,\S', text) else ", ")
    if level[0] in (";", "|"):
        return level[0]
    even = [sign for sign in level if len({len(cells) for cells in cut[sign] if cells[1:]}) == 1]
    level = [sign for sign in even if max(map(len, cut[sign])) == 2] or even or level
    if level[1:] and "," in level and not re.search(r",(?! )", text):
        level.sort(key=lambda sign: sum(len(cells[0]) for cells in cut[sign]))
        level = level[: 1 if level[0] != "," else None]  # The commas are a meaning's own.
    elif level[0] == "," or level[1:] == ["  "]:
        level = level[:1]
    numbers = [
        cells for cells in cut[level[0]] if re.fullmatch(r"[£$€]?\d+", cells[0]) and cells[1:]
    ]
    inside = level == [","] and sum(cells[1][:1].isdigit() for cells in numbers) == most
    if inside and ", " not in text and (lines[1:] or len(numbers[0]) < 4):
        reason = "its commas may be part of its numbers, or stand between columns"
        raise Doubt(reason, replace(options, split=NO_SPLIT), replace(options, split=","))
    if level[1:]:
        reason = f"its lines may be cut at {listed([quote(sign.strip()) for sign in level])}"
        raise Doubt(reason, *(replace(options, split=sign) for sign in level))
    return level[0]
