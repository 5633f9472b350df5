"""Joins ES modules into one script."""

import re

from printables.resources import template

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./(\w+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function\*?|class|const) (\w+))", re.MULTILINE)


def bundle(entry: str, folder: str = "game") -> str:
    """One classic script from ES modules, which a page opened from disk cannot import.

    It understands only ``import {...} from "./name.js"`` and ``export`` before a declaration.
    """
    modules: dict[str, str] = {}

    def add(name: str) -> None:
        source = template(f"{folder}/{name}.js")
        for _, needed in _IMPORT.findall(source):
            if needed not in modules:
                add(needed)
        exports = ", ".join(_EXPORT.findall(source))
        body = _EXPORT.sub("", _IMPORT.sub(_as_constants, source))
        modules[name] = f"const ${name} = (() => {{\n{body}return {{ {exports} }};\n}})();\n"

    add(entry)
    return '"use strict";\n' + "".join(modules.values())


def _as_constants(found: re.Match[str]) -> str:
    return f"const {found[1].replace(' as ', ': ')} = ${found[2]};"


def game_source(name: str) -> str:
    return template(f"game/{name}")
