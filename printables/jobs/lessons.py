"""Print a short course that teaches the game."""

from collections.abc import Sequence
from functools import partial

from printables.errors import InputError
from printables.jobs.outcome import Outcome, gathering_notes, versioned
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.jobs.puzzles import puzzle_json
from printables.paper.documents.lessons import course
from printables.paper.layout.publication import publish
from printables.paper.model.options import PageOptions
from printables.progress import OnProgress, tracked, unwatched
from printables.strategy.lessons import LESSONS
from printables.strategy.lessons.course import Lesson, make_lesson


def print_lessons(
    *,
    numbers: Sequence[int] = (),
    seed: int = 0,
    copies: int = 1,
    answers: bool = True,
    title: str | None = None,
    printing: PrintOptions = PrintOptions(),
    output: str = "lessons.pdf",
    existing: Existing = nothing_there,
    on_progress: OnProgress = unwatched,
) -> Outcome[list[Lesson]]:
    with gathering_notes() as notes:
        if unknown := [number for number in numbers if number not in LESSONS]:
            raise InputError(f"There is no lesson {unknown[0]}. Choose from 1 to {LESSONS[-1]}.")
        style = printing.style(PageOptions(title or ""))
        wanted, say = sorted(set(numbers or LESSONS)), printing.wording
        made = (make_lesson(number, seed) for number in wanted)
        lessons = list(tracked(made, len(wanted), "Making lessons", on_progress))
        notes += printing.notes
        document = partial(course, lessons=lessons, copies=copies, answers=answers)
        printed = publish(style, document, say("lessons.heading"))
        files = safe_to_write({output: printing.pdf(printed)}, existing)
        listed = [
            {
                "lesson": lesson.number,
                "title": say(lesson.key("title")),
                "puzzles": [puzzle_json(exercise.puzzle) for exercise in lesson.exercises],
            }
            for lesson in lessons
        ]
        return Outcome(lessons, files, versioned(lessons=listed), [*notes, *printed.notes])
