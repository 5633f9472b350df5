import json
from itertools import product
from pathlib import Path

import pypdfium2
import pytest

from printables import InputError
from printables.jobs.lessons import print_lessons
from tests.pdf import Pdf
from tests.support import sampled


def lessons(run, *flags):
    result = run("lessons", "--json", "-o", "a.pdf", *flags)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)["lessons"]


def test_pupils_pages_come_first_and_a_lesson_alone_is_the_same(run):
    course = lessons(run, "--seed", 3)
    pdf = Pdf("a.pdf")
    assert [each["lesson"] for each in course] == [1, 2, 3, 4, 5] and len(pdf) == 10
    for page, lesson in enumerate(course):
        assert lesson["title"] in pdf.text(page) and "Puzzle 4" in pdf.text(page)
        for puzzle in lesson["puzzles"]:
            assert set(puzzle) == {"size", "moves", "player", "answers", "value", "level"}
            assert all(line in pdf.text(page + 5) for line in puzzle["answers"])
    assert lessons(run, "--seed", 3, "--lesson", 4, "--lesson", 2, "--lesson", 4) == course[1:4:2]
    assert lessons(run, "--lesson", 4) != [course[3]]


@pytest.mark.parametrize(
    ("language", "paper"), sampled(product(["en", "es", "fr", "de"], ["letter", "a5"]), 2)
)
def test_a_lesson_is_one_page_on_small_paper(run, language, paper):
    course = lessons(run, "--lang", language, "--paper", paper, "--seed", 1)
    pdf = Pdf("a.pdf")
    assert len(course) == 5
    for page, lesson in enumerate(course):
        assert lesson["title"] in pdf.text(page) and pdf.margin(page) >= 12


def test_large_print_is_18_pt(run):
    lessons(run, "--large-print", "--lesson", 4, "--paper", "a5", "--lang", "de")
    sizes = set()
    for page in pypdfium2.PdfDocument("a.pdf"):
        text = page.get_textpage()
        for index in range(text.count_chars()):
            if text.get_text_range(index, 1).strip():
                sizes.add(pypdfium2.raw.FPDFText_GetFontSize(text, index))
    assert min(sizes) == 18


def test_faults_are_named(run):
    assert run("lessons", "--lesson", 6).exit_code == 2
    with pytest.raises(InputError, match="no lesson 6"):
        print_lessons(numbers=[6])
    long = "word " * 390
    Path("own.toml").write_text(f'[lesson2]\nidea1 = "{long}"')
    result = run("lessons", "--lesson", 2, "--paper", "a5", "--wording", "own.toml")
    assert "Shorten lesson2.idea1" in result.stderr
