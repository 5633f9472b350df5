"""The puzzle worksheet, and its answer key."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from printables.errors import LayoutError
from printables.game import Player
from printables.notes import Advice, Option
from printables.paper.board_page.arrangements import LEAST_SPACING
from printables.paper.documents.advice import lay_out_or_advise
from printables.paper.documents.printed import Printed
from printables.paper.model.geometry import MM, Rect, place_board
from printables.paper.model.marks import Diagram, Mark, Page, Slot, SlotKey, Text, TextStyle, rule
from printables.paper.parts.board import position_diagram, scoreboard, ticks_and_crosses
from printables.paper.parts.icons import card, pencil, star, step_box
from printables.paper.parts.masthead import masthead
from printables.paper.pdf.document import Document, check_page_count
from printables.paper.style import GAP, Style
from printables.strategy.commentary import explain
from printables.strategy.themes import THEMES, Puzzle

# Columns and rows of puzzles on a page, with the spacing of dots that each must leave.
_GRIDS = ((2, 3, 9 * MM), (2, 2, 8 * MM), (1, 2, 7 * MM), (1, 1, LEAST_SPACING))
_LARGE_SPACING = 14 * MM
_PADDING = 2.5 * MM

# A bye's answers are given by the names of their dots, so only its questions need coordinates.
_Kind = Literal["question", "bye", "answer"]


def worksheet_pdf(
    style: Style, puzzles: Sequence[Puzzle], title: str = "", copies: int = 1, answers: bool = True
) -> Printed:
    """The puzzles, as many times as there are copies, and then any key once."""
    say, heading = style.wording, style.lettering.printable(title)

    def lay_out(style: Style) -> tuple[list[Page], list[Page]]:
        key = answer_pages(style, puzzles, heading) if answers else []
        return puzzle_pages(style, puzzles, heading), key

    shorter = " Shorten the title, or choose a smaller " if heading else " Choose a smaller "
    questions, key = lay_out_or_advise(style, lay_out, Advice(shorter, Option("size"), "."))
    check_page_count(len(questions) * copies + len(key), "Print fewer copies at a time.")
    document = Document(style, heading or say("puzzles.heading"))
    document.bookmark(say("puzzles.heading"))
    for page in questions:
        document.add(page)
    for _ in range(copies - 1):
        document.repeat_last(len(questions))
    if key:
        document.bookmark(say("puzzles.key"))
    for page in key:
        document.add(page)
    return Printed(document.finish(), style.lettering.title_warnings(title))


def puzzle_pages(
    style: Style, puzzles: Sequence[Puzzle], title: str = "", *, named: bool = True, first: int = 1
) -> list[Page]:
    """The pupil's pages, under a printable title. ``named`` ones have a line for a name.

    The puzzles are numbered from ``first``.
    """
    say = style.wording
    top, area = masthead(
        style, title or say("puzzles.heading"), *_asides(style, puzzles), mood="thinking"
    )
    if named:
        room = area.below(area.y + GAP / 2)._replace(width=area.width * 0.7)
        top += _write_on(style, say("puzzles.name"), room, _type(style, 11).size)
        area = area.below(top[-1].rect.bottom + GAP * 0.75)
    top += _task(style, area)
    area = area.below(top[-1].rect.bottom + GAP * 0.75)
    return _in_grid(style, puzzles, top, area, "question", first)


def answer_pages(
    style: Style, puzzles: Sequence[Puzzle], title: str = "", *, first: int = 1
) -> list[Page]:
    """The key. ``title`` is that of the puzzles, and stands beside the heading."""
    say = style.wording
    top, area = masthead(style, say("puzzles.key"), *_asides(style, puzzles), mood="cheering")
    for text, bold in (title, True), (_if_worded(style, "marks"), False):
        if text:
            top.append(style.lettering.set(text, area, _type(style, 10, bold), split_words=True))
            area = area.below(top[-1].rect.bottom + GAP / 2)
    return _in_grid(style, puzzles, top, area, "answer", first)


def bye_page(
    style: Style, puzzles: Sequence[Puzzle], greetings: Collection[str], stamps: Collection[str]
) -> tuple[Page, Sequence[Puzzle]]:
    """One page, with slots for a greeting and a stamp, and the puzzles that it has room for."""
    say, sizes = style.wording, style.sizes
    top, area = masthead(style, say("puzzles.heading"), say("sheet.title"), mood="thinking")
    for key, texts, type in (
        (SlotKey("stamp", 0), stamps, _type(style, 11)),
        (SlotKey("name", 0), greetings, TextStyle(sizes.name, bold=True)),
    ):
        rect = area._replace(height=style.lettering.depth(texts, area.width, type))
        top.append(Slot(rect, key, type, sizes.small))
        area = area.below(rect.bottom + 1 * MM)
    top += _task(style, area.below(area.y + 1 * MM))
    page, *_ = _in_grid(style, puzzles, top, area.below(top[-1].rect.bottom + GAP * 0.75), "bye")
    return page, puzzles[: sum(isinstance(mark, Diagram) for mark in page)]


def short_answers(style: Style, puzzles: Sequence[Puzzle]) -> str:
    answers = (_answer_line(style, number, each) for number, each in enumerate(puzzles, 1))
    # Spaces that do not break keep a number with its answer.
    together = (answer.replace("  ", "\N{NO-BREAK SPACE}") for answer in answers)
    say = style.wording
    return f"{say('puzzles.key')} ({say('puzzles.heading')}): {';  '.join(together)}"


def _type(style: Style, size: float, bold: bool = False) -> TextStyle:
    return TextStyle(max(size, style.sizes.small), bold)


def _asides(style: Style, puzzles: Sequence[Puzzle]) -> list[str]:
    """The game's name, and the level if the puzzles share one."""
    level, *others = {puzzle.level for puzzle in puzzles}
    say = style.wording
    return [say("sheet.title"), say(f"puzzles.{level}") if level and not others else ""]


def _if_worded(style: Style, name: str, **values: str) -> str:
    """A sentence, or nothing under a wording file from before it, so that no languages mix."""
    key = f"puzzles.{name}"
    return style.wording(key, **values) if style.wording.newer(key, "puzzles.task") == key else ""


def _task(style: Style, area: Rect) -> list[Mark]:
    """What to do, after the pencil that marks the pupil on each scoreboard. The text is last."""
    say, type = style.wording, _type(style, 11)
    words = f"{_if_worded(style, 'you', initial=say('example.initial'))} {say('puzzles.task')}"
    text = style.lettering.set(words.strip(), area.right_of(area.x + type.size * 1.9), type)
    return [*pencil((area.x + type.size * 0.7, area.y + type.leading / 2), type.leading), text]


def _in_grid(
    style: Style, puzzles: Sequence[Puzzle], top: Page, area: Rect, kind: _Kind, first: int = 1
) -> list[Page]:
    cell = _answer if kind == "answer" else partial(_question, coordinates=kind == "bye")
    for columns, rows, least in _GRIDS:
        if style.large_print and columns * rows > 1:
            least = _LARGE_SPACING
        if columns * (rows - 1) >= max(len(puzzles), 3):
            continue  # Four puzzles fill a page, and leave no empty row.
        rects = area.cells(columns, rows, GAP)
        pages: list[Page] = []
        for index, puzzle in enumerate(puzzles):
            rect = rects[index % len(rects)]
            try:
                marks = cell(style, first + index, puzzle, rect.inset(_PADDING))
            except LayoutError:
                if len(rects) == 1:
                    raise
                break
            # Nobody draws on the answers, so their boards may be smaller.
            needed = least * 0.7 if kind == "answer" else least
            if any(isinstance(mark, Diagram) and mark.spacing < needed for mark in marks):
                break
            if index % len(rects) == 0:
                pages.append(list(top))
            pages[-1] += [card(rect), *marks]
        else:
            return pages
    raise LayoutError("the puzzles' dots would be under 6 mm apart")


def _write_on(style: Style, label: str, area: Rect, size: float) -> list[Mark]:
    """A label, and a line to write on that runs to the area's edge."""
    width = style.lettering.width(label, TextStyle(size))
    if width > area.width - 15 * MM:
        raise LayoutError("there is no room for the line to write on")
    text = style.lettering.set(label, area._replace(width=width), TextStyle(size))
    return [text, rule(area.right_of(text.rect.right + 2 * MM), text.rect.bottom)]


def _initials(style: Style, puzzle: Puzzle) -> dict[Player, str]:
    """The pupil's first."""
    mover, say = puzzle.position.to_move, style.wording
    other: Player = "second" if mover == "first" else "first"
    return {mover: say("example.initial"), other: say("puzzles.other_initial")}


def _board(style: Style, puzzle: Puzzle, area: Rect, coordinates: bool = True) -> Diagram:
    position = puzzle.position
    diagram = position_diagram(position, area, _initials(style, puzzle), style.sizes.small)
    if not coordinates:
        diagram = replace(
            diagram,
            rect=place_board(position.board, area, min(3.5 * MM, area.height / 16)),
            coordinates=0,
        )
    dot, weight = (1.5, 2) if style.large_print else (1.1, 1.3)
    return replace(diagram, dot=diagram.dot * dot, weight=diagram.weight * weight)


def _numbered(style: Style, number: int, area: Rect) -> tuple[list[Mark], Rect]:
    """A puzzle's number in the top left corner, and the room beside it."""
    size = _type(style, 13 if area.width > 65 * MM else 11).size
    side = size * 1.4
    *box, _ = step_box(number, (area.x + side / 2 + 1, area.y + side / 2 + 1), size)
    type = TextStyle(size, True, "centre")
    width = style.lettering.width(str(number), type)
    if width > side * 0.85:  # Too many digits for the box.
        box, side = [], width
    digits = Text(
        Rect(area.x + 1, area.y + 1 + size * 0.085, side, type.leading), (str(number),), type
    )
    return [*box, digits], area._replace(height=size * 1.6).right_of(area.x + side + size * 0.7)


def _question(
    style: Style, number: int, puzzle: Puzzle, area: Rect, *, coordinates: bool
) -> list[Mark]:
    marks, beside = _numbered(style, number, area)
    size = beside.height / 1.6
    marks += scoreboard(
        style,
        puzzle.position,
        _initials(style, puzzle),
        (area.right, area.y),
        _type(style, size - 2).size,
    )
    room = area.below(beside.bottom + 1.5 * MM)
    if puzzle.level == "easy" and (hint := _if_worded(style, f"look_{puzzle.theme}")):
        text = style.lettering.set(hint, area, _type(style, size - 2)._replace(align="centre"))
        marks.append(text._replace(rect=text.rect._replace(y=area.bottom - text.rect.height)))
        room = room.above(marks[-1].rect.y - 1 * MM)
    if puzzle.level:
        stars = list(THEMES).index(puzzle.level) + 1
        if beside.width > size * (9.5 + len(THEMES) * 1.1):
            marks += [
                star(
                    (beside.x + size * (0.5 + 1.1 * n), area.y + size * 0.8),
                    size / 2,
                    "black" if n < stars else "white",
                )
                for n in range(len(THEMES))
            ]
    return [*marks, _board(style, puzzle, room, coordinates)]


def _lines(style: Style, puzzle: Puzzle) -> str:
    return style.wording("puzzles.or").join(f" {line} " for line in puzzle.answers).strip()


def _answer_line(style: Style, number: int, puzzle: Puzzle) -> str:
    return style.wording("puzzles.answer", number=number, lines=_lines(style, puzzle))


def _answer(style: Style, number: int, puzzle: Puzzle, area: Rect) -> list[Mark]:
    marks, beside = _numbered(style, number, area)
    size = _type(style, beside.height / 1.6 - 2).size
    title = style.lettering.set(
        _lines(style, puzzle), beside.below(beside.y + 3), TextStyle(size, True)
    )
    reason = style.lettering.set(explain(puzzle, style.wording), area, _type(style, size - 1))
    reason = reason._replace(rect=reason.rect._replace(y=area.bottom - reason.rect.height))
    room = area.below(max(title.rect.bottom, beside.bottom)).above(reason.rect.y - 2 * MM)
    diagram = replace(_board(style, puzzle, room), emphasis=dict.fromkeys(puzzle.answers, "dashed"))
    wrong = [puzzle.instead.line] if puzzle.instead else []
    return [*marks, title, reason, diagram, *ticks_and_crosses(diagram, puzzle.answers, wrong)]
