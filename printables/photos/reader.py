"""From a picture to a reading of each sheet in it."""

from collections.abc import Sequence

import numpy as np

from printables.game import Dot
from printables.paper.model.scan_layout import ScanLayout, scan_layout
from printables.paper.model.sheet_code import VERSION, SheetCode
from printables.photos.counting import count_boxes
from printables.photos.flatten import Warp, flattened, follow, paper_behind
from printables.photos.overlay import as_drawing, drawn
from printables.photos.pages import Found, find_pages, unused
from printables.photos.pixels import Grey, shrunk
from printables.photos.reading import Reading
from printables.photos.targets import Target, find_targets

_LONGEST = 2_700  # Pixels. More would only be slower.
_SHORTEST = 64
_COARSEST = 1.8  # Pixels to the millimetre, below which a tick could be missed.
_DARKEST = 45  # Of bare paper, out of 255.
_PART = "only part of the sheet can be seen: take it again, with all six round marks in the picture"


def read_picture(grey: Grey, *, draw: bool = False) -> list[Reading]:
    """Empty if nothing in it is ours. It is quickest at about 2,000 pixels on the longer side."""
    if max(grey.shape) > _LONGEST:
        grey = shrunk(grey, -(-max(grey.shape) // _LONGEST))
    if min(grey.shape) < _SHORTEST:
        return []
    grey = np.ascontiguousarray(grey)
    targets = find_targets(grey)
    pages = find_pages(grey, targets)
    readings = [_read_page(grey, page, draw) for page in pages]
    if _another_sheet(unused(targets, pages), pages):
        which = "another sheet in this picture" if pages else "this sheet"
        problem = f"the code of {which} cannot be read: take it again by itself, flat and sharp"
        readings.append(Reading(None, (problem, *_lighting(grey))))
    for n, reading in enumerate(readings):
        if draw and not reading.drawing:
            readings[n] = reading._replace(drawing=as_drawing(shrunk(grey, 2) / 255))
    return readings


def _read_page(grey: Grey, page: Found, draw: bool) -> Reading:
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
    problems = _cannot_see(grey, code, layout, warp, lost)
    if np.median(paper[::16, ::16]) < _DARKEST:
        problems.append("too dark: take it in better light, or scan in greyscale")
    if problems:
        return Reading(code, tuple(problems), drawing=drawn(ink, layout, None) if draw else None)
    count = count_boxes(ink, layout, code.board)
    if None in (*count.owners, *count.totals):
        count.problems.extend(_lighting(grey))
    drawing = drawn(ink, layout, count) if draw else None
    return Reading(code, tuple(count.problems), count.owners, count.totals, drawing)


def _is_whole_enough(page: Found) -> bool:
    """Two targets on each side fix a page. A thumb may cover the others."""
    return all(sum(n // 3 == side for n in page.targets) >= 2 for side in (0, 1))


def _cannot_see(
    grey: Grey, code: SheetCode, layout: ScanLayout, warp: Warp, lost: list[int]
) -> list[str]:
    marks = np.array([*layout.dots, *(each for track in layout.tracks for each in track.units)])
    seen = warp(marks)
    if (seen < 0).any() or (seen >= grey.shape[::-1]).any():
        return [_PART]
    steps = [np.linalg.norm(warp(marks + step) - seen, axis=-1) for step in np.eye(2)]
    if np.median(np.minimum(*steps)) < _COARSEST:
        return ["the sheet is too small in the picture: take it again from closer"]
    if not lost:
        return []
    if len(lost) > 3:
        return ["several dots cannot be found: take it again, flat, with nothing on it"]
    places = [
        f"dot {Dot(*divmod(n, code.board.columns + 1))}" if n < len(layout.dots) else "the totals"
        for n in lost
    ]
    return [f"something covers the sheet near {' and '.join(dict.fromkeys(places))}"]


def _another_sheet(spare: Sequence[Target], pages: Sequence[Found]) -> bool:
    """Whether targets are left over that are neither on a page, like bubbles, nor a mere chance."""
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
    """A copier in its black-and-white mode drops pencil, or blackens the page."""
    pixels = grey[::4, ::4]
    if ((pixels > 205) & (pixels < 250)).mean() < 0.04 and (pixels >= 254).mean() > 0.6:
        return ["if this was scanned in black and white, scan it in greyscale"]
    if np.quantile(pixels, 0.9) < 2 * _DARKEST:
        return ["too dark: take it in better light, or scan in greyscale"]
    return []
