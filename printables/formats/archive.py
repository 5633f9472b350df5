"""Writes zip files that are the same on every run and every system."""

import io
from collections.abc import Mapping
from zipfile import ZipFile, ZipInfo

_UNIX = 3


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Undated, and not compressed, as gzip does better on the whole."""
    stream = io.BytesIO()
    with ZipFile(stream, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system = _UNIX
            archive.writestr(entry, files[name])
    return stream.getvalue()
