"""``python -m tests.benchmarks.expert [GAMES]``: Expert against Hard, in seeded games in Node."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

from tests.web.node import node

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
      : $computer.chooseLine(position, "hard", random);
    if (ours) times.push((cpu() - start) / 1000);
    position = $rules.replay(board, [...position.moves, line]);
  }
  return { seat, won: position.score[seat] > position.score[1 - seat], times };
});"""


def match(side, seeds):
    cores = os.cpu_count()
    shares = [seeds[len(seeds) * n // cores : len(seeds) * (n + 1) // cores] for n in range(cores)]
    with ThreadPoolExecutor(cores) as pool:
        given = ({"side": side, "seeds": list(share)} for share in shares)
        games = [
            game
            for part in pool.map(lambda each: node("computer", MATCH, each), given)
            for game in part
        ]
    won = [[game["won"] for game in games if game["seat"] == seat] for seat in (0, 1)]
    times = [time for game in games for time in game["times"]]
    print(
        f"{side}x{side} against Hard: won {sum(map(sum, won))} of {len(games)}; "
        f"{sum(won[0])} of {len(won[0])} going first, {sum(won[1])} of {len(won[1])} going second; "
        f"CPU a move: mean {sum(times) / len(times):.2f} s, worst {max(times):.2f} s",
        flush=True,
    )


def main(games=40):
    match(3, range(1, 41, 2))
    match(5, range(games))
    match(10, range(6))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
