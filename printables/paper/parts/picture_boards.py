"""What is drawn round a picture board: an outline and details to colour, or hatched gaps."""

from printables.game import Board
from printables.paper.model.geometry import Margins
from printables.paper.model.marks import Diagram, Mark


def art_margins(board: Board) -> Margins:
    """How far the drawing reaches beyond the outermost dots, in boxes."""
    return Margins()


def artwork(diagram: Diagram, *, decorated: bool) -> list[Mark]:
    """The marks that go under a board. Without ``decorated``, they keep within its dots."""
    return []
