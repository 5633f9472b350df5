"""Rank a class, from results files or a tournament, and give the table as data, CSV or a chart."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from printables.classroom.model import Game, Labels, Round, Settings, Table, Tournament
from printables.classroom.results import Results, as_records, import_results
from printables.classroom.standings import Standing, rank
from printables.errors import InputError
from printables.formats.file import File
from printables.formats.tables import to_csv
from printables.formats.tournament_mark import is_tournament
from printables.jobs.games import verdict_json
from printables.jobs.outcome import Outcome, gathering_notes, versioned
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.jobs.results import given_results, results_notes
from printables.notes import Advice, Note, Option
from printables.paper.model.options import STANDARD_BOARDS, PageOptions
from printables.records.verdict import judge
from printables.text import caseless

_FIELDS = (
    "rank",
    "pupil",
    "points",
    "wins",
    "ties",
    "losses",
    "byes",
    "opponents_points",
    "box_difference",
)


def rank_pupils(
    files: Sequence[File],
    *,
    output: str | None = None,
    printing: PrintOptions = PrintOptions(),
    title: str | None = None,
    top: int | None = None,
    teacher: bool = False,
    existing: Existing = nothing_there,
) -> Outcome[list[Standing]]:
    """Rank the pupils in these files. ``top`` shortens the output, but not the data."""
    with gathering_notes() as notes:
        tournament, results = _as_tournament(list(dict.fromkeys(files)))
        notes += results_notes(results)
        table, written = leaders(rank(tournament), top), {}
        if output:
            names = tournament.names()
            written[output], more = standings_file(
                tournament, table, names, output, printing, title=title, teacher=teacher
            )
            notes += more
        data = versioned(
            standings=standings_json(tournament),
            faults=list(map(verdict_json, results.faulty)),
            unplayed=list(map(verdict_json, results.unplayed)),
        )
        status = int(bool(results.faulty))
        return Outcome(table, safe_to_write(written, existing), data, notes, status)


def _as_tournament(files: Sequence[File]) -> tuple[Tournament, Results]:
    """One tournament that holds all these files' games, and the rows that may need a word."""
    saved = []
    for file in (file for file in files if is_tournament(file.data)):
        from printables.classroom.storage import load

        saved.append(load(file).tournament)
    if len(saved) == len(files) == 1:
        games = as_records(saved[0], saved[0].rounds, files[0].name)
        return saved[0], Results(
            [judge(row) for row, game in games if game and not game.has_result]
        )
    tournament, results = Tournament.empty(Settings([*STANDARD_BOARDS])), given_results(files)
    known = {caseless(pupil.name): pupil for each in saved for pupil in each.pupils}
    for id, pupil in enumerate(known.values(), 1):
        pupil.id = tournament.issued.last_pupil = id
        tournament.pupils.append(pupil)
    import_results(tournament, results, known)
    return tournament, results


def standings_file(
    tournament: Tournament,
    table: Sequence[Standing],
    labels: Labels,
    output: str,
    printing: PrintOptions,
    *,
    title: str | None = None,
    teacher: bool = False,
) -> tuple[bytes, list[Note]]:
    """The table as a wall chart, behind any brackets, if the output ends with .pdf; else as CSV."""
    if not is_chart(output):
        fields = _FIELDS + ("group",) * any(each.group for each in table)
        return to_csv([fields, *(standing_cells(each, fields) for each in table)]), []
    from printables.paper.documents.wall_chart import wall_chart
    from printables.paper.layout.publication import publish

    style = printing.style(PageOptions(title or ""))
    chart = partial(wall_chart, tournament=tournament, table=table, labels=labels, teacher=teacher)
    heading, fewer = style.wording("standings.heading"), Advice(" Give a ", Option("top"), ".")
    printed = publish(style, chart, heading, otherwise=" Shorten the names.", too_many=fewer)
    return printing.pdf(printed), [*printing.notes, *printed.notes]


def leaders(table: Sequence[Standing], top: int | None) -> list[Standing]:
    """The top of each group, with everybody who is level at the cut."""
    if top is not None and top < 1:
        raise InputError(Option("top", str(top)), " would show nobody. Give 1 or more.")
    return [each for each in table if top is None or each.rank <= top]


def is_chart(output: str | None) -> bool:
    return (output or "").lower().endswith(".pdf")


def standing_cells(standing: Standing, fields: Sequence[str] = _FIELDS) -> list[object]:
    values = (getattr(standing, field) for field in fields)
    return [int(each) if isinstance(each, float) and each.is_integer() else each for each in values]


def standings_json(tournament: Tournament) -> list[dict[str, Any]]:
    table = rank(tournament, leavers=True)
    return [{field: getattr(each, field) for field in (*_FIELDS, "group")} for each in table]


def game_json(round: Round, table: Table, game: Game, names: Labels) -> dict[str, Any]:
    return {
        "game": game.id,
        "round": round.number,
        "group": table.group or None,
        "table": table.number,
        "size": [game.size.rows, game.size.columns],
        "first": names[game.first],
        "second": names[game.second],
        **({"friendly": True} if table.friendly else {}),
    }


def byes_json(rounds: Iterable[Round], names: Labels) -> list[dict[str, Any]]:
    return [
        {"round": round.number, "pupil": names[bye.pupil]}
        | ({"friendly": True} if bye.friendly else {})
        for round in rounds
        for bye in round.byes
    ]
