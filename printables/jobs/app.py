"""Build the teacher's app."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import PurePath
from typing import Any

from printables.errors import OutputError
from printables.jobs.outcome import Outcome
from printables.jobs.overwrite_checks import Existing, is_empty, nothing_there
from printables.notes import Advice, Option
from printables.web import app_page

PART_FILES = app_page.PART_FILES


def is_one_file(output: str) -> bool:
    return output == "-" or output.lower().endswith((".html", ".htm"))


def make_app(
    runtime: Callable[[], Mapping[str, bytes]],
    first_screen: Mapping[str, Any],
    *,
    output: str = "printables.html",
    existing: Existing = nothing_there,
    in_folder: Iterable[str] = (),
) -> Outcome[list[str]]:
    """Build the app. The result is the files of ``in_folder`` that only an earlier build needed."""
    if is_one_file(output):
        _check_replaceable(output, existing)  # Before the runtime, which may take minutes.
        return Outcome([], {output: app_page.one_file(runtime(), first_screen)})
    _check_replaceable(str(PurePath(output, "index.html")), existing)
    built = app_page.folder(runtime(), first_screen)
    files = {str(PurePath(output, name)): data for name, data in built.items()}
    for name, data in files.items():
        if existing(name) != data:
            _check_replaceable(name, existing)
    stale = [
        name
        for name in in_folder
        if name not in files and PurePath(name).name == app_page.part_file(existing(name) or b"")
    ]
    return Outcome(stale, files)


def _check_replaceable(name: str, existing: Existing) -> None:
    old = existing(name) or b""
    if not is_empty(old) and not app_page.is_untouched_app(old):
        raise OutputError(
            f"{name} is not the app as printables wrote it, and what it holds would be lost. "
            "Nothing was written.",
            Advice(
                " Choose another name with ",
                Option("output"),
                ", or delete the file if nobody needs it.",
            ),
        )
