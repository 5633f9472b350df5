"""Number facts, and what two dice can make, written with the signs of a language."""

import re
from collections.abc import Iterable
from typing import Literal

from printables.errors import InputError
from printables.practice import Question
from printables.text import quote
from printables.wording import Wording

MAX_FACTOR = 100
MAX_SUM = 1000
DICE = (6, 10, 12)

Roll = Literal["add", "multiply"]
# Two numbers to add, the second negative to take away. There may be a million of these, so
# only those that are dealt are written out.
Sum = tuple[int, int]


def parse_tables(text: str) -> list[int]:
    """Read a list of times tables.

    >>> parse_tables("8, 2-4 and 3")
    [2, 3, 4, 8]
    """
    tables: set[int] = set()
    joined = re.sub(r"\s*(?:[-–—]|\.\.|\bto\b)\s*", "-", text.lower())
    for part in re.findall(r"[^\s,;&]+", re.sub(r"\band\b", " ", joined)) or [""]:
        ends = re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", part)
        low, high = (int(ends[1]), int(ends[2] or ends[1])) if ends else (0, 0)
        if not 1 <= low <= high <= MAX_FACTOR:
            raise InputError(
                f"There is no times table {quote(part)}. Give numbers from 1 to {MAX_FACTOR}, "
                "like 7, or 3,4,8, or 2-12."
            )
        tables.update(range(low, high + 1))
    return sorted(tables)


def products(say: Wording, tables: Iterable[int], up_to: int) -> list[Question]:
    sign = say("practice.times_sign")
    return [Question(f"{n} {sign} {t}", str(n * t)) for t in tables for n in range(1, up_to + 1)]


def quotients(say: Wording, tables: Iterable[int], up_to: int) -> list[Question]:
    sign = say("practice.divide_sign")
    return [Question(f"{n * t} {sign} {t}", str(n)) for t in tables for n in range(1, up_to + 1)]


def sums(within: int) -> list[Sum]:
    """Every sum up to this total. Adding nothing is no practice, so there are no noughts."""
    numbers = list(range(1, within))
    return [(a, b) for a in numbers for b in numbers[: within - a]]


def differences(within: int) -> list[Sum]:
    negatives = [-b for b in range(1, within + 1)]
    return [(a, b) for a in range(1, within + 1) for b in negatives[:a]]


def written(fact: Question | Sum) -> Question:
    """The fact as it is printed.

    >>> written((7, -2))
    Question(text='7 − 2', answer='5')
    """
    if isinstance(fact, Question):
        return fact
    a, b = fact
    return Question(f"{a} + {b}" if b > 0 else f"{a} − {-b}", str(a + b))


def throws(roll: Roll, sides: int) -> list[Question]:
    """The number that each throw of two dice makes, smallest first.

    >>> [throw.text for throw in throws("multiply", 2)]
    ['1', '2', '2', '4']
    """
    faces = range(1, sides + 1)
    made = sorted(a + b if roll == "add" else a * b for a in faces for b in faces)
    return [Question(str(number)) for number in made]
