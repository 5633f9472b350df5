"""The numbered log in which players write their moves."""

from math import ceil

from printables.errors import LayoutError
from printables.game import Board
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Mark, Tagged, TextStyle, extent, rule
from printables.paper.parts.interim import headed, paragraph
from printables.paper.style import GAP, Style
from printables.paper.typesetting.characters import runs_backwards


def row_heights(style: Style) -> tuple[float, float]:
    """A roomy row for handwriting, and the least that will do."""
    least = max(5.2 * MM, TextStyle(style.sizes.small).leading + 1 * MM)
    return least * 1.45, least


def log_panel(style: Style, moves: range, area: Rect, row: float) -> tuple[list[Mark], range]:
    """As many of the moves as the area holds, down its columns, and the ones left over."""
    marks = _heading(style, area)
    area = area.below(extent(marks).bottom)
    number = TextStyle(style.sizes.small, align="right")
    indent = style.lettering.width("0" * len(str(moves[-1])), number)
    columns = int(area.width // (indent + 2.3 * MM + row * 2.8))
    rows = min(ceil(len(moves) / max(columns, 1)), int(area.height / row + 0.01))
    if columns < 1 or rows < 1:
        raise LayoutError("there is no room for the log of moves")
    shown = moves[: rows * columns]
    strips = area.cells(ceil(len(shown) / rows) if rows > 1 else columns, 1, 1.5 * MM)
    spaces: list[Mark] = []
    for index, move in enumerate(shown):
        strip = strips[index // rows]
        y = area.y + (index % rows + 1) * row
        corner = Rect(strip.x, y - number.leading, indent, number.leading)
        spaces.append(style.lettering.set(str(move), corner, number))
        spaces.append(rule(strip.right_of(corner.right + 0.8 * MM), y, style.sizes.line * 0.7))
    description = style.wording("log.description", first=shown[0], last=shown[-1])
    return [*marks, Tagged("Figure", spaces, description)], moves[len(shown) :]


def whole_log(style: Style, board: Board, area: Rect, row: float) -> list[Mark]:
    marks, left_over = log_panel(style, range(1, len(board.lines) + 1), area, row)
    if left_over:
        raise LayoutError("there is no room for the log of moves")
    return marks


def _heading(style: Style, area: Rect) -> list[Mark]:
    """The heading, with the example beside it if that keeps the example on one line."""
    lettering, sizes = style.lettering, style.sizes
    title, example = style.wording("log.heading"), style.wording("log.example")
    small = TextStyle(sizes.small)
    end = area.x + lettering.width(title, TextStyle(sizes.heading, bold=True))
    beside = area.right_of(end + GAP).below(area.y + (sizes.heading - small.size) * 0.96)
    if lettering.width(example, small) <= beside.width and not runs_backwards(title):
        return [headed(style, title, area.left_of(end)), paragraph(style, example, beside, small)]
    heading = headed(style, title, area)
    return [heading, paragraph(style, example, area.below(heading.rect.bottom), small)]
