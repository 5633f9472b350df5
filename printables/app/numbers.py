"""Numbers as they were typed into a screen."""

import re

from printables.errors import InputError


def whole_number(typed: object, label: str, most: int) -> int:
    """
    >>> whole_number(" 12", "Copies", 99)
    12
    """
    text = str(typed).strip()
    if not re.fullmatch(r"\d{1,9}", text) or not 1 <= int(text) <= most:
        raise InputError(f"Under “{label}”, type a whole number from 1 to {most:,}.")
    return int(text)
