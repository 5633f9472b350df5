"""The card that prints the lessons."""

from tests.app.downloads import downloaded, written
from tests.app.test_puzzles import open_screen


def test_the_lessons_are_the_command_lines(page, run):
    screen = open_screen(page)
    assert downloaded(page, "Download lessons") == written(run, "lessons")
    screen.get_by_label("Lesson", exact=True).select_option("3")
    screen.get_by_label("Type size").select_option("large")
    flags = ["--lesson", 3, "--large-print", "--seed", 1]
    assert downloaded(page, "Fresh practice") == written(run, "lessons", *flags)
