"""Pupils' names: splitting them, shortening them and telling namesakes apart."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from os.path import commonprefix
from typing import TypeVar

from printables.text import caseless, clusters, quote

SUFFIX = re.compile(r"(?:jr|sr|jnr|snr|ii|iii|iv)\.?", re.IGNORECASE)
# It starts a surname.
PARTICLE = re.compile(r"(?:v[ao]n|d[aeiou][lnrs]?|l[ae]|[ae]l|te[nr]?|b[ie]n|bint[ei]?) ")
_DAMAGED = r"[?\ufffd£³¹¼½¾¥¯¿ˆ˜‰†‡]|Ã[^A-ZÃÇÕ\s]|[À-ÿ]{4}"


class Named:
    """Anybody with a given name, a family name and a number among namesakes."""

    __slots__ = ()
    given: str
    family: str
    number: int

    @property
    def whole(self) -> str:
        return f"{self.given} {self.family}".strip()

    @property
    def name(self) -> str:
        return self.numbered(self.whole)

    def numbered(self, name: str) -> str:
        return name if self.number == 1 else f"{name} ({self.number})"


N = TypeVar("N", bound=Named)


@dataclass(frozen=True, slots=True)
class Person(Named):
    """Somebody as a list or a teacher names them, before a tournament gives them an ID."""

    given: str
    family: str = ""
    group: str = ""
    school_id: str = ""  # Orders namesakes, and is never shown.
    number: int = 1
    aliases: tuple[str, ...] = ()  # Other whole names, which earlier results may use.


def without_number(name: str) -> str:
    """A name less the number that tells namesakes apart.

    >>> without_number("Sam Lee (2)")
    'Sam Lee'
    """
    return re.sub(r" \(\d+\)$", "", name)


def split_name(text: str) -> tuple[str, str]:
    """The given and the family name.

    >>> split_name("van der Hoolt, Mary Beth"), split_name("Mary Beth van der Hoolt")
    (('Mary Beth', 'van der Hoolt'), ('Mary Beth', 'van der Hoolt'))
    >>> split_name("Tiago Peña Brisco"), split_name("Lee, Jr., Sam")
    (('Tiago', 'Peña Brisco'), ('Sam', 'Lee Jr.'))
    """
    parts = [part for part in map(str.strip, text.split(",")) if part]
    names = [part for part in parts if not SUFFIX.fullmatch(part)]
    if len(names) == 2:
        # A suffix may follow the given name with no comma, as in "Oster, Bram Jr.".
        given, *suffix = re.split(r" (?=(?:(?i:jn?r|sn?r)|III?|IV)\.?$)", names[1])
        return given, " ".join([names[0], *suffix, *(part for part in parts if part not in names)])
    words = text.strip(", ").split(" ")
    # A particle such as "van" starts the surname. Otherwise only the first word is sure.
    cut = next((n for n, word in enumerate(words) if n and word.islower()), 1)
    return " ".join(words[:cut]), " ".join(words[cut:])


def name_order_note(text: str) -> list[str]:
    """Say how "Family, Given" was read, where it might as well be two people."""
    before, _, after = text.partition(",")
    if " " in before.strip() and " " in after.strip() and before[:1].isupper():
        return [f"{quote(text)} is taken as one pupil, {quote(' '.join(split_name(text)))}."]
    return []


def given_first(pupil: Named) -> tuple[str, str]:
    """The given and the family name, even where a French list has "LE GALL Yann"."""
    words = pupil.whole.split(" ")
    capitals = list(takewhile(str.isupper, words))
    if len(capitals) < len(words) and len("".join(capitals).replace(".", "")) > 2:
        return " ".join(words[len(capitals) :]), " ".join(capitals)
    return pupil.given, pupil.family


def number_namesakes(pupils: Sequence[Person], earlier: Collection[Named] = ()) -> list[Person]:
    """Number namesakes in order of their school IDs, which a sort of the file leaves alone."""
    alike = defaultdict(list)
    for index, pupil in enumerate(pupils):
        alike[caseless(pupil.whole)].append(index)
    used = {caseless(pupil.name) for pupil in earlier}
    numbered = list(pupils)
    for whole, indexes in alike.items():
        number = 1
        for index in sorted(indexes, key=lambda n: (len(id := pupils[n].school_id), id)):
            label = whole if number == 1 else f"{whole} ({number})"
            while label in used or (number > 1 and label in alike):
                number += 1
                label = f"{whole} ({number})"
            used.add(label)
            if number > 1:
                numbered[index] = replace(pupils[index], number=number)
    return numbered


def shorten(pupils: Iterable[N]) -> dict[N, str]:
    """For each pupil, the given name, and as much of the surname as tells pupils apart."""
    alike = defaultdict(list)
    for pupil in pupils:
        given, family = given_first(pupil)
        alike[caseless(given)].append((pupil, given, family))
    short = {}
    for sharing in alike.values():
        families = sorted({caseless(family) for _, _, family in sharing})
        needed = dict.fromkeys(families, 0)
        for one, other in pairwise(families):
            shared = len(commonprefix([one, other])) + 1  # noqa: RUF071 (letters are meant)
            needed[one], needed[other] = max(needed[one], shared), shared
        for pupil, given, family in sharing:
            start = ""
            for letter in clusters(family):
                if len(caseless(start)) >= needed[caseless(family)]:
                    break
                start += letter
            stop = "." if start and start != family else ""
            short[pupil] = pupil.numbered(f"{given} {start}{stop}".strip())
    return short


def without_clashes(short: dict[N, str]) -> dict[N, str]:
    """Give their whole name back to anybody whose short name is also somebody else's."""
    if len(set(map(caseless, short.values()))) == len(short):
        return short
    owners = {caseless(pupil.name): pupil for pupil in short}
    return {
        pupil: label if owners.setdefault(caseless(label), pupil) is pupil else pupil.name
        for pupil, label in short.items()
    }


def damage_warning(names: Iterable[str], source: str) -> list[str]:
    """Name the first name whose letters were spoilt by saving as the wrong kind of CSV."""
    if name := next(filter(re.compile(_DAMAGED).search, names), None):
        return [
            f"{source}: letters of {quote(name)} seem to have been lost when the file was saved. "
            'Put the names right and save it as "CSV UTF-8" or .xlsx.'
        ]
    return []
