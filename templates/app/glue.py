"""Runs first inside Pyodide: unpacks each library at its first import, and carries calls."""

import gc
import importlib
import json
import sys
import zlib
from collections.abc import Callable, Mapping
from typing import Any

import host  # Given by worker.js.
from pyodide.ffi import to_js

BYTES = "\0bytes"  # In JSON, {BYTES: n} stands for the nth buffer. engine.js has the same key.
GZIP = 16 + zlib.MAX_WBITS


class Unpacker:
    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if path is None and (part := host.take(f"{name}.zip")):
            host.install(to_js(zlib.decompress(part.to_bytes(), GZIP)))
            importlib.invalidate_caches()


def call(name: str, text: str, buffers: Any, report: Callable[[str], None]) -> Any:
    from printables.app import handle

    made: list[bytes] = []

    def with_bytes(value: dict[str, Any]) -> object:
        return buffers[value[BYTES]].to_bytes() if BYTES in value else value

    def without_bytes(value: object) -> object:
        if isinstance(value, Mapping):
            return dict(value)
        if not isinstance(value, bytes | bytearray | memoryview):
            raise TypeError(f"{type(value).__name__} cannot be sent to the page")
        made.append(bytes(value))
        return {BYTES: len(made) - 1}

    args = json.loads(text, object_hook=with_bytes)
    result = handle(name, args, lambda step: report(json.dumps(step)))
    return to_js([json.dumps(result, default=without_bytes, allow_nan=False), *made])


def warm_up() -> None:
    import printables.app

    printables.app.warm_up()


gc.set_threshold(50_000)  # Imports make many objects that stay, and searching them is wasted.
sys.dont_write_bytecode = True
sys.meta_path.insert(0, Unpacker())
sys.path.insert(0, host.PACKAGES)
