"""The course: a leaf for each lesson, and then the teacher's pages.

The front of a leaf tells a story in pictures. The back has the puzzles and a board to play on.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count, pairwise
from typing import NamedTuple

from printables.errors import LayoutError
from printables.game import Board, Position
from printables.notes import Advice, Option
from printables.paper.documents.advice import lay_out_or_advise
from printables.paper.documents.printed import Printed
from printables.paper.model.curves import sketch
from printables.paper.model.geometry import MM, Rect, place_board
from printables.paper.model.marks import Diagram, Mark, Page, Point, TextStyle, extent, rule
from printables.paper.parts import icons
from printables.paper.parts.board import dot_size, scoreboard
from printables.paper.parts.lesson_pictures import lesson_board, signs, step_picture
from printables.paper.parts.masthead import masthead
from printables.paper.pdf.document import Document, check_page_count
from printables.paper.style import Style
from printables.strategy.lessons import LESSONS
from printables.strategy.lessons.chains import chains
from printables.strategy.lessons.course import Lesson, explanation, initials, prompt
from printables.strategy.lessons.examples import Step
from printables.strategy.lessons.exercises import Exercise

Row = Callable[[Rect], list[Mark]]  # It starts at the top of the area, and takes what it needs.
Icon = Callable[[Point, float], list[Mark]]
Part = tuple[str, list[Page]]  # Pages under one bookmark.

_NARROW = 150 * MM  # The width of a page, within its margins, below which it counts as small.


class Scale(NamedTuple):
    """A style, with the sizes that one page is set in."""

    style: Style
    type: float
    picture: float  # A board's height.

    @property
    def gap(self) -> float:
        return min(self.type * 0.6, 8)

    def set(self, text: str, area: Rect, *, bold: bool = False, larger: float = 0) -> Mark:
        return self.style.lettering.set(text, area, TextStyle(self.type + larger, bold))

    def words(self, text: str) -> Row:
        return lambda area: [self.set(text, area)]

    def across(self, usual: int) -> int:
        """How many things go side by side."""
        return 2 - _is_small(self.style) if self.style.large_print else usual


def _is_small(style: Style) -> bool:
    return style.paper.area.width < _NARROW


def lessons_pdf(
    style: Style, lessons: Sequence[Lesson], title: str = "", copies: int = 1, answers: bool = True
) -> Printed:
    warnings, title = style.lettering.title_warnings(title), style.lettering.printable(title)

    def lay_out(style: Style) -> tuple[list[Part], list[Part]]:
        whole = answers and len(lessons) == len(LESSONS)
        teachers = [_overview(style, lessons, title)] if whole else []
        teachers += [_teacher(style, lesson, title) for lesson in lessons if answers]
        return [_pupil(style, lesson, title) for lesson in lessons], teachers

    last_resort = Advice(" Choose a larger ", Option("paper"), ".")
    pupils, teachers = lay_out_or_advise(style, lay_out, last_resort)
    each = sum(len(pages) + len(pages) % 2 for _, pages in pupils)
    total = each * copies + sum(len(pages) for _, pages in teachers)
    check_page_count(total, Advice(" Ask for fewer ", Option("copies"), "."))
    document = Document(style, title or style.wording("lessons.heading"), duplex=True)

    def add(part: Part) -> None:
        document.bookmark(part[0])
        for page in part[1]:
            document.add(page)

    for part in pupils:
        add(part)
        document.end_leaf()
    for _ in range(copies - 1):
        document.repeat_last(each)
    for part in teachers:
        add(part)
    return Printed(document.finish(), warnings)


def _flow(first: Page, later: Page, scale: Scale, rows: Sequence[Row]) -> list[Page]:
    """Rows down as many pages as they need, under what heads the first page and the later ones."""

    def under(marks: Page) -> Rect:
        return scale.style.paper.area.below(extent(marks).bottom + scale.gap)

    pages = [list(first)]
    for row in rows:
        for _ in range(2):
            room = under(pages[-1])
            if extent(marks := row(room)).bottom <= room.bottom:
                break
            pages.append(list(later))
        else:
            raise LayoutError("part of a lesson is taller than the page")
        pages[-1] += marks
    return pages


def _fitted(
    style: Style, first: Page, later: Page, rows: Callable[[Scale], list[Row]]
) -> list[Page]:
    """One page with the largest pictures that fit, or else several pages."""
    if style.large_print:
        scale = Scale(style, 18, (46 if _is_small(style) else 56) * MM)
        return _flow(first, later, scale, rows(scale))
    # Each type size, with the least height of picture that is worth having beside it.
    choices = ((10, 26), (9, 17)) if _is_small(style) else ((13, 38), (12, 32), (11, 26), (10, 22))
    for type, least in choices:
        found = None
        for height in range(least, 60):
            scale = Scale(style, type, height * MM)
            pages = _flow(first, later, scale, rows(scale))
            if len(pages) > 1:
                break
            found = pages
        if found:
            return found
    return pages


def _title(style: Style, lesson: Lesson) -> str:
    say = style.wording
    return say("lessons.title", number=lesson.number, title=say(lesson.key("title")))


def _byline(style: Style, text: str, area: Rect, *, name: bool) -> Page:
    """A few words, and a line for a pupil's name: beside them, or under them in large print."""
    type = TextStyle(style.sizes.small if _is_small(style) else style.sizes.bodies[0])
    beside = name and not style.large_print
    room = area.left_of(area.x + area.width * 0.58) if beside else area
    marks: Page = [style.lettering.set(text, room, type._replace(bold=True), split_words=True)]
    if name:
        room = area.right_of(room.right + 6) if beside else area.below(marks[0].rect.bottom + 6)
        label = style.wording("puzzles.name")
        start = room.x + style.lettering.width(label, type) + 2 * MM
        if start > area.right - 20 * MM:
            raise LayoutError("there is no room for the line to write on")
        marks.append(style.lettering.set(label, room, type))
        marks.append(rule(area.right_of(start), marks[-1].rect.bottom))
    return marks


def _groups(size: int, total: int) -> list[slice]:
    return [slice(start, start + size) for start in range(0, total, size)]


def _headed(scale: Scale, heading: str, rows: Sequence[Row]) -> list[Row]:
    """The heading joins the first row, so that it is never left at the foot of a page."""

    def first(area: Rect) -> list[Mark]:
        title = scale.set(heading, area, bold=True, larger=1)
        return [title, *rows[0](area.below(title.rect.bottom + scale.gap / 2))]

    return [first, *rows[1:]]


def _cards(scale: Scale, contents: Sequence[Row], across: int) -> list[Row]:
    """A frame round each of the contents. Those side by side are as tall as each other."""

    def row(some: Sequence[Row], area: Rect) -> list[Mark]:
        cells = area.cells(across, 1, scale.gap)[: len(some)]
        filled = zip(some, cells, strict=True)
        marks = [mark for fill, cell in filled for mark in fill(cell.inset(scale.gap))]
        bottom = extent(marks).bottom + scale.gap
        return [*(icons.card(cell.above(bottom)) for cell in cells), *marks]

    return [partial(row, contents[group]) for group in _groups(across, len(contents))]


def _numbered(scale: Scale, number: int, text: str, area: Rect) -> list[Mark]:
    size = scale.type
    box = icons.step_box(number, (area.x + size * 0.85, area.y + size * 0.7), size)
    return [*box, scale.set(text, area.right_of(area.x + size * 2.1))]


def _pupil(style: Style, lesson: Lesson, title: str) -> Part:
    heading = _title(style, lesson)
    top, area = masthead(style, heading)
    top += _byline(style, title or style.wording("sheet.title"), area, name=True)
    later = _byline(style, heading, style.paper.area, name=not style.large_print)
    front = _fitted(style, top, later, partial(_story, lesson))
    return heading, front + _fitted(style, later, later, partial(_practice, lesson))


def _story(lesson: Lesson, scale: Scale) -> list[Row]:
    """The position, the wrong way and the right way, and then the rule to remember."""
    example, numbers, rows = lesson.example, count(1), list[Row]()
    strips: list[tuple[str, Icon, Sequence[Step]]] = [
        ("look", _eye, example.look),
        ("wrong", icons.cross, example.wrong),
        ("right", icons.tick, example.right),
    ]
    for name, icon, steps in strips:
        pictures = [partial(_picture, scale, lesson, next(numbers), step) for step in steps]
        # Lesson 1's pictures, and those that set the scene, need not follow from each other.
        story = name == "wrong" or (name == "right" and not steps[-1].safe)
        label = scale.style.wording(f"lessons.{name}")
        rows += (
            partial(_strip, scale, label, icon, pictures[group], story)
            for group in _groups(scale.across(3), len(steps))
        )
    return [*rows, partial(_remember, scale, lesson)]


def _eye(centre: Point, size: float) -> list[Mark]:
    lids = sketch("M-.52 0 Q0 -.62 .52 0 Q0 .62 -.52 0 Z", centre, size, size * 0.06, "white")
    return [lids, sketch("O0 0 .14", centre, size, size * 0.06, "black")]


def _strip(
    scale: Scale, label: str, icon: Icon, pictures: Sequence[Row], arrows: bool, area: Rect
) -> list[Mark]:
    """Pictures in one frame, whose top edge carries a sign and a label."""
    size, gap = scale.type * 2.1, scale.gap
    x, y = area.x + gap * 2, area.y + size / 2
    type = TextStyle(scale.type + 2, bold=True)
    room = area.right_of(x + size + gap).below(y - type.leading / 2)
    words = scale.style.lettering.set(label, room, type)
    end = room.x + max(scale.style.lettering.width(line, type) for line in words.lines) + gap
    inner = area.inset(gap).below(max(area.y + size, words.rect.bottom) + gap / 3)
    cells = inner.cells(len(pictures), 1, gap * 2)
    marks = [mark for fill, cell in zip(pictures, cells, strict=True) for mark in fill(cell)]
    for left, right in pairwise(cells) if arrows else ():
        marks += icons.arrow(((left.right + right.x) / 2, inner.y + scale.picture / 2), gap * 1.8)
    frame = area.below(y).above(extent(marks).bottom + gap)
    return [
        _open_frame(frame, x - gap / 2, end, 1.8 if icon is icons.tick else 0.9),
        *icon((x + size / 2, y), size),
        words,
        *marks,
    ]


def _open_frame(rect: Rect, start: float, end: float, weight: float) -> Mark:
    """A card's outline, with a break in its top edge."""
    w, h, r = rect.width, rect.height, icons.CORNER
    path = (
        f"M{min(end - rect.x, w - r)} 0 L{w - r} 0 Q{w} 0 {w} {r} L{w} {h - r} Q{w} {h} {w - r} {h}"
        f" L{r} {h} Q0 {h} 0 {h - r} L0 {r} Q0 0 {r} 0 L{start - rect.x} 0"
    )
    return sketch(path, (rect.x, rect.y), 1, weight)


def _picture(scale: Scale, lesson: Lesson, number: int, step: Step, area: Rect) -> list[Mark]:
    style, say = scale.style, scale.style.wording
    room = Rect(area.x + scale.gap, area.y, area.width - 2 * scale.gap, scale.picture)
    caption = say(lesson.key(f"picture{number}"), **initials(say), boxes=step.boxes)
    under = area.below(room.bottom + scale.gap * 0.7)
    # A short caption stays under the middle of its picture.
    width = style.lettering.width(caption, TextStyle(scale.type)) + scale.type * 2.2
    under = under.right_of(under.x + max(0, under.width - width) / 2)
    marks = [*step_picture(style, step, room), *_numbered(scale, number, caption, under)]
    if step.position.is_over:
        names = signs(style, step.hero)
        half = extent(scoreboard(style, step.position, names, (0, 0), scale.type)).width / 2
        corner = area.x + area.width / 2 + half, extent(marks).bottom + scale.gap / 2
        marks += scoreboard(style, step.position, names, corner, scale.type)
    return marks


def _remember(scale: Scale, lesson: Lesson, area: Rect) -> list[Mark]:
    """The mascot says the lesson's rule."""
    say, height = scale.style.wording, min(scale.type * 3.4, 46)
    bubble = area.right_of(area.x + height * 1.45)
    room = bubble.inset(scale.gap)
    marks = [scale.set(say(lesson.key("rule")), room, bold=True, larger=1)]
    if lesson.number == 5:
        marks.append(scale.set(say("lesson5.reversed"), room.below(marks[0].rect.bottom + 1)))
    bubble = bubble.above(extent(marks).bottom + scale.gap)
    tip = bubble.x + 1, area.y + min(bubble.height, height) / 2
    return [
        *icons.mascot((area.x + height * 0.62, area.y + height / 2), height, "cheering"),
        icons.card(bubble, 1.4),
        sketch("M0 -.4 L-1 .1 L0 .4", tip, scale.gap * 1.3, 1.4, "white"),
        *marks,
    ]


def _practice(lesson: Lesson, scale: Scale) -> list[Row]:
    say = scale.style.wording
    puzzles = [partial(_puzzle, scale, lesson, n) for n in range(1, len(lesson.exercises) + 1)]
    cards = _cards(scale, puzzles, scale.across(2))
    return [
        *_headed(scale, say("lessons.task", **initials(say)), cards),
        partial(_game, scale, lesson),
    ]


def _puzzle(scale: Scale, lesson: Lesson, number: int, area: Rect) -> list[Mark]:
    style, position = scale.style, lesson.exercises[number - 1].puzzle.position
    hero, size = position.to_move, scale.type
    marks = icons.step_box(number, (area.x + size, area.y + size), size * 1.15)
    marks += scoreboard(style, position, signs(style, hero), (area.right, area.y), size)
    room = area.below(extent(marks).bottom + scale.gap)._replace(height=scale.picture)
    # The first puzzle's chains are already traced, to show how it is done.
    snakes = chains(position) if number == 1 and lesson.number > 1 else []
    marks += step_picture(style, Step(position, hero, snakes=snakes), room)
    under = area.below(room.bottom + scale.gap / 2)
    type = TextStyle(size, align="centre")
    return [*marks, style.lettering.set(prompt(style.wording, lesson, number), under, type)]


def _game(scale: Scale, lesson: Lesson, outer: Rect) -> list[Mark]:
    """An empty board, beside what to try on it and the boxes for the score."""
    style, say, gap = scale.style, scale.style.wording, scale.gap
    area = outer.inset(gap * 1.5)
    # Lesson 5's rule holds on 3x3. Double-deals and loops need more room than that to turn up.
    board = Board(4, 4) if lesson.number in (3, 4) else Board(3, 3)
    side = min(scale.picture * 1.35, area.width / 2)
    room = area.left_of(area.right - side - gap * 3)
    square = Rect(area.right - side - gap, area.y + gap / 2, side, side)
    if style.large_print:
        room, side = area, min(area.width * 0.7, 115 * MM)
    marks = [scale.set(say("lessons.game"), room, bold=True, larger=3)]
    marks.append(scale.set(say(lesson.key("challenge")), room.below(marks[0].rect.bottom + 2)))
    box, top = min(scale.type * 3.4, 44), marks[-1].rect.bottom + gap
    after = "+", f"= {board.boxes}"
    for index, (name, sign) in enumerate(zip(initials(say).values(), after, strict=True)):
        rect = Rect(room.x + index * box * 1.8, top + scale.type * 1.5, box, box)
        width = scale.type * 0.75 * len(sign) + gap * 1.5
        marks += [
            icons.centred(name, (rect.x + box / 2, top + scale.type * 0.7), scale.type, box),
            icons.card(rect, 1.4),
            icons.centred(
                sign, (rect.right + max(width, box * 0.8) / 2, rect.y + box / 2), box / 2.4
            ),
        ]
    if style.large_print:
        square = area.below(extent(marks).bottom + gap * 3)._replace(height=side)
    dot = dot_size(style, side / board.columns)
    empty = Diagram(place_board(board, square, dot), Position(board), dot)
    return [icons.card(outer.above(extent([*marks, empty]).bottom + gap * 2.2)), *marks, empty]


def _beside(scale: Scale, picture: Row, share: float, title: str, *texts: str) -> Row:
    """A picture that takes a share of the width, and words to its right."""

    def marks(area: Rect) -> list[Mark]:
        room = area._replace(width=area.width * share, height=scale.picture)
        words = area.right_of(room.right + scale.gap * 1.5)
        found = [*picture(room), scale.set(title, words, bold=True)]
        for text in texts:
            found.append(scale.set(text, words.below(found[-1].rect.bottom + 2)))
        return found

    return marks


def _for_teacher(
    style: Style, heading: str, title: str, rows: Callable[[Scale], list[Row]]
) -> Part:
    aside = style.wording("teacher.heading")
    top, area = masthead(style, heading, aside, mood="thinking")
    top += _byline(style, title, area, name=False) if title else []
    label = f"{aside}: {heading}"
    return label, _fitted(style, top, _byline(style, label, style.paper.area, name=False), rows)


def _overview(style: Style, lessons: Sequence[Lesson], title: str) -> Part:
    say = style.wording

    def rows(scale: Scale) -> list[Row]:
        small = scale._replace(picture=scale.picture * 0.7)
        cards = [
            _beside(
                small,
                partial(step_picture, style, lesson.example.right[0]),
                0.4 if style.large_print else 0.25,
                _title(style, lesson),
                say(lesson.key("aim")),
                *([] if _is_small(style) else [say("lessons.motto", rule=say(lesson.key("rule")))]),
            )
            for lesson in lessons
        ]
        about, key = (scale.words(say(f"lessons.{name}")) for name in ("about", "signs"))
        return [about, *_cards(scale, cards, 1), key]

    return _for_teacher(style, say("lessons.overview"), title, rows)


def _teacher(style: Style, lesson: Lesson, title: str) -> Part:
    say, own = style.wording, lesson.key
    plan = [f"lessons.{name}" for name in ("follow", "solve", "share", "afterwards")]
    sections = {
        "aim": [own("aim")],
        "plan": [own("show"), *plan],
        "discuss": [own("question"), own("reply")],
        "limits": [own("limits")],
    }

    def answer(scale: Scale, number: int, exercise: Exercise) -> Row:
        position, answers = exercise.puzzle.position, exercise.puzzle.answers

        def picture(area: Rect) -> list[Mark]:
            diagram = lesson_board(style, position, position.to_move, area, style.sizes.small)
            return [replace(diagram, emphasis=dict.fromkeys(answers, "dashed"))]

        lines = f" {say('puzzles.or')} ".join(map(str, answers))
        heading = say("puzzles.answer", number=number, lines=lines)
        roomy = scale._replace(picture=max(scale.picture, 30 * MM))
        return _beside(roomy, picture, 0.42, heading, explanation(say, exercise))

    def rows(scale: Scale) -> list[Row]:
        found: list[Row] = []
        for name, keys in sections.items():
            found += _headed(scale, say(f"lessons.{name}"), [scale.words(say(k)) for k in keys])
        answers = [answer(scale, *each) for each in enumerate(lesson.exercises, 1)]
        cards = _cards(scale, answers, 1 if style.large_print or _is_small(style) else 2)
        return [*found, *_headed(scale, say("lessons.answers"), cards)]

    return _for_teacher(style, _title(style, lesson), title, rows)
