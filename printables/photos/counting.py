"""Counts a sheet's boxes, and says what is wrong. The totals never settle a doubtful box."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from printables.game import PLAYERS, Board, Dot, Player
from printables.paper.model.scan_layout import Point, ScanLayout, Track
from printables.photos.bubbles import Ink, State, is_circled, measure, state_of, usual_ink
from printables.photos.pixels import Floats

_NAMED = 4  # Boxes with one fault, beyond which they are only counted.
_FAULTS = {
    "circled": ("is circled", "are circled"),
    "hidden": ("is hidden, or in glare", "are hidden, or in glare"),
    "both": ("has both bubbles coloured", "have both bubbles coloured"),
    "crossed": ("seems to be crossed out", "seem to be crossed out"),
    "neither": ("has no bubble coloured", "have no bubble coloured"),
    "unclear": ("has a faint or rubbed-out mark", "have faint or rubbed-out marks"),
}


class Count(NamedTuple):
    owners: tuple[Player | None, ...]
    totals: tuple[int | None, int | None]
    problems: list[str]
    states: dict[Point, State]


def count_boxes(ink: Floats, layout: ScanLayout, board: Board) -> Count:
    """Returns who owns each box, the totals as coloured, and what is wrong with them."""
    states, circled = _states(ink, layout)
    owners: list[Player | None] = []
    faulty: dict[str, list[str]] = {fault: [] for fault in _FAULTS}
    for box, bubbles in enumerate(layout.boxes):
        pair = [states[bubble] for bubble in bubbles]
        if fault := _fault(pair):
            fault = "circled" if circled.intersection(bubbles) else fault
            faulty[fault].append(str(Dot(*divmod(box, board.columns))))
        owners.append(None if fault else PLAYERS[pair.index("coloured")])
    first, second = (_total(track, states, circled) for track in layout.tracks)
    problems = list(_box_problems(faulty))
    if not circled and all(state == "empty" for state in states.values()):
        problems = ["nothing is coloured"]
    else:
        problems += (
            f"the {p} player's total {t}"
            for p, t in zip(PLAYERS, (first, second), strict=True)
            if isinstance(t, str)
        )
    if faulty["circled"] or "is circled" in (first, second):
        problems.append("fill the bubbles in, as a circle round one does not count")
    counted = owners.count("first"), owners.count("second")
    if not problems and counted != (first, second):
        problems.append(
            f"the boxes make {counted[0]}–{counted[1]}, but {first}–{second} was coloured"
        )
    totals = (
        first if isinstance(first, int) else None,
        second if isinstance(second, int) else None,
    )
    return Count(tuple(owners), totals, problems, states)


def _states(ink: Floats, layout: ScanLayout) -> tuple[dict[Point, State], set[Point]]:
    """Returns each bubble's state, and those that are circled, which only explains a doubt."""
    by_player = [
        [*(box[seat] for box in layout.boxes), *track.tens, *track.units]
        for seat, track in enumerate(layout.tracks)
    ]
    points = [*by_player[0], *by_player[1]]
    inks: dict[Point, Ink] = dict(zip(points, measure(ink, np.array(points)), strict=True))
    ring = float(np.median([each.ring for each in inks.values()]))
    states: dict[Point, State] = {}
    for seat, (own, track) in enumerate(zip(by_player, layout.tracks, strict=True)):
        won = [inks[box[seat]] for box in layout.boxes if inks[box[seat]] > inks[box[1 - seat]]]
        usual = usual_ink([*won, max(inks[each] for each in track.units)])
        states |= {point: state_of(inks[point], usual, ring) for point in own}
    return states, {point for point in points if is_circled(inks[point])}


def _fault(states: Sequence[State]) -> str | None:
    """Returns what keeps a row of bubbles from having exactly one that is coloured."""
    if "hidden" in states:
        return "hidden"
    if states.count("coloured") > 1:
        return "both"
    for fault in ("crossed", "unclear"):
        if fault in states:
            return fault
    return None if "coloured" in states else "neither"


def _total(track: Track, states: dict[Point, State], circled: set[Point]) -> int | str:
    """Returns the number that a player coloured, or what is wrong with it."""
    tens, units = ([states[each] for each in row] for row in track)
    faults = {_fault(units), None if _fault(tens) == "neither" else _fault(tens)}
    if any(faults) and circled.intersection([*track.tens, *track.units]):
        return "is circled"
    for fault, words in (
        ("hidden", "is hidden, or in glare"),
        ("both", "has two bubbles coloured in one row"),
        ("crossed", "seems to be crossed out"),
        ("unclear", "has a faint or rubbed-out mark"),
        (
            "neither",
            "has no bubble from 0 to 9 coloured" if "coloured" in tens else "is not coloured",
        ),
    ):
        if fault in faults:
            return words
    return units.index("coloured") + (10 * tens.index("coloured") + 10 if "coloured" in tens else 0)


def _box_problems(faulty: dict[str, list[str]]) -> Iterator[str]:
    for fault, boxes in faulty.items():
        one, many = _FAULTS[fault]
        if len(boxes) == 1:
            yield f"box {boxes[0]} {one}"
        elif len(boxes) > _NAMED:
            yield f"{len(boxes)} boxes {many}"
        elif boxes:
            yield f"boxes {', '.join(boxes[:-1])} and {boxes[-1]} {many}"
