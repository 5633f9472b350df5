"""The way back from one JSON value to an earlier one, holding only what changed."""

from typing import Any

Patch = list[list[Any]]  # Each is a path and the old value, or a path alone for what was added.


def way_back(new: Any, old: Any, path: tuple[str | int, ...] = ()) -> Patch:
    """
    >>> way_back({"a": [1, 5, 6], "b": 0}, {"a": [1, 2]})
    [[['a', 1], 2], [['a', 2]], [['b']]]
    """
    if new == old:
        return []
    if type(new) is type(old) is dict:
        patch = [
            step
            for key in old
            for step in (
                way_back(new[key], old[key], (*path, key))
                if key in new
                else [[[*path, key], old[key]]]
            )
        ]
        return patch + [[[*path, key]] for key in new if key not in old]
    if type(new) is type(old) is list and len(new) >= len(old):
        patch = [step for n, each in enumerate(old) for step in way_back(new[n], each, (*path, n))]
        return patch + [[[*path, n]] for n in reversed(range(len(old), len(new)))]
    return [[list(path), old]]


def apply(patch: Patch, value: Any) -> None:
    """Raises LookupError, TypeError or ValueError if the patch is not for this value."""
    for (*parents, key), *old in patch:
        holder = value
        for parent in parents:
            holder = holder[parent]
        if old:
            [holder[key]] = old
        else:
            del holder[key]
