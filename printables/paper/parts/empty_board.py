"""What every board that is played on shares."""

from printables.paper.model.geometry import MM
from printables.paper.model.marks import Diagram, Tagged
from printables.paper.style import Style


def dot_size(style: Style, spacing: float) -> float:
    return style.sizes.dot * min(1, 0.35 + spacing / (40 * MM))


def tagged_board(style: Style, diagram: Diagram) -> Tagged:
    board = diagram.position.board
    description = style.wording(
        "sheet.board_description", rows=board.rows + 1, columns=board.columns + 1
    )
    return Tagged("Figure", [diagram], description)
