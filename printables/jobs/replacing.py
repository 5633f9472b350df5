"""Whether an output may replace the file that is there."""

from collections.abc import Callable, Mapping

from printables.errors import InputError, OutputError
from printables.formats.file import File
from printables.formats.tables import read_tables
from printables.notes import Option
from printables.records.results import read_results

Existing = Callable[[str], bytes | None]  # What is stored under a name already, if anything.

_SUFFIXES = {b"%PDF-": (".pdf",), b"<!doc": (".html", ".htm")}
_OUTPUT = Option("output")


def nothing_there(name: str) -> None:
    """For a front that replaces no files."""


def safe_to_write(files: Mapping[str, bytes], existing: Existing) -> Mapping[str, bytes]:
    """The same files, unless one of them would destroy somebody's work."""
    for name, data in files.items():
        if old := existing(name):
            _check_holds_no_results(name, old)
            _check_same_kind(name, old, data)
    return files


def _check_same_kind(name: str, old: bytes, new: bytes) -> None:
    """A slip such as ``-o class.csv`` must not turn the class list into a PDF."""
    suffixes = _SUFFIXES.get(new[:5])
    if suffixes and not name.lower().endswith(suffixes) and old[:5] != new[:5]:
        raise OutputError(
            f"{name} is another kind of file, and would be lost. Give ",
            _OUTPUT,
            f" a name that ends with {suffixes[0]}.",
        )


def _check_holds_no_results(name: str, old: bytes) -> None:
    """Nobody can type last week's scores in again."""
    try:
        precious = any(row.filled_in for row in read_results(read_tables(File(name, old)), ""))
    except InputError:
        precious = name.endswith("-results.csv")  # Unreadable, so somebody has edited it.
    if precious:
        raise OutputError(
            f"{name} has been filled in, and this run would replace it. Nothing was written. "
            "Choose another name with ",
            _OUTPUT,
            " or, for a reprint, use the same options as before.",
        )
