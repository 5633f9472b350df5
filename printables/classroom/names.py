"""Pupils' names: splitting, shortening, telling namesakes apart and looking them up."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from os.path import commonprefix

from printables.classroom.spelling import nearest, plain
from printables.errors import InputError
from printables.notes import Option
from printables.text import caseless, clusters, quote

_SUFFIX = re.compile(r"(?:jr|sr|jnr|snr|ii|iii|iv)\.?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Person:
    """Somebody as a list or a teacher names them, before a tournament gives them an ID."""

    given: str
    family: str = ""
    group: str = ""
    school_id: str = ""  # Orders namesakes, and is never shown.
    number: int = 1  # Among namesakes.
    aliases: tuple[str, ...] = ()  # Other whole names, which earlier results may use.

    @property
    def whole(self) -> str:
        return f"{self.given} {self.family}".strip()

    @property
    def name(self) -> str:
        return self.numbered(self.whole)

    def numbered(self, name: str) -> str:
        return name if self.number == 1 else f"{name} ({self.number})"


def split_name(text: str) -> tuple[str, str]:
    """The given and the family name.

    >>> split_name("van der Hoolt, Mary Beth"), split_name("Mary Beth van der Hoolt")
    (('Mary Beth', 'van der Hoolt'), ('Mary Beth', 'van der Hoolt'))
    >>> split_name("Tiago Peña Brisco"), split_name("Lee, Jr., Sam")
    (('Tiago', 'Peña Brisco'), ('Sam', 'Lee Jr.'))
    """
    parts = [part for part in map(str.strip, text.split(",")) if part]
    names = [part for part in parts if not _SUFFIX.fullmatch(part)]
    if len(names) == 2:
        # A suffix may follow the given name with no comma, as in "Oster, Bram Jr.".
        given, *suffix = re.split(r" (?=(?:(?i:jn?r|sn?r)|III?|IV)\.?$)", names[1])
        return given, " ".join([names[0], *suffix, *(part for part in parts if part not in names)])
    words = text.strip(", ").split(" ")
    # A particle such as "van" starts the surname. Otherwise only the first word is sure.
    cut = next((n for n, word in enumerate(words) if n and word.islower()), 1)
    return " ".join(words[:cut]), " ".join(words[cut:])


def name_order_note(text: str) -> list[str]:
    """Says how "Family, Given" was read, where it might as well be two people."""
    before, _, after = text.partition(",")
    if " " in before.strip() and " " in after.strip() and before[:1].isupper():
        return [f"{quote(text)} is taken as one pupil, {quote(' '.join(split_name(text)))}."]
    return []


def _given_first(pupil: Person) -> tuple[str, str]:
    """French lists put the surname first, in capitals: "LE GALL Yann"."""
    words = pupil.whole.split(" ")
    capitals = list(takewhile(str.isupper, words))
    if len(capitals) < len(words) and len("".join(capitals).replace(".", "")) > 2:
        return " ".join(words[len(capitals) :]), " ".join(capitals)
    return pupil.given, pupil.family


def number_namesakes(pupils: Sequence[Person], earlier: Collection[Person] = ()) -> list[Person]:
    """In order of ID where there is one, which stays put when the file is sorted another way."""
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


def shorten(pupils: Iterable[Person]) -> dict[Person, str]:
    """A given name, and as much of the surname as tells pupils apart."""
    alike = defaultdict(list)
    for pupil in pupils:
        given, family = _given_first(pupil)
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


def forms_of(pupil: Person) -> set[str]:
    """Every name that may mean the pupil: whole, or as ``shorten`` might once have cut it."""
    forms = set()
    for each in (pupil, *(Person(*split_name(alias)) for alias in pupil.aliases)):
        given, family = map(plain, _given_first(each))
        cuts = (f"{given} {family[:end]}." for end in range(1, len(family) + 1))
        forms |= {given, f"{given} {family}".strip(), plain(each.whole), *cuts}
    return set(map(pupil.numbered, forms))


def look_up(name: str, shown: dict[Person, str], option: Option) -> Person:
    """The one pupil that a typed name means."""
    typed = " ".join(split_name(name)).strip()
    fits = [
        p for p, label in shown.items() if caseless(typed) in (caseless(p.name), caseless(label))
    ]
    fits = fits or [pupil for pupil in shown if plain(typed) in forms_of(pupil)]
    if len(fits) == 1:
        return fits[0]
    guesses = [pupil.name for pupil in fits[:5]] or nearest(typed, (p.name for p in shown), 0.5)
    fix = (
        f"Did you mean {' or '.join(map(quote, guesses))}?"
        if guesses
        else "Check the spelling against the list of pupils."
    )
    raise InputError(
        option, f" {quote(name)} matches {'several pupils' if fits else 'nobody'}. ", fix
    )
