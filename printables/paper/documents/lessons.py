"""The course: a pupil's page for each lesson, and then the teacher's pages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printables.errors import LayoutError
from printables.game import PLAYERS, Line, Player, Position
from printables.notes import Advice, Option
from printables.paper.documents.advice import lay_out_or_advise
from printables.paper.documents.printed import Printed
from printables.paper.model.geometry import MM, Rect, place_board
from printables.paper.model.marks import (
    Diagram,
    Emphasis,
    Frame,
    Mark,
    Page,
    Text,
    TextStyle,
    extent,
    rule,
)
from printables.paper.pdf.document import Document
from printables.paper.style import Style
from printables.strategy.lessons.chains import chains
from printables.strategy.lessons.course import Lesson, explanation, initials, prompt
from printables.strategy.lessons.examples import Step
from printables.strategy.themes import Puzzle

Row = Callable[[Rect], list[Mark]]  # It starts at the top of the area, and takes what it needs.
_WIDEST_SPACING = 18 * MM


class Scale(NamedTuple):
    type: float
    step: float  # The height of a picture in the worked example.
    puzzle: float  # The height of a puzzle's board.

    @property
    def gap(self) -> float:
        return self.type * 0.45


class LessonCard(NamedTuple):
    picture: Row  # This one fills its area.
    title: str
    texts: Sequence[str]


def words(style: Style, scale: Scale, text: str, *, bold: bool = False) -> Row:
    return lambda area: [style.lettering.set(text, area, TextStyle(scale.type, bold))]


def headed(style: Style, scale: Scale, heading: str, row: Row) -> Row:
    """One row, so that a heading is never left at the foot of a page."""

    def marks(area: Rect) -> list[Mark]:
        type = TextStyle(scale.type + 1, bold=True)
        title = style.lettering.set(heading, area.below(area.y + scale.gap), type)
        return [title, *row(area.below(title.rect.bottom + scale.gap * 0.75))]

    return marks


def board(
    style: Style, position: Position, hero: Player, area: Rect, coordinates: float = 0
) -> Diagram:
    dot = 3.6 if style.large_print else min(2.5, area.height / 32)
    size = position.board
    spare = area.width - size.columns * _WIDEST_SPACING - 3 * coordinates
    if spare > 0 and not style.large_print:
        area = area._replace(x=area.x + spare / 2, width=area.width - spare)
    rect = place_board(size, area, dot, coordinates)
    names = initials(style.wording)
    return Diagram(
        rect,
        position,
        dot=dot,
        weight=2 if style.large_print else 1.1,
        initials={player: names["a" if player == hero else "b"] for player in PLAYERS},
        initial_size=max(style.sizes.small, min(16, rect.width / size.columns * 0.45)),
        coordinates=coordinates,
    )


def step_picture(style: Style, step: Step, hero: Player) -> Row:
    def marks(area: Rect) -> list[Mark]:
        diagram = board(style, step.position, hero, area)
        emphasis: dict[Line, Emphasis] = dict.fromkeys(step.new, "heavy")
        emphasis.update(dict.fromkeys(step.choices, "dashed"))
        found: list[Mark] = [replace(diagram, emphasis=emphasis)]
        type = TextStyle(style.sizes.small, align="centre")
        for chain in chains(step.position) if step.counted else ():
            for count, box in enumerate(chain.boxes, 1):
                row, column = divmod(box, step.position.board.columns)
                x, y = diagram.at(row + 0.5, column)
                rect = Rect(x, y - type.leading / 2, diagram.spacing, type.leading)
                found.append(Text(rect, (str(count),), type))
        return found

    return marks


def strip(style: Style, scale: Scale, cards: Sequence[LessonCard]) -> Row:
    """Pictures side by side, each over its caption."""

    def marks(area: Rect) -> list[Mark]:
        found: list[Mark] = []
        for card, cell in zip(cards, area.cells(len(cards), 1, scale.gap * 2), strict=True):
            # Narrower than its caption, or the boards would seem to join up.
            picture = cell._replace(width=cell.width * 0.88, height=scale.step)
            caption = " ".join((card.title, *card.texts))
            under = cell.below(picture.bottom + scale.gap / 2)
            type = TextStyle(max(8, scale.type - 1))
            found += [*card.picture(picture), style.lettering.set(caption, under, type)]
        return found

    return marks


def framed(
    style: Style, scale: Scale, cards: Sequence[LessonCard], height: float, share: float = 0.5
) -> list[Row]:
    """Each picture beside its words: two to a row, or one in large print.

    ``share`` is the part of a frame's width that its picture may take.
    """
    across = 1 if style.large_print else 2

    def row(some: Sequence[LessonCard]) -> Row:
        def marks(area: Rect) -> list[Mark]:
            cells = area.cells(across, 1, scale.gap)
            found: list[Mark] = []
            for card, cell in zip(some, cells, strict=True):
                inner = cell.inset(scale.gap)
                picture = inner._replace(
                    width=min(inner.width * share, height * 1.3), height=height
                )
                room = inner.right_of(picture.right + scale.gap * 1.5)
                found += card.picture(picture.inset(scale.gap / 4))
                found += words(style, scale, card.title, bold=True)(room)
                for text in card.texts:
                    found += words(style, scale, text)(room.below(found[-1].rect.bottom + 2))
            bottom = max(extent(found).bottom, area.y + scale.gap + height) + scale.gap
            return [*(Frame(cell.above(bottom), 0.6) for cell in cells), *found]

        return marks

    return [row(cards[start : start + across]) for start in range(0, len(cards), across)]


def flow(top: Page, area: Rect, rows: Sequence[Row], gap: float) -> list[Page]:
    pages, room = [list(top)], area
    for row in rows:
        marks = row(room)
        if extent(marks).bottom > area.bottom:
            pages.append(list(top))
            marks = row(area)
            if extent(marks).bottom > area.bottom:
                raise LayoutError("part of a lesson is taller than the page")
        pages[-1] += marks
        room = area.below(extent(marks).bottom + gap)
    return pages


# The roomiest first. Those at the end are for A5.
_SCALES = [
    Scale(type, step * MM, puzzle * MM)
    for type, step, puzzle in (
        (14, 44, 66), (12, 34, 54), (12, 30, 46), (11, 30, 46), (11, 27, 42), (10, 27, 42),
        (10, 24, 36), (9, 21, 31), (9, 19, 27), (8, 19, 29), (8, 17, 26),
    )
]  # fmt: skip
_LARGE = Scale(18, 48 * MM, 66 * MM)
_ROOM = 10  # The least side, in type sizes, of a picture that can spare room for coordinates.

Rows = Callable[[Style, Scale, Lesson], list[Row]]


def lessons_pdf(style: Style, lessons: Sequence[Lesson]) -> Printed:
    def lay_out(style: Style) -> list[tuple[str, list[Page]]]:
        return [part for rows in (_pupil, _teacher) for part in _parts(style, lessons, rows)]

    document = Document(style, style.wording("lessons.heading"))
    last_resort = Advice(" Choose a larger ", Option("paper"), ".")
    for title, pages in lay_out_or_advise(style, lay_out, last_resort):
        document.bookmark(title)
        for page in pages:
            document.add(page)
    return Printed(document.finish(), [])


def _parts(style: Style, lessons: Sequence[Lesson], rows: Rows) -> Iterator[tuple[str, list[Page]]]:
    say = style.wording
    for lesson in lessons:
        title = say("lessons.title", number=lesson.number, title=say(lesson.key("title")))
        aside = say("sheet.title" if rows is _pupil else "teacher.heading")
        pages = _fitted(style, lesson, rows, title, aside)
        yield title if rows is _pupil else f"{aside}: {title}", pages


def _fitted(style: Style, lesson: Lesson, rows: Rows, title: str, aside: str) -> list[Page]:
    def pages(scale: Scale) -> list[Page]:
        top, area = _masthead(style, scale, title, aside, name=rows is _pupil)
        return flow(top, area, rows(style, scale, lesson), scale.gap)

    if style.large_print:
        return pages(_LARGE)
    # A teacher's page may run on, and so need not be set in the smallest type.
    for scale in (scale for scale in _SCALES if rows is _pupil or scale.type >= 9):
        try:
            if len(found := pages(scale)) == 1:
                return found
        except LayoutError:
            continue
    if rows is _pupil:
        raise LayoutError(f"lesson {lesson.number} needs more than one page")
    return pages(scale)


def _masthead(
    style: Style, scale: Scale, title: str, aside: str, *, name: bool
) -> tuple[Page, Rect]:
    """Slimmer than on other pages, as a lesson's title is long and its page is full."""
    area, type = style.paper.area, TextStyle(scale.type)
    top: Page = [style.lettering.set(aside, area, type)]
    if name:
        label = style.wording("puzzles.name")
        start = area.x + style.lettering.width(aside, type) + 8 * MM
        room = area.right_of(max(start, area.x + area.width / 2))
        end = room.x + style.lettering.width(label, type) + 2 * MM
        if end > area.right - 20 * MM:
            raise LayoutError("there is no room for the line to write on")
        top.append(style.lettering.set(label, room, type))
        top.append(rule(area.right_of(end), top[-1].rect.bottom))
    large = TextStyle(22 if style.large_print else scale.type * 1.7, bold=True)
    top.append(style.lettering.set(title, area.below(top[0].rect.bottom + 1), large))
    y = top[-1].rect.bottom + 2
    return [*top, rule(area, y, 2)], area.below(y + scale.gap * 1.5)


def _puzzle_picture(style: Style, puzzle: Puzzle, *, answered: bool) -> Row:
    def marks(area: Rect) -> list[Mark]:
        lettered = answered or min(area.width, area.height) >= _ROOM * style.sizes.small
        position, size = puzzle.position, style.sizes.small if lettered else 0
        diagram = board(style, position, position.to_move, area, size)
        answers = puzzle.answers if answered else []
        return [replace(diagram, emphasis=dict.fromkeys(answers, "dashed"))]

    return marks


def _pupil(style: Style, scale: Scale, lesson: Lesson) -> list[Row]:
    say, names = style.wording, initials(style.wording)
    ideas = [words(style, scale, say(lesson.key(f"idea{n}"))) for n in (1, 2, 3)]
    steps = [
        LessonCard(
            step_picture(style, step, lesson.example.hero),
            f"({number})",
            [say(lesson.key(f"step{number}"), **names, **step.facts)],
        )
        for number, step in enumerate(lesson.example.steps, 1)
    ]
    example = (
        framed(style, scale, steps, scale.step)
        if style.large_print
        else [strip(style, scale, steps)]
    )
    cards = []
    for number, exercise in enumerate(lesson.exercises, 1):
        position = exercise.puzzle.position
        mine, theirs = position.score[:: 1 if position.to_move == "first" else -1]
        score = say(
            "puzzles.score", initial=names["a"], mine=mine, other_initial=names["b"], theirs=theirs
        )
        score = score.replace(f" {names['b']} ", f" {names['b']}\N{NO-BREAK SPACE}")
        cards.append(
            LessonCard(
                _puzzle_picture(style, exercise.puzzle, answered=False),
                say("puzzles.question", number=number),
                [prompt(say, lesson, number), *([score] if mine or theirs else [])],
            )
        )
    puzzles = framed(style, scale, cards, scale.puzzle, 0.56 if 10 < scale.type < 18 else 0.5)
    return [
        *ideas,
        *_under(style, scale, say("lessons.example", **names), example),
        *_under(style, scale, say("lessons.task", **names), puzzles),
    ]


def _under(style: Style, scale: Scale, heading: str, rows: Sequence[Row]) -> list[Row]:
    return [headed(style, scale, heading, rows[0]), *rows[1:]]


def _teacher(style: Style, scale: Scale, lesson: Lesson) -> list[Row]:
    say = style.wording

    def section(name: str, *keys: str) -> list[Row]:
        rows = [words(style, scale, say(key)) for key in keys]
        return _under(style, scale, say(f"lessons.{name}"), rows)

    cards = [
        LessonCard(
            _puzzle_picture(style, exercise.puzzle, answered=True),
            say(
                "puzzles.answer",
                number=number,
                lines=f" {say('puzzles.or')} ".join(map(str, exercise.puzzle.answers)),
            ),
            [explanation(say, exercise)],
        )
        for number, exercise in enumerate(lesson.exercises, 1)
    ]
    own = lesson.key
    return [
        *section("aim", own("aim")),
        *section("plan", own("show"), "lessons.read", "lessons.solve", "lessons.share"),
        *section("discuss", own("question"), own("reply")),
        *section("limits", own("limits")),
        *_under(style, scale, say("lessons.answers"), framed(style, scale, cards, scale.puzzle)),
    ]
