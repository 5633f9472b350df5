"""How surprising a word would be in a language, roughly in bits."""

import re
import unicodedata
from itertools import groupby, pairwise

from printables.formats.languages import SIGNS, Language

USUAL = 4  # A letter or a sign in its usual place.
MISPLACED = 11
FOREIGN = 14
_ODD = 7
_TYPICAL = -4
_LETTER_RANKS = (3.5, 5.5, 8.0)
_NAME_CHARACTER, _EVERYDAY_CHARACTER, _RARE_CHARACTER = 7, 12, 19  # Each is two bytes.

_VOWELS = "aeiouyàáâãäåæèéêëìíîïòóôõöøùúûüýăąęěőůűıāēīūėįųơưİẠ-ỹ"


def signs_surprise(text: str) -> float:
    """For all that is neither ASCII nor part of a word."""
    total = 0
    for at, sign in enumerate(text):
        if sign.isascii() or _in_word(sign):
            continue
        places = [place for signs, place in SIGNS.items() if sign in signs]
        if any(re.search(place, _marked(text, at)) for place in places):
            total += USUAL
        elif places:
            total += MISPLACED
        else:
            stands_alone = len(text) == 1 and unicodedata.category(sign)[0] != "C"
            total += USUAL + 1 if stands_alone else FOREIGN + 2
    return total


def words(text: str) -> list[str]:
    """Those with a letter beyond ASCII."""
    runs = ("".join(run) for is_word, run in groupby(text, _in_word) if is_word)
    return [run for run in runs if not run.isascii()]


def surprise(word: str, language: Language) -> float:
    small = "".join(letter if letter == "İ" else letter.lower() for letter in word)
    if word.isupper() and small.endswith("σ"):
        small = small[:-1] + "ς"
    total = _capitals(word) + (_script if language.ranked else _latin)(small, language)
    if language.odd:
        total += _ODD * len(re.findall(language.odd, small))
    if language.typical and re.search(language.typical, small):
        total += _TYPICAL
    return total


def _in_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LM" and character not in "ºª"


def _marked(text: str, at: int) -> str:
    return f"{text[:at].replace('_', ' ')}_{text[at + 1 :].replace('_', ' ')}"


def _capitals(word: str) -> float:
    word = word.replace("ß", "")  # It stands among capitals too.
    if word.isupper():
        return 2
    total = 3 if word[:1].islower() and not word[0].isascii() else 0
    for at, (one, other) in enumerate(pairwise(word)):
        if other.isupper() and not (one + other).isascii() and (one.islower() or at == 0):
            total += _ODD
    return total


def _latin(word: str, language: Language) -> float:
    # Alphabets that add to ASCII seldom put three of their own letters together.
    total = USUAL * len(re.findall(r"(?=[^a-z]{3})", word)) + (0 if word[1:] else 1)
    for at, letter in enumerate(word):
        if letter.isascii():
            continue
        place = next((p for letters, p in language.places.items() if letter in letters), None)
        if place is None:
            total += FOREIGN
        else:
            pattern = place.replace("V", f"[{_VOWELS}]").replace("C", "(?:y|[^_V])")
            fits = re.search(pattern.replace("V", _VOWELS), _marked(word, at))
            total += USUAL if fits else MISPLACED
    return total


def _script(word: str, language: Language) -> float:
    joins = sum(one.isascii() != other.isascii() for one, other in pairwise(word))
    letters = (_letter(letter, language) for letter in word if not letter.isascii())
    return FOREIGN * joins + sum(letters)


def _letter(letter: str, language: Language) -> float:
    if not language.everyday:
        ranks = zip(language.ranked, _LETTER_RANKS, strict=True)
        return next((bits for letters, bits in ranks if letter in letters), FOREIGN)
    if letter in language.ranked[0]:
        return _NAME_CHARACTER
    for codec, first, last in language.everyday:
        if first <= int.from_bytes(letter.encode(codec, "ignore")) <= last:
            return _EVERYDAY_CHARACTER
    return _RARE_CHARACTER
