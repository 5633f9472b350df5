"""A card for each puzzle, and one for each answer."""

from collections.abc import Sequence
from dataclasses import replace

from printables.errors import LayoutError
from printables.paper.layout.blocks import Block, Card, Drawn, Figure, Grid, Paragraph, Row, Stack
from printables.paper.layout.flow import Paged
from printables.paper.model.geometry import MM, Rect, place_board
from printables.paper.model.marks import Diagram, Mark, Tagged
from printables.paper.parts.board import (
    example_initials,
    position_description,
    position_diagram,
    scoreboard,
    ticks_and_crosses,
)
from printables.paper.parts.icons import centred, pencil, star, step_box
from printables.paper.style import Style
from printables.strategy.commentary import explain, reason
from printables.strategy.themes import THEMES, Puzzle

_GRIDS = ((2, 3), (2, 2), (1, 2), (1, 1))  # Columns and rows on a page.
_SPACING = 6  # Between dots, in dots' radii, on a page that holds six.
_CLOSEST = 6 * MM


def task(style: Style) -> Block:
    """What to do, after the pencil that marks the pupil on each scoreboard."""
    say, size = style.wording, style.text("body").leading
    words = f"{_if_worded(style, 'you', initial=say('example.initial'))} {say('puzzles.task')}"
    icon = Figure(lambda _, rect: pencil(rect.middle, size), "", size, size)
    return Row([icon, Paragraph(words.strip())], [size], size * 0.4)


def signs_key(style: Style) -> list[Block]:
    """The title of the puzzles that are answered, and what the signs on the answers mean."""
    title = Paragraph(style.title(""), "caption", bold=True, any_word=True)
    return [title, Paragraph(_if_worded(style, "marks"), "caption")]


def puzzle_cards(
    style: Style, puzzles: Sequence[Puzzle], first: int = 1, *, coordinates: bool = False
) -> Block:
    """As many to a page as leave room to draw. They are numbered from ``first``."""

    def cards(spacing: float) -> list[Block]:
        return [_question(style, n, p, spacing, coordinates) for n, p in enumerate(puzzles, first)]

    return Paged([Grid(cards(spacing), *grid) for grid, spacing in _grids(style, len(puzzles))])


def answer_cards(style: Style, puzzles: Sequence[Puzzle], first: int = 1) -> Block:
    """Nobody draws on the answers, so their boards may be smaller than the puzzles'."""

    def cards(spacing: float) -> list[Block]:
        return [_answer(style, n, p, spacing * 0.7) for n, p in enumerate(puzzles, first)]

    return Paged([Grid(cards(spacing), *grid) for grid, spacing in _grids(style, len(puzzles))])


def answer_line(style: Style, number: int, puzzle: Puzzle) -> str:
    return style.wording("puzzles.answer", number=number, lines=_lines(style, puzzle))


def _grids(style: Style, puzzles: int) -> list[tuple[tuple[int, int], float]]:
    """Each grid, with the spacing of dots that it must leave. None leaves a row empty."""
    roomy = style.sizes.dot * _SPACING
    return [
        ((across, down), _CLOSEST if across * down == 1 else roomy - index * MM)
        for index, (across, down) in enumerate(_GRIDS)
        if across * (down - 1) < max(puzzles, 3)
    ]


def _if_worded(style: Style, name: str, **values: str) -> str:
    """A sentence, or nothing under a wording file from before it, so that no languages mix."""
    key = f"puzzles.{name}"
    return style.wording(key, **values) if style.wording.newer(key, "puzzles.task") == key else ""


def _lines(style: Style, puzzle: Puzzle) -> str:
    return f" {style.wording('puzzles.or')} ".join(map(str, puzzle.answers))


def numbered(number: int, beside: Block, role: str = "P", *, centre: bool = False) -> Block:
    """A number in a box, before a block. ``centre`` is for a short caption."""

    def draw(style: Style, area: Rect) -> list[Mark]:
        size = style.text("body" if role == "P" else "heading").size
        side = size * max(1.4, 0.7 * len(str(number))) + 2
        if centre and isinstance(beside, Paragraph):
            spare = area.width - side - size * 0.5 - beside.width(style)
            area = area.right_of(area.x + max(0, spare / 2))
        middle = area.x + side / 2, area.y + size * 0.8
        box = step_box(number, middle, size)[:-1] if number < 100 else []
        room = area.right_of(area.x + side + size * 0.5)
        room = room.below(area.y + max(0, size * 1.6 - beside.height(style, room.width)) / 2)
        label = Tagged(role, [centred(str(number), middle, size, side)])
        return [*box, label, *beside.place(style, room).marks]

    return Drawn(draw)


def _question(style: Style, number: int, puzzle: Puzzle, spacing: float, lettered: bool) -> Block:
    def scores(style: Style, area: Rect) -> list[Mark]:
        size, initials = style.text("body").size, example_initials(style, puzzle.position.to_move)
        board = scoreboard(style, puzzle.position, initials, (area.right, area.y), size)
        spare = board[0].rect.x - area.x
        if spare < 0:
            raise LayoutError("there is no room for a puzzle's score")
        level = list(THEMES).index(puzzle.level) + 1 if puzzle.level else 0
        stars = [
            star((x, area.y + size * 0.8), size * 0.6, "black" if n < level else "white")
            for n, x in enumerate(area.x + size * (0.6 + 1.3 * n) for n in range(len(THEMES)))
        ]
        return [*stars * (level > 0 and spare > size * 4.2), *board]

    hint = _if_worded(style, f"look_{puzzle.theme}") if puzzle.level == "easy" else ""
    board = _board(style, puzzle, spacing, lettered, solved=False)
    words = Paragraph(hint, align="centre")
    return Card(Stack([numbered(number, Drawn(scores), "H2"), board, words], 1.5 * MM))


def _answer(style: Style, number: int, puzzle: Puzzle, spacing: float) -> Block:
    # A young child is shown the line, with no coordinates and no forecast of the score.
    plain = style.page.junior and puzzle.theme in ("take", "safe")
    title = numbered(number, Paragraph("" if plain else _lines(style, puzzle), bold=True), "H2")
    board = _board(style, puzzle, spacing, lettered=not plain, solved=True)
    why = reason(puzzle, style.wording) if plain else explain(puzzle, style.wording)
    return Card(Stack([title, board, Paragraph(why, "caption")], 1 * MM))


def _board(style: Style, puzzle: Puzzle, spacing: float, lettered: bool, *, solved: bool) -> Block:
    position, initials = puzzle.position, example_initials(style, puzzle.position.to_move)

    def draw(style: Style, area: Rect) -> list[Mark]:
        diagram = _diagram(style, puzzle, area, lettered)
        if diagram.spacing < spacing - 0.01:
            raise LayoutError(f"the puzzles' dots would be under {spacing / MM:.0f} mm apart")
        if not solved:
            return [diagram]
        diagram = replace(diagram, emphasis=dict.fromkeys(puzzle.answers, "dashed"))
        wrong = [puzzle.instead.line] if puzzle.instead else []
        return [diagram, *ticks_and_crosses(diagram, puzzle.answers, wrong)]

    edges = 2.6 * style.sizes.small if lettered else 7 * MM
    description = position_description(style, position, initials)
    return Figure(draw, description, spacing * position.board.rows + edges)


def _diagram(style: Style, puzzle: Puzzle, area: Rect, lettered: bool) -> Diagram:
    position = puzzle.position
    diagram = position_diagram(
        position, area, example_initials(style, puzzle.position.to_move), style.sizes.small
    )
    if not lettered:
        rect = place_board(position.board, area, min(3.5 * MM, area.height / 16))
        diagram = replace(diagram, rect=rect, coordinates=0)
    dot, weight = 0.73 * style.sizes.dot / MM, 1.5 * style.sizes.line**0.5
    return replace(diagram, dot=diagram.dot * min(dot, 1.5), weight=diagram.weight * weight)
