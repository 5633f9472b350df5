"""Tells the entries of a typed list from its headings and notes, by their form."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from printables.formats.tables import heading

# A bare number in brackets tells two entries apart, and is no note.
_BRACKET = re.compile(
    r"(?!\(\d+\))[(\[{（【](?:\([^()]*\)|[^)\]}）】])*[)\]}）】]?",
)
# A hyphen or a slash inside a word is spelling, and a colon before a digit may be a time.
_MARK = re.compile(
    r"(?<=\S)(?: ?(?:[*;!|—：；※\u2600-\u27bf\U0001f000-\U0001faff]|--|(?<!\d):|:(?!\d))"
    r"| [-–/#+=~<†→•]|[-–/] )"
)
_COUNTER = re.compile(r"[^\W\d]?\d+[^\W\d]{0,2}|[A-Z]")
_MINUS = r"[-−(.£$€]?[\d?_□½¼¾]|[b-z](?![\w'’-])|.*="  # What follows the dash of a sum.
# A bullet that could start a number or a suffix, as in 3.5, -4 or -ing, needs a space after it.
BULLET = re.compile(
    r"(?:[•◦▪▫■●○‣⁃►➢✓☐\uf0a7\uf0b7]\s*|[-–—*·]\s+|\(?([0-9]{1,4}|[a-z](?=[.)]))"
    rf"(?:(?:[.):]|\.[)-]| [-–](?! (?:{_MINUS})))\s+|\)|\.(?=[^\W\d]{{2}})))(?=.)"
)
# Form alone cannot tell "Country" from "France". These are only ever a sign among others.
_LABEL = re.compile(
    "(?:(?:spelling|sight|key)?word|spelling|term|question|answer|definition|meaning|translation"
    "|mot|terme|reponse|traduction|palabra|termino|pregunta|respuesta|significado)s?|wort(?:er)?"
    "|begriff|frage|vokabel|antwort|bedeutung|losung|aufgabe|front|back|country|capital"
    "|english|french|german|spanish|anglais|francais|englisch|deutsch|ingles|espanol"
)


class Noted(NamedTuple):
    """An entry, and what was written beside it."""

    entry: str
    note: str = ""  # With its sign, so a lone star is a note too.
    sign: str = ""  # What parted the two, unless brackets did.

    @property
    def words(self) -> str:
        return self.note.rpartition(self.sign)[2].strip() if self.sign else self.note


def split_note(text: str) -> Noted:
    """Parts an entry from what is in brackets, or follows a sign such as a dash or a star.

    >>> [split_note(text).entry for text in ("Oak (tall) Tree", "x-ray - a photo", "3:30 (2) *")]
    ['Oak Tree', 'x-ray', '3:30 (2)']
    """
    notes = []
    while found := _BRACKET.search(text):
        before, after = text[: found.start()].strip(), text[found.end() :].strip()
        if not before and not after:
            break
        notes.append(found[0])
        if before and after[:1].isalnum() and is_aside(after.split()[-1], before):
            notes.append(after)
            after = ""
        text = f"{before}{'' if after.startswith(',') else ' '}{after}".strip()
    if not (found := _MARK.search(text)):
        return Noted(text, " ".join(notes))
    notes.append(text[found.start() :].strip())
    return Noted(text[: found.start()].strip(), " ".join(notes), found[0].strip())


def is_aside(text: str, entry: str) -> bool:
    """Whether text is written unlike the entry before it: in other letter case, or with digits.

    >>> is_aside("very tall", "Oak"), is_aside("NB", "Oak"), is_aside("Ash", "Oak")
    (True, True, False)
    """
    if any(map(str.isdigit, text)):
        return True
    if text.isupper() and sum(map(str.isalpha, text)) > 1:
        return not entry.isupper()
    return text.rpartition(" ")[2].islower() and not entry.islower()


def is_phrase(text: str) -> bool:
    """Whether text starts with a capital and ends in a word without one, as a sentence does."""
    return text[:1].isupper() and " " in text and text.rpartition(" ")[2].islower()


def is_label(text: str) -> bool:
    """Whether text is a usual title for a column of words."""
    return bool(_LABEL.fullmatch(heading(text)))


def without_bullet(text: str) -> str:
    """Text less its bullet or number. In "10 - ten" the number may be an entry, so it stays."""
    found = BULLET.match(text)
    return text[found.end() :] if found and not re.match(r"\d+(?: [-–]|:)", text) else text


def signs_of_heading(text: str, entries: Sequence[str]) -> int:
    """In how many ways text is unlike the entries of its column, as a heading would be.

    >>> [signs_of_heading(each, ["cat", "dog"]) for each in ("ice cream", "Pets", "Year 3 words")]
    [0, 1, 4]
    """

    def rare(trait: Callable[[str], object], share: float = 0.25) -> bool:
        return sum(bool(trait(each)) for each in entries) <= share * len(entries)

    if not entries or not re.search(r"[^\W\d]{2}", text):
        return 0
    unmarked = rare(lambda each: not BULLET.match(each), 0.34) and not BULLET.match(text)
    entries = list(map(without_bullet, entries))
    words, has_digit = len(text.split()), re.compile(r"\d").search
    sums = rare(lambda each: not has_digit(each), 0) and rare(re.compile(r"[^\W\d]{3}").search, 0)
    others = [
        words > 1
        and rare(lambda each: len(each.split()) > max(1, words - 2))
        and (words > 2 or not text.istitle()),
        bool(has_digit(text)) and words > 1 and rare(has_digit),
        words > 1 and any(map(is_label, text.split())),
    ]
    # One name among plain words is an entry, so a capital alone must be the only one.
    capital = text[0].isupper() and rare(
        lambda each: each[:1].isupper(), 0.34 * (any(others) or is_phrase(text))
    )
    capital &= sums or not rare(lambda each: each[:1].islower())
    shouted = text.isupper() and len(text) > 4 and rare(str.isupper, 0)
    no_question = not text.endswith("?") and rare(lambda each: not each.endswith("?"), 0)
    plain = sums and not has_digit(text)
    signs = 2 * unmarked + capital + shouted + plain + no_question
    return signs + sum(others) * bool(signs or sum(others) > 1)


class Line(NamedTuple):
    """One line of a list, with what shows round it."""

    text: str  # Without its note, number or bullet.
    bullet: str = ""  # Or its number.
    after_gap: bool = False


def find_headings(lines: Sequence[Line], is_label: Callable[[str], bool]) -> dict[int, bool]:
    """The lines that may be headings, by index, each with whether it surely is one.

    One sign leaves a doubt. It takes two to be sure, such as a form unlike the entries' and a word
    that ``is_label`` knows, or else a sign that only headings have.
    """
    found: dict[int, bool] = {}
    for places, sure in _candidates(lines, is_label):
        if len(places) < len(lines):
            found |= {n: sure or found.get(n, False) for n in places}
    return found


def _candidates(
    lines: Sequence[Line], is_label: Callable[[str], bool]
) -> Iterator[tuple[list[int], bool]]:
    """Sets of lines that are alike, and unlike the rest."""

    def having(trait: Callable[[Line], object]) -> list[int]:
        return [n for n, line in enumerate(lines) if trait(line)]

    def head_parts(places: list[int]) -> bool:
        """Whether the first is at the top, and each has entries under it."""
        return places[:1] == [0] and all(b - a > 1 for a, b in pairwise([*places, len(lines)]))

    def is_counted(line: Line) -> bool:
        word, _, rest = line.text.partition(" ")
        return bool(_COUNTER.fullmatch(rest)) and not rest.isalpha() and is_label(word)

    def is_labelled(line: Line) -> bool:
        return is_phrase(line.text) and is_label(line.text.partition(" ")[2])

    yield having(lambda line: re.fullmatch(r".+[:：]|[-=_~#]{2,} ?\w.*[-=_~#]", line.text)), True
    if len(counted := having(is_counted)) <= len(lines) / 2:
        yield counted, True
    if len(phrases := having(is_labelled)) <= len(lines) / 2:
        yield phrases, True
    if len(lines) < 3:
        return
    if head_parts(plain := having(lambda line: not line.bullet)):
        yield plain, all(re.match(r"\(?1\D", lines[n + 1].bullet) for n in plain)
    if head_parts(capitals := having(lambda line: line.text.isupper() and len(line.text) > 2)):
        yield capitals * (len(capitals) > 1 or lines[1].after_gap), False
    # A phrase over single words, or a word over phrases, if it is set off or recurs evenly.
    long = " " in lines[0].text
    if head_parts(unlike := having(lambda line: (" " in line.text) == long)):
        starts = [0, *having(lambda line: line.after_gap)]
        sizes = {b - a for a, b in pairwise([*unlike, len(lines)])}
        even = len(unlike) > 1 and len(sizes) == 1 and min(sizes) > 2
        if even or starts == ([0, 1] if unlike == [0] else unlike):
            yield unlike, False
    if len(words := lines[0].text.split()) != 2:
        return
    for end, word in enumerate(words):
        series = [
            n
            for n, line in enumerate(lines)
            if word in line.text and len(pair := line.text.split()) == 2 and pair[end] == word
        ]
        if len(series) < 2 or not head_parts(series):
            continue
        lower = all(is_phrase(lines[n].text) for n in series)
        others = [lines[n].text.split()[1 - end] for n in series]
        counts = others[0] in ("1", "A") and all(map(_COUNTER.fullmatch, others))
        spaced = series[1:] == having(lambda line: line.after_gap)
        if is_label(word):
            yield series, bool(end) or lower or counts
        elif lower or counts or spaced or (series == unlike and len(series) > 2):
            yield series, False
