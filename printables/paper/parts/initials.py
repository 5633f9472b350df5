"""Two different initials for two players."""

from collections.abc import Iterator

from printables.text import fold


def initials(first: str, second: str) -> tuple[str, str]:
    """Each name's first letter, or the next best where those would look alike.

    >>> initials("Ann", "Ben"), initials("Sam Tarrow", "Sam Tindle"), initials("Éva", "Emil Roy")
    (('A', 'B'), ('S', 'T'), ('É', 'R'))
    """
    one = next(_letters(first))
    return one, next((other for other in _letters(second) if _look(other) != _look(one)), "")


def _letters(name: str) -> Iterator[str]:
    """The starts of the words, then the other letters. A blank name has a blank initial."""
    if not name:
        yield ""
        return
    words = [[letter for letter in word if letter.isalnum()] for word in name.split()]
    letters = [word[0] for word in words if word] + [letter for word in words for letter in word]
    # Digits come last: the 2 of "Sam (2)" would be taken for a score.
    for letter in sorted([*letters, "X", "O"], key=lambda letter: letter.isdigit()):
        yield letter.upper()[0]


def _look(letter: str) -> str:
    """Greek and Cyrillic capitals that are written just like a Latin one count as that one."""
    return fold(letter.translate(_LATIN))


_LATIN = str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧАВЕКМНОРСТХІЈЅ", "ABEZHIKMNOPTYXABEKMHOPCTXIJS")
