"""Names that were spoilt before they reached us."""

import re
from collections.abc import Iterable

from printables.text import quote


def damage_warning(names: Iterable[str], source: str) -> list[str]:
    """Saving as the wrong kind of CSV turns letters into question marks or stray signs."""
    damaged = re.compile(r"[?\ufffd£³¹¼½¾¥¯¿ˆ˜‰†‡]|Ã[^A-ZÃÇÕ\s]|[À-ÿ]{4}")
    if name := next(filter(damaged.search, names), None):
        return [
            f"{source}: letters of {quote(name)} seem to have been lost when the file was saved. "
            'Put the names right and save it as "CSV UTF-8" or .xlsx.'
        ]
    return []
