"""Names that are spelt nearly alike."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from printables.text import fold

# Letters that have no accent to drop, as they are typed on a keyboard without them.
_TYPED = str.maketrans(
    {
        "ł": "l",
        "ø": "o",
        "đ": "d",
        "ð": "d",
        "ħ": "h",
        "ı": "i",
        "æ": "ae",
        "œ": "oe",
        "þ": "th",
        "-": " ",
    }
)
_FEW = 150  # Names, of which every pair can be compared closely.
_CROWD = 20  # Names that share a pattern, above which it is no slip.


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


def look_alikes(names: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Pairs that a slip or two would explain. Names with different numbers are never alike."""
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
