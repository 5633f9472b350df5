"""Writes zip and gzip files that are the same on every run and every system."""

import gzip
import io
from collections.abc import Mapping
from zipfile import ZipFile, ZipInfo

_UNIX = 3


def zipped(files: Mapping[str, bytes]) -> bytes:
    """An undated zip of the files. It is not compressed, as gzip does better on the whole."""
    stream = io.BytesIO()
    with ZipFile(stream, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system = _UNIX
            archive.writestr(entry, files[name])
    return stream.getvalue()


def gzipped(data: bytes) -> bytes:
    """The data, compressed. The header of ``gzip.compress`` varies with Python and the system."""
    stream = io.BytesIO()
    with gzip.GzipFile(fileobj=stream, mode="wb", compresslevel=6, mtime=0) as file:
        file.write(data)
    return stream.getvalue()
