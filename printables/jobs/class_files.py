"""Names a class's files so that two classes, or two terms, can share a folder."""

from contextlib import suppress
from itertools import chain, count
from pathlib import PureWindowsPath

from printables.classroom.model import Tournament
from printables.classroom.names import shorten
from printables.errors import OutputError
from printables.jobs.overwrite_checks import Existing
from printables.jobs.results_file import results_name
from printables.jobs.written_csv import listing
from printables.notes import Note, note
from printables.paper.pdf.trailer import mark_of
from printables.text import caseless


def default_name(
    usual: str, source: str, tournament: Tournament, existing: Existing
) -> tuple[str, list[Note]]:
    """The usual name of a PDF, or one that starts with that of ``source``, and then a note.

    Names belong to the class that printed its first round under them, so they last all term.
    """
    first = f"round-{tournament.rounds[0].number if tournament.rounds else 1}.pdf"
    stem = PureWindowsPath(source).stem  # It takes either kind of slash.

    def taken(prefix: str) -> str | None:
        pdfs = dict.fromkeys((prefix + usual, prefix + first))
        names = (name for pdf in pdfs for name in (pdf, results_name(pdf)))
        return next((name for name in names if _is_anothers(name, tournament, existing)), None)

    if not (theirs := taken("")):
        return usual, []
    prefixes = chain([f"{stem}-"], (f"{stem}-{number}-" for number in count(2)))
    name = next(prefix for prefix in prefixes if not taken(prefix)) + usual
    why = f"{theirs} belongs to another class or an earlier tournament"
    return name, [note(f"{why}, so the new files are named after {source}, as in {name}.")]


def _is_anothers(name: str, tournament: Tournament, existing: Existing) -> bool:
    """Judge a PDF or results file by its mark, and a results file with none by its pupils."""
    data = None
    with suppress(OutputError):  # It is an input, or cannot be looked at, and so is never replaced.
        data = existing(name)
    if not data:
        return False
    ours = {tournament.mark, *(round.mark for round in tournament.rounds)}
    if name.endswith(".pdf"):
        return mark_of(data) not in {"", *ours}
    listed = listing(data)
    if listed.marks or not listed.games:
        return not listed.marks <= ours
    players = {player for game in listed.games for player in (game.first, game.second)} - {""}
    known = {
        caseless(spelling)
        for pupil in tournament.pupils
        for spelling in (pupil.name, pupil.given, *pupil.aliases)
    }
    known |= {caseless(label) for label in shorten(tournament.pupils).values()}
    return "" not in ours or 2 * len(players & known) <= len(players)
