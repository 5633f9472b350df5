"""Number facts, and what two dice can make, written with the signs of a language."""

import re
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Literal

from printables.errors import InputError
from printables.practice import Question
from printables.text import quote
from printables.wording import Wording

MAX_FACTOR = 100
MAX_SUM = 1000
MAX_DENOMINATOR = 20
DICE = (6, 10, 12)

Roll = Literal["add", "multiply"]
Clocks = Literal["hour", "half", "quarter", "five"]
Fact = tuple[Question, bool]  # With whether it is trivial, as 1 × 7 is.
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


def parse_denominators(text: str) -> list[int]:
    """
    >>> parse_denominators("1/2, 3-4")
    [2, 3, 4]
    """
    try:
        return parse_tables(re.sub(r"\b1/", "", text))
    except InputError:
        raise InputError(
            f"{quote(text)} is not a list of denominators. For halves and quarters, give 2,4."
        ) from None


def products(say: Wording, tables: Iterable[int], up_to: int, missing: bool) -> Iterator[Fact]:
    sign = say("practice.times_sign")
    for t, n in product(tables, range(1, up_to + 1)):
        yield _fact(n, sign, t, n * t, 0 if missing else None), 1 in (n, t)


def quotients(say: Wording, tables: Iterable[int], up_to: int, missing: bool) -> Iterator[Fact]:
    sign = say("practice.divide_sign")
    for t, n in product(tables, range(1, up_to + 1)):
        yield _fact(n * t, sign, t, n, 0 if missing else None), 1 in (n, t)


def bonds(totals: Iterable[int]) -> Iterator[Fact]:
    for total in totals:
        for n in range(total + 1):
            yield _fact(n, "+", total - n, total, 1), n in (0, total)


def _fact(a: int, sign: str, b: int, result: int, gap: int | None) -> Question:
    """A sum to work out, or one with its first or second number left out."""
    if gap is None:
        return Question(f"{a} {sign} {b}", str(result))
    return Question(f"{a if gap else '?'} {sign} {'?' if gap else b} = {result}", str((a, b)[gap]))


def doubles(say: Wording, up_to: int) -> Iterator[Question]:
    for n in range(1, up_to + 1):
        yield Question(say("practice.double", number=n), str(2 * n))
        yield Question(say("practice.half", number=2 * n), str(n))


def fractions(say: Wording, denominators: Iterable[int], up_to: int) -> Iterator[Question]:
    for whole, each in product(denominators, range(1, up_to + 1)):
        for parts in range(1, whole):
            text = say("practice.fraction_of", fraction=f"{parts}/{whole}", number=whole * each)
            yield Question(text, str(parts * each))


def clocks(to: Clocks) -> list[Question]:
    step = {"hour": 60, "half": 30, "quarter": 15, "five": 5}[to]
    times = (f"{hour}:{minutes:02}" for hour in range(1, 13) for minutes in range(0, 60, step))
    return [Question(f"clock {time}", time, clock=True) for time in times]


def sums(within: int) -> list[Sum]:
    """Every sum up to this total. Adding nothing is no practice, so there are no noughts."""
    numbers = list(range(1, within))
    return [(a, b) for a in numbers for b in numbers[: within - a]]


def differences(within: int) -> list[Sum]:
    """All but those that leave nothing."""
    negatives = [-b for b in range(1, within + 1)]
    return [(a, b) for a in range(1, within + 1) for b in negatives[: a - 1]]


def written(fact: Question | Sum, missing: bool = False) -> Question:
    """The fact as it is printed.

    >>> written((7, -2)).text, written((7, -2), missing=True).text
    ('7 − 2', '7 − ? = 5')
    """
    if isinstance(fact, Question):
        return fact
    a, b = fact
    return _fact(a, "+" if b > 0 else "−", abs(b), a + b, (a + b) % 2 if missing else None)


def throws(roll: Roll, sides: int) -> list[Question]:
    """The number that each throw of two dice makes, smallest first.

    >>> [throw.text for throw in throws("multiply", 2)]
    ['1', '2', '2', '4']
    """
    faces = range(1, sides + 1)
    made = sorted(a + b if roll == "add" else a * b for a in faces for b in faces)
    return [Question(str(number)) for number in made]
