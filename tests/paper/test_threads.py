import sys
from concurrent.futures import ThreadPoolExecutor

from reportlab import rl_config

from printables import render_sheet

NAMES = ["Ann", "Łucja Żak", "Олена", "ليلى نصار", "Νίκος", "अनया"]


def sheet(name):
    return render_sheet(sizes=[3], players=[name])


def test_threads_make_the_same_bytes_and_leave_reportlab_alone(monkeypatch):
    monkeypatch.setattr(rl_config, "useA85", 1)
    alone = list(map(sheet, NAMES))
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as pool:
            assert list(pool.map(sheet, NAMES * 4)) == alone * 4
    finally:
        sys.setswitchinterval(usual)
    assert rl_config.useA85 == 1
