"""Joins ES modules into one script."""

import re

from printables.resources import template

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./(\w+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function|class|const) (\w+))", re.MULTILINE)


def bundle(entry: str) -> str:
    """One classic script from ES modules, which a page opened from disk cannot import.

    It understands only ``import {...} from "./name.js"`` and ``export`` before a declaration.
    """
    modules: dict[str, str] = {}

    def add(name: str) -> None:
        source = game_source(f"{name}.js")
        for _, needed in _IMPORT.findall(source):
            if needed not in modules:
                add(needed)
        exports = ", ".join(_EXPORT.findall(source))
        body = _EXPORT.sub("", _IMPORT.sub(r"const \1 = $\2;", source))
        modules[name] = f"const ${name} = (() => {{\n{body}return {{ {exports} }};\n}})();\n"

    add(entry)
    return '"use strict";\n' + "".join(modules.values())


def game_source(name: str) -> str:
    return template(f"game/{name}")
