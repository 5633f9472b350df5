"""A tournament's settings, as the options that the pages take."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from printables.classroom.tournament.model import Settings
from printables.formats.file import File
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.jobs.roster import RosterOptions
from printables.notes import Note, Option, warning
from printables.paper.model.options import PageOptions
from printables.progress import OnProgress, unwatched


@dataclass(frozen=True)
class Front:
    """What the command line or the app lends to a job."""

    existing: Existing = nothing_there
    font: Callable[[str], File | None] = nothing_there  # By the name that the settings keep.
    installed_fonts: Callable[[], Iterable[Any]] = tuple
    on_progress: OnProgress = unwatched

    def output(self, name: str, data: bytes) -> dict[str, bytes]:
        return dict(safe_to_write({name: data}, self.existing))


def page_options(settings: Settings) -> PageOptions:
    return PageOptions(
        tuple(settings.sizes),
        settings.title or None,
        settings.record,
        one_page=settings.one_page,
        scannable=settings.scannable,
    )


def print_options(settings: Settings, front: Front) -> tuple[PrintOptions, list[Note]]:
    fonts = {name: front.font(name) for name in settings.fonts}
    wording = File("the tournament's wording", settings.wording.encode())
    printing = PrintOptions(
        paper=settings.paper,
        language=settings.language or None,
        wording_file=wording if settings.wording else None,
        fonts=[font for font in fonts.values() if font],
        installed_fonts=front.installed_fonts,
        large_print=settings.large_print,
        per_page=settings.per_page,
    )
    lost = [
        warning(
            f"the font {name} is not on this computer. Give it again with ", Option("font"), "."
        )
        for name, font in fonts.items()
        if not font
    ]
    return printing, [*lost, *printing.notes]


def roster_options(settings: Settings) -> RosterOptions:
    return RosterOptions(settings.name_columns, settings.group_by or None, settings.sheets)
