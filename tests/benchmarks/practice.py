"""``python -m tests.benchmarks.practice``: large sums, all different, beside times tables."""

from tests.benchmarks.timing import PRINTABLES, compare

if __name__ == "__main__":
    for copies in 1, 15, 1500:
        boards = [*PRINTABLES, "practice", "--copies", copies, "-o", "-"]
        costs = compare({"tables": [*boards, "--times", "2-12"], "sums": [*boards, "--add", 1000]})
        print(f"{copies} copies: ratio {costs['sums'].cpu / costs['tables'].cpu:.2f}")
