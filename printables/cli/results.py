"""Reading results files from the command line, and saying what was left out."""

from collections.abc import Iterator, Sequence

from printables.classroom.standings import Results, gather
from printables.cli import games, terminal
from printables.cli.paths import read_input, source_name
from printables.errors import InputError
from printables.records.record import Record
from printables.records.results import read_results
from printables.tables import read_tables
from printables.text import count

_LISTED = 30


def result_rows(name: str) -> Iterator[Record]:
    return read_results(read_tables(read_input(name), source_name(name)), source_name(name))


def given_results(files: Sequence[str]) -> Results:
    """A file that cannot be read stops the run, as a ranking without it would mislead."""
    results = gather(record for name in dict.fromkeys(files) for record in result_rows(name))
    if not results.rows:
        raise InputError(f"{', '.join(files)}: there are no rows under the header. Add the games.")
    for row in results.faulty:
        games.note_fault(row)
    if unplayed := results.unplayed:
        terminal.note(f"{count(len(unplayed), 'game')} not played yet:")
        lines = [f"  {games.where(row)}: {row.players[0]} v {row.players[1]}" for row in unplayed]
        terminal.note_some(lines, _LISTED)
    if assumed := sum(row.size_assumed for row in results.rows):
        terminal.note(f"Note: {count(assumed, 'row')} gave no size, so 3x3 or 6x6 was assumed.")
    for text in results.notes:
        terminal.note(f"Note: {text}")
    return results
