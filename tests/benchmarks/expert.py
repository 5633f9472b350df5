"""``python -m tests.benchmarks.expert``: the browser game's Expert, in seeded games run by Node."""

from tests.web.node import node

AGAINST_HARD = """
return Array.from({ length: given.games }, (_, seed) => {
  const levels = seed % 2 ? ["hard", "expert"] : ["expert", "hard"];
  const { score, slowest } = playOut($rules.boardOf(given.side, given.side), levels, seeded(seed));
  return { won: score[seed % 2] > score[1 - (seed % 2)], slowest };
});"""
AS_SECOND = """
return $computer.LEVELS.flatMap((level) => Array.from({ length: 24 }, (_, opening) => {
  const board = $rules.boardOf(3, 3);
  const { score, slowest } = playOut(board, [level, "expert"], seeded(opening), [opening]);
  return { won: score[1] > score[0], slowest };
}));"""


def report(name, games):
    slowest = sorted(game["slowest"] / 1000 for game in games)
    print(
        f"{name}: won {sum(game['won'] for game in games)} of {len(games)}; a game's slowest move: "
        f"median {slowest[len(games) // 2]:.2f} s, worst {slowest[-1]:.2f} s",
        flush=True,
    )


if __name__ == "__main__":
    report("3x3 as second, every opening and level", node("computer", AS_SECOND))
    report("10x10 against Hard", node("computer", AGAINST_HARD, {"side": 10, "games": 20}))
    report("5x5 against Hard", node("computer", AGAINST_HARD, {"side": 5, "games": 200}))
