"""The results file that goes beside a PDF: written, kept, or set aside, so that the two agree."""

from collections.abc import Collection, Sequence
from itertools import count

from printables.classroom.model import Round, Tournament
from printables.classroom.results import results_csv
from printables.errors import OutputError
from printables.jobs.overwrite_checks import Existing, is_empty
from printables.jobs.written_csv import listing
from printables.notes import Advice, Note, Option, report, warning


def results_name(pdf: str) -> str:
    return f"{pdf[:-4] if pdf.lower().endswith('.pdf') else pdf}-results.csv"


def results_file(
    pdf: str,
    tournament: Tournament,
    rounds: Sequence[Round],
    existing: Existing,
    *,
    only: Collection[str] | None = None,
    reprint: bool = True,
) -> tuple[dict[str, bytes], list[Note]]:
    """The results file for a PDF, then any that is set aside. ``only`` limits it to some games.

    A file with the same games is kept. One that differs is set aside if it is blank, and
    otherwise stops the run. So does any that is filled in, unless this may be a ``reprint``.
    """
    name = results_name(pdf)
    old, new = existing(name) or b"", results_csv(tournament, rounds, only=only)
    if is_empty(old):
        return {name: new}, []
    kept = [report(f"Kept {name}, which has these games already.")]
    if old == new:
        return {}, kept
    before, now = listing(old), listing(new)
    ids = {game.game for game in now.games}
    # A file that is filled in may hold later rounds too.
    games = {game for game in before.games if before.blank or game.game in ids}
    if games == now.games and before.marks == now.marks and (reprint or before.blank):
        return {}, kept
    if not before.blank:
        raise OutputError(
            f"{name} has been filled in or edited, and is for another draw. Nothing was written. ",
            "For a reprint, use the same options as before. " * reprint,
            "To draw afresh, move that file",
            Advice(" or choose another name with ", Option("output")),
            ".",
        )
    # It does not end as a results file's name does, so *-results.csv leaves it out.
    names = (f"{name.removesuffix('.csv')}-old-{number}.csv" for number in count(1))
    aside = next(each for each in names if existing(each) is None)
    told = warning(
        f"this draw differs from the one in {name}. Sheets that were printed before "
        f"go with the old results file, which is kept as {aside}."
    )
    return {name: new, aside: old}, [told]
