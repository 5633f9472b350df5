"""Does for paths what a Windows shell leaves undone. Other arguments stay as they were typed."""

import os
import re
import sys
from typing import Any

import click

IN_USE = sys.platform == "win32"

_VARIABLE = r"%([^%]+)%|\$\{(\w+)\}|(?<!\$)\$(\w+)"

Typed = str | tuple[str, ...] | None


def _inputs(ctx: click.Context, param: click.Parameter, typed: Typed) -> Typed:
    if not IN_USE or typed is None:
        return typed
    if isinstance(typed, tuple):
        return tuple(match for name in typed for match in _matches(name))
    first, *others = _matches(typed)
    if others:
        raise click.BadParameter(
            f"{typed} matches {len(others) + 1} files, such as {first} and {others[0]}. Name one."
        )
    return first


def _output(ctx: click.Context, param: click.Parameter, typed: str | None) -> str | None:
    """Expand an output's path, but not its wildcards, which could pick a file to write over."""
    return _expanded(typed) if IN_USE and typed else typed


def _expanded(name: str) -> str:
    if os.path.lexists(name):
        return name
    # Not os.path.expandvars, which also turns $$ into $, and stops at an apostrophe.
    return re.sub(_VARIABLE, _value, os.path.expanduser(name))  # noqa: PTH111 (keeps a leading ./)


def _value(variable: re.Match[str]) -> str:
    return os.environ.get(variable[1] or variable[2] or variable[3], variable[0])


def _matches(typed: str) -> list[str]:
    from glob import glob

    name = _expanded(typed)
    if name == "-" or os.path.lexists(name):
        return [name]
    for pattern in (name.replace("[", "[[]"), name):  # Brackets are more often part of a name.
        if found := glob(pattern, recursive=True):  # noqa: PTH207 (the pattern may be absolute)
            return sorted(found)
    return [name]


# The settings of every argument or option that names a file.
INPUT_PATH: dict[str, Any] = {"type": click.Path(readable=False), "callback": _inputs}
OUTPUT_PATH: dict[str, Any] = {"type": click.Path(), "callback": _output}
