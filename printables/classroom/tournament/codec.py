"""Dataclasses to JSON values and back, by their annotations. What does not fit is refused."""

from collections.abc import Callable
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache, lru_cache
from types import UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints

from printables.errors import InputError
from printables.game import Board
from printables.text import quote

Convert = Callable[[Any], Any]

_board = lru_cache(maxsize=64)(Board.parse)


class Misfit(Exception):
    """A value that is not what belongs in its place."""

    def __init__(self, fault: str) -> None:
        self.fault, self.path = fault, ""

    def __str__(self) -> str:
        return f"{self.path.lstrip('.') or 'it'} {self.fault}"


def encode(value: Any) -> Any:
    """Fields that have their default are left out."""
    kind: Any = type(value)
    if kind is list or kind is tuple:
        return [each if type(each) is int else encode(each) for each in value]
    if kind is Board:
        return str(value)
    if kind is dict:
        return dict(value)
    if not (defaults := _defaults(kind)):
        return value
    return {
        name: held if type(held) in (int, str) else encode(held)
        for name, default in defaults
        if (held := getattr(value, name)) is not default and (default is MISSING or held != default)
    }


@cache
def _defaults(kind: Any) -> list[tuple[str, Any]]:
    return [(each.name, _default(each)) for each in fields(kind)] if is_dataclass(kind) else []


def _default(field: "Field[Any]") -> Any:
    return field.default if field.default_factory is MISSING else field.default_factory()


@cache
def decoder(kind: Any) -> Convert:
    origin, parts = get_origin(kind), get_args(kind)
    if kind is Board:
        return _size
    if is_dataclass(kind):
        return _record(kind)
    if origin is UnionType:  # Only ever with None.
        inner = decoder(parts[0])
        return lambda value: None if value is None else inner(value)
    if origin is Literal:
        return lambda value: (
            value if value in parts else _refuse(f"is not one of {', '.join(parts)}")
        )
    if origin in (list, tuple, dict):
        return _collection(origin, decoder(parts[-1]))
    return lambda value: (
        value if type(value) is kind else _refuse(f"is not of type {kind.__name__}")
    )


def _refuse(fault: str) -> None:
    raise Misfit(fault)


def _size(value: Any) -> Board:
    try:
        return _board(str(value))
    except InputError:
        raise Misfit("is not a board's size") from None


def _collection(kind: Any, inner: Convert) -> Convert:
    def convert(value: Any) -> Any:
        if type(value) is not (dict if kind is dict else list) or (
            kind is tuple and len(value) != 2
        ):
            raise Misfit(f"is not a {'pair' if kind is tuple else kind.__name__}")
        done = []
        try:
            for each in value.values() if isinstance(value, dict) else value:
                done.append(inner(each))
        except Misfit as misfit:
            misfit.path = f"[{len(done)}]{misfit.path}"
            raise
        return dict(zip(value, done, strict=True)) if kind is dict else kind(done)

    return convert


def _record(kind: Any) -> Convert:
    inner = {name: decoder(hint) for name, hint in get_type_hints(kind).items()}
    plain = {name: hint for name, hint in get_type_hints(kind).items() if hint in (int, str)}
    needed = {name for name, default in _defaults(kind) if default is MISSING}

    def convert(value: Any) -> Any:
        if type(value) is not dict:
            raise Misfit("is not an object")
        if not needed <= value.keys() <= inner.keys():
            odd = min(needed - value.keys() or value.keys() - inner.keys())
            raise Misfit(f"has {'no' if odd in needed else 'an unknown field,'} {quote(odd)}")
        done = {}
        try:
            for name, each in value.items():
                done[name] = each if type(each) is plain.get(name) else inner[name](each)
        except Misfit as misfit:
            misfit.path = f".{name}{misfit.path}"
            raise
        return kind(**done)

    return convert
