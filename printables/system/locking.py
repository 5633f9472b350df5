"""Lets one run at a time write. The system holds the lock, so it ends with its process."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from printables.errors import OutputError

PATIENCE = 30.0  # Seconds. A run holds the lock only while it writes.


@contextmanager
def locked() -> Iterator[None]:
    """Holds the one lock that stands for all files, however their paths are spelt or linked."""
    from tempfile import gettempdir

    from filelock import FileLock, Timeout

    with ExitStack() as held:
        try:
            # The file outlasts the run, so it is not beside the user's own. Users may share it.
            lock = FileLock(Path(gettempdir(), "printables.lock"), mode=0o666)
            held.enter_context(lock.acquire(PATIENCE, poll_interval=0.01))
        except Timeout:
            raise OutputError(
                "Another run of printables is still writing. Nothing was written. "
                "Let it finish, or stop it, and try again."
            ) from None
        except OSError as error:
            raise OutputError(
                f"Cannot make a lock in the temporary folder: {error}. Nothing was written. "
                "Set TMPDIR to a folder that you can write to."
            ) from None
        yield
