"""From files of pictures to a new results file, and a PDF of the doubts."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import PurePath
from typing import TYPE_CHECKING

from printables.errors import OutputError
from printables.formats.file import File
from printables.jobs.outcome import Outcome, gathering_notes, versioned
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.jobs.scan.games import games_in
from printables.jobs.scan.pictures import Source, Spread, Task, look, tasks_for
from printables.jobs.scan.pile import Pile, Seen
from printables.notes import Advice, Option, first_few, note, report
from printables.progress import OnProgress, tracked, unwatched

if TYPE_CHECKING:
    from printables.paper.layout.publication import Publication

_LISTED = 10


def scan_pictures(
    sources: Sequence[Source],
    results: File,
    *,
    output: str | None = None,
    check: str | None = None,
    printing: PrintOptions = PrintOptions(),
    existing: Existing = nothing_there,
    spread: Spread = map,
    on_progress: OnProgress = unwatched,
) -> Outcome[Pile]:
    """Score the pictures. The files are the results, and then the PDF of any doubts."""
    games = games_in(results)
    output = output or _unused_name(results.name, existing)
    if output == check:
        raise OutputError(
            Option("output"), " and ", Option("check"), " name the same file. Change one of them."
        )
    for name in filter(None, (output, check)):
        existing(name)  # An input's name is refused before the long work.

    def read(tasks: Sequence[Task], label: str) -> Iterator[Seen]:
        done = tracked(spread(look, tasks), len(tasks), label, on_progress)
        for seen, task in zip(done, tasks, strict=True):
            yield seen or task.failed("it could not be decoded: copy it or take it again")

    with gathering_notes() as notes:
        opened = tracked(sources, len(sources), "Opening", on_progress)
        tasks = [task for source in opened for task in tasks_for(source)]
        pictures = list(read(tasks, "Reading"))
        pile = Pile(games, pictures)
        notes += first_few([note(f"{results.name}: {text}") for text in games.notes], _LISTED)
        notes += pile.notes()
        files = {output: games.results(pile.scores, pile.by_game)}
        doubts = pile.having("doubt")
        if check and doubts:
            # Which are doubts is known only now, and every sheet's drawing would fill the memory.
            wanted = sorted({sheet.picture for sheet in doubts})
            again = read([tasks[n]._replace(draw=True) for n in wanted], "Drawing the doubts")
            printed = _doubts(pile, dict(zip(wanted, again, strict=True)), printing)
            files[check] = printing.pdf(printed)
            notes += printed.notes
        elif check:
            old = " The file that is there is from an earlier run." * bool(existing(check))
            notes.append(report(f"No sheet is in doubt, so {check} was not written.{old}"))
        elif doubts:
            notes.append(
                report(Advice("To see each doubt, add ", Option("check", "doubts.pdf"), "."))
            )
        unopened = any(s.fault and not t.stray for s, t in zip(pictures, tasks, strict=True))
        data = versioned(
            missing=[game.id for game in pile.missing],
            sheets=[sheet.json() for sheet in pile.sheets],
        )
        status = 2 if unopened else int(bool(doubts or pile.missing))
        return Outcome(pile, safe_to_write(files, existing), data, notes, status)


def _doubts(pile: Pile, drawn: dict[int, Seen], printing: PrintOptions) -> "Publication":
    from printables.paper.documents.doubts import Doubt, sheets_to_check
    from printables.paper.layout.publication import publish

    doubts = []
    for sheet in pile.having("doubt"):
        readings = drawn[sheet.picture].readings[sheet.index :]
        title, players = (sheet.game.title, sheet.game.players) if sheet.game else ("", "")
        drawing = readings[0].drawing if readings else None
        doubts.append(Doubt(title, players, sheet.seen.place, sheet.problems, drawing))
    document = partial(sheets_to_check, doubts=doubts)
    return publish(
        printing.style(), document, "Sheets to check", too_many="Scan fewer sheets at a time."
    )


def _unused_name(results: str, existing: Existing) -> str:
    """A free name for the results, which ``*-results.csv`` misses, so no game counts twice."""
    stem = re.sub(r"-results$|-scanned(-\d+)?$", "", PurePath(results).stem)
    for ending in ("", *(f"-{number}" for number in range(2, 1000))):
        name = f"{stem}-scanned{ending}.csv"
        with suppress(OutputError):  # It is an input, or cannot be looked at.
            if existing(name) is None:
                return name
    raise OutputError(
        "No name is free for the new results.", Advice(" Give one with ", Option("output"), ".")
    )
