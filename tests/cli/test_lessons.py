import json
import re
from itertools import product
from pathlib import Path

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
    assert [each["lesson"] for each in course] == [1, 2, 3, 4, 5] and len(pdf) == 16
    for page, lesson in enumerate(course):
        assert lesson["title"] in pdf.text(2 * page) and lesson["title"] in pdf.text(10)
        assert "Play a whole game" in pdf.text(2 * page + 1)
        for puzzle in lesson["puzzles"]:
            assert set(puzzle) == {"size", "moves", "player", "answers", "value", "level"}
            assert all(line in pdf.text(page + 11) for line in puzzle["answers"])
    assert lessons(run, "--seed", 3, "--lesson", 4, "--lesson", 2, "--lesson", 4) == course[1:4:2]
    assert lessons(run, "--lesson", 4) != [course[3]]


@pytest.mark.parametrize(
    ("language", "paper"), sampled(product(["en", "es", "fr", "de"], ["a5", "letter", "a4"]), 2)
)
def test_a_lesson_is_one_leaf_with_few_words(run, language, paper):
    course = lessons(run, "--lang", language, "--paper", paper, "--seed", 1)
    pdf = Pdf("a.pdf")
    for page in range(10):
        assert course[page // 2]["title"] in pdf.text(page) and pdf.margin(page) >= 12
        assert len(re.findall(r"[^\W\d]{2,}", pdf.text(page))) <= 120
    assert "6 × 6" in pdf.text(8)
    assert all(lesson["title"] in pdf.text(10) for lesson in course)
    assert min(size for page in range(len(pdf)) for _, size, *_ in pdf.letters(page)) >= 9


def test_large_print_is_18_pt_and_each_copy_starts_a_leaf(run):
    flags = "--large-print", "--lesson", 4, "--paper", "a5", "--lang", "de"
    lessons(run, *flags)
    pdf = Pdf("a.pdf")
    assert min(size for page in range(len(pdf)) for _, size, *_ in pdf.letters(page)) == 18
    lessons(run, *flags, "--copies", 2, "--no-answers")
    pdf = Pdf("a.pdf")
    assert len(pdf) % 4 == 0 and pdf.text(len(pdf) // 2) == pdf.text(0)


def test_copies_share_their_pages_and_have_one_key(run):
    one = lessons(run, "--lesson", 2), Path("a.pdf").stat().st_size
    assert lessons(run, "--lesson", 2, "--copies", 28, "--title", "Class 4 🎂") == one[0]
    pdf = Pdf("a.pdf")
    assert [page for page in range(len(pdf)) if "Teacher" in pdf.text(page)] == [56]
    assert "Class 4" in pdf.text(54) and len(pdf.data) - one[1] < 54 * 1000
    lessons(run, "--no-answers")
    assert len(Pdf("a.pdf")) == 10
    assert "fewer --copies" in run("lessons", "--lesson", 1, "--copies", 10**6).stderr


def test_faults_are_named(run):
    assert run("lessons", "--lesson", 6).exit_code == 2
    with pytest.raises(InputError, match="no lesson 6"):
        print_lessons(numbers=[6])
    long = "W" * 300
    Path("own.toml").write_text(f'[lesson2]\nrule = "{long}"')
    result = run("lessons", "--lesson", 2, "--paper", "a5", "--wording", "own.toml")
    assert "Shorten lesson2.rule" in result.stderr
