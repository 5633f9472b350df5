"""A place beside each line for the number of the move that drew it, and the picture of how."""

from printables.game import Line, replay
from printables.paper.layout.blocks import Block, Figure, Heading, Paragraph, Row, Stack
from printables.paper.model.geometry import MM, Margins, Rect
from printables.paper.model.marks import Diagram, Frame, Mark
from printables.paper.parts import icons
from printables.paper.style import Style

_WIDTH, _HEIGHT, _CLEAR = 0.4, 0.3, 0.035  # In boxes: of a place, and from it to its line.
GROWTH = 1.2  # Of a place, on a board with room to spare.
MARGINS = Margins(right=_WIDTH + _CLEAR, bottom=_HEIGHT + _CLEAR)


def least_spacing(style: Style) -> float:
    """What gives a place 9 mm by 7 for two digits, and leaves an initial half of its box."""
    return (29 if style.large_print else 23) * MM


def reach(style: Style) -> float:
    """How far the places come into a box, where its text must not go."""
    return least_spacing(style) * GROWTH * MARGINS.right * style.page.number_lines


def places(diagram: Diagram, unit: float) -> list[Frame]:
    """Under each line across, and to the right of each line down. ``unit`` sets their size."""
    lines = diagram.position.board.lines
    return [Frame(_place(diagram, line, unit), 0.25, unit * 0.12) for line in lines]


def _place(diagram: Diagram, line: Line, unit: float) -> Rect:
    (start, end), width, height = line, _WIDTH * unit, _HEIGHT * unit
    x, y = diagram.at((start.row + end.row) / 2, (start.column + end.column) / 2)
    if start.row == end.row:
        return Rect(x - width / 2, y + _CLEAR * unit, width, height)
    return Rect(x + _CLEAR * unit, y - height / 2, width, height)


def how_to_number(style: Style) -> Block:
    """Three lines, each with its number, and what to do in words."""
    say, side = style.wording, style.sizes.small * 3.6
    played = replay("1x2", "a1-b1 b1-c1 c1-c2")

    def draw(style: Style, area: Rect) -> list[Mark]:
        diagram = Diagram(Rect(area.x + 2, area.y + side * 0.12, side * 2, side), played, 1.6, 1.6)
        marks: list[Mark] = [diagram]
        for number, line in enumerate(played.moves, 1):
            place = _place(diagram, line, side * 1.3)
            marks += [
                Frame(place, 0.35, side * 0.12),
                icons.centred(str(number), place.middle, style.sizes.small),
            ]
        return [*marks, *icons.pencil(diagram.at(0.75, 2.8), side * 0.5)]

    words = [Heading(say("numbering.heading"), "body"), Paragraph(say("numbering.how"), "small")]
    picture = Figure(draw, say("numbering.description"), side * 1.2, side * 1.2)
    return Row([picture, Stack(words, 0)], [side * 3.1], middle=True)
