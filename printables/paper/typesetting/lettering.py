"""Measures, wraps and shrinks text. Text is never markup, and is never cut."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any

from printables.errors import InputError, LayoutError
from printables.formats.file import File
from printables.notes import Advice, Note, Option, warning
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import BASELINE, LEADING, Slot, Text, TextStyle
from printables.paper.typesetting.characters import has_backwards, keep_direction
from printables.paper.typesetting.text_fonts import school_font, text_font
from printables.paper.typesetting.typefaces import Fallbacks
from printables.text import clusters, quote

if TYPE_CHECKING:
    from printables.paper.typesetting.shaping import ShapedLine

# Latin, Greek, Cyrillic, Georgian and punctuation, which need no shaping once accents are composed.
_SIMPLE = re.compile(
    r"[ -~\xa0-\u02ff\u0370-\u0482\u048a-\u052f\u10a0-\u10ff\u1e00-\u1fff"
    r"\u2010-\u2027\u2190-\u22ff]*"
)
_WORD = re.compile(r"[^ ]+?(?:(?<=[^\W\d]{2})-(?=[^\W\d]{2})| +|$)")
_WRITTEN_WITHOUT_SPACES = r"[\u0e00-\u109f\u1780-\u17ff\u2e80-\u9fff]"  # Slow to compile.
_STOPS = (".", "!", "?", ":")
_BALANCED = 8  # Lines. A longer paragraph is prose, which fills its lines.
_CLEARANCE = 0.05  # Between a line's ink and the edge of its room, in type sizes.
_FONT_FIX = Advice(
    " Pass ", Option("font"), " with a font file that has it, such as one from the Noto family."
)


@cache
def _plain_letters(bold: bool) -> frozenset[str]:
    return frozenset("".join(_SIMPLE.findall("".join(map(chr, text_font(bold).face.charToGlyph)))))


class Lettering:
    """The fonts of one job, and what has been measured in them."""

    def __init__(
        self,
        fonts: Sequence[File] = (),
        installed: Callable[[], Iterable[Any]] = tuple,
        right_to_left: bool = False,
        school: bool = False,
    ) -> None:
        self.school, self.font = school, school_font if school else text_font
        self.right_to_left = right_to_left  # Whether the wording is, so that it is aligned right.
        self.warnings: dict[Note, None] = {}  # Of what has been left out, in order.
        self._fallbacks = Fallbacks(fonts, installed)
        self._widths: dict[bool, dict[str, float]] = {False: {}, True: {}}  # By boldness.
        self._shaped: dict[tuple[str, bool], ShapedLine] = {}
        # A class's names are set again and again, in spaces of the same few sizes.
        self._shrunk, self._height = cache(self.shrink), cache(self._wrapped_height)
        self._balanced = cache(self._even_lines)

    def shaped(self, text: str, bold: bool) -> "ShapedLine | None":
        """The text as glyphs, or None where the PDF's own text will do."""
        if text.isascii() or _plain_letters(bold).issuperset(text):
            return None
        if (text, bold) not in self._shaped:
            from printables.paper.typesetting.shaping import shape

            self._shaped[text, bold] = shape(text, bold, self._fallbacks, self.school)
        return self._shaped[text, bold]

    def missing(self, text: str) -> str:
        """The letters that no font has."""
        shaped = self.shaped(text, False)
        return shaped.missing if shaped else ""

    def require(self, text: str) -> None:
        if letters := self.missing(text):
            raise InputError(f"No font here has {quote(letters)}, in {quote(text)}.", _FONT_FIX)

    def or_blank(self, name: str) -> str:
        """The name, or nothing and a warning if a letter of it cannot be printed."""
        if not (letters := self.missing(name)):
            return name
        self._warn(letters, f'"{name}" is left blank to write in by hand')
        return ""

    def printable(self, title: str) -> str:
        """A title, less any characters that cannot be printed. Those get a warning."""
        if not (letters := self.missing(title)):
            return title
        rest = " ".join("".join(c for c in clusters(title) if not self.missing(c)).split())
        self._warn(
            letters, f'the title is printed as "{rest}"' if rest else "the title is left out"
        )
        return rest

    def _warn(self, letters: str, result: str) -> None:
        self.warnings[warning(f"No font here has {quote(letters)}, so {result}.", _FONT_FIX)] = None

    def width(self, text: str, type: TextStyle) -> float:
        widths = self._widths[type.bold]
        if (width := widths.get(text)) is None:
            width = widths[text] = self._measure(text, type.bold)
        return width * type.size

    def _measure(self, text: str, bold: bool) -> float:
        if not (shaped := self.shaped(text, bold)):
            return (
                float(sum(map(self.font(bold).face.charWidths.__getitem__, map(ord, text)))) / 1000
            )
        self.require(text)
        return shaped.width

    def widest(self, texts: Iterable[str], type: TextStyle) -> float:
        return max((self.width(text, type) for text in texts), default=0)

    def set(self, text: str, area: Rect, type: TextStyle, *, split_words: bool = False) -> Text:
        """Wrap text from the top of an area. It takes whatever height it needs."""
        lines = self._wrap(text, area.width, type, split_words)
        if 1 < len(lines) <= _BALANCED and " ".join(lines) == text:
            lines = self._balanced(lines, area.width, type)
        if len(lines) > 1 and has_backwards(text):
            lines = tuple(keep_direction(text, lines))
        type = self._spaced(lines, type)
        return Text(Rect(area.x, area.y, area.width, len(lines) * type.leading), lines, type)

    def _spaced(self, lines: Iterable[str], type: TextStyle) -> TextStyle:
        """The text style, with room for letters that reach further than Latin ones."""
        for line in lines:
            if shaped := self.shaped(line, type.bold):
                type = type._replace(
                    above=max(type.above, shaped.ascent + _CLEARANCE - BASELINE),
                    below=max(type.below, shaped.descent + _CLEARANCE - (LEADING - BASELINE)),
                )
        return type

    def shrink(self, text: str, area: Rect, type: TextStyle, smallest: float) -> Text:
        """Set a name or title as large as the area allows. At its smallest it may run deeper."""
        if text.isascii() and self.width(text, type) <= area.width and type.leading <= area.height:
            return Text(Rect(area.x, area.y, area.width, type.leading), (text,), type)
        size, unit = type.size, type._replace(size=1)
        whole, leading = self.width(text, unit), unit.leading
        while size > smallest:
            rows = int(area.height / (leading * size) + 0.01)
            if whole * size <= area.width * min(rows, 1) or (
                whole * size <= area.width * rows
                and self.widest(map(str.strip, _WORD.findall(text)), unit) * size <= area.width
            ):
                block = self.set(text, area, type._replace(size=size))
                if len(block.lines) <= int(area.height / block.type.leading + 0.01):
                    return block
            size -= 1
        return self.set(text, area, type._replace(size=smallest), split_words=True)

    def depth(self, texts: Iterable[str], width: float, type: TextStyle) -> float:
        """The height that the longest of these needs."""
        deep = (t for t in texts if self.width(t, type) > width or self.shaped(t, type.bold))
        return max((self._height(text, width, type) for text in deep), default=type.leading)

    def _wrapped_height(self, text: str, width: float, type: TextStyle) -> float:
        return self.set(text, Rect(0, 0, width, 0), type, split_words=True).rect.height

    def fill(self, slot: Slot, text: str) -> Text:
        """Set text in a slot, resting on its lower edge as handwriting would."""
        x, y, width, height = slot.rect
        lines: tuple[str, ...] = (text,)
        type = slot.type if text.isascii() else self._spaced(lines, slot.type)
        used = type.leading
        if self.width(text, type) > width or used > height:
            room = Rect(0, 0, round(width, 6), round(height, 6))
            _, lines, type = self._shrunk(text, room, slot.type, slot.smallest)
            used = len(lines) * type.leading
        return Text(Rect(x, y + height - used, width, used), lines, type)

    def _wrap(self, text: str, width: float, type: TextStyle, split_words: bool) -> tuple[str, ...]:
        width += 0.01  # An area cut to fit its text must not lose it to rounding.
        if self.width(text, type) <= width:
            return (text,)
        lines = [""]
        for piece in self._pieces(text, width, type, split_words):
            if lines[-1] and self.width((lines[-1] + piece).rstrip(" "), type) > width:
                lines.append("")
            lines[-1] += piece
        return tuple(line.strip(" ") for line in lines)

    def _pieces(self, text: str, width: float, type: TextStyle, split_words: bool) -> Iterator[str]:
        for word in _WORD.findall(text):
            if self.width(word.rstrip(" "), type) <= width:
                yield word
                continue
            letters = clusters(word)
            may_split = split_words or re.search(_WRITTEN_WITHOUT_SPACES, word)
            if not may_split or self.widest(letters, type) > width:
                raise LayoutError(f"the word {quote(word.strip())} is too wide for its place")
            yield from letters

    def _even_lines(self, lines: tuple[str, ...], width: float, type: TextStyle) -> tuple[str, ...]:
        """As many lines, broken where they come out evenly and strand no word or number."""
        words = " ".join(lines).split(" ")
        space = self.width(" ", type)
        ends = list(accumulate((self.width(word, type) + space for word in words), initial=0))
        ways: dict[int, tuple[float, list[int]]] = {0: (0, [0])}  # By words set: cost, and breaks.
        for _ in lines:
            further: dict[int, tuple[float, list[int]]] = {}
            for start, (cost, breaks) in ways.items():
                for end in range(start + 1, len(ends)):
                    if (spare := 1 - (ends[end] - ends[start] - space) / (width + 0.01)) < 0:
                        break
                    total = cost + spare**2 + _awkward(words, start, end)
                    if end not in further or total <= further[end][0]:
                        further[end] = total, [*breaks, end]
            ways = further
        if len(words) not in ways:
            return lines
        return tuple(" ".join(words[a:b]) for a, b in pairwise(ways[len(words)][1]))


def _awkward(words: Sequence[str], start: int, end: int) -> float:
    """The cost of a line of these words, in the same units as its spare width squared."""
    cost = 0.3 * (end - start == 1)
    if end < len(words):
        last, next = words[end - 1], words[end]
        if last.endswith(_STOPS):
            return cost - 0.04
        opens = end == 1 or words[end - 2].endswith(_STOPS)
        cost += (0.08 + 0.4 * last[:1].isdigit()) * opens + 0.1 * last[:1].isdigit()
        cost += (0.08 + 0.4 * next[:1].isdigit()) * next.endswith(_STOPS)
    return cost
