"""The card that prints the lessons."""

from printables.app.request import Reply, Request, reply, whole_number
from printables.jobs.lessons import print_lessons
from printables.paper.pdf.document import MAX_PAGES


def course(request: Request) -> Reply:
    lesson, seed = request.get("lesson"), request.get("seed", 0)
    name = f"lesson-{lesson}" if lesson else "lessons"
    outcome = print_lessons(
        numbers=[int(lesson)] if lesson else [],
        seed=seed,
        copies=whole_number(request.get("copies", 1), "Copies", MAX_PAGES),
        answers=request.get("answers", True),
        title=request.get("title"),
        printing=request.printing(),
        output=f"{name}-set-{seed + 1}.pdf" if seed else f"{name}.pdf",
        on_progress=request.on_progress,
    )
    return reply(outcome)
