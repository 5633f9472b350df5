"""The puzzle worksheet, and its answer key."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from printables.errors import LayoutError
from printables.game import Player
from printables.notes import Advice, Option
from printables.paper.board_page.arrangements import LEAST_SPACING
from printables.paper.documents.advice import lay_out_or_advise
from printables.paper.documents.printed import Printed
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Diagram, Frame, Mark, Page, Slot, SlotKey, TextStyle, rule
from printables.paper.parts.board import position_diagram
from printables.paper.parts.masthead import masthead
from printables.paper.pdf.document import Document
from printables.paper.style import GAP, Style
from printables.strategy.commentary import explain
from printables.strategy.themes import Puzzle

# Columns and rows of puzzles on a page, with the spacing of dots that each must leave.
_GRIDS = ((2, 3, 9 * MM), (2, 2, 8 * MM), (1, 2, 7 * MM), (1, 1, LEAST_SPACING))
_LARGE_SPACING = 14 * MM
_PADDING = 2.5 * MM

Cell = Callable[[Style, int, Puzzle, Rect], list[Mark]]


def worksheet_pdf(style: Style, puzzles: Sequence[Puzzle]) -> Printed:
    document = Document(style, style.wording("puzzles.heading"))
    parts: dict[str, Cell] = {"puzzles.heading": _question, "puzzles.key": _answer}

    def lay_out(style: Style) -> dict[str, list[Page]]:
        return {key: _pages(style, puzzles, key, cell) for key, cell in parts.items()}

    last_resort = Advice(" Choose a smaller ", Option("size"), ".")
    for key, pages in lay_out_or_advise(style, lay_out, last_resort).items():
        document.bookmark(style.wording(key))
        for page in pages:
            document.add(page)
    return Printed(document.finish(), [])


def bye_page(
    style: Style, puzzles: Sequence[Puzzle], greetings: Collection[str], stamps: Collection[str]
) -> tuple[Page, Sequence[Puzzle]]:
    """One page, with slots for a greeting and a stamp, and the puzzles that it has room for."""
    say, sizes = style.wording, style.sizes
    top, area = masthead(style, say("puzzles.heading"), say("sheet.title"))
    area = area.below(area.y - GAP / 2)
    for key, texts, type in (
        (SlotKey("stamp", 0), stamps, _type(style, 11)),
        (SlotKey("name", 0), greetings, TextStyle(sizes.name, bold=True)),
    ):
        rect = area._replace(height=style.lettering.depth(texts, area.width, type))
        top.append(Slot(rect, key, type, sizes.small))
        area = area.below(rect.bottom + 1 * MM)
    top.append(style.lettering.set(say("puzzles.task"), area, _type(style, 11)))
    page, *_ = _in_grid(style, puzzles, top, area.below(top[-1].rect.bottom + GAP / 2), _question)
    return page, puzzles[: sum(isinstance(mark, Diagram) for mark in page)]


def short_answers(style: Style, puzzles: Sequence[Puzzle]) -> str:
    answers = (_answer_line(style, number, each) for number, each in enumerate(puzzles, 1))
    # Spaces that do not break keep a number with its answer.
    together = (answer.replace("  ", "\N{NO-BREAK SPACE}") for answer in answers)
    say = style.wording
    return f"{say('puzzles.key')} ({say('puzzles.heading')}): {';  '.join(together)}"


def _type(style: Style, size: float, bold: bool = False) -> TextStyle:
    return TextStyle(max(size, style.sizes.small), bold)


def _pages(style: Style, puzzles: Sequence[Puzzle], key: str, cell: Cell) -> list[Page]:
    say = style.wording
    levels = {puzzle.level for puzzle in puzzles}
    level = levels.pop() if len(levels) == 1 else None
    top, area = masthead(
        style, say(key), say("sheet.title"), *([say(f"puzzles.{level}")] if level else [])
    )
    if cell is _question:
        room = area.below(area.y + GAP / 2)._replace(width=area.width * 0.7)
        name = _write_on(style, say("puzzles.name"), room, _type(style, 11).size)
        under = area.below(name[0].rect.bottom + GAP / 2)
        task = style.lettering.set(say("puzzles.task"), under, _type(style, 11))
        top += [*name, task]
        area = area.below(task.rect.bottom + GAP / 2)
    return _in_grid(style, puzzles, top, area, cell)


def _in_grid(
    style: Style, puzzles: Sequence[Puzzle], top: Page, area: Rect, cell: Cell
) -> list[Page]:
    for columns, rows, least in _GRIDS:
        if style.large_print and columns * rows > 1:
            least = _LARGE_SPACING
        rects = area.cells(columns, rows, GAP)
        pages: list[Page] = []
        for index, puzzle in enumerate(puzzles):
            rect = rects[index % len(rects)]
            try:
                marks = cell(style, index + 1, puzzle, rect.inset(_PADDING))
            except LayoutError:
                if len(rects) == 1:
                    raise
                break
            # Nobody draws on the answers, so their boards may be smaller.
            needed = least if cell is _question else least * 0.7
            if any(isinstance(mark, Diagram) and mark.spacing < needed for mark in marks):
                break
            if index % len(rects) == 0:
                pages.append(list(top))
            pages[-1] += [Frame(rect, 0.6), *marks]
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


def _board(style: Style, puzzle: Puzzle, area: Rect) -> Diagram:
    mine, theirs = style.wording("example.initial"), style.wording("puzzles.other_initial")
    other: Player = "second" if puzzle.position.to_move == "first" else "first"
    marks = {puzzle.position.to_move: mine, other: theirs}
    diagram = position_diagram(puzzle.position, area, marks, style.sizes.small)
    if style.large_print:
        return replace(diagram, dot=diagram.dot * 1.5, weight=diagram.weight * 2)
    return diagram


def _question(style: Style, number: int, puzzle: Puzzle, area: Rect) -> list[Mark]:
    say, position = style.wording, puzzle.position
    mine, theirs = position.score[:: 1 if position.to_move == "first" else -1]
    title = style.lettering.set(
        say("puzzles.question", number=number), area, _type(style, 12, bold=True)
    )
    so_far = say(
        "puzzles.score",
        initial=say("example.initial"),
        mine=mine,
        other_initial=say("puzzles.other_initial"),
        theirs=theirs,
    )
    score = style.lettering.set(so_far, area.below(title.rect.bottom), _type(style, 10))
    line = _write_on(
        style,
        say("puzzles.line"),
        area.below(area.bottom - _type(style, 10).leading),
        _type(style, 10).size,
    )
    room = area.below(score.rect.bottom + 1 * MM).above(line[0].rect.y - 2 * MM)
    return [title, score, _board(style, puzzle, room), *line]


def _answer_line(style: Style, number: int, puzzle: Puzzle) -> str:
    lines = style.wording("puzzles.or").join(f" {line} " for line in puzzle.answers).strip()
    return style.wording("puzzles.answer", number=number, lines=lines)


def _answer(style: Style, number: int, puzzle: Puzzle, area: Rect) -> list[Mark]:
    title = style.lettering.set(
        _answer_line(style, number, puzzle), area, _type(style, 12, bold=True)
    )
    reason = style.lettering.set(
        explain(puzzle, style.wording), area.below(title.rect.bottom), _type(style, 10)
    )
    diagram = _board(style, puzzle, area.below(reason.rect.bottom + 1 * MM))
    return [title, reason, replace(diagram, emphasis=dict.fromkeys(puzzle.answers, "dashed"))]
