"""Inputs and outputs named on the command line, where ``-`` is the standard stream."""

import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from printables.errors import OutputError
from printables.files import read_bytes, read_stream, write_files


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
    write_files(files)
    if "-" in outputs:
        sys.stdout.buffer.write(outputs["-"])


def _same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False
