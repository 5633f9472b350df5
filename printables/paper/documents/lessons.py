"""The course: a leaf for each lesson, and then the teacher's pages.

The front of a leaf tells a story in pictures. The back has the puzzles and a board to play on.
"""

from collections.abc import Iterator, Sequence
from itertools import count

from printables.game import Board, Position
from printables.paper.layout.blocks import (
    Block,
    Card,
    Drawn,
    Figure,
    Grid,
    Heading,
    Paragraph,
    Row,
    Stack,
    WriteOn,
)
from printables.paper.layout.flow import Paged, Section, paginate
from printables.paper.layout.publication import Handout
from printables.paper.model.curves import sketch
from printables.paper.model.geometry import MM, Rect, place_board
from printables.paper.model.marks import Diagram, Filled, Mark, Tagged, card
from printables.paper.parts.board import dot_size, tagged_board
from printables.paper.parts.icons import centred, mascot
from printables.paper.parts.lesson_pictures import PictureStrip, score, step_figure
from printables.paper.parts.masthead import Masthead
from printables.paper.parts.puzzle_cards import answer_line, numbered
from printables.paper.style import Style
from printables.strategy.lessons import LESSONS
from printables.strategy.lessons.chains import chains
from printables.strategy.lessons.course import Lesson, explanation, initials, prompt
from printables.strategy.lessons.examples import Step

_GAP = 2.2 * MM


def course(
    style: Style, lessons: Sequence[Lesson], copies: int, answers: bool
) -> Iterator[Handout]:
    """The lessons for each pupil, and then any teacher's pages once."""
    leaves = [_leaves(style, lesson) for lesson in lessons]
    for copy in range(copies):
        for lesson, pages in zip(lessons, leaves, strict=True):
            yield Handout(pages, [] if copy else [_title(style, lesson)])
    if answers and len(lessons) == len(LESSONS):
        yield _for_teacher(style, style.wording("lessons.overview"), _overview(style, lessons))
    for lesson in lessons if answers else ():
        yield _for_teacher(style, _title(style, lesson), [_plan(style, lesson)])


def _is_small(style: Style) -> bool:
    return style.paper.area.width < 150 * MM


def _across(style: Style, usual: int) -> int:
    return 2 - _is_small(style) if style.large_print else usual


def _picture(style: Style) -> float:
    """The least height of a board."""
    return (42 if style.large_print else 18 if _is_small(style) else 29) * MM


def _section(style: Style, head: Block, later: Block, blocks: Sequence[Block]) -> Section:
    zooms = (1,) if style.large_print else (1.18, 1.09, 1, 0.91, 0.82)
    return Section(head, blocks, later_head=later, gap=_GAP, zooms=zooms, what="part of a lesson")


def _title(style: Style, lesson: Lesson) -> str:
    say = style.wording
    return say("lessons.title", number=lesson.number, title=say(lesson.key("title")))


def _byline(style: Style, text: str, *beside: Block) -> Block:
    blocks = [Paragraph(text, "caption", bold=True, any_word=True), *beside]
    return Stack(blocks) if style.large_print or not beside else Row(blocks, [0.58])


def _leaves(style: Style, lesson: Lesson) -> list[Filled]:
    """A pupil's pages. They are meant for both sides, so they always end a leaf."""
    say, title = style.wording, _title(style, lesson)
    name = WriteOn(say("puzzles.name"), "caption")
    head = Masthead(title).over(_byline(style, style.title(say("sheet.title")), name))
    front = [*_story(style, lesson), _remember(style, lesson)]
    back = [
        Heading(say("lessons.task", **initials(say)), "body"),
        Grid(list(_puzzles(style, lesson)), _across(style, 2), gap=_GAP),
        _game(style, lesson),
    ]
    if style.large_print:  # Neither side fits on a page, so one runs on from the other.
        sections = [_section(style, head, _byline(style, title), front + back)]
    else:
        later = _byline(style, title, name)
        sections = [_section(style, head, later, front), _section(style, later, later, back)]
    pages = [Filled(page) for section in sections for page in paginate(style, section)]
    return pages + [Filled([])] * (len(pages) % 2)


def _story(style: Style, lesson: Lesson) -> Iterator[Block]:
    """The position, the wrong way and the right way."""
    say, example, numbers, across = style.wording, lesson.example, count(1), _across(style, 3)

    def caption(step: Step) -> Block:
        number = next(numbers)
        words = Paragraph(say(lesson.key(f"picture{number}"), **initials(say), boxes=step.boxes))
        result = [score(step, centre=True)] if step.position.is_over else []
        return Stack([numbered(number, words, centre=True), *result], 1 * MM)

    for kind, steps in (("look", example.look), ("wrong", example.wrong), ("right", example.right)):
        # Lesson 1's pictures, and those that set the scene, need not follow from each other.
        arrows = kind == "wrong" or (kind == "right" and not steps[-1].safe)
        for start in range(0, len(steps), across):
            some = steps[start : start + across]
            yield PictureStrip(kind, some, list(map(caption, some)), _picture(style), arrows)


def _remember(style: Style, lesson: Lesson) -> Block:
    """The mascot says the lesson's rule."""
    say, height = style.wording, 32 if _is_small(style) else 44
    caution = Paragraph(say("lesson5.reversed") if lesson.number == 5 else "")
    bubble = Card(Stack([Paragraph(say(lesson.key("rule")), bold=True), caution], 1), _GAP, 1.4)

    def draw(style: Style, area: Rect) -> list[Mark]:
        marks, bottom = bubble.place(style, area.right_of(area.x + height * 1.45))
        tip = area.x + height * 1.45 + 1, (area.y + min(bottom, area.y + height)) / 2
        return [
            *mascot((area.x + height * 0.62, area.y + height / 2), height, "cheering"),
            *marks,
            sketch("M0 -.4 L-1 .1 L0 .4", tip, _GAP * 1.4, 1.4, "white"),
        ]

    return Drawn(draw)


def _puzzles(style: Style, lesson: Lesson) -> Iterator[Block]:
    for number, exercise in enumerate(lesson.exercises, 1):
        position = exercise.puzzle.position
        # The first puzzle's chains are already traced, to show how it is done.
        snakes = chains(position) if number == 1 and lesson.number > 1 else []
        step = Step(position, position.to_move, snakes=snakes)
        words = Paragraph(prompt(style.wording, lesson, number), align="centre")
        board = step_figure(style, step, _picture(style) * 1.2)
        yield Card(Stack([numbered(number, score(step), role="H3"), board, words], 1.5 * MM), _GAP)


def _game(style: Style, lesson: Lesson) -> Block:
    """An empty board, beside what to try on it and the boxes for the score."""
    say = style.wording
    # Lesson 5's rule holds on 3x3. Double-deals and loops need more room than that to turn up.
    board = Board(4, 4) if lesson.number in (3, 4) else Board(3, 3)

    def totals(style: Style, area: Rect) -> list[Mark]:
        size = style.text("body").size
        side, sign = min(size * 3.4, 44), style.at_least_small(size * 1.3)
        marks: list[Mark] = []
        for n, (name, after) in enumerate(zip(initials(say).values(), "+=", strict=True)):
            box = Rect(area.x + n * side * 1.7, area.y + size * 1.5, side, side)
            text = f"= {board.boxes}" if n else after
            middle = box.right + side * 0.35 + sign * 0.25 * (len(text) - 1), box.middle[1]
            label = centred(name, (box.middle[0], area.y + size * 0.7), size, side)
            marks += [label, card(box, 1.4), centred(text, middle, sign)]
        return [Tagged("P", marks)]

    def dots(style: Style, area: Rect) -> list[Mark]:
        dot = dot_size(style, min(area.width, area.height) / board.columns)
        rect = place_board(board, area.inset(_GAP), dot)
        return [tagged_board(style, Diagram(rect, Position(board), dot))]

    words = [Heading(say("lessons.game")), Paragraph(say(lesson.key("challenge"))), Drawn(totals)]
    if style.large_print and _is_small(style):
        return Card(Stack([*words, Figure(dots, "", 70 * MM, 110 * MM)]))
    return Card(Row([Stack(words), Figure(dots, "", _picture(style) * 1.8, 100 * MM)]))


def _for_teacher(style: Style, title: str, blocks: Sequence[Block]) -> Handout:
    aside = style.wording("teacher.heading")
    head = Masthead(title, [aside], "thinking").over(_byline(style, style.title("")))
    label = f"{aside}: {title}"
    return Handout([_section(style, head, _byline(style, label), blocks)], [label], "teacher")


def _beside(picture: Block, share: float, *texts: str, title: Block) -> Block:
    words = Stack([title, *map(Paragraph, texts)], 2)
    return Card(Row([picture, words], [share], _GAP * 1.5), _GAP)


def _overview(style: Style, lessons: Sequence[Lesson]) -> list[Block]:
    say = style.wording
    cards = [
        _beside(
            step_figure(style, lesson.example.right[0], _picture(style) * 0.8),
            0.4 if style.large_print else 0.25,
            say(lesson.key("aim")),
            "" if _is_small(style) else say("lessons.motto", rule=say(lesson.key("rule"))),
            title=Heading(_title(style, lesson), "body"),
        )
        for lesson in lessons
    ]
    return [Paragraph(say("lessons.about")), *cards, Paragraph(say("lessons.signs"))]


def _plan(style: Style, lesson: Lesson) -> Block:
    """How to teach a lesson, and its answers. If they need a second page, they all go there."""
    say, own = style.wording, lesson.key
    minutes = [f"lessons.{name}" for name in ("follow", "solve", "share", "afterwards")]
    topics = {
        "aim": [own("aim")],
        "plan": [own("show"), *minutes],
        "discuss": [own("question"), own("reply")],
        "limits": [own("limits")],
    }
    plan: list[Block] = []
    for name, keys in topics.items():
        plan += [Heading(say(f"lessons.{name}"), "body"), *(Paragraph(say(key)) for key in keys)]
    cards, least = [], max(_picture(style), 30 * MM)
    for number, exercise in enumerate(lesson.exercises, 1):
        puzzle = exercise.puzzle
        solved = Step(puzzle.position, puzzle.position.to_move, safe=puzzle.answers)
        board = step_figure(style, solved, least, lettered=True)
        title = Heading(answer_line(style, number, puzzle), "body", role="H3")
        cards.append(_beside(board, 0.44, explanation(say, exercise), title=title))
    across = 1 if style.large_print or _is_small(style) else 2
    answers = [Heading(say("lessons.answers"), "body"), Grid(cards, across, gap=_GAP)]
    return Paged([Stack([*plan, Stack(answers, together=True)]), Stack([*plan, *answers])])
