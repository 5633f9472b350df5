"""The options about paper and type, which every job that prints takes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from printables.errors import InputError
from printables.formats.file import File
from printables.notes import Advice, Note, Option, note
from printables.paper.model.options import PER_PAGE, PageOptions, paper_named
from printables.progress import OnProgress, unwatched
from printables.text import tidy_name
from printables.wording import Wording, load_wording

if TYPE_CHECKING:
    from printables.paper.layout.publication import Publication
    from printables.paper.style import Style


@dataclass(frozen=True)
class PrintOptions:
    paper: str = "a4"
    language: str | None = None
    wording_file: File | None = None
    fonts: Sequence[File] = ()
    large_print: bool = False
    duplex: bool = False
    installed_fonts: Callable[[], Iterable[Any]] = tuple  # Called only if a letter needs them.
    preview: Callable[[Publication], object] | None = None  # Takes the pages, in place of a PDF.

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

    def style(self, page: PageOptions = PageOptions(), school_letters: bool = False) -> Style:
        # Imported here so that a job that prints nothing does not pay for reportlab.
        from printables.paper.style import Style
        from printables.paper.typesetting.characters import runs_backwards
        from printables.paper.typesetting.lettering import Lettering

        if page.per_page not in PER_PAGE:
            raise InputError(f"A page cannot hold {page.per_page} boards. Choose from {PER_PAGE}.")
        if page.one_page and page.per_page > 1:
            raise InputError(
                Advice(
                    *("Use ", Option("one-page"), " for one board of each size on a page, or "),
                    *(Option("per-page"), " for several of one size, not both."),
                )
            )
        page, wording = replace(page, title=tidy_name(page.title, "title")), self.wording
        right_to_left = any(map(runs_backwards, wording.own.values()))
        lettering = Lettering(
            self.fonts, self.installed_fonts, right_to_left, school_letters or page.junior
        )
        return Style(
            paper_named(self.paper), wording, lettering, page, self.large_print, self.duplex
        )

    def pdf(self, publication: Publication, on_progress: OnProgress = unwatched) -> bytes:
        """The publication's PDF, or nothing if it goes to a preview."""
        if self.preview:
            self.preview(publication)
            return b""
        from printables.paper.pdf.writer import write_pdf

        return write_pdf(publication, on_progress)
