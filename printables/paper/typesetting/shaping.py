"""Turns text in any script into placed glyphs: joined, reordered and right to left as needed."""

import re
import unicodedata
from itertools import groupby
from typing import NamedTuple

import uharfbuzz
from bidi import algorithm

from printables.paper.typesetting.characters import (
    DIRECTIONS,
    OPEN,
    SET_APART,
    runs_backwards,
)
from printables.paper.typesetting.typefaces import (
    JAPANESE,
    KOREAN,
    SIMPLIFIED,
    TRADITIONAL,
    Fallbacks,
    Typeface,
    built_in_face,
)
from printables.text import clusters

# The regex package knows these properties, but has no wheel for browsers. A test holds them to it.
IGNORABLE = re.compile(
    r"[\u00ad\u034f\u061c\u115f-\u1160\u17b4-\u17b5\u180b-\u180f\u200b-\u200f"
    r"\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8"
    r"\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
KANA = re.compile(
    r"[\u3041-\u3096\u309d-\u309f\u30a1-\u30fa\u30fd-\u30ff\u31f0-\u31ff\u32d0-\u32fe"
    r"\u3300-\u3357\uff66-\uff6f\uff71-\uff9d\U0001aff0-\U0001aff3\U0001aff5-\U0001affb"
    r"\U0001affd-\U0001affe\U0001b000-\U0001b128\U0001b132\U0001b150-\U0001b152\U0001b155"
    r"\U0001b164-\U0001b168\U0001f200]"
)
HANGUL = re.compile(
    r"[\u1100-\u11ff\u302e-\u302f\u3131-\u318e\u3200-\u321e\u3260-\u327e\ua960-\ua97c"
    r"\uac00-\ud7a3\ud7b0-\ud7c6\ud7cb-\ud7fb\uffa0-\uffbe\uffc2-\uffc7\uffca-\uffcf"
    r"\uffd2-\uffd7\uffda-\uffdc]"
)
HAN = re.compile(
    r"[\u2e80-\u2e99\u2e9b-\u2ef3\u2f00-\u2fd5\u3005\u3007\u3021-\u3029\u3038-\u303b"
    r"\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufa6d\ufa70-\ufad9\U00016fe2-\U00016fe3"
    r"\U00016ff0-\U00016ff6\U00020000-\U0002a6df\U0002a700-\U0002b81e\U0002b820-\U0002cead"
    r"\U0002ceb0-\U0002ebe0\U0002ebf0-\U0002ee5d\U0002f800-\U0002fa1d\U00030000-\U0003134a"
    r"\U00031350-\U00033479]"
)
# The same Han letter is drawn differently in each language. The first script found decides.
_LANGUAGES_BY_SCRIPT = (
    (KANA, (JAPANESE,)),
    (HANGUL, (KOREAN,)),
    (HAN, (SIMPLIFIED, TRADITIONAL)),
)
_KNOWN_TYPES = {"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON"}


class Glyph(NamedTuple):
    face: Typeface
    number: int
    x: float
    y: float


class ShapedLine(NamedTuple):
    """One line of text at a size of 1."""

    glyphs: list[Glyph]
    width: float
    visual: str  # The characters from left to right, which is how PDF readers expect them.
    missing: str  # The letters that no font has.
    ascent: float  # How far the ink reaches above the baseline,
    descent: float  # and below it.


def shape(text: str, bold: bool, fallbacks: Fallbacks, school: bool = False) -> ShapedLine:
    faces, missing = _choose_faces(text, built_in_face(bold), fallbacks)
    kinds = zip(_levels(text), faces, _scripts(text), strict=True)
    runs, start = [], 0
    for (level, face, _), group in groupby(kinds):
        stop = start + len(list(group))
        runs.append((level, face, text[start:stop]))
        start = stop
    for level in range(max((run[0] for run in runs), default=0), 0, -1):
        groups = groupby(runs, key=lambda run: run[0] >= level)
        runs = [run for turn, group in groups for run in list(group)[:: -1 if turn else 1]]
    glyphs, x, visual = [], 0.0, ""
    ascent = descent = 0.0
    for level, face, part in runs:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(part)
        buffer.direction = "rtl" if level % 2 else "ltr"
        buffer.language = "und"  # Or HarfBuzz would pick letter forms by this computer's locale.
        buffer.guess_segment_properties()
        one_storey = school and face is built_in_face(bold)
        uharfbuzz.shape(face.font, buffer, {"ss04": True, "ss05": True} if one_storey else None)
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            at = x + place.x_offset / face.units
            glyphs.append(Glyph(face, info.codepoint, at, place.y_offset / face.units))
            x += place.x_advance / face.units
            if ink := face.font.get_glyph_extents(info.codepoint):
                top = place.y_offset + ink.y_bearing
                ascent = max(ascent, top / face.units)
                descent = max(descent, -(top + ink.height) / face.units)
        visual += part[::-1] if level % 2 else part
    return ShapedLine(glyphs, x, DIRECTIONS.sub("", visual), missing, ascent, descent)


def _choose_faces(text: str, ours: Typeface, fallbacks: Fallbacks) -> tuple[list[Typeface], str]:
    """A font for each character. One that has the whole name keeps its letters alike."""
    letters = dict.fromkeys(IGNORABLE.sub("", text))
    others = {letter: fallbacks.having(letter) for letter in letters if not ours.has(letter)}
    languages = next((each for script, each in _LANGUAGES_BY_SCRIPT if script.search(text)), ())

    def merit(face: Typeface) -> tuple[int, list[bool]]:
        covered = sum(face in each for each in others.values())
        # A face for one language alone has its forms; one that claims several may not.
        alone = [face.han_languages == {language} for language in languages]
        return covered, alone[:1] + [each in face.han_languages for each in languages]

    faces: list[Typeface] = []
    missing = ""
    for cluster in clusters(text):
        face = ours
        if lacking := next((letter for letter in cluster if letter in others), None):
            needed = IGNORABLE.sub("", cluster)
            able = [face for face in others[lacking] if all(map(face.has, needed))]
            face = max(able, key=merit, default=ours)
            missing += "" if able else cluster
        faces += [face] * len(cluster)
    return faces, missing


def _scripts(text: str) -> list[str]:
    """Each letter's script, as HarfBuzz shapes one at a time.

    Spaces and accents stay with what precedes them.
    """
    scripts, script = [], ""
    for letter in text:
        if unicodedata.category(letter) in ("Lu", "Ll", "Lo"):
            script = unicodedata.name(letter, "").partition(" ")[0]
        scripts.append(script)
    return scripts


def _levels(text: str) -> list[int]:
    """Each character's level by the Unicode bidirectional algorithm: odd is right to left."""
    # The library knows no isolates. Each counts as neutral, and is then resolved by itself.
    levels = _plain_levels(SET_APART.sub(lambda name: "\ufffc" * len(name[0]), text))
    for name in SET_APART.finditer(text):
        start, stop = name.span(1)
        above = (levels[name.start()] + 2) // 2 * 2
        levels[start:stop] = [above + level for level in _plain_levels(name[1].replace(OPEN, " "))]
    return levels


def _plain_levels(text: str) -> list[int]:
    types = [unicodedata.bidirectional(letter) for letter in text]
    if {"R", "AL", "AN"}.isdisjoint(types):
        return [0] * len(text)
    base = int(runs_backwards(text))
    storage = algorithm.get_empty_storage()
    storage.update(base_level=base, base_dir="LR"[base])
    for letter, kind in zip(text, types, strict=True):
        if letter in "()[]{}":
            kind = "LR"[base]  # The library has no rule for bracket pairs, and would split them.
        elif kind not in _KNOWN_TYPES:
            kind = "NSM"  # It would drop joiners, which Persian spelling needs.
        storage["chars"].append({"ch": letter, "level": base, "type": kind, "orig": kind})
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [letter["level"] for letter in storage["chars"]]
