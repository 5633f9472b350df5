"""Places and draws a board: blank grids, the worked example, replays and puzzles alike."""

from collections.abc import Mapping

from printables.game import Board, Dot, Line, Player, Position
from printables.paper.geometry import Rect
from printables.paper.marks import Diagram, Point, Stroke, Type
from printables.paper.pen import Pen


def gutter(coordinates: float) -> float:
    """The room that coordinates of this type size take, above and to the left of the dots."""
    return coordinates * 1.6


def place_board(board: Board, area: Rect, dot: float, coordinates: float = 0) -> Rect:
    """The largest even grid in the middle of an area, from its first dot's centre to its last."""
    labels = gutter(coordinates)
    room = area.inset(max(dot, coordinates / 2))
    room = room.right_of(room.x + labels).below(room.y + labels)
    spacing = min(room.width / board.columns, room.height / board.rows)
    width, height = spacing * board.columns, spacing * board.rows
    return Rect(
        room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height
    )


def position_diagram(
    position: Position, area: Rect, initials: Mapping[Player, str], smallest: float
) -> Diagram:
    """A game in progress, filling an area. Letters are left off where they would not fit."""
    board = position.board
    rect = place_board(board, area, 3, smallest)
    spacing = rect.width / board.columns
    lettered = spacing >= Type(smallest).leading
    if not lettered:
        rect = place_board(board, area, 3)
    return Diagram(
        rect,
        position,
        dot=min(3, spacing / 10),
        weight=min(1.4, spacing / 16),
        initials=initials if lettered else {},
        initial_size=max(smallest, min(20, spacing * 0.45)),
        coordinates=smallest if lettered else 0,
    )


def draw_board(pen: Pen, diagram: Diagram) -> None:
    position, spacing = diagram.position, diagram.spacing
    board = position.board

    def at(row: float, column: float) -> Point:
        return diagram.rect.x + column * spacing, diagram.rect.y + row * spacing

    def middle(line: Line) -> Point:
        return at((line.start.row + line.end.row) / 2, (line.start.column + line.end.column) / 2)

    for line in dict.fromkeys((*position.moves, *diagram.emphasis)):
        emphasis = diagram.emphasis.get(line)
        weight = diagram.weight * (3.2 if emphasis == "heavy" else 2 if emphasis else 1)
        pen.stroke(Stroke([at(*line.start), at(*line.end)], weight, emphasis == "dashed"))
    rows, columns = range(board.rows + 1), range(board.columns + 1)
    pen.dots([at(row, column) for row in rows for column in columns], diagram.dot)
    for box, owner in enumerate(position.owners):
        if owner and diagram.initials:
            row, column = divmod(box, board.columns)
            type = Type(diagram.initial_size, bold=True)
            pen.label(diagram.initials[owner], at(row + 0.5, column + 0.5), type)
    if diagram.numbers:
        radius = number_radius(board, diagram.numbers)
        for number, (line, mover) in enumerate(
            zip(position.moves, position.movers, strict=True), 1
        ):
            pen.disc(middle(line), radius, dark=mover == "first")
            pen.label(
                str(number), middle(line), Type(diagram.numbers, True), white=mover == "first"
            )
    if diagram.coordinates:
        type = Type(diagram.coordinates, bold=True)
        out = -(max(diagram.dot, type.size / 2) + gutter(type.size) * 0.55) / spacing
        for column in columns:
            pen.label(str(Dot(0, column))[0], at(out, column), type)
        for row in rows:
            pen.label(str(row + 1), at(row, out), type)


def number_radius(board: Board, size: float) -> float:
    """Of the disc that holds the board's highest move number."""
    return size * (0.26 + 0.27 * max(2, len(str(len(board.lines)))))
