"""The cache and the downloads, with a small script standing in for pip."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest

from printables.errors import PrintablesError
from printables.formats.archive import zipped
from printables.system import runtime, runtime_fetching, runtime_packing
from printables.system.runtime_pins import PYODIDE, WHEELS, Pin

PIN = Pin("thing", "1.0", sha256(b"genuine").hexdigest(), "thing")
PRODUCT = {"printables.zip": zipped({"game.py": b"first"})}
PARTS = {"thing.zip": b"genuine", **PRODUCT}


@pytest.fixture
def pip_does(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(runtime, "PYODIDE", PIN)
    monkeypatch.setattr(runtime, "VIEW", {})
    monkeypatch.setattr(runtime, "WHEELS", ())
    monkeypatch.setattr(runtime, "product_files", lambda: {"game.py": b"first"})
    monkeypatch.setattr(runtime_packing, "pack_product", lambda zip, _: {"printables.zip": zip})
    monkeypatch.setattr(runtime_fetching, "node_program", str)
    monkeypatch.setattr(runtime_packing, "pack", lambda archives: {"thing.zip": archives[PIN]})

    def pip_does(code):
        start = "import sys, pathlib; "
        start += "wheel = pathlib.Path(sys.argv[sys.argv.index('--dest') + 1], 'thing.whl'); "
        monkeypatch.setattr(runtime_fetching, "pip", lambda: [sys.executable, "-c", start + code])

    pip_does("wheel.write_bytes(b'genuine')")
    return pip_does


def test_a_warm_cache_needs_no_download(pip_does):
    steps = []
    assert runtime.runtime(steps.append) == PARTS
    assert [step.label for step in steps] == [
        "Getting thing 1.0",
        "Compiling the libraries",
        "Compiling printables",
    ]
    pip_does("sys.exit(1)")
    assert runtime.runtime() == PARTS


def test_changed_source_is_compiled_again_with_no_download(pip_does, monkeypatch):
    runtime.runtime()
    pip_does("sys.exit(1)")
    monkeypatch.setattr(runtime, "product_files", lambda: {"game.py": b"second"})
    steps = []
    assert b"second" in runtime.runtime(steps.append)["printables.zip"]
    assert [step.label for step in steps] == ["Compiling printables"]


def test_a_damaged_cache_is_made_again(pip_does):
    runtime.runtime()
    for path in runtime.cache_folder().iterdir():
        path.write_bytes(path.read_bytes().replace(b"genuine", b"damaged"))
    assert runtime.runtime() == PARTS


def test_builds_can_overlap(pip_does):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: runtime.runtime(), range(4))) == [PARTS] * 4
    assert len(list(runtime.cache_folder().iterdir())) == 3


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("wheel.write_bytes(b'other')", "1.0 that pip fetched does not have the expected"),
        ("sys.exit('ERROR: no route')", r"(?s)not get thing 1.0. Check.*ERROR: no route"),
    ],
)
def test_a_bad_download_is_explained_and_not_kept(pip_does, code, message):
    pip_does(code)
    with pytest.raises(PrintablesError, match=message):
        runtime.runtime()
    assert not runtime.cache_folder().exists()


def test_no_pin_is_a_release_candidate_which_may_be_withdrawn():
    assert all(pin.version.replace(".", "").isdigit() for pin in WHEELS)


def test_the_notices_give_a_wheels_licence_and_the_crates_inside_it():
    crate = {"name": "fast", "version": "2.1", "licenses": [{"expression": "MIT OR Zlib"}]}
    crates = [crate | {"author": "Its team <a@example.org>"}, crate | {"scope": "excluded"}]
    wheel = {
        "thing-1.0.dist-info/licenses/LICENSE": b"Free.",
        "thing-1.0.dist-info/sboms/thing.cyclonedx.json": json.dumps({"components": crates}),
    }
    licence, listed = runtime_packing._wheel_notices(PIN, zipped(wheel))
    assert licence.startswith("thing 1.0: licenses/LICENSE") and licence.endswith("Free.")
    assert listed.endswith("=\n\nfast 2.1: MIT OR Zlib\n  Copyright (c) Its team\n")


def test_a_cache_that_cannot_be_written_is_explained(pip_does):
    runtime.cache_folder().write_text("a file")
    with pytest.raises(PrintablesError, match="Set XDG_CACHE_HOME"):
        runtime.runtime()


def test_a_missing_npm_is_explained(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(PrintablesError, match=r"needs npm, which is not installed\. Install Node"):
        runtime_fetching.download(PYODIDE)
