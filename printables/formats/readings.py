"""Chooses a code page by how well each one spells a file's words, or else asks."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from printables.errors import InputError
from printables.formats import spelling
from printables.formats.code_pages import CODE_PAGES, USUAL, CodePage
from printables.formats.file import File
from printables.formats.languages import WESTERN
from printables.notes import Message, Option, joined
from printables.text import quote

_CLEAR_LEAD = 6  # Bits by which a code page must beat the next.
_NONSENSE = 10  # Bits a byte, above which a reading is in no language that we know.
_OTHER_LANGUAGE = 3  # For a word that is not in the file's main language.
_ENOUGH_WORDS = 300
_ASCII = bytes(range(128))

# Letters in UTF-8 that a code page would hardly give by chance.
_SOUND_UTF8 = re.compile(
    rb"[A-Za-z]{2}[\xc3-\xc5][\x80-\x91\x93-\xbf]|[\xc3-\xc5][\x80-\x91\x93-\xbf][a-z]{2}"
    rb"|^[A-Z][\xc3-\xc5][\x80-\x91\x93-\xbf]|\xe2\x80[\x93-\x9d]"
    rb"|(?:[\xce-\xd1\xd7-\xd9][\x80-\xbf]){4}|(?:[\xe0-\xed][\x80-\xbf]{2}){3}"
)


class Reading(NamedTuple):
    surprise: float
    page: CodePage
    words: tuple[str, ...]


def choose_codec(file: File) -> tuple[str, tuple[str, ...]]:
    """The codec for a file that is not sound UTF-8, and what to tell the user about it."""
    words = _sample(file.data)
    if _is_partly_utf8(words):
        return "utf-8", ()  # A mixed or damaged file, which any code page would garble.
    readings = _readings(words)
    if not readings:
        return "utf-8", ()
    best, *others = readings
    rivals = [each for each in others if each.surprise < best.surprise + _CLEAR_LEAD]
    size = len(b"".join(words).translate(None, _ASCII))
    if best.surprise - best.page.rarity <= _NONSENSE * size + 2:
        if best.page is USUAL:
            return USUAL.codec, ()
        if not rivals:
            return best.page.codec, (_note(file, best, list(words.values())),)
    raise _question(file, [best, *(rivals or others)][:4], list(words.values()))


def _sample(data: bytes) -> dict[bytes, int]:
    """Words with bytes beyond ASCII, each with its place. No code page's letter is cut in two."""
    words: dict[bytes, int] = {}
    seen: set[int] = set()
    for found in islice(re.finditer(rb"[\x80-\xff][\x40-\xff]*", data), 200_000):
        if len(words) < _ENOUGH_WORDS or not seen.issuperset(found[0]):
            before = re.split(rb"[^A-Za-z]", data[max(0, found.start() - 30) : found.start()])[-1]
            words.setdefault(before + found[0], found.start())
            seen.update(found[0])
    # A longer run is no name, and would be slow to weigh.
    return {word: at for word, at in words.items() if len(word) <= 300}


def _is_partly_utf8(words: dict[bytes, int]) -> bool:
    sound = [word for word in words if word.decode("utf-8", "ignore").encode() == word]
    most = len(sound) > max(1, len(words) / 2)
    return most or any(map(_SOUND_UTF8.search, sound))


def _readings(words: dict[bytes, int]) -> list[Reading]:
    """The likeliest first. Code pages that give the same words are one reading."""
    readings: dict[tuple[str, ...], Reading] = {}
    for page in CODE_PAGES if words else ():
        try:
            text = tuple(unicodedata.normalize("NFC", word.decode(page.codec)) for word in words)
        except UnicodeDecodeError:
            continue
        reading = Reading(_surprise(text, page), page, text)
        first = readings.setdefault(text, reading)
        if reading.surprise < first.surprise:
            readings[text] = reading._replace(page=USUAL if first.page is USUAL else page)
    return sorted(readings.values(), key=lambda each: (each.surprise, each.page.rarity))


def _surprise(text: tuple[str, ...], page: CodePage) -> float:
    by_language = zip(*_words_surprise(text, page), strict=True)
    signs = sum(map(spelling.signs_surprise, text))
    return page.rarity + signs + min(map(sum, by_language), default=0)


def _words_surprise(text: tuple[str, ...], page: CodePage) -> Iterator[list[float]]:
    """For each word, its surprise if each of the page's languages were the file's main one."""
    for word in spelling.words(" ".join(text)):
        own = [spelling.surprise(word, language) for language in page.languages]
        limit = min(own) + (0 if page.languages is WESTERN else _OTHER_LANGUAGE)
        if page.languages is not WESTERN and max(word) <= "ž":
            # Any class may have Western names, so they count for no code page and against none.
            limit = min(limit, *(spelling.surprise(word, language) for language in WESTERN))
        yield [min(each, limit) for each in own]


def _cell(data: bytes, at: int, page: CodePage) -> str:
    """The name round a byte, as a code page reads it."""
    ends = rb'[\0-\x1f,;:"]'
    cell = re.split(ends, data[max(0, at - 60) : at])[-1] + re.split(ends, data[at : at + 90])[0]
    return quote(unicodedata.normalize("NFC", cell.decode(page.codec, "replace")).strip())


def _note(file: File, reading: Reading, places: list[int]) -> str:
    page = reading.page
    # The first row is often a header, and a name that Windows-1252 reads alike shows nothing.
    header = len(re.split(rb"[\r\n]", file.data[:2000])[0])
    telling = [at for at in places if _cell(file.data, at, page) != _cell(file.data, at, USUAL)]
    at = min(telling or places, key=lambda at: (at < header, at))
    return Message(
        f"{file.name} is read as {page.codec} ({page.title}), which gives "
        f"{_cell(file.data, at, page)}. If that is wrong, name its code page with ",
        Option("encoding"),
        ', or save it as "CSV UTF-8".',
    )


def _question(file: File, readings: list[Reading], places: list[int]) -> InputError:
    spellings = [len(set(word)) for word in zip(*(each.words for each in readings), strict=True)]
    at = places[spellings.index(max(spellings))]
    line = len(file.data[: at + 1].splitlines())
    choices = [
        Message(
            f"{_cell(file.data, at, page)} ({page.title}) with ", Option("encoding", page.codec)
        )
        for _, page, _ in readings
    ]
    return InputError(
        f"{file.name}, line {line}: the file is not UTF-8, and its letters do not show which code "
        "page it is in. This reads as ",
        joined(", or as ", choices),
        '. Pass the right one, or save the file as "CSV UTF-8".',
    )
