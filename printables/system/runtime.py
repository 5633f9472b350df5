"""Python, its libraries and this package for the browser, made once and kept in a cache."""

import io
import os
import re
import sys
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from printables.errors import OutputError
from printables.formats.archive import zipped
from printables.progress import OnProgress, Progress, unwatched
from printables.resources import TEMPLATES
from printables.system import runtime_fetching, runtime_packing
from printables.system.runtime_pins import PYODIDE, VIEW, WHEELS, Pin

_PACKAGE = Path(__file__).parent.parent


def cache_folder() -> Path:
    if chosen := os.environ.get("XDG_CACHE_HOME"):
        return Path(chosen, "printables")
    usual = {
        "win32": os.environ.get("LOCALAPPDATA") or "~/AppData/Local",
        "darwin": "~/Library/Caches",
    }
    return Path(usual.get(sys.platform, "~/.cache"), "printables").expanduser()


def runtime(on_progress: OnProgress = unwatched) -> dict[str, bytes]:
    """The gzipped parts, by name. Whatever is missing or damaged in the cache is made again."""
    libraries = _cached("runtime", _recipe(), lambda: _libraries(on_progress))
    source = zipped(product_files())

    def product() -> dict[str, bytes]:
        on_progress(Progress("Compiling printables", 0))
        return runtime_packing.pack_product(source, _archive(PYODIDE))

    return libraries | _cached("product", _recipe() + source, product)


def product_files() -> dict[str, bytes]:
    """This very package, laid out as in a wheel."""
    files = {}
    for path in _PACKAGE.rglob("*.py"):
        name = path.relative_to(_PACKAGE).as_posix()
        if not name.startswith(("cli/", "templates/")):
            files[f"printables/{name}"] = path.read_text("utf-8").encode()
    for path in TEMPLATES.rglob("*"):
        name = path.relative_to(TEMPLATES).as_posix()
        if path.is_file() and not re.search(
            r"^(app|runtime)/.*\.(m?js|ts|css|py)$|(^|/)[._]", name
        ):
            files[f"printables/templates/{name}"] = path.read_bytes()
    return files


def _cached(kind: str, recipe: bytes, make: Callable[[], dict[str, bytes]]) -> dict[str, bytes]:
    path = cache_folder() / f"{kind}-{sha256(recipe).hexdigest()[:16]}.zip"
    try:
        with ZipFile(io.BytesIO(path.read_bytes())) as kept:
            return {name: kept.read(name) for name in kept.namelist()}
    except (OSError, BadZipFile):
        pass
    parts = make()
    _keep(path, zipped(parts))
    return parts


def _libraries(on_progress: OnProgress) -> dict[str, bytes]:
    runtime_fetching.node_program("node")  # Said before the downloads, and not after them.
    pins = (PYODIDE, *VIEW, *WHEELS)
    archives = {}
    for done, pin in enumerate(pins):
        on_progress(Progress(f"Getting {pin.name} {pin.version}", done, len(pins) + 1))
        archives[pin] = _archive(pin)
    on_progress(Progress("Compiling the libraries", len(pins), len(pins) + 1))
    return runtime_packing.pack(archives)


def _recipe() -> bytes:
    """The pins, and anything that decides what is made from them."""
    sources = [Path(runtime_packing.__file__), *sorted((TEMPLATES / "runtime").glob("*.*"))]
    return repr((PYODIDE, VIEW, WHEELS)).encode() + b"".join(map(Path.read_bytes, sources))


def _archive(pin: Pin) -> bytes:
    path = cache_folder() / f"{pin.name}-{pin.version}"
    try:
        if runtime_fetching.is_pinned(data := path.read_bytes(), pin):
            return data
    except OSError:
        pass
    _keep(path, data := runtime_fetching.download(pin))
    return data


def _keep(path: Path, data: bytes) -> None:
    """Cache a file, whole or not at all. Two builds keep the same bytes, so either may win."""
    draft = path.with_name(f"{os.urandom(6).hex()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        if not path.is_file():  # Windows cannot replace what another build is reading.
            raise OutputError(
                f"Cannot keep the app's packages in {path.parent}: {error.strerror}. "
                "Set XDG_CACHE_HOME to a folder with 100 MB free that you can write to."
            ) from None
