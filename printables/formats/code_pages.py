"""Turns a file's bytes into text, whichever code page it was saved in."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from printables.errors import InputError
from printables.formats.file import File
from printables.notes import Advice, Message, Option
from printables.text import quote

_UNICODE = ("ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


class _CodePage(NamedTuple):
    title: str
    usual_for: str  # Languages, and Windows's own name for it where that differs.
    latin: bool = False


_WESTERN = "cp1252"  # For every language that is not listed.
_CODE_PAGES = {
    _WESTERN: _CodePage("Western European", "", latin=True),
    "cp1250": _CodePage("Central European", "bs cs hr hu pl ro sk sl sq sr-latn", latin=True),
    "cp1254": _CodePage("Turkish", "az ku tr uz", latin=True),
    "cp1257": _CodePage("Baltic", "et lt lv", latin=True),
    "cp1258": _CodePage("Vietnamese", "vi", latin=True),
    "cp1251": _CodePage("Cyrillic", "ba be bg kk ky mk mn ru sah sr tg tt uk"),
    "cp866": _CodePage("Cyrillic, DOS", ""),
    "koi8-r": _CodePage("Cyrillic, KOI8", ""),
    "cp1253": _CodePage("Greek", "el"),
    "cp1255": _CodePage("Hebrew", "he"),
    "cp1256": _CodePage("Arabic", "ar fa ur"),
    "cp874": _CodePage("Thai", "th"),
    "gb18030": _CodePage("Simplified Chinese", "zh zh-hans cp936"),
    "big5hkscs": _CodePage("Traditional Chinese", "zh-hant zh-hk zh-mo zh-tw cp950"),
    "cp932": _CodePage("Japanese, Shift-JIS", "ja"),
    "euc_jis_2004": _CodePage("Japanese, EUC", ""),
    "cp949": _CodePage("Korean", "ko"),
}
_OTHER_SCRIPTS = [codec for codec, page in _CODE_PAGES.items() if not page.latin]
# A name in one of those has three such bytes together. An accent or two, as in Zoë, is no sign.
_FOREIGN_WORD = re.compile(rb"(?:[\x80-\xff][@-~]?){3}")
_PADDING = "\0\x1a"  # Old Windows programs pad the end of a file with these.
_ESCAPES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7", "charmap")


class DecodedText(NamedTuple):
    text: str  # Every line ends with a plain newline.
    notes: tuple[str, ...] = ()


def code_page_of(*settings: str) -> str:
    """The code page for the first of a computer's settings that is listed: a locale or a codec.

    >>> code_page_of("pl_PL.UTF-8"), code_page_of("zh-Hant-TW"), code_page_of("cp1251", "en-GB")
    ('cp1250', 'big5hkscs', 'cp1251')
    """
    listed = {
        tag: codec
        for codec, page in _CODE_PAGES.items()
        for tag in (codec, *page.usual_for.split())
    }
    for setting in settings:
        parts = re.split(r"[-_.@]", setting.lower())
        if codec := listed.get("-".join(parts[:2])) or listed.get(parts[0]):
            return codec
    return _WESTERN


def decode(file: File, *, any_script: bool = False) -> DecodedText:
    """A file's text, with a note if its code page had to be guessed.

    The candidates are Unicode and the computer's own code page, since a few accents cannot tell
    one Latin code page from another. ``any_script`` adds the scripts that are not Latin. A list of
    names tells those apart well, but in a sum or a game's "3×3" the sign would pass for a letter.
    """
    name, data, stated, local = file
    if data.startswith((b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")):
        raise _not_text(name)
    others = _OTHER_SCRIPTS if any_script and _FOREIGN_WORD.search(data) else []
    found = _detected(data, [local, *others])
    # chardet names no codec for text that begins as a font or a picture does, such as "OTTO".
    codec = text_codec(stated) if stated and found not in _UNICODE else found or "utf-8"
    try:
        text = data.decode(codec)
    except UnicodeDecodeError as error:
        raise (_damaged(name, error, codec) if found or stated else _not_text(name)) from None
    _refuse_zeros(name, text)
    text = with_newlines(text.removeprefix("\ufeff").rstrip(_PADDING))
    if codec in _UNICODE:
        return DecodedText(text)
    text = unicodedata.normalize("NFC", text)  # Windows-1258 keeps tone marks apart from letters.
    return DecodedText(text, () if stated else (_note(name, codec, text),))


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
    return InputError(f"{name} is not a text file. Save it as plain text or CSV, in UTF-8.")


def _detected(data: bytes, code_pages: list[str]) -> str | None:
    """The likeliest codec, or None for what does not look like text."""
    import chardet

    return chardet.detect(
        data,
        # The first accent may be on the last line, but padding would pass for binary data.
        max_bytes=len(data.rstrip(_PADDING.encode())) or 1,
        include_encodings=[*_UNICODE, *code_pages],
        no_match_encoding=code_pages[0],
        prefer_superset=False,
        compat_names=False,
    )["encoding"]


def _note(name: str, codec: str, text: str) -> str:
    """A note that names the code page, and shows a cell that depends on it."""
    header = text.find("\n") + 1  # A name is easier to check than a column's title.
    letter = re.compile(r"[^\W\0-\x7f]")
    found = letter.search(text, header) or letter.search(text) or re.search(r"[^\0-\x7f]", text)
    at = found.start() if found else 0
    ends = r'[\n\t,;:"]'
    cell = re.split(ends, text[max(0, at - 30) : at])[-1] + re.split(ends, text[at : at + 40])[0]
    return Message(
        f"{name} is read as {codec} ({_CODE_PAGES[codec].title}), "
        f"which gives {quote(cell.strip())}.",
        Advice(
            " If that is wrong, name its code page with ",
            Option("encoding"),
            ', or save it as "CSV UTF-8".',
        ),
    )


def _damaged(name: str, error: UnicodeDecodeError, codec: str) -> InputError:
    line = with_newlines(error.object[: error.start].decode(codec, "replace")).count("\n") + 1
    return InputError(
        f"{name}, line {line}: some letters are damaged, or are not "
        f"{codec.upper()}. Check that line, and save the file again as UTF-8.",
        Advice(" If it is all in one code page, name that with ", Option("encoding"), "."),
    )


def _refuse_zeros(name: str, text: str) -> None:
    if (zero := text.rstrip(_PADDING).find("\0")) >= 0:
        line = text.count("\n", 0, zero) + 1
        raise _not_text(f"{name} has a zero byte on line {line}, so it")
