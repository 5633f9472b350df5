"""``python -m tests.benchmarks.practice``: large sums, all different, beside times tables."""

from tests.benchmarks.timing import PRINTABLES, compare

if __name__ == "__main__":
    boards = [*PRINTABLES, "practice", "--copies", 1_500, "-o", "-"]
    costs = compare({"tables": [*boards, "--times", "2-12"], "sums": [*boards, "--add", 1000]}, 3)
    print(f"ratio {costs['sums'].cpu / costs['tables'].cpu:.2f}")
