"""Puzzles to print: new ones, or from a class's own games."""

from dataclasses import replace

from printables.app.preview import Preview, Printable, copies, file_name, printed
from printables.app.request import NamedBytes, Reply, Request, as_file, whole_number
from printables.errors import PrintablesError
from printables.game import Board
from printables.jobs.defaults import MOST_PUZZLES
from printables.jobs.outcome import Outcome
from printables.jobs.printing import PrintOptions
from printables.jobs.puzzles import print_puzzles
from printables.notes import first_few

_MOST_NOTES = 3  # Every game of a class may have the same fault.


class PuzzleChoices(Printable):
    count: str
    level: str  # With games, this and the size may be empty, for any.
    size: str
    games: list[NamedBytes]


def pdf(request: Request[PuzzleChoices]) -> Reply[Preview | None]:
    args = request.args
    seed = 0 if args["games"] else args.get("seed", 0)

    def job(printing: PrintOptions) -> Outcome[object]:
        try:
            outcome = print_puzzles(
                count=whole_number(args["count"], "How many", MOST_PUZZLES),
                level=args["level"] or None,
                size=Board.parse(args["size"]) if args["size"] else None,
                games=list(map(as_file, args["games"])),
                seed=seed,
                copies=copies(args),
                answers=args.get("answers", True),
                title=args.get("title"),
                printing=printing,
                output=file_name("puzzles", seed),
                on_progress=request.on_progress,
            )
        except PrintablesError as error:
            error.notes = tuple(first_few(error.notes, _MOST_NOTES))
            raise
        warnings_first = sorted(outcome.notes, key=lambda note: note.kind != "warning")
        return replace(outcome, notes=first_few(warnings_first, _MOST_NOTES))

    return printed(request, job)
