"""The booklet to print."""

from dataclasses import replace
from typing import NotRequired

from printables.app.preview import Preview, Printable, file_name, printed
from printables.app.request import Reply, Request
from printables.jobs.booklet import print_booklet
from printables.notes import report
from printables.paper.layout.publication import Flip


class BookletChoices(Printable):
    age: str
    pages: str
    flat: bool
    eldest: NotRequired[str]  # Blank, if there is one age.
    long_edge: NotRequired[bool]


def pdf(request: Request[BookletChoices]) -> Reply[Preview | None]:
    args = request.args
    pages, seed = int(args["pages"]), args.get("seed", 0)
    flat = args["flat"] or args.get("preview", False)  # It is shown as it will be read.
    flip: Flip = "long" if args.get("long_edge") else "short"
    made = printed(
        request,
        lambda printing: print_booklet(
            ages=[int(args["age"]), int(args.get("eldest") or args["age"])],
            names=args.get("names", []),
            title=args.get("title"),
            pages=pages,
            flat=flat,
            flip=None if flat else flip,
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
        f"Print on both sides, flipped on the {flip} edge. "
        "Then fold the pile in half, with the cover outside."
    )
    return replace(made, notes=[folding, *made.notes])
