"""The booklet to print."""

from dataclasses import replace

from printables.app.preview import Preview, Printable, file_name, printed
from printables.app.request import Reply, Request
from printables.jobs.booklet import print_booklet
from printables.notes import report


class BookletChoices(Printable):
    age: str
    pages: str
    flat: bool


def pdf(request: Request[BookletChoices]) -> Reply[Preview | None]:
    args = request.args
    pages, seed = int(args["pages"]), args.get("seed", 0)
    made = printed(
        request,
        lambda printing: print_booklet(
            age=int(args["age"]),
            names=args.get("names", []),
            title=args.get("title"),
            pages=pages,
            flat=args["flat"] or args.get("preview", False),  # It is shown as it will be read.
            seed=seed,
            printing=printing,
            output=file_name("booklet", seed),
        ),
        shown=6,
    )
    if args["flat"]:
        return made
    if made.data:
        made.data["summary"] += f", {pages // 4} sheets"
        return made
    folding = report(
        "Print on both sides, flipped on the short edge. "
        "Then fold the pile in half, with the cover outside."
    )
    return replace(made, notes=[folding, *made.notes])
