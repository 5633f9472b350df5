"""Print named sheets for a class, with a results file."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from printables.classroom.entrants import Entrants, resolve_entrants
from printables.classroom.pairing import rounds_without_rematch
from printables.classroom.results import Results
from printables.classroom.roster.reading import Roster
from printables.classroom.schedule import Round, schedule
from printables.errors import InputError
from printables.formats.file import File
from printables.jobs.outcome import Outcome, gathering_notes, versioned
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.jobs.results import given_results, results_notes
from printables.jobs.results_file import results_file, results_name
from printables.jobs.roster import RosterOptions, given_roster, roster_notes
from printables.notes import Option, note
from printables.paper.documents.class_set import TOO_MANY, class_set_pdf, plan_class_set
from printables.paper.model.options import PageOptions
from printables.paper.model.page_map import Placed
from printables.paper.pdf.document import check_page_count
from printables.progress import OnProgress, unwatched
from printables.text import count


class Drawn(NamedTuple):
    entrants: Entrants
    rounds: list[Round]


def print_class_set(
    roster_file: File,
    *,
    reading: RosterOptions = RosterOptions(),
    rounds: int | None = None,
    after: Sequence[File] = (),
    absent: Sequence[str] = (),
    extra: Sequence[str] = (),
    short_names: bool = False,
    spares: int = 0,
    duplex: bool = False,
    seed: int = 0,
    dry_run: bool = False,
    pages: PageOptions = PageOptions(),
    printing: PrintOptions = PrintOptions(),
    output: str | None = None,
    existing: Existing = nothing_there,
    on_progress: OnProgress = unwatched,
) -> Outcome[Drawn]:
    """The files are the PDF, the results file unless that is kept, and any that is set aside."""
    if rounds and after:
        raise InputError(
            "Use ",
            Option("rounds"),
            " for a round robin or ",
            Option("after"),
            " for Swiss, not both.",
        )
    with gathering_notes() as notes:
        roster = given_roster(roster_file, reading)
        notes += roster_notes(roster, roster_file.name)
        results = given_results(after) if after else Results()
        notes += results_notes(results)
        entrants = resolve_entrants(roster.pupils, absent, extra, short_names, results)
        rounds = rounds or 1
        # The fewest pages that this can take, checked before a huge job is paired.
        each = 1 if pages.one_page else len(pages.boards)
        check_page_count(rounds * (1 + len(entrants.present) // 2 * each), TOO_MANY)
        last = (results.last_round or len(after)) if after else None
        boards = [board for board in pages.boards for _ in range(printing.per_page)]
        planned = schedule(entrants, boards, rounds, last, seed)
        notes += map(note, (*entrants.notes, *_rematches(entrants, planned, rounds)))
        notes += printing.notes
        plan = plan_class_set(
            printing.style(),
            pages,
            planned,
            entrants.printed,
            entrants.absent,
            spares=spares,
            duplex=duplex,
        )
        files: dict[str, bytes] = {}
        if not dry_run:
            default = f"round-{planned[0].number}.pdf"
            name = results_name(output if output and output != "-" else default)
            beside = results_file(name, planned, existing)
            pdf = {output or default: class_set_pdf(plan, on_progress).pdf}
            files = {**safe_to_write(pdf, existing), **beside.files}
            notes += beside.notes
        return Outcome(
            Drawn(entrants, planned),
            files,
            _json(roster, entrants, planned, plan.page_map()),
            [*notes, *plan.notes],
            int(bool(results.faulty)),
        )


def _rematches(entrants: Entrants, planned: Sequence[Round], rounds: int) -> list[str]:
    most = min(rounds_without_rematch(len(names)) for names in entrants.groups.values())
    if rounds > most:
        who = "Everybody" if len(entrants.groups) == 1 else "The smallest group"
        return [f"{who} has met after {count(most, 'round')}, so later rounds have rematches."]
    pairs = (match.games[0][2:] for each in planned for match in each.matches)
    met = entrants.history.met
    return [
        f"{a} and {b} meet again, as no pairing avoids every rematch."
        for a, b in pairs
        if met[frozenset((a, b))]
    ]


def _json(
    roster: Roster, entrants: Entrants, planned: Sequence[Round], placed: Mapping[str, Placed]
) -> dict[str, Any]:
    return versioned(
        pupils=entrants.present,
        absent=[name for names in entrants.absent.values() for name in names],
        skipped=[row._asdict() for row in roster.skipped],
        games=[
            {
                "game": id,
                "round": each.number,
                "group": each.group or None,
                "table": match.table,
                "size": [board.rows, board.columns],
                "first": first,
                "second": second,
                **placed[id].json(),
            }
            for each in planned
            for match in each.matches
            for id, board, first, second in match.games
        ],
        byes=[{"round": each.number, "pupil": each.bye[0].first} for each in planned if each.bye],
    )
