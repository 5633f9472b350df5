"""Borders, emblems and winners, drawn from dots, lines and boxes."""

from collections.abc import Iterable, Sequence

from printables.game import MAX_SIDE, Board, Dot, Line, Position, replay
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import Circles, Diagram, Frame, Mark, Point, Stroke
from printables.paper.parts.icons import Mood, centred, crown, mascot, star

# A box is closed and starred (*), closed (o), or open (.).
Picture = Sequence[str]
CUP = ("*******", ".*****.", ".*****.", "..***..", "...o...", "..ooo..")
SECOND = ("..oo..", "**oo..", "**oooo")
THIRD = ("..oo..", "oooo..", "oooo**")
ROSETTE = ("..*..", ".*o*.", "*o*o*", ".*o*.", "..*..")

_ACROSS = 19  # Boxes along the top of a border.


def won_box(rect: Rect, weight: float) -> list[Mark]:
    """Four lines and four dots."""
    x, y, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    corners = [(x, y), (right, y), (right, bottom), (x, bottom)]
    return [Stroke([*corners, corners[0]], weight), Circles(corners, weight * 1.8)]


def boxed_number(number: str, centre: Point, size: float) -> list[Mark]:
    """A number in a box that has been won."""
    width, height = size * max(1.25, 0.58 * len(number) + 0.3), size * 1.2
    rect = Rect(centre[0] - width / 2, centre[1] - height / 2, width, height)
    # Dots for hundreds of tables would swell the file.
    box = won_box(rect, size * 0.06) if len(number) < 3 else [Frame(rect, size * 0.06, 0)]
    return [*box, centred(number, centre, size, width)]


def winner(feet: Point, height: float, crowned: bool = False) -> list[Mark]:
    """The mascot, cheering and standing on a point. A crown adds a third to its height."""
    x, y = feet
    marks = mascot((x, y - height * 0.48), height, "cheering")
    return marks + (crown((x, y - height * 1.08), height * 0.46) if crowned else [])


def friends_on_a_wall(area: Rect) -> list[Mark]:
    """Two friends on a wall of boxes, under stars to colour."""
    wall = replay(
        "1x6", "a1-b1 b1-c1 c1-d1 d1-e1 e1-f1 f1-g1 a1-a2 a2-b2 b1-b2 c2-d2 d1-d2 d2-e2 e1-e2 g1-g2"
    )
    side = min(area.width / 6.2, area.height / 3)
    tall = min(area.width / 3, area.height - side * 1.75)
    sky = min(area.height - side - tall, side * 1.8)
    top = area.y + (area.height + sky + tall - side) / 2
    rect = Rect(area.x + area.width / 2 - 3 * side, top, 6 * side, side)
    board = Diagram(rect, wall, side * 0.08, side * 0.05)
    marks: list[Mark] = [board, *(star(board.at(0.53, c + 0.5), side * 0.3) for c in (0, 3))]
    moods: tuple[Mood, ...] = "cheering", "playing"
    for place, mood in zip(rect.cells(2, 1, 0), moods, strict=True):
        marks += mascot((place.x + place.width / 2, top - tall * 0.5), tall, mood)
    for across, up, size in (0.06, 0.3, 0.14), (0.27, 0.62, 0.22), (0.5, 0.45, 0.32):
        for x in dict.fromkeys((across, 1 - across)):
            centre = rect.x + rect.width * x, top - tall - sky * (up + 0.08)
            marks.append(star(centre, sky * size, None))
    return marks


def emblem(picture: Picture, area: Rect) -> list[Mark]:
    """As large as it can be, in the middle of an area."""
    rows, columns = len(picture), len(picture[0])
    side = min(area.width / columns, area.height / max(rows, 4))
    x, y = area.x + (area.width - side * columns) / 2, area.y + (area.height - side * rows) / 2
    return _drawn(picture, (x, y), side)


def border(area: Rect, grand: bool) -> tuple[list[Mark], Rect]:
    """A ring of boxes, and the area inside it. In a grand one, every box has been won."""
    area = area.inset(3)
    columns = min(_ACROSS, int(MAX_SIDE * area.width / area.height) - 1 | 1)
    side = area.width / columns
    rows = int(area.height / side) - 1 | 1  # Odd, so that the pattern meets itself.
    ring = Rect(area.x, area.y + (area.height - rows * side) / 2, area.width, rows * side)

    def pattern(length: int) -> str:
        return ("*o" * length)[:length] if grand else f"*{'.' * (length - 2)}*"

    marks: list[Mark] = []
    for y in ring.y, ring.bottom - side:
        walls = [Line(Dot(r, c), Dot(r, c + 1)) for r in (0, 1) for c in range(columns)]
        marks += _drawn([pattern(columns)], (ring.x, y), side, walls)
    for x in ring.x, ring.right - side:
        walls = [Line(Dot(r, c), Dot(r + 1, c)) for r in range(rows - 2) for c in (0, 1)]
        marks += _drawn(pattern(rows)[1:-1], (x, ring.y + side), side, walls)
    return marks, ring.inset(side)


def _drawn(picture: Picture, corner: Point, side: float, more: Iterable[Line] = ()) -> list[Mark]:
    board = Board(len(picture), len(picture[0]))
    boxes = {(r, c): sign for r, row in enumerate(picture) for c, sign in enumerate(row)}
    lines = list(more)
    for r, c in (box for box, sign in boxes.items() if sign != "."):
        lines += (Line(Dot(r + n, c), Dot(r + n, c + 1)) for n in (0, 1))
        lines += (Line(Dot(r, c + n), Dot(r + 1, c + n)) for n in (0, 1))
    position = Position(board).play(*dict.fromkeys(lines))
    rect = Rect(*corner, side * board.columns, side * board.rows)
    diagram = Diagram(rect, position, side * 0.075, side * 0.045)
    starred = (diagram.at(r + 0.52, c + 0.5) for (r, c), sign in boxes.items() if sign == "*")
    return [diagram, *(star(centre, side * 0.29) for centre in starred)]
