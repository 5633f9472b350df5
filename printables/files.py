"""Bytes to text, the size limit, and writes that never leave half a file."""

import codecs
import errno
import os
import re
import stat
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from printables.errors import InputError, LimitError, OutputError

MAX_INPUT = 50_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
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


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path))
    except FileNotFoundError:
        raise InputError(f"{path} does not exist. Check its name and folder.") from None
    except OSError as error:
        raise InputError(
            f"Cannot read {path}: {error.strerror}. Give a file that you are allowed to open."
        ) from None


def decode(data: bytes, name: str) -> str:
    """Read UTF-8, UTF-16 or Windows-1252, and end every line with a plain newline."""
    if data.startswith((b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")):
        raise _not_text(name)
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{name}, line {line}: some letters are damaged, or are not UTF-8, UTF-16 or "
            "Windows-1252. Check that line, and save the file again as UTF-8."
        ) from None
    text = text.rstrip("\0\x1a")  # Old Windows programs pad the end of a file with these.
    if (zero := text.find("\0")) >= 0:
        line = text.count("\n", 0, zero) + 1
        raise _not_text(f"{name} has a zero byte on line {line}, so it")
    return with_newlines(text)


def with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\u2028", "\n")


def _not_text(name: str) -> InputError:
    return InputError(f"{name} is not a text file. Save it as plain text or CSV.")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as zero bytes in every other place.
    even, odd = data[0:4000:2].count(0), data[1:4000:2].count(0)
    if max(even, odd) > 4 * min(even, odd) + 1:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Sound UTF-8 letters mean a mixed or damaged file, which Windows-1252 would garble.
        if not re.search(rb"[\xc3-\xc5\xce-\xd1\xd7-\xd9][\x80-\x91\x93-\xbf]", data):
            return "cp1252"
    return "utf-8"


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
