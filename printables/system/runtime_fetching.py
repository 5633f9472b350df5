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
from printables.system.runtime_pins import Pin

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
    """The package's archive, once it is known to be the pinned one."""
    if not is_pinned(data := _fetch(pin), pin):
        tool = _tool(pin)
        raise PrintablesError(
            f"The {pin.name} {pin.version} that {tool} fetched does not have the expected SHA-256, "
            f"so it was not used. Clear {tool}'s cache, check which registry it uses, "
            "and try again."
        )
    return data


def _fetch(pin: Pin) -> bytes:
    """The archive that the registry gives. Nothing in it is installed or run."""
    command: list[str | Path]
    tool = _tool(pin)
    failure = f"{tool} could not get {pin.name} {pin.version}"
    fix = f"Check your connection, and that {tool} is up to date and can reach its registry."
    with TemporaryDirectory(prefix="printables-") as folder:
        if tool == "npm":
            command = [node_program("npm"), "pack", f"{pin.name}@{pin.version}"]
            command += ["--ignore-scripts", "--pack-destination", folder]
        else:
            command = [*pip(), "download", f"{pin.name}=={pin.version}", "--dest", folder]
            command += ["--no-deps", "--only-binary=:all:", "--disable-pip-version-check"]
            command += ["--platform", pin.platform, "--python-version", pin.python]
        run(command, failure, fix)
        for path in Path(folder).iterdir():
            return path.read_bytes()
    raise PrintablesError(f"{failure}. {fix}")


def _tool(pin: Pin) -> str:
    return "pip" if pin.module else "npm"


def is_pinned(data: bytes, pin: Pin) -> bool:
    return sha256(data).hexdigest() == pin.sha256
