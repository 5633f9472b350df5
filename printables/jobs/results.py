"""What the jobs that read results files share."""

from collections.abc import Iterator, Sequence

from printables.classroom.results import Results, gather
from printables.formats.file import File
from printables.formats.tables import read_tables
from printables.jobs.games import fault_report, where
from printables.notes import Note, first_few, note, report
from printables.records.record import Record
from printables.records.results import read_results
from printables.text import count

_LISTED = 30


def result_rows(file: File) -> Iterator[Record]:
    return read_results(read_tables(file), file.name)


def given_results(files: Sequence[File]) -> Results:
    """A file that cannot be read stops the job, as a ranking without it would mislead."""
    return gather(record for file in dict.fromkeys(files) for record in result_rows(file))


def results_notes(results: Results) -> list[Note]:
    """Everything that was left out or assumed."""
    notes = list(map(fault_report, results.faulty))
    if unplayed := results.unplayed:
        notes.append(report(f"{count(len(unplayed), 'game')} not played yet:"))
        games = [report(f"  {where(g)}: {g.players[0]} v {g.players[1]}") for g in unplayed]
        notes += first_few(games, _LISTED)
    if assumed := sum(row.size_assumed for row in results.rows):
        notes.append(note(f"{count(assumed, 'row')} gave no size, so 3x3 or 6x6 was assumed."))
    return [*notes, *first_few([note(text) for text in results.notes], _LISTED)]
