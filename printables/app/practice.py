"""Practice boards to print: facts, words, or what dice can make."""

from dataclasses import replace

from printables.app.preview import Preview, copies, file_name, printed
from printables.app.request import Reply, Request
from printables.app.sheet import BoardPages, chosen_boards, page_options
from printables.app.topics import TopicChoices, subject_of
from printables.jobs.practice import MAX_COPIES, print_practice


class PracticeChoices(BoardPages, TopicChoices):
    size: str  # Or a picture's name. Empty for the largest that holds the text.


def pdf(request: Request[PracticeChoices]) -> Reply[Preview | None]:
    args = request.args
    seed, answers, subject = args.get("seed", 0), args.get("answers", True), subject_of(args)
    return printed(
        request,
        lambda printing: print_practice(
            subject if answers else replace(subject, keys=False),
            copies=copies(args, MAX_COPIES),
            seed=seed,
            answers=answers,
            boards=chosen_boards(args["size"]),
            names=args.get("names", []),
            page=page_options(args),
            printing=printing,
            output=file_name("practice", seed),
            on_progress=request.on_progress,
        ),
    )
