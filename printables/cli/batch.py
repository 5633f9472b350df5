"""``printables batch``"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from printables.classroom.entrants import Entrants, enter
from printables.classroom.pairing import rounds_without_rematch
from printables.classroom.roster import Roster, read_roster
from printables.classroom.schedule import Round, lists_games, results_csv, schedule
from printables.classroom.standings import Results
from printables.cli import terminal
from printables.cli.options import json_option, output_option, seed_option
from printables.cli.paths import check_one_stream, read_input, source_name
from printables.cli.printing import Printer, page_options
from printables.cli.results import given_results, result_rows
from printables.errors import InputError
from printables.paper.options import PageOptions
from printables.text import count

_LISTED = 50


@click.command(
    epilog="""\b
Examples:
  printables batch class.csv --dry-run
  printables batch class.csv -o week1.pdf
  printables batch class.csv -o week2.pdf --after week1-results.csv --absent "Sam Tindle" """
)
@click.argument("roster_file", metavar="ROSTER", type=click.Path(readable=False))
@output_option(None, "The PDF. The results file goes beside it.  [default: round-N.pdf]")
@click.option("--rounds", type=click.IntRange(1), metavar="N", help="Print N round-robin rounds.")
@click.option(
    "--after",
    multiple=True,
    type=click.Path(readable=False),
    metavar="RESULTS",
    help="Pair the next Swiss round. Repeat it for each results file so far.",
)
@click.option("--absent", multiple=True, metavar="NAME", help="Leave a pupil out. Repeatable.")
@click.option(
    "--extra",
    multiple=True,
    metavar="NAME",
    help='Add a player. With groups, write "GROUP: NAME". Repeatable.',
)
@click.option("--group-by", metavar="COLUMN", help="Pair within each value of this column.")
@click.option(
    "--name-column",
    multiple=True,
    metavar="COLUMN",
    help="The names' column, by title or number. Twice: given, then family.",
)
@click.option("--sheet", metavar="NAME", help="Which sheet of a workbook to read.")
@click.option("--short-names", is_flag=True, help="Print surnames only as far as they are needed.")
@click.option(
    "--spares", type=click.IntRange(0), default=0, metavar="N", help="Add unnamed sheets."
)
@click.option("--duplex", is_flag=True, help="For two-sided printing: no two pairs share a leaf.")
@seed_option
@click.option("--dry-run", is_flag=True, help="Show the names and pairings, and write nothing.")
@json_option
@page_options
def batch(
    roster_file: str,
    output: str | None,
    rounds: int | None,
    after: tuple[str, ...],
    absent: tuple[str, ...],
    extra: tuple[str, ...],
    group_by: str | None,
    name_column: tuple[str, ...],
    sheet: str | None,
    short_names: bool,
    spares: int,
    duplex: bool,
    seed: int,
    dry_run: bool,
    as_json: bool,
    pages: PageOptions,
    printer: Printer,
) -> None:
    """Print named sheets for a class, with a results file.

    ROSTER is a typed list, CSV, TSV, xlsx or ods file. The same inputs give the same pairings.
    """
    from printables.paper.class_set import TOO_MANY, class_set_pdf, plan_class_set
    from printables.paper.document import check_page_count

    if rounds and after:
        raise click.UsageError("Use --rounds for a round robin or --after for Swiss, not both.")
    check_one_stream(output, as_json and not dry_run)
    source = source_name(roster_file)
    roster = read_roster(read_input(roster_file), source, name_column, group_by, sheet)
    _report(roster, source)
    results = given_results(after) if after else Results()
    entrants = enter(roster.pupils, absent, extra, short_names, results)
    rounds = rounds or 1
    # The fewest pages that this can take, checked before a huge job is paired.
    check_page_count(rounds * (1 + len(entrants.present) // 2 * len(pages.boards)), TOO_MANY)
    last = (results.last_round or len(after)) if after else None
    boards = [board for board in pages.boards for _ in range(printer.per_page)]
    planned = schedule(entrants, boards, rounds, last, seed)
    for text in (*entrants.notes, *_rematches(entrants, planned, rounds)):
        terminal.note(f"Note: {text}")
    plan = plan_class_set(printer.style, pages, entrants, planned, spares, duplex)
    default = f"round-{planned[0].number}.pdf"
    if dry_run:
        printer.warn()
        if not as_json:
            _say_pairings(entrants, planned)
    else:
        output = output or default
        also = _results_file(default if output == "-" else output, planned)
        pdf = class_set_pdf(plan, lambda sheets: terminal.progress(sheets, len(sheets), "Printing"))
        printer.write(output, pdf, (roster_file, *after), also)
        for name in also:
            terminal.note(f"Wrote {name}: type the scores into it.")
    if as_json:
        terminal.say_json(**_json(roster, entrants, planned, plan.page_numbers()))
    click.get_current_context().exit(int(bool(results.faulty)))


def _report(roster: Roster, source: str) -> None:
    terminal.note(f"Found {count(len(roster.pupils), 'pupil')} in {source}, from {roster.origin}.")
    terminal.note_some([f"Left out row {row}: {why}." for row, why in roster.skipped], _LISTED)
    namesakes = [
        f"Namesakes: the next {p.whole} is {p.name}." for p in roster.pupils if p.number > 1
    ]
    terminal.note_some([f"Note: {text}" for text in (*roster.notes, *namesakes)], _LISTED)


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


def _results_file(pdf: str, planned: Sequence[Round]) -> dict[str, bytes]:
    """The results file to write, unless it is there already for these very games."""
    name = f"{pdf[:-4] if pdf.lower().endswith('.pdf') else pdf}-results.csv"
    try:
        rows = list(result_rows(name)) if Path(name).is_file() else []
    except (InputError, OSError):
        rows = []  # Writing decides whether whatever is there may be replaced.
    has_all, has_others = lists_games(rows, planned)
    if has_all and (not has_others or any(row.filled_in for row in rows)):
        terminal.note(f"Kept {name}, which has these games already.")
        return {}
    return {name: results_csv(planned)}


def _say_pairings(entrants: Entrants, planned: Sequence[Round]) -> None:
    printed = entrants.printed
    for each in planned:
        terminal.say(", ".join(filter(None, (each.group, f"Round {each.number}"))))
        for table, games in each.matches:
            terminal.say(f"  Table {table}: {printed[games[0].first]} v {printed[games[0].second]}")
        if each.bye:
            terminal.say(f"  Bye: {printed[each.bye[0].first]}")
        if away := entrants.absent.get(each.group):
            terminal.say(f"  Absent: {', '.join(printed[name] for name in away)}")


def _json(
    roster: Roster, entrants: Entrants, planned: Sequence[Round], pages: dict[str, int]
) -> dict[str, Any]:
    return {
        "pupils": entrants.present,
        "absent": [name for names in entrants.absent.values() for name in names],
        "skipped": [row._asdict() for row in roster.skipped],
        "games": [
            {
                "game": id,
                "round": each.number,
                "group": each.group or None,
                "table": match.table,
                "size": [board.rows, board.columns],
                "first": first,
                "second": second,
                "page": pages[id],
            }
            for each in planned
            for match in each.matches
            for id, board, first, second in match.games
        ],
        "byes": [
            {"round": each.number, "pupil": each.bye[0].first} for each in planned if each.bye
        ],
    }
