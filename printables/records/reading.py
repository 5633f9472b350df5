"""Finds the games in an input, whichever format it is in."""

from collections.abc import Iterator

from printables.errors import InputError
from printables.formats.decoding import decode, with_newlines
from printables.formats.file import File
from printables.formats.tables import is_workbook, read_tables, text_table
from printables.records.ccgc import looks_like_ccgc, read_ccgc
from printables.records.little_golem import looks_like_little_golem, read_little_golem
from printables.records.record import Record
from printables.records.results import looks_like_results, read_results
from printables.records.typed import read_typed


def read_games(content: File | str, source: str = "") -> Iterator[Record]:
    """Yield at least one record. An input with no readable game yields one that says why."""
    source = content.name if isinstance(content, File) else source
    try:
        found = False
        for record in _records(content, source):
            found = True
            yield record
        if not found:
            raise InputError(f"{source} holds no game. TextStyle its moves, like a1-b1 a2-b2.")
    except InputError as error:
        yield unreadable(source, error.message)


def unreadable(source: str, reason: str) -> Record:
    return Record(source).with_fault("", reason)


def _records(content: File | str, source: str) -> Iterator[Record]:
    if isinstance(content, File) and is_workbook(content.data):
        return read_results(read_tables(content), source)
    text = decode(content).text if isinstance(content, File) else with_newlines(content)
    text = text.removeprefix("\ufeff")
    if looks_like_ccgc(text):
        return read_ccgc(text, source)
    if looks_like_little_golem(text):
        return read_little_golem(text, source)
    if looks_like_results(text):
        return read_results([text_table(text, source)], source)
    return read_typed(text, source)
