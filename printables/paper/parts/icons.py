"""The small drawings that give every page one look: the box with a face, ticks, pencils, stars.

Each is centred on a point and drawn to a size in points, in black line on white.
"""

from math import cos, pi, sin
from typing import Literal

from printables.paper.model.curves import sketch
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import (
    Circles,
    Curve,
    Fill,
    Mark,
    Point,
    Stroke,
    Text,
    TextStyle,
)

Mood = Literal["playing", "cheering", "thinking"]

_PENCIL = "M-.5 .5 L-.4 .17 L.22 -.45 Q.29 -.52 .36 -.45 L.45 -.36 Q.52 -.29 .45 -.22 L-.17 .4 Z"
# The box's face is a unit square, and its limbs reach about as far again.
_FACE = "M-.5 -.5 L.5 -.5 L.5 .5 L-.5 .5 Z"
_LEGS = "M-.18 .5 L-.2 .82 L-.36 .82 M.18 .5 L.2 .82 L.36 .82"
_MOODS: dict[Mood, str] = {
    "playing": "M-.22 .12 Q0 .4 .22 .12 M-.5 .1 Q-.76 .12 -.76 .4 M.5 .12 Q.7 .2 .84 .06",
    "cheering": "M-.24 .1 L.24 .1 Q.2 .34 0 .34 Q-.2 .34 -.24 .1 M-.5 .08 Q-.82 0 -.86 -.42 "
    "M.5 .08 Q.82 0 .86 -.42",
    "thinking": "M-.12 .24 Q.04 .3 .18 .2 M.08 -.3 Q.18 -.38 .3 -.3 M-.5 .1 Q-.76 .12 -.76 .4 "
    "M.5 .08 Q.98 -.1 .66 -.42",
}


def _weight(size: float, share: float) -> float:
    """A line that grows with the drawing, but never too fine to print."""
    return max(0.6, size * share)


def mascot(centre: Point, height: float, mood: Mood = "playing") -> list[Mark]:
    """The box with a face. It is about one and a half times as wide as it is high."""
    side = height / 1.48
    x, y = at = centre[0] - side * 0.16 * (mood == "playing"), centre[1] - side * 0.11
    corners = [(x + a * side / 2, y + b * side / 2) for a in (-1, 1) for b in (-1, 1)]
    eyes = [(x + a * side * 0.18, y - side * 0.12) for a in (-1, 1)]
    held = pencil((x + side * 0.92, y - side * 0.04), side * 0.72) if mood == "playing" else []
    return [
        sketch(_FACE, at, side, _weight(side, 0.06), "white"),
        sketch(f"{_LEGS} {_MOODS[mood]}", at, side, _weight(side, 0.045)),
        Circles(corners, side * 0.095),
        Circles(eyes, side * 0.058),
        *held,
    ]


def pencil(centre: Point, size: float) -> list[Mark]:
    """A pencil whose point is at the bottom left corner of a square of this size."""
    weight = _weight(size, 0.045)
    return [
        sketch(_PENCIL, centre, size, weight, "white"),
        sketch("M-.4 .17 L-.17 .4 M.13 -.36 L.36 -.13", centre, size, weight),
        sketch("M-.5 .5 L-.45 .33 L-.33 .45 Z", centre, size, weight, "black"),
    ]


def tick(centre: Point, size: float) -> list[Mark]:
    """The sign of a right move, in a ring."""
    ring = sketch("O0 0 .5", centre, size, _weight(size, 0.06), "white")
    return [ring, sketch("M-.24 .02 L-.07 .2 L.25 -.18", centre, size, size * 0.13)]


def cross(centre: Point, size: float) -> list[Mark]:
    """The sign of a wrong move, in a ring."""
    ring = sketch("O0 0 .5", centre, size, _weight(size, 0.06), "white")
    return [ring, sketch("M-.19 -.19 L.19 .19 M.19 -.19 L-.19 .19", centre, size, size * 0.13)]


def arrow(centre: Point, size: float) -> list[Mark]:
    return [sketch("M-.5 0 L.5 0 M.18 -.3 L.5 0 L.18 .3", centre, size, _weight(size, 0.11))]


def again(centre: Point, size: float) -> list[Mark]:
    """The sign for another move: an arrow that goes round a pencil."""
    loop = (
        "M.47 .17 C.4 .37 .21 .5 0 .5 C-.28 .5 -.5 .28 -.5 0 C-.5 -.28 -.28 -.5 0 -.5 "
        "C.2 -.5 .38 -.38 .46 -.2 M.24 -.24 L.46 -.2 L.52 -.42"
    )
    return [sketch(loop, centre, size, _weight(size, 0.065)), *pencil(centre, size * 0.46)]


def star(centre: Point, radius: float, fill: Fill = "black") -> Curve:
    reach = [0.43 if n % 2 else 0.9 for n in range(10)]
    tips = (f"{r * sin(n * pi / 5):.3f} {-r * cos(n * pi / 5):.3f}" for n, r in enumerate(reach))
    weight = radius * 0.16 if fill == "black" else _weight(radius, 0.09)
    return sketch(f"M{' L'.join(tips)} Z", centre, radius, weight, fill)


def crown(centre: Point, size: float) -> list[Mark]:
    path = "M-.38 .32 L-.5 -.24 L-.22 .02 L0 -.34 L.22 .02 L.5 -.24 L.38 .32 Z"
    x, y = centre
    tips = [(x + a * size, y + b * size) for a, b in ((-0.5, -0.26), (0, -0.36), (0.5, -0.26))]
    return [sketch(path, centre, size, _weight(size, 0.07), "white"), Circles(tips, size * 0.08)]


def centred(text: str, centre: Point, size: float, width: float = 0) -> Text:
    """A number or a few bold letters, with the middle of their capitals on a point."""
    type, width = TextStyle(size, True, "centre"), width or size * 0.62 * len(text)
    rect = Rect(centre[0] - width / 2, centre[1] - size * 0.615, width, type.leading)
    return Text(rect, (text,), type)


def step_box(number: int, centre: Point, size: float) -> list[Mark]:
    """A number of this type size in a box that has been won. The text is the last mark."""
    side = size * 1.4
    left, top, right, bottom = (middle + way * side / 2 for way in (-1, 1) for middle in centre)
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    outline = Stroke([*corners, corners[0]], size * 0.08)
    return [outline, Circles(corners, size * 0.15), centred(str(number), centre, size, side)]
