"""Reads each page of each file. A task is small, so that another process can be given it."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePath
from typing import BinaryIO, NamedTuple

from printables.errors import InputError
from printables.jobs.scan.pile import Seen

_SUFFIXES = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".tif", ".tiff", ".pdf")
_OTHER_PICTURES = (".avif", ".bmp", ".dng", ".gif", ".jxl", ".webp")


class Source(NamedTuple):
    name: str
    open: Callable[[], BinaryIO]  # It may raise InputError, with a clause.
    in_folder: bool = False

    @property
    def is_meant(self) -> bool:
        """Whether it is a fault if this is no picture. A folder holds other things too."""
        path = PurePath(self.name)
        named = path.suffix.lower() in _SUFFIXES + _OTHER_PICTURES and path.name[:1] != "."
        return named or not self.in_folder


class Task(NamedTuple):
    source: Source
    page: int = 1
    pages: int = 1
    fault: str = ""
    stray: bool = False  # Some other file in a folder.
    draw: bool = False

    def failed(self, fault: str) -> Seen:
        return Seen(self.source.name, self.page, self.pages, fault=fault)


# Like ``map``, but with None for a task that ended its process.
Spread = Callable[[Callable[[Task], Seen], Sequence[Task]], Iterator[Seen | None]]


def tasks_for(source: Source) -> list[Task]:
    from printables.photos.image_files import NotAPicture, count_pages

    try:
        with source.open() as stream:
            pages = count_pages(stream)
    except InputError as error:
        stray = isinstance(error, NotAPicture) and not source.is_meant
        return [Task(source, fault=error.message, stray=stray)]
    except OSError as error:
        return [Task(source, fault=f"it cannot be read: {error.strerror}")]
    return [Task(source, page, pages) for page in range(1, pages + 1)]


def look(task: Task) -> Seen:
    from printables.photos.image_files import grey_page
    from printables.photos.reader import read_picture

    if task.fault:
        return task.failed(task.fault)
    try:
        with task.source.open() as stream:
            grey = grey_page(stream, task.page)
    except InputError as error:
        return task.failed(str(error))
    except OSError as error:
        return task.failed(f"it cannot be read: {error.strerror}")
    return Seen(task.source.name, task.page, task.pages, read_picture(grey, draw=task.draw))
