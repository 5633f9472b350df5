"""Bytes to text."""

import codecs
import unicodedata
from typing import NamedTuple

from printables.errors import InputError
from printables.formats.file import File
from printables.notes import Option
from printables.text import quote

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_PADDING = "\0\x1a"  # Old Windows programs pad the end of a file with these.
_ESCAPES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7", "charmap")


class Decoded(NamedTuple):
    text: str  # Every line ends with a plain newline.
    notes: tuple[str, ...] = ()


def decode(file: File) -> Decoded:
    name, data, _ = file
    if data.startswith((b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")):
        raise _not_text(name)
    encoding = _unicode_form(data)
    notes: tuple[str, ...] = ()
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            raise _damaged(name, error, encoding) from None
        text, notes = _from_code_page(file)
    _refuse_zeros(name, text)
    return Decoded(with_newlines(text.rstrip(_PADDING)), notes)


def text_codec(name: str) -> str:
    """A codec's name, once it is known to be one that text files are saved in."""
    try:
        if codecs.lookup(name).name not in _ESCAPES and "a".encode(name):
            return name
    except (LookupError, ValueError):
        pass
    raise InputError(
        f"{quote(name)} is not a text encoding. Use a name such as cp1250, cp1252, mac-roman, "
        "gbk or shift-jis."
    )


def with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\u2028", "\n")


def _not_text(name: str) -> InputError:
    return InputError(f"{name} is not a text file. Save it as plain text or CSV.")


def _unicode_form(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as zero bytes in every other place.
    even, odd = data[0:4000:2].count(0), data[1:4000:2].count(0)
    if max(even, odd) > 4 * min(even, odd) + 1:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _from_code_page(file: File) -> Decoded:
    notes: tuple[str, ...] = ()
    if file.encoding:
        codec = text_codec(file.encoding)
    else:
        _refuse_zeros(file.name, file.data.decode("latin-1"))
        from printables.formats.readings import choose_codec

        codec, notes = choose_codec(file)
    try:
        text = file.data.decode(codec)
    except UnicodeDecodeError as error:
        raise _damaged(file.name, error, codec) from None
    # Windows-1258 keeps most tone marks apart from their letters.
    return Decoded(unicodedata.normalize("NFC", text), notes)


def _damaged(name: str, error: UnicodeDecodeError, codec: str) -> InputError:
    line = with_newlines(error.object[: error.start].decode(codec, "replace")).count("\n") + 1
    return InputError(
        f"{name}, line {line}: some letters are damaged, or are not "
        f"{codec.removesuffix('-sig').upper()}. Check that line, and save the file again as UTF-8. "
        "If it is all in one code page, name that with ",
        Option("encoding"),
        ".",
    )


def _refuse_zeros(name: str, text: str) -> None:
    if (zero := text.rstrip(_PADDING).find("\0")) >= 0:
        line = text.count("\n", 0, zero) + 1
        raise _not_text(f"{name} has a zero byte on line {line}, so it")
