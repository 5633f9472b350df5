"""A child's hand and pen. Points and lengths are millimetres on the page."""

from functools import cache

import cv2
import numpy as np

# The least and most of: a line's width, and how much light it takes away. Then how grainy it is.
PENS = {
    "light pencil": ((0.4, 0.7), (0.28, 0.45), 0.3),
    "dark pencil": ((0.5, 0.9), (0.55, 0.75), 0.2),
    "biro": ((0.35, 0.5), (0.62, 0.82), 0.08),
    "felt pen": ((1.0, 1.8), (0.5, 0.92), 0.03),
    "marker": ((2.4, 3.6), (0.9, 0.97), 0.01),
}
_USUAL_PENS = list(PENS)[:-1]  # A marker, like the habit "circling", comes only when asked for.
HABITS = ("colouring", "partial colouring", "overflowing", "ticks", "crosses")
_HOW_COMMON = (0.4, 0.15, 0.15, 0.15, 0.15)
_LETTERS = (
    [[(-0.7, 1), (0, -1), (0.7, 1)], [(-0.4, 0.2), (0.4, 0.2)]],
    [[(-0.8, 1), (-0.7, -1), (0, 0.4), (0.7, -1), (0.8, 1)]],
    [[(-0.7, -1), (0.7, -1)], [(0, -1), (0, 1)]],
    [[(0.6, -0.8), (-0.1, -1), (-0.6, -0.5), (0.6, 0.4), (0.1, 1), (-0.6, 0.8)]],
    [[(-0.5, -1), (-0.5, 1), (0.6, 1)]],
)


@cache
def _field():
    return np.random.default_rng(0).standard_normal((1024, 1024), np.float32)


def noise(rng, shape):
    """Unit Gaussian noise, cut from one field, as making it afresh is slow."""
    field = np.roll(_field(), tuple(rng.integers(1024, size=2)), (0, 1))
    return np.tile(field, (shape[0] // 1024 + 1, shape[1] // 1024 + 1))[: shape[0], : shape[1]]


def turned(points, angle):
    cos, sin = np.cos(angle), np.sin(angle)
    return np.asarray(points) @ np.array([[cos, sin], [-sin, cos]])


class Child:
    def __init__(self, rng, shape, scale, pen=None, habit=None):
        self.rng, self.scale = rng, scale
        self.pen = pen or str(rng.choice(_USUAL_PENS))
        self.habit = habit or str(rng.choice(HABITS, p=_HOW_COMMON))
        widths, darknesses, self.grain = PENS[self.pen]
        self.width, self.darkness = rng.uniform(*widths), rng.uniform(*darknesses)
        self.slant, self.wobble = rng.uniform(0, np.pi), rng.uniform(0.3, 0.9)
        self.ink = np.zeros(shape, np.float32)  # Optical density, so that strokes add up.

    def stroke(self, points, strength=1.0, smear=0.0):
        pixels = np.asarray(points) * self.scale - 0.5
        margin = (self.width + 3 * smear) * self.scale + 2
        low = np.maximum(pixels.min(0) - margin, 0).astype(int)
        high = np.maximum(pixels.max(0) + margin, 0).astype(int)
        patch = self.ink[low[1] : high[1], low[0] : high[0]]
        if not patch.size:
            return
        mask = np.zeros(patch.shape, np.uint8)
        # OpenCV's smooth lines come out about a pixel wider than is asked.
        thickness = max(1, round(self.width * self.scale - 1))
        path = ((pixels - low) * 16).astype(np.int32)
        cv2.polylines(mask, [path], False, 255, thickness, cv2.LINE_AA, 4)
        if smear:
            mask = cv2.GaussianBlur(mask, (0, 0), smear * self.scale)
        pressure = self.rng.uniform(0.8, 1.15)
        patch += mask * np.float32(-np.log(1 - self.darkness * strength) * pressure / 255)

    def line(self, start, end):
        """Bowed and shaky, and it may miss or overshoot its dots."""
        rng = self.rng
        start, end = rng.normal([start, end], 0.6)
        length = np.hypot(*(end - start))
        along = (end - start) / length
        steps = np.linspace(-rng.uniform(-1, 2.5), length + rng.uniform(-1, 3), 12)[:, None]
        aside = rng.normal(0, self.wobble * length / 25) * np.sin(np.pi * steps / length)
        aside += rng.normal(0, 0.2 * self.wobble, steps.shape)
        self.stroke(start + steps * along + aside * (-along[1], along[0]))

    def mark(self, centre, radius, **rubbing):
        rng = self.rng
        if self.habit == "circling":  # An oval, which may not close or may overshoot.
            angles = np.linspace(0, rng.uniform(5.7, 7.2), 30)
            reach = radius + self.width / 2 + rng.uniform(0.6, 2, 2)
            loop = turned(np.c_[np.cos(angles), np.sin(angles)] * reach, rng.uniform(0, 7))
            self.stroke(rng.normal(centre, 0.35) + loop, **rubbing)
            return
        if self.habit in ("ticks", "crosses"):
            tick = [[(-0.7, 0), (-0.2, 0.65), (0.3, -0.2), (1.1, -1.1)]]
            cross = [[(-0.8, -0.8), (0, 0), (0.8, 0.8)], [(0.8, -0.8), (0, 0), (-0.8, 0.8)]]
            shape = tick if self.habit == "ticks" else cross
            self.figure(shape, rng.normal(centre, 0.4), radius * rng.uniform(0.8, 1.3), **rubbing)
            return
        reach, gap = radius + rng.uniform(-0.5, 0.3), self.width * rng.uniform(0.55, 1.1)
        if self.habit == "partial colouring":
            reach, gap = radius * rng.uniform(0.6, 0.9), self.width * rng.uniform(0.9, 1.8)
        elif self.habit == "overflowing":
            reach = radius + rng.uniform(0.5, 1.7)
        self.scribble(rng.normal(centre, 0.3), reach - self.width / 2, gap, **rubbing)

    def scribble(self, centre, reach, gap, **rubbing):
        across = np.linspace(-0.95, 0.95, max(4, round(2 * reach / gap)))
        along = np.sqrt(1 - across**2) * (-1) ** np.arange(len(across))
        points = self.rng.normal(np.c_[along, across] * reach, (0.3, 0.1))
        self.stroke(centre + turned(points, self.rng.normal(self.slant, 0.25)), **rubbing)

    def figure(self, strokes, centre, size, **rubbing):
        angle = self.rng.normal(0, 0.18)
        for points in strokes:
            self.stroke(centre + turned(self.rng.normal(points, 0.08), angle) * size, **rubbing)

    def rub_out(self, centre, radius):
        self.mark(centre, radius, strength=self.rng.uniform(0.1, 0.3), smear=0.15)
        self.scribble(centre, radius + 1, 0.5, strength=self.rng.uniform(0.03, 0.15), smear=0.8)

    def cross_out(self, centre, radius):
        self.mark(centre, radius)
        cross = [[(-1, -1), (1, 1)], [(1, -1), (-1, 1)]]
        zigzag = [[(-1, -0.5), (1, -0.4), (-1, 0), (1, 0.1), (-1, 0.5), (1, 0.5)]]
        self.figure(cross if self.rng.random() < 0.6 else zigzag, centre, radius * 1.4)

    def initial(self, centre, size):
        self.figure(_LETTERS[self.rng.integers(len(_LETTERS))], centre, size)

    def density(self):
        grain = noise(self.rng, self.ink.shape) * np.float32(self.grain * 1.5) + 1
        return self.ink * np.maximum(grain, 0, out=grain)
