"""``python -m tests.benchmarks.photos [N] [FIRST_SEED]``: how simulated sheets are read.

A seed settles everything: ``picture(seed)`` gives the same picture again. A further sheet for
every tenth seed has each oddity: a mirror image, streaks, a thick marker or circled bubbles.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Or idle threads count as the reader's CPU.

import statistics
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from typing import NamedTuple

import numpy as np

from printables.game import Board
from printables.paper.model.sheet_code import game_digest
from printables.photos.reader import read_picture
from tests.photos.simulator import (
    ODDITIES,
    STRANGERS,
    not_ours,
    simulate,
    simulate_odd,
    simulate_two,
)

READ, FLAGGED, WRONG = "read", "flagged", "SILENTLY WRONG"
CAMERAS = {"phone": 0.45, "scan": 0.2, "bad": 0.25, "bilevel": 0.07, "two sheets": 0.03}
STRANGER_EVERY, ODD_EVERY, SHOWN = 50, 10, 8


class Trial(NamedTuple):
    seed: int
    camera: str
    verdict: str
    mistakes: list[str]
    habits: str
    detail: str


def picture(seed):
    """The kind of camera, and a shot for each sheet in the picture."""
    rng = np.random.default_rng([seed, 3])
    camera = str(rng.choice(list(CAMERAS), p=list(CAMERAS.values())))
    mistake = "any" if rng.random() < 0.4 else None
    if camera == "two sheets":
        return camera, simulate_two(seed, "phone", mistake, pixels=3000)
    return camera, [simulate(seed, camera, mistake)]


def digest(game):
    return game_digest(game["game"], Board(*game["size"]), game["first"], game["second"])


def judge(shot, readings, digests):
    """A sheet that is not found counts as flagged, as its game is listed as missing."""
    if any(each.code and each.code.game not in digests for each in readings):
        return WRONG, "taken for another game"
    own = [each for each in readings if each.code and each.code.game == digest(shot.game)]
    scores = {tuple(each.score) for each in own if each.score is not None}
    if scores - {shot.truth}:
        return WRONG, f"read as {scores}, but it is {shot.truth}"
    if scores:
        return READ, ""
    problems = [problem for each in own or readings for problem in each.problems]
    return FLAGGED, "; ".join(problems[:4]) or "NOT FOUND"


def trial(seed):
    camera, shots = picture(seed)
    start = time.process_time()
    readings = read_picture(shots[0].grey)
    cpu = time.process_time() - start
    trials = []
    for shot in shots:
        verdict, why = judge(shot, readings, [digest(each.game) for each in shots])
        detail = f"{Board(*shot.game['size'])}: {why}"
        trials.append(Trial(seed, camera, verdict, shot.mistakes, shot.habits, detail))
    return trials, cpu


def odd_trial(case):
    seed, oddity = case
    shot = simulate_odd(seed, oddity, "any" if seed % 3 == 2 else None)
    verdict, why = judge(shot, read_picture(shot.grey), [digest(shot.game)])
    return Trial(seed, oddity, verdict, shot.mistakes, shot.habits, why)


def stranger(seed):
    readings = read_picture(not_ours(seed, STRANGERS[seed % len(STRANGERS)]))
    return WRONG if any(each.code for each in readings) else FLAGGED if readings else "not ours"


def table(title, trials, keys):
    rows = defaultdict(Counter)
    for each in trials:
        for key in set(keys(each)):
            rows[key][each.verdict] += 1
    print(f"\n{title:<44}{READ:>6}{FLAGGED:>9}{WRONG:>16}")
    for key, row in sorted(rows.items()):
        share = row[READ] / row.total()
        print(f"  {key:<42}{row[READ]:6}{row[FLAGGED]:9}{row[WRONG]:16}{share:8.1%} read")


def listing(title, trials):
    print(f"\n{title}")
    for each in trials:
        print(f"  seed {each.seed}, {each.camera}, {each.habits}", *each.mistakes, sep="; ")
        print(f"    {each.detail}")


def main(count=3000, first=0):
    seeds = range(first, first + count)
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(trial, seeds, chunksize=4))
        odd = list(pool.map(odd_trial, product(seeds[::ODD_EVERY], ODDITIES)))
        strangers = dict(
            zip(some := seeds[::STRANGER_EVERY], pool.map(stranger, some), strict=True)
        )
    trials = [each for sheets, _ in results for each in sheets]
    tidy = [each for each in trials if not each.mistakes]
    fair = [each for each in tidy if each.camera in ("phone", "scan")]
    table("All", trials, lambda each: ["mistaken" if each.mistakes else "tidy"])
    table("Tidy, by camera", tidy, lambda each: [each.camera])
    mistaken = [each for each in trials if each.mistakes]
    table("Mistaken, by camera", mistaken, lambda each: [each.camera])
    table("By mistake", mistaken, lambda each: each.mistakes)
    table("Tidy phone and scan, by either child's habit", fair, lambda e: e.habits.split(" + "))
    table("Oddities", odd, lambda e: [f"{e.camera}, {'mistaken' if e.mistakes else 'tidy'}"])
    trials += odd
    tidy += [each for each in odd if not each.mistakes]
    for camera in (*CAMERAS, *ODDITIES):
        if flagged := [each for each in tidy if (each.camera, each.verdict) == (camera, FLAGGED)]:
            listing(f"The first tidy sheets that were flagged: {camera}", flagged[:SHOWN])
    wrong = [each for each in trials if each.verdict == WRONG]
    listing(f"{WRONG}: {len(wrong)} of {len(trials)}", wrong)
    taken = {seed: verdict for seed, verdict in strangers.items() if verdict != "not ours"}
    print(f"\nOf {len(strangers)} other pictures, {len(taken)} were taken for ours", taken or "")
    print(f"The reader's median CPU: {statistics.median(cpu for _, cpu in results):.2f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
