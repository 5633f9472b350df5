"""Measures the ink in bubbles, and judges it against the same child's other marks."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from printables.paper.model.scan_layout import BUBBLE
from printables.photos.flatten import PER_MM
from printables.photos.pixels import Floats, circle, sample, square

State = Literal["coloured", "empty", "unclear", "crossed", "hidden"]

_RING = circle(24) * BUBBLE / 2
_SHIFTS = square(1.5, 0.3).reshape(-1, 2)
_AROUND = square(2.25, 0.25).reshape(-1, 2)
_INSIDE = _AROUND[np.linalg.norm(_AROUND, axis=-1) <= 2.3]
_OVERFLOW = 5.9  # Millimetres from a neighbour's centre, which its colouring often reaches.
# Outside the ring at its corners, where a crossing-out reaches and colouring does not.
_ARMS = np.array(
    [
        [(x * a, y * b) for a, b in ((3.2, 3.2), (3.7, 2.8), (2.8, 3.7), (3.5, 3.5))]
        for x in (-1, 1)
        for y in (-1, 1)
    ]
)
_BETWEEN_ARMS = np.array([(-1.5, 4), (0, 4.2), (1.5, 4)])
# Rays outside the ring, which a loop drawn round the bubble crosses.
_OUTSIDE = circle(24)[:, None] * np.arange(3.5, 6.6, 0.25)[:, None]
_DARKEST = 18  # Of the points inside: about as many as a tick's stroke covers.


class Ink(NamedTuple):
    """The darkness of parts of a bubble, from 0 for bare paper to 1 for black."""

    mean: float  # Colouring shows in this,
    peak: float  # and a tick or a cross in this.
    ring: float  # Of the faintest part of the printed ring.
    four_arms: float  # Of the faintest of its four corners, less any overflow,
    two_arms: float  # and of the second darkest.
    loop: float  # Of a line that goes most of the way round it.


def measure(ink: Floats, centres: Floats) -> list[Ink]:
    """Returns the ink in each bubble.

    Each is first found exactly, by its ring, so that the ring is not taken for a mark.
    """
    places = centres[:, None] + _SHIFTS
    rings = sample(ink, (places[:, :, None] + _RING) * PER_MM)
    fit = np.minimum(rings, 0.45).mean(axis=-1) - 0.03 * np.linalg.norm(_SHIFTS, axis=-1)
    best = np.arange(len(centres)), fit.argmax(axis=1)
    inside = sample(ink, (places[best][:, None] + _INSIDE) * PER_MM)
    # Most bubbles are empty, and they show what the blurred ring alone would give.
    emptiest = np.argsort(inside.mean(axis=1))[: len(centres) // 2]
    inside -= np.median(inside[emptiest], axis=0)
    inside = np.maximum(inside, 0)  # Or a ring that is sharper than most would hide a thin mark.
    steps = centres[None] - centres[:, None]
    near = (abs(steps[..., 1]) < 1) & (abs(steps[..., 0]) < _OVERFLOW + BUBBLE / 2)
    own = np.ones(inside.shape, bool)
    for bubble, other in np.argwhere(near & ~np.eye(len(centres), dtype=bool)):
        own[bubble] &= np.linalg.norm(_INSIDE - steps[bubble, other], axis=-1) > _OVERFLOW
    means = (inside * own).sum(axis=1) / own.sum(axis=1)
    peaks = np.sort(np.where(own, inside, -1), axis=1)[:, -_DARKEST:].mean(axis=1)
    means -= np.median(means[emptiest])
    peaks -= np.median(peaks[emptiest])
    widths = np.max(
        [sample(ink, (places[best][:, None] + _RING * k) * PER_MM) for k in (0.9, 1, 1.1)], axis=0
    )
    faintest = np.sort(widths, axis=1)[:, 2]
    corners = sample(ink, (places[best][:, None, None] + _ARMS) * PER_MM).max(axis=-1)
    between = sample(ink, (places[best][:, None] + _BETWEEN_ARMS) * PER_MM).mean(axis=-1)
    arms = np.sort(corners, axis=1)[:, [0, 2]] - between[:, None]
    arms -= np.median(arms[emptiest], axis=0)
    outside = sample(ink, (places[best][:, None, None] + _OUTSIDE) * PER_MM)
    outside -= np.median(outside[emptiest], axis=0)
    loops = np.quantile(outside.max(axis=-1), 0.35, axis=1)
    loops -= np.quantile(loops, 0.25)
    return [Ink(*each) for each in np.c_[means, peaks, faintest, arms, loops].tolist()]


def is_circled(ink: Ink) -> bool:
    """Returns whether a line goes round the bubble, and its inside is left nearly bare."""
    return ink.loop > 0.06 and ink.mean < 0.4 * ink.loop


def is_inked(ink: Ink) -> bool:
    return ink.mean >= 0.05 or (ink.peak >= 0.06 and ink.mean >= 0.011)


def usual_ink(inks: Sequence[Ink]) -> Ink:
    """Returns the ink that one child's pen usually leaves. A rubbed-out mark is far fainter."""
    found = [ink for ink in inks if is_inked(ink)]
    return Ink(*np.quantile(found, 0.6, axis=0).tolist()) if found else Ink(0, 0, 0, 0, 0, 0)


def state_of(ink: Ink, usual: Ink, usual_ring: float) -> State:
    if ink.ring < 0.3 * usual_ring:
        return "hidden"
    if is_inked(ink) and (ink.mean >= 0.5 * usual.mean or ink.peak >= 0.55 * usual.peak):
        # Not for a child whose usual mark is a cross.
        crossed = ink.four_arms > 0.04 + 0.2 * ink.peak and usual.two_arms < 0.12 * usual.peak
        return "crossed" if crossed and ink.mean > 0.45 * ink.peak else "coloured"
    if ink.mean <= max(0.035, 0.33 * usual.mean) and ink.peak <= max(0.06, 0.42 * usual.peak):
        return "empty"
    return "unclear"
