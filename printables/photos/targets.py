"""Finds the round targets in a picture, whatever their size, tilt and way up."""

from typing import NamedTuple

import numpy as np

from printables.paper.model.scan_layout import TARGET_RADII
from printables.photos.pixels import Floats, Grey, circle, enlarged, sample, shrunk, spread

_RING = (TARGET_RADII[0] + TARGET_RADII[1]) / 2  # Blur moves a ring's edges, but not its middle.
_RAYS, _STEPS = circle(24), 48
_MOST_TRIED, _MOST_KEPT = 400, 48


class Target(NamedTuple):
    centre: Floats
    shape: Floats  # Takes a millimetre on the paper to pixels, up to a turn.

    @property
    def scale(self) -> float:
        """Returns its pixels to the millimetre."""
        return float(np.sqrt(abs(np.linalg.det(self.shape))))

    def mirrored(self, last_column: int) -> "Target":
        """Returns it as it lies once the picture is flipped from left to right."""
        flip = np.diag([-1.0, 1.0])
        return Target(flip @ self.centre + (last_column, 0), flip @ self.shape @ flip)


def find_targets(grey: Grey) -> list[Target]:
    """Returns the targets, the clearest first. A well coloured bubble may pass for one."""
    dark = _dark(grey)
    across, down = _crossings(dark), _crossings(np.ascontiguousarray(dark.T))[:, [1, 0, 2]]
    found = [each for guess in _agreed(across, down) if (each := _measured(grey, guess))]
    targets: list[Target] = []
    for _, target in sorted(found, key=lambda each: each[0]):
        if all(np.hypot(*(target.centre - other.centre)) > 3 * other.scale for other in targets):
            targets.append(target)
    return targets[:_MOST_KEPT]


def _dark(grey: Grey) -> Grey:
    """Returns which pixels are darker than midway between the lightest and darkest nearby."""
    small = shrunk(grey, 4)
    reach = max(2, round(max(grey.shape) / 500))
    light, deep = spread(small, reach, np.maximum), spread(small, reach, np.minimum)
    level = np.where(deep < 0.8 * light, 0.55 * light + 0.45 * deep, 0.6 * light)
    dark: Grey = grey < enlarged(level, 4, grey.shape)
    return dark


def _crossings(dark: Grey) -> Floats:
    """Returns x, y and width of each run along a row that is striped as a target is."""
    flat, width = dark.ravel(), dark.shape[1]
    edges = np.flatnonzero(flat[1:] != flat[:-1]) + 1
    edges = edges[int(flat[0]) :].astype(np.float64)  # So that every other one starts a dark run.
    count = max(0, (len(edges) - 4) // 2)
    a, b, c, d, e, f = (edges[n : n + 2 * count : 2] for n in range(6))
    unit = (f + e - a - b) / 10
    fits = (unit > 1.6) & (a // width == f // width)
    # From like edge to like edge, which a poor threshold leaves alone.
    for length, units in ((c - a, 2), (d - b, 3), (e - c, 3), (f - d, 2)):
        fits &= abs(length - units * unit) < 0.55 * unit + 0.5
    fits &= (np.minimum(b - a, f - e) > 0.45 * unit) & (d - c > 1.1 * unit)
    middle = (c[fits] + d[fits] - 1) / 2
    return np.stack([middle % width, middle // width, (f - a)[fits]], axis=-1)


def _agreed(across: Floats, down: Floats) -> list[Floats]:
    """Returns the places that look like a target both ways, the best attested first."""
    by_cell: dict[tuple[int, int], list[tuple[float, ...]]] = {}
    for x, y, depth in down[:50_000].tolist():
        by_cell.setdefault((int(x // 4), int(y // 4)), []).append((x, y, depth))
    votes: dict[tuple[int, int], list[tuple[float, float, float]]] = {}
    for x, y, width in across[:50_000].tolist():
        near = by_cell.get((int(x // 4), int(y // 4)), ())
        for _, middle, depth in near:
            if 0.5 < depth / width < 2:
                votes.setdefault((int(x // 6), int(middle // 6)), []).append(
                    (x, middle, max(width, depth))
                )
    best = sorted(votes.values(), key=len, reverse=True)[:_MOST_TRIED]
    return [np.mean(each, axis=0) for each in best]


def _measured(grey: Grey, guess: Floats) -> tuple[float, Target] | None:
    """Follows rays out from the centre, and fits an ellipse to where they cross the ring."""
    radii = np.linspace(0, 0.85 * guess[2], _STEPS)
    rays = sample(grey, guess[:2] + _RAYS[:, None] * radii[:, None])
    black, white = rays[:, :3].mean(), np.median(rays.max(axis=1))
    if black > 0.75 * white:
        return None
    light = rays > 0.5 * (black + white)
    turns = np.cumsum(light[:, 1:] != light[:, :-1], axis=1)
    core, inner, outer = ((turns < n).sum(axis=1) + 0.5 for n in (1, 2, 3))
    ring = (inner + outer) / 2
    good = ~light[:, 0] & (turns[:, -1] >= 3) & (abs(core / ring - 0.42) < 0.22)
    good &= abs((outer - inner) / ring - 0.4) < 0.27
    if good.sum() < 0.8 * len(good):
        return None
    points = _RAYS[good] * (ring[good] * radii[1])[:, None]
    x, y = points.T
    terms = np.stack([x * x, 2 * x * y, y * y, x, y], axis=-1)
    fit = np.linalg.lstsq(terms, np.ones(len(x)), rcond=None)[0]
    form = fit[[0, 1, 1, 2]].reshape(2, 2)
    values, axes = np.linalg.eigh(form)
    error = float(np.std(terms @ fit))
    if values[0] <= 0 or values[1] > 6 * values[0] or error > 0.15:
        return None
    centre = -np.linalg.solve(form, fit[3:]) / 2
    lengths = np.sqrt((1 + centre @ form @ centre) / values) / _RING
    return error, Target(guess[:2] + centre, axes * lengths @ axes.T)
