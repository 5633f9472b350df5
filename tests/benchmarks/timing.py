"""Times whole processes, taking turns so that a busy moment hits every contender alike."""

import os
import subprocess
import sys
import time
from statistics import median
from typing import NamedTuple

PRINTABLES = [sys.executable, "-m", "printables"]


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float

    def __str__(self):
        return f"{self.wall:6.2f} s wall {self.cpu:6.2f} s CPU {self.megabytes:5.0f} MB"


def measure(command, output=subprocess.DEVNULL, code=0):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package is compiled.
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != code:
        raise SystemExit(f"{command} exited with {process.returncode}")
    return Cost(
        time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
    )


def compare(commands, runs=5, before_each_round=tuple):
    """Print and return each command's median cost."""
    rounds = []
    for _ in range(runs):
        before_each_round()
        rounds.append({name: measure(command) for name, command in commands.items()})
    costs = {
        name: Cost(*map(median, zip(*(each[name] for each in rounds), strict=True)))
        for name in commands
    }
    for name, cost in costs.items():
        print(f"{name:<34}{cost}")
    return costs
