"""Measures the ink in bubbles, and judges it against the same child's other marks."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from printables.paper.model.scan_layout import BUBBLE
from printables.photos.flatten import PER_MM
from printables.photos.pixels import Floats, circle, sample, square

State = Literal["coloured", "empty", "unclear", "hidden"]

_RING = circle(24) * BUBBLE / 2
_SHIFTS = square(1.0, 0.25).reshape(-1, 2)
_AROUND = square(2.0, 0.25).reshape(-1, 2)
_INSIDE = _AROUND[np.linalg.norm(_AROUND, axis=-1) <= 2.0]
_CORE = np.linalg.norm(_INSIDE, axis=-1) <= 1.5  # Where a neighbour's overflow seldom reaches.


class Ink(NamedTuple):
    """From 0 for bare paper to 1 for black."""

    mean: float  # Colouring shows in this,
    peak: float  # and a tick or a cross in this.
    ring: float  # Of the faintest part of the printed ring.


def measure(ink: Floats, centres: Floats) -> list[Ink]:
    """Each bubble is first found exactly, by its ring, so that the ring is not taken for a mark."""
    places = centres[:, None] + _SHIFTS
    rings = sample(ink, (places[:, :, None] + _RING) * PER_MM)
    fit = np.minimum(rings, 0.45).mean(axis=-1) - 0.03 * np.linalg.norm(_SHIFTS, axis=-1)
    best = np.arange(len(centres)), fit.argmax(axis=1)
    inside = sample(ink, (places[best][:, None] + _INSIDE) * PER_MM)
    means = inside.mean(axis=1)
    peaks = np.sort(inside[:, _CORE], axis=1)[:, -_CORE.sum() // 7 :].mean(axis=1)
    widths = np.max(
        [sample(ink, (places[best][:, None] + _RING * k) * PER_MM) for k in (0.9, 1, 1.1)], axis=0
    )
    faintest = np.sort(widths, axis=1)[:, 2]
    # Most bubbles are empty, and they show what blur and noise alone would give.
    means -= np.quantile(means, 0.25)
    peaks -= np.quantile(peaks, 0.25)
    return list(map(Ink, means.tolist(), peaks.tolist(), faintest.tolist()))


def is_a_mark(ink: Ink) -> bool:
    return ink.mean >= 0.06 or (ink.peak >= 0.1 and ink.mean >= 0.025)


def usual_mark(marks: Sequence[Ink]) -> Ink:
    """A smudge left by rubbing out is far fainter than what that child's pen usually leaves."""
    found = [mark for mark in marks if is_a_mark(mark)]
    return Ink(*np.quantile(found, 0.6, axis=0).tolist()) if found else Ink(0, 0, 0)


def state_of(ink: Ink, usual: Ink, usual_ring: float) -> State:
    if is_a_mark(ink) and (ink.mean >= 0.5 * usual.mean or ink.peak >= 0.6 * usual.peak):
        return "hidden" if ink.ring < 0.3 * usual_ring else "coloured"
    if ink.ring < 0.3 * usual_ring:
        return "hidden"
    if ink.mean <= max(0.04, 0.33 * usual.mean) and ink.peak <= max(0.075, 0.4 * usual.peak):
        return "empty"
    return "unclear"
