"""Joins ES modules into one script."""

import re

from printables.errors import PrintablesError
from printables.resources import template

_NAME = r"(?!default\b)\w+(?: as \w+)?"
_IMPORT = re.compile(
    rf'^import (\{{\s*{_NAME}(?:,\s*{_NAME})*,?\s*\}}) from "\./(\w+)\.js";$', re.MULTILINE
)
_EXPORT = re.compile(
    r"^export (?=(?:(?:async )?function\*?|class|const(?= \w+ =\s)) (\w+)[ (])", re.MULTILINE
)
# Comments, strings and regular expressions. A slash starts one of the last only where a value may.
_TEXT = (
    r"//.*|/\*(?s:.*?)\*/"
    r"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
    r"|(?:(?<=[(\[,=:?!&|;>])|\breturn)\s*/(?![/*])(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\[\n])+/"
)
_TOKEN = re.compile(rf"{_TEXT}|(?<![.$])\b(?:import|export)\b(?!\s*:|\$)|[`()\[\]{{}},;]")
_TEMPLATE_TEXT = re.compile(r"(?:\\.|[^\\])*?(`|\$\{|\Z)", re.DOTALL)


def bundle(entry: str, folder: str = "game") -> str:
    """One classic script from ES modules, which a page opened from disk cannot import.

    It understands ``import {...} from "./name.js"``, and ``export`` before a function, a class or
    one constant. Any other import or export is refused, as is a circle of imports.
    """
    modules: dict[str, str] = {}

    def add(name: str, importers: tuple[str, ...]) -> None:
        file = f"{folder}/{name}.js"
        if name in importers:
            circle = " > ".join(f"{each}.js" for each in (*importers, name))
            raise PrintablesError(
                f"templates/{file} imports itself ({circle}), which cannot be bundled. "
                "Move what these modules share into another."
            )
        source = template(file)
        _check_syntax(source, file)
        for _, needed in _IMPORT.findall(source):
            if needed not in modules:
                add(needed, (*importers, name))
        exports = ", ".join(_EXPORT.findall(source))
        body = _EXPORT.sub("", _IMPORT.sub(_as_constants, source))
        modules[name] = f"const ${name} = (() => {{\n{body}return {{ {exports} }};\n}})();\n"

    add(entry, ())
    return '"use strict";\n' + "".join(modules.values())


def _check_syntax(source: str, file: str) -> None:
    """Refuses a module unless the imports and exports in its code are just those that we change."""
    changed = {found.start() for form in (_IMPORT, _EXPORT) for found in form.finditer(source)}
    in_code = set()
    brackets: list[str] = []
    in_constant = False
    at = 0
    while token := _TOKEN.search(source, at):
        word, at = token[0], token.end()
        if word in ("(", "[", "{"):
            brackets.append(word)
        elif word in (")", "]", "}") and brackets:
            word = brackets.pop()
        if word in ("`", "${") and (text := _TEMPLATE_TEXT.match(source, at)):
            at = text.end()
            if text[1] == "${":
                brackets.append("${")
        elif word in ("import", "export"):
            in_code.add(token.start())
            in_constant = in_constant or source.startswith("export const ", token.start())
        elif in_constant and not brackets and word in (",", ";"):
            in_constant = False
            if word == ",":  # A second constant, which would not be exported.
                in_code.add(token.start())
    if wrong := changed ^ in_code:
        line = source.count("\n", 0, min(wrong))
        written = source.split("\n")[line].strip()
        raise PrintablesError(
            f"templates/{file}, line {line + 1}: cannot bundle "
            f"`{written}`. At the start of a line, write "
            '`import { name } from "./file.js";`, or `export` before a function, a class or one '
            "`const`. No line of a comment or a string may start like these."
        )


def _as_constants(found: re.Match[str]) -> str:
    return f"const {found[1].replace(' as ', ': ')} = ${found[2]};"


def game_source(name: str) -> str:
    return template(f"game/{name}")
