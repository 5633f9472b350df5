"""Gets pinned packages through the user's own pip and npm, so that their settings apply."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from printables.errors import PrintablesError
from printables.system.runtime_pins import PYODIDE, Pin

_LINES_SHOWN = 4


def node_program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise PrintablesError(
        f"The first build of the app needs {name}, which is not installed. "
        "Install Node.js 20 or later, which includes npm, and try again."
    )


def pip() -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if found := shutil.which("pip3") or shutil.which("pip"):  # pipx and uv leave it out.
        return [found]
    raise PrintablesError(
        "The first build of the app needs pip, which is not installed. "
        f"Install it with `{sys.executable} -m ensurepip`, and try again."
    )


def run(command: Sequence[str | Path], failure: str, fix: str) -> None:
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
        )
    except OSError as error:
        raise PrintablesError(f"{failure}: {error.strerror}. {fix}") from None
    if done.returncode:
        lines = [line.strip() for line in done.stderr.splitlines() if line.strip()]
        errors = [line for line in lines if "error" in line.lower()] or lines
        said = "".join(f"\n  {line[:300]}" for line in errors[:_LINES_SHOWN])
        raise PrintablesError(f"{failure}. {fix}", f" It said:{said}" if said else "")


def download(pin: Pin) -> bytes:
    """The package's archive. Nothing in it is installed or run."""
    command: list[str | Path]
    with TemporaryDirectory(prefix="printables-") as folder:
        if pin == PYODIDE:
            tool = "npm"
            command = [node_program("npm"), "pack", f"{pin.name}@{pin.version}"]
            command += ["--ignore-scripts", "--pack-destination", folder]
        else:
            tool = "pip"
            command = [*pip(), "download", f"{pin.name}=={pin.version}", "--dest", folder]
            command += ["--no-deps", "--only-binary=:all:", "--disable-pip-version-check"]
            command += ["--platform", pin.platform, "--python-version", pin.python]
        run(
            command,
            f"{tool} could not get {pin.name} {pin.version}",
            f"Check your connection, and that {tool} is up to date and can reach its registry.",
        )
        for path in Path(folder).iterdir():
            if is_pinned(data := path.read_bytes(), pin):
                return data
    raise PrintablesError(
        f"The {pin.name} {pin.version} that {tool} fetched does not have the expected SHA-256, "
        f"so it was not used. Clear {tool}'s cache, check which registry it uses, and try again."
    )


def is_pinned(data: bytes, pin: Pin) -> bool:
    return sha256(data).hexdigest() == pin.sha256
