"""Reads the strips of code between targets, and so sorts the targets into pages."""

from collections.abc import Iterator, Sequence
from itertools import islice, permutations
from typing import NamedTuple

import numpy as np

from printables.paper.model.scan_layout import CELL_LENGTH, CELLS, STRIPS, scan_layout
from printables.paper.model.sheet_code import SheetCode, read_strip
from printables.photos.pixels import Floats, Grey, sample
from printables.photos.targets import Target

_APART = 127  # Millimetres between a strip's targets, near enough on either paper.
_SIDEWAYS, _ALONG = np.array(CELLS).T
# Curl and perspective move a strip's middle along it and to one side, and may move its halves
# opposite ways. These bends are tried, in cells and millimetres.
_BENDS = np.array(
    [
        (along, side, wave)
        for along in np.arange(-3.2, 3.3, 0.4)
        for side in np.arange(-9, 10, 1.5)
        for wave in (0, -0.4, 0.4)
    ]
)
_BOW = 4 * _ALONG * (1 - _ALONG)
_TRIES = 32
_BESIDE = 6.0  # Millimetres from a strip's middle, where the paper is bare.


class Found(NamedTuple):
    code: SheetCode
    targets: dict[int, Target]  # By their place in the layout.


def find_pages(grey: Grey, targets: Sequence[Target]) -> list[Found]:
    """Returns each page whose code can be read, with its targets."""
    pages: list[Found] = []
    for top, bottom in _neighbours(targets):
        if not (read := _read_between(grey, top, bottom)):
            continue
        code, strip = read
        ends = dict(zip(STRIPS[strip], (top, bottom), strict=True))
        # Two copies of one sheet have one code, but cannot share a target's place.
        fitting = (
            page
            for page in pages
            if page.code == code
            and all(page.targets.get(n, each) is each for n, each in ends.items())
        )
        if page := next(fitting, None):
            page.targets.update(ends)
        else:
            pages.append(Found(code, ends))
    # Among so many tries, one strip alone may pass its checksum by chance.
    sure = [page for page in pages if len(page.targets) > 2]
    pages = sure + [
        page
        for page in pages
        if len(page.targets) == len(unused(list(page.targets.values()), sure)) == 2
        and page.code.paper
    ]
    for page in pages:
        if page.code.paper:
            _add_the_rest(page, unused(targets, pages))
    return pages


def unused(targets: Sequence[Target], pages: Sequence[Found]) -> list[Target]:
    used = {id(target) for page in pages for target in page.targets.values()}
    return [target for target in targets if id(target) not in used]


def _neighbours(targets: Sequence[Target]) -> Iterator[tuple[Target, Target]]:
    """Yields the pairs of targets whose own sizes say that they are about a strip apart."""
    inverses = [np.linalg.inv(target.shape) for target in targets]
    for one, other in permutations(range(len(targets)), 2):
        step = targets[other].centre - targets[one].centre
        lengths = [np.hypot(*inverses[n] @ step) for n in (one, other)]
        if 0.75 < np.sqrt(lengths[0] * lengths[1]) / _APART < 1.3 and max(lengths) < 2 * min(
            lengths
        ):
            yield targets[one], targets[other]


def _rightwards(target: Target, down: Floats) -> Floats:
    """Returns a millimetre to the right on the paper, in pixels, given which way is down."""
    x, y = np.linalg.solve(target.shape, down)
    right: Floats = target.shape @ np.array([y, -x]) / np.hypot(x, y)
    return right


def _read_between(grey: Grey, top: Target, bottom: Target) -> tuple[SheetCode, int] | None:
    down = bottom.centre - top.centre
    start, end = _rightwards(top, down), _rightwards(bottom, down)
    along = _ALONG + CELL_LENGTH * (
        _BENDS[:, :1] * _BOW + _BENDS[:, 2:] * np.sin(2 * np.pi * _ALONG)
    )
    sideways = _SIDEWAYS + _BENDS[:, 1:2] * _BOW
    points = top.centre + along[..., None] * down
    rightwards = start + _ALONG[:, None] * (end - start)
    points += sideways[..., None] * rightwards
    cells = sample(grey, points)
    # A shadow changes what white is, so each cell is judged against the paper beside it.
    middles = points - _SIDEWAYS[:, None] * rightwards
    white = np.maximum(*(sample(grey, middles + side * rightwards) for side in (-_BESIDE, _BESIDE)))
    shade = cells / np.maximum(np.maximum(white, cells), 1)
    black = np.sort(shade, axis=1)[:, 6:7]
    lean = np.clip((shade - black) / np.maximum(1 - black, 0.2), 0, 1) - 0.5
    bits = lean < 0
    # Bare paper is very clear too, so each column must have its share of black.
    shares = bits.reshape(len(bits), -1, 2).mean(axis=1)
    likely = (abs(shares - 0.5) < 0.4).all(axis=1) & (black[:, 0] < 0.7)
    clarity = abs(lean).mean(axis=1) - abs(shares - 0.5).mean(axis=1) / 4
    order = [bend for bend in np.argsort(-clarity) if likely[bend]]
    readings = dict.fromkeys(row.tobytes() for row in np.packbits(bits[order], axis=1))
    return next(
        filter(None, (read_strip(int.from_bytes(each)) for each in islice(readings, _TRIES))), None
    )


def _add_the_rest(page: Found, spare: list[Target]) -> None:
    """Gives the page any spare target that is about where a missing one should be."""
    places = np.array(scan_layout(page.code.paper, page.code.board).targets)
    for missing in (1, 4, 0, 3, 2, 5):
        if missing in page.targets or not spare:
            continue
        on_paper = [places[n] for n in page.targets]
        in_picture = [target.centre for target in page.targets.values()]
        side = next(each for each in STRIPS if set(each) <= page.targets.keys())
        down = page.targets[side[1]].centre - page.targets[side[0]].centre
        if len({n // 3 for n in page.targets}) == 1:  # One side alone says nothing of the width.
            on_paper += [point + np.array([100, 0]) for point in on_paper]
            in_picture += [
                each.centre + 100 * _rightwards(each, down) for each in page.targets.values()
            ]
        fit = np.linalg.lstsq(np.c_[on_paper, np.ones(len(on_paper))], in_picture, rcond=None)[0]
        expected, scale = np.r_[places[missing], 1] @ fit, page.targets[side[0]].scale
        nearest = min(range(len(spare)), key=lambda n: np.hypot(*(spare[n].centre - expected)))
        close = np.hypot(*(spare[nearest].centre - expected)) < 35 * scale
        if close and 0.7 < spare[nearest].scale / scale < 1.45:
            page.targets[missing] = spare.pop(nearest)
