"""Two children play on a printed page, which is known only by its ``map``."""

from typing import NamedTuple

import cv2
import numpy as np

from tests.photos.pens import Child, turned

MISTAKES = (
    "forgotten box",
    "both bubbles",
    "rubbed out",
    "rubbed out and marked again",
    "crossed out",
    "miscount",
    "forgotten total",
    "swapped totals",
    "unfinished",
    "stray line",
    "initial",
    "thumb",
)
_IN_A_BOX = (*MISTAKES[:5], "initial")


class Page(NamedTuple):
    grey: np.ndarray
    scale: float  # Pixels to the millimetre.


class Marked(NamedTuple):
    page: Page
    truth: tuple[int, int]  # Of an unfinished game, the score so far.
    owners: list[int | None]  # By box: 0 is the first player.
    habits: str


def play(rng, rows, columns, unfinished=False):
    """A random game in which boxes are taken when offered: its (player, line)s, and the owners."""
    sides = []
    for box in range(rows * columns):
        a = box + box // columns
        b, c, d = a + 1, a + columns + 1, a + columns + 2
        sides.append({(a, b), (a, c), (b, d), (c, d)})
    free = sorted(set().union(*sides))
    free = [free[n] for n in rng.permutation(len(free))]
    left = rng.integers(1, 5) if unfinished else 0
    owners, moves, player = [None] * len(sides), [], 0
    while len(free) > left:
        line = next((min(each) for each in sides if len(each) == 1), free[0])
        free.remove(line)
        moves.append((player, line))
        won = [box for box, each in enumerate(sides) if each == {line}]
        for each in sides:
            each.discard(line)
        for box in won:
            owners[box] = player
        player = player if won else 1 - player
    return moves, owners


def mark_page(page, game, rng, mistakes=(), score=None, pen=None, habit=None):
    """``game`` is from ``batch --scannable --json``. A given ``score`` is dealt out at random."""
    if unknown := set(mistakes) - set(MISTAKES):
        raise ValueError(f"{unknown} is not among {MISTAKES}")
    places, (rows, columns) = game["map"], game["size"]
    dots, boxes, radius = np.array(places["dots"]), np.array(places["boxes"]), places["bubble"] / 2
    children = [Child(rng, page.grey.shape, page.scale, pen, habit) for _ in range(2)]
    moves, owners = play(rng, rows, columns, "unfinished" in mistakes)
    if score is not None:
        if sum(score) != len(owners) or "unfinished" in mistakes:
            raise ValueError(f"{score} is not the end of this game")
        owners = rng.permutation([0] * score[0] + [1] * score[1]).tolist()
    truth = owners.count(0), owners.count(1)
    for player, (start, end) in moves:
        children[player].line(dots[start], dots[end])

    won = [box for box, owner in enumerate(owners) if owner is not None]
    slips = [each for each in mistakes if each in _IN_A_BOX]
    slip_in = dict(zip(rng.permutation(won).tolist(), slips, strict=False))
    for box in won:
        owner = owners[box]
        _mark_box(rng, children[owner], boxes[box], owner, radius, slip_in.get(box))
    coloured = _totals(rng, places["totals"], truth, mistakes)
    for child, bubbles in zip(children, coloured, strict=True):
        for bubble in bubbles:
            child.mark(np.array(bubble), radius)
    if "stray line" in mistakes:
        through = rng.normal(rng.choice(boxes.reshape(-1, 2)), 0.7)
        reach = turned((rng.uniform(12, 45), 0), rng.uniform(0, np.pi))
        children[rng.integers(2)].line(through - reach, through + reach)

    light = cv2.exp(-(children[0].density() + children[1].density()))
    marked = Page(cv2.multiply(page.grey, light, dtype=cv2.CV_8U), page.scale)
    if "thumb" in mistakes:
        _thumb(rng, marked, dots, boxes)
    habits = " + ".join(f"{child.pen}, {child.habit}" for child in children)
    return Marked(marked, truth, owners, habits)


def _mark_box(rng, child, bubbles, owner, radius, slip):
    right, wrong = bubbles[owner], bubbles[1 - owner]
    if slip == "both bubbles":
        child.mark(wrong, radius)
    elif slip in ("rubbed out", "rubbed out and marked again"):
        child.rub_out(wrong, radius)
    elif slip == "crossed out":
        child.cross_out(wrong, radius)
    elif slip == "initial":
        child.initial(rng.normal(bubbles.mean(0), 2), rng.uniform(3, 6))
    # An initial may stand in for the mark, and whoever crosses out may forget to mark again.
    chance = {"forgotten box": 0, "rubbed out": 0, "initial": 0.5, "crossed out": 0.8}.get(slip, 1)
    if rng.random() < chance:
        child.mark(right, radius)


def _totals(rng, tracks, truth, mistakes):
    """The bubbles that each child colours."""
    totals, most, who = list(truth), len(tracks[0]) - 1, rng.integers(2)
    if "miscount" in mistakes:
        out = rng.choice([n for n in (-2, -1, -1, 1, 1, 2) if 0 <= totals[who] + n <= most])
        totals[who] += out
        if rng.random() < 0.5:  # The other child subtracts, so that the sum looks right.
            totals[1 - who] = most - totals[who]
    if "swapped totals" in mistakes:
        totals.reverse()
    bubbles = [track[total] for track, total in zip(tracks, totals, strict=True)]
    if "forgotten total" in mistakes:
        bubbles[who] = bubbles[who][1:] if rng.random() < 0.3 else []
    return bubbles


def _thumb(rng, page, dots, boxes):
    """It comes in from the nearer side, with its tip over a bubble, a dot or a corner."""
    size = np.array(page.grey.shape[::-1]) / page.scale
    corner = abs(size * rng.integers(2, size=2) - rng.uniform(12, 22, 2))
    tip = (rng.choice(boxes.reshape(-1, 2)), rng.choice(dots), corner)[rng.integers(3)]
    outward = turned((1 if tip[0] > size[0] / 2 else -1, 0), rng.normal(0, 0.4))
    tip, width, skin = rng.normal(tip, 2.5), rng.uniform(16, 22), rng.uniform(55, 190)

    def draw(onto, start, length, width, tone):
        ends = (np.array([start, start + outward * length]) * page.scale).astype(int).tolist()
        cv2.line(onto, *ends, tone, round(width * page.scale), cv2.LINE_AA)

    shadow = np.full_like(page.grey, 255)
    draw(shadow, rng.normal(tip, 2), 200, width + 2, 160)
    shadow = cv2.blur(shadow, (round(5 * page.scale),) * 2)
    page.grey[:] = cv2.multiply(page.grey, shadow, scale=1 / 255)
    for part in np.linspace(1, 0.3, 6):
        draw(page.grey, tip, 200, width * part, skin * (1.15 - 0.4 * part**3))
    draw(page.grey, tip - outward, 5, width * 0.55, skin * 1.25)
