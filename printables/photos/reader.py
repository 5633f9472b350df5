"""Reads each sheet in a picture, says why one is in doubt, and draws what was read."""

import zlib
from collections.abc import Sequence

import numpy as np

from printables.game import Dot
from printables.paper.model.scan_layout import BUBBLE, Point, ScanLayout, scan_layout
from printables.paper.model.sheet_code import VERSION, SheetCode
from printables.photos import Drawing, Reading
from printables.photos.counting import Count, count_boxes
from printables.photos.flatten import PER_MM, Warp, flattened, follow, paper_behind, without_streaks
from printables.photos.pixels import Floats, Grey, sample, shrunk, square
from printables.photos.strips import Found, find_pages, unused
from printables.photos.targets import Target, find_targets

_LONGEST = 2_700  # Pixels. More would only be slower.
_SHORTEST = 64
_COARSEST = 1.8  # Pixels to the millimetre, below which a tick could be missed.
_DARKEST = 45  # Of bare paper, out of 255.
_SHADES = 16  # Few enough that a pile of drawings packs small.
_PART = "only part of the sheet can be seen: take it again, with all six round marks in the picture"
_THICKEST = 2.0  # Millimetres. A wider line buries the dots, by which the bubbles are found.
_MARKER = "the pen is too thick, and hides the dots: type this score, and use a finer pen next time"
_STREAKED = "a streak from the scanner crosses the bubbles: clean its glass, and scan it again"


def read_picture(grey: Grey, *, draw: bool = False) -> list[Reading]:
    """Returns a reading of each of our sheets in the picture.

    It is quickest at about 2,000 pixels on the longer side.
    """
    if max(grey.shape) > _LONGEST:
        grey = shrunk(grey, -(-max(grey.shape) // _LONGEST))
    if min(grey.shape) < _SHORTEST:
        return []
    grey, streaks = without_streaks(grey)
    targets = find_targets(grey)
    pages = find_pages(grey, targets)
    if all(len(page.targets) == 2 for page in pages):  # A front camera may save a mirror image.
        last = grey.shape[1] - 1
        mirror, mirrored = grey[:, ::-1].copy(), [each.mirrored(last) for each in targets]
        found = find_pages(mirror, mirrored)
        if len(unused(mirrored, found)) < len(unused(targets, pages)):
            grey, targets, pages, streaks[0] = mirror, mirrored, found, last - streaks[0]
    readings = [_read_page(grey, page, streaks, draw) for page in pages]
    if _another_sheet(unused(targets, pages), pages):
        which = "another sheet in this picture" if pages else "this sheet"
        problem = f"the code of {which} cannot be read: take it again by itself, flat and sharp"
        readings.append(Reading(None, (problem, *_lighting(grey))))
    for n, reading in enumerate(readings):
        if draw and not reading.drawing:
            readings[n] = reading._replace(drawing=_as_drawing(shrunk(grey, 2) / 255))
    return readings


def _read_page(grey: Grey, page: Found, streaks: list[Floats], draw: bool) -> Reading:
    code = page.code
    if code.version > VERSION:
        return Reading(code, ("a newer printables made this sheet: update printables to read it",))
    if not _is_whole_enough(page):
        return Reading(code, (_PART,))
    layout = scan_layout(code.paper, code.board)
    warp, lost = follow(grey, layout, {n: target.centre for n, target in page.targets.items()})
    flat = flattened(grey, warp, layout)
    paper = paper_behind(flat)
    ink = 1 - flat / paper
    problems = _cannot_see(grey, layout, warp)
    if lost and not problems:
        problems = [_MARKER if _is_marker(ink, layout) else _lost_dots(code, layout, lost)]
    if np.median(paper[::16, ::16]) < _DARKEST:
        problems.append("too dark: take it in better light, or scan in greyscale")
    if problems:
        return Reading(code, tuple(problems), drawing=_drawn(ink, layout, None) if draw else None)
    count = count_boxes(ink, layout, code.board)
    if None in (*count.owners, *count.totals):
        astray = "hidden" in count.states.values() or count.owners.count(None) > 1
        if astray and _is_marker(ink, layout):
            count.problems[:] = [_MARKER]
        elif _is_streaked(count, layout, warp, streaks):
            count.problems.insert(0, _STREAKED)
        count.problems.extend(_lighting(grey))
    drawing = _drawn(ink, layout, count) if draw else None
    return Reading(code, tuple(count.problems), count.owners, count.totals, drawing)


def _is_whole_enough(page: Found) -> bool:
    """Returns whether each side has the two targets that fix a page. A thumb may cover one."""
    return all(sum(n // 3 == side for n in page.targets) >= 2 for side in (0, 1))


def _cannot_see(grey: Grey, layout: ScanLayout, warp: Warp) -> list[str]:
    marks = np.array([*layout.dots, *(each for track in layout.tracks for each in track.units)])
    seen = warp(marks)
    if (seen < 0).any() or (seen >= grey.shape[::-1]).any():
        return [_PART]
    steps = [np.linalg.norm(warp(marks + step) - seen, axis=-1) for step in np.eye(2)]
    if np.median(np.minimum(*steps)) < _COARSEST:
        return ["the sheet is too small in the picture: take it again from closer"]
    return []


def _lost_dots(code: SheetCode, layout: ScanLayout, lost: list[int]) -> str:
    if len(lost) > 3:
        return "several dots cannot be found: take it again, flat, with nothing on it"
    places = [
        f"dot {Dot(*divmod(n, code.board.columns + 1))}" if n < len(layout.dots) else "the totals"
        for n in lost
    ]
    return f"something covers the sheet near {' and '.join(dict.fromkeys(places))}"


def _is_marker(ink: Floats, layout: ScanLayout) -> bool:
    """Returns whether either child's lines across the board are too thick and dark."""
    dots = np.array(layout.dots)
    middles = ((dots[1:] + dots[:-1]) / 2)[dots[1:, 1] == dots[:-1, 1]]
    down = np.arange(-4 * PER_MM, 4 * PER_MM)[:, None] * np.array([0, 1])
    widths = (sample(ink, middles[:, None] * PER_MM + down) > 0.5).sum(axis=1) / PER_MM
    return bool(np.quantile(widths, 0.75) > _THICKEST)


def _is_streaked(count: Count, layout: ScanLayout, warp: Warp, streaks: list[Floats]) -> bool:
    """Returns whether a streak ran through a bubble that is in doubt."""
    unowned = [box for box, owner in zip(layout.boxes, count.owners, strict=True) if not owner]
    for point, state in count.states.items():
        if state not in ("coloured", "empty") or any(point in box for box in unowned):
            centre, edge = warp(np.array([point, (point[0] + BUBBLE / 2, point[1])]))
            radius = np.hypot(*(edge - centre))
            if any((abs(streaks[axis] - centre[axis]) < 1.2 * radius).any() for axis in (0, 1)):
                return True
    return False


def _another_sheet(spare: Sequence[Target], pages: Sequence[Found]) -> bool:
    """Returns whether the spare targets suggest another sheet, and not bubbles or chance."""
    outside = [target for target in spare if not any(_is_on(target, page) for page in pages)]
    scales = [target.scale for page in pages for target in page.targets.values()]
    like = [each for each in outside if not scales or 0.6 < each.scale / np.median(scales) < 1.7]
    return any(
        60 < np.hypot(*(one.centre - other.centre)) / one.scale < 330
        and 0.7 < one.scale / other.scale < 1.4
        for one in like
        for other in like
    ) and len(like) >= (2 if pages else 3)


def _is_on(target: Target, page: Found) -> bool:
    if not page.code.paper or not _is_whole_enough(page):
        return True  # It is in doubt already, and these may be its own.
    layout = scan_layout(page.code.paper, page.code.board)
    seen = np.array([[*each.centre, 1] for each in page.targets.values()])
    fit = np.linalg.lstsq(seen, np.array([layout.targets[n] for n in page.targets]), rcond=None)[0]
    place = np.r_[target.centre, 1] @ fit
    return bool((place > 0).all() and (place < layout.page).all())


def _lighting(grey: Grey) -> list[str]:
    """Returns advice if the picture is dark, or is in black and white, which drops pencil."""
    pixels = grey[::4, ::4]
    if ((pixels > 205) & (pixels < 250)).mean() < 0.04 and (pixels >= 254).mean() > 0.6:
        return ["if this was scanned in black and white, scan it in greyscale"]
    if np.quantile(pixels, 0.9) < 2 * _DARKEST:
        return ["too dark: take it in better light, or scan in greyscale"]
    return []


def _drawn(ink: Floats, layout: ScanLayout, count: Count | None) -> Drawing:
    """Draws the page in black alone, with coloured bubbles in squares and doubts in dashes."""
    page = np.clip(1.08 - 1.3 * ink, 0.25, 1)  # The pencil is made plainer, and the print paler.
    for point, state in count.states.items() if count else ():
        if state == "coloured":
            _frame(page, point, BUBBLE / 2 + 0.7, 0.4, dashed=False)
        elif state != "empty":
            _frame(page, point, BUBBLE / 2 + 0.7, 0.7, dashed=True)
    for (one, other), owner in zip(layout.boxes, count.owners if count else (), strict=False):
        if not owner:
            middle = (one[0] + other[0]) / 2, one[1] - 1.5
            _frame(page, middle, layout.spacing / 2 - 1, 1.0, dashed=True)
    return _as_drawing(page)


def _as_drawing(page: Floats) -> Drawing:
    """Packs a page whose shades run from 0 for black to 1 for white."""
    shades = np.round(page * (_SHADES - 1)).astype(np.uint8) * np.uint8(255 // (_SHADES - 1))
    return Drawing(page.shape[1], page.shape[0], zlib.compress(shades.tobytes(), 3))


def _frame(page: Floats, centre: Point, reach: float, weight: float, *, dashed: bool) -> None:
    offsets = square(reach, 1 / PER_MM)
    line = abs(offsets).max(axis=-1) > reach - weight
    if dashed:
        line &= abs(offsets).min(axis=-1) % 2.5 < 1.5
    left, top = (round(each * PER_MM) - len(line) // 2 for each in centre)
    page[top : top + len(line), left : left + len(line)][line] = 0
