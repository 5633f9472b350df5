"""What a laid-out page is made of. Marks are plain values, so layout needs no PDF."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Literal, NamedTuple

from printables.game import Line, Player, Position, grid
from printables.paper.model.geometry import Rect, around

CORNER = 8  # Of every card.
LEADING = 1.25
BASELINE = 0.96  # Below the top of a line of text, in type sizes.

Align = Literal["left", "centre", "right"]
Point = tuple[float, float]
Emphasis = Literal["heavy", "dashed"]
Fill = Literal["black", "white"] | None
Step = tuple[str, list[Point]]  # As in a PDF: m moves, l draws a line, c a curve, and h closes.


class TextStyle(NamedTuple):
    """How a piece of text is set."""

    size: float
    bold: bool = False
    align: Align = "left"
    above: float = 0  # More room, in type sizes, for a script with tall letters,
    below: float = 0  # or with deep ones.

    @property
    def leading(self) -> float:
        return self.size * (LEADING + self.above + self.below)


class Text(NamedTuple):
    rect: Rect
    lines: tuple[str, ...]
    type: TextStyle


class Stroke(NamedTuple):
    """Straight lines through some points."""

    points: Sequence[Point]
    weight: float = 0.6
    dashed: bool = False

    @property
    def rect(self) -> Rect:
        return around(Rect(x, y, 0, 0) for x, y in self.points)


class Curve(NamedTuple):
    """Any path, with round ends. A white fill hides what is under it."""

    steps: Sequence[Step]
    weight: float
    fill: Fill = None
    dotted: bool = False

    @property
    def rect(self) -> Rect:
        """Round its ends and the middles of its curves, which is close to round the whole."""
        reached: list[Point] = []
        for _, points in self.steps:
            if len(points) == 3:
                xs, ys = zip(reached[-1], *points, strict=True)
                x, y = ((a + 3 * b + 3 * c + d) / 8 for a, b, c, d in (xs, ys))
                reached.append((x, y))
            reached += points[-1:]
        return around(Rect(x, y, 0, 0) for x, y in reached)


class Frame(NamedTuple):
    """A rectangle's outline."""

    rect: Rect
    weight: float = 0.8
    corner: float = 5


class Circles(NamedTuple):
    centres: Sequence[Point]
    radius: float
    weight: float = 0  # Of a ring's line, or 0 for solid black.

    @property
    def rect(self) -> Rect:
        reach = self.radius + self.weight / 2
        return around(Rect(x, y, 0, 0) for x, y in self.centres).inset(-reach)


class Blocks(NamedTuple):
    """Solid black rectangles, with no seam where they touch."""

    rects: Sequence[Rect]

    @property
    def rect(self) -> Rect:
        return around(self.rects)


@dataclass(frozen=True)
class Diagram:
    """A position. ``rect`` runs from the centre of the first dot to that of the last."""

    rect: Rect
    position: Position
    dot: float
    weight: float = 1.2
    initials: Mapping[Player, str] = field(default_factory=dict)
    initial_size: float = 0
    emphasis: Mapping[Line, Emphasis] = field(default_factory=dict)
    coordinates: float = 0  # Their type size, or 0 for none.
    numbers: float = 0  # The type size of each line's move number, or 0 for none.
    traced: bool = False  # Whether every free line is dotted, for a young child to draw over.

    @property
    def spacing(self) -> float:
        return self.rect.width / self.position.board.columns

    def at(self, row: float, column: float) -> Point:
        return self.rect.x + column * self.spacing, self.rect.y + row * self.spacing

    @property
    def centres(self) -> list[Point]:
        """The centres of the dots, row by row."""
        return [self.at(*dot) for dot in grid(self.position.board).dots]


class SlotKey(NamedTuple):
    """What a slot holds, and for which game: by its cell on the page, or by its ID."""

    holds: Literal["name", "initial", "stamp", "table", "page number", "code"]
    game: int | str
    player: Player | None = None


Texts = Mapping[SlotKey, str]


class Slot(NamedTuple):
    """Room for text that differs from one copy of a page to the next, such as a name."""

    rect: Rect
    key: SlotKey
    type: TextStyle
    smallest: float


@dataclass(frozen=True, eq=False)
class Repeated:
    """Many slots with one key. They are stored once for each text, and not on every page."""

    slots: Sequence[Slot]

    @property
    def rect(self) -> Rect:
        return extent(self.slots)


class Strip(NamedTuple):
    """A slot for two columns of cells. Its text goes row by row, with 1 for black."""

    rect: Rect
    key: SlotKey


class Tagged(NamedTuple):
    """Marks with their meaning for a screen reader. ``role`` is a standard PDF structure type."""

    role: str
    marks: Sequence[Mark]
    description: str = ""

    @property
    def rect(self) -> Rect:
        return extent(self.marks)


class Photo(NamedTuple):
    """A grey picture, as a byte for each pixel, packed with zlib."""

    rect: Rect
    across: int
    down: int
    packed: bytes


class Moved(NamedTuple):
    """A smaller page, with its slots' texts, put in a rectangle of its own size."""

    rect: Rect
    marks: Sequence[Mark]
    texts: Texts
    number: int  # Its place in the reading order.
    turned: bool = False  # Upside down.


Shape = Stroke | Curve | Frame | Circles | Blocks
Mark = Text | Shape | Diagram | Slot | Repeated | Strip | Photo | Moved | Tagged
Page = list[Mark]


class Filled(NamedTuple):
    """One printing of a page: the page, which others may share, and what is this one's own."""

    page: Page
    texts: Texts = MappingProxyType({})
    extra: Sequence[Mark] = ()
    games: Sequence[str] = ()  # The ID of each of its boards, in a class set.


def extent(marks: Iterable[Mark]) -> Rect:
    return around(mark.rect for mark in leaves(marks))


def leaves(marks: Iterable[Mark]) -> Iterator[Mark]:
    for mark in marks:
        if isinstance(mark, Tagged):
            yield from leaves(mark.marks)
        else:
            yield mark


def card(rect: Rect, weight: float = 0.9) -> Frame:
    """The frame round anything that belongs together."""
    return Frame(rect, weight, min(CORNER, rect.height / 3, rect.width / 3))


def rule(rect: Rect, y: float, weight: float = 0.6) -> Stroke:
    """A line across a rectangle."""
    return Stroke([(rect.x, y), (rect.right, y)], weight)
