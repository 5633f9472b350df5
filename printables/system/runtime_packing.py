"""Turns the downloaded packages into the app's parts: pruned, compiled and compressed."""

import io
import json
import lzma
import re
import tarfile
from base64 import b64decode
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from printables.errors import PrintablesError
from printables.formats.archive import gzipped, zipped
from printables.resources import TEMPLATES, template
from printables.system.runtime_fetching import node_program, run
from printables.system.runtime_pins import BROWSER, PYODIDE, VIEW, WHEELS, Pin

_STANDARD_LIBRARY = "python_stdlib.zip"
_INTERPRETER = ("pyodide.mjs", "pyodide.js", "pyodide.asm.mjs", "pyodide.asm.wasm")
_LOCK = "pyodide-lock.json"
_UNUSED = re.compile(
    r"/$|/tests?/|\.(pyi|pxd|h|a|c|pyx|pyd)$|\.data/|\.dist-info/(?!METADATA)|_tests?\."
    r"|^numpy/(f2py|distutils|testing|random|fft|polynomial|_pyinstaller)/"
    r"|^cattr/|^chardet/models/training_|^rustworkx/visualization"
    r"|^pypdfium2_cli/|^wcwidth/table_grapheme_overrides/_known_|^cattrs/(preconf|strategies)/"
    r"|^reportlab/(fonts|graphics|platypus|pdfgen)/|^reportlab/pdfbase/(_?cid|acroform|pdfform)"
    r"|^reportlab/lib/(corp|fontfinder|normalDate|pdfencrypt|randomtext|testutils)\."
    r"|^pymupdf_fonts/(?!__init__|FiraGO_(Bold|Regular)\.)|^bidi/(?!algorithm|mirror|__init__)"
    r"|^(pydoc_data|_pyrepl|idlelib|turtledemo|xmlrpc|wsgiref|curses|dbm|venv)/"
    r"|^(unittest|multiprocessing|sqlite3|profiling)/|^http/(server|cookiejar)\."
    r"|^(doctest|pdb|bdb|pydoc|imaplib|smtplib|poplib|mailbox|optparse|pickletools|_pydecimal)\.py"
)
_NO_FONT_FOLDERS = b"T1SearchPath = TTFSearchPath = CMapSearchPath = ()"
_LICENCE = re.compile(r"\.dist-info/(licenses/.*[^/]|(LICEN|COPYING|NOTICE)[^/]*)$")
_CRATE_LIST = re.compile(r"\.dist-info/sboms/.*\.cyclonedx\.json$")


def pack(archives: Mapping[Pin, bytes]) -> dict[str, bytes]:
    """Each part, gzipped. A library's part is named after its module."""
    pyodide = _npm_files(archives[PYODIDE], *_INTERPRETER, _STANDARD_LIBRARY, _LOCK)
    sources = {_STANDARD_LIBRARY: _pruned(pyodide[_STANDARD_LIBRARY])}
    for pin in WHEELS:
        sources |= _by_module(pin, _pruned(archives[pin]))
    parts = _compiled({name: zipped(files) for name, files in sources.items()}, pyodide)
    parts["pyodide.asm.wasm"] = pyodide["pyodide.asm.wasm"]
    parts["pyodide.js"] = _classic_script(pyodide)
    # With no packages listed, Pyodide has nothing to look for on the network.
    parts[_LOCK] = json.dumps({"info": json.loads(pyodide[_LOCK])["info"], "packages": {}}).encode()
    scripts = (
        text for pin, names in VIEW.items() for text in _npm_files(archives[pin], *names).values()
    )
    parts["view.js"] = re.sub(rb"//# sourceMappingURL=.*", b"", b"\n".join(scripts))
    parts["notices.txt"] = _notices(archives).encode()
    return {name: gzipped(data) for name, data in sorted(parts.items())}


def pack_product(source: bytes, pyodide: bytes) -> dict[str, bytes]:
    """The part that holds printables itself, from a zip of its source and Pyodide's archive."""
    files = _npm_files(pyodide, *_INTERPRETER, _STANDARD_LIBRARY, _LOCK)
    parts = _compiled({"printables.zip": source}, files)
    return {name: gzipped(data) for name, data in parts.items()}


def _npm_files(archive: bytes, *names: str) -> dict[str, bytes]:
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {n: stream.read() for n in names if (stream := tar.extractfile(f"package/{n}"))}


def _pruned(archive: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(archive)) as old:
        files = {name: old.read(name) for name in old.namelist() if not _UNUSED.search(name)}
    if "bidi/__init__.py" in files:  # It imports the Rust half, which we never call.
        files["bidi/__init__.py"] = b""
    if (utils := "reportlab/lib/utils.py") in files:  # Pillow is only for bitmaps.
        files[utils] = _replaced(files[utils], b"\nfrom PIL import Image", b"\nImage = None")
        files["reportlab/local_rl_settings.py"] = _NO_FONT_FOLDERS
    if (fonts := "reportlab/pdfbase/ttfonts.py") in files:  # Only we shape text, and few pages do.
        files[fonts] = _replaced(files[fonts], b"    import uharfbuzz", b"    uharfbuzz = None")
    if (numbers := "openpyxl/compat/numbers.py") in files:  # It would load NumPy only to write.
        files[numbers] = _replaced(files[numbers], b"    import numpy", b"    raise ImportError")
    for name in files:
        if name.startswith("pymupdf_fonts/FiraGO_"):
            files[name] = _unpacked_font(files[name])
    return files


def _unpacked_font(module: bytes) -> bytes:
    """A font's module with the font as plain bytes, as LZMA is slow in a browser."""
    head, _, packed = module.partition(b"fontbuffer =")
    font = lzma.decompress(b64decode(b"".join(re.findall(rb"b'(.*)'", packed))))
    return b"%sfontbuffer = %r" % (head.replace(b"import lzma, base64", b""), font)


def _by_module(pin: Pin, files: Mapping[str, bytes]) -> dict[str, dict[str, bytes]]:
    """A wheel's files, by the part that holds them."""
    parts: dict[str, dict[str, bytes]] = {}
    for name, data in files.items():
        module = pin.second_module if name.startswith(f"{pin.second_module}/") else pin.module
        parts.setdefault(f"{module}.zip", {})[name] = data
    return parts


def _classic_script(pyodide: Mapping[str, bytes]) -> bytes:
    """Pyodide as a classic script.

    A page opened from disk cannot start a module worker, and the policy allows no imports.
    """
    module = _replaced(pyodide["pyodide.asm.mjs"], b"import.meta.url", b"self.location.href")
    module = _replaced(module, b"export default ", b"self.createPyodideModule = ")
    return b'(() => {"use strict";\n%s\n})();\n%s\n' % (module, pyodide["pyodide.js"])


def _replaced(source: bytes, old: bytes, new: bytes) -> bytes:
    if old not in source:
        raise PrintablesError(f"A pinned package no longer holds {old!r}. Update the app's build.")
    return source.replace(old, new)


def _compiled(zips: Mapping[str, bytes], pyodide: Mapping[str, bytes]) -> dict[str, bytes]:
    """The zips as bytecode, which halves the time to start.

    Pyodide compiles them, so any Python can run the build.
    """
    with TemporaryDirectory(prefix="printables-") as folder:
        home = Path(folder, "pyodide")
        home.mkdir()
        for name, data in pyodide.items():
            (home / name).write_bytes(data)
        paths = [Path(folder, name) for name in zips]
        for path in paths:
            path.write_bytes(zips[path.name])
        run(
            [node_program("node"), TEMPLATES / "runtime" / "compile.mjs", home, *paths],
            "Node.js could not compile the app's Python",
            "Check that `node --version` gives 20 or later.",
        )
        return {path.name: path.read_bytes() for path in paths}


def _notices(archives: Mapping[Pin, bytes]) -> str:
    sections = [template("runtime/notices.txt").replace("{pyodide}", PYODIDE.version)]
    for pin in VIEW:
        licence = _npm_files(archives[pin], "LICENSE")["LICENSE"].decode().strip()
        heading = f"{pin.name} {pin.version}: LICENSE"
        sections.append(f"{heading}\n{'=' * len(heading)}\n\n{licence}")
    for pin in WHEELS:
        sections += _wheel_notices(pin, archives[pin])
    return "\n\n".join(sections)


def _wheel_notices(pin: Pin, archive: bytes) -> Iterator[str]:
    with ZipFile(io.BytesIO(archive)) as wheel:
        for name in sorted(wheel.namelist()):
            title = name.partition("/")[2]
            if _LICENCE.search(name):
                text = wheel.read(name).decode(errors="replace").replace("\r\n", "\n")
            elif _CRATE_LIST.search(name) and pin.platform == BROWSER:  # No other's Rust is kept.
                title, text = "Rust crates", _crates(wheel.read(name))
            else:
                continue
            heading = f"{pin.name} {pin.version}: {title}"
            yield f"{heading}\n{'=' * len(heading)}\n\n{text}"


def _crates(bill_of_materials: bytes) -> str:
    """Each crate's licence, authors and source, from a wheel's own CycloneDX list."""
    lines = []
    for crate in json.loads(bill_of_materials)["components"]:
        if crate.get("scope") == "excluded":  # It only helped to build the wheel.
            continue
        licence = " AND ".join(each["expression"] for each in crate["licenses"])
        authors = re.sub(r" *<.*?>", "", crate.get("author") or f"the {crate['name']} authors")
        lines += [f"{crate['name']} {crate['version']}: {licence}", f"  Copyright (c) {authors}"]
        links = crate.get("externalReferences", ())
        lines += [f"  {link['url']}" for link in links if link["type"] == "vcs"]
    return "\n".join(lines) + "\n"
