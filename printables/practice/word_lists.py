"""A teacher's own list of words, or of questions and answers."""

from printables.errors import InputError
from printables.formats.file import File
from printables.formats.tables import read_tables
from printables.notes import Note, note, report
from printables.practice import Question
from printables.text import count


def read_words(file: File) -> tuple[list[Question], list[Note]]:
    """Each entry once, with notes on how the list was read."""
    table = read_tables(file)[0]
    rows = [[text for n in range(len(row.cells)) if (text := row.cell(n))] for row in table.rows]
    if not rows:
        raise InputError(f"{file.name} has no words. Type one on each line.")
    if all(len(cells) == 2 for cells in rows):
        found, kind = [Question(*cells) for cells in rows], "question"
    else:
        found, kind = [Question(text) for cells in rows for text in cells], "word"
    found = list(dict.fromkeys(found))
    return found, [
        report(f"Read {count(len(found), kind)} in {file.name}."),
        *map(note, table.notes),
    ]
