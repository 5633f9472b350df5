"""Which pupil a spelling means. A record never moves from one child to another in silence."""

import difflib
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from printables.classroom.model import Labels, Pupil, Tournament, key_of
from printables.classroom.names import Named, Person, given_first, split_name, without_number
from printables.errors import InputError
from printables.formats.entries import split_note
from printables.notes import Advice, Message, Option
from printables.text import caseless, fold, quote, tidy_name

# Letters that have no accent to drop, as they are typed on a keyboard without them.
_TYPED = str.maketrans("łøđðħı-", "loddhi ") | str.maketrans({"æ": "ae", "œ": "oe", "þ": "th"})
_FEW = 150  # Names, of which every pair can be compared closely.
_CROWD = 20  # Names that share a pattern, above which it is no typo.
_LISTED = 10


def plain(name: str) -> str:
    """A name as it might be typed in haste.

    >>> plain("Łukasz Søndergård-Işık")
    'lukasz sondergard isik'
    """
    return fold(name).translate(_TYPED)


def nearest(name: str, names: Iterable[str], cutoff: float = 0.6) -> list[str]:
    """The likeliest meanings of a mistyped name, or of part of one."""
    by_form = defaultdict(list)
    for each in names:
        for form in dict.fromkeys((plain(each), *plain(each).split())):
            by_form[form].append(each)
    forms = difflib.get_close_matches(plain(name), by_form, 3, cutoff)
    return list(dict.fromkeys(each for form in forms for each in by_form[form]))[:3]


def did_you_mean(guesses: Iterable[str]) -> str:
    choices = " or ".join(map(quote, guesses))
    return f"Did you mean {choices}?" if choices else "Check the spelling against the list."


def look_alikes(names: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Pairs that a typo or two would explain. Names with different numbers are never alike."""
    by_pattern = defaultdict(list)
    forms = {name: (plain(name), "".join(re.findall(r"\d", name))) for name in names}
    for name, (form, digits) in forms.items():
        letters = re.sub(r"[\W\d]", "", form)
        less_one = [letters[:n] + letters[n + 1 :] for n in range(len(letters))]
        any_order = " ".join(sorted(re.findall(r"\w+", form)))
        for pattern in dict.fromkeys([letters, any_order, *less_one * (len(letters) > 3)]):
            by_pattern[pattern, digits].append(name)
    pairs = [p for few in by_pattern.values() if len(few) <= _CROWD for p in combinations(few, 2)]
    for one, other in combinations(names if len(names) <= _FEW else (), 2):
        if forms[one][1] == forms[other][1] and _close(forms[one][0], forms[other][0]):
            pairs.append((one, other))
    return iter(dict.fromkeys(pairs))


def _close(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    if long.startswith(short[:-1] if short.endswith(".") else f"{short} "):
        return True
    matcher = difflib.SequenceMatcher(None, one, other)
    return matcher.quick_ratio() >= 0.84 and matcher.ratio() >= 0.84


def _forms(person: Named) -> set[str]:
    """A name in plain letters: whole, and in every way that ``shorten`` might have cut it."""
    given, family = map(plain, given_first(person))
    cuts = (f"{given} {family[:end]}." for end in range(1, len(family) + 1))
    return {given, f"{given} {family}".strip(), plain(person.whole), *cuts}


def _all_forms(pupil: Pupil) -> set[str]:
    """Every form of a pupil's name, and of their earlier ones, without a namesake's number."""
    earlier = (Person(*split_name(without_number(alias))) for alias in pupil.aliases)
    return _forms(pupil).union(*map(_forms, earlier))


def answers_to(pupil: Pupil, name: str) -> bool:
    """Whether a name on a sheet or in a record may be this pupil's."""
    return plain(name) in {*map(pupil.numbered, _forms(pupil)), *map(plain, pupil.aliases)}


def called(tournament: Tournament, name: str) -> Pupil | None:
    """The pupil who has just this name."""
    return next((p for p in tournament.pupils if caseless(p.name) == caseless(name)), None)


def find(tournament: Tournament, typed: str, option: Option, labels: Labels | None = None) -> Pupil:
    """The one pupil that a typed name means. "Sam" is the Sam who is here before one who left."""
    typed = tidy_name(typed)
    if exact := called(tournament, typed):
        return exact
    whole, shown = " ".join(split_name(typed)).strip(), labels or tournament.labels()

    def is_form_of(pupil: Pupil) -> bool:
        forms = _all_forms(pupil)
        return plain(whole) in {*forms, *map(pupil.numbered, forms), *map(plain, pupil.aliases)}

    for pupils in (tournament.active, [pupil for pupil in tournament.pupils if pupil.left]):
        fits = [p for p in pupils if caseless(whole) in map(caseless, (p.name, shown[p.id]))]
        fits = fits or list(filter(is_form_of, pupils))
        if len(fits) == 1:
            return fits[0]
        if fits:
            choices = did_you_mean(pupil.name for pupil in fits[:5])
            raise InputError(option, f" {quote(typed)} matches several pupils. {choices}")
    guesses = nearest(whole, (pupil.name for pupil in tournament.active), 0.5)
    raise InputError(option, f" {quote(typed)} matches nobody. {did_you_mean(guesses)}")


def find_present(tournament: Tournament, typed: str, option: Option) -> Pupil:
    """As ``find``, but a leaver is refused."""
    pupil = find(tournament, typed, option)
    if pupil.left:
        others = [each.name for each in tournament.active if each.whole == pupil.whole]
        fix = did_you_mean(others[:1]) if others else "Let them join again first."
        raise InputError(option, f" {quote(typed)}: {pupil.name} has left. {fix}")
    return pupil


Appearances = Mapping[str, Collection[object]]  # By spelling in some results: its rounds.


def match_results(
    pupils: Sequence[Pupil], labels: Labels, rounds: Appearances
) -> tuple[dict[str, Pupil], list[str]]:
    """The pupil for each spelling in some results that has one, and a note on every guess.

    A name there may be short where today's is not.
    """
    exact = {caseless(n): p for p in pupils for a in p.aliases for n in (without_number(a), a)}
    exact |= {caseless(p.name): p for p in pupils} | {caseless(labels[p.id]): p for p in pupils}
    found = {name: exact[caseless(name)] for name in rounds if caseless(name) in exact}
    taken = set(found.values())
    unseen = [pupil for pupil in pupils if pupil not in taken]
    _check_aliases(unseen, found)
    by_form = defaultdict(list)
    for pupil in unseen if len(found) < len(rounds) else ():
        for form in _all_forms(pupil):
            by_form[pupil.numbered(form)].append(pupil)
    busy: dict[Pupil, set[object]] = defaultdict(set)  # Nobody has two names in one round.
    guessed = []
    # The plainest first, so that "Sam T." settles who "Sam" is not.
    for name in sorted((n for n in rounds if n not in found), key=lambda n: len(by_form[plain(n)])):
        fits = [pupil for pupil in by_form[plain(name)] if busy[pupil].isdisjoint(rounds[name])]
        fits = [pupil for pupil in fits if pupil.listed] or fits  # A guest renames nobody.
        if len(fits) > 1:
            raise InputError(
                f"{quote(name)} in the results could be {quote(fits[0].name)} or "
                f"{quote(fits[1].name)}. Write the whole name there."
            )
        if fits:
            found[name] = fits[0]
            busy[fits[0]].update(rounds[name])
            guessed.append(name)
    known = {form: fits[0] for form, fits in by_form.items() if fits}
    known |= exact | {caseless(name): pupil for name, pupil in found.items()}
    _check_none_left([name for name in rounds if name not in found], known)
    _check_none_joined([pupil for pupil in pupils if pupil.listed], found.values())
    notes = [
        f"{quote(name)} in the results is taken to be {quote(found[name].name)}. If that was "
        f"somebody else, change it there to a name such as {quote(f'{name} (guest)')}."
        for name in guessed[:_LISTED]
    ]
    if len(guessed) > _LISTED:
        notes.append(
            f"{len(guessed) - _LISTED:,} more shortened names are matched in the same way."
        )
    return {name: found[name] for name in rounds if name in found}, notes


def _check_aliases(unseen: Sequence[Pupil], found: Mapping[str, Pupil]) -> None:
    """Refuse a spelling that is one pupil's name, and that another used to go by."""
    owners = {caseless(name): (name, pupil) for name, pupil in found.items()}
    for pupil in unseen:
        for alias in pupil.aliases:
            name, other = owners.get(caseless(without_number(alias)), ("", pupil))
            if other.whole != pupil.whole:
                raise InputError(
                    f"{quote(name)} in the results could be {quote(other.name)} or "
                    f"{quote(pupil.name)}, who also goes by that name. Write {quote(pupil.name)} "
                    "there if that is who played, or else drop their preferred name from the list."
                )


def _check_none_left(unknown: Sequence[str], known: Mapping[str, Pupil]) -> None:
    """Refuse a list that has lost a namesake, as the next one moves up into their name."""
    for name in unknown:
        first = without_number(name)
        if first != name and (pupil := known.get(caseless(first)) or known.get(plain(first))):
            raise InputError(
                f"The results have a {quote(name)}, but the list now has fewer pupils called "
                f"{quote(pupil.whole)}, so one could get another's record. If the one who "
                f"stays was {quote(name)}, write them so in the list.",
                Advice(
                    " Otherwise add ",
                    Option("extra", quote(pupil.whole)),
                    " ",
                    Option("absent", quote(name)),
                    ".",
                ),
            )


def _check_none_joined(listed: Sequence[Pupil], played: Iterable[Pupil]) -> None:
    """Refuse a list that has gained a namesake, who may be listed first and so take the name."""
    highest: dict[str, int] = defaultdict(int)
    for pupil in played:
        highest[caseless(pupil.whole)] = max(highest[caseless(pupil.whole)], pupil.number)
    for pupil in listed:
        if 0 < highest[caseless(pupil.whole)] < pupil.number:
            raise InputError(
                f"The list has more pupils called {quote(pupil.whole)} than the results do, so "
                "one could get another's record. In the list, write the one who has not played "
                f"yet as {quote(pupil.name)}."
            )


def stranger_notes(
    pupils: Sequence[Pupil], found: Mapping[str, Pupil], rounds: Appearances
) -> Iterator[str]:
    """Name the spellings that are nobody's, each with the pupil that it is most like."""
    busy: dict[Pupil, set[object]] = defaultdict(set)
    for name, pupil in found.items():
        busy[pupil].update(rounds[name])
    unknown = [name for name in rounds if name not in found]
    for name in unknown[:_LISTED]:
        free = (pupil.name for pupil in pupils if busy[pupil].isdisjoint(rounds[name]))
        guesses = nearest(name, (pupil.name for pupil in pupils), 0.84) or nearest(name, free)
        fix = (
            f" If that is {quote(guesses[0])}, spell both alike."
            if guesses
            else Advice(" Use ", Option("extra"), " to keep them in.")
        )
        yield Message(f"{quote(name)} is in the results but not in the roster.", fix)
    if len(unknown) > _LISTED:
        yield f"{len(unknown) - _LISTED:,} more names are not in the roster."


def match_roster(tournament: Tournament, roster: Sequence[Person]) -> dict[int, Pupil]:
    """By place in a newer export, the pupil who is meant: by school ID, or else by name."""
    pupils = tournament.pupils
    by_key = _keys_hold(pupils, roster)
    matches: dict[int, Pupil] = {}
    keyed = {pupil.key: pupil for pupil in pupils if pupil.key and by_key}
    for place, person in enumerate(roster):
        if pupil := keyed.pop(key_of(person), None):
            matches[place] = pupil
    found = set(matches.values())
    exact = {caseless(p.name): p for p in pupils if p.number > 1 and p not in found}
    by_form, waiting = defaultdict(list), defaultdict(list)
    for place, person in enumerate(roster):
        if place not in matches and (pupil := exact.pop(caseless(person.whole), None)):
            matches[place] = pupil  # The teacher has written the number into the list.
            found.add(pupil)
    for pupil in pupils:
        for form in _whole_names(pupil) if pupil not in found else ():
            by_form[form].append(pupil)
    for place, person in enumerate(roster):
        if place not in matches:
            forms = [plain(name) for name in (person.whole, *person.aliases)]
            waiting[next((form for form in forms if form in by_form), "")].append(place)
    for form, places in waiting.items():
        keyless = not by_key or not all(roster[place].school_id for place in places)
        alike = [p for p in by_form[form] if p not in found and (keyless or not p.key)]
        for place, pupil in _namesakes(alike, {place: roster[place] for place in places}):
            matches[place] = pupil
            found.add(pupil)
    new = [person for place, person in enumerate(roster) if place not in matches]
    _check_for_typos([pupil for pupil in tournament.active if pupil not in found], new, by_key)
    return matches


def _whole_names(pupil: Pupil) -> set[str]:
    """A pupil's names, present and past, as a list would have them."""
    names = (pupil.whole, *map(without_number, pupil.aliases))
    return {plain(form) for name in names for form in (name, split_note(name).entry)}


def _keys_hold(pupils: Sequence[Pupil], roster: Sequence[Person]) -> bool:
    """Whether the IDs are those of last time. Row numbers would give a child another's record."""
    before = defaultdict(set)
    for pupil in pupils:
        for form in _whole_names(pupil) if pupil.key else ():
            before[form].add(pupil.key)
    known = [person for person in roster if person.school_id and plain(person.whole) in before]
    changed = [key_of(p) for p in known if key_of(p) not in before[plain(p.whole)]]
    return 2 * len(changed) < len(known) and {p.key for p in pupils}.isdisjoint(changed)


def _namesakes(pupils: list[Pupil], people: dict[int, Person]) -> Iterator[tuple[int, Pupil]]:
    """Match pupils of one name who have no ID. Their groups or their exact spelling may tell."""

    def spelt(each: Pupil | Person) -> tuple[str, str]:
        return caseless(each.group), caseless(each.whole)

    if not pupils:
        return
    for place, person in list(people.items()) if len(pupils) > 1 or len(people) > 1 else ():
        same = [pupil for pupil in pupils if spelt(pupil) == spelt(person)]
        if len(same) == sum(spelt(each) == spelt(person) for each in people.values()) == 1:
            pupils.remove(same[0])
            del people[place]
            yield place, same[0]
    here = [pupil for pupil in pupils if not pupil.left]
    pupils = here if len(here) == len(people) else pupils
    if pupils and people and len(pupils) != len(people):
        option = Option("leave" if len(here) > len(people) else "join")
        raise InputError(
            f"The list has {len(people)} called {quote(pupils[0].whole)} and the tournament has "
            f"{len(here)}, with no ID to tell them apart.",
            Advice(" Add ", option, " with the name of the one who has gone or come."),
        )
    yield from zip(people, pupils, strict=False)


def _check_for_typos(gone: Sequence[Pupil], new: Sequence[Person], by_key: bool) -> None:
    """Refuse a list in which a corrected spelling may make one child leave and another join."""
    old = {pupil.whole: pupil for pupil in gone}
    come = {person.whole: person for person in new if person.whole not in old}
    for one, other in look_alikes([*old, *come]):
        if one in old and other in come and not (by_key and old[one].key and come[other].school_id):
            name = quote(old[one].name)
            raise InputError(
                f"The list has lost {name} and gained {quote(other)}.",
                Advice(
                    " If they are one child, add ", Option("rename", f"{name} {quote(other)}"), "."
                ),
                Advice(" If not, add ", Option("leave", name), "."),
            )
