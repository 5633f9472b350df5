"""Reads within the size limit, and writes that never leave half a file."""

import errno
import os
import stat
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from printables.errors import InputError, LimitError, OutputError
from printables.formats.file import File

MAX_INPUT = 50_000_000
MAX_FONT = 300_000_000  # A collection for Chinese, Japanese and Korean can pass 100 MB.

_FIXES = {
    errno.ENOENT: "Its folder does not exist. Create the folder, or choose another with -o.",
    errno.ENOSPC: "The disk is full. Free some space, or choose another place with -o.",
    errno.EISDIR: "It is a folder. Give -o the name of a file.",
}
_LOCKED = (
    "It is open in another program, or it or its folder is read-only. "
    "Close it, or choose another place with -o."
)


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


def existing(path: Path) -> bytes | None:
    """What an output would replace. A huge file's start is enough to tell its kind."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as stream:
            return stream.read(MAX_INPUT)
    except OSError:
        return None  # Writing opens it for reading too, and will say what is wrong.


def same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write every file in full beside its place, and only then move them all in."""
    staged: list[tuple[Path, Path, Path]] = []
    path = Path()
    try:
        for path, data in contents.items():
            mode = _mode_if_writable(path)
            if mode is not None and not stat.S_ISREG(mode):
                path.write_bytes(data)  # A device or a pipe is written to, never replaced.
                continue
            target = Path(os.path.realpath(path))
            draft = target.with_name(f".printables-{os.urandom(6).hex()}.tmp")
            staged.append((path, draft, target))
            with draft.open("xb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            if mode is not None:
                draft.chmod(stat.S_IMODE(mode))
        for path, draft, target in staged:  # noqa: B007 (the error below names the path)
            draft.replace(target)
    except OSError as error:
        fix = _FIXES.get(error.errno or 0, f"{error.strerror}. Choose another place with -o.")
        if isinstance(error, PermissionError):
            fix = _LOCKED
        raise OutputError(f"Cannot write {path}. {fix}") from None
    finally:
        for _, draft, _ in staged:
            with suppress(OSError):
                draft.unlink()


def _mode_if_writable(path: Path) -> int | None:
    """Fail now on a locked or read-only file, before any other output has been replaced."""
    if not path.exists():
        return None
    mode = path.stat().st_mode
    if stat.S_ISREG(mode):
        path.open("r+b").close()
    return mode
