"""Named bytes: all that a job knows of a file."""

from typing import NamedTuple


class File(NamedTuple):
    name: str  # For messages.
    data: bytes
    encoding: str | None = None  # The code page that the user named, in case it is not Unicode.
    local_code_page: str = "cp1252"  # The one that the user's computer saves text in.


class Unopened(NamedTuple):
    """A file that a front could not open, for a job that goes on with the others."""

    name: str
    reason: str
