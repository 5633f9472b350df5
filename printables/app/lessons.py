"""The lessons to print."""

from printables.app.preview import Preview, Printable, copies, file_name, printed
from printables.app.request import Reply, Request
from printables.jobs.lessons import print_lessons
from printables.strategy.lessons import LESSONS


class LessonChoices(Printable):
    lesson: str  # Empty for them all.


def pdf(request: Request[LessonChoices]) -> Reply[Preview | None]:
    args = request.args
    lesson, seed = args["lesson"], args.get("seed", 0)
    # The whole course is too slow to make at every change, so its opening stands for it.
    opening = not lesson and args.get("preview", False)
    made = printed(
        request,
        lambda printing: print_lessons(
            numbers=[int(lesson)] if lesson else LESSONS[:1] if opening else LESSONS,
            seed=seed,
            copies=copies(args),
            answers=args.get("answers", True) and not opening,
            title=args.get("title"),
            printing=printing,
            output=file_name(f"lesson-{lesson}" if lesson else "lessons", seed),
            on_progress=request.on_progress,
        ),
    )
    if made.data and opening:
        made.data["summary"] = f"{len(LESSONS)} lessons. Here is the first."
    return made
