"""Curves from a short notation, and the symbols that young players draw in place of initials."""

import re
from collections.abc import Iterator

from printables.paper.model.marks import Curve, Fill, Point, Step

_HANDLE = 0.5523  # From a circle's top to its Bézier handle, in radii.
# Each fills a unit square round its centre. The font has none of them, so they are drawn.
SYMBOLS = {
    "○": "O0 0 .46",
    "△": "M0 -.45 L.5 .4 L-.5 .4 Z",
    "♡": "M0 .46 C-.75 -.05 -.46 -.72 0 -.24 C.46 -.72 .75 -.05 0 .46 Z",
    "✕": "M-.38 -.38 L.38 .38 M.38 -.38 L-.38 .38",
}


def symbol(sign: str, centre: Point, size: float) -> Curve:
    return sketch(SYMBOLS[sign], centre, size, max(0.8, size * 0.1))


def sketch(
    path: str, origin: Point, size: float, weight: float, fill: Fill = None, *, dotted: bool = False
) -> Curve:
    """A path in units of ``size``, written with SVG's absolute M, L, Q, C and Z.

    O is a circle: its centre, and then its radius.

    >>> sketch("M0 0 L1 .5", (10, 10), 4, 1).steps
    [('m', [(10.0, 10.0)]), ('l', [(14.0, 12.0)])]
    """
    x, y = origin
    steps = [(op, [(x + a * size, y + b * size) for a, b in points]) for op, points in _steps(path)]
    return Curve(steps, weight, fill, dotted)


def _steps(path: str) -> Iterator[Step]:
    last = (0.0, 0.0)
    for op, text in re.findall("([MLQCZO])([^MLQCZO]*)", path):
        numbers = list(map(float, text.split()))
        points = list(zip(numbers[::2], numbers[1::2], strict=False))
        if op == "O":
            x, y, radius = numbers
            yield "m", [(x + radius, y)]
            for a, b in (1, 0), (0, 1), (-1, 0), (0, -1):
                turn = (
                    (a - b * _HANDLE, b + a * _HANDLE),
                    (a * _HANDLE - b, b * _HANDLE + a),
                    (-b, a),
                )
                yield "c", [(x + radius * p, y + radius * q) for p, q in turn]
            yield "h", []
        elif op == "Q":
            (x, y), end = points
            yield "c", [*(((p + 2 * x) / 3, (q + 2 * y) / 3) for p, q in (last, end)), end]
        else:
            yield op.lower().replace("z", "h"), points
        last = points[-1] if points else last
