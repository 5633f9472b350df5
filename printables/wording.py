"""Loads and checks the printed text: ``templates/wording``, and a teacher's own file over it."""

import difflib
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from string import Formatter
from typing import Any

from printables.errors import InputError, LimitError
from printables.formats.code_pages import decode
from printables.formats.file import File
from printables.notes import Advice, Option
from printables.resources import template
from printables.text import located, printable, quote, visible

LANGUAGE_NAMES = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch"}
LANGUAGES = tuple(LANGUAGE_NAMES)
MAX_SENTENCE = 2_000
MAX_FILE = 500_000  # Far more than every sentence at its longest. The TOML parser is slow.

_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(?:-[A-Za-z0-9]{2,8})*")


@dataclass(frozen=True)
class Wording:
    """Sentences by dotted key, such as ``rules.start``. ``own`` ones come from ``source``."""

    built_in: Mapping[str, str]
    own: Mapping[str, str] = field(default_factory=dict)
    source: str = ""
    notes: tuple[str, ...] = ()  # On how that file was read.

    def __call__(self, key: str, /, **values: object) -> str:
        return self.own.get(key, self.built_in[key]).format(**values)

    def newer(self, key: str, older: str) -> str:
        """``key``, or ``older`` if the user's file words that one alone.

        A stored file lacks the keys that were added since. This keeps its own sentence on the
        page, and keeps built-in ones in another language off it.
        """
        return older if older in self.own and key not in self.own else key

    @property
    def untranslated(self) -> list[str]:
        """The keys that are left in English by a file that adds a language."""
        if self("language").partition("-")[0] in LANGUAGES:
            return []
        return [key for key in self.built_in if key not in self.own and key != "language"]


def load_wording(language: str | None = None, file: File | None = None) -> Wording:
    own = read_wording(file) if file else {}
    notes = decode(file).notes if file else ()
    if file and (retired := [key for key in own if key in _retired()]):
        own = {key: sentence for key, sentence in own.items() if key not in retired}
        more = f" and {len(retired) - 3} more" * (len(retired) > 3)
        notes += (
            f"{file.name} has keys that no page uses now, so they are left out: "
            f"{', '.join(retired[:3])}{more}. Today's keys are those of en.toml.",
        )
    code = re.sub("^[^-]*", lambda found: found[0].lower(), (language or "").replace("_", "-"))
    code = code or own.get("language", "en")
    base = code.partition("-")[0]
    if not _LANGUAGE_CODE.fullmatch(code) or (base not in LANGUAGES and not file):
        raise InputError(
            f"There is no wording for the language {quote(code)}.",
            Advice(
                f" Choose from {', '.join(LANGUAGES)}, or give your own with ",
                Option("wording"),
                ".",
            ),
        )
    own.pop("language", None)
    built_in = {**_built_in(base if base in LANGUAGES else "en"), "language": code}
    return Wording(built_in, own, file.name if file else "", notes)


@cache
def _built_in(language: str) -> dict[str, str]:
    text = template(f"wording/{language}.toml")
    return _flatten(tomllib.loads(text))


@cache
def _retired() -> frozenset[str]:
    """The keys of earlier releases that no page uses now."""
    return frozenset(re.findall(r"(?m)^[\w.]+$", template("wording/retired.txt")))


def _flatten(table: Mapping[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in table.items():
        if isinstance(value, dict):
            flat |= {f"{name}.{key}": sentence for key, sentence in value.items()}
        else:
            flat[name] = value
    return flat


def read_wording(file: File) -> dict[str, str]:
    source, text = file.name, visible(decode(file).text)
    if len(text) > MAX_FILE or max(map(len, text.split("\n"))) > 2 * MAX_SENTENCE:
        raise LimitError(
            f"{source} is too long to be wording. Keep each sentence to {MAX_SENTENCE:,} "
            f"characters, and the file to {MAX_FILE:,}."
        )
    # Text pasted from a web page has no-break spaces round its keys, which TOML does not allow.
    text = re.sub(r"(?m)^[\w. \t\xa0]*=[ \t\xa0]*", lambda key: key[0].replace("\xa0", " "), text)
    try:
        table = _flatten(tomllib.loads(text))
    except (ValueError, RecursionError) as error:
        raise InputError(
            f'{source} is not TOML: {error}. Write each sentence as key = "text", with straight '
            "quotes, under its [section]."
        ) from None
    if not table:
        raise InputError(f'{source} has no sentences. Add one, like sheet.title = "Boxes".')
    try:
        return {key: _checked(key, sentence) for key, sentence in table.items()}
    except InputError as error:
        raise located(source, error) from None


def _checked(key: str, sentence: object) -> str:
    english = _built_in("en")
    if key not in english:
        if key in _retired():
            return ""
        guesses = [known for known in english if known.endswith(f".{key}")]
        guesses = guesses or difflib.get_close_matches(key, english, 1)
        fix = f"Did you mean {guesses[0]}?" if guesses else "The keys are those of en.toml."
        raise InputError(f"there is no key {quote(key)}. {fix}")
    if not isinstance(sentence, str):
        raise InputError(f"{key} is not text. Put quotes round it.")
    # Not str.split, which would lose the no-break spaces that French needs.
    text = re.sub("[ \t\r\n]+", " ", visible(sentence)).strip()
    text = unicodedata.normalize("NFC", printable(text))
    longest = 2 if key in ("example.initial", "puzzles.other_initial") else MAX_SENTENCE
    if len(text) > longest:
        raise LimitError(f"{key} cannot fit. Shorten it to {longest:,} characters or fewer.")
    if not text and key.endswith(("language", "title", "heading", "description")):
        raise InputError(
            f"{key} is empty, and screen readers need it. Write it, or remove the key."
        )
    allowed = placeholders(english[key])
    try:
        wrong = placeholders(text) - allowed
    except ValueError:
        raise InputError(
            f"{key} has a brace with no partner. Write {{{{ or }}}} for one."
        ) from None
    if wrong:
        choices = f"Use only {', '.join(sorted(allowed))}." if allowed else "Remove it."
        raise InputError(f"{key} has the unknown placeholder {min(wrong)}. {choices}")
    return text


def placeholders(sentence: str) -> set[str]:
    """Each as it is written, so that one with a format or an attribute matches nothing."""
    return {
        f"{{{name}{f'!{conversion}' if conversion else ''}{f':{spec}' if spec else ''}}}"
        for _, name, spec, conversion in Formatter().parse(sentence)
        if name is not None
    }
