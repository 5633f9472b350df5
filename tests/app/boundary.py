"""``python -m tests.app.boundary``: writes the screens' types from those of ``printables.app``."""

import inspect
import pkgutil
from importlib import import_module
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import printables.app
from printables.app.first_screen import FirstScreen
from printables.app.request import Request
from tests.support import ROOT

PATH = ROOT / "templates" / "app" / "boundary.d.ts"
PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    bytes: "Uint8Array<ArrayBuffer>",
    NoneType: "null",
    object: "unknown",
}


def typescript(kind, named):
    """The same type in TypeScript. Any TypedDicts in it are added to ``named``."""
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        if named.setdefault(kind.__name__, kind) is not kind:
            raise TypeError(f"Two types are called {kind.__name__}.")
        return kind.__name__
    if origin is Literal:
        return " | ".join(f'"{part}"' if isinstance(part, str) else str(part) for part in parts)
    inner = [typescript(part, named) for part in parts if part is not ...]
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(inner))
    if origin is tuple and ... not in parts:
        return f"[{', '.join(inner)}]"
    if len(inner) == 2:
        return f"Record<string, {inner[1]}>"
    return f"Array<{inner[0]}>" if inner else PLAIN[kind]


def declarations():
    named = {"FirstScreen": FirstScreen}
    lines = ["// Written by `python -m tests.app.boundary` from the types in printables/app."]
    lines.append("export interface Calls {")
    for found in pkgutil.iter_modules(printables.app.__path__):
        module = import_module(f"printables.app.{found.name}")
        for name, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ != module.__name__ or name.startswith("_"):
                continue
            hints = get_type_hints(function)
            if get_origin(hints.get("request")) is Request and len(hints) == 2:
                args, data = (typescript(get_args(each)[0], named) for each in hints.values())
                lines.append(f'  "{found.name}.{name}": {{ args: {args}; reply: {data} }};')
    lines.append("}")
    written = {}
    while waiting := named.keys() - written.keys():
        for name in waiting:
            optional = named[name].__optional_keys__
            written[name] = [
                f"  {key}{'?' * (key in optional)}: {typescript(kind, named)};"
                for key, kind in get_type_hints(named[name]).items()
            ]
    for name, fields in sorted(written.items()):
        lines += [f"export interface {name} {{", *fields, "}"]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PATH.write_text(declarations(), "utf-8")
