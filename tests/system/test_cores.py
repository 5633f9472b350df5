import multiprocessing
import os

from printables.system import cores


def halved(number):
    return os._exit(1) if number % 2 else number // 2


def test_a_task_that_ends_its_process_costs_only_itself(monkeypatch):
    monkeypatch.setattr(cores, "cores", lambda: 2)
    assert list(cores.spread(halved, [3, 4, 6, 8])) == [None, 2, 3, 4]
    assert not multiprocessing.active_children()
