"""Bytes to text."""

import codecs
import re
from typing import NamedTuple

from printables.errors import InputError
from printables.formats.file import File

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


class Decoded(NamedTuple):
    text: str  # Every line ends with a plain newline.
    notes: tuple[str, ...] = ()


def decode(file: File) -> Decoded:
    name, data, _ = file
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
    return Decoded(with_newlines(text))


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
