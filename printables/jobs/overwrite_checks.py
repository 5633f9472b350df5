"""Lets a file be replaced only when we can show that it holds nobody's work."""

import codecs
from collections.abc import Callable, Mapping
from typing import NamedTuple

from printables.errors import OutputError
from printables.notes import Advice, Option
from printables.paper.pdf.trailer import is_untouched_pdf

Existing = Callable[[str], bytes | None]  # All that is stored under a name already, if anything.


class _Kind(NamedTuple):
    start: bytes  # How a new file of this kind begins.
    name: str
    replaces: Callable[[bytes, bytes], bool]  # Given the old file and the new.


def _is_pdf(old: bytes, new: bytes) -> bool:
    """Any will do for a name that the user chose. ``check_own_pdf`` guards the other names."""
    return old.startswith(b"%PDF-")


def _is_page(old: bytes, new: bytes) -> bool:
    from printables.web.seal import is_untouched_page

    return is_untouched_page(old)


def _is_blank_results(old: bytes, new: bytes) -> bool:
    from printables.jobs.written_csv import listing

    return listing(old).blank


def _is_standings(old: bytes, new: bytes) -> bool:
    from printables.jobs.written_csv import is_untouched_standings

    return is_untouched_standings(old, new)


_KINDS = (
    _Kind(b"%PDF-", "a PDF", _is_pdf),
    _Kind(b"<!doctype html>", "a game page as printables wrote it", _is_page),
    _Kind(codecs.BOM_UTF8 + b"game,", "a blank results file", _is_blank_results),
    _Kind(codecs.BOM_UTF8 + b"rank,", "standings as printables wrote them", _is_standings),
)


def nothing_there(name: str) -> None:
    """Say that no file exists, for a front that replaces none."""


def is_empty(data: bytes) -> bool:
    return not data.removeprefix(codecs.BOM_UTF8).strip()


def safe_to_write(files: Mapping[str, bytes], existing: Existing) -> Mapping[str, bytes]:
    """Pass files on if each replaces only nothing, itself, or untouched output of its kind."""
    for name, new in files.items():
        old = existing(name) or b""
        if is_empty(old) or old == new:
            continue
        kind = next((each for each in _KINDS if new.startswith(each.start)), None)
        if not kind or not kind.replaces(old, new):
            raise _refusal(name, f"is not {kind.name}" if kind else "is there already", "output")
    return files


def check_own_pdf(name: str, old: bytes, option: str) -> None:
    """Refuse to replace a PDF that we did not write, or that has been changed since."""
    if old.startswith(b"%PDF-") and not is_untouched_pdf(old):
        raise _refusal(name, "is not a PDF as printables wrote it", option)


def _refusal(name: str, what: str, option: str) -> OutputError:
    return OutputError(
        f"{name} {what}, and what it holds would be lost. Nothing was written.",
        Advice(
            " Choose another name with ", Option(option), ", or delete the file if nobody needs it."
        ),
    )
