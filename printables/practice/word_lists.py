"""A teacher's own list of words, or of questions and answers."""

import re
from itertools import pairwise

from printables.errors import InputError, LimitError
from printables.formats.file import File
from printables.formats.tables import Row, heading, is_error, read_tables
from printables.notes import Note, note, report
from printables.practice import Question
from printables.text import count, fold, listed, quote

MAX_ENTRIES = 1_000
MAX_LENGTH = 100
_MAX_CELLS = 20 * MAX_ENTRIES  # Room for numbers, answers and repeats.

# These match text without case or accents, in English, French, German and Spanish.
_NUMBER_HEADING = re.compile("|n|no|nr|num|number|numero|nummer|id")
_ANSWER_HEADING = re.compile("(?:answer|reponse|respuesta)s?|(?:antwort|losung)(?:en)?")
_HEADING = re.compile(
    "(?:(?:spelling|sight|key)?word|spelling|term|question|answer|definition|meaning|translation"
    "|mot|terme|reponse|traduction|palabra|termino|pregunta|respuesta|significado|example|exemple"
    "|ejemplo|note|sentence)s?|(?:definicion|traduccion)(?:es)?|wordlist|vocab(?:ulary|ulaire"
    "|ulario)?|(?:lern)?wort(?:er)?|begriffe?|fragen?|vokabeln?|beispiel|(?:antwort|bedeutung"
    "|ubersetzung|losung)(?:en)?|aufgaben?|front|back|country|capitale?|pays|land|hauptstadt|pais"
    "|english|french|german|spanish|anglais|francais|allemand|espagnol"
    "|englisch|franzosisch|deutsch|spanisch|ingles|frances|aleman|espanol"
)
_TITLE = re.compile(
    r"\b(?:year|week|grade|class|term|unit|lesson|list|set|semaine|lecon|liste|unite|woche|klasse"
    r"|lektion|semana|lista|leccion|unidad|tema|grado) ?\d"
    r"|\w \b(?:spellings|vocabulary|lernworter|vokabeln)$"
    r"|\b(?:spelling|sight|word|tricky|key|week's) (?:words|list|test)\b"
    r"|^(?:spellings|mots|liste|dictee|vocabulaire|lernworter|palabras|lista|vocabulario) \w"
)

# A bullet that could start a number or a suffix, as in 3.5, -4 or -ing, needs a space after it.
_BULLET = re.compile(r"(?:[•◦▪▫■□●○‣⁃►➢✓☐\uf0a7\uf0b7] ?|[-–—*·] )(?=.)")
_MINUS = r"[-−(.£$€]?[\d?_□½¼¾]|[b-z](?![\w'’-])|.*="  # What follows the dash of a sum.
_NUMBERING = re.compile(
    r"\(?([0-9]{1,4}|[a-z])(?:(?:[.):]|\.[)-]| [-–](?! (?:"
    + _MINUS
    + r"))) |\)|\.(?=[^\W\d]{2}))(?=.)"
)
_BARE_NUMBERING = re.compile(r"([0-9]{1,4}) (?=[^\W\d]\D*$)")
_NUMBER_CELL = re.compile(r"\(?([0-9]{1,4})[.)]?")


def read_words(file: File) -> tuple[list[Question], list[Note]]:
    """Each entry once, with notes on how the list was read and on all that was left out."""
    notes: list[Note] = []
    place, rows = _first_list(file, notes)
    rows = _without_titles(rows, place, notes)
    header = rows.pop(0) if rows and _has_header(rows) else None
    if not rows:
        raise InputError(f"{place} has no words, only a title or a header. Type them under it.")
    if header:
        notes.append(_left_out(place, header, "header"))
    rows = _without_number_column(rows, header, place, notes)
    rows = _without_bullets(rows, place, notes)
    questions = _once_each(_entries(rows, header, place, notes), place, notes)
    if len(questions) > MAX_ENTRIES:
        raise _too_many(place)
    kind = "word" if questions[0].answer is None else "question"
    shown = [
        quote(text) + (f" (answer {quote(answer)})" if answer else "")
        for text, answer in questions[:3]
    ]
    shown += [f"{len(questions) - 3:,} more"] if len(questions) > 3 else []
    return questions, [
        report(f"Read {count(len(questions), kind)} in {place}: {listed(shown)}."),
        *notes,
    ]


def _first_list(file: File, notes: list[Note]) -> tuple[str, list[Row]]:
    """The name and the visible rows of the first sheet that shows any, without empty cells."""
    tables = [table for table in read_tables(file, any_script=False) if table.rows]
    showing = (t for t in tables if not t.hidden and not all(row.hidden for row in t.rows))
    if (table := next(showing, None)) is None:
        fix = "Unhide its sheets and rows." if tables else "Type one on each line."
        raise InputError(f"{file.name} has no words. {fix}")
    place = f"{file.name} [{table.sheet}]" if len(tables) > 1 else file.name
    notes += map(note, table.notes)
    if others := [quote(other.sheet) for other in tables if other is not table]:
        notes.append(
            note(
                f"{file.name}: left out {count(len(others), 'sheet')}, {listed(others)}. "
                "To use another sheet, move it to the front."
            )
        )
    if hidden := [str(row.number) for row in table.rows if row.hidden]:
        notes.append(
            note(f"{place}: left out {count(len(hidden), 'hidden row')}: {listed(hidden)}.")
        )
    rows, size = [], 0
    for row in table.rows:
        cells = [] if row.hidden else [text for n in range(len(row.cells)) if (text := row.cell(n))]
        if (size := size + len(cells)) > _MAX_CELLS:
            raise _too_many(place)
        if cells:
            rows.append(Row(row.number, cells))
    if not rows:
        raise InputError(f"{place} has no words. Type one on each line.")
    return place, rows


def _without_titles(rows: list[Row], place: str, notes: list[Note]) -> list[Row]:
    kept: list[Row] = []
    for index, row in enumerate(rows):
        first, *others = row.cells
        label, _, word = first.partition(": ")
        if word and len(others) > 1 and _is_label(label):  # Week 5: cat, dog, hen
            notes.append(_left_out(place, Row(row.number, [label]), "title"))
            kept.append(Row(row.number, [word, *others]))
        elif _is_title(row, rows[index + 1 :] if index < 5 and not kept else []):
            notes.append(_left_out(place, row, "title"))
        else:
            kept.append(row)
    return kept


def _is_label(text: str) -> bool:
    return bool(_TITLE.search(fold(text[:200])) or _HEADING.fullmatch(heading(text)))


def _is_title(row: Row, below: list[Row]) -> bool:
    """Whether a row is a title. ``below`` is the rest of the list, if the row is at its top."""
    first, alone = row.cells[0], len(row.cells) == 1
    if _has_bullet(row):
        return False
    if alone and re.fullmatch(r"#+ .+|.*\w ?:", first):
        return True
    named = [bool(_TITLE.search(fold(cell[:200]))) for cell in row.cells]
    if not below:
        return all(named) and any(map(str.isdigit, first)) and len(first.split()) <= 3
    if all(named) or (named[0] and all(len(each.cells) == 1 for each in below)):
        return True
    if not alone or len(below) < 2 or _HEADING.fullmatch(heading(first)):
        return False
    # Any other title shows only by being unlike the list under it.
    if all(map(_has_bullet, below)) or (len(below[0].cells) > 1 and _has_header(below)):
        return True
    if " " not in first or first.endswith("?") or any(" " in each.cells[0] for each in below):
        return False
    spaced = [b.number > a.number + 1 for a, b in pairwise([row, *below])]
    return (spaced[0] and not any(spaced[1:])) or all(len(each.cells) > 1 for each in below)


def _has_bullet(row: Row) -> bool:
    return bool(_BULLET.match(row.cells[0]) or _NUMBERING.match(row.cells[0]))


def _has_header(rows: list[Row]) -> bool:
    """Whether the first row names the columns, and is not the start of a list of such words."""

    def names_columns(row: Row) -> bool:
        names = _named_columns(row)
        known = sum(bool(_HEADING.fullmatch(heading(name))) for name in names)
        # Two known names are enough over rows that are all as wide, as a table's are.
        return 0 < known == len(names) or (known > 1 and len({len(r.cells) for r in rows}) == 1)

    return (
        not _has_bullet(rows[0])
        and names_columns(rows[0])
        and not any(map(names_columns, rows[1:2]))
    )


def _named_columns(header: Row) -> list[str]:
    """A header's cells, less the one over a column of numbers."""
    return header.cells[1:] if _NUMBER_HEADING.fullmatch(heading(header.cells[0])) else header.cells


def _without_number_column(
    rows: list[Row], header: Row | None, place: str, notes: list[Note]
) -> list[Row]:
    rest = [Row(row.number, row.cells[1:]) for row in rows if len(row.cells) > 1]
    numbers = [int(found[1]) for row in rows if (found := _NUMBER_CELL.fullmatch(row.cells[0]))]
    bullets = all(len(row.cells[0]) == 1 and _BULLET.match(f"{row.cells[0]} x") for row in rows)
    if not rest or not (bullets or len(numbers) == len(rows)):
        return rows
    if header:
        spare = max(len(row.cells) for row in rows) > len(_named_columns(header))
    else:
        only_numbers = all(cell.isdigit() for row in rest for cell in row.cells)
        spare = bullets or (_counts_up(numbers) and not only_numbers)
    if not spare:
        return rows
    notes.append(
        note(
            f"{place}: left out the first column, which only numbers or marks the rows. If it "
            'holds questions, put the header "Question" over it and "Answer" over the next.'
        )
    )
    return rest


def _counts_up(numbers: list[int]) -> bool:
    """Whether these could number a list, which may start again at 1 under a new title."""
    return len(numbers) > 1 and all(b == a + 1 or b == 1 < a for a, b in pairwise(numbers))


def _without_bullets(rows: list[Row], place: str, notes: list[Note]) -> list[Row]:
    """The rows without bullets or numbering. A lone "3. Mai" or "- 4" is an entry, and stays."""
    for pattern in (_BULLET, _NUMBERING, _BARE_NUMBERING):
        bullets = [found for row in rows if (found := pattern.match(row.cells[0]))]
        if not bullets:
            continue
        most = 2 * len(bullets) > len(rows)
        if pattern is _BARE_NUMBERING:
            # "1 cm, 2 cm" counts up too, but a list has different words after its numbers.
            different = len({bullet.string[bullet.end() :] for bullet in bullets}) == len(rows)
            most = different and bullets[0][1] == "1" and _counts_up([int(m[1]) for m in bullets])
        elif pattern is _NUMBERING:
            most = most and (bullets[0][1] in ("1", "a") or len(bullets) > 1)
        if most:
            # An answer may start like a bullet, so later cells lose theirs only if all have one.
            cells = [cell for row in rows for cell in row.cells]
            everywhere = pattern is not _BARE_NUMBERING and all(map(pattern.match, cells))
            notes.append(
                note(f"{place}: left out numbers or bullets, as in {quote(bullets[0].string)}.")
            )
            return [
                Row(
                    number,
                    [_cut(pattern, c) if everywhere or not n else c for n, c in enumerate(cs)],
                )
                for number, cs, _ in rows
            ]
    return rows


def _cut(bullet: re.Pattern[str], cell: str) -> str:
    return cell[found.end() :].strip() if (found := bullet.match(cell)) else cell


def _entries(
    rows: list[Row], header: Row | None, place: str, notes: list[Note]
) -> list[tuple[int, Question]]:
    """Each word, or each question with its answer, after the number of its row."""
    for row in rows:
        _check_cells(row, place)
    odd = [row for row in rows if len(row.cells) != 2]
    if not odd:
        step = 1
        if header and any(_ANSWER_HEADING.fullmatch(heading(cell)) for cell in header.cells[-2:-1]):
            step = -1
            notes.append(
                note(f"{place}: the answers come before the questions, as its header says.")
            )
        return [(row.number, Question(*row.cells[::step])) for row in rows]
    several = [row for row in rows if len(row.cells) > 1]
    columns = len(_named_columns(header)) if header else 0
    if header and columns > 2 and several:
        raise InputError(
            f"{place}, row {header.number}: the header names {columns} columns. Keep only the "
            "words, or the questions and their answers."
        )
    pairs = len(rows) - len(odd)
    if (columns == 2 and several) or pairs > len(odd) or pairs == len(odd) == len(several):
        number, cells, _ = odd[0]
        fault = (
            f"{quote(cells[0])} is alone, but other rows have a question and an answer. Add the "
            "missing one, or end it with a colon if it is a title."
            if len(cells) == 1
            else f"it has {len(cells)} cells, but other rows have a question and an answer. "
            'Remove the extra ones, or put "quotes" round text that has a comma.'
        )
        raise InputError(f"{place}, row {number}: {fault} For plain words, put one on each line.")
    if several and (header or 2 * len(several) <= len(rows)):
        notes.append(
            note(
                f"{place}, row {several[0].number}: read {quote(', '.join(several[0].cells))} as "
                'separate words, like every such row. Put "quotes" round an entry with a comma.'
            )
        )
    return [(row.number, Question(cell)) for row in rows for cell in row.cells]


def _check_cells(row: Row, place: str) -> None:
    for cell in row.cells:
        where = f"{place}, row {row.number}: {quote(cell)}"
        if len(cell) > MAX_LENGTH:
            raise LimitError(
                f"{where} has over {MAX_LENGTH} characters. Shorten it, or put commas between "
                "its words."
            )
        if is_error(cell):
            raise InputError(
                f"{where} is a formula without a result. Type the word there, or correct the "
                "formula and save the file again."
            )


def _once_each(
    entries: list[tuple[int, Question]], place: str, notes: list[Note]
) -> list[Question]:
    seen: dict[str, tuple[int, Question]] = {}
    repeats = []
    for number, question in entries:
        if question.text not in seen:
            seen[question.text] = number, question
            continue
        earlier, first = seen[question.text]
        if first != question:
            raise InputError(
                f"{place}, row {number}: {quote(question.text)} has the answer "
                f"{quote(question.answer or '')}, but {quote(first.answer or '')} in row "
                f"{earlier}. Remove one row, or put both answers in one cell."
            )
        repeats.append(f"{quote(question.text)} (row {number})")
    if repeats:
        notes.append(note(f"{place}: left out {count(len(repeats), 'repeat')}: {listed(repeats)}."))
    return [question for _, question in seen.values()]


def _left_out(place: str, row: Row, kind: str) -> Note:
    return note(
        f"{place}, row {row.number}: left out {listed([quote(cell) for cell in row.cells])} as a "
        f'{kind}. To keep it, start every row with a dash and a space, as in "- cat".'
    )


def _too_many(place: str) -> LimitError:
    return LimitError(f"{place} has over {MAX_ENTRIES:,} entries. Split it into shorter lists.")
