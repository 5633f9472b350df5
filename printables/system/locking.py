"""Lets one run at a time write. The system holds the lock, so it ends with its process."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from printables.errors import OutputError

PATIENCE = 30.0  # Seconds. A run holds the lock only while it writes.

Attempt = Callable[[], bool]  # Takes a lock, unless another process has it.


@contextmanager
def locked(paths: Iterable[Path]) -> Iterator[None]:
    folders = {Path(os.path.realpath(path)).parent for path in paths}
    with ExitStack() as held:
        deadline = time.monotonic() + PATIENCE
        for attempt in _locks(folders, held) if folders else ():
            while not attempt():
                if time.monotonic() > deadline:
                    raise OutputError(
                        f"Another run is still writing in {min(folders)}. Nothing was written. "
                        "Let it finish, or stop it, and try again."
                    )
                time.sleep(0.01)
        yield


if sys.platform == "win32":

    def _locks(folders: set[Path], held: ExitStack) -> list[Attempt]:
        """Windows cannot lock a folder, so one named mutex stands for them all."""
        import ctypes
        from ctypes.wintypes import HANDLE

        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateMutexW.restype = HANDLE
        mutex = HANDLE(kernel.CreateMutexW(None, False, "printables-writing"))
        if not mutex:
            return []
        held.callback(kernel.CloseHandle, mutex)

        def attempt() -> bool:
            if kernel.WaitForSingleObject(mutex, 0) == 0x102:  # WAIT_TIMEOUT
                return False
            held.callback(kernel.ReleaseMutex, mutex)
            return True

        return [attempt]

else:
    import fcntl

    def _locks(folders: set[Path], held: ExitStack) -> list[Attempt]:
        """Each folder once, and in an order that all runs share, so that none deadlocks."""
        handles = {}
        for folder in folders:
            with suppress(OSError):  # If it is missing, writing will say so.
                handle = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
                held.callback(os.close, handle)
                found = os.fstat(handle)
                handles[found.st_dev, found.st_ino] = handle
        return [partial(_attempt, handles[key]) for key in sorted(handles)]

    def _attempt(handle: int) -> bool:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except OSError:
            pass  # Some network drives have no locks. The check for changes still applies.
        return True
