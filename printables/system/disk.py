"""Finds and reads files within the size limit. Pictures are too large to hold, so are opened."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from printables.errors import InputError, LimitError
from printables.formats.file import File

MAX_INPUT = 50_000_000
MAX_FONT = 300_000_000  # A collection for Chinese, Japanese and Korean can pass 100 MB.
_END = 4096


def read_stream(stream: BinaryIO, name: str) -> bytes:
    """Read to the end, but never past the limit."""
    data = stream.read(MAX_INPUT + 1)
    if len(data) > MAX_INPUT:
        raise LimitError(f"{name} is over {MAX_INPUT // 10**6} MB. Split it into smaller files.")
    return data


def read_font_stream(stream: BinaryIO, name: str) -> bytes:
    data = stream.read(MAX_FONT + 1)
    if len(data) > MAX_FONT:
        raise LimitError(
            f"{name} is over {MAX_FONT // 10**6} MB, the limit for a font. "
            "Give a font of one weight or language, or install this one on the computer."
        )
    return data


def read_bytes(path: Path, read: Callable[[BinaryIO, str], bytes] = read_stream) -> bytes:
    try:
        with path.open("rb") as stream:
            return read(stream, str(path))
    except FileNotFoundError:
        raise InputError(f"{path} does not exist. Check its name and folder.") from None
    except OSError as error:
        raise InputError(
            f"Cannot read {path}: {error.strerror}. Give a file that you are allowed to open."
        ) from None


def read_file(path: Path) -> File:
    return File(str(path), read_bytes(path))


def read_font(path: Path) -> File:
    return File(str(path), read_bytes(path, read_font_stream))


def same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def files_in(folder: Path, above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """Yield the files in a folder and below, by name.

    A folder that cannot be listed is given too.
    """
    if (real := folder.resolve()) in above:  # A link back to a folder that is being listed.
        return
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        yield folder
        return
    for path in paths:
        yield from files_in(path, above | {real}) if is_folder(path) else [path]


def ends_of_files(folder: Path, pattern: str) -> Iterator[bytes]:
    """Yield the first and last 4 kB, joined, of each readable file whose name fits a pattern."""
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):
                if path.is_file():
                    with path.open("rb") as stream:
                        start = stream.read(_END)
                        stream.seek(max(len(start), path.stat().st_size - _END))
                        yield start + stream.read(_END)


def is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def open_picture(path: Path) -> BinaryIO:
    """Open a picture's file. Its errors are clauses, to follow the file's name."""
    try:
        if path.exists() and not path.is_file() and not path.is_dir():  # A pipe might never end.
            raise InputError("it is not an ordinary file: save the picture first")
        return path.open("rb")
    except FileNotFoundError:
        raise InputError("it does not exist: check its name and folder") from None
    except OSError as error:
        raise InputError(f"it cannot be opened: {error.strerror}") from None
