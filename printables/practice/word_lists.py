"""A teacher's own list of words, or of questions and answers: read right, or asked about."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, islice

from printables.errors import InputError, LimitError
from printables.formats.cells import UNSHOWN, address
from printables.formats.file import File
from printables.formats.tables import Row, heading, is_error
from printables.notes import Advice, Message, Note, Option, joined, note, report
from printables.practice import Question
from printables.practice.list_headings import (
    ANSWERS,
    counting_column,
    filled,
    without_headings,
    without_numbering,
)
from printables.practice.list_options import (
    ALL_COLUMNS,
    NO_SPLIT,
    Doubt,
    LeftOut,
    ListOptions,
    UnclearListError,
    WordList,
)
from printables.practice.list_rows import list_rows, whole
from printables.text import caseless, count, listed, quote, tidy

MAX_ENTRIES = 1_000
MAX_WORD, MAX_QUESTION, MAX_ANSWER = 100, 200, 500  # Characters.
_MARKUP = re.compile(r"</?[a-z]+\b[^<>]*>|\[sound:|\{\{c\d+::|&nbsp;")
_READINGS = 4


def read_words(
    file: File, options: ListOptions = ListOptions()
) -> tuple[list[Question], list[Note]]:
    """Each entry once, with notes on what was taken and on all that was left out."""
    found = read_list(file, options)
    first, *others = map(_shown, found.entries)
    kind = "question" if any(entry.answer for entry in found.entries) else "word"
    ends = f"from {first} to {others[-1]}" if others else first
    notes = [report(f"Read {count(len(found.entries), kind)} in {found.place}: {ends}.")]
    by_reason = defaultdict(list)
    for row, text, why in sorted(found.left_out):
        by_reason[why].append(f"{quote(text)} (row {row})" if text else f"row {row}")
    for why, lines in by_reason.items():
        keep = Advice(" To keep a first row, use ", Option("no-header"), ".")
        said = f"{found.place}: left out {listed(lines)} {why}."
        notes.append(note(said, keep if why in ("as a title", "as a header") else ""))
    return found.entries, [*notes, *map(note, found.remarks)]


def read_list(file: File, options: ListOptions = ListOptions()) -> WordList:
    """Raises UnclearListError where more than one reading remains."""
    try:
        return _read(file, options)
    except Doubt as doubt:
        reason, readings = doubt.reason, list(islice(_readings(file, doubt), _READINGS))
    ways = (
        Message("\n  With ", joined(" ", way.beyond(options)), f": {_start(found.entries)}")
        for way, found in readings
    )
    error = UnclearListError(
        f"{file.name} can be read in more than one way: {reason}.",
        Advice(" Run it again with the options that fit.", *ways) if readings else " Correct that.",
    )
    error.reason, error.readings = reason, readings
    raise error


def checked_entries(rows: Sequence[Sequence[str]], place: str) -> list[Question]:
    """The entries of a table whose rows are each a question and any answer, held to the limits."""
    found, entries = WordList(place), []
    for number, (text, answer) in enumerate((map(tidy, row) for row in rows), 1):
        if answer and not text:
            raise InputError(f"{place}, row {number}: {quote(answer)} has no question. Add one.")
        entries += [(number, _checked(text, answer, Row(number, []), found))] * bool(text)
    _keep_once_each(entries, found)
    return found.entries


def _readings(file: File, doubt: Doubt, depth: int = 2) -> Iterator[tuple[ListOptions, WordList]]:
    for way in doubt.ways:
        with suppress(InputError):
            try:
                yield way, _read(file, way)
            except Doubt as further:
                yield from islice(_readings(file, further, depth - 1), 2) if depth else ()


def _shown(entry: Question) -> str:
    return quote(entry.text) + (f" (answer {quote(entry.answer)})" if entry.answer else "")


def _start(entries: Sequence[Question]) -> str:
    return listed([*map(_shown, entries[:3]), *[f"{len(entries) - 3:,} more"] * (len(entries) > 3)])


def _read(file: File, options: ListOptions) -> WordList:
    if len(options.columns) > 2:
        raise InputError(
            Option("column"), " is given once, or twice for a question and its answer."
        )
    found, rows = list_rows(file, options)
    header, rows = without_headings(rows, options, found)
    if not rows:
        only = ", only a title or a header. Type them under it" if found.left_out else ""
        raise InputError(f"{found.place} has no words{only or '. Type one on each line'}.")
    width = max(len(row.cells) for row in rows)
    found.titles = [(header or rows[0]).cell(column) for column in range(width)]
    rows, filters = _only_where(rows, header, options, found)
    rows = without_numbering(rows, found)
    if options.columns and options.columns != (ALL_COLUMNS,):
        columns = [_column(name, header, found) for name in options.columns]
    else:
        columns = _worked_out(rows, header, filters, options, found)
    entries: list[tuple[int, Question]] = []
    for row in rows:
        places = [columns] if columns else [[n] for n, cell in enumerate(row.cells) if cell]
        for place in places:
            text, answer = [*(_cell(row, column, found) for column in place), ""][:2]
            if options.reverse and not answer:
                raise InputError(
                    f"{found.place}, row {row.number}: {quote(text)} has no answer to put in a "
                    "box. Add one, or leave out ",
                    Option("reverse"),
                    ".",
                )
            text, answer = (answer, text) if options.reverse else (text, answer)
            if text:
                entries.append((row.number, _checked(text, answer, row, found)))
            else:
                found.left_out.append(LeftOut(row.number, whole(row), "as its cell is empty"))
    _keep_once_each(entries, found)
    return found


def _column(name: str, header: Row | None, found: WordList) -> int:
    titles = [heading(cell) for cell in header.cells] if header else []
    if re.fullmatch("[0-9]{1,5}", name) and 1 <= int(name) <= len(found.titles):
        return int(name) - 1
    if heading(name) and titles.count(heading(name)) == 1:
        return titles.index(heading(name))
    there = listed([f"{n} ({quote(title)})" for n, title in enumerate(found.titles[:20], 1)])
    fault = "more than one" if heading(name) in titles else "no"
    raise InputError(f"{found.place} has {fault} column {quote(name)}. Choose from {there}.")


def _only_where(
    rows: list[Row], header: Row | None, options: ListOptions, found: WordList
) -> tuple[list[Row], list[int]]:
    """The rows that have one of the wanted values in each of some columns, and those columns."""
    wanted = defaultdict(list)
    for condition in options.where:
        name, equals, value = map(str.strip, condition.partition("="))
        if not equals:
            raise InputError(
                Option("where"),
                f" takes a column and a value, like Week=3, and not {quote(condition)}.",
            )
        wanted[_column(name, header, found)].append(caseless(value))
    for column, values in wanted.items():
        there = {caseless(row.cell(column)): row.cell(column) for row in rows}
        title = quote(found.titles[column]) if header else f"column {column + 1}"
        if missing := [value for value in values if value not in there]:
            raise InputError(
                f"{found.place} has no row whose {title} is {quote(missing[0])}. "
                f"It has {listed([*map(quote, islice(there.values(), 20))])}."
            )
        for row in rows:
            if not (value := caseless(row.cell(column))) and value not in values:
                found.left_out.append(LeftOut(row.number, whole(row), f"as its {title} is empty"))
            elif value not in values:
                found.left_out.append(LeftOut(row.number, "", f"as another {title}"))
        rows = [row for row in rows if caseless(row.cell(column)) in values]
    return rows, list(wanted)


def _worked_out(
    rows: Sequence[Row], header: Row | None, skip: list[int], options: ListOptions, found: WordList
) -> list[int]:
    """The column of the words, or of the questions and answers. With none, every cell is one."""
    width = max(len(row.cells) for row in rows)
    used = [n for n in range(width) if n not in skip and any(row.cell(n) for row in rows)]
    if options.columns or not used:
        return []
    if used[1:] and _only_numbers_the_rows(rows, header, used):
        keep = Advice(" If it holds questions, name both columns with ", Option("column"), ".")
        found.remarks.append(
            Message(f"{found.place}: left out the first column, which only marks the rows.", keep)
        )
        used, rows = used[1:], [row for row in rows if filled(row)[1:]]
    if len(used) == 1:
        _check_no_cards(rows, options)
        return used
    widths = [sum(bool(row.cell(n)) for n in used) for row in rows]
    names = [header.cell(n) if header and header.cell(n) else str(n + 1) for n in used]

    def taking(*columns: str, **more: object) -> ListOptions:
        return replace(options, columns=columns, **more)  # type: ignore[arg-type]

    lines = [replace(options, split=NO_SPLIT)] if found.separator else []
    if not header and _is_running_list(rows, widths, options, found):
        return []
    if len(used) > 2 and max(widths, key=widths.count) > 2:
        ways = taking(*names[:2]), taking(*names[1:3]), taking(names[0]), taking(ALL_COLUMNS)
        raise Doubt(
            f"it has {len(used)} columns, and a box takes one, with one more for its answer", *ways
        )
    if odd := next((row for row, cells in zip(rows, widths, strict=True) if cells != 2), None):
        fault = "is alone" if len(filled(odd)) < 3 else f"has {len(filled(odd))} cells"
        reason = f"row {odd.number}, {quote(whole(odd))}, {fault}, and other rows have two"
        raise Doubt(reason, taking(names[0]), taking(*names[:2]), *lines, taking(ALL_COLUMNS))
    if len(used) > 2 and found.separator == "\t" and not header:  # Tabs that line the words up.
        for row in rows:
            row.cells[:] = filled(row)
        return [0, 1]
    if header and len({re.sub(r"\d+", "", name) for name in names}) == 1:
        reason = f"{listed([*map(quote, names)])} may each be a list of its own"
        raise Doubt(reason, taking(names[0]), taking(ALL_COLUMNS), taking(*names[:2]))
    if len(used) > 2:
        raise Doubt("its rows have their cells in different columns", taking(ALL_COLUMNS))
    pairs = dict.fromkeys((row.cell(used[0]), row.cell(used[1])) for row in rows)
    for side, (sets, words) in enumerate((names, names[::-1])):
        values = [*dict.fromkeys(pair[side] for pair in pairs)]
        counts = all(b.isdigit() and not re.search(r"[\d?]", a) for a, b in pairs)
        if 2 * len(values) <= len(pairs) > 3 and (not side or (header and counts)):
            one_set = taking(words, where=(*options.where, f"{sets}={values[-1]}"))
            reason = f"column {quote(sets)} has so few values that it may name sets of words"
            raise Doubt(reason, taking(words), one_set, taking(*names))
    return used[::-1] if ANSWERS.fullmatch(heading(names[0])) else used


def _only_numbers_the_rows(rows: Sequence[Row], header: Row | None, used: Sequence[int]) -> bool:
    numbers = all(row.cell(used[0]).isdigit() for row in rows)
    if header and numbers:  # Under a title of its own, a number may be a question.
        return len(heading(header.cell(used[0]))) < 4 or (
            len(used) > 2 and counting_column(rows, used[0])
        )
    sums = all(cell.isdigit() for row in rows for cell in filled(row))
    return counting_column(rows, used[0]) and not sums


def _is_running_list(
    rows: Sequence[Row], widths: Sequence[int], options: ListOptions, found: WordList
) -> bool:
    """Whether the rows are one list that runs on, as a line of commas does, and not a table."""
    if len(rows) == 1:
        return widths[0] > 2 or found.separator in (",", ", ", "，", " ")
    if options.split == " " or (options.split and max(widths) > 2):
        return set(widths) != {2} and options.split not in ("\t", "tab")
    short = all(len(cell.split()) <= 2 for row in rows for cell in row.cells)
    uneven = len(set(widths)) > 1 and min(widths[:-1]) > 2
    return found.separator in (",", ", ", "，") and short and (uneven or min(widths) > 5)


def _check_no_cards(rows: Sequence[Row], options: ListOptions) -> None:
    blocks = [len([*block]) for _, block in groupby(enumerate(rows), lambda r: r[1].number - r[0])]
    if len(blocks) > 2 and set(blocks) == {2} and not options.split:
        raise Doubt(
            "its lines come in twos, which may be cards. A card that spans several lines cannot "
            "be read, so put any answer on its question's line",
            replace(options, split=NO_SPLIT),
        )


def _cell(row: Row, column: int, found: WordList) -> str:
    text = row.cells[column] if column < len(row.cells) else ""
    if UNSHOWN in text:
        raise InputError(
            f"{found.place}, cell {address(row.number - 1, column)}: its format cannot be printed "
            "as it is shown. Format the cell as text, and type it again."
        )
    if is_error(text):
        raise InputError(
            f"{found.place}, row {row.number}: {quote(text)} is a formula without a result. Type "
            "the word there, or correct the formula and save the file again."
        )
    return text


def _checked(text: str, answer: str, row: Row, found: WordList) -> Question:
    for each, most in (text, MAX_QUESTION if " " in text else MAX_WORD), (answer, MAX_ANSWER):
        if len(each) > most:
            raise LimitError(
                f"{found.place}, row {row.number}: {quote(each)} has over {most} characters. "
                "Shorten it."
            )
    return Question(text, answer or None)


def _keep_once_each(entries: Sequence[tuple[int, Question]], found: WordList) -> None:
    answers: dict[str, list[str]] = {}
    for row, (text, answer, _) in entries:
        if text in answers and (not answer or answer in answers[text]):
            found.left_out.append(LeftOut(row, text, "as a repeat"))
        else:
            answers.setdefault(text, []).extend(filter(None, [answer]))
    if len(answers) > MAX_ENTRIES:
        raise LimitError(
            f"{found.place} has over {MAX_ENTRIES:,} entries. Split it into shorter lists."
        )
    if not answers:
        raise InputError(f"{found.place} has no words there. Type some, or choose another column.")
    found.entries = [Question(text, " / ".join(each) or None) for text, each in answers.items()]
    if several := [quote(text) for text, each in answers.items() if each[1:]]:
        found.remarks.append(f"{found.place}: the key has each answer of {listed(several)}.")
    if marked := next(
        filter(_MARKUP.search, (f"{t} {a or ''}" for t, a, _ in found.entries)), None
    ):
        found.remarks.append(
            f"{found.place}: markup is printed as it is typed, as in {quote(marked.strip())}. "
            "To be rid of it, export the cards as plain text."
        )
