"""A document's handouts, put in order as pages with their blanks, bookmarks and page map."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, partial
from typing import Literal, NamedTuple

from printables.errors import LimitError
from printables.notes import Advice, Note, Option, Phrase, next_sentence
from printables.paper.layout.advice import lay_out_or_advise
from printables.paper.layout.flow import Section, paginate
from printables.paper.model.marks import Filled, SlotKey
from printables.paper.model.page_map import BoardMap, Placed, board_maps
from printables.paper.style import Style

MAX_PAGES = 50_000
FEWER_COPIES = Advice(" Ask for fewer ", Option("copies"), ".")
_BLANK = Filled([])

Flip = Literal["long", "short"]  # The edge that a two-sided leaf turns on.


class Handout(NamedTuple):
    """What goes to one reader. Two-sided, it starts a leaf, unless the last went to ``reader`` too.

    A page or a section that comes many times is laid out and stored once.
    """

    parts: Iterable[Section | Filled]
    bookmark: Sequence[str] = ()  # Its title, after that of any bookmark that it comes under.
    reader: str = ""


Document = Callable[[Style], Iterable[Handout | Note]]


class Bookmark(NamedTuple):
    title: str
    page: int  # From 0.
    children: list["Bookmark"]


class Publication:
    """A document's pages, laid out and numbered but not yet drawn."""

    def __init__(self, style: Style, document: Document, name: str, too_many: str) -> None:
        self.style, self.title = style, style.page.title or name
        self.pages: list[Filled] = []
        self.bookmarks: list[Bookmark] = []
        self.flip: Flip = "long"
        self._notes: list[Note] = []
        pages_of, reader = cache(partial(_filled, style)), ""
        for each in document(style):
            if isinstance(each, Note):
                self._notes.append(each)
                continue
            if style.duplex and len(self.pages) % 2 and not (reader and each.reader == reader):
                self.pages.append(_BLANK)
            reader = each.reader
            self._mark(each.bookmark)
            for part in each.parts:
                self.pages += pages_of(part) if isinstance(part, Section) else (part,)
            check_page_count(len(self.pages), too_many)
        # So that the next copy that a printer makes starts a leaf too.
        self.pages += [_BLANK] * (style.duplex and len(self.pages) % 2 and len(self.pages) > 1)
        if any(each.games for each in self.pages):  # Other pages may say where each game is.
            numbers = {SlotKey("page number", id): str(at.page) for id, at in self.games.items()}
            self.pages = [each if each.texts else Filled(each.page, numbers) for each in self.pages]

    def _mark(self, path: Sequence[str]) -> None:
        siblings = self.bookmarks
        for depth, title in enumerate(path, 1):
            if depth == len(path) or not siblings or siblings[-1].title != title:
                siblings.append(Bookmark(title, len(self.pages), []))
            siblings = siblings[-1].children

    @property
    def notes(self) -> list[Note]:
        """What the document had to say, and a warning for each name or title that no font has."""
        return list(dict.fromkeys([*self._notes, *self.style.lettering.warnings]))

    @cached_property
    def boards(self) -> list[Placed]:
        """The page map: each board that is there to be played on, in order."""
        maps: dict[int, list[BoardMap]] = {}
        placed: list[Placed] = []
        for number, filled in enumerate(self.pages, 1):
            if id(filled.page) not in maps:
                maps[id(filled.page)] = board_maps(filled.page, self.style.paper)
            placed += [Placed(number, each) for each in maps[id(filled.page)]]
        return placed

    @cached_property
    def games(self) -> dict[str, Placed]:
        """The page map by ID, for the boards of pages that name their games."""
        named = (each for each in self.boards if self.pages[each.page - 1].games)
        return dict(zip((id for page in self.pages for id in page.games), named, strict=True))


def check_page_count(pages: int, advice: str) -> None:
    if pages > MAX_PAGES:
        raise LimitError(
            f"That would be over {MAX_PAGES:,} pages, which is all that one PDF holds.",
            next_sentence(advice),
        )


def _filled(style: Style, section: Section) -> list[Filled]:
    return list(map(Filled, paginate(style, section)))


def publish(
    style: Style,
    document: Document,
    name: str,
    *,
    otherwise: str = Advice(" Choose a larger ", Option("paper"), "."),
    too_many: str = FEWER_COPIES,
    instead: Iterable[tuple[Phrase, Document]] = (),
) -> Publication:
    """Lay a document out, or refuse it with advice that has been tried.

    ``name`` is its title, unless the user gave one. ``instead`` has other documents to suggest,
    each after the option that asks for it.
    """

    def laid(document: Document) -> Callable[[Style], Publication]:
        return partial(Publication, document=document, name=name, too_many=too_many)

    others = ((option, laid(other)) for option, other in instead)
    return lay_out_or_advise(style, laid(document), otherwise, others)
