"""Makes a request to stop wait until the disk has been tidied."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # No system has all four.


@contextmanager
def stops_deferred() -> Iterator[Callable[[], None]]:
    """Gives a function to call wherever it is safe to stop. The signal acts after the block."""
    caught: list[int] = []

    def stop_if_asked() -> None:
        if caught:
            raise KeyboardInterrupt

    usual = {}
    try:
        if threading.current_thread() is threading.main_thread():
            for number in (getattr(signal, name) for name in _STOPS if hasattr(signal, name)):
                if (handler := signal.getsignal(number)) not in (signal.SIG_IGN, None):
                    usual[number] = handler
                    signal.signal(number, lambda number, _: caught.append(number))
        yield stop_if_asked
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])
