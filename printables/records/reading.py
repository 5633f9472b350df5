"""Finds the games in an input, whichever format it is in."""

import re
from collections.abc import Iterator
from itertools import islice

from printables.errors import InputError
from printables.formats.code_pages import decode, with_newlines
from printables.formats.file import File
from printables.formats.tables import heading, is_workbook, read_tables, text_table
from printables.records.other_programs import (
    looks_like_ccgc,
    looks_like_little_golem,
    read_ccgc,
    read_little_golem,
)
from printables.records.record import Record
from printables.records.results import read_results
from printables.records.typed import read_typed

_SCORE_TITLE = re.compile(
    r"score(?:(?<=firstscore)|(?<=secondscore)|(?<=first[ _.-]score)|(?<=second[ _.-]score))"
)
_TITLES = {"game", "round", "size", "first", "second", "firstscore", "secondscore", "moves"}


def read_games(content: File | str, source: str = "", seats: int = 2) -> Iterator[Record]:
    """Yield at least one record. An input with no readable game yields one that says why."""
    source = content.name if isinstance(content, File) else source
    try:
        found = False
        records, notes = _records(content, source, seats)
        for record in records:
            if not found:
                record.notes[:0] = notes
            found = True
            yield record
        if not found:
            raise InputError(f"{source} holds no game. Type its moves, like a1-b1 a2-b2.")
    except InputError as error:
        yield unreadable(source, error.message)


def unreadable(source: str, reason: str) -> Record:
    return Record(source).with_fault("", reason)


def looks_like_results(text: str) -> bool:
    """Whether any line is a results file's header. A sort may have moved it to the very end.

    >>> looks_like_results("first,second,first_score"), looks_like_results("Our first score sheet")
    (True, False)
    """
    text = text.lower()
    for found in islice(_SCORE_TITLE.finditer(text), 1000):
        before = text[max(0, found.start() - 2000) : found.start()].rpartition("\n")[2]
        line = before + text[found.start() : found.end() + 2000].partition("\n")[0]
        titles = _TITLES.intersection(map(heading, re.split(r"[,;\t|]", line, maxsplit=100)))
        if len(titles) > 2 and not re.match(r"\s*#(?![,;\t|])", line):
            return True
    return False


def _records(
    content: File | str, source: str, seats: int
) -> tuple[Iterator[Record], tuple[str, ...]]:
    """The input's records, and any notes on how its bytes were read."""
    if not isinstance(content, File):
        return _text_records(with_newlines(content), source, seats), ()
    if is_workbook(content.data):
        return read_results(read_tables(content), source), ()
    text, notes = decode(content)
    return _text_records(text, source, seats), notes


def _text_records(text: str, source: str, seats: int) -> Iterator[Record]:
    text = text.removeprefix("\ufeff")
    if looks_like_ccgc(text):
        return read_ccgc(text, source)
    if looks_like_little_golem(text):
        return read_little_golem(text, source)
    if looks_like_results(text):
        return read_results([text_table(text, source)], source)
    return read_typed(text, source, seats)
