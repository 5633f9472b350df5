"""A board on the page: empty, to be played on, or as a picture of a game in progress."""

from collections.abc import Iterable, Mapping

from printables.game import PLAYERS, Line, Player, Position
from printables.paper.model.geometry import MM, Rect, place_board
from printables.paper.model.marks import Diagram, Frame, Mark, Point, Stroke, Tagged, TextStyle
from printables.paper.parts.icons import centred, cross, pencil, tick
from printables.paper.style import Style


def dot_size(style: Style, spacing: float) -> float:
    return style.sizes.dot * min(1, 0.35 + spacing / (40 * MM))


def tagged_board(style: Style, diagram: Diagram) -> Tagged:
    board = diagram.position.board
    description = style.wording(
        "sheet.board_description", rows=board.rows + 1, columns=board.columns + 1
    )
    if board.gaps:
        description = style.wording("sheet.shape_description", boxes=board.boxes)
    return Tagged("Figure", [diagram], description)


def example_initials(style: Style, pupil: Player) -> dict[Player, str]:
    """The initials of a lesson's or a puzzle's players. The pupil comes first, and is always A."""
    say, other = style.wording, PLAYERS[pupil == "first"]
    return {pupil: say("example.initial"), other: say("puzzles.other_initial")}


def position_description(style: Style, position: Position, initials: Mapping[Player, str]) -> str:
    """A game in progress, for a screen reader: its score and the lines that are left."""
    board, say = position.board, style.wording
    scores = (f"{sign} {position.score[PLAYERS.index(each)]}" for each, sign in initials.items())
    size = say("sheet.size", rows=board.rows, columns=board.columns)
    text = say("sheet.position_description", size=size, score=", ".join(scores))
    lines = ", ".join(map(str, position.free_lines))
    return f"{text} {say('sheet.free_lines_description', lines=lines)}" if lines else text


def position_diagram(
    position: Position, area: Rect, initials: Mapping[Player, str], smallest: float
) -> Diagram:
    """A game in progress, filling an area. Letters are left off where they would not fit."""
    board = position.board
    rect = place_board(board, area, 3, smallest)
    spacing = rect.width / board.columns
    lettered = spacing >= TextStyle(smallest).leading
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


def ticks_and_crosses(diagram: Diagram, right: Iterable[Line], wrong: Iterable[Line]) -> list[Mark]:
    """A tick or a cross on the middle of each line, or none where they would hide the lines."""
    size = max(3 * MM, min(diagram.spacing * 0.4, diagram.dot * 5))
    return [
        mark
        for sign, lines in ((tick, right), (cross, wrong))
        for start, end in lines
        for mark in sign(
            diagram.at((start.row + end.row) / 2, (start.column + end.column) / 2), size
        )
        if diagram.spacing >= 4 * MM
    ]


def scoreboard(
    style: Style, position: Position, initials: Mapping[Player, str], corner: Point, size: float
) -> list[Mark]:
    """Each player's initial and boxes, in the order of ``initials``, with a pencil by the mover.

    ``corner`` is its top right. It is 1.6 times as high as its type size, and about 9 as wide.
    """
    (right, top), height = corner, size * 1.6
    y, type = top + height / 2, TextStyle(size, True)
    marks: list[Mark] = []
    for player in reversed(list(initials)):
        texts = initials[player], str(position.score[PLAYERS.index(player)])
        name, score = (max(height, style.lettering.width(t, type) + size * 0.6) for t in texts)
        left, moving = right - name - score, player == position.to_move and not position.is_over
        marks[:0] = [
            *(pencil((left - height * 0.6, y), height * 0.85) if moving else ()),
            Frame(
                Rect(left, top, name + score, height), size * (0.15 if moving else 0.06), size / 3
            ),
            Stroke([(left + name, top), (left + name, top + height)], size * 0.06),
            centred(texts[0], (left + name / 2, y), size, name),
            centred(texts[1], (right - score / 2, y), size, score),
        ]
        right = left - size * 0.5 - height * 1.1 * moving
    return marks
