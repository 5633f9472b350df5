"""Users' text: tidying it, limiting it, quoting it safely and taking initials from it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache

from printables.errors import InputError, LimitError

MAX_NAME = 200

# Control codes, lone surrogates and direction overrides can all corrupt what is shown around them.
_UNSAFE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufffe\uffff]"
)
# Pasted text is full of these. Joiners (U+200C, U+200D) are part of spelling, so they stay.
_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


def printable(text: str) -> str:
    """Replace anything that a terminal would obey instead of showing."""
    return _UNSAFE.sub("\ufffd", text)


def visible(text: str) -> str:
    """Drop the invisible marks that come with pasted text."""
    return text if text.isascii() else _INVISIBLE.sub("", text)


def tidy(text: str) -> str:
    """One line of text with single spaces, composed accents and no control codes."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    return unicodedata.normalize("NFC", " ".join(_UNSAFE.sub(" ", visible(text)).split()))


def tidy_name(text: str, what: str = "name") -> str:
    """Tidy a name or a title, and refuse one that is over the limit."""
    if not text.isascii() and re.search("[\ud800-\udfff]", text):
        raise InputError(f"The {what} {quote(text)} is garbled. Set your terminal to UTF-8.")
    name = tidy(text[:10_000])
    if len(name) > MAX_NAME or text[10_000:].strip():
        raise LimitError(f"The {what} {quote(name)} has over {MAX_NAME} characters. Shorten it.")
    return name


def caseless(name: str) -> str:
    """What makes two names the same name, whatever a spreadsheet's autocorrect has done."""
    return name.casefold().replace("’", "'")


def fold(text: str) -> str:
    """Drop case and accents, for matching what people type.

    >>> fold("Zoë WEIẞ")
    'zoe weiss'
    """
    if text.isascii():
        return text.lower()
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", caseless(text)))


def clusters(text: str) -> list[str]:
    """What a reader sees as single letters, each with its accents."""
    if text.isascii() and "\r" not in text:
        return list(text)
    from wcwidth import iter_graphemes  # Slow to load, and few runs need it.

    return list(iter_graphemes(text))


def quote(text: str) -> str:
    """Quote a piece of input in a message, shortened if it is long."""
    return f'"{printable(text[:40])}{"..." if len(text) > 40 else ""}"'


def count(number: int, one: str, many: str = "") -> str:
    """A number with its noun.

    >>> count(1, "box", "boxes"), count(1200, "game")
    ('1 box', '1,200 games')
    """
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def located(place: str, error: InputError) -> InputError:
    """A copy of an error, with its place in front of its message."""
    return type(error)(f"{place}: ", error.message)


def initials(*names: str) -> tuple[str, ...]:
    """Each name's first letter, or the next best where those would look alike.

    >>> initials("Ann", "Ben"), initials("Sam Tarrow", "Sam Tindle"), initials("Éva", "Emil Roy")
    (('A', 'B'), ('S', 'T'), ('É', 'R'))
    >>> initials("Isla", "Ivy", "I")
    ('Is', 'V', 'X')
    >>> initials("Ilse", "Iida")
    ('L', 'D')
    """
    chosen: list[str] = []
    for name in names:
        taken = {_look(each[:1]) for each in chosen}
        chosen.append(next((each for each in _letters(name) if _look(each[0]) not in taken), ""))
    return tuple(chosen)


def _letters(name: str) -> Iterator[str]:
    """The starts of the words, then the other letters. A blank name has none."""
    if name[:1].isalpha() and _look(name[0].upper())[:1] not in _STROKES:
        yield name[0].upper()[0]  # It is usually taken, which spares the work below.
    words = [[letter for letter in word if letter.isalnum()] for word in name.split()]
    starts = [word[:2] for word in words if word] + [[each] for word in words for each in word]
    spare = [[letter] for letter in "XOZSK"] * bool(name)
    # Digits come last: the 2 of "Sam (2)" would be taken for a score.
    for first, *rest in sorted(starts + spare, key=lambda letters: letters[0].isdigit()):
        if _look(first.upper())[:1] not in _STROKES:
            yield first.upper()[0]
        elif rest and _look(rest[0])[:1] not in _STROKES | {"l"}:
            yield first.upper()[0] + rest[0].lower()[0]


@cache
def _look(letter: str) -> str:
    """Greek and Cyrillic capitals that are written just like a Latin one count as that one."""
    return fold(letter.translate(_LATIN))


# Alone in a box, these would look like a line of the game.
_STROKES = frozenset("i1\u0627\u05d5\u05df一丨ー")
_LATIN = str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧАВЕКМНОРСТХІЈЅ", "ABEZHIKMNOPTYXABEKMHOPCTXIJS")


def listed(items: Sequence[str]) -> str:
    """Items as a sentence would list them.

    >>> listed(["Ann", "Bo", "Cy"]), listed(["Ann"])
    ('Ann, Bo and Cy', 'Ann')
    """
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
