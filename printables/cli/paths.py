"""Inputs and outputs named on the command line, where ``-`` is the standard stream."""

import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

import click

from printables.errors import InputError, OutputError
from printables.files import read_bytes, read_stream, write_files
from printables.records.results import read_results
from printables.tables import read_tables

_SUFFIXES = {b"%PDF-": (".pdf",), b"<!doc": (".html", ".htm")}


def source_name(name: str) -> str:
    return "standard input" if name == "-" else name


def read_input(name: str) -> bytes:
    if name == "-":
        return read_stream(sys.stdin.buffer, source_name(name))
    return read_bytes(Path(name))


def write_outputs(outputs: Mapping[str, bytes], inputs: Iterable[str | Path] = ()) -> None:
    files = {Path(name): data for name, data in outputs.items() if name != "-"}
    for source in inputs:
        for path in files:
            if _same_file(path, Path(source)):
                raise OutputError(f"{path} is an input of this run. Choose another name with -o.")
    for path in files:
        _check_holds_no_results(path)
        _check_same_kind(path, files[path])
    write_files(files)
    rest = memoryview(outputs.get("-", b""))
    while rest:  # An unbuffered stream may take only a part, and fail on the next try.
        rest = rest[sys.stdout.buffer.write(rest) :]


def check_one_stream(output: str | None, as_json: bool) -> None:
    if output == "-" and as_json:
        raise click.UsageError("--json and -o - both need standard output. Give -o a file.")


def _check_same_kind(path: Path, data: bytes) -> None:
    """A slip such as ``-o class.csv`` must not turn the class list into a PDF."""
    suffixes = _SUFFIXES.get(data[:5])
    if not suffixes or path.suffix.lower() in suffixes or not _has_content(path):
        return
    with path.open("rb") as existing:
        if existing.read(5) != data[:5]:
            raise OutputError(
                f"{path} is another kind of file, and would be lost. "
                f"Give -o a name that ends with {suffixes[0]}."
            )


def _has_content(path: Path) -> bool:
    try:
        return path.is_file() and path.stat().st_size > 0
    except OSError:
        return False  # Writing will say what is wrong.


def _check_holds_no_results(path: Path) -> None:
    """Nobody can type last week's scores in again."""
    if not _has_content(path):
        return
    try:
        rows = read_results(read_tables(read_bytes(path), ""), "")
        precious = any(row.filled_in for row in rows)
    except InputError:
        precious = path.name.endswith("-results.csv")  # Unreadable, so somebody has edited it.
    if precious:
        raise OutputError(
            f"{path} has been filled in, and this run would replace it. Nothing was written. "
            "Choose another name with -o or, for a reprint, use the same options as before."
        )


def _same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False
