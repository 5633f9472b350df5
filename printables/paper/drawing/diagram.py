"""Draws a board: blank grids, the worked example, replays and puzzles alike."""

from printables.game import Dot, Line
from printables.paper.drawing.pen import Pen
from printables.paper.model.grid import gutter, number_radius
from printables.paper.model.marks import Diagram, Point, Stroke, TextStyle


def draw_board(pen: Pen, diagram: Diagram) -> None:
    position, spacing, at = diagram.position, diagram.spacing, diagram.at
    board = position.board

    def middle(line: Line) -> Point:
        return at((line.start.row + line.end.row) / 2, (line.start.column + line.end.column) / 2)

    for line in dict.fromkeys((*position.moves, *diagram.emphasis)):
        emphasis = diagram.emphasis.get(line)
        weight = diagram.weight * (3.2 if emphasis == "heavy" else 2 if emphasis else 1)
        pen.stroke(Stroke([at(*line.start), at(*line.end)], weight, emphasis == "dashed"))
    rows, columns = range(board.rows + 1), range(board.columns + 1)
    pen.dots(diagram.centres, diagram.dot)
    for box, owner in enumerate(position.owners):
        if owner and diagram.initials:
            row, column = divmod(box, board.columns)
            type = TextStyle(diagram.initial_size, bold=True)
            pen.label(diagram.initials[owner], at(row + 0.5, column + 0.5), type)
    if diagram.numbers:
        radius = number_radius(board, diagram.numbers)
        for number, (line, mover) in enumerate(
            zip(position.moves, position.movers, strict=True), 1
        ):
            pen.disc(middle(line), radius, dark=mover == "first")
            pen.label(
                str(number), middle(line), TextStyle(diagram.numbers, True), white=mover == "first"
            )
    if diagram.coordinates:
        type = TextStyle(diagram.coordinates, bold=True)
        out = -(max(diagram.dot, type.size / 2) + gutter(type.size) * 0.55) / spacing
        for column in columns:
            pen.label(str(Dot(0, column))[0], at(out, column), type)
        for row in rows:
            pen.label(str(row + 1), at(row, out), type)
