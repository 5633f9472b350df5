"""The options about paper and type, which every job that prints takes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from printables.errors import InputError
from printables.formats.file import File
from printables.notes import Note, note
from printables.paper.model.options import PER_PAGE, paper_named
from printables.wording import Wording, load_wording

if TYPE_CHECKING:
    from printables.paper.style import OnPage, Style


@dataclass(frozen=True)
class PrintOptions:
    paper: str = "a4"
    language: str | None = None
    wording_file: File | None = None
    fonts: Sequence[File] = ()
    installed_fonts: Callable[[], Iterable[Any]] = tuple  # Called only if a letter needs them.
    large_print: bool = False
    per_page: int = 1
    on_page: OnPage | None = None

    @cached_property
    def wording(self) -> Wording:
        return load_wording(self.language, self.wording_file)

    @property
    def notes(self) -> list[Note]:
        texts, source = list(self.wording.notes), self.wording.source
        if left := self.wording.untranslated:
            texts.append(
                f"{len(left)} keys, such as {left[0]}, are not in {source} and stay in English."
            )
        return list(map(note, texts))

    def style(self) -> Style:
        # Imported here so that a job that prints nothing does not pay for reportlab.
        from printables.paper.style import Style
        from printables.paper.typesetting.characters import runs_backwards
        from printables.paper.typesetting.lettering import Lettering

        if self.per_page not in PER_PAGE:
            raise InputError(f"A page cannot hold {self.per_page} boards. Choose from {PER_PAGE}.")
        wording = self.wording
        right_to_left = any(map(runs_backwards, wording.own.values()))
        lettering = Lettering(self.fonts, self.installed_fonts, right_to_left)
        paper = paper_named(self.paper)
        return Style(paper, wording, lettering, self.large_print, self.per_page, self.on_page)
