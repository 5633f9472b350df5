"""Finds and opens pictures, which are too many and too large to hold in memory."""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from printables.errors import InputError


def files_in(folder: Path, above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """By name, with those of its folders. One that cannot be listed is given as it is."""
    if (real := folder.resolve()) in above:  # A link back to a folder that is being listed.
        return
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        yield folder
        return
    for path in paths:
        yield from files_in(path, above | {real}) if is_folder(path) else [path]


def is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def open_picture(path: Path) -> BinaryIO:
    """Its errors are clauses, to follow the file's name."""
    try:
        if path.exists() and not path.is_file() and not path.is_dir():  # A pipe might never end.
            raise InputError("it is not an ordinary file: save the picture first")
        return path.open("rb")
    except FileNotFoundError:
        raise InputError("it does not exist: check its name and folder") from None
    except OSError as error:
        raise InputError(f"it cannot be opened: {error.strerror}") from None
