"""The ``regex`` package is the reference for what the product does without it."""

import random
import sys
import unicodedata

import pytest
import regex

from printables.paper.typesetting import shaping
from printables.text import clusters

# Only what this Python knows, so that a newer Unicode in regex changes nothing.
KNOWN = "".join(c for c in map(chr, range(sys.maxunicode + 1)) if unicodedata.category(c) != "Cn")


@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        ("IGNORABLE", r"\p{Default_Ignorable_Code_Point}"),
        ("DIRECTIONS", r"\p{Bidi_Control}"),
        ("KANA", r"[\p{Hiragana}\p{Katakana}]"),
        ("HANGUL", r"\p{Hangul}"),
        ("HAN", r"\p{Han}"),
    ],
)
def test_ranges(name, pattern):
    assert getattr(shaping, name).findall(KNOWN) == regex.findall(pattern, KNOWN)


def test_clusters():
    letters = "ae \r\n\u0301\u200d\ufe0f👩💻🏽🇬🇧क्षिกำ\u1100\u1161\u11a8한ب\u064e"
    chance = random.Random(0)
    for _ in range(2000):
        text = "".join(chance.choices(letters, k=chance.randrange(7)))
        assert clusters(text) == regex.findall(r"\X", text)
