"""The printed text, which lives in ``templates/wording``."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any


@dataclass(frozen=True)
class Wording:
    """Sentences by dotted key, such as ``rules.start``."""

    sentences: Mapping[str, str]

    def __call__(self, key: str, /, **values: object) -> str:
        return self.sentences[key].format(**values)


@cache
def built_in(language: str = "en") -> Wording:
    text = files("printables.templates").joinpath("wording", f"{language}.toml").read_text("utf-8")
    return Wording(_flatten(tomllib.loads(text)))


def _flatten(table: Mapping[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in table.items():
        if isinstance(value, dict):
            flat |= {f"{name}.{key}": sentence for key, sentence in value.items()}
        else:
            flat[name] = value
    return flat
