"""Writes all of a run's files or none, and only over what the run has seen.

One of a user's runs writes at a time. The system holds the lock, so it ends with its process. A
request to stop waits until the disk has been tidied, and a later run tidies after a kill.
"""

import errno
import os
import platform
import signal
import stat
import sys
import threading
import time
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path

from printables.errors import OutputError
from printables.notes import Advice, Message, Option
from printables.system import disk

_OUTPUT = Option("output")
_ELSEWHERE = Advice(" Or choose another place with ", _OUTPUT, ".")
_FIXES = {
    errno.ENOENT: Message("Its folder does not exist. Create the folder.", _ELSEWHERE),
    errno.ENOSPC: Message("The disk is full. Free some space.", _ELSEWHERE),
    errno.EISDIR: Message("It is a folder.", Advice(" Give ", _OUTPUT, " the name of a file.")),
}
_LOCKED = Message(
    "It is open in another program, or it or its folder is read-only. Close it.", _ELSEWHERE
)
_IN_USE = (5, 32)  # Windows' "access is denied" and "sharing violation".
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4)  # Seconds.
_DRAFTS = f".printables-{'[0-9a-f]' * 12}.tmp"
_ABANDONED = 24 * 60 * 60  # Seconds after which no run can still be writing a draft.


class Changed(OutputError):
    """A file is no longer as the job saw it, so nothing was written."""


def existing(path: Path) -> bytes | None:
    """The bytes that an output would replace, and never a state that is about to be undone."""
    with locked():
        return _stored(path)


def write_files(contents: Mapping[Path, bytes], seen: Mapping[Path, bytes | None] = {}) -> None:
    """Write all the files or none. Raises Changed if ``seen``, from ``existing``, is stale."""
    devices = {path: data for path, data in contents.items() if _is_device(path)}
    drafts = [_Draft(path) for path in contents if path not in devices]
    with locked() if drafts or seen else nullcontext(), stops_deferred() as stop_if_asked:
        for folder in {draft.target.parent for draft in drafts}:
            _clear_abandoned(folder)
        # New files go first, so that a file is set aside before its place is taken.
        drafts.sort(key=lambda draft: os.path.exists(draft.target))  # noqa: PTH110 (never raises)
        try:
            for draft in drafts:
                with _explained(draft.path):
                    draft.write(contents[draft.path], undoable=draft is not drafts[-1])
            for path, data in seen.items():
                if _stored(path) != data:
                    raise Changed(
                        f"Another program keeps changing {path}. Nothing was written. "
                        "Let it finish, and try again."
                    )
            _move_in(drafts, stop_if_asked)
        finally:
            for draft in drafts:
                draft.tidy()
    for path, data in devices.items():  # Outside the lock, as a pipe may wait for its reader.
        with _explained(path):
            path.write_bytes(data)


class _Draft:
    """A file written in full beside its place, with the means to put the old one back."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.target = Path(os.path.realpath(path))
        self.new = self.target.parent / f"{_draft_prefix()}{os.urandom(3).hex()}.tmp"
        self.old: bytes | None = None  # Not on disk, where a kill would leave it hidden.

    def write(self, data: bytes, undoable: bool) -> None:
        if replaces := self.path.exists():
            with self.path.open("r+b") as stream:  # A locked file fails before any is moved.
                self.old = stream.read() if undoable else None
        with self.new.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if replaces:
            self.new.chmod(stat.S_IMODE(self.target.stat().st_mode))

    def undo(self) -> str:
        """Put the old file back. Returns what the user must be told, if that fails."""
        try:
            if self.old is None:
                self.target.unlink()
            else:
                self.write(self.old, undoable=False)
                _replace(self.new, self.target)
        except OSError:
            return f"{self.path} was written without the files that go with it. Do not use it."
        return ""

    def tidy(self) -> None:
        with suppress(OSError):
            self.new.unlink()


def _draft_prefix() -> str:
    """How the names of drafts begin, for just those runs that share this run's lock."""
    lock = os.fsencode(f"{platform.node()} {_lock_path()}")
    return f".printables-{zlib.crc32(lock) >> 8:06x}"


def _clear_abandoned(folder: Path) -> None:
    """Delete the drafts of killed runs. While the lock is held, none that shares it is writing."""
    with suppress(OSError):
        for path in folder.glob(_DRAFTS):
            with suppress(OSError):
                age = time.time() - path.stat().st_mtime
                if path.name.startswith(_draft_prefix()) or age > _ABANDONED:
                    path.unlink()


def _move_in(drafts: Sequence[_Draft], stop_if_asked: Callable[[], None]) -> None:
    moved: list[_Draft] = []
    try:
        for draft in drafts:
            stop_if_asked()
            with _explained(draft.path):
                _replace(draft.new, draft.target)
            moved.append(draft)
    except BaseException as error:
        for draft in drafts:
            draft.tidy()  # This makes room for the old files.
        if stuck := [fault for draft in reversed(moved) if (fault := draft.undo())]:
            raise OutputError(" ".join([str(error), *stuck]).strip()) from None
        raise


def _replace(source: Path, target: Path) -> None:
    """Move a file into place. Windows gets a second, as a virus scanner briefly holds new files."""
    for pause in _PAUSES:
        try:
            source.replace(target)
            return
        except OSError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
        time.sleep(pause)
    source.replace(target)


def _stored(path: Path) -> bytes | None:
    with _explained(path):
        if path.is_dir():
            raise OSError(errno.EISDIR, "")
        if not path.is_file():
            return None
        with path.open("rb") as stream:
            data = stream.read(disk.MAX_INPUT + 1)
    if len(data) > disk.MAX_INPUT:
        raise OutputError(
            f"{path} is over {disk.MAX_INPUT // 10**6} MB, too big to check for somebody's work. "
            "Nothing was written. Delete it.",
            _ELSEWHERE,
        )
    return data


def _is_device(path: Path) -> bool:
    """Whether it is a device or a pipe, which is written to and never replaced."""
    with _explained(path):
        return path.exists() and not path.is_file() and not path.is_dir()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        elsewhere = Advice(" Choose another place with ", _OUTPUT, ".")
        fix = _FIXES.get(error.errno or 0, Message(f"{error.strerror}.", elsewhere))
        if isinstance(error, PermissionError):
            fix = _LOCKED
        raise OutputError(f"Cannot write {path}. ", fix) from None


PATIENCE = 30.0  # Seconds. A run holds the lock only while it writes.


def _lock_path() -> Path:
    """Each user has a lock file, as nobody can take one that another owns."""
    from tempfile import gettempdir

    user = os.environ.get("USERNAME", "") if sys.platform == "win32" else os.geteuid()
    return Path(gettempdir(), f"printables-{user}.lock")  # It outlasts the run.


@contextmanager
def locked() -> Iterator[None]:
    """Holds the one lock that stands for all files, however their paths are spelt or linked."""
    from filelock import FileLock, Timeout

    with ExitStack() as held:
        try:
            held.enter_context(FileLock(_lock_path()).acquire(PATIENCE, poll_interval=0.01))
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
