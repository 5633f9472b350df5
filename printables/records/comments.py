"""Tells a hash that starts a comment from one that is part of a name, as in Team #1."""

import re
from collections.abc import Iterable

from printables.records.notation import tokens

_AFTER_A_NAME = re.compile(r"(?:^|\s)#(?:$|[a-z#]|\s(?![0-9]+\s*(?:$|#)))")
_WHO_DREW = re.compile(r"([^#:]{1,200})#[^\s#:][^#:]{0,50}:(?=\s*[A-Za-z][0-9])")


def without_comment(line: str, players: Iterable[str | None]) -> str:
    """
    >>> without_comment("Team #1: a1-b1 # oops", ()), without_comment("a1-b1 #2: b1-c1", ())
    ('Team #1: a1-b1', 'a1-b1')
    """
    if "#" not in line:
        return line.strip()
    line = masked = line.strip()
    for name in players:
        if name and "#" in name:
            masked = masked.replace(f"{name}:", f"{name.replace('#', '_')}:")
    lead = _WHO_DREW.match(line)
    kinds = {token.kind for token in tokens(lead[1])} if lead else set()
    start = lead.end() if lead and kinds - {"number"} == {"unknown"} else 0
    end = masked.find("#", start)
    return line if end < 0 else line[:end].rstrip()


def name_before_comment(value: str) -> str:
    """After a name, a comment's hash has a space before it, and a space or small letter after.

    >>> name_before_comment("Team #1 # the champions"), name_before_comment("C# Club")
    ('Team #1', 'C# Club')
    """
    return _AFTER_A_NAME.split(value, maxsplit=1)[0].strip().rstrip(",; ")
