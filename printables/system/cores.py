"""Spreads work over this computer's cores."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_MOST = 61  # Windows allows no more.
_AHEAD = 4  # Tasks in hand for each process.


def cores() -> int:
    own = getattr(os, "sched_getaffinity", None)
    return min(len(own(0)) if own else os.cpu_count() or 1, _MOST)


def spread(work: Callable[[T], R], tasks: Sequence[T]) -> Iterator[R | None]:
    """Yield the tasks' results in order, or None for one that ends its process, as a crash does."""
    if len(tasks) < 2 or cores() < 2:
        yield from map(work, tasks)
        return
    done = 0
    while done < len(tasks):
        try:
            for result in _in_processes(work, tasks[done:], min(cores(), len(tasks) - done)):
                done += 1
                yield result
        except BrokenProcessPool:  # Any task in hand may be the cause, so the next goes alone.
            try:
                yield from _in_processes(work, [tasks[done]], 1)
            except BrokenProcessPool:
                yield None
            done += 1


def _in_processes(work: Callable[[T], R], tasks: Sequence[T], size: int) -> Iterator[R]:
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _start_worker)
    waiting: deque[Future[R]] = deque()
    try:
        for task in tasks:
            with _ctrl_c_held():
                waiting.append(pool.submit(work, task))
            if len(waiting) >= _AHEAD * size:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BaseException:
        for process in set(multiprocessing.active_children()) - others:
            process.terminate()
        raise
    finally:
        pool.shutdown()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Hold back Ctrl-C. A new process inherits this, so it shows no traceback while it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
