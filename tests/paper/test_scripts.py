"""Names in other scripts: which way they run, and the room that their lines need."""

import numpy as np
import pytest

from printables.paper.model.geometry import Rect
from printables.paper.model.marks import TextStyle
from printables.paper.typesetting.characters import CLOSE, OPEN
from printables.paper.typesetting.lettering import Lettering


def visual(text):
    return Lettering().shaped(text, False).visual


@pytest.mark.parametrize(
    ("text", "left_to_right"),
    [
        ('Al "Bo" אבגדה וזחט', 'Al "Bo" טחזו הדגבא'),
        ("אב Alexander", "Alexander בא"),
        (f"{OPEN}אבגדה וזחט{CLOSE} won.", "טחזו הדגבא won."),
        (f"{OPEN}אב{CLOSE}, {OPEN}גד{CLOSE}: 3", "בא, דג: 3"),
        (f"Bye: {OPEN}אב Al{CLOSE}.", "Bye: Al בא."),
        (f"{OPEN}Al{CLOSE} אב.", ".בא Al"),
    ],
)
def test_the_first_strong_letter_sets_the_direction(text, left_to_right):
    assert visual(text) == left_to_right


@pytest.mark.parametrize("text", ["Alexander אבג Bo!", f"Winner {OPEN}אב אבג{CLOSE} Bo!"])
def test_a_wrapped_line_keeps_its_direction(text):
    block = Lettering().set(text, Rect(0, 0, 52, 0), TextStyle(10))
    assert visual(block.lines[-1]) == "גבא Bo!"


def test_lines_are_further_apart_than_their_ink_is_tall():
    lettering = Lettering()
    block = lettering.set("कृष्णमूर्ति ट्टू र्कीं " * 4, Rect(0, 0, 80, 0), TextStyle(10))
    heights = [
        glyph.y + float(y) / glyph.face.units
        for line in block.lines
        for glyph in lettering.shaped(line, False).glyphs
        for y in [n for n in glyph.face.outline(glyph.number).split() if not n.isalpha()][1::2]
    ]
    assert len(block.lines) > 1
    assert block.rect.height / len(block.lines) > 10 * np.ptp(heights) > 12.5


def test_latin_lines_keep_their_spacing():
    block = Lettering().set("Nguyễn Thảo " * 2, Rect(0, 0, 70, 0), TextStyle(10))
    assert block.rect.height == 25
