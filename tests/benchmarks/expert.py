"""``python -m tests.benchmarks.expert [GAMES] [FIRST_SEED]``: Expert, in seeded games run by Node.

Its opponent is the Expert of the first release, taken from this checkout's history. So it needs
Node.js and a full git clone, not a shallow one or a ZIP file.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

from printables.web import bundle
from tests.support import ROOT
from tests.web.node import node

RELEASE = "a7866b3"
MATCH = """
const cpu = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
return given.seeds.map((seed) => {
  const board = $rules.boardOf(given.side, given.side);
  const [random, seat] = [seeded(seed + 1), seed % 2];
  const times = [];
  let position = $rules.replay(board, []);
  while (!position.over) {
    const start = cpu();
    const ours = position.turn === seat;
    const line = ours
      ? $computer.chooseLine(position, "expert", random, cpu)
      : released.chooseLine(position, given.level, random);
    if (ours) times.push((cpu() - start) / 1000);
    position = $rules.replay(board, [...position.moves, line]);
  }
  return { seat, won: position.score[seat] > position.score[1 - seat], times };
});"""


def released():
    def source(name):
        command = ["git", "show", f"{RELEASE}:templates/{name}"]
        return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")

    with patch.object(bundle, "template", source):
        return f"const released = (() => {{ {bundle.bundle('computer')} return $computer; }})();"


def match(side, level, seeds):
    cores, script = os.cpu_count(), released() + MATCH
    shares = [seeds[len(seeds) * n // cores : len(seeds) * (n + 1) // cores] for n in range(cores)]
    with ThreadPoolExecutor(cores) as pool:
        given = ({"side": side, "level": level, "seeds": list(share)} for share in shares)
        games = [
            game
            for part in pool.map(lambda each: node("computer", script, each), given)
            for game in part
        ]
    won = [[game["won"] for game in games if game["seat"] == seat] for seat in (0, 1)]
    times = [time for game in games for time in game["times"]]
    print(
        f"{side}x{side} against the released {level}: won {sum(map(sum, won))} of {len(games)}; "
        f"{sum(won[0])} of {len(won[0])} going first, {sum(won[1])} of {len(won[1])} going second; "
        f"CPU a move: mean {sum(times) / len(times):.2f} s, worst {max(times):.2f} s",
        flush=True,
    )


def main(games=200, first=0):
    match(5, "expert", range(first, first + games))
    if games >= 200:
        match(3, "expert", range(1, 41, 2))
        match(10, "hard", range(6))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
