"""``python -m tests.benchmarks.gaps``: the slowest search for lost or unread moves on 6x6."""

import random
import time

from printables import verify
from printables.records.gaps import MOST_FORGOTTEN, MOST_UNREAD
from tests.support import random_game


def slowest(unread, forgotten):
    times = []
    for seed in range(10):
        moves = random_game(6, 6, seed)
        chosen = random.Random(seed).sample(range(len(moves)), unread + forgotten)
        kept = ("?" if n in chosen else m for n, m in enumerate(moves) if n not in chosen[unread:])
        text = f"Size: 6x6\n{' '.join(kept)}"
        start = time.process_time()
        verify(text)
        times.append(time.process_time() - start)
    return max(times)


if __name__ == "__main__":
    for forgotten in range(MOST_FORGOTTEN + 1):
        for unread in range(not forgotten, MOST_UNREAD + 1):
            print(f"{unread} unread, {forgotten} forgotten: {slowest(unread, forgotten):.2f} s")
