"""What every job returns."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from printables.errors import PrintablesError
from printables.notes import Note

T = TypeVar("T", covariant=True)


@dataclass(frozen=True)
class Outcome(Generic[T]):
    result: T  # The job's own values, for a front to show in its own way.
    files: Mapping[str, bytes] = field(default_factory=dict)  # To be written: all, or none.
    data: Mapping[str, Any] = field(default_factory=dict)  # The JSON.
    notes: Sequence[Note] = ()
    status: int = 0  # The exit code.


def versioned(**fields: Any) -> dict[str, Any]:
    return {"version": 1, **fields}


@contextmanager
def gathering_notes() -> Iterator[list[Note]]:
    """A job's own list of notes. If the job fails, they leave with the error."""
    notes: list[Note] = []
    try:
        yield notes
    except PrintablesError as error:
        error.notes = (*notes, *error.notes)
        raise
