"""Undoes what a camera or a copier did to a page: its tilt and curl, shadows and streaks."""

from typing import NamedTuple

import numpy as np

from printables.paper.model.scan_layout import ScanLayout
from printables.photos.pixels import (
    Floats,
    Grey,
    enlarged,
    sample,
    sample_at,
    shrunk,
    spread,
    square,
)

PER_MM = 4  # Pixels of the flattened page.

_STEP = 0.4  # Millimetres between the places where a dot is looked for.
_LEAST_CONTRAST = 0.3
_COARSE = 16  # Pixels between the points that go through the warp exactly.
_STREAK = 0.9  # A streak leaves less of the light than this, along this much of the picture.


class Warp:
    """Maps millimetres on the paper to pixels, by a thin plate spline seen in perspective."""

    def __init__(self, paper: Floats, picture: Floats) -> None:
        self._knots = paper / 100
        self._origin, self._size = picture.mean(axis=0), picture.std()
        seen, flat = (picture - self._origin) / self._size, np.c_[self._knots, np.ones(len(paper))]
        rows = np.block(
            [
                [flat, 0 * flat, -seen[:, :1] * self._knots],
                [0 * flat, flat, -seen[:, 1:] * self._knots],
            ]
        )
        self._camera = np.r_[np.linalg.lstsq(rows, seen.T.ravel(), rcond=None)[0], 1].reshape(3, 3)
        # A little slack, as no dot is found exactly.
        bending = self._bending(self._knots) + 0.002 * np.eye(len(paper))
        system = np.block([[bending, flat], [flat.T, np.zeros((3, 3))]])
        left_over = np.r_[seen - self._projected(self._knots), np.zeros((3, 2))]
        self._weights = np.linalg.lstsq(system, left_over, rcond=None)[0]

    def _bending(self, points: Floats) -> Floats:
        squares = (points[:, :1] - self._knots[:, 0]) ** 2 + (
            points[:, 1:] - self._knots[:, 1]
        ) ** 2
        result: Floats = squares * np.log(squares + 1e-12) / 2
        return result

    def _projected(self, points: Floats) -> Floats:
        seen = np.c_[points, np.ones(len(points))] @ self._camera.T
        result: Floats = seen[:, :2] / np.where(abs(seen[:, 2:]) < 1e-6, 1e-6, seen[:, 2:])
        return result

    def __call__(self, paper: Floats) -> Floats:
        points = paper.reshape(-1, 2) / 100
        bent = np.c_[self._bending(points), points, np.ones(len(points))] @ self._weights
        result: Floats = (self._projected(points) + bent) * self._size + self._origin
        return result.reshape(paper.shape)


class Followed(NamedTuple):
    warp: Warp
    lost: list[int]  # The dots, and after them the anchors, that were not found.


def follow(grey: Grey, layout: ScanLayout, targets: dict[int, Floats]) -> Followed:
    """Fits a warp to the page's dots, from its targets inwards.

    Each dot that is found tells where its neighbours are, so none is taken for the next.
    """
    paper = [np.array(layout.targets[n]) for n in targets]
    picture = list(targets.values())
    marks = np.array([*layout.dots, *layout.anchors])
    waiting, lost = list(range(len(marks))), []
    warp = Warp(np.array(paper), np.array(picture))
    for last_try in (False, True):
        while waiting:
            gaps = np.linalg.norm(marks[waiting][:, None] - np.array(paper), axis=-1).min(axis=1)
            now = [n for n, gap in zip(waiting, gaps, strict=True) if gap < gaps.min() * 1.25]
            widest = 9.0 if now[0] >= len(layout.dots) else 0.45 * layout.spacing
            for mark in now:
                waiting.remove(mark)
                place = _snap(grey, warp, marks[mark], min(widest, 12, 2.5 + 0.15 * gaps.min()))
                if place is None:
                    lost.append(mark)
                else:
                    paper.append(marks[mark])
                    picture.append(place)
            warp = Warp(np.array(paper), np.array(picture))
        if not last_try:
            waiting, lost = lost, []
    return Followed(warp, sorted(lost))


def _snap(grey: Grey, warp: Warp, point: Floats, reach: float) -> Floats | None:
    """Returns where the dot near this point is in the picture, if there is one.

    A dot is black, with paper at its four corners however many lines run into it.
    """
    here, right, below = warp(point + np.array([[0, 0], [1, 0], [0, 1]]))
    frame, corner, span = np.array([right - here, below - here]), 5, round(reach / _STEP)
    offsets = square((span + corner) * _STEP, _STEP)
    patch = sample(grey, here + offsets @ frame)

    def moved(across: int, down: int) -> Floats:
        return patch[corner + down :, corner + across :][: 2 * span + 1, : 2 * span + 1]

    inside = [
        moved(x, y)
        for x, y in ((0, 0), (2, 0), (-2, 0), (0, 2), (0, -2), (2, 2), (2, -2), (-2, 2), (-2, -2))
    ]
    corners = np.sort([moved(x, y) for x in (-corner, corner) for y in (-corner, corner)], axis=0)
    # One corner may be under a wobbly line, but a coloured bubble would darken two.
    score = (corners[1] - (np.mean(inside, axis=0) + np.max(inside, axis=0)) / 2) / np.maximum(
        corners[3], 1
    )
    shifts = offsets[corner:-corner, corner:-corner]
    best = np.unravel_index(np.argmax(score - 0.012 * np.linalg.norm(shifts, axis=-1)), score.shape)
    if score[best] < _LEAST_CONTRAST:
        return None
    near = np.linalg.norm(shifts - shifts[best], axis=-1) < 1.1
    weights = np.maximum(score - 0.7 * score[best], 0) * near
    place: Floats = here + (shifts * weights[..., None]).sum(axis=(0, 1)) / weights.sum() @ frame
    return place


def flattened(grey: Grey, warp: Warp, layout: ScanLayout) -> Floats:
    """Returns the page seen square on, at ``PER_MM`` pixels to the millimetre."""
    shape = tuple(round(side * PER_MM) for side in reversed(layout.page))
    ys, xs = ((np.arange(side // _COARSE + 1) + 0.5) * _COARSE - 0.5 for side in shape)
    coarse = warp(np.stack(np.meshgrid(xs, ys), axis=-1) / PER_MM).astype(np.float32)
    return sample_at(grey, *(enlarged(coarse[..., n], _COARSE, shape) for n in (0, 1)))


def paper_behind(flat: Floats) -> Floats:
    """Returns how light bare paper would be at each pixel, following shadows but not marks."""
    reach = 7  # Millimetres: more than the radius of any bubble's colouring.
    closed = spread(spread(shrunk(flat, PER_MM), reach, np.maximum), reach, np.minimum)
    return np.maximum(enlarged(closed, PER_MM, flat.shape), 1)


def without_streaks(grey: Grey) -> tuple[Grey, list[Floats]]:
    """Returns the picture less a scanner's streaks, and the xs and the ys that they covered.

    Dirt on the glass darkens a column or a row from edge to edge, as no pen or print does.
    """
    grey, places = grey.copy(), []
    for view in (grey, grey.T):
        columns = _streaked_columns(view)
        places.append(columns.astype(float))
        for run in np.split(columns, np.flatnonzero(np.diff(columns) > 1) + 1):
            if len(run):
                sides = view.take([run[0] - 1, run[-1] + 1], axis=1, mode="clip")
                beside = sides.max(axis=1, keepdims=True).astype(np.float32)
                # What shows through is kept. The offset lets even a black streak be divided out.
                seen = view[:, run] + np.float32(16)
                restored = seen / np.median(seen / (beside + 16), axis=0) - 16
                view[:, run] = np.maximum(np.minimum(restored, beside), view[:, run])
    return grey, places


def _streaked_columns(grey: Grey) -> Grey:
    """Returns the columns that are darker than the paper on both sides, nearly all the way down."""
    rows, reach = grey[:: max(1, len(grey) // 100)], max(grey.shape) // 100 + 1
    beside = rows
    for choose in (np.max, np.min):
        padded = np.pad(beside, ((0, 0), (reach, reach)), mode="edge")
        beside = choose([padded[:, n : n + rows.shape[1]] for n in range(2 * reach + 1)], axis=0)
    paper = beside > 0.5 * np.median(beside)
    darker = (paper & (rows < _STREAK * beside)).sum(axis=0)
    streaked = (darker > _STREAK * paper.sum(axis=0)) & (darker > len(rows) / 2)
    return np.flatnonzero(np.convolve(streaked, np.ones(3), "same"))  # With its blurred edges.
