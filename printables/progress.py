"""How long work tells a front where it has got to."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Progress(NamedTuple):
    label: str
    done: int
    total: int | None = None  # With none, ``done`` is just a number that follows the label.


OnProgress = Callable[[Progress], object]


def unwatched(progress: Progress) -> None:
    """For callers that show no progress."""


def tracked(items: Iterable[T], total: int, label: str, on_progress: OnProgress) -> Iterator[T]:
    """The items, with at most a few hundred reports along the way."""
    step = max(1, total // 200)
    on_progress(Progress(label, 0, total))
    for done, item in enumerate(items, 1):
        yield item
        if done % step == 0 or done == total:
            on_progress(Progress(label, done, total))
